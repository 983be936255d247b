### What the page says when something has gone wrong.

# $reason: a clause from errors.ftl.
notice-bad-link = Bu bağlantı açılamıyor: { $reason }. Oyununuz yerinde duruyor.

# $address: the end of the address, as it was typed.
notice-unknown-address = Oyunun bu sürümünde “{ $address }” diye bir adres yok. Oyununuz yerinde duruyor.

# $damage: the text of damage-none or damage-parts.
notice-damaged = Kayıt bozulmuştu. { $damage } Kaydın bir kopyası saklandı.

damage-none = Hiçbir şey kaybolmadı.

# $parts: some of the damage-part messages, as a list.
damage-parts = Tamamı ya da bir kısmı okunamayanlar: { $parts }.

notice-computer-failed = Bilgisayar oynayamadı. Oyununuz yerinde duruyor.
notice-language-failed = Bu dil yüklenemedi. Bağlantınızı kontrol edip yeniden deneyin.
notice-storage-full = Depolama alanı dolu: son değişiklikleriniz kaydedilmedi. Kaybetmemek için dışa aktarın. “Oyunlarım” bölümünden oyun silerek yer açabilirsiniz.
notice-storage-blocked = Tarayıcı kaydetmiyor. Oynayabilirsiniz, ancak yaptıklarınızı dışa aktarmazsanız sayfadan çıkınca kaybolabilirler. Daha önce kaydedilen oyunlar listede ve dışa aktarılan dosyada eksik olabilir.
notice-unsaved = Kaydedilmedi.
notice-may-be-evicted = Bir hafta boyunca girmezseniz Safari oyunlarınızı ve ilerlemenizi silebilir. Oyunu yüklemek bunu önler: “Paylaş”, sonra “Ana Ekrana Ekle” ya da “Dock’a Ekle”. Verilerinizi orada içe aktarmak için önce “Ayarlar” bölümünden dışa aktarın.
notice-newer-save = Kayıt, oyunun daha yeni bir sürümüne ait ve olduğu gibi duruyor. Oynayabilirsiniz, ancak güncelleyene kadar hiçbir şey kaydedilmez. Güncelleme, indirilince ekranın üstünde görünür.
damage-part-game = süren oyun
damage-part-set-aside = bekleyen oyunlar
damage-part-results = sonuçlar
damage-part-progress = tamamlanan dersler ve bulmacalar
damage-part-archive = saklanan oyunlar
damage-part-settings = ayarlar
