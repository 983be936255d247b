### What the page says when something has gone wrong.

# $reason: a clause from errors.ftl.
notice-bad-link = This link cannot be opened: { $reason }. Your game is safe.

# $address: the end of the address, as it was typed.
notice-unknown-address = This version has no page at “{ $address }”. Your game is safe.

# $damage: the text of damage-none or damage-parts.
notice-damaged = The saved data was damaged. { $damage } A copy of it is kept.

damage-none = Nothing is lost.

# $parts: some of the damage-part messages, as a list.
damage-parts = Unreadable, wholly or in part: { $parts }.

notice-computer-failed = The computer could not move: { -no-answer }. Your game is safe.
notice-storage-full = Not saved: storage is full. Export your data to keep your latest changes, and delete some games to make room.
notice-storage-blocked = The browser will not save. You can play on, but export your data before you leave. Older games may be missing from the list and the export.
notice-unsaved = Not saved.
notice-may-be-evicted = Safari may erase your games and progress after a week away. To keep them, export your data from the Menu’s Options, install the game (Share, then “Add to Home Screen” or “Add to Dock”), and import it there.
notice-newer-save = Nothing is saved for now: your data is safe, but comes from a newer version. You can play until the update is offered, at the top of the screen.
damage-part-game = the current game
damage-part-set-aside = the set-aside games
damage-part-results = the results
damage-part-progress = the lessons and puzzles solved
damage-part-archive = the kept games
damage-part-settings = the settings
