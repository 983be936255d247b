### The offline copy, and installing the app.

ready-offline = Çevrimdışı hazır
offline-caching = Oyun çevrimdışı çalışmaya hazırlanıyor…
offline-cached = Oyun hazır: çevrimdışı da çalışır.
offline-uncacheable = Oyun burada yalnızca çevrimiçi çalışır: pencere gizli, depolama engellenmiş ya da adres HTTPS değil.
offline-retry = İndirmeyi yeniden dene

# These two follow offline-cached.
offline-updating = Yeni sürüm aranıyor…
offline-update-failed = Yeni sürüm indirilemedi.

offline-uncached = Oyun çevrimdışı oynamak için saklanamadı.

# One of these three follows offline-uncached or offline-update-failed.
# $file: a path, such as icons/favicon.png. $cause: network, stalled, altered, not-script, no-room or refused.
offline-fault =
    { $cause ->
        [network] { $file } dosyası indirilirken bağlantı kesildi.
        [stalled] Site, { $file } dosyasını gönderirken yanıt vermeyi bıraktı.
        [altered] Site, { $file } dosyasını değiştirdi ya da yerine başka bir şey gönderdi.
        [not-script] Site, { $file } dosyasını betik olarak sunmuyor.
        [no-room] Bu cihazda { $file } dosyası için yer kalmadı.
       *[refused] Tarayıcı, { $file } dosyasını reddetti.
    }
# $status: a number, such as 404.
offline-fault-status = Site, { $file } dosyası için HTTP { $status } hatası verdi.
offline-fault-unknown = İndirme yarıda kesildi.

install = Oyunu yükle
install-on-ios = Yüklemek için önce “Paylaş”, sonra “Ana Ekrana Ekle” düğmesine dokunun. Yüklenen oyunun kayıtları ayrıdır: oyunlarınızı taşımak için menüdeki “Ayarlar” bölümünü kullanarak burada dışa, orada içe aktarın.

# A first visit may have to say this before the other notices have arrived.
notice-language-failed = Bu dil yüklenemedi. Bağlantınızı kontrol edip yeniden deneyin.
