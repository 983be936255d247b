### Stepping through a game, and the value of each move.

steps = Parcourir la partie
step-first = Début
step-back = Précédent
step-forward = Suivant
step-last = Fin
leave-variation = Revenir à la partie
delete-variation = Supprimer la variante
delete-variation-question = Supprimer pour de bon cette variante et ses commentaires ?
variation-deleted = Variante supprimée.
flip-board = Pivoter
recorded-lines = Suites notées :

# This marks the recorded move that is not a variation.
main-line = principale

values-heading = Valeur des coups
show-values = Calculer
values-purpose = L’avance finale que peut espérer celui qui joue. ≈ marque une estimation.
column-move = Coup
column-value = Valeur
column-line = Suite prévue
best-move = meilleur coup
read-best-move = Meilleur coup
moves-heading = Coups
no-moves = Pas encore de coup. Essayez-en un sur le plateau.

# This is said of a move that has a comment or a variation.
annotated = annoté

actions-heading = Jouer, partager, garder
export-game = Exporter (OGN)
keep-game = Garder cette partie
moves-not-kept = Vos essais ne sont pas encore gardés.
share-game = Partager la partie
share-position = Partager la position
edit-position = Modifier cette position
link-field = Lien
game-details = Fiche de la partie
analysis-keys = Touches : Page préc. et Page suiv. changent de coup, comme les flèches gauche et droite hors du plateau. Sur le plateau, Z recule, Y avance et H lit le meilleur coup. Les autres touches du jeu marchent aussi.
mark-mistake = erreur
mark-blunder = grosse erreur
at-start = Début de la partie.

# $move_number: a move’s place in the game, from 1.
# $moves: a number of moves.
at-move = Coup { $move_number } sur { $moves }.

# $move_number: a move’s place in the game, from 1.
at-variation = Variante, coup { $move_number }.

# $text: words quoted from a link, a record or a form.
move-comment = Commentaire : { $text }

# $mark: one of the mark messages.
move-annotation = Annotation : { $mark }.

# $variations: a number of variations.
variations-here =
    { $variations ->
        [one] { $variations } variante à partir d’ici.
       *[other] { $variations } variantes à partir d’ici.
    }

# $value: the text of value-exact or value-estimated.
# $certainty: one of the certainty messages.
# $line: the moves expected next, as a list.
# $pit: a pit’s number, from 1 to 6.
best-move-is = Meilleur coup : trou { $pit }, { $value }, { $certainty }. { $line }

# $units, $tenths: the digits before and after the decimal sign.
decimal = { $units },{ $tenths }

# $number: a whole number of seeds.
# $sign: +, − or nothing.
value-exact = { $sign }{ $number }

# $number: the text of decimal.
# $sign: +, − or nothing.
value-estimated = ≈ { $sign }{ $number }

certainty-estimate = estimation
certainty-draw = nul prouvé
certainty-margin = écart prouvé
certainty-win = victoire prouvée
certainty-loss = défaite prouvée

# This caption says whose values the table shows. Its variables are those of the next two messages.
values-for = { values-whose } { values-state }

# $depth: how many moves ahead the computer has looked.
# $has_depth: no until a first depth is known, then yes.
# $player: you, computer, south, north, or a name.
values-whose =
    { $has_depth ->
        [yes] Pour { player-in-sentence }, profondeur { $depth }.
       *[no] Pour { player-in-sentence }.
    }

# $state: running, done or stopped.
values-state =
    { $state ->
        [done] Calcul terminé.
        [stopped] Calcul arrêté.
       *[running] Calcul en cours…
    }

# $pit: a pit’s number, from 1 to 6.
pit-number = Trou { $pit }

# A move is shown as briefly as can be: its player and its pit.
# $player: you, computer, south, north, or a name.
# $pit: a pit’s number, from 1 to 6.
short-move =
    { $player ->
        [you] Vous { $pit }
        [computer] Ordi { $pit }
        [south] S{ $pit }
       *[north] N{ $pit }
    }

# $player: you, computer, south, north, or a name.
# $pit: a pit’s number, from 1 to 6.
spoken-move = { player-name } { $pit }

# A screen reader speaks this for a move in the list.
# $seeds: what the move scores, which may be 0.
# $move_number: a move’s place in the game, from 1.
# $player: you, computer, south, north, or a name.
# $pit: a pit’s number, from 1 to 6.
listed-move =
    { $seeds ->
        [0] Coup { $move_number }, { player-in-sentence }, trou { $pit }
       *[other] Coup { $move_number }, { player-in-sentence }, trou { $pit }, marque { $seeds }
    }

# $opponent: computer, friend or link.
# $level: the computer’s level, from 1 to 6.
play-from-here = Jouer d’ici { against-opponent }

analysis-tab = Analyse
analysis-no-further = Plus de coup dans ce sens.
analysis-no-value-yet = Pas encore de valeur à lire.
analysis-computer-failed = L’ordinateur n’a pas pu calculer : { -no-answer }.
analysis-nothing-to-play = La partie est finie ici. Reculez d’un coup pour jouer.
link-copied = Lien copié ! Collez-le où vous voulez.
link-not-copied = Copiez le lien ci-dessous : le navigateur a refusé de le faire.
mark-good = bon coup
mark-brilliant = très bon coup
mark-interesting = coup intéressant
mark-dubious = coup douteux
annotate = Annoter
event-field = Événement
date-field = Date
promote-variation = En faire la ligne principale
variation-promoted = Cette variante est maintenant la ligne principale.
variation-promoted-in-copy = Cette variante est la ligne principale d’une copie. La partie jouée reste telle quelle dans Parties.

# $move_number: a move’s place in the game, or 0 at its start.
comment-field =
    { $move_number ->
        [0] Commentaire sur la partie
       *[other] Commentaire du coup { $move_number }
    }
