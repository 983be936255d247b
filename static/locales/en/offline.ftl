### The offline copy, and installing the app.

ready-offline = Ready offline
offline-caching = The game is getting ready to work offline…
offline-cached = The game is ready to work offline.
offline-uncached = The game could not be kept for playing offline, for want of a connection or of space. It will try again.
offline-uncacheable = Here the game works online only: the window is private, storage is blocked, or the address is not HTTPS.

install = Install the game
install-on-ios = To install it, tap Share, then “Add to Home Screen”. The installed game has its own saves: to take your games along, export them here and import them there, from Options.
