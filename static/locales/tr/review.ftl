### The coach’s review of a game.

review-heading = Rapor
start-review = Rapor çıkar
cancel-review = Raporu iptal et
review-again = Raporu yenile
review-graph = Üstünlük grafiği, açıklaması aşağıda
graph-in-words = Grafiğin açıklaması
see-mistake = Göster

# This button lets the person look for a better move.
retry-mistake = Yeniden dene

# $done: how many are done.
# $total: how many there are in all.
review-progress = { $total } hamleden { $done } tanesi incelendi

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

# $pit: a pit’s number, from 1 to 6.
review-better = Daha iyisi: { $pit }. kuyu.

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
review-finished = Rapor hazır.

# $percent: from 0 to 100.
review-accuracy = İsabet: %{ $percent }

# $move_number: a move’s place in the game, from 1.
# $pit: a pit’s number, from 1 to 6.
review-best-move = En iyi hamle: { $move_number }. hamlede { $pit }. kuyu.

# $move_number: a move’s place in the game, from 1.
# $player: you, computer, south, north, or a name.
# $pit: a pit’s number, from 1 to 6.
review-turning-point =
    { $player ->
        [you] Dönüm noktası: { $move_number }. hamlede { $pit }. kuyuyu oynadınız.
       *[other] Dönüm noktası: { $move_number }. hamlede { player-in-sentence } { $pit }. kuyuyu oynadı.
    }

# This heads a list of up to three mistakes.
# $mistakes: a number of mistakes.
review-costliest =
    { $mistakes ->
        [0] Hiç hata bulunmadı!
        [1] Gözden geçirilecek hamle
       *[other] En pahalıya patlayan hamleler
    }

# $why: the text of mistake-reason.
# $move_number: a move’s place in the game, from 1.
# $player: you, computer, south, north, or a name.
# $kind: mistake or blunder.
# $pit: a pit’s number, from 1 to 6.
# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
review-mistake = { $move_number }. hamlede { whose-mistake }: { $pit }. kuyu yaklaşık { seed-count } kaybettiriyor. { $why }

# The board plays the moves that show this. It must not name the better pit.
# $reason: left, capture, turn, out or deep.
# $pit: the pit that is left open.
# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
mistake-reason =
    { $reason ->
        [left] Karşı taraf, { $pit }. kuyuyu vurup { seed-count } alabilir.
        [capture] Burada { seed-count } alınabilirdi.
        [turn] Burada ek hamle kazanılabilirdi.
        [out]
            { $rules ->
                [mangala] Beklenen devamda karşı taraf bölgesini boşaltıp { seed-count } topluyor.
               *[other] Beklenen devamda hamleler tükeniyor ve karşı taraf { seed-count } topluyor.
            }
       *[deep] Nedeni tek cümleye sığmayacak kadar derinde.
    }

# A chance is a mistake of the opponent’s.
# $done: how many are done.
# $total: how many there are in all.
review-chances = Değerlendirilen fırsatlar: { $done }/{ $total }

# $outcome: taken or missed.
# $move_number: a move’s place in the game, from 1.
# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
review-chance =
    { $outcome ->
        [taken] { $move_number }. hamleden sonra değerlendirilen fırsat: yaklaşık { seed-count }.
       *[missed] { $move_number }. hamleden sonra kaçan fırsat: yaklaşık { seed-count }.
    }
