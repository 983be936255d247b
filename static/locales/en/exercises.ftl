### What lessons and puzzles share: their buttons, and the feedback on a move.

exercise-start = Start
exercise-continue = Continue
exercise-taken-back = The move is taken back. Try again.
exercise-revealing = Here is the solution, from the start.
exercise-solution = Solution
exercise-restart = Restart
exercise-next = Next
exercise-skip = Skip
play-a-game = Play a game
exercise-keys = By keyboard, on the board: 1 to 6 play a pit, H gives a hint, Z starts again and Y goes on to the next. Page Up and Page Down go through the list.

# A screen reader speaks this when a lesson or a puzzle opens.
# $title, $statement, $board: its title, what it asks for, and the position in words.
exercise-introduction = { $title }. { $statement } { $board }

# $rules: oware, kalah or mangala.
miss-other-pit = The last { seed-word } fell elsewhere. Count again, one at a time.

# $rules: oware, kalah or mangala.
miss-not-in-store = The last { seed-word } did not fall in your store.

# $seeds: a number of seeds.
miss-too-few = That takes only { $seeds }. Another move takes more.

# $seeds: a number of seeds.
miss-not-two-or-three = That pit came to { $seeds }, and not 2 or 3.

# $seeds: a number of seeds.
miss-odd = That pit came to { $seeds }, which is odd.

# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
miss-short = That leaves you { seed-count } short.

# $rules: oware, kalah or mangala.
# $landing: where the sowing ends: store, own (the player’s row) or across (the other row).
# $last_pit: the number of the pit where the sowing ends.
exercise-clue =
    { $landing ->
        [store] Hint: the last { seed-word } falls in your store.
        [own] Hint: the last { seed-word } falls in your pit { $last_pit }.
       *[across] Hint: the last { seed-word } falls in the computer’s pit { $last_pit }.
    }

# $pit: a pit’s number, from 1 to 6.
exercise-answer = Play pit { $pit }.

# $earlier: the pits played before it in the same turn.
# $pit: a pit’s number, from 1 to 6.
solution-then = { $earlier } then { $pit }

# $pits: a pit’s number, or the text of solution-then.
# $player: you, computer, south or north.
solution-turn = { player-in-sentence } { $pits }

# $turns: the text of solution-turn for each turn, as a list.
solution-pits = Pits to play: { $turns }.

miss-no-empty-row = No row is empty, so the game goes on.
miss-one-turn = You move again, but no sowing ends in your store any more.
miss-grand-slam = Find a capture that leaves it some seeds.
miss-in-store = Ending in your store earns a turn, but captures nothing.
miss-own-row = Nothing is captured in your own row.
miss-other-row = Ending in the computer’s row captures nothing.
miss-not-empty = That pit was not empty.
miss-nothing-facing = That pit was empty, but so was the one that faces it.
miss-not-won = That does not bring you to 25.
miss-exposed = A pit of yours was still in danger.
miss-lost = That move loses the game.
miss-out-of-reach = That move does not reach the goal in time.
