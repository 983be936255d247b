### Why a link, a position or a game record is refused. Each message is a clause that goes inside
### another message.

-pit-letters = A–F for South, a–f for North

# $text: words quoted from a link, a record or a form.
link-unknown-key = the key “{ $text }” is unknown (the keys are rules, position, moves, opponent, game, south, north and resigned)

# $text: words quoted from a link, a record or a form.
link-repeated-key = the key “{ $text }” is given twice

# $text: words quoted from a link, a record or a form.
link-unknown-rules = the rules “{ $text }” are unknown (use oware, oware-tournament, kalah, kalah-empty, avalanche or mangala)

# $text: words quoted from a link, a record or a form.
link-unknown-opponent = the opponent “{ $text }” is unknown (use friend, link, or a level from 1 to 6)

# $starts_sentence: yes if the clause needs a capital, else no.
# $found: the number that the position has instead.
# $rules: oware, kalah or mangala.
position-field-count =
    { $starts_sentence ->
        [yes]
            { $rules ->
                [oware] A position has 15 fields joined by dashes (12 pits, 2 scores, the side to move), not { $found }; a 16th may count the plies since the last capture
               *[other] A position has 15 fields joined by dashes (12 pits, 2 scores, the side to move), not { $found }
            }
       *[no]
            { $rules ->
                [oware] a position has 15 fields joined by dashes (12 pits, 2 scores, the side to move), not { $found }; a 16th may count the plies since the last capture
               *[other] a position has 15 fields joined by dashes (12 pits, 2 scores, the side to move), not { $found }
            }
    }

# $starts_sentence: yes if the clause needs a capital, else no.
# $field: a field’s place in the position, from 1.
# $text: words quoted from a link, a record or a form.
position-not-a-number =
    { $starts_sentence ->
        [yes] Field { $field } of the position, “{ $text }”, is not a whole number
       *[no] field { $field } of the position, “{ $text }”, is not a whole number
    }

# $starts_sentence: yes if the clause needs a capital, else no.
# $text: words quoted from a link, a record or a form.
position-not-a-side =
    { $starts_sentence ->
        [yes] The position’s side to move is “{ $text }”; it must be S or N
       *[no] the position’s side to move is “{ $text }”; it must be S or N
    }

# $starts_sentence: yes if the clause needs a capital, else no.
# $found: the number that the position has instead.
# $rules: oware, kalah or mangala.
position-seed-total =
    { $starts_sentence ->
        [yes] The position’s seeds total { $found }; they must total { seed-totals }
       *[no] the position’s seeds total { $found }; they must total { seed-totals }
    }

# $starts_sentence: yes if the clause needs a capital, else no.
# $field: a field’s place in the position, from 1.
position-too-many-seeds =
    { $starts_sentence ->
        [yes] Field { $field } of the position holds more seeds than the game has
       *[no] field { $field } of the position holds more seeds than the game has
    }

# $move_number: a move’s place in the game, from 1.
# $text: words quoted from a link, a record or a form.
move-not-a-pit = move { $move_number }, “{ $text }”, is not a pit: use { -pit-letters }

# $reason: one of the illegal messages.
# $move_number: a move’s place in the game, from 1.
# $letter: a pit’s letter in notation.
move-illegal = move { $move_number }, “{ $letter }”, is illegal: { $reason }

illegal-game-over = the game is over
illegal-wrong-side = it is the other side’s turn
illegal-empty-pit = the pit is empty
illegal-must-feed = the opponent’s row is empty and the move does not feed it

# $megabytes: the largest size allowed.
record-too-large = it is over { $megabytes } MB

record-empty = it holds no game

# $line: a line’s number.
# $text: words quoted from a link, a record or a form.
record-no-game = it holds no game: line { $line }: “{ $text }” is neither a tag nor a move ({ -pit-letters })

# $reason: one of the messages below.
# $line: a line’s number.
record-at-line = line { $line }: { $reason }

# $text: words quoted from a link, a record or a form.
record-not-a-move = “{ $text }” is not a move: use { -pit-letters }, and braces around comments

# $text: words quoted from a link, a record or a form.
record-bad-tag = “{ $text }” is not a tag such as [South "Ama"]

# $text: words quoted from a link, a record or a form.
record-repeated-tag = the tag { $text } has two values

# $text: words quoted from a link, a record or a form.
record-unknown-variant = the variant “{ $text }” is unknown: use Oware Abapa, Oware Tournament, Kalah, Kalah Empty, Avalanche or Mangala

# $reason: a clause from errors.ftl.
record-bad-position = in the FEN tag, { $reason }

record-unclosed-comment = a comment opens with “{ "{" }” and is never closed
record-unclosed-variation = a variation opens with “(” and is never closed
record-stray-bracket = “)” closes no variation

# $text: words quoted from a link, a record or a form.
record-no-move-before = “{ $text }” follows no move

# $limit: the greatest depth allowed.
record-too-deep = variations are nested over { $limit } deep

# $number: a move number that the record writes.
record-missing-moves = moves are missing before move { $number }

# $is_numbered: yes if the record numbers its moves, else no.
# $number: the last number that the record writes before the move.
# $text: the move as the record writes it.
# $move_number: a move’s place in the game, from 1.
record-move =
    { $is_numbered ->
        [yes] move { $number }, “{ $text }” (ply { $move_number })
       *[no] move { $move_number }, “{ $text }”
    }

# $reason: one of the illegal messages.
# $which_move: the text of record-move.
record-illegal-move = { $which_move }, is illegal: { $reason }

# $written: the gain that the record gives.
# $which_move: the text of record-move.
# $seeds: a number of seeds.
record-wrong-gain = { $which_move }, gains { $seeds }, not { $written }

# $reason: the text of record-illegal-move or record-wrong-gain.
# $rules: oware, kalah or mangala.
record-assumed-rules = { $reason } (read as { rules-name }, since no Variant tag names the game)

record-ambiguous-rules = these moves fit both Kalah and Mangala: add a Variant tag

# $text: words quoted from a link, a record or a form.
record-moves-in-tag = the tag { $text } seems to hold moves: put them after the tags, or delete it
record-moves-in-prose = “{ $text }” looks like moves, but stands among other words: delete those words, or put them in braces

# $text: words quoted from a link, a record or a form.
record-moves-after-semicolon = a semicolon would turn the moves in “{ $text }” into a comment: delete it, or put the comment in braces

# $text: words quoted from a link, a record or a form.
record-moves-after-result = “{ $text }” ends the game, but moves follow it: delete it, or begin the next game on a new line

# $text: words quoted from a link, a record or a form.
record-mixed-moves = “{ $text }” mixes letters and pit numbers in one game

# $number: a pit’s number as the record writes it.
record-no-numbering = pit { $number } and the pits before it fit none of the numberings 1–6, 0–5, 1–12 and 1–6/8–13

# $numbering: the range of the pits’ numbers, such as 1–6.
# $other_numbering: another such range.
record-ambiguous-numbering = these moves give one game with pits numbered { $numbering }, and another with { $other_numbering }: use { -pit-letters }

record-row-numbers = each line’s first figure may be a pit or a move number: put a dot after move numbers, or join the lines

# $text: words quoted from a link, a record or a form.
record-pit-or-move-number = “{ $text }” may be a pit or a move number: delete it, or its dot

# $text: words quoted from a link, a record or a form.
record-moves-or-result = “{ $text }” may be two moves or the result: put a space for its dash, or add a Result tag

# $reason: why a move is refused.
# $numbering: the range of the pits’ numbers, such as 1–6.
record-in-numbering = with pits numbered { $numbering }, { $reason }

# $which_move: the text of record-move.
record-wrong-last-pit = { $which_move }, does not end in the pit that it gives

# $number: a move number that the record writes.
record-number-out-of-order = move number { $number } is out of order

# $millions: the greatest number allowed, in millions.
record-too-many-positions = one game has over { $millions } million positions, with its variations
