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
        [store] { player-name }, { $pit }. kuyudan hazineye.
        [own] { player-name }, { $pit }. kuyudan { $last_pit }. kuyuya.
       *[across]
            { $owner ->
                [you] { player-name }, { $pit }. kuyudan { $last_pit }. kuyunuza.
               *[other] { player-name }, { $pit }. kuyudan karşı { $last_pit }. kuyuya.
            }
    }

# $seeds: a number of seeds.
brief-captured = { seed-count } alındı.

brief-grand-slam = Büyük vurgun, taş alınmadı.

# $score: the listener’s score.
# $against: the other side’s score.
brief-score = Siz { $score }, rakip { $against } taş.

# $player: you, computer, south, north, or a name.
brief-turn = { announce-turn }

brief-must-feed = Beslemek zorunlu.

# $moves: a number of moves.
brief-moves-left = { move-count } kaldı.

brief-press-to-confirm = Onaylayın.
brief-majority = Oyun bitti.
