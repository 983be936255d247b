### What lessons and puzzles share: their buttons, and the feedback on a move.

exercise-start = Commencer
exercise-continue = Continuer
exercise-taken-back = Le coup est annulé. Réessayez.
exercise-revealing = Voici la solution, depuis le début.
exercise-solution = Solution
exercise-restart = Refaire
exercise-next = Suivant
exercise-skip = Passer
play-a-game = Jouer une partie
exercise-keys = Au clavier, sur le plateau : 1 à 6 jouent un trou, H donne un indice, Z recommence et Y passe à la suite. Page précédente et Page suivante parcourent la liste.

# A screen reader speaks this when a lesson or a puzzle opens.
# $title, $statement, $board: its title, what it asks for, and the position in words.
exercise-introduction = { $title }. { $statement } { $board }

# $rules: oware, kalah or mangala.
miss-other-pit = La dernière { seed-word } est tombée ailleurs. Recomptez les { seeds-word } une à une.

# $rules: oware, kalah or mangala.
miss-not-in-store = La dernière { seed-word } n’est pas tombée dans votre grenier.

# $seeds: a number of seeds.
miss-too-few = Ce coup n’en prend que { $seeds }. Un autre en prend plus.

# $seeds: a number of seeds.
miss-not-two-or-three = Ce trou est passé à { $seeds }, et non à 2 ou 3.

# $seeds: a number of seeds.
miss-odd = Ce trou est passé à { $seeds }, un nombre impair.

# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
miss-short = Il vous manque { seed-count }.

# $rules: oware, kalah or mangala.
# $landing: where the sowing ends: store, own (the player’s row) or across (the other row).
# $last_pit: the number of the pit where the sowing ends.
exercise-clue =
    { $landing ->
        [store] Indice : la dernière { seed-word } tombe dans votre grenier.
        [own] Indice : la dernière { seed-word } tombe dans votre trou { $last_pit }.
       *[across] Indice : la dernière { seed-word } tombe dans le trou { $last_pit } de l’ordinateur.
    }

# $pit: a pit’s number, from 1 to 6.
exercise-answer = Jouez le trou { $pit }.

# $earlier: the pits played before it in the same turn.
# $pit: a pit’s number, from 1 to 6.
solution-then = { $earlier } puis { $pit }

# $pits: a pit’s number, or the text of solution-then.
# $player: you, computer, south or north.
solution-turn = { player-in-sentence } { $pits }

# $turns: the text of solution-turn for each turn, as a list.
solution-pits = Trous à jouer : { $turns }.

miss-no-empty-row = Aucune rangée n’est vide : la partie continue.
miss-one-turn = Vous rejouez, mais plus aucun semis ne finit dans le grenier.
miss-grand-slam = Trouvez une prise qui lui laisse des graines.
miss-in-store = Finir dans le grenier fait rejouer, mais ne prend rien.
miss-own-row = On ne prend rien dans sa propre rangée.
miss-other-row = Finir dans la rangée de l’ordinateur ne prend rien.
miss-not-empty = Ce trou n’était pas vide.
miss-nothing-facing = Ce trou était vide, mais celui d’en face aussi.
miss-not-won = Ce coup ne vous mène pas à 25.
miss-exposed = Un de vos trous restait en danger.
miss-lost = Ce coup perd la partie.
miss-out-of-reach = Ce coup n’atteint pas le but à temps.
