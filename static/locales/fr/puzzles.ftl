### The puzzles and their goals.

puzzles-purpose = Trouvez le seul bon coup. L’ordinateur se défend.
puzzle-marked-solved = résolu
solve-puzzle = Résoudre
daily-solved = Résolu ! Un autre vous attend demain.

puzzle-gain-is-net = Les gains de l’ordinateur sont déduits des vôtres.
puzzle-sweep-counts = Le ramassage final compte, même après la réponse de l’ordinateur.
puzzle-extra-turns-are-free = Un tour bonus fait partie du même tour.
puzzle-solved = Résolu !
puzzle-has-majority = Plus de la moitié : la partie est à vous.
puzzle-draw-held = La moitié est à vous : le nul est sauvé.

# $number: its place in the list, from 1.
puzzle-name = Problème { $number }

# $grade: one of the grade messages.
# $number: its place in the list, from 1.
puzzle-title = { puzzle-name } ({ $grade })

# $done: how many are done.
# $total: how many there are in all.
solved-share = { $done } sur { $total }

# Oware has no extra turns, so there a turn is a move.
# $rules: oware, kalah or mangala.
# $turns: a number of turns.
turn-count =
    { $rules ->
        [oware]
            { $turns ->
                [one] { $turns } coup
               *[other] { $turns } coups
            }
       *[other]
            { $turns ->
                [one] { $turns } tour
               *[other] { $turns } tours
            }
    }

# $prize: gain, win or draw.
# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
# $turns: a number of turns.
goal =
    { $prize ->
        [gain] Gagnez { seed-count } en { turn-count }.
        [win] Gagnez la partie : atteignez 25 { seeds-word } en { turn-count }.
       *[draw] Sauvez le match nul : atteignez 24 { seeds-word } en { turn-count }.
    }

# $prize: gain, win or draw.
# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
goal-rest =
    { $prize ->
        [gain] gagner encore { seed-count }
        [win] atteindre 25
       *[draw] atteindre 24
    }

# $rules: oware, kalah or mangala.
# $turns: a number of turns.
# $prize: gain, win or draw.
# $seeds: a number of seeds.
goal-left = Bon coup ! Il vous reste { turn-count } pour { goal-rest }.

# $prize: gain, win or draw.
# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
goal-left-this-turn = Bon coup ! Reste à { goal-rest } dans ce tour.

grade-one = débutant
grade-two = facile
grade-three = moyen
grade-four = difficile
grade-five-or-more = expert
by-grade = Par difficulté
by-theme = Par thème

# This names the button that unfolds all the puzzles of a grade or a theme.
# $group: the name of that grade or theme.
group-puzzles = Tous les problèmes : { $group }

# $theme: what the puzzles are about.
theme-name =
    { $theme ->
        [capture] prendre
        [preparation] préparer
        [extra-turn] tours bonus
        [lap] le grand tour
        [win] finir la partie
       *[draw] sauver le nul
    }
