### The computer’s review of a game, and trying a mistake again.

review-heading = Review
start-review = Review the game
cancel-review = Cancel the review
review-again = Review again
back-to-review = Back to the review
review-graph = Graph of the advantage, described below
graph-in-words = The graph, in words
see-mistake = See

# This button lets the person look for a better move.
retry-mistake = Try again

show-solution = Show the solution
next-mistake = Next mistake

# $done: how many are done.
# $total: how many there are in all.
review-progress = Moves examined: { $done } of { $total }

# $mistakes: a number of mistakes.
review-finished =
    { $mistakes ->
        [0] No mistakes found!
        [one] { $mistakes } mistake found.
       *[other] { $mistakes } mistakes found.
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
        [you] your { mistake-kind }
       *[other] { player-in-sentence }’s { mistake-kind }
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
        [win-to-draw] Move { $move_number }, { whose-mistake }: pit { $pit } turns a win into a draw.
        [win-to-loss] Move { $move_number }, { whose-mistake }: pit { $pit } turns a win into a loss.
        [draw-to-loss] Move { $move_number }, { whose-mistake }: pit { $pit } turns a draw into a loss.
       *[seeds] Move { $move_number }, { whose-mistake }: pit { $pit } costs about { seed-count }.
    }

# $pit: a pit’s number, from 1 to 6.
review-better = Better: pit { $pit }.

# $move_number: a move’s place in the game, from 1.
# $player: you, computer, south, north, or a name.
# $pit: a pit’s number, from 1 to 6.
review-find-better = At move { $move_number }, { player-in-sentence } played pit { $pit }. Find a better move.

# $pit: a pit’s number, from 1 to 6.
review-found = Well done! Pit { $pit } is a good move.

# $pit: a pit’s number, from 1 to 6.
# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
review-falls-short = Not quite: pit { $pit } costs about { seed-count }.

# $pit: a pit’s number, from 1 to 6.
review-shown = The computer prefers pit { $pit }.

# $moves: a number of moves.
# $last_move: the number of the last move.
# $first_move: the number of the first move.
phase-moves =
    { $moves ->
        [1] Move { $last_move }
       *[other] Moves { $first_move } to { $last_move }
    }

# $moves: a number of moves.
# $last_move: the number of the last move.
# $first_move: the number of the first move.
phase-level = { phase-moves }: the game is level.

# $moves: a number of moves.
# $last_move: the number of the last move.
# $first_move: the number of the first move.
# $player: you, computer, south, north, or a name.
# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
phase-lead =
    { $player ->
        [you] { phase-moves }: you lead by up to { seed-count }.
       *[other] { phase-moves }: { player-in-sentence } leads by up to { seed-count }.
    }

review-started = Reviewing.
review-cancelled = Review cancelled.
review-no-moves = No moves to review yet.
