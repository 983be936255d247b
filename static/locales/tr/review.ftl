### The computer’s review of a game, and trying a mistake again.

review-heading = Rapor
start-review = Rapor çıkar
cancel-review = Raporu iptal et
review-again = Raporu yenile
back-to-review = Rapora dön
review-graph = Üstünlük grafiği, açıklaması aşağıda
graph-in-words = Grafiğin açıklaması
see-mistake = Göster

# This button lets the person look for a better move.
retry-mistake = Yeniden dene

show-solution = Çözümü göster
next-mistake = Sonraki hata

# $done: how many are done.
# $total: how many there are in all.
review-progress = { $total } hamleden { $done } tanesi incelendi

# $mistakes: a number of mistakes.
review-finished =
    { $mistakes ->
        [0] Hiç hata bulunmadı!
       *[other] { $mistakes } hata bulundu.
    }

# $kind: mistake or blunder.
mistake-kind =
    { $kind ->
        [blunder] { mark-blunder }
       *[mistake] { mark-mistake }
    }

# $kind: mistake or blunder.
# $player: you, computer, south, north, or a name.
whose-mistake =
    { $player ->
        [you] { mistake-kind } yaptınız
       *[other] { player-in-sentence } { mistake-kind } yaptı
    }

# $cost: win-to-draw, win-to-loss, draw-to-loss, or else seeds.
# $move_number: a move’s place in the game, from 1.
# $player: you, computer, south, north, or a name.
# $kind: mistake or blunder.
# $pit: a pit’s number, from 1 to 6.
# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
review-mistake =
    { $cost ->
        [win-to-draw] { $move_number }. hamlede { whose-mistake }: { $pit }. kuyu galibiyeti beraberliğe çeviriyor.
        [win-to-loss] { $move_number }. hamlede { whose-mistake }: { $pit }. kuyu galibiyeti yenilgiye çeviriyor.
        [draw-to-loss] { $move_number }. hamlede { whose-mistake }: { $pit }. kuyu beraberliği yenilgiye çeviriyor.
       *[seeds] { $move_number }. hamlede { whose-mistake }: { $pit }. kuyu yaklaşık { seed-count } kaybettiriyor.
    }

# $pit: a pit’s number, from 1 to 6.
review-better = Daha iyisi: { $pit }. kuyu.

# $move_number: a move’s place in the game, from 1.
# $player: you, computer, south, north, or a name.
# $pit: a pit’s number, from 1 to 6.
review-find-better =
    { $player ->
        [you] { $move_number }. hamlede { $pit }. kuyuyu oynadınız. Daha iyisini bulun.
       *[other] { $move_number }. hamlede { player-in-sentence } { $pit }. kuyuyu oynadı. Daha iyisini bulun.
    }

# $pit: a pit’s number, from 1 to 6.
review-found = Tebrikler! { $pit }. kuyu iyi bir hamle.

# $pit: a pit’s number, from 1 to 6.
# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
review-falls-short = Daha iyisi var: { $pit }. kuyu yaklaşık { seed-count } kaybettiriyor.

# $pit: a pit’s number, from 1 to 6.
review-shown = Bilgisayar { $pit }. kuyuyu tercih ediyor.

# $moves: a number of moves.
# $last_move: the number of the last move.
# $first_move: the number of the first move.
phase-moves =
    { $moves ->
        [1] { $last_move }. hamle
       *[other] { $first_move }. hamleden { $last_move }. hamleye kadar
    }

# $moves: a number of moves.
# $last_move: the number of the last move.
# $first_move: the number of the first move.
phase-level = { phase-moves }: oyun dengede.

# $moves: a number of moves.
# $last_move: the number of the last move.
# $first_move: the number of the first move.
# $player: you, computer, south, north, or a name.
# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
phase-lead =
    { $player ->
        [you] { phase-moves }: öndesiniz, fark en çok { seed-count }.
       *[other] { phase-moves }: { player-in-sentence } önde, fark en çok { seed-count }.
    }

review-started = Rapor hazırlanıyor.
review-cancelled = Rapor iptal edildi.
review-no-moves = Henüz incelenecek hamle yok.
