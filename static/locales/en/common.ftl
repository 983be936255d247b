### Words that many messages share. A message that only other messages use belongs to this language:
### add or remove such helpers freely. A helper sees the variables of the message that uses it.

# $form: singular or plural.
-seed =
    { $form ->
        [plural] seeds
       *[singular] seed
    }

# $form: singular or plural.
-stone =
    { $form ->
        [plural] stones
       *[singular] stone
    }

# Mangala is played with stones, and the other games with seeds.
# $rules: oware, kalah or mangala.
seed-word =
    { $rules ->
        [mangala] { -stone }
       *[other] { -seed }
    }

# $rules: oware, kalah or mangala.
seeds-word =
    { $rules ->
        [mangala] { -stone(form: "plural") }
       *[other] { -seed(form: "plural") }
    }

# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
seed-count =
    { $seeds ->
        [one] { $seeds } { seed-word }
       *[other] { $seeds } { seeds-word }
    }

# $moves: a number of moves.
move-count =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }

# $games: a number of games.
game-count =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    }

# A position must hold this many seeds in all.
# $rules: oware, kalah or mangala.
seed-totals =
    { $rules ->
        [kalah] 36, 48, 60 or 72
       *[other] 48
    }

-south = South
-north = North

# $side: south or north.
side-name =
    { $side ->
        [south] { -south }
       *[north] { -north }
    }

# This name stands alone, on a player’s plate.
# $player: you, computer, south, north, or a name.
player-name =
    { $player ->
        [you] You
        [computer] Computer
        [south] { -south }
        [north] { -north }
       *[other] { $player }
    }

# This name starts a sentence.
# $player: you, computer, south, north, or a name.
player-subject =
    { $player ->
        [you] You
        [computer] The computer
        [south] { -south }
        [north] { -north }
       *[other] { $player }
    }

# $player: you, computer, south, north, or a name.
player-in-sentence =
    { $player ->
        [you] you
        [computer] the computer
        [south] { -south }
        [north] { -north }
       *[other] { $player }
    }

# This possessive starts a sentence.
# $owner: whose pit or row it is: you, computer, south, north, or a name.
owner-possessive =
    { $owner ->
        [you] Your
        [computer] The computer’s
        [south] { -south }’s
        [north] { -north }’s
       *[other] { $owner }’s
    }

# This phrase starts a sentence.
# $owner: whose pit or row it is: you, computer, south, north, or a name.
owner-row = { owner-possessive } row

# This phrase names the pit where a sowing ends, inside a sentence.
# $owner: whose pit or row it is: you, computer, south, north, or a name.
# $last_pit: the number of the pit where the sowing ends.
last-pit =
    { $owner ->
        [you] your pit { $last_pit }
        [computer] the computer’s pit { $last_pit }
        [south] { -south }’s pit { $last_pit }
        [north] { -north }’s pit { $last_pit }
       *[other] { $owner }’s pit { $last_pit }
    }

# $opponent: computer, friend or link.
# $level: the computer’s level, from 1 to 6.
against-opponent =
    { $opponent ->
        [friend] between friends
        [link] by link
       *[computer] against level { $level }
    }

-nothing-changed = Nothing has changed.

# This is why the computer has failed.
-no-answer = it did not load, or stopped answering

# This goes between the items of a list.
list-separator = { ", " }

# $items: all the items but the last, already joined.
# $last: the last item.
list-and = { $items } and { $last }

# This goes between several reasons in one sentence.
clause-separator = { "; " }

# $month: from 1 to 12.
month-name =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }

# $day: from 1 to 31.
# $month: from 1 to 12.
# $year: four digits.
date = { $day } { month-name } { $year }
