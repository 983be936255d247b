### The sheet that starts a new game.

# This says in a line what the game is, and where it is played.
# $rules: oware, kalah or mangala.
rules-summary =
    { $rules ->
        [oware] Capture twos and threes, as in West Africa and the Caribbean.
        [kalah] Fill your store. Sold everywhere as “Mancala”.
       *[mangala] Make even numbers, as in Turkey’s schools.
    }

opponent = Opponent
the-computer = The computer
a-friend = A friend
level = Level
starter = Who starts
starter-alternate = Take turns
more-choices = More choices
seeds-per-pit = Seeds per pit
start-game = Play

# This button goes on with the game in progress, against the opponent just chosen.
change-opponent = Keep the game, change opponent
