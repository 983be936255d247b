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
data-not-saved = But the browser is not saving it, so it goes when you leave.

data-heading = Your data
data-purpose = Games, results, progress and settings, in one file. Importing it adds to what is on the device.
export-data = Export
import-data = Import
erase-data = Erase all
confirm-erase = Yes, erase
cancel = No, change nothing

# $reason: unreadable, empty, too-large, foreign, record, newer or ruined.
# $megabytes: the largest size allowed.
transfer-refused =
    { $reason ->
        [unreadable] This file could not be read. { -nothing-changed }
        [empty] This file is empty. { -nothing-changed }
        [too-large] This file is over { $megabytes } MB. { -nothing-changed }
        [foreign] This file was not exported by this game. { -nothing-changed }
        [record] This file holds game records, not a backup: open it with “{ import-tab }”, in “{ section-games }”.
        [newer] This file comes from a newer version: update the game. { -nothing-changed }
       *[ruined] This file is damaged: no game, result or progress is left in it. { -nothing-changed }
    }

# $damage: the text of damage-none or damage-parts.
transfer-file-damaged = The file is damaged. { $damage }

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
option-lying = Lying board
option-lying-purpose = On an upright screen, your row is at the bottom, not on the left. The pits are smaller.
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
key-escape = X, Escape
key-escape-purpose = Skip the sowing, or cancel the choice of a pit

# $added, $known: how many of the file’s games were new, and how many were not.
transfer-imported =
    Your data has been imported: { $added ->
        [0] no new game
        [1] 1 new game
       *[other] { $added } new games
    }{ $known ->
        [0] .
        [1] , and 1 was already here.
       *[other] , and { $known } were already here.
    }

import-keeping = Saving the games…
transfer-no-room = { -no-room }: this file’s games do not fit. { -make-room }
transfer-may-erase = Erase the games, results, progress and settings on this device for good? To keep a copy, export them first.
transfer-erased = Everything has been erased.
option-letters = Moves as letters
option-letters-purpose = Lists use A to F and a to f, as records do.
