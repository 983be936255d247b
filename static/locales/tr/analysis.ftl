### Stepping through a game, and the value of each move.

steps = Hamleler arasında gezinme
step-first = İlk
step-back = Önceki
step-forward = Sonraki
step-last = Son
leave-variation = Varyanttan çık
delete-variation = Varyantı sil
delete-variation-question = Bu varyant, yorumlarıyla birlikte kalıcı olarak silinsin mi?
variation-deleted = Varyant silindi.
flip-board = Çevir
recorded-lines = Kayıtlı devam yolları:

# This marks the recorded move that is not a variation.
main-line = ana yol

values-heading = Hamlelerin değeri
show-values = Hesapla
values-purpose = Sırası gelenin oyun sonunda bekleyebileceği taş farkı. ≈ tahmin demektir.
column-move = Hamle
column-value = Değer
column-line = Beklenen devam
best-move = en iyi hamle
read-best-move = En iyi hamle
moves-heading = Hamleler
no-moves = Henüz hamle yok. Tahtada bir tane deneyin.

# This is said of a move that has a comment or a variation.
annotated = açıklamalı

actions-heading = Oyna, paylaş, sakla
export-game = Dışa aktar (OGN)
keep-game = Bu oyunu sakla
moves-not-kept = Denemeleriniz henüz saklanmadı.
share-game = Oyunu paylaş
share-position = Konumu paylaş
edit-position = Bu konumu düzenle
link-field = Bağlantı
game-details = Oyun bilgileri
analysis-keys = Klavyede Page Up ve Page Down hamleler arasında gezinir; tahtanın dışında sol ve sağ ok tuşları da aynı işi görür. Tahtada Z geri gider, Y ileri gider, H en iyi hamleyi okur; öteki tuşlar oyundaki gibidir.
mark-mistake = hata
mark-blunder = büyük hata
at-start = Oyunun başı.

# $move_number: a move’s place in the game, from 1.
# $moves: a number of moves.
at-move = { $move_number }. hamle, toplam { $moves } hamle.

# $move_number: a move’s place in the game, from 1.
at-variation = Varyant, { $move_number }. hamle.

# $text: words quoted from a link, a record or a form.
move-comment = Yorum: { $text }

# $mark: one of the mark messages.
move-annotation = Değerlendirme: { $mark }.

# $variations: a number of variations.
variations-here = Buradan { $variations } varyant ayrılıyor.

# $value: the text of value-exact or value-estimated.
# $certainty: one of the certainty messages.
# $line: the moves expected next, as a list.
# $pit: a pit’s number, from 1 to 6.
best-move-is = En iyi hamle: { $pit }. kuyu, { $value }, { $certainty }. { $line }

# $units, $tenths: the digits before and after the decimal sign.
decimal = { $units },{ $tenths }

# $number: a whole number of seeds.
# $sign: +, − or nothing.
value-exact = { $sign }{ $number }

# $number: the text of decimal.
# $sign: +, − or nothing.
value-estimated = ≈ { $sign }{ $number }

certainty-estimate = tahmin
certainty-draw = kesin beraberlik
certainty-margin = kesin fark
certainty-win = kesin galibiyet
certainty-loss = kesin yenilgi

# This caption says whose values the table shows. Its variables are those of the next two messages.
values-for = { values-whose } { values-state }

# $depth: how many moves ahead the computer has looked.
# $has_depth: no until a first depth is known, then yes.
# $player: you, computer, south, north, or a name.
values-whose =
    { $has_depth ->
        [yes] { values-player }, { $depth } hamle derinlikte.
       *[no] { values-player }.
    }

# $player: you, computer, south, north, or a name.
values-player =
    { $player ->
        [you] Sizin için
       *[other] { player-name } için
    }

# $state: running, done or stopped.
values-state =
    { $state ->
        [done] Hesaplama bitti.
        [stopped] Hesaplama durdu.
       *[running] Hesaplanıyor…
    }

# $pit: a pit’s number, from 1 to 6.
pit-number = { $pit }. kuyu

# A move is shown as briefly as can be: its player and its pit.
# $player: you, computer, south, north, or a name.
# $pit: a pit’s number, from 1 to 6.
short-move =
    { $player ->
        [you] Siz { $pit }
        [computer] Rakip { $pit }
        [south] G{ $pit }
       *[north] K{ $pit }
    }

# $player: you, computer, south, north, or a name.
# $pit: a pit’s number, from 1 to 6.
spoken-move = { player-name } { $pit }

# A screen reader speaks this for a move in the list.
# $seeds: what the move scores, which may be 0.
# $move_number: a move’s place in the game, from 1.
# $player: you, computer, south, north, or a name.
# $pit: a pit’s number, from 1 to 6.
listed-move =
    { $seeds ->
        [0] { $move_number }. hamle, { player-in-sentence }, { $pit }. kuyu
       *[other] { $move_number }. hamle, { player-in-sentence }, { $pit }. kuyu, { seed-count } { player-took }
    }

# $opponent: computer, friend or link.
# $level: the computer’s level, from 1 to 6.
play-from-here = Buradan { against-opponent } oyna

analysis-tab = Analiz
analysis-no-further = Bu yönde başka hamle yok.
analysis-no-value-yet = Henüz okunacak değer yok.
analysis-computer-failed = Bilgisayar hesaplayamadı: { -no-answer }.
analysis-nothing-to-play = Oyun burada bitiyor. Oynamak için bir hamle geri gidin.
link-copied = Bağlantı kopyalandı! İstediğiniz yere yapıştırın.
link-not-copied = Bağlantıyı aşağıdan kopyalayın: tarayıcı kopyalamadı.
mark-good = iyi hamle
mark-brilliant = çok iyi hamle
mark-interesting = ilginç hamle
mark-dubious = şüpheli hamle
annotate = Not ekle
event-field = Etkinlik
date-field = Tarih
promote-variation = Ana devam yap
variation-promoted = Bu varyant artık ana devam.
variation-promoted-in-copy = Bu varyant artık bir kopyanın ana devamı. Oynanan oyun Oyunlar bölümünde olduğu gibi kalır.

# $move_number: a move’s place in the game, or 0 at its start.
comment-field =
    { $move_number ->
        [0] Oyun için yorum
       *[other] { $move_number }. hamle için yorum
    }
