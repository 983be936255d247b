### Importing game records.

import-purpose = An OGN file, the format of Aualé, may hold one game or many. They are added to “My games”.
choose-file = Choose a file
paste-game = Or paste a game, moves or a link
import-pasted = Import this text
assumed-rules = Game, if the text does not say
guess-rules = Work it out

# This labels the progress bar, and the next is the button under it.
import-reading = Reading the games
cancel-progress = Cancel

# $percent: a whole number, from 0 to 99.
import-read = Import: { $percent }% read.

import-cancelled = The import is cancelled. { -nothing-changed }
import-failed = The import stopped: the part of the app that reads games did not load, or stopped answering. { -nothing-changed } Check the connection and try again, or split a very large file.
import-unreadable = This file could not be read. { -nothing-changed }

# $reason: a clause from errors.ftl.
import-bad-record = This cannot be imported: { $reason }. { -nothing-changed }

# $reason: a clause from errors.ftl.
import-bad-link = This link cannot be opened: { $reason }. { -nothing-changed }

import-already-kept = This game was already kept.

# $games: a number of games.
import-added = { game-count } added to “My games”.

# This sentence follows import-added.
# $games: a number of games.
import-others-known =
    { $games ->
        [one] Another was already there.
       *[other] { $games } others were already there.
    }

# One game opens all the same. Of several, none is kept.
# $games: a number of games.
import-no-room =
    { $games ->
        [1] { -no-room }: the game is open, but not kept. { -make-room }
       *[other] { -no-room }: these { $games } games do not fit. { -nothing-changed } { -make-room }
    }

# $move_number: a move’s place in the game, from 1.
# $moves: a number of moves.
note-past-majority = The record plays on past 25 seeds: the game ends at ply { $move_number } of { $moves }.

# $move_number: a move’s place in the game, from 1.
# $moves: a number of moves.
note-past-limit = The record plays on past 100 plies without a capture: the game ends at ply { $move_number } of { $moves }.

note-repetition = The record stops at a repetition, which does not end the game here.

# $text: words quoted from a link, a record or a form.
note-other-result = The record gives the result { $text }, which its moves do not reach.

# $rules: oware, kalah or mangala.
note-inferred-rules = No tag names the game, and the moves fit { rules-code } alone.

# $rules: oware, kalah or mangala.
note-assumed-rules = No tag names the game: it was read as { rules-name }, but other rules fit too.

# $count: how many lines were left out.
# $line: a line’s number.
note-prose =
    { $count ->
        [1] Line { $line } was left out as prose.
       *[other] { $count } lines were left out as prose, from line { $line }.
    }

import-tab = Import
import-started = Importing. This may take a few seconds…
