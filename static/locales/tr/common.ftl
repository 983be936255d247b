### Words that many messages share. A message that only other messages use belongs to this language:
### add or remove such helpers freely. A helper sees the variables of the message that uses it.
###
### A suffix follows the vowels of its word, so it is never put on a variable, but on a fixed noun
### beside it. A number and a full stop make an ordinal, which a screen reader would run into what
### follows, so sentences end on a word.

-seed = taş

# $seeds: a number of seeds.
seed-count = { $seeds } { -seed }

# $moves: a number of moves.
move-count = { $moves } hamle

# $games: a number of games.
game-count = { $games } oyun

# A position must hold this many seeds in all.
# $rules: oware, kalah or mangala.
seed-totals =
    { $rules ->
        [kalah] 36, 48, 60 ya da 72
       *[other] 48
    }

-south = Güney
-north = Kuzey

# $side: south or north.
side-name =
    { $side ->
        [south] { -south }
       *[north] { -north }
    }

# This name stands alone, on a player’s plate.
# $player: you, computer, south, north, or a name.
player-name =
    { $player ->
        [you] Siz
        [computer] Bilgisayar
        [south] { -south }
        [north] { -north }
       *[other] { $player }
    }

# $player: you, computer, south, north, or a name.
player-in-sentence =
    { $player ->
        [you] siz
        [computer] bilgisayar
        [south] { -south }
        [north] { -north }
       *[other] { $player }
    }

# A turn is “with” a player.
# $player: you, computer, south, north, or a name.
player-locative =
    { $player ->
        [you] sizde
        [computer] bilgisayarda
        [south] { -south }’de
        [north] { -north }’de
       *[other] { $player } adlı oyuncuda
    }

# $player: you, computer, south, north, or a name.
player-took =
    { $player ->
        [you] aldınız
       *[other] aldı
    }

# This possessive starts a sentence.
# $owner: whose pit or row it is: you, computer, south, north, or a name.
owner-possessive =
    { $owner ->
        [you] Sizin
        [computer] Bilgisayarın
        [south] { -south }’in
        [north] { -north }’in
       *[other] { $owner } adlı oyuncunun
    }

# This phrase starts a sentence.
# $owner: whose pit or row it is: you, computer, south, north, or a name.
owner-row =
    { $owner ->
        [you] { owner-possessive } bölgeniz
       *[other] { owner-possessive } bölgesi
    }

# This phrase names the pit where a sowing ends, inside a sentence.
# $owner: whose pit or row it is: you, computer, south, north, or a name.
# $last_pit: the number of the pit where the sowing ends.
last-pit =
    { $owner ->
        [you] sizin { $last_pit }. kuyunuza
        [computer] bilgisayarın { $last_pit }. kuyusuna
       *[other] { owner-possessive } { $last_pit }. kuyusuna
    }

# $opponent: computer, friend or link.
# $level: the computer’s level, from 1 to 6.
against-opponent =
    { $opponent ->
        [friend] bir arkadaşla
        [link] bağlantıyla
       *[computer] { $level }. seviyeye karşı
    }

-nothing-changed = Hiçbir şey değişmedi.

# This is why the computer has failed.
-no-answer = yüklenemedi ya da yanıt vermiyor

# This goes between the items of a list.
list-separator = { ", " }

# $items: all the items but the last, already joined.
# $last: the last item.
list-and = { $items } ve { $last }

# This goes between several reasons in one sentence.
clause-separator = { "; " }

# $month: from 1 to 12.
month-name =
    { $month ->
        [1] Ocak
        [2] Şubat
        [3] Mart
        [4] Nisan
        [5] Mayıs
        [6] Haziran
        [7] Temmuz
        [8] Ağustos
        [9] Eylül
        [10] Ekim
        [11] Kasım
       *[12] Aralık
    }

# $day: from 1 to 31.
# $month: from 1 to 12.
# $year: four digits.
date = { $day } { month-name } { $year }
