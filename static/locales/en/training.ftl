### What a day has to offer, the person’s own puzzles, and their progress.

today = Today
easy-daily = Today’s easy one
suggested-puzzle = At your level
practise-mistakes = Practise my mistakes
own-puzzle-title = A mistake to put right
own-puzzle-goal = This position is from a game. Find one of the best moves.

# $days: how many days in a row a daily puzzle has been solved.
streak =
    { $days ->
        [0] No streak yet
        [one] Streak: { $days } day
       *[other] Streak: { $days } days
    }

# $mistakes: a number of mistakes.
mistakes-due =
    { $mistakes ->
        [one] { $mistakes } position from your games
       *[other] { $mistakes } positions from your games
    }

trends = Progress
trend-legend = Your latest games, the newest last. A review adds a bar, which is your accuracy out of 100.
work-on-mistake = Work on it

# This ends a list of facts about a game.
# $percent: from 0 to 100.
accuracy = accuracy { $percent }%

# This stands for a result in the chart.
# $result: win, draw or loss.
trend-letter =
    { $result ->
        [win] W
        [draw] D
       *[loss] L
    }

# $result: win, draw or loss.
# $opponent: computer, friend or link.
# $level: the computer’s level, from 1 to 6.
trend-result =
    { $result ->
        [win] a win { against-opponent }
        [draw] a draw { against-opponent }
       *[loss] a loss { against-opponent }
    }

# $reason: left, capture, turn or out.
commonest-mistake =
    { $reason ->
        [left] Your commonest mistake: leaving a pit to be taken.
        [capture] Your commonest mistake: missing a capture.
        [turn] Your commonest mistake: missing an extra turn.
       *[out] Your commonest mistake: giving away what is left at the end.
    }
