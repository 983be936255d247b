### Stepping through a game, and the value of each move.

steps = Step through the game
step-first = Start
step-back = Back
step-forward = Next
step-last = End
leave-variation = Leave the variation
delete-variation = Delete the variation
delete-variation-question = Delete this variation for good, with its comments?
variation-deleted = The variation has been deleted.
flip-board = Flip
recorded-lines = Recorded lines:

# This marks the recorded move that is not a variation.
main-line = main

values-heading = Value of each move
show-values = Calculate
values-purpose = A value is the final margin expected for the player to move. The sign ≈ marks an estimate.
column-move = Move
column-value = Value
column-line = Expected line
best-move = best move
read-best-move = Best move
moves-heading = Moves
no-moves = No moves yet: play some on the board.

# This is said of a move that has a comment or a variation.
annotated = annotated

actions-heading = Play, share, keep
export-game = Export (OGN)
keep-game = Keep in My games
moves-not-kept = The moves that you have tried are not kept yet.
share-game = Share the game
share-position = Share the position
edit-position = Change this position
link-field = Link
game-details = Game details
analysis-keys = By keyboard: Page Up and Page Down change move, as do the left and right arrows outside the board. On the board, Z goes back, Y goes on and H reads the best move; the other keys are those of the game.
mark-mistake = mistake
mark-blunder = blunder
at-start = Start of the game.

# $move_number: a move’s place in the game, from 1.
# $moves: a number of moves.
at-move = Move { $move_number } of { $moves }.

# $move_number: a move’s place in the game, from 1.
at-variation = Variation, move { $move_number }.

# $text: words quoted from a link, a record or a form.
move-comment = Comment: { $text }

# $mark: one of the mark messages.
move-annotation = Annotation: { $mark }.

# $variations: a number of variations.
variations-here =
    { $variations ->
        [one] { $variations } variation from here.
       *[other] { $variations } variations from here.
    }

# $value: the text of value-exact or value-estimated.
# $certainty: one of the certainty messages.
# $line: the moves expected next, as a list.
# $pit: a pit’s number, from 1 to 6.
best-move-is = Best move: pit { $pit }, { $value }, { $certainty }. { $line }

# $units, $tenths: the digits before and after the decimal sign.
decimal = { $units }.{ $tenths }

# $number: a whole number of seeds.
# $sign: +, − or nothing.
value-exact = { $sign }{ $number }

# $number: the text of decimal.
# $sign: +, − or nothing.
value-estimated = ≈ { $sign }{ $number }

certainty-estimate = estimate
certainty-draw = proven draw
certainty-margin = proven margin
certainty-win = proven win
certainty-loss = proven loss

# This caption says whose values the table shows.
# $depth: how many moves ahead the computer has looked.
# $has_depth: no until a first depth is known, then yes.
# $side: south or north.
# $finished: yes or no.
values-for =
    { $has_depth ->
        [yes]
            { $finished ->
                [yes] For { side-name }, depth { $depth }. Finished.
               *[no] For { side-name }, depth { $depth }. Calculating…
            }
       *[no]
            { $finished ->
                [yes] For { side-name }. Finished.
               *[no] For { side-name }. Calculating…
            }
    }

# $pit: a pit’s number, from 1 to 6.
pit-number = Pit { $pit }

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
        [0] Move { $move_number }, { side-name }, pit { $pit }
       *[other] Move { $move_number }, { side-name }, pit { $pit }, scores { $seeds }
    }

# $opponent: computer or friend.
# $level: the computer’s level, from 1 to 6.
play-from-here = Play from here { against-opponent }

analysis-tab = Analysis
analysis-no-further = There is no going further.
analysis-no-value-yet = No value is on show.
analysis-computer-failed = The computer could not calculate.
analysis-nothing-to-play = The game is over here: go back a move first.
link-copied = The link is copied: paste it anywhere.
link-not-copied = The browser will not copy the link: copy it from below.
mark-good = good move
mark-brilliant = brilliant move
mark-interesting = interesting move
mark-dubious = dubious move
