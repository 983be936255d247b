### The sheet that starts a new game.

# This says in a line what the game is, and where it is played.
# $rules: oware, kalah or mangala.
rules-summary =
    { $rules ->
        [oware] Prendre par 2 ou 3, comme en Afrique de l’Ouest et aux Antilles.
        [kalah] Remplir son grenier. Vendu partout sous le nom « Mancala ».
       *[mangala] Faire des paires, comme dans les écoles de Turquie.
    }

opponent = Adversaire
the-computer = L’ordinateur
a-friend = Un ami
level = Niveau
starter = Qui commence
starter-alternate = À tour de rôle
more-choices = Plus de choix
seeds-per-pit = Graines par trou
start-game = Jouer

# This button goes on with the game in progress, against the opponent just chosen.
change-opponent = Garder la partie, changer d’adversaire
