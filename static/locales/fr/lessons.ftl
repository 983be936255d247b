### The lessons: each one’s title and rule, and what it asks for.

lessons-purpose = Apprenez un jeu en cinq minutes, un coup à la fois.
lesson-marked-done = réussie
lessons-all-done = Vous avez réussi toutes les leçons !
on-to-puzzles = Passer aux problèmes

# $done: how many are done.
# $total: how many there are in all.
lessons-done = Leçons réussies : { $done } sur { $total }

lesson-well-done = Bravo !
lesson-course-done = C’était la dernière leçon de ce parcours.
lesson-that-was-it = C’était le coup à trouver.

# $title: one of the lesson titles below.
# $number: its place in the list, from 1.
# $total: how many there are in all.
lesson-title = Leçon { $number } sur { $total } : { $title }

# $rules: oware, kalah or mangala.
# $pit: a pit’s number, from 1 to 6.
aim-end-at-home = Faites tomber la dernière { seed-word } dans votre trou { $pit }.

# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
aim-take = Prenez { seed-count }.

# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
aim-store = Semez { seed-count } dans votre grenier, en un coup.

aim-play-again = Gagnez un tour bonus.
aim-play-again-twice = Gagnez un tour bonus, et gardez-en un autre en réserve.
aim-feed = Nourrissez l’ordinateur.
aim-relay = Déclenchez une avalanche.
aim-win = Gagnez la partie tout de suite.
aim-guard = Ne laissez rien à prendre à l’ordinateur.

# $rules: oware, kalah or mangala.
# $pit: a pit’s number, from 1 to 6.
aim-sow = Jouez le trou { $pit }, celui à l’étoile, et comptez ses { seeds-word }.

# $lesson: the game and the lesson.
lesson-name =
    { $lesson ->
        [oware-sowing] Semer
        [oware-capture] Prendre
        [oware-chain] Plusieurs trous d’un coup
        [oware-lap] Le grand tour
        [oware-feeding] Nourrir
        [oware-grand-slam] Le grand chelem
        [oware-ending] Gagner
        [oware-guard] Protéger ses trous
        [kalah-sowing] Semer
        [kalah-extra-turn] Le tour bonus
        [kalah-capture] Prendre
        [kalah-lap] Le grand tour
        [kalah-ending] Gagner
        [kalah-two-turns] Rejouer encore
        [kalah-guard] Protéger ses trous
        [avalanche-relay] L’avalanche
        [avalanche-extra-turn] Rebondir jusqu’au grenier
        [avalanche-harvest] Faire le tour
        [mangala-sowing] Semer
        [mangala-lone-stone] La pierre seule
        [mangala-extra-turn] Le tour bonus
        [mangala-even] Prendre un trou pair
        [mangala-facing] Prendre en face
        [mangala-lap] Le grand tour
        [mangala-ending] Gagner
       *[mangala-guard] Protéger ses trous
    }

# A lesson on sowing says this after the move, and any other before it.
# $lesson: the game and the lesson.
lesson-rule =
    { $lesson ->
        [oware-sowing] Les graines tombent une à une dans les trous suivants, en sens inverse des aiguilles d’une montre.
        [oware-capture] Si votre dernière graine tombe dans un trou de l’ordinateur, et qu’il en contient alors 2 ou 3, vous les prenez.
        [oware-chain] Après une prise, vous prenez aussi le trou d’avant, s’il est à l’ordinateur et contient 2 ou 3 graines. Et ainsi de suite, à reculons.
        [oware-lap] Avec 12 graines ou plus, vous faites le tour du plateau, en sautant le trou de départ. Certains trous reçoivent alors deux graines.
        [oware-feeding] Quand l’autre rangée est vide, vous devez y semer. Si c’est impossible, la partie s’arrête et vous prenez votre rangée.
        [oware-grand-slam] Un coup qui prendrait toutes les graines de l’ordinateur est permis, mais il ne prend rien.
        [oware-ending] Il y a 48 graines. Le premier qui en prend 25 gagne aussitôt. Vous en avez 22.
        [oware-guard] L’ordinateur prend comme vous : un trou de 1 ou 2 graines est donc en danger. Semez-le, ou remplissez-le.
        [kalah-sowing] Les graines tombent une à une, en sens inverse des aiguilles d’une montre, votre grenier compris.
        [kalah-extra-turn] Chaque graine de votre grenier vaut un point. Si la dernière graine y tombe, vous rejouez.
        [kalah-capture] Si votre dernière graine tombe dans un de vos trous vides, et que le trou d’en face a des graines, vous les prenez avec elle.
        [kalah-lap] Vous ne semez jamais dans le grenier de l’ordinateur. 13 graines font donc le tour, et finissent dans le trou que vous venez de vider.
        [kalah-ending] La partie s’arrête dès qu’une rangée est vide. Chacun ramasse ce qui reste dans la sienne, et le grenier le plus rempli gagne.
        [kalah-two-turns] Quand deux semis peuvent finir dans votre grenier, l’ordre compte : l’un peut fausser l’autre.
        [kalah-guard] L’ordinateur prend comme vous. Vos graines sont en danger face à un trou vide qu’il peut atteindre.
        [avalanche-relay] En avalanche, si votre dernière graine tombe dans un trou qui n’était pas vide, vous ramassez tout ce trou et semez encore. Un trou vide arrête votre tour.
        [avalanche-extra-turn] Si le dernier semis finit dans votre grenier, vous rejouez. Suivez l’avalanche de trou en trou.
        [avalanche-harvest] Ici, on ne prend rien : seules comptent les graines semées au grenier. Une longue avalanche y passe plusieurs fois.
        [mangala-sowing] Une pierre reste dans le trou. Les autres tombent une à une, en sens inverse des aiguilles d’une montre.
        [mangala-lone-stone] Une pierre seule dans son trou n’y reste pas : elle avance d’une place.
        [mangala-extra-turn] Vous semez aussi dans votre grenier, où chaque pierre vaut un point. Si la dernière y tombe, vous rejouez.
        [mangala-even] Si votre dernière pierre tombe dans un trou de l’ordinateur, et qu’il en contient alors un nombre pair, vous les prenez.
        [mangala-facing] Si votre dernière pierre tombe dans un de vos trous vides, et que le trou d’en face a des pierres, vous les prenez avec elle.
        [mangala-lap] Vous ne semez jamais dans le grenier de l’ordinateur. Un long semis peut donc revenir dans votre rangée, et y faire une prise.
        [mangala-ending] La partie s’arrête dès qu’une rangée est vide, et son joueur prend tout le reste ! Le grenier le plus rempli gagne. Trouvez le premier coup : le second suivra.
       *[mangala-guard] L’ordinateur prend comme vous : un trou impair à sa portée est donc en danger. Ajoutez-y une pierre pour éviter cette prise.
    }
