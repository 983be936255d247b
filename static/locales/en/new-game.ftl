### The sheet that starts a new game.

# This says in a line what the game is, and where it is played.
# $rules: oware, kalah or mangala.
rules-summary =
    { $rules ->
        [oware] Capture twos and threes, as in West Africa and the Caribbean.
        [kalah] Fill your store. Sold everywhere as “Mancala”.
       *[mangala] Make even numbers, as in Turkey’s schools.
    }

# This says in a line what sets these rules apart from the others of their game.
# $rule_set: oware, oware-tournament, kalah, kalah-empty, avalanche or mangala.
rule-set-summary =
    { $rule_set ->
        [oware] After 100 moves without a capture, the game ends.
        [oware-tournament] As soon as a position comes back, the game ends, as in clubs.
        [kalah-empty] Even facing nothing, the last seed goes to your store.
        [avalanche] No captures: ending in a pit with seeds sows it on.
       *[other] You capture only if the facing pit holds seeds.
    }

# $rule_set: oware, oware-tournament, kalah, kalah-empty, avalanche or mangala.
start-summary =
    { $rule_set ->
        [avalanche] At random, both rows are alike. The usual start gives the first player a large lead.
       *[other] At random, both rows are alike.
    }

opponent = Opponent
the-computer = The computer
a-friend = A friend
level = Level
starter = Who starts
starter-alternate = Take turns
more-choices = More choices
choose-rule-set = Rules
choose-start = Start
usual-start = Usual start
random-start = Random start
seeds-per-pit = Seeds per pit
start-game = Play

# This button goes on with the game in progress, against the opponent just chosen.
change-opponent = Keep the game, change opponent

# This follows the name of a level that the person has beaten without help.
rival-beaten = beaten
