### The list of kept games.

# This choice lists the games of all three kinds.
all-rules = Tous

search-games = Chercher un nom
no-games = Aucune partie pour l’instant. Celles que vous finissez, mettez de côté ou importez seront gardées ici.
unreadable-game = Partie illisible : endommagée, ou d’une version plus récente
game-on-board = Sur le plateau.
more-actions = Plus
no-match = Aucune partie trouvée. Essayez moins de mots, ou un autre jeu.
show-all-games = Voir toutes les parties
show-more = Afficher la suite
export-listed = Exporter ces parties (OGN)
delete-game = Supprimer
confirm-delete = Oui, supprimer
games-loading = Lecture des parties…
games-unreadable = Le navigateur ne donne pas accès à son stockage : il peut manquer des parties, ici et dans un export.
select-games = Sélectionner
select-all = Toute la liste

# $games: how many games are selected.
delete-selected = Supprimer ({ $games })

# $games: a number of games.
delete-question =
    { $games ->
        [1] Supprimer cette partie pour de bon ?
       *[other] Supprimer ces { $games } parties pour de bon ?
    }

# $games: a number of games.
games-listed = { game-count }.

# $side: south or north.
name-of-side = Nom de { side-name }

# $near, $far: a side’s name, or one of the three messages below.
game-players = { $near } contre { $far }

# $name: the name that the record gives.
# $side: south or north.
game-player-named = { $name } ({ side-name })

# $side: south or north.
game-player-you = Vous ({ side-name })

# $level: the computer’s level, from 1 to 6.
# $side: south or north.
game-player-computer = le { level-name } ({ side-name })

# $facts: the variant, the event, the date, the length and the result, as a list.
game-facts = { $facts }.

# $side: south or north.
# $score: a score.
# $against: the other side’s score.
game-won = { side-name } gagne { $score } à { $against }

# $score: a score.
game-drawn = match nul, { $score } partout

# $text: words quoted from a link, a record or a form.
game-recorded-result = résultat noté { $text }

# $south, $north: each side’s score.
game-unfinished = inachevée, { -south } { $south }, { -north } { $north }

-no-room = Le stockage est plein
-make-room = Pour faire de la place, exportez des parties, puis supprimez-les.
games-tab = Mes parties
game-kept = La partie est gardée dans « Mes parties ».

# $games: a number of games.
games-deleted =
    { $games ->
        [1] La partie est supprimée.
       *[other] { $games } parties sont supprimées.
    }

game-gone = Cette partie ne peut pas être ouverte.
