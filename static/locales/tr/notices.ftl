### What the page says when something has gone wrong.

# $reason: a clause from errors.ftl.
notice-bad-link = Bu bağlantı açılamıyor: { $reason }. Oyununuz yerinde duruyor.

# $address: the end of the address, as it was typed.
notice-unknown-address = Bu sürümde “{ $address }” diye bir sayfa yok. Oyununuz yerinde duruyor.

# $damage: the text of damage-none or damage-parts.
notice-damaged = Kayıt bozulmuştu. { $damage } Kaydın bir kopyası saklandı.

damage-none = Hiçbir şey kaybolmadı.

# $parts: some of the damage-part messages, as a list.
damage-parts = Tamamı ya da bir kısmı okunamayanlar: { $parts }.

notice-computer-failed = Bilgisayar oynayamadı: { -no-answer }. Oyununuz yerinde duruyor.
notice-storage-full = Kaydedilmedi: depolama alanı dolu. Son değişiklikleri korumak için verilerinizi dışa aktarın, yer açmak için oyun silin.
notice-storage-blocked = Tarayıcı kaydetmiyor. Oynayabilirsiniz, ama çıkmadan önce verilerinizi dışa aktarın. Eski oyunlar listede ve dosyada eksik olabilir.
notice-unsaved = Kaydedilmedi.
notice-may-be-evicted = Bir hafta girmezseniz Safari oyunlarınızı ve ilerlemenizi silebilir. Korumak için menüdeki “Ayarlar” bölümünden dışa aktarın, oyunu yükleyin (“Paylaş”, sonra “Ana Ekrana Ekle” ya da “Dock’a Ekle”) ve orada içe aktarın.
notice-newer-save = Şimdilik hiçbir şey kaydedilmiyor: kaydınız sağlam, ama daha yeni bir sürüme ait. Güncelleme ekranın üstünde görünene kadar oynayabilirsiniz.
damage-part-game = süren oyun
damage-part-set-aside = bekleyen oyunlar
damage-part-results = sonuçlar
damage-part-progress = tamamlanan dersler ve bulmacalar
damage-part-archive = saklanan oyunlar
damage-part-settings = ayarlar
