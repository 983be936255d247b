### Why a link, a position or a game record is refused. Each message is a clause that goes inside
### another message.

-pit-letters = A à F pour Sud, a à f pour Nord

# $text: words quoted from a link, a record or a form.
link-unknown-key = la clé « { $text } » est inconnue (clés possibles : rules, position, moves, opponent, game, south, north, resigned)

# $text: words quoted from a link, a record or a form.
link-repeated-key = la clé « { $text } » y figure deux fois

# $text: words quoted from a link, a record or a form.
link-unknown-rules = le jeu « { $text } » est inconnu (jeux possibles : oware, oware-tournament, kalah, kalah-empty, avalanche, mangala)

# $text: words quoted from a link, a record or a form.
link-unknown-opponent = l’adversaire « { $text } » est inconnu (il faut friend, link, ou un niveau de 1 à 6)

# $starts_sentence: yes if the clause needs a capital, else no.
# $found: the number that the position has instead.
# $rules: oware, kalah or mangala.
position-field-count =
    { $starts_sentence ->
        [yes]
            { $rules ->
                [oware] Une position compte 15 champs séparés par des tirets (12 trous, 2 scores, le joueur au trait), et non { $found } ; un 16e peut compter les coups depuis la dernière prise
               *[other] Une position compte 15 champs séparés par des tirets (12 trous, 2 scores, le joueur au trait), et non { $found }
            }
       *[no]
            { $rules ->
                [oware] une position compte 15 champs séparés par des tirets (12 trous, 2 scores, le joueur au trait), et non { $found } ; un 16e peut compter les coups depuis la dernière prise
               *[other] une position compte 15 champs séparés par des tirets (12 trous, 2 scores, le joueur au trait), et non { $found }
            }
    }

# $starts_sentence: yes if the clause needs a capital, else no.
# $field: a field’s place in the position, from 1.
# $text: words quoted from a link, a record or a form.
position-not-a-number =
    { $starts_sentence ->
        [yes] Le champ { $field } de la position, « { $text } », n’est pas un nombre entier
       *[no] le champ { $field } de la position, « { $text } », n’est pas un nombre entier
    }

# $starts_sentence: yes if the clause needs a capital, else no.
# $text: words quoted from a link, a record or a form.
position-not-a-side =
    { $starts_sentence ->
        [yes] Le joueur au trait de la position est « { $text } », au lieu de S ou N
       *[no] le joueur au trait de la position est « { $text } », au lieu de S ou N
    }

# $starts_sentence: yes if the clause needs a capital, else no.
# $found: the number that the position has instead.
# $rules: oware, kalah or mangala.
position-seed-total =
    { $starts_sentence ->
        [yes] Le total de la position est de { $found }, au lieu de { seed-totals }
       *[no] le total de la position est de { $found }, au lieu de { seed-totals }
    }

# $starts_sentence: yes if the clause needs a capital, else no.
# $field: a field’s place in the position, from 1.
position-too-many-seeds =
    { $starts_sentence ->
        [yes] Le nombre du champ { $field } de la position est beaucoup trop grand
       *[no] le nombre du champ { $field } de la position est beaucoup trop grand
    }

# $move_number: a move’s place in the game, from 1.
# $text: words quoted from a link, a record or a form.
move-not-a-pit = le coup { $move_number }, « { $text } », ne désigne aucun trou ({ -pit-letters })

# $reason: one of the illegal messages.
# $move_number: a move’s place in the game, from 1.
# $letter: a pit’s letter in notation.
move-illegal = le coup { $move_number }, « { $letter } », est interdit, car { $reason }

illegal-game-over = la partie est déjà finie
illegal-wrong-side = c’est à l’autre camp de jouer
illegal-empty-pit = ce trou est vide
illegal-must-feed = il ne nourrit pas l’adversaire

# $megabytes: the largest size allowed.
record-too-large = le texte dépasse { $megabytes } Mo

record-empty = le texte ne contient aucune partie

# $line: a line’s number.
# $text: words quoted from a link, a record or a form.
record-no-game = le texte ne contient aucune partie (ligne { $line }, « { $text } » n’est ni une balise ni un coup : { -pit-letters })

# $reason: one of the messages below.
# $line: a line’s number.
record-at-line = ligne { $line }, { $reason }

# $text: words quoted from a link, a record or a form.
record-not-a-move = « { $text } » n’est pas un coup ({ -pit-letters }, les commentaires entre accolades)

# $text: words quoted from a link, a record or a form.
record-bad-tag = la balise « { $text } » est mal écrite

# $text: words quoted from a link, a record or a form.
record-repeated-tag = la balise { $text } a deux valeurs

# $text: words quoted from a link, a record or a form.
record-unknown-variant = le jeu « { $text } » est inconnu (jeux possibles : Oware Abapa, Oware Tournament, Kalah, Kalah Empty, Avalanche, Mangala)

# $reason: a clause from errors.ftl.
record-bad-position = dans la balise FEN, { $reason }

record-unclosed-comment = un commentaire ouvert par « { "{" } » n’est jamais fermé
record-unclosed-variation = une variante ouverte par « ( » n’est jamais fermée
record-stray-bracket = « ) » ne ferme aucune variante

# $text: words quoted from a link, a record or a form.
record-no-move-before = « { $text } » ne suit aucun coup

# $limit: the greatest depth allowed.
record-too-deep = les variantes s’emboîtent sur plus de { $limit } niveaux

# $number: a move number that the record writes.
record-missing-moves = il manque des coups avant le numéro { $number }

# $is_numbered: yes if the record numbers its moves, else no.
# $number: the last number that the record writes before the move.
# $text: the move as the record writes it.
# $move_number: a move’s place in the game, from 1.
record-move =
    { $is_numbered ->
        [yes] au numéro { $number }, le coup « { $text } »
       *[no] le coup { $move_number }, « { $text } »,
    }

# $reason: one of the illegal messages.
# $which_move: the text of record-move.
record-illegal-move = { $which_move } est interdit, car { $reason }

# $written: the gain that the record gives.
# $which_move: the text of record-move.
# $seeds: a number of seeds.
record-wrong-gain = { $which_move } rapporte { $seeds }, et non { $written }

# $reason: the text of record-illegal-move or record-wrong-gain.
# $rules: oware, kalah or mangala.
record-assumed-rules = { $reason } (jeu supposé : { rules-name })

record-ambiguous-rules = ces coups conviennent au Kalah comme au mangala : choisissez le jeu

# $text: words quoted from a link, a record or a form.
record-moves-in-tag = la balise { $text } semble contenir des coups : placez-les après les balises, ou effacez-la
record-moves-in-prose = « { $text } » ressemble à des coups, au milieu d’autres mots : effacez ces mots, ou mettez-les entre accolades

# $text: words quoted from a link, a record or a form.
record-moves-after-semicolon = un point-virgule ferait des coups de « { $text } » un commentaire : effacez-le, ou mettez le commentaire entre accolades

# $text: words quoted from a link, a record or a form.
record-moves-after-result = « { $text } » termine la partie, mais des coups le suivent : effacez-le, ou commencez la partie suivante à la ligne

# $text: words quoted from a link, a record or a form.
record-mixed-moves = « { $text } » mêle lettres et numéros de trous dans une même partie

# $number: a pit’s number as the record writes it.
record-no-numbering = le trou { $number } et ceux qui le précèdent ne suivent aucune des numérotations 1–6, 0–5, 1–12 et 1–6/8–13

# $numbering: the range of the pits’ numbers, such as 1–6.
# $other_numbering: another such range.
record-ambiguous-numbering = ces coups donnent une partie avec des trous numérotés { $numbering }, et une autre avec { $other_numbering } (écrivez { -pit-letters })

record-row-numbers = le premier nombre de chaque ligne peut être un trou ou un numéro de coup : mettez un point après les numéros de coups, ou réunissez les lignes

# $text: words quoted from a link, a record or a form.
record-pit-or-move-number = « { $text } » peut être un trou ou un numéro de coup : effacez-le, ou effacez son point

# $text: words quoted from a link, a record or a form.
record-moves-or-result = « { $text } » peut être deux coups ou le résultat : remplacez le tiret par une espace, ou ajoutez une balise Result

# $reason: why a move is refused.
# $numbering: the range of the pits’ numbers, such as 1–6.
record-in-numbering = avec des trous numérotés { $numbering }, { $reason }

# $which_move: the text of record-move.
record-wrong-last-pit = { $which_move } ne finit pas dans le trou qu’il indique

# $number: a move number that the record writes.
record-number-out-of-order = le numéro de coup { $number } n’est pas dans l’ordre

# $millions: the greatest number allowed, in millions.
record-too-many-positions = une partie dépasse { $millions } millions de positions, avec ses variantes
