### Playing with people: names, matches, ending a game early, clocks, and games by link.

## Names, and the choices of the sheet

far-friend = A friend far away
far-friend-purpose = You send each other your moves as links.
friends-name = Your friend’s name
no-help = No help
no-help-purpose = No undo, hints, previews or analysis until the end.
announce-no-help = This game is played without help.
analysis-forbidden = This game is played without help. Its analysis opens when the game, or its match, is over.

# $title: the text of tally-title.
# $names: one name or two, as a list.
tally-title-named = { $title }: { $names }

## Matches. In Mangala a game of a match is a set.

match = Match

# $rules: oware, kalah or mangala.
# $games: 1, 3 or 5.
match-length =
    { $games ->
        [1] One game
       *[other]
            { $rules ->
                [mangala] { $games } sets
               *[other] { $games } games
            }
    }

# $rules: oware, kalah or mangala.
# $number: which game it is, from 1.
# $games: how many the match has.
match-game =
    { $rules ->
        [mangala] Set { $number } of { $games }
       *[other] Game { $number } of { $games }
    }

# The variables are those of match-game.
announce-match-game = { match-game }.

# $rules: oware, kalah or mangala.
next-game =
    { $rules ->
        [mangala] Next set
       *[other] Next game
    }

# $near, $far: the text of player-score for each side.
announce-match-score = Match: { $near }, { $far }.

# $player: you, computer, south, north, or a name.
# $score, $against: points, such as 1½.
announce-match-won =
    { $player ->
        [you] You win the match { $score } to { $against }!
       *[other] { player-subject } wins the match { $score } to { $against }!
    }

# $score: points, such as 1½.
announce-match-drawn = The match is drawn, { $score } all.

## Resigning, and stopping to count

resign = Resign
resign-question = Whoever resigns loses the game, whatever the score.

# $player: you, computer, south, north, or a name.
resigns =
    { $player ->
        [you] I resign
       *[other] { player-subject } resigns
    }

play-on = Play on

# $rules: oware, kalah or mangala.
count-title =
    { $rules ->
        [mangala] Agree a draw
       *[other] Stop and count
    }

# $rules: oware, kalah or mangala.
# $near, $far: the text of player-score for each side, after the count.
count-question =
    { $rules ->
        [mangala] If both sides agree, the game ends in a draw.
       *[other] If both sides agree, each takes the seeds in its own row: { $near }, { $far }.
    }

count-agree = We both agree
count-offer = Ask the computer
announce-weighing-offer = The computer is thinking it over…
announce-offer-declined = The computer would rather play on: it expects to do better.
announce-offer-unanswered = The computer did not answer. Ask again.

# $player: you, computer, south, north, or a name.
announce-won-outright =
    { $player ->
        [you] You win!
       *[other] { player-subject } wins!
    }

announce-drawn-outright = It’s a draw.

# $player: you, computer, south, north, or a name.
announce-resigned = { player-subject } resigned.

# $player: you, computer, south, north, or a name.
announce-out-of-time = { player-subject } ran out of time.

# $rules: oware, kalah or mangala.
announce-agreed =
    { $rules ->
        [mangala] Both sides agreed to stop.
       *[other] Stopped by agreement: { -each-takes }.
    }

announce-goes-on = The game goes on.

# This message and the next four go in the list of games.
# $player: you, computer, south, north, or a name.
game-won-outright =
    { $player ->
        [you] Won
        [computer] Lost
       *[other] { player-name } wins
    }

game-drawn-outright = Drawn
by-resignation = by resignation
on-time = on time
by-agreement = by agreement

## Clocks

clock = Clocks
no-clock = None

# $minutes: each side’s time.
# $increment: the seconds gained at each turn.
time-control =
    { $increment ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $increment } s
    }

free-times = Other times

# $player: you, computer, south, north, or a name.
minutes-of = Minutes for { player-in-sentence }

increment = Seconds added each turn

# $least: 0 or 1.
time-range = A whole number from { $least } to 99

pause = Pause
unpause = Carry on
read-clocks = Time left

# $minutes: a number of minutes.
minute-count =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }

# $seconds: a number of seconds.
second-count =
    { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }

# $minutes, $seconds: the two parts of a time.
duration =
    { $minutes ->
        [0] { second-count }
       *[other]
            { $seconds ->
                [0] { minute-count }
               *[other] { minute-count } { second-count }
            }
    }

# $player: you, computer, south, north, or a name.
# $minutes, $seconds: the two parts of a time.
time-left = { player-subject } has { duration } left.

announce-no-clock = This game has no clocks.
announce-paused = The clocks are paused.
announce-unpaused = The clocks are running.

## A game by link

send-turn = Send my move
send-again = Send again
paste-link = Paste a link
paste-link-field = Paste your friend’s link here, or their whole message
open-link = Open
announce-ready-to-send = Now send the link.

# $player: you, computer, south, north, or a name.
announce-awaiting = Waiting for { player-in-sentence }.

# This line goes with the link, from one friend to the other.
# $kind: invitation, turn, last-move or resignation.
# $game: the game’s name, with its seeds and its rules.
turn-note =
    { $kind ->
        [invitation] { $game }: shall we play? You start.
        [last-move] { $game }: here is the last move.
        [resignation] { $game }: I resign. Well played!
       *[turn] { $game }: your turn!
    }

# This message and the next three go in the list of games.
# $players: the text of game-players.
game-players-by-link = { $players }, by link

link-turn-yours = Your turn
link-turn-to-send = Link to send
link-turn-theirs = Your friend’s turn
notice-own-link = This is your own link: it is for your friend to open. { -nothing-changed }
notice-link-opened-before = You have already opened this link. { -nothing-changed }
notice-old-link = This link is old: the game has gone on since. { -nothing-changed }

# $move_number: the first move that differs, from 1.
notice-other-history = This link differs from your game, from move { $move_number } on. If you take it, your version stays in Games.

take-link = Take the link’s version

# This message and the next three say why a link cannot be opened.
link-cut-short = it was cut short or altered on its way, so copy it whole or ask for it again

link-missing = the text holds no link to a game

# $text: what the link has.
link-bad-id = the game’s id “{ $text }” is not 1 to 32 letters and digits

# $text: what the link has.
link-unknown-side = the side “{ $text }” is unknown (use S or N)
