### Shorter announcements, for a listener who knows the game. Where there is no shorter way, refer to
### the full message.

# Two bare numbers in a row are hard to follow by ear.
# $player: you, computer, south, north, or a name.
# $pit: a pit’s number, from 1 to 6.
# $landing: where the sowing ends: store, own (the player’s row) or across (the other row).
# $last_pit: the number of the pit where the sowing ends.
# $owner: whose pit or row it is: you, computer, south, north, or a name.
brief-sown =
    { $landing ->
        [store] { player-name }, { $pit }, into store.
        [own] { player-name }, { $pit }, into own { $last_pit }.
       *[across]
            { $owner ->
                [you] { player-name }, { $pit }, into your { $last_pit }.
               *[other] { player-name }, { $pit }, into their { $last_pit }.
            }
    }

# $seeds: a number of seeds.
brief-captured = Took { $seeds }.

brief-grand-slam = Grand slam, no capture.

# $score: the listener’s score.
# $against: the other side’s score.
brief-score = Score { $score } to { $against }.

# $player: you, computer, south, north, or a name.
brief-turn =
    { $player ->
        [computer] Computer’s turn.
       *[other] { announce-turn }
    }

brief-must-feed = Must feed.

# $moves: a number of moves.
brief-moves-left = { move-count } left.

brief-press-to-confirm = Confirm.
brief-majority = Game over.
