### The list of kept games.

# This choice lists the games of all three kinds.
all-rules = All

search-games = Search for a name
no-games = No games yet. Those that you finish, set aside or import will be kept here.
unreadable-game = Unreadable game: damaged, or from a newer version
game-on-board = On the board.
more-actions = More
show-more = Show more
export-listed = Export these games (OGN)
delete-game = Delete
confirm-delete = Yes, delete
delete-question = Delete this game for good?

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

-no-room = The storage is full or blocked
-make-room = To make room, export some games and then delete them.
game-not-saved = { -no-room }: this was not saved. { -make-room }
games-tab = My games
game-kept = The game is kept in “My games”.
game-deleted = The game has been deleted.
game-gone = This game cannot be opened.
