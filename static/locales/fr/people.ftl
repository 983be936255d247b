### Playing with people: names, matches, ending a game early, clocks, and games by link.

## Names, and the choices of the sheet

far-friend = Un ami à distance
far-friend-purpose = Vous vous envoyez vos coups par lien.
friends-name = Nom de votre ami
no-help = Sans aide
no-help-purpose = Ni annulation, ni indice, ni aperçu, ni analyse avant la fin.
announce-no-help = Cette partie se joue sans aide.
analysis-forbidden = Cette partie se joue sans aide. Son analyse s’ouvrira à la fin de la partie, ou de son match.

# $title: the text of tally-title.
# $names: one name or two, as a list.
tally-title-named = { $title } : { $names }

## Matches. In Mangala a game of a match is a set.

match = Match

# $rules: oware, kalah or mangala.
# $games: 1, 3 or 5.
match-length =
    { $games ->
        [1] Une partie
       *[other]
            { $rules ->
                [mangala] { $games } manches
               *[other] { $games } parties
            }
    }

# $rules: oware, kalah or mangala.
# $number: which game it is, from 1.
# $games: how many the match has.
match-game =
    { $rules ->
        [mangala] Manche { $number } sur { $games }
       *[other] Partie { $number } sur { $games }
    }

# The variables are those of match-game.
announce-match-game = { match-game }.

# $rules: oware, kalah or mangala.
next-game =
    { $rules ->
        [mangala] Manche suivante
       *[other] Partie suivante
    }

# $near, $far: the text of player-score for each side.
announce-match-score = Match : { $near }, { $far }.

# $player: you, computer, south, north, or a name.
# $score, $against: points, such as 1½.
announce-match-won =
    { $player ->
        [you] Vous gagnez le match { $score } à { $against } !
       *[other] { player-subject } gagne le match { $score } à { $against } !
    }

# $score: points, such as 1½.
announce-match-drawn = Le match finit à égalité, { $score } partout.

## Resigning, and stopping to count

resign = Abandonner
resign-question = Qui abandonne perd la partie, quel que soit le score.

# $player: you, computer, south, north, or a name.
resigns =
    { $player ->
        [you] J’abandonne
       *[other] { player-subject } abandonne
    }

play-on = Continuer la partie

# $rules: oware, kalah or mangala.
count-title =
    { $rules ->
        [mangala] Convenir d’un nul
       *[other] Arrêter et compter
    }

# $rules: oware, kalah or mangala.
# $near, $far: the text of player-score for each side, after the count.
count-question =
    { $rules ->
        [mangala] Si les deux camps sont d’accord, la partie est nulle.
       *[other] Si les deux camps sont d’accord, chacun prend les graines de sa rangée : { $near }, { $far }.
    }

count-agree = Nous sommes d’accord
count-offer = Le proposer à l’ordinateur
announce-weighing-offer = L’ordinateur y réfléchit…
announce-offer-declined = L’ordinateur préfère continuer : il pense faire mieux.
announce-offer-unanswered = L’ordinateur n’a pas répondu. Redemandez-lui.

# $player: you, computer, south, north, or a name.
announce-won-outright =
    { $player ->
        [you] Vous gagnez !
       *[other] { player-subject } gagne !
    }

announce-drawn-outright = Match nul.

# $player: you, computer, south, north, or a name.
announce-resigned =
    { $player ->
        [you] Vous avez abandonné.
       *[other] { player-subject } a abandonné.
    }

# $player: you, computer, south, north, or a name.
announce-out-of-time = { player-subject } n’a plus de temps.

# $rules: oware, kalah or mangala.
announce-agreed =
    { $rules ->
        [mangala] Partie arrêtée d’un commun accord.
       *[other] Partie arrêtée d’un commun accord : { -each-takes }.
    }

announce-goes-on = La partie reprend.

# This message and the next four go in the list of games.
# $player: you, computer, south, north, or a name.
game-won-outright =
    { $player ->
        [you] Gagnée
        [computer] Perdue
       *[other] { player-name } gagne
    }

game-drawn-outright = Match nul
by-resignation = par abandon
on-time = au temps
by-agreement = d’un commun accord

## Clocks

clock = Pendule
no-clock = Sans

# $minutes: each side’s time.
# $increment: the seconds gained at each turn.
time-control =
    { $increment ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $increment } s
    }

free-times = Autres temps

# $player: you, computer, south, north, or a name.
minutes-of = Minutes pour { player-in-sentence }

increment = Secondes ajoutées par tour

# $least: 0 or 1.
time-range = Un nombre entier de { $least } à 99

pause = Pause
unpause = Continuer
read-clocks = Temps restant

# $minutes: a number of minutes.
minute-count =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }

# $seconds: a number of seconds.
second-count =
    { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }

# $minutes, $seconds: the two parts of a time.
duration =
    { $minutes ->
        [0] { second-count }
       *[other]
            { $seconds ->
                [0] { minute-count }
               *[other] { minute-count } { second-count }
            }
    }

# $player: you, computer, south, north, or a name.
# $minutes, $seconds: the two parts of a time.
time-left = Il reste { duration } à { player-in-sentence }.

announce-no-clock = Cette partie se joue sans pendule.
announce-paused = Pendule en pause.
announce-unpaused = La pendule repart.

## A game by link

send-turn = Envoyer mon coup
send-again = Renvoyer
paste-link = Coller un lien
paste-link-field = Collez ici le lien de votre ami, ou tout son message
open-link = Ouvrir
announce-ready-to-send = Envoyez le lien.

# $player: you, computer, south, north, or a name.
announce-awaiting = { player-subject } doit répondre.

# This line goes with the link, from one friend to the other.
# $kind: invitation, turn, last-move or resignation.
# $game: the game’s name, with its seeds and its rules.
turn-note =
    { $kind ->
        [invitation] { $game } : on joue ? Tu commences.
        [last-move] { $game } : voici le dernier coup.
        [resignation] { $game } : j’abandonne. Bien joué !
       *[turn] { $game } : à toi de jouer !
    }

# This message and the next three go in the list of games.
# $players: the text of game-players.
game-players-by-link = { $players }, par lien

link-turn-yours = À vous de jouer
link-turn-to-send = Lien à envoyer
link-turn-theirs = Au tour de votre ami
notice-own-link = C’est votre propre lien : c’est à votre ami de l’ouvrir. { -nothing-changed }
notice-link-opened-before = Vous avez déjà ouvert ce lien. { -nothing-changed }
notice-old-link = Ce lien est ancien : la partie a avancé depuis. { -nothing-changed }

# $move_number: the first move that differs, from 1.
notice-other-history = Ce lien diffère de votre partie à partir du coup { $move_number }. Si vous le prenez, votre version reste dans Parties.

take-link = Prendre la version du lien

# This message and the next three say why a link cannot be opened.
link-cut-short = il a été coupé ou modifié en route, copiez-le en entier ou redemandez-le

link-missing = le texte ne contient aucun lien vers une partie

# $text: what the link has.
link-bad-id = l’identifiant « { $text } » n’est pas fait de 1 à 32 lettres et chiffres

# $text: what the link has.
link-unknown-side = le camp « { $text } » est inconnu (il faut S ou N)
