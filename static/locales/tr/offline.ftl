### The offline copy, and installing the app.

ready-offline = Çevrimdışı hazır
offline-caching = Oyun çevrimdışı çalışmaya hazırlanıyor…
offline-cached = Oyun hazır: çevrimdışı da çalışır.
offline-uncached = Oyun çevrimdışı oynamak için saklanamadı: bağlantı ya da boş yer yok. Yeniden denenecek.
offline-uncacheable = Oyun burada yalnızca çevrimiçi çalışır: pencere gizli, depolama engellenmiş ya da adres HTTPS değil.

install = Oyunu yükle
install-on-ios = Yüklemek için önce “Paylaş”, sonra “Ana Ekrana Ekle” düğmesine dokunun. Yüklenen oyunun kayıtları ayrıdır: oyunlarınızı taşımak için “Ayarlar” bölümünü kullanarak burada dışa, orada içe aktarın.
