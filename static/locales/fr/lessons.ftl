### The lessons: each one’s title and rule, and what it asks for.

lessons-purpose = Apprenez un jeu en cinq minutes, un coup à la fois.
lesson-marked-done = réussie
lessons-all-done = Vous avez réussi toutes les leçons !
on-to-puzzles = Passer aux problèmes

# $done: how many are done.
# $total: how many there are in all.
lessons-done = Leçons réussies : { $done } sur { $total }

lesson-well-done = Bravo !
lesson-course-done = C’était la dernière leçon.
lesson-that-was-it = C’était le coup à trouver.

# $title: one of the lesson titles below.
# $number: its place in the list, from 1.
# $total: how many there are in all.
lesson-title = Leçon { $number } sur { $total } : { $title }

# $rules: oware, kalah or mangala.
# $pit: a pit’s number, from 1 to 6.
aim-end-at-home = Faites tomber la dernière { seed-word } dans votre trou { $pit }.

# $rules: oware, kalah or mangala.
# $pit: a pit’s number, from 1 to 6.
aim-end-across = Faites tomber la dernière { seed-word } dans le trou { $pit } de l’ordinateur.

# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
aim-take = Prenez { seed-count }.

# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
aim-store = Semez { seed-count } dans votre grenier, en un coup.

lesson-oware-sowing = Semer
lesson-oware-sowing-rule = Vos trous sont entourés d’un cercle. Choisissez-en un : ses graines tombent une à une dans les suivants, en sens inverse des aiguilles d’une montre.
lesson-oware-capture = Prendre
lesson-oware-capture-rule = Si votre dernière graine tombe dans un trou de l’ordinateur, et qu’il en contient alors 2 ou 3, vous les prenez.
lesson-oware-chain = Plusieurs trous d’un coup
lesson-oware-chain-rule = Après une prise, vous prenez aussi le trou d’avant, s’il est à l’ordinateur et contient 2 ou 3 graines. Et ainsi de suite, à reculons.
lesson-oware-lap = Le grand tour
lesson-oware-lap-rule = Avec 12 graines ou plus, vous faites le tour du plateau, en sautant le trou de départ. Certains trous reçoivent alors deux graines.
lesson-oware-feeding = Nourrir
lesson-oware-feeding-rule = Quand l’autre rangée est vide, vous devez y semer. Si c’est impossible, la partie s’arrête et vous prenez votre rangée.
lesson-oware-grand-slam = Le grand chelem
lesson-oware-grand-slam-rule = Un coup qui prendrait toutes les graines de l’ordinateur est permis, mais il ne prend rien.
lesson-oware-ending = Gagner
lesson-oware-ending-rule = Il y a 48 graines. Le premier qui en prend 25 gagne aussitôt. Vous en avez 22.
lesson-oware-guard = Protéger ses trous
lesson-oware-guard-rule = L’ordinateur prend comme vous : un trou de 1 ou 2 graines est donc en danger. Semez-le, ou remplissez-le.
lesson-kalah-sowing = Semer
lesson-kalah-sowing-rule = Vos trous sont entourés d’un cercle, avec votre grenier au bout. Les graines d’un trou tombent une à une, en sens inverse des aiguilles d’une montre, votre grenier compris.
lesson-kalah-extra-turn = Le tour bonus
lesson-kalah-extra-turn-rule = Chaque graine de votre grenier vaut un point. Si la dernière graine y tombe, vous rejouez.
lesson-kalah-capture = Prendre
lesson-kalah-capture-rule = Si votre dernière graine tombe dans un de vos trous vides, et que le trou d’en face a des graines, vous les prenez avec elle.
lesson-kalah-lap = Le grand tour
lesson-kalah-lap-rule = Vous ne semez jamais dans le grenier de l’ordinateur. 13 graines font donc le tour, et finissent dans le trou que vous venez de vider.
lesson-kalah-ending = Gagner
lesson-kalah-ending-rule = La partie s’arrête dès qu’une rangée est vide. Chacun ramasse ce qui reste dans la sienne, et le grenier le plus rempli gagne.
lesson-kalah-two-turns = Rejouer encore
lesson-kalah-two-turns-rule = Quand deux semis peuvent finir dans votre grenier, l’ordre compte : l’un peut fausser l’autre.
lesson-kalah-guard = Protéger ses trous
lesson-kalah-guard-rule = L’ordinateur prend comme vous. Vos graines sont en danger face à un trou vide qu’il peut atteindre.
lesson-avalanche-relay = L’avalanche
lesson-avalanche-relay-rule = En avalanche, si votre dernière graine tombe dans un trou qui n’était pas vide, vous ramassez tout ce trou et semez encore. Un trou vide arrête votre tour.
lesson-avalanche-extra-turn = Rebondir jusqu’au grenier
lesson-avalanche-extra-turn-rule = Si le dernier semis finit dans votre grenier, vous rejouez. Suivez l’avalanche de trou en trou.
lesson-avalanche-harvest = Faire le tour
lesson-avalanche-harvest-rule = Ici, on ne prend rien : seules comptent les graines semées au grenier. Une longue avalanche y passe plusieurs fois.
lesson-mangala-sowing = Semer
lesson-mangala-sowing-rule = Vos trous sont entourés d’un cercle, avec votre grenier au bout. Une pierre reste dans le trou joué. Les autres tombent une à une, en sens inverse des aiguilles d’une montre.
lesson-mangala-lone-stone = La pierre seule
lesson-mangala-lone-stone-rule = Une pierre seule dans son trou n’y reste pas : elle avance d’une place.
lesson-mangala-extra-turn = Le tour bonus
lesson-mangala-extra-turn-rule = Vous semez aussi dans votre grenier, où chaque pierre vaut un point. Si la dernière y tombe, vous rejouez.
lesson-mangala-even-capture = Prendre un trou pair
lesson-mangala-even-capture-rule = Si votre dernière pierre tombe dans un trou de l’ordinateur, et qu’il en contient alors un nombre pair, vous les prenez.
lesson-mangala-facing-capture = Prendre en face
lesson-mangala-facing-capture-rule = Si votre dernière pierre tombe dans un de vos trous vides, et que le trou d’en face a des pierres, vous les prenez avec elle.
lesson-mangala-lap = Le grand tour
lesson-mangala-lap-rule = Vous ne semez jamais dans le grenier de l’ordinateur. Un long semis peut donc revenir dans votre rangée, et y faire une prise.
lesson-mangala-ending = Gagner
lesson-mangala-ending-rule = La partie s’arrête dès qu’une rangée est vide, et son joueur prend tout le reste ! Le grenier le plus rempli gagne. Trouvez le premier coup : le second suivra.
lesson-mangala-guard = Protéger ses trous
lesson-mangala-guard-rule = L’ordinateur prend comme vous : un trou impair à sa portée est donc en danger. Ajoutez-y une pierre pour éviter cette prise.
aim-play-again = Gagnez un tour bonus.
aim-play-again-twice = Gagnez un tour bonus, et gardez-en un autre en réserve.
aim-feed = Nourrissez l’ordinateur.
aim-relay = Déclenchez une avalanche.
aim-win = Gagnez la partie tout de suite.
aim-guard = Ne laissez rien à prendre à l’ordinateur.
