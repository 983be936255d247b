### What a day has to offer, the person’s own puzzles, and their progress.

today = Bugün
easy-daily = Günün kolayı
suggested-puzzle = Seviyenize göre
practise-mistakes = Hatalarımı çalış
own-puzzle-title = Düzeltilecek hata
own-puzzle-goal = Bu konum bir oyundan alındı. En iyi hamlelerden birini bulun.

# $days: how many days in a row a daily puzzle has been solved.
streak =
    { $days ->
        [0] Henüz seri yok
       *[other] Seri: { $days } gün
    }

# $mistakes: a number of mistakes.
mistakes-due = Oyunlarınızdan { $mistakes } konum

trends = İlerleme
trend-legend = Son oyunlarınız; en yenisi sonda. Her rapor bir çubuk ekler: yüz üzerinden isabetiniz.
work-on-mistake = Bunu çalış

# This ends a list of facts about a game.
# $percent: from 0 to 100.
accuracy = isabet %{ $percent }

# This stands for a result in the chart.
# $result: win, draw or loss.
trend-letter =
    { $result ->
        [win] G
        [draw] B
       *[loss] Y
    }

# $result: win, draw or loss.
# $opponent: computer, friend or link.
# $level: the computer’s level, from 1 to 6.
trend-result =
    { $result ->
        [win] { against-opponent } galibiyet
        [draw] { against-opponent } beraberlik
       *[loss] { against-opponent } yenilgi
    }

# $reason: left, capture, turn or out.
commonest-mistake =
    { $reason ->
        [left] En sık hatanız: bir kuyuyu açıkta bırakmak.
        [capture] En sık hatanız: taş alma fırsatını kaçırmak.
        [turn] En sık hatanız: ek hamleyi kaçırmak.
       *[out] En sık hatanız: oyun sonunda kalan taşları kaptırmak.
    }
