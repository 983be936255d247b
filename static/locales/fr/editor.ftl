### Setting up a position.

editor-purpose = Remplissez chaque trou, ou collez une position.
side-to-move = Joueur au trait
moves-since-capture = Coups depuis la dernière prise
position-notation = Position en texte
position-notation-purpose = Les trous 1 à 6 de Sud, ceux de Nord, les deux scores, puis S ou N.
starting-position = Position de départ
empty-all = Tout vider
position-impossible = Cette position est impossible.
flaw-empty-link = Ce lien ne contient pas de position. Collez celui que donne « Partager la position ».

# $reason: a clause from errors.ftl.
flaw-bad-link = Ce lien ne peut pas être ouvert : { $reason }.

analyse = Analyser

# $side: south or north.
# $pit: a pit’s number, from 1 to 6.
editor-pit = Trou { $pit } de { side-name }

# Oware has no stores.
# $side: south or north.
# $rules: oware, kalah or mangala.
editor-score =
    { $rules ->
        [oware] Score de { side-name }
       *[other] Grenier de { side-name }
    }

# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
editor-total = Total : { seed-count } sur { seed-totals }.

# $field: the name of a field of the form.
# $text: words quoted from a link, a record or a form.
flaw-not-a-count = { $field } : « { $text } » n’est pas un nombre entier positif.

# $field: the name of a field of the form.
flaw-too-many = { $field } : le nombre est beaucoup trop grand.

# $reason: one of the position messages of errors.ftl.
flaw-whole-position = { $reason }.

-would-be-over = la partie serait déjà finie

# $side: south or north.
flaw-has-won = { side-name } a 25 graines ou plus : { -would-be-over }.

# $side: south or north.
flaw-empty-row = La rangée de { side-name } est vide : { -would-be-over }.

# $side: south or north.
flaw-starved = La rangée de { side-name } est vide et rien ne la nourrit : { -would-be-over }.

flaw-no-capture = Après 100 coups sans prise, { -would-be-over }.
editor-tab = Position
