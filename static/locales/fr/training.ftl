### What a day has to offer, the person’s own puzzles, and their progress.

today = Aujourd’hui
easy-daily = Problème facile du jour
suggested-puzzle = À votre niveau
practise-mistakes = Revoir mes erreurs
own-puzzle-title = Erreur à revoir
own-puzzle-goal = Cette position vient d’une partie. Trouvez un des meilleurs coups.

# $days: how many days in a row a daily puzzle has been solved.
streak =
    { $days ->
        [0] Pas encore de série
        [one] Série : { $days } jour
       *[other] Série : { $days } jours
    }

# $mistakes: a number of mistakes.
mistakes-due =
    { $mistakes ->
        [one] { $mistakes } position de vos parties
       *[other] { $mistakes } positions de vos parties
    }

trends = Progression
trend-legend = Vos dernières parties, la plus récente en dernier. Un bilan ajoute une barre : votre précision, sur 100.
work-on-mistake = Travailler ce point

# This ends a list of facts about a game.
# $percent: from 0 to 100.
accuracy = précision { $percent } %

# This stands for a result in the chart.
# $result: win, draw or loss.
trend-letter =
    { $result ->
        [win] V
        [draw] N
       *[loss] D
    }

# $result: win, draw or loss.
# $opponent: computer, friend or link.
# $level: the computer’s level, from 1 to 6.
trend-result =
    { $result ->
        [win] victoire { against-opponent }
        [draw] match nul { against-opponent }
       *[loss] défaite { against-opponent }
    }

# $reason: left, capture, turn or out.
commonest-mistake =
    { $reason ->
        [left] Votre erreur la plus fréquente : laisser prendre un trou.
        [capture] Votre erreur la plus fréquente : manquer une prise.
        [turn] Votre erreur la plus fréquente : manquer un tour bonus.
       *[out] Votre erreur la plus fréquente : laisser à l’autre camp ce qui reste à la fin.
    }
