### What the HTML shows before the app runs, or if it fails. The build writes these into index.html,
### so they take no variables and cannot use the other files.

startup-title = Oware and mancala
startup-loading = Loading…
startup-description = Play Oware, Kalah or Turkish Mangala, against the computer or a friend. Once it has loaded, the game works offline too.
failure-title = The game has stopped
failure-load = The game could not be loaded. Check your connection, then reload the page.
failure-crash = Something went wrong. What was saved is safe. If the error comes back, start another game: this one will be set aside.
failure-old-browser = This browser is too old, or has WebAssembly turned off. Update it or use another: the game needs at least Chrome 108, Firefox 115 or Safari 16.4.
failure-reload = Reload the page
failure-other-game = Start another game
startup-needs-javascript = Turn on JavaScript to play.
