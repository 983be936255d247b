### The offline copy, and installing the app.

ready-offline = Ready offline
offline-caching = Getting ready to work offline…
offline-cached = The game is ready to work offline.
offline-uncacheable = Here the game works online only: the window is private, storage is blocked, or the address is not HTTPS.
offline-retry = Try the download again

# These two follow offline-cached.
offline-updating = Looking for the new version…
offline-update-failed = A new version could not be downloaded.

offline-uncached = The game could not be saved for offline play.

# One of these three follows offline-uncached or offline-update-failed.
# $file: a path, such as icons/favicon.png. $cause: network, stalled, altered, not-script, no-room or refused.
offline-fault =
    { $cause ->
        [network] The connection failed while fetching { $file }.
        [stalled] The site stopped answering while sending { $file }.
        [altered] The site sent { $file } altered, or something else in its place.
        [not-script] The site does not serve { $file } as a script.
        [no-room] There is no room left on this device for { $file }.
       *[refused] The browser refused { $file }.
    }
# $status: a number, such as 404.
offline-fault-status = The site answered with HTTP error { $status } for { $file }.
offline-fault-unknown = The download was interrupted.

install = Install the game
install-on-ios = To install it, tap Share, then “Add to Home Screen”. The installed game has its own saves: to take your games along, export them here and import them there, from the Menu’s Options.

# A first visit may have to say this before the other notices have arrived.
notice-language-failed = That language could not be loaded. Check the connection, and try again.
