### The options, the keys, and exporting, importing or erasing its data.

language = Dil
options = Ayarlar
sowing-speed = Dağıtma hızı
accessibility = Erişilebilirlik
keyboard-shortcuts = Klavye kısayolları
keys-scope = Odak tahtadayken çalışırlar. Ekran okuyucu kullanıyorsanız tahtaya Tab tuşuyla gelin ya da odak (form) kipine geçin.
device-heading = Bu cihazda
update = Güncelle
new-version = Yeni sürüm

# This sentence follows transfer-imported.
data-not-saved = Ancak tarayıcı bunları saklamıyor: sayfadan çıkınca silinecekler.

data-heading = Verileriniz
data-purpose = Oyunlar, sonuçlar, ilerleme ve ayarlar tek dosyada. İçe aktarılınca cihazdakilere eklenir.
export-data = Dışa aktar
import-data = İçe aktar
erase-data = Tümünü sil
confirm-erase = Evet, sil
cancel = Hayır, vazgeç

# $reason: unreadable, empty, too-large, foreign, record, newer or ruined.
# $megabytes: the largest size allowed.
transfer-refused =
    { $reason ->
        [unreadable] Bu dosya okunamadı. { -nothing-changed }
        [empty] Bu dosya boş. { -nothing-changed }
        [too-large] Bu dosya { $megabytes } MB sınırını aşıyor. { -nothing-changed }
        [foreign] Bu dosya bu oyundan dışa aktarılmamış. { -nothing-changed }
        [record] Bu dosya bir yedek değil, oyun kayıtları içeriyor: “{ section-games }” bölümündeki “{ import-tab }” ile açın.
        [newer] Bu dosya daha yeni bir sürüme ait: oyunu güncelleyin. { -nothing-changed }
       *[ruined] Bu dosya bozuk: içinde oyun, sonuç ya da ilerleme kalmamış. { -nothing-changed }
    }

# $damage: the text of damage-none or damage-parts.
transfer-file-damaged = Dosya bozuk. { $damage }

speed-slow = Yavaş
speed-normal = Normal
speed-fast = Hızlı
speed-instant = Anında
option-previews = Hamle önizlemesi
option-previews-purpose = Bir kuyuya uzun basınca, fareyle ya da klavyeyle gelince hamlenin nerede biteceğini ve ne alacağını gösterir.
option-sounds = Sesler
option-sounds-purpose = Taş dağıtırken, taş alırken ve oyun bitince.
option-vibration = Titreşim
option-vibration-purpose = Hamlelerinizde, taş alınınca ve oyun bitince.
option-face-to-face = Karşılıklı
option-face-to-face-purpose = Cihazı aranıza koyun: herkes kendi tarafını düz okur.
option-lying = Yatay tahta
option-lying-purpose = Dikey ekranda bölgeniz solda değil, altta olur. Kuyular küçülür.
option-confirm = Hamle onayı
option-confirm-purpose = İlk basış kuyuyu seçer, ikincisi oynar.
option-numbers-only = Yalnızca sayılar
option-numbers-only-purpose = Sade bir tahta, büyük rakamlar.
option-brief = Kısa duyurular
option-brief-purpose = Ekran okuyucu daha az konuşur.
key-digits = 1–6 arası
key-digits-purpose = O kuyuyu oynar
key-tab = Tab
key-tab-purpose = Kendi kuyularınızda gezinir
key-arrows = Ok tuşları
key-arrows-purpose = İki bölgede de gezinir
key-home-end = Home, End
key-home-end-purpose = 1. kuyuya, 6. kuyuya gider
key-enter = Enter, Boşluk
key-enter-purpose = Odaktaki kuyuyu oynar
key-escape = X, Esc
key-escape-purpose = Dağıtmayı hemen bitirir ya da kuyu seçimini kaldırır

# $added, $known: how many of the file’s games were new, and how many were not.
transfer-imported =
    Verileriniz içe aktarıldı: { $added ->
        [0] yeni oyun yok
       *[other] { $added } yeni oyun
    }{ $known ->
        [0] .
       *[other] , { $known } oyun zaten buradaydı.
    }

import-keeping = Oyunlar kaydediliyor…
transfer-no-room = { -no-room }: bu dosyadaki oyunlar sığmıyor. { -make-room }
transfer-may-erase = Bu cihazdaki oyunlar, sonuçlar, ilerleme ve ayarlar kalıcı olarak silinsin mi? Bir kopyasını saklamak için önce dışa aktarın.
transfer-erased = Her şey silindi.
option-letters = Hamleler harflerle
option-letters-purpose = Listelerde, kayıtlardaki gibi A–F ve a–f kullanılır.
