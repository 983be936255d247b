### What the page says when something has gone wrong.

# $reason: a clause from errors.ftl.
notice-bad-link = This link cannot be opened: { $reason }. Your game is untouched.

# $address: the end of the address, as it was typed.
notice-unknown-address = This version of the game has nothing at the address “{ $address }”. Your game is untouched.

# $damage: the text of damage-none or damage-parts.
notice-damaged = The saved data was damaged. { $damage } A copy of it is kept.

damage-none = Nothing is lost.

# $parts: some of the damage-part messages, as a list.
damage-parts = Unreadable, wholly or in part: { $parts }.

notice-computer-failed = The computer could not move. Your game is untouched.
notice-language-failed = That language could not be loaded. Check the connection, and try again.
notice-storage-full = The storage is full: your latest changes are not saved. Export them so as not to lose them. Deleting games in “My games” makes room.
notice-storage-blocked = The browser will not save. You can play on, but what you do may be lost when you leave the page, unless you export it. Games that were saved earlier may be missing from the list and from the export.
notice-unsaved = Not saved.
notice-may-be-evicted = Safari may erase your games and progress after a week without a visit. Installing the game prevents that: Share, then “Add to Home Screen” or “Add to Dock”. First export your data from Options, to import it there.
notice-newer-save = The saved data comes from a newer version of the game and is left untouched. You can play, but nothing will be saved until the game is updated, which is offered at the top of the screen once it has downloaded.
damage-part-game = the current game
damage-part-set-aside = the set-aside games
damage-part-results = the results
damage-part-progress = the lessons and puzzles solved
damage-part-archive = the kept games
damage-part-settings = the settings
