### The puzzles and their goals.

puzzles-purpose = Tek doğru hamleyi bulun. Bilgisayar savunur.
puzzle-marked-solved = çözüldü
solve-puzzle = Çöz
daily-solved = Çözdünüz! Yarın yenisi var.

puzzle-gain-is-net = Bilgisayarın kazandıkları sizinkinden düşülür.
puzzle-sweep-counts = Oyun bilgisayarın yanıtıyla bitse de sonda topladığınız taşlar sayılır.
puzzle-extra-turns-are-free = Ek hamleler hamle sayısına dahil değildir.
puzzle-solved = Çözdünüz!
puzzle-has-majority = Taşların yarısından çoğu sizde: oyun sizin.
puzzle-draw-held = Taşların yarısı sizde: beraberlik kurtuldu.

# $number: its place in the list, from 1.
puzzle-name = { $number }. bulmaca

# $grade: one of the grade messages.
# $number: its place in the list, from 1.
puzzle-title = { puzzle-name } ({ $grade })

# $done: how many are done.
# $total: how many there are in all.
solved-share = { $done }/{ $total }

# $prize: gain, win or draw.
# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
# $turns: a number of turns.
goal =
    { $prize ->
        [gain] { $turns } hamlede { seed-count } kazanın.
        [win] Oyunu kazanın: { $turns } hamlede 25 taşa ulaşın.
       *[draw] Beraberliği kurtarın: { $turns } hamlede 24 taşa ulaşın.
    }

# $prize: gain, win or draw.
# $seeds: a number of seeds.
goal-rest =
    { $prize ->
        [gain] { seed-count } daha kazanmak
        [win] 25 taşa ulaşmak
       *[draw] 24 taşa ulaşmak
    }

# $rules: oware, kalah or mangala.
# $turns: a number of turns.
# $prize: gain, win or draw.
# $seeds: a number of seeds.
goal-left = İyi hamle! { goal-rest } için { $turns } hamleniz kaldı.

# $prize: gain, win or draw.
# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
goal-left-this-turn = İyi hamle! Sıra geçmeden { goal-rest } gerekiyor.

grade-one = acemi
grade-two = kolay
grade-three = orta
grade-four = zor
grade-five-or-more = uzman
by-grade = Zorluğa göre
by-theme = Konuya göre

# This names the button that unfolds all the puzzles of a grade or a theme.
# $group: the name of that grade or theme.
group-puzzles = Bütün bulmacalar: { $group }

# $theme: what the puzzles are about.
theme-name =
    { $theme ->
        [capture] taş alma
        [preparation] hazırlık
        [extra-turn] ek hamleler
        [lap] tam tur
        [win] oyunu bitirme
       *[draw] beraberliği kurtarma
    }
