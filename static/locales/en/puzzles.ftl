### The puzzles and their goals.

puzzles-purpose = Find the one move that works. The computer defends.
puzzle-marked-solved = solved
solve-puzzle = Solve it
daily-solved = Solved! There is a new one tomorrow.

puzzle-gain-is-net = The computer’s gains count against you.
puzzle-sweep-counts = What you take at the end counts, even after the computer’s reply.
puzzle-extra-turns-are-free = An extra turn is part of the same turn.
puzzle-solved = Solved!
puzzle-has-majority = You have over half: the game is yours.
puzzle-draw-held = You have half: the draw is saved.

# $number: its place in the list, from 1.
puzzle-name = Puzzle { $number }

# $grade: one of the grade messages.
# $number: its place in the list, from 1.
puzzle-title = { puzzle-name } ({ $grade })

# $done: how many are done.
# $total: how many there are in all.
solved-share = { $done } of { $total }

# Oware has no extra turns, so there a turn is a move.
# $rules: oware, kalah or mangala.
# $turns: a number of turns.
turn-count =
    { $rules ->
        [oware]
            { $turns ->
                [one] { $turns } move
               *[other] { $turns } moves
            }
       *[other]
            { $turns ->
                [one] { $turns } turn
               *[other] { $turns } turns
            }
    }

# $prize: gain, win or draw.
# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
# $turns: a number of turns.
goal =
    { $prize ->
        [gain] Gain { seed-count } in { turn-count }.
        [win] Win: reach 25 { seeds-word } in { turn-count }.
       *[draw] Save the draw: reach 24 { seeds-word } in { turn-count }.
    }

# $prize: gain, win or draw.
# $seeds: a number of seeds.
goal-rest =
    { $prize ->
        [gain] gain { $seeds } more
        [win] reach 25
       *[draw] reach 24
    }

# $rules: oware, kalah or mangala.
# $turns: a number of turns.
# $prize: gain, win or draw.
# $seeds: a number of seeds.
goal-left = Good move! { turn-count } left to { goal-rest }.

# $prize: gain, win or draw.
# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
goal-left-this-turn = Good move! Now { goal-rest } in this turn.

grade-one = beginner
grade-two = easy
grade-three = medium
grade-four = hard
grade-five-or-more = expert
by-grade = By difficulty
by-theme = By theme

# This names the button that unfolds all the puzzles of a grade or a theme.
# $group: the name of that grade or theme.
group-puzzles = All puzzles: { $group }

# $theme: what the puzzles are about.
theme-name =
    { $theme ->
        [capture] capturing
        [preparation] preparing
        [extra-turn] extra turns
        [lap] the long lap
        [win] finishing the game
       *[draw] saving a draw
    }
