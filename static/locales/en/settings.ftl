### The options, the keys, and exporting, importing or erasing its data.

language = Language
options = Options
sowing-speed = Sowing speed
accessibility = Accessibility
keyboard-shortcuts = Keyboard shortcuts
keys-scope = They work while the focus is on the board. With a screen reader, Tab onto it, or switch to focus (forms) mode.
device-heading = On this device
update = Update
new-version = New version

# This sentence follows transfer-imported.
data-not-saved = But the browser is not keeping it: it lasts for this visit only.

data-heading = Your data
data-purpose = Games, results, progress and settings, in one file.
export-data = Export
import-data = Import
erase-data = Erase all
confirm-import = Yes, import
confirm-erase = Yes, erase
cancel = No, change nothing

# $reason: unreadable, empty, too-large, foreign, newer or ruined.
# $megabytes: the largest size allowed.
transfer-refused =
    { $reason ->
        [unreadable] This file could not be read. { -nothing-changed }
        [empty] This file is empty. { -nothing-changed }
        [too-large] This file is over { $megabytes } MB. { -nothing-changed }
        [foreign] This file was not exported by this game. { -nothing-changed }
        [newer] This file comes from a newer version: update the game. { -nothing-changed }
       *[ruined] This file is damaged: no game, result or progress is left in it. { -nothing-changed }
    }

# $results: a number of results.
file-results =
    { $results ->
        [one] { $results } result
       *[other] { $results } results
    }

# $games: a number of games.
file-games =
    { $games ->
        [one] { $games } kept game
       *[other] { $games } kept games
    }

# $solved: a number of lessons and puzzles.
file-exercises =
    { $solved ->
        [one] { $solved } exercise solved
       *[other] { $solved } exercises solved
    }

# $game: the text of round-summary.
# $results: a number of results.
# $games: a number of games.
# $solved: a number of lessons and puzzles.
transfer-file-contents = This file holds { file-results }, { file-games } and { file-exercises }. Its current game: { $game }.

# $damage: the text of damage-none or damage-parts.
transfer-file-damaged = It is damaged. { $damage }

transfer-may-import = Replace the games, results, progress and settings on this device with the file’s?

# $games: a number of games.
transfer-may-import-part = Nothing has changed: there is no room for all of the file. Import it without { game-count }, the oldest?

speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-instant = Instant
option-previews = Move preview
option-previews-purpose = Hold, hover or Tab to a pit to see where it ends and what it takes.
option-sounds = Sounds
option-sounds-purpose = Sowing, captures and the end of the game.
option-vibration = Vibration
option-vibration-purpose = Your moves, captures and the end of the game.
option-face-to-face = Face to face
option-face-to-face-purpose = Lay the device between you: each side reads the right way up.
option-confirm = Confirm moves
option-confirm-purpose = One press chooses a pit, a second plays it.
option-numbers-only = Numbers only
option-numbers-only-purpose = A plain board, with large figures.
option-brief = Brief announcements
option-brief-purpose = Fewer words for a screen reader.
key-digits = 1 to 6
key-digits-purpose = Play that pit
key-tab = Tab
key-tab-purpose = Go through your pits
key-arrows = Arrows
key-arrows-purpose = Go through both rows
key-home-end = Home, End
key-home-end-purpose = Go to pit 1, to pit 6
key-enter = Enter, Space
key-enter-purpose = Play the pit you are on
key-escape = Escape
key-escape-purpose = Skip the sowing, or cancel the choice of a pit
transfer-imported = Your data has been imported.
transfer-may-erase = Erase the games, results, progress and settings on this device for good? To keep a copy, export them first.
transfer-erased = Everything has been erased.
