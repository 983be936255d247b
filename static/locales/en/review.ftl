### The coach’s review of a game.

review-heading = Review
start-review = Review the game
cancel-review = Cancel the review
review-again = Review again
review-graph = Graph of the advantage, described below
graph-in-words = The graph, in words
see-mistake = See

# This button lets the person look for a better move.
retry-mistake = Try again

# $done: how many are done.
# $total: how many there are in all.
review-progress = Moves examined: { $done } of { $total }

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

# $pit: a pit’s number, from 1 to 6.
review-better = Better: pit { $pit }.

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
review-finished = Review finished.

# $percent: from 0 to 100.
review-accuracy = Accuracy: { $percent }%

# $move_number: a move’s place in the game, from 1.
# $pit: a pit’s number, from 1 to 6.
review-best-move = Best move: pit { $pit }, at move { $move_number }.

# $move_number: a move’s place in the game, from 1.
# $player: you, computer, south, north, or a name.
# $pit: a pit’s number, from 1 to 6.
review-turning-point = The turning point: at move { $move_number }, { player-in-sentence } played pit { $pit }.

# This heads a list of up to three mistakes.
# $mistakes: a number of mistakes.
review-costliest =
    { $mistakes ->
        [0] No mistakes found!
        [1] The move to look at again
       *[other] The costliest moves
    }

# $why: the text of mistake-reason.
# $move_number: a move’s place in the game, from 1.
# $player: you, computer, south, north, or a name.
# $kind: mistake or blunder.
# $pit: a pit’s number, from 1 to 6.
# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
review-mistake = Move { $move_number }, { whose-mistake }: pit { $pit } costs about { seed-count }. { $why }

# The board plays the moves that show this. It must not name the better pit.
# $reason: left, capture, turn, out or deep.
# $pit: the pit that is left open.
# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
mistake-reason =
    { $reason ->
        [left] It leaves pit { $pit } open to a capture of { seed-count }.
        [capture] A capture of { seed-count } was there to be made.
        [turn] An extra turn was there to be had.
        [out]
            { $rules ->
                [mangala] In the expected play, the other side empties their row and takes { seed-count }.
               *[other] In the expected play, the moves run out and the other side takes { seed-count }.
            }
       *[deep] The reason lies too deep for one sentence.
    }

# A chance is a mistake of the opponent’s.
# $done: how many are done.
# $total: how many there are in all.
review-chances = Chances taken: { $done } of { $total }

# $outcome: taken or missed.
# $move_number: a move’s place in the game, from 1.
# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
review-chance =
    { $outcome ->
        [taken] Chance taken after move { $move_number }: about { seed-count }.
       *[missed] Chance missed after move { $move_number }: about { seed-count }.
    }
