### Stepping through a game, and the value of each move.

steps = Parcourir la partie
step-first = Début
step-back = Précédent
step-forward = Suivant
step-last = Fin
leave-variation = Revenir à la partie
delete-variation = Supprimer la variante
delete-variation-question = Supprimer pour de bon cette variante, avec ses commentaires ?
variation-deleted = La variante est supprimée.
flip-board = Retourner
recorded-lines = Suites notées :

# This marks the recorded move that is not a variation.
main-line = principale

values-heading = Valeur des coups
show-values = Calculer
values-purpose = La valeur est l’écart prévu en fin de partie, pour le joueur au trait. Le signe ≈ marque une estimation.
column-move = Coup
column-value = Valeur
column-line = Suite prévue
best-move = meilleur coup
read-best-move = Meilleur coup
moves-heading = Coups
no-moves = Aucun coup pour l’instant : jouez-en sur le plateau.

# This is said of a move that has a comment or a variation.
annotated = annoté

actions-heading = Jouer, partager, garder
export-game = Exporter (OGN)
keep-game = Garder dans Mes parties
moves-not-kept = Les coups que vous avez essayés ne sont pas encore gardés.
share-game = Partager la partie
share-position = Partager la position
edit-position = Modifier cette position
link-field = Lien
game-details = Fiche de la partie
analysis-keys = Au clavier : Page préc. et Page suiv. changent de coup, comme les flèches gauche et droite hors du plateau. Sur le plateau, Z recule, Y avance et H lit le meilleur coup ; les autres touches sont celles du jeu.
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

# This caption says whose values the table shows.
# $depth: how many moves ahead the computer has looked.
# $has_depth: no until a first depth is known, then yes.
# $side: south or north.
# $finished: yes or no.
values-for =
    { $has_depth ->
        [yes]
            { $finished ->
                [yes] Pour { side-name }, profondeur { $depth }. Calcul terminé.
               *[no] Pour { side-name }, profondeur { $depth }. Calcul en cours…
            }
       *[no]
            { $finished ->
                [yes] Pour { side-name }. Calcul terminé.
               *[no] Pour { side-name }. Calcul en cours…
            }
    }

# $pit: a pit’s number, from 1 to 6.
pit-number = Trou { $pit }

# A move is shown in two characters: its side’s initial and its pit. The two initials must differ.
# $side: south or north.
# $pit: a pit’s number, from 1 to 6.
short-move =
    { $side ->
        [south] S{ $pit }
       *[north] N{ $pit }
    }

# $side: south or north.
# $pit: a pit’s number, from 1 to 6.
spoken-move = { side-name } { $pit }

# A screen reader speaks this for a move in the list.
# $seeds: what the move scores, which may be 0.
# $move_number: a move’s place in the game, from 1.
# $side: south or north.
# $pit: a pit’s number, from 1 to 6.
listed-move =
    { $seeds ->
        [0] Coup { $move_number }, { side-name }, trou { $pit }
       *[other] Coup { $move_number }, { side-name }, trou { $pit }, marque { $seeds }
    }

# $opponent: computer or friend.
# $level: the computer’s level, from 1 to 6.
play-from-here = Jouer d’ici { against-opponent }

analysis-tab = Analyse
analysis-no-further = On ne peut pas aller plus loin.
analysis-no-value-yet = Aucune valeur n’est affichée.
analysis-computer-failed = L’ordinateur n’a pas pu calculer.
analysis-nothing-to-play = La partie est finie ici : reculez d’abord d’un coup.
link-copied = Le lien est copié : collez-le où vous voulez.
link-not-copied = Le navigateur refuse de copier le lien : copiez-le ci-dessous.
mark-good = bon coup
mark-brilliant = très bon coup
mark-interesting = coup intéressant
mark-dubious = coup douteux
