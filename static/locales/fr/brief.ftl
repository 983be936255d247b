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
        [store] { player-name }, { $pit } vers grenier.
        [own] { player-name }, { $pit } vers { $last_pit }.
       *[across]
            { $owner ->
                [you] { player-name }, { $pit } vers votre { $last_pit }.
               *[other] { player-name }, { $pit } vers { $last_pit } adverse.
            }
    }

# $seeds: a number of seeds.
brief-captured = Prise de { $seeds }.

brief-grand-slam = Grand chelem, sans prise.

# $score: the listener’s score.
# $against: the other side’s score.
brief-score = Score { $score } à { $against }.

# $player: you, computer, south, north, or a name.
brief-turn = À { player-in-sentence }.

brief-must-feed = Il faut nourrir.

# $moves: a number of moves.
brief-moves-left = Fin dans { move-count }.

brief-press-to-confirm = Confirmez.
brief-majority = Fin de la partie.
