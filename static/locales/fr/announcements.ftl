### What the status line shows and a screen reader speaks during a game. Each message is a whole
### sentence.

# $game: the game’s name, with its seeds and its rules.
announce-new-game = Nouvelle partie : { $game }.

# $game: the game’s name, with its seeds and its rules.
announce-link-opened = Lien ouvert : { $game }.

# $game: the game’s name, with its seeds and its rules.
announce-resumed = Partie reprise : { $game }.

# $opponent: computer, friend or link.
# $level: the computer’s level, from 1 to 6.
announce-new-opponent = La partie continue { against-opponent }.

# $pit: a pit’s number, from 1 to 6.
announce-undone = Coup annulé (trou { $pit }).

# This message lists the pits of one turn, and is formatted once for each. Every pit after the first
# was an extra turn.
# $index: the pit’s place in the turn, from 1.
# $earlier: this message’s text for the pits before.
# $is_last: yes or no.
# $pit: a pit’s number, from 1 to 6.
# $player: you, computer, south, north, or a name.
played-pits =
    { $index ->
        [1] trou { $pit }
        [2]
            { $player ->
                [you] { $earlier }, rejouez le { $pit }
               *[other] { $earlier }, rejoue le { $pit }
            }
       *[other] { $earlier }, puis le { $pit }
    }

# $pits: the text of played-pits.
# $count: how many pits were played.
# $seeds: how many seeds were captured, which may be 0.
# $player: you, computer, south, north, or a name.
# $rules: oware, kalah or mangala.
announce-played =
    { $player ->
        [you]
            { $seeds ->
                [0] Vous jouez votre { $pits }.
               *[other] Vous jouez votre { $pits } et prenez { seed-count }.
            }
       *[other]
            { $seeds ->
                [0] { player-subject } joue son { $pits }.
               *[other] { player-subject } joue son { $pits } et prend { seed-count }.
            }
    }

# $rules: oware, kalah or mangala.
announce-extra-turn = Dernière { seed-word } au grenier : tour bonus !

# $landing: where the sowing ends: store, own (the player’s row) or across (the other row).
# $player: you, computer, south, north, or a name.
# $last_pit: the number of the pit where the sowing ends.
# $owner: whose pit or row it is: you, computer, south, north, or a name.
sown-landing =
    { $landing ->
        [store] au grenier
        [own]
            { $player ->
                [you] à votre trou { $last_pit }
               *[other] à son trou { $last_pit }
            }
       *[across]
            { $owner ->
                [you] à votre trou { $last_pit }
               *[other] au trou { $last_pit } adverse
            }
    }

# $player: you, computer, south, north, or a name.
# $pit: a pit’s number, from 1 to 6.
# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
# $landing: where the sowing ends: store, own (the player’s row) or across (the other row).
# $last_pit: the number of the pit where the sowing ends.
# $owner: whose pit or row it is: you, computer, south, north, or a name.
announce-sown =
    { $player ->
        [you] Vous jouez votre trou { $pit } : { seed-count }, jusqu’{ sown-landing }.
       *[other] { player-subject } joue son trou { $pit } : { seed-count }, jusqu’{ sown-landing }.
    }

# This is one ply of Avalanche, in which each sowing has lifted the pit where the last one ended.
# $player: you, computer, south, north, or a name.
# $pit: a pit’s number, from 1 to 6.
# $laps: how many sowings follow one another, at least 2.
# $landing: where the sowing ends: store, own (the player’s row) or across (the other row).
# $last_pit: the number of the pit where the sowing ends.
# $owner: whose pit or row it is: you, computer, south, north, or a name.
announce-relayed =
    { $player ->
        [you] Vous jouez votre trou { $pit } : avalanche de { $laps } semis, jusqu’{ sown-landing }.
       *[other] { player-subject } joue son trou { $pit } : avalanche de { $laps } semis, jusqu’{ sown-landing }.
    }

# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
announce-captured = Prise de { seed-count }.

# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
announce-captured-facing = Prise de { seed-count }, avec le trou d’en face.

# $pits: the numbers of several pits, as a list.
# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
announce-captured-run = Prise de { seed-count }, aux trous { $pits }.

# $player: you, computer, south, north, or a name.
# $score: a score.
player-score = { player-in-sentence } { $score }

# $near, $far: the text of player-score for each side.
announce-score = Score : { $near }, { $far }.

# $counts: the number of seeds in each pit, as a list.
# $owner: whose pit or row it is: you, computer, south, north, or a name.
announce-row =
    { $owner ->
        [you] Votre rangée : { $counts }.
       *[other] Rangée { of-owner } : { $counts }.
    }

# The other side could take these pits in one turn.
# $count: how many pits are threatened, which may be 0.
# $pits: the numbers of those pits, as a list.
# $owner: whose pit or row it is: you, computer, south, north, or a name.
announce-threatened =
    { $count ->
        [0] { owner-row } n’est pas menacée.
        [1] { owner-row } est menacée au trou { $pits }.
       *[other] { owner-row } est menacée aux trous { $pits }.
    }

announce-no-previews = Sans l’aperçu du coup, les menaces ne sont pas dites.

# $pit: a pit’s number, from 1 to 6.
announce-chosen = Trou { $pit } choisi.

# $landing: store or pit.
# $owner: whose pit or row it is: you, computer, south, north, or a name.
# $last_pit: the number of the pit where the sowing ends.
preview-landing =
    { $landing ->
        [store] au grenier
       *[pit] dans { last-pit }
    }

# $laps: how many sowings follow one another, which only in Avalanche is more than 1.
preview-ending =
    { $laps ->
        [1] { preview-landing }
       *[other] { preview-landing } après { $laps } semis
    }

# $landing: store or pit.
# $laps: how many sowings follow one another.
# $result: extra-turn, repetition, grand-slam, capture or nothing.
# $owner: whose pit or row it is: you, computer, south, north, or a name.
# $last_pit: the number of the pit where the sowing ends.
# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
announce-preview =
    { $result ->
        [extra-turn] Finit { preview-ending }, tour bonus.
        [repetition] Finit { preview-landing }, répète une position et termine la partie.
        [grand-slam] Finit { preview-landing }, grand chelem, sans prise.
        [capture] Finit { preview-landing }, prend { seed-count }.
       *[nothing] Finit { preview-ending }.
    }

# $player: you, computer, south, north, or a name.
announce-turn =
    { $player ->
        [computer] Au tour de l’ordinateur.
       *[other] À { player-in-sentence } de jouer.
    }

# $player: you, computer, south, north, or a name.
announce-plays-again =
    { $player ->
        [you] Vous rejouez.
        [computer] Il rejoue.
       *[other] { player-subject } rejoue.
    }

# $player: you, computer, south, north, or a name.
announce-must-feed =
    { $player ->
        [you] Vous devez nourrir l’adversaire en semant dans sa rangée vide.
       *[other] { player-subject } doit nourrir l’adversaire en semant dans sa rangée vide.
    }

# $moves: a number of moves.
announce-moves-left = Sans prise, la partie s’arrête dans { move-count }.

-each-takes = chacun prend les graines de sa rangée

# $player: you, computer, south, north, or a name.
announce-majority =
    { $player ->
        [you] Vous avez pris plus de la moitié des graines.
       *[other] { player-subject } a pris plus de la moitié des graines.
    }

# $owner: whose pit or row it is: you, computer, south, north, or a name.
announce-starved = { owner-row } est vide et ne peut pas être nourrie : { -each-takes }.

announce-no-capture = 100 coups sans prise : { -each-takes }.
announce-ended-by-repetition = Une position est revenue : { -each-takes }.
announce-repeated = Position déjà vue.

# The owner’s row is empty, and the player takes the seeds that are left.
# $owner: whose pit or row it is: you, computer, south, north, or a name.
# $player: you, computer, south, north, or a name.
# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
announce-empty-row =
    { $player ->
        [you]
            { $seeds ->
                [1] { owner-row } est vide : vous prenez la dernière { seed-word }.
               *[other] { owner-row } est vide : vous prenez les { $seeds } dernières { seeds-word }.
            }
       *[other]
            { $seeds ->
                [1] { owner-row } est vide : { player-in-sentence } prend la dernière { seed-word }.
               *[other] { owner-row } est vide : { player-in-sentence } prend les { $seeds } dernières { seeds-word }.
            }
    }

announce-empty-board = Les deux rangées sont vides.

# $player: you, computer, south, north, or a name.
# $score: a score.
# $against: the other side’s score.
# $is_persons_game: yes at the end of a game against the computer, and no in an exercise or an analysis.
announce-won =
    { $player ->
        [you]
            { $is_persons_game ->
                [yes] Vous gagnez { $score } à { $against }, bravo !
               *[no] Vous gagnez { $score } à { $against } !
            }
        [computer]
            { $is_persons_game ->
                [yes] L’ordinateur gagne { $score } à { $against }. Bel essai !
               *[no] L’ordinateur gagne { $score } à { $against }.
            }
       *[other] { player-subject } gagne { $score } à { $against } !
    }

# $score: a score.
announce-drawn = Match nul, { $score } partout.

refused-game-over = La partie est finie.

# $player: you, computer, south, north, or a name.
refused-turn-of =
    { $player ->
        [you] C’est votre tour.
        [computer] C’est le tour de l’ordinateur.
        [south] C’est le tour de { -south }.
        [north] C’est le tour de { -north }.
       *[other] C’est à { $player } de jouer.
    }

# $reason: one of the hint-reason messages.
# $pit: a pit’s number, from 1 to 6.
announce-hint = Jouez le trou { $pit } : { $reason }.

# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
hint-reason-takes = il prend { seed-count }

# $pit: a pit’s number, from 1 to 6.
hint-reason-saves = il protège votre trou { $pit }

announce-set-aside = La partie précédente est mise de côté.
announce-changed-elsewhere = La partie a changé dans un autre onglet.
announce-update-ready = Une nouvelle version est prête.
announce-updated = Le jeu est à jour.
announce-redone = Coup rétabli.
announce-nothing-to-undo = Aucun coup à annuler.
announce-nothing-to-redo = Aucun coup à rétablir.
announce-grand-slam = Grand chelem : ce coup prendrait tout, il ne prend donc rien.
announce-no-move-yet = Aucun coup joué.
announce-press-to-confirm = Appuyez encore pour le jouer.
announce-choice-dropped = Choix annulé.
announce-seeking-hint = L’indice arrive…
announce-no-hint = Pas d’indice : l’ordinateur n’a pas répondu. Redemandez-le.
hint-reason-wins-now = il gagne la partie
hint-reason-only-move = c’est le seul coup possible
hint-reason-wins-by-force = vous gagnerez, quoi que joue l’adversaire
hint-reason-extra-turn = il vous fait rejouer
hint-reason-escapes = il est en danger, semez-le pour le sauver
hint-reason-prepares-capture = il prépare une prise assurée
hint-reason-gives-nothing = il ne laisse aucune prise à l’adversaire
hint-reason-looks-best = c’est le plus prometteur
refused-not-your-pit = Pas votre rangée.
refused-long-press = Pour jouer, touchez le trou brièvement.
refused-empty-pit = Trou vide.
refused-does-not-feed = Trop peu de graines pour nourrir l’adversaire.
