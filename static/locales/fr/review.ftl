### The computer’s review of a game, and trying a mistake again.

review-heading = Bilan
start-review = Faire le bilan
cancel-review = Annuler le bilan
review-again = Refaire le bilan
back-to-review = Retour au bilan
review-graph = Courbe de l’avantage, décrite ci-dessous
graph-in-words = La courbe, en mots
see-mistake = Voir

# This button lets the person look for a better move.
retry-mistake = Réessayer

show-solution = Voir la solution
next-mistake = Erreur suivante

# $done: how many are done.
# $total: how many there are in all.
review-progress = Coups examinés : { $done } sur { $total }

# $mistakes: a number of mistakes.
review-finished =
    { $mistakes ->
        [0] Aucune erreur trouvée !
        [one] { $mistakes } erreur trouvée.
       *[other] { $mistakes } erreurs trouvées.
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
        [you] votre { mistake-kind }
       *[other] { mistake-kind } de { player-in-sentence }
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
        [win-to-draw] Coup { $move_number }, { whose-mistake } : le trou { $pit } change une victoire en match nul.
        [win-to-loss] Coup { $move_number }, { whose-mistake } : le trou { $pit } change une victoire en défaite.
        [draw-to-loss] Coup { $move_number }, { whose-mistake } : le trou { $pit } change un match nul en défaite.
       *[seeds] Coup { $move_number }, { whose-mistake } : le trou { $pit } coûte environ { seed-count }.
    }

# $pit: a pit’s number, from 1 to 6.
review-better = Mieux : le trou { $pit }.

# $move_number: a move’s place in the game, from 1.
# $player: you, computer, south, north, or a name.
# $pit: a pit’s number, from 1 to 6.
review-find-better =
    { $player ->
        [you] Au coup { $move_number }, vous avez joué le trou { $pit }. Trouvez mieux.
       *[other] Au coup { $move_number }, { player-in-sentence } a joué le trou { $pit }. Trouvez mieux.
    }

# $pit: a pit’s number, from 1 to 6.
review-found = Bravo ! Le trou { $pit } est un bon coup.

# $pit: a pit’s number, from 1 to 6.
# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
review-falls-short = Il y a mieux : le trou { $pit } coûte environ { seed-count }.

# $pit: a pit’s number, from 1 to 6.
review-shown = L’ordinateur préfère le trou { $pit }.

# $moves: a number of moves.
# $last_move: the number of the last move.
# $first_move: the number of the first move.
phase-moves =
    { $moves ->
        [1] Coup { $last_move }
       *[other] Coups { $first_move } à { $last_move }
    }

# $moves: a number of moves.
# $last_move: the number of the last move.
# $first_move: the number of the first move.
phase-level = { phase-moves } : la partie est équilibrée.

# $moves: a number of moves.
# $last_move: the number of the last move.
# $first_move: the number of the first move.
# $player: you, computer, south, north, or a name.
# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
phase-lead =
    { $player ->
        [you] { phase-moves } : vous menez, jusqu’à { seed-count } d’avance.
       *[other] { phase-moves } : { player-in-sentence } mène, jusqu’à { seed-count } d’avance.
    }

review-started = Bilan en cours.
review-cancelled = Bilan annulé.
review-no-moves = Pas encore de coup à examiner.
