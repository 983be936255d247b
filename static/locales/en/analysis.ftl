### Stepping through a game, and the value of each move.

steps = Step through the game
step-first = Start
step-back = Back
step-forward = Next
step-last = End
leave-variation = Leave the variation
delete-variation = Delete the variation
delete-variation-question = Delete this variation and its comments for good?
variation-deleted = Variation deleted.
flip-board = Flip
recorded-lines = Recorded lines:

# This marks the recorded move that is not a variation.
main-line = main

values-heading = Value of each move
show-values = Calculate
values-purpose = The final lead that the player to move can expect. ≈ marks an estimate.
column-move = Move
column-value = Value
column-line = Expected line
best-move = best move
read-best-move = Best move
moves-heading = Moves
no-moves = No moves yet. Try one on the board.

# This is said of a move that has a comment or a variation.
annotated = annotated

actions-heading = Play, share, keep
export-game = Export (OGN)
keep-game = Keep this game
moves-not-kept = Your trial moves are not saved yet.
share-game = Share the game
share-position = Share the position
edit-position = Change this position
link-field = Link
game-details = Game details
analysis-keys = Keys: Page Up and Page Down change move, as do the left and right arrows off the board. On the board, Z goes back, Y goes on and H reads the best move. The game’s other keys work too.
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

# This caption says whose values the table shows. Its variables are those of the next two messages.
values-for = { values-whose } { values-state }

# $depth: how many moves ahead the computer has looked.
# $has_depth: no until a first depth is known, then yes.
# $player: you, computer, south, north, or a name.
values-whose =
    { $has_depth ->
        [yes] For { player-in-sentence }, depth { $depth }.
       *[no] For { player-in-sentence }.
    }

# $state: running, done or stopped.
values-state =
    { $state ->
        [done] Finished.
        [stopped] Stopped.
       *[running] Calculating…
    }

# $pit: a pit’s number, from 1 to 6.
pit-number = Pit { $pit }

# A move is shown as briefly as can be: its player and its pit.
# $player: you, computer, south, north, or a name.
# $pit: a pit’s number, from 1 to 6.
short-move =
    { $player ->
        [you] You { $pit }
        [computer] Comp. { $pit }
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
        [0] Move { $move_number }, { player-in-sentence }, pit { $pit }
       *[other] Move { $move_number }, { player-in-sentence }, pit { $pit }, scores { $seeds }
    }

# $opponent: computer, friend or link.
# $level: the computer’s level, from 1 to 6.
play-from-here = Play from here { against-opponent }

analysis-tab = Analysis
analysis-no-further = No more moves this way.
analysis-no-value-yet = No values to read yet.
analysis-computer-failed = The computer could not calculate: { -no-answer }.
analysis-nothing-to-play = The game is over here. Go back a move to play.
link-copied = Link copied! Paste it anywhere.
link-not-copied = Copy the link below: the browser would not.
mark-good = good move
mark-brilliant = brilliant move
mark-interesting = interesting move
mark-dubious = dubious move
annotate = Annotate
event-field = Event
date-field = Date
promote-variation = Make this the main line
variation-promoted = This variation is now the main line.
variation-promoted-in-copy = This variation is now the main line of a copy. The game as it was played stays in Games.

# $move_number: a move’s place in the game, or 0 at its start.
comment-field =
    { $move_number ->
        [0] Comment on the game
       *[other] Comment on move { $move_number }
    }
