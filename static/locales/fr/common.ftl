### Words that many messages share. A message that only other messages use belongs to this language:
### add or remove such helpers freely. A helper sees the variables of the message that uses it.
###
### French has a no-break space before : ; ? ! and inside « ».

# $form: singular or plural.
-seed =
    { $form ->
        [plural] graines
       *[singular] graine
    }

# $form: singular or plural.
-stone =
    { $form ->
        [plural] pierres
       *[singular] pierre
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
        [one] { $moves } coup
       *[other] { $moves } coups
    }

# $games: a number of games.
game-count =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }

# A position must hold this many seeds in all.
# $rules: oware, kalah or mangala.
seed-totals =
    { $rules ->
        [kalah] 36, 48, 60 ou 72
       *[other] 48
    }

-south = Sud
-north = Nord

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
        [you] Vous
        [computer] Ordinateur
        [south] { -south }
        [north] { -north }
       *[other] { $player }
    }

# This name starts a sentence.
# $player: you, computer, south, north, or a name.
player-subject =
    { $player ->
        [you] Vous
        [computer] L’ordinateur
        [south] { -south }
        [north] { -north }
       *[other] { $player }
    }

# $player: you, computer, south, north, or a name.
player-in-sentence =
    { $player ->
        [you] vous
        [computer] l’ordinateur
        [south] { -south }
        [north] { -north }
       *[other] { $player }
    }

# $owner: whose pit or row it is: you, computer, south, north, or a name.
owner-in-sentence =
    { $owner ->
        [you] vous
        [computer] l’ordinateur
        [south] { -south }
        [north] { -north }
       *[other] { $owner }
    }

# “De” would have to be elided before some names, which a message cannot tell.
# $owner: whose pit or row it is: computer, south, north, or a name.
of-owner =
    { $owner ->
        [computer] de l’ordinateur
        [south] de { -south }
        [north] de { -north }
       *[other] côté { $owner }
    }

# This phrase starts a sentence.
# $owner: whose pit or row it is: you, computer, south, north, or a name.
owner-row =
    { $owner ->
        [you] Votre rangée
       *[other] La rangée { of-owner }
    }

# This phrase names the pit where a sowing ends, inside a sentence.
# $owner: whose pit or row it is: you, computer, south, north, or a name.
# $last_pit: the number of the pit where the sowing ends.
last-pit =
    { $owner ->
        [you] votre trou { $last_pit }
       *[other] le trou { $last_pit } { of-owner }
    }

# $opponent: computer, friend or link.
# $level: the computer’s level, from 1 to 6.
against-opponent =
    { $opponent ->
        [friend] entre amis
        [link] par lien
       *[computer] contre le niveau { $level }
    }

-nothing-changed = Rien n’a changé.

# This is why the computer has failed.
-no-answer = il ne s’est pas chargé, ou ne répond plus

# This goes between the items of a list.
list-separator = { ", " }

# $items: all the items but the last, already joined.
# $last: the last item.
list-and = { $items } et { $last }

# This goes between several reasons in one sentence.
clause-separator = { " ; " }

# $month: from 1 to 12.
month-name =
    { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }

# $day: from 1 to 31.
# $month: from 1 to 12.
# $year: four digits.
date =
    { $day ->
        [1] 1er { month-name } { $year }
       *[other] { $day } { month-name } { $year }
    }
