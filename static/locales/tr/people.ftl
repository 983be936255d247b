### Playing with people: names, matches, ending a game early, clocks, and games by link.

## Names, and the choices of the sheet

far-friend = Uzaktaki arkadaş
far-friend-purpose = Hamlelerinizi birbirinize bağlantıyla gönderirsiniz.
friends-name = Arkadaşınızın adı
no-help = Yardımsız
no-help-purpose = Sonuna kadar geri alma, ipucu, önizleme ve analiz yok.
announce-no-help = Bu oyun yardımsız oynanıyor.
analysis-forbidden = Bu oyun yardımsız oynanıyor. Analizi, oyun ya da maç bitince açılır.

# $title: the text of tally-title.
# $names: one name or two, as a list.
tally-title-named = { $title }: { $names }

## Matches. In Mangala a game of a match is a set.

match = Maç

# $rules: oware, kalah or mangala.
# $games: 1, 3 or 5.
match-length =
    { $games ->
        [1] Tek oyun
       *[other]
            { $rules ->
                [mangala] { $games } set
               *[other] { $games } oyun
            }
    }

# $rules: oware, kalah or mangala.
# $number: which game it is, from 1.
# $games: how many the match has.
match-game =
    { $rules ->
        [mangala] { $games } setlik maçın { $number }. seti
       *[other] { $games } oyunluk maçın { $number }. oyunu
    }

# The variables are those of match-game.
announce-match-game = { match-game }.

# $rules: oware, kalah or mangala.
next-game =
    { $rules ->
        [mangala] Sonraki set
       *[other] Sonraki oyun
    }

# $near, $far: the text of player-score for each side.
announce-match-score = Maç: { $near }, { $far } puan.

# $player: you, computer, south, north, or a name.
# $score, $against: points, such as 1½.
announce-match-won =
    { $player ->
        [you] Maçı { $score }–{ $against } kazandınız!
       *[other] { player-name } maçı { $score }–{ $against } kazandı!
    }

# $score: points, such as 1½.
announce-match-drawn = Maç { $score }–{ $score } berabere bitti.

## Resigning, and stopping to count

resign = Pes et
resign-question = Pes eden, skor ne olursa olsun oyunu kaybeder.

# $player: you, computer, south, north, or a name.
resigns =
    { $player ->
        [you] Pes ediyorum
       *[other] { player-name } pes ediyor
    }

play-on = Oyuna devam et

# $rules: oware, kalah or mangala.
count-title =
    { $rules ->
        [mangala] Beraberlikte anlaş
       *[other] Dur ve say
    }

# $rules: oware, kalah or mangala.
# $near, $far: the text of player-score for each side, after the count.
count-question =
    { $rules ->
        [mangala] İki taraf da kabul ederse oyun berabere biter.
       *[other] İki taraf da kabul ederse herkes kendi bölgesindeki taşları alır: { $near }, { $far } taş.
    }

count-agree = İkimiz de kabul ediyoruz
count-offer = Bilgisayara öner
announce-weighing-offer = Bilgisayar düşünüyor…
announce-offer-declined = Bilgisayar devam etmek istiyor: daha iyisini bekliyor.
announce-offer-unanswered = Bilgisayar yanıt vermedi. Yeniden önerin.

# $player: you, computer, south, north, or a name.
announce-won-outright =
    { $player ->
        [you] Kazandınız!
       *[other] { player-name } kazandı!
    }

announce-drawn-outright = Oyun berabere.

# $player: you, computer, south, north, or a name.
announce-resigned =
    { $player ->
        [you] Pes ettiniz.
       *[other] { player-name } pes etti.
    }

# $player: you, computer, south, north, or a name.
announce-out-of-time = { player-name } için süre doldu.

# $rules: oware, kalah or mangala.
announce-agreed =
    { $rules ->
        [mangala] Oyun anlaşmayla bitti.
       *[other] Oyun anlaşmayla bitti: { -each-takes }.
    }

announce-goes-on = Oyun sürüyor.

# This message and the next four go in the list of games.
# $player: you, computer, south, north, or a name.
game-won-outright =
    { $player ->
        [you] Kazandınız
        [computer] Kaybettiniz
       *[other] { player-name } kazandı
    }

game-drawn-outright = Berabere
by-resignation = pes ederek
on-time = süre aşımıyla
by-agreement = anlaşmayla

## Clocks

clock = Saat
no-clock = Yok

# $minutes: each side’s time.
# $increment: the seconds gained at each turn.
time-control =
    { $increment ->
        [0] { $minutes } dk
       *[other] { $minutes } dk + { $increment } sn
    }

free-times = Başka süre

# $player: you, computer, south, north, or a name.
minutes-of = { player-name } için dakika

increment = Her sırada eklenen saniye

# $least: 0 or 1.
time-range = { $least } ile 99 arasında bir tam sayı

pause = Duraklat
unpause = Sürdür
read-clocks = Kalan süre

# $minutes: a number of minutes.
minute-count = { $minutes } dakika

# $seconds: a number of seconds.
second-count = { $seconds } saniye

# $minutes, $seconds: the two parts of a time.
duration =
    { $minutes ->
        [0] { second-count }
       *[other]
            { $seconds ->
                [0] { minute-count }
               *[other] { minute-count } { second-count }
            }
    }

# $player: you, computer, south, north, or a name.
# $minutes, $seconds: the two parts of a time.
time-left = { player-name } için { duration } kaldı.

announce-no-clock = Bu oyunda saat yok.
announce-paused = Saat duraklatıldı.
announce-unpaused = Saat işliyor.

## A game by link

send-turn = Hamlemi gönder
send-again = Yeniden gönder
paste-link = Bağlantı yapıştır
paste-link-field = Arkadaşınızın bağlantısını ya da bütün mesajını buraya yapıştırın
open-link = Aç
announce-ready-to-send = Bağlantıyı gönderin.

# $player: you, computer, south, north, or a name.
announce-awaiting = { player-name } yanıtlayacak.

# This line goes with the link, from one friend to the other.
# $kind: invitation, turn, last-move or resignation.
# $game: the game’s name, with its seeds and its rules.
turn-note =
    { $kind ->
        [invitation] { $game }: oynayalım mı? Sen başla.
        [last-move] { $game }: işte son hamle.
        [resignation] { $game }: pes ediyorum. Tebrikler!
       *[turn] { $game }: sıra sende!
    }

# This message and the next three go in the list of games.
# $players: the text of game-players.
game-players-by-link = { $players }, bağlantıyla

link-turn-yours = Sıra sizde
link-turn-to-send = Bağlantı gönderilecek
link-turn-theirs = Sıra arkadaşınızda
notice-own-link = Bu sizin kendi bağlantınız: onu arkadaşınız açmalı. { -nothing-changed }
notice-link-opened-before = Bu bağlantıyı daha önce açtınız. { -nothing-changed }
notice-old-link = Bu bağlantı eski: oyun o zamandan beri ilerledi. { -nothing-changed }

# $move_number: the first move that differs, from 1.
notice-other-history = Bu bağlantı { $move_number }. hamleden itibaren oyununuzdan farklı. Onu alırsanız sizin sürümünüz “Oyunlar” bölümünde kalır.

take-link = Bağlantıdaki sürümü al

# This message and the next three say why a link cannot be opened.
link-cut-short = yolda kesilmiş ya da değişmiş, tamamını kopyalayın veya yeniden isteyin

link-missing = metinde bir oyun bağlantısı yok

# $text: what the link has.
link-bad-id = “{ $text }” oyun kimliği 1 ile 32 arasında harf ve rakamdan oluşmuyor

# $text: what the link has.
link-unknown-side = “{ $text }” diye bir taraf yok (S ya da N olmalı)
