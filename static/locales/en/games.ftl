### The list of kept games.

# This choice lists the games of all three kinds.
all-rules = All

search-games = Search for a name
no-games = No games yet. Those that you finish, set aside or import will be kept here.
unreadable-game = Unreadable game: damaged, or from a newer version
game-on-board = On the board.
more-actions = More
no-match = No game found. Try fewer words, or another game.
show-all-games = Show all games
show-more = Show more
export-listed = Export these games (OGN)
delete-game = Delete
confirm-delete = Yes, delete
games-loading = Reading the games…
games-unreadable = The browser gives no access to its storage, so games may be missing here and in an export.
select-games = Select
select-all = The whole list

# $games: how many games are selected.
delete-selected = Delete ({ $games })

# $games: a number of games.
delete-question =
    { $games ->
        [1] Delete this game for good?
       *[other] Delete these { $games } games for good?
    }

# $games: a number of games.
games-listed = { game-count }.

# $side: south or north.
name-of-side = { side-name }’s name

# $near, $far: a side’s name, or one of the three messages below.
game-players = { $near } against { $far }

# $name: the name that the record gives.
# $side: south or north.
game-player-named = { $name } ({ side-name })

# $side: south or north.
game-player-you = You ({ side-name })

# $level: the computer’s level, from 1 to 6.
# $side: south or north.
game-player-computer = { level-name } ({ side-name })

# $facts: the variant, the event, the date, the length and the result, as a list.
game-facts = { $facts }.

# $side: south or north.
# $score: a score.
# $against: the other side’s score.
game-won = { side-name } wins { $score } to { $against }

# $score: a score.
game-drawn = drawn, { $score } each

# $text: words quoted from a link, a record or a form.
game-recorded-result = recorded as { $text }

# $south, $north: each side’s score.
game-unfinished = unfinished, { -south } { $south }, { -north } { $north }

-no-room = The storage is full
-make-room = To make room, export some games and then delete them.
games-tab = My games
game-kept = The game is kept in “My games”.

# $games: a number of games.
games-deleted =
    { $games ->
        [1] The game has been deleted.
       *[other] { $games } games have been deleted.
    }

game-gone = This game cannot be opened.
