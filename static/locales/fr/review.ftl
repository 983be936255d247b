### The coach’s review of a game.

review-heading = Bilan
start-review = Faire le bilan
cancel-review = Annuler le bilan
review-again = Refaire le bilan
review-graph = Courbe de l’avantage, décrite ci-dessous
graph-in-words = La courbe, en mots
see-mistake = Voir

# This button lets the person look for a better move.
retry-mistake = Réessayer

# $done: how many are done.
# $total: how many there are in all.
review-progress = Coups examinés : { $done } sur { $total }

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

# $pit: a pit’s number, from 1 to 6.
review-better = Mieux : le trou { $pit }.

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
review-finished = Bilan terminé.

# $percent: from 0 to 100.
review-accuracy = Précision : { $percent } %

# $move_number: a move’s place in the game, from 1.
# $pit: a pit’s number, from 1 to 6.
review-best-move = Plus beau coup : le trou { $pit }, au coup { $move_number }.

# $move_number: a move’s place in the game, from 1.
# $player: you, computer, south, north, or a name.
# $pit: a pit’s number, from 1 to 6.
review-turning-point =
    { $player ->
        [you] Le tournant : au coup { $move_number }, vous jouez le trou { $pit }.
       *[other] Le tournant : au coup { $move_number }, { player-in-sentence } joue le trou { $pit }.
    }

# This heads a list of up to three mistakes.
# $mistakes: a number of mistakes.
review-costliest =
    { $mistakes ->
        [0] Aucune erreur trouvée !
        [1] Le coup à revoir
       *[other] Les coups les plus coûteux
    }

# $why: the text of mistake-reason.
# $move_number: a move’s place in the game, from 1.
# $player: you, computer, south, north, or a name.
# $kind: mistake or blunder.
# $pit: a pit’s number, from 1 to 6.
# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
review-mistake = Coup { $move_number }, { whose-mistake } : le trou { $pit } coûte environ { seed-count }. { $why }

# The board plays the moves that show this. It must not name the better pit.
# $reason: left, capture, turn, out or deep.
# $pit: the pit that is left open.
# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
mistake-reason =
    { $reason ->
        [left] Ce coup expose le trou { $pit } à une prise de { seed-count }.
        [capture] Une prise de { seed-count } était possible.
        [turn] Un tour bonus était possible.
        [out]
            { $rules ->
                [mangala] Dans la suite prévue, l’autre camp vide sa rangée et ramasse { seed-count }.
               *[other] Dans la suite prévue, les coups viennent à manquer, et l’autre camp ramasse { seed-count }.
            }
       *[deep] La raison est trop lointaine pour tenir en une phrase.
    }

# A chance is a mistake of the opponent’s.
# $done: how many are done.
# $total: how many there are in all.
review-chances = Occasions saisies : { $done } sur { $total }

# $outcome: taken or missed.
# $move_number: a move’s place in the game, from 1.
# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
review-chance =
    { $outcome ->
        [taken] Occasion saisie après le coup { $move_number } : environ { seed-count }.
       *[missed] Occasion manquée après le coup { $move_number } : environ { seed-count }.
    }
