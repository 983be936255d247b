### What the status line shows and a screen reader speaks during a game. Each message is a whole
### sentence.

# $game: the game’s name, with its seeds and its rules.
announce-new-game = New game: { $game }.

# $game: the game’s name, with its seeds and its rules.
announce-link-opened = Link opened: { $game }.

# $game: the game’s name, with its seeds and its rules.
announce-resumed = Game resumed: { $game }.

# $opponent: computer, friend or link.
# $level: the computer’s level, from 1 to 6.
announce-new-opponent = The game goes on { against-opponent }.

# $pit: a pit’s number, from 1 to 6.
announce-undone = Move undone (pit { $pit }).

# This message lists the pits of one turn, and is formatted once for each. Every pit after the first
# was an extra turn.
# $index: the pit’s place in the turn, from 1.
# $earlier: this message’s text for the pits before.
# $is_last: yes or no.
# $pit: a pit’s number, from 1 to 6.
# $player: you, computer, south, north, or a name.
played-pits =
    { $index ->
        [1] pit { $pit }
        [2]
            { $player ->
                [you] { $earlier }, go again with { $pit }
               *[other] { $earlier }, goes again with { $pit }
            }
       *[other] { $earlier }, then { $pit }
    }

# $pits: the text of played-pits.
# $count: how many pits were played.
# $seeds: how many seeds were captured, which may be 0.
# $player: you, computer, south, north, or a name.
# $rules: oware, kalah or mangala.
announce-played =
    { $player ->
        [you]
            { $seeds ->
                [0] You play { $pits }.
               *[other] You play { $pits } and capture { seed-count }.
            }
       *[other]
            { $seeds ->
                [0] { player-subject } plays { $pits }.
               *[other] { player-subject } plays { $pits } and captures { seed-count }.
            }
    }

# $rules: oware, kalah or mangala.
announce-extra-turn = Last { seed-word } in the store: extra turn!

# $landing: where the sowing ends: store, own (the player’s row) or across (the other row).
# $player: you, computer, south, north, or a name.
# $last_pit: the number of the pit where the sowing ends.
# $owner: whose pit or row it is: you, computer, south, north, or a name.
sown-landing =
    { $landing ->
        [store] the store
        [own]
            { $player ->
                [computer] its pit { $last_pit }
               *[other] { last-pit }
            }
       *[across] { last-pit }
    }

# $player: you, computer, south, north, or a name.
# $pit: a pit’s number, from 1 to 6.
# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
# $landing: where the sowing ends: store, own (the player’s row) or across (the other row).
# $last_pit: the number of the pit where the sowing ends.
# $owner: whose pit or row it is: you, computer, south, north, or a name.
announce-sown =
    { $player ->
        [you] You play pit { $pit }: { seed-count }, ending in { sown-landing }.
       *[other] { player-subject } plays pit { $pit }: { seed-count }, ending in { sown-landing }.
    }

# This is one ply of Avalanche, in which each sowing has lifted the pit where the last one ended.
# $player: you, computer, south, north, or a name.
# $pit: a pit’s number, from 1 to 6.
# $laps: how many sowings follow one another, at least 2.
# $landing: where the sowing ends: store, own (the player’s row) or across (the other row).
# $last_pit: the number of the pit where the sowing ends.
# $owner: whose pit or row it is: you, computer, south, north, or a name.
announce-relayed =
    { $player ->
        [you] You play pit { $pit }: an avalanche of { $laps } sowings, ending in { sown-landing }.
       *[other] { player-subject } plays pit { $pit }: an avalanche of { $laps } sowings, ending in { sown-landing }.
    }

# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
announce-captured = { seed-count } captured.

# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
announce-captured-facing = { seed-count } captured, with the facing pit.

# $pits: the numbers of several pits, as a list.
# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
announce-captured-run = { seed-count } captured, from pits { $pits }.

# $player: you, computer, south, north, or a name.
# $score: a score.
player-score = { player-in-sentence } { $score }

# $near, $far: the text of player-score for each side.
announce-score = Score: { $near }, { $far }.

# $counts: the number of seeds in each pit, as a list.
# $owner: whose pit or row it is: you, computer, south, north, or a name.
announce-row = { owner-row }: { $counts }.

# The other side could take these pits in one turn.
# $count: how many pits are threatened, which may be 0.
# $pits: the numbers of those pits, as a list.
# $owner: whose pit or row it is: you, computer, south, north, or a name.
announce-threatened =
    { $count ->
        [0] { owner-row } is not threatened.
        [1] { owner-row } is threatened at pit { $pits }.
       *[other] { owner-row } is threatened at pits { $pits }.
    }

announce-no-previews = Threats are not told while move previews are off.

# $pit: a pit’s number, from 1 to 6.
announce-chosen = Pit { $pit } chosen.

# $landing: store or pit.
# $owner: whose pit or row it is: you, computer, south, north, or a name.
# $last_pit: the number of the pit where the sowing ends.
preview-landing =
    { $landing ->
        [store] the store
       *[pit] { last-pit }
    }

# $laps: how many sowings follow one another, which only in Avalanche is more than 1.
preview-ending =
    { $laps ->
        [1] { preview-landing }
       *[other] { preview-landing } after { $laps } sowings
    }

# $landing: store or pit.
# $laps: how many sowings follow one another.
# $result: extra-turn, repetition, grand-slam, capture or nothing.
# $owner: whose pit or row it is: you, computer, south, north, or a name.
# $last_pit: the number of the pit where the sowing ends.
# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
announce-preview =
    { $result ->
        [extra-turn] Ends in { preview-ending }, extra turn.
        [repetition] Ends in { preview-landing }, repeats a position and ends the game.
        [grand-slam] Ends in { preview-landing }, grand slam, no capture.
        [capture] Ends in { preview-landing }, takes { seed-count }.
       *[nothing] Ends in { preview-ending }.
    }

# $player: you, computer, south, north, or a name.
announce-turn =
    { $player ->
        [you] Your turn.
       *[other] { player-subject }’s turn.
    }

# $player: you, computer, south, north, or a name.
announce-plays-again =
    { $player ->
        [you] You play again.
        [computer] It plays again.
       *[other] { player-subject } plays again.
    }

# $player: you, computer, south, north, or a name.
announce-must-feed = { player-subject } must feed the other side by sowing into its empty row.

# $moves: a number of moves.
announce-moves-left = Without a capture, the game ends in { move-count }.

-each-takes = each side takes the seeds in its own row

# $player: you, computer, south, north, or a name.
announce-majority =
    { $player ->
        [you] You took over half the seeds.
       *[other] { player-subject } took over half the seeds.
    }

# $owner: whose pit or row it is: you, computer, south, north, or a name.
announce-starved = { owner-row } is empty and cannot be fed: { -each-takes }.

announce-no-capture = 100 moves without a capture: { -each-takes }.
announce-ended-by-repetition = A position has come round again: { -each-takes }.
announce-repeated = This position has come round again.

# The owner’s row is empty, and the player takes the seeds that are left.
# $owner: whose pit or row it is: you, computer, south, north, or a name.
# $player: you, computer, south, north, or a name.
# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
announce-empty-row =
    { $player ->
        [you]
            { $seeds ->
                [one] { owner-row } is empty. You take the last { seed-word }.
               *[other] { owner-row } is empty. You take the last { seed-count }.
            }
       *[other]
            { $seeds ->
                [one] { owner-row } is empty. { player-subject } takes the last { seed-word }.
               *[other] { owner-row } is empty. { player-subject } takes the last { seed-count }.
            }
    }

announce-empty-board = Both rows are empty.

# $player: you, computer, south, north, or a name.
# $score: a score.
# $against: the other side’s score.
# $is_persons_game: yes at the end of a game against the computer, and no in an exercise or an analysis.
announce-won =
    { $player ->
        [you]
            { $is_persons_game ->
                [yes] You win { $score } to { $against }, well done!
               *[no] You win { $score } to { $against }!
            }
        [computer]
            { $is_persons_game ->
                [yes] The computer wins { $score } to { $against }. Good try!
               *[no] The computer wins { $score } to { $against }.
            }
       *[other] { player-subject } wins { $score } to { $against }!
    }

# $score: a score.
announce-drawn = It’s a draw, { $score } all.

refused-game-over = The game is over.

# $player: you, computer, south, north, or a name.
refused-turn-of =
    { $player ->
        [you] It’s your turn.
       *[other] It’s { player-in-sentence }’s turn.
    }

# $reason: one of the hint-reason messages.
# $pit: a pit’s number, from 1 to 6.
announce-hint = Play pit { $pit }: { $reason }.

# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
hint-reason-takes = it takes { seed-count }

# $pit: a pit’s number, from 1 to 6.
hint-reason-saves = it protects your pit { $pit }

announce-set-aside = The previous game is set aside.
announce-changed-elsewhere = The game has changed in another tab.
announce-update-ready = A new version is ready.
announce-updated = The game is up to date.
announce-redone = Move redone.
announce-nothing-to-undo = No move to undo.
announce-nothing-to-redo = No move to redo.
announce-grand-slam = Grand slam: it would take everything, so it takes nothing.
announce-no-move-yet = No move yet.
announce-press-to-confirm = Press again to play it.
announce-choice-dropped = Choice cancelled.
announce-seeking-hint = Looking for a hint…
announce-no-hint = No hint: the computer did not answer. Ask again.
hint-reason-wins-now = it wins the game
hint-reason-only-move = it is the only move
hint-reason-wins-by-force = it wins, whatever the reply
hint-reason-extra-turn = you get to play again
hint-reason-escapes = it gets that pit out of danger
hint-reason-prepares-capture = it sets up a sure capture
hint-reason-gives-nothing = it leaves your opponent nothing to take
hint-reason-looks-best = it looks best in the long run
refused-not-your-pit = Not your row.
refused-long-press = To play, give the pit a short tap.
refused-empty-pit = Empty pit.
refused-does-not-feed = Too few seeds to feed the other side.
