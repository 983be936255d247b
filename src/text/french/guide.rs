use crate::text::guide::{Entry, GameGuide, Guide};

pub static GUIDE: Guide = Guide {
    oware: OWARE,
    kalah: KALAH,
    mangala: MANGALA,
    how_to_play_title: "Comment jouer",
    how_to_play: [
        Entry(
            "Préparez la partie.",
            "Touchez le nom du jeu, en haut de l’écran, pour choisir un jeu et un adversaire : \
             l’ordinateur, du niveau 1 au niveau 6, ou un ami sur le même appareil. Le nom de chaque \
             joueur est à côté de sa rangée.",
        ),
        Entry(
            "Semez.",
            "Touchez un trou de votre rangée ou cliquez dessus. Au clavier, entrez sur le plateau \
             avec Tab, puis tapez le numéro du trou ou appuyez sur Entrée. \
             Un appui pendant le semis le termine aussitôt, \
             et sa vitesse se règle dans « Options ».",
        ),
        Entry(
            "Regardez avant de jouer.",
            "Laissez le doigt sur un trou, survolez-le ou atteignez-le au clavier : le plateau montre \
             où tomberait la dernière graine et ce qu’elle prendrait. Un appui long ne joue pas le coup.",
        ),
        Entry(
            "Jouez à votre façon.",
            "Un lecteur d’écran annonce chaque coup. Les boutons sous le plateau lisent les rangées, \
             le score et les coups joués, et donnent les touches du clavier. Dans « Options » : des \
             annonces brèves, un plateau en chiffres seuls, et la confirmation des coups, avec \
             laquelle un appui long compte aussi.",
        ),
        Entry(
            "Changez d’avis.",
            "« Annuler » reprend votre dernier coup et « Rétablir » le rejoue. Vous pouvez aussi \
             changer de niveau en cours de partie. Dans les deux cas, une victoire est comptée \
             « avec aide ».",
        ),
        Entry(
            "Recommencez.",
            "À chaque nouvelle partie, c’est l’autre joueur qui commence. Une partie que vous \
             quittez en cours est mise de côté, et vous pouvez la reprendre.",
        ),
        Entry(
            "Emportez le jeu.",
            "Ajoutez-le à l’écran d’accueil depuis le menu du navigateur (sur iPhone : Partager, \
             puis « Sur l’écran d’accueil »). Après la première visite, il marche sans connexion.",
        ),
    ],
    tips_title: "Conseils",
    questions_title: "Questions fréquentes",
    questions: [
        Entry(
            "Quelles sont les règles, en deux mots ?",
            "Chacun son tour, on vide un trou de sa rangée et on sème son contenu dans les trous \
             suivants. Selon l’endroit où tombe la dernière graine, on fait une prise. Celui qui a \
             le plus de graines à la fin gagne.",
        ),
        Entry(
            "En quoi les trois jeux diffèrent-ils ?",
            "L’awalé n’a pas de grenier : on y prend chez l’adversaire les trous de 2 ou 3 graines. \
             Au Kalah, on sème aussi dans son grenier, et l’on prend en finissant dans un de ses \
             trous vides. Le mangala turc ressemble au Kalah, mais on y laisse une pierre dans le trou de \
             départ, on prend aussi un trou adverse quand son compte devient pair, \
             et celui dont la rangée se vide \
             ramasse le reste.",
        ),
        Entry(
            "Où y joue-t-on ?",
            "L’awalé, ou oware, se joue dans toute l’Afrique de l’Ouest, du Ghana à la Côte \
             d’Ivoire, et aux Antilles. Le Kalah, né aux États-Unis au milieu du siècle dernier, est \
             répandu en Amérique du Nord et en Europe. Le mangala se joue en Turquie, jusque dans les \
             écoles. « Mancala » est le nom de toute cette famille.",
        ),
        Entry(
            "Quand rejoue-t-on ?",
            "Au Kalah et au mangala turc, chaque fois que le semis finit dans votre grenier : c’est \
             le tour bonus, et plusieurs peuvent se suivre. À l’awalé, jamais.",
        ),
        Entry(
            "Pourquoi ne puis-je pas jouer ce trou ?",
            "Il est vide, il est à l’adversaire ou, à l’awalé, il ne nourrit pas un adversaire qui \
             n’a plus rien. Appuyez dessus : la raison s’affiche près du plateau.",
        ),
        Entry(
            "Le jeu envoie-t-il quelque chose sur Internet ?",
            "Non. Il ne télécharge que ses propres fichiers, et l’ordinateur calcule ses coups sur \
             votre appareil.",
        ),
    ],
    privacy: Entry(
        "Rien ne quitte votre appareil",
        "Ni compte, ni publicité, ni mesure d’audience. Vos parties, vos réglages et vos résultats \
         restent dans ce navigateur.",
    ),
};

const OWARE: GameGuide = GameGuide {
    title: "Règles de l’awalé",
    rules: &[
        Entry(
            "Le but.",
            "Prendre plus de graines que l’adversaire. Chacun a une rangée de six trous, avec quatre \
             graines par trou. Il n’y a pas de grenier : les graines prises restent à côté du plateau.",
        ),
        Entry(
            "Semer.",
            "Ramassez toutes les graines d’un de vos trous et déposez-les une à une dans les trous \
             suivants, dans le sens inverse des aiguilles d’une montre. Avec 12 graines ou plus, on \
             saute le trou de départ à chaque tour du plateau.",
        ),
        Entry(
            "Prendre.",
            "Si la dernière graine porte un trou adverse à 2 ou 3 graines, vous les prenez. Prenez \
             de même le trou précédent, et ainsi de suite, tant qu’il est à l’adversaire et contient \
             2 ou 3 graines.",
        ),
        Entry(
            "Le grand chelem.",
            "Un coup qui prendrait toutes les graines de l’adversaire est permis, mais ne prend rien.",
        ),
        Entry(
            "Nourrir.",
            "Si la rangée adverse est vide, vous devez jouer un coup qui y dépose au moins une graine.",
        ),
        Entry(
            "La fin.",
            "Le premier à prendre 25 graines gagne aussitôt. La partie s’arrête aussi quand le joueur \
             au trait ne peut pas nourrir l’autre, ou après 100 coups de suite sans prise : chacun \
             prend alors les graines de sa rangée. À 24 partout, c’est match nul.",
        ),
    ],
    tips: [
        Entry(
            "Comptez d’abord.",
            "Avant de semer, cherchez où tombera votre dernière graine, puis celle de l’adversaire.",
        ),
        Entry(
            "Protégez vos petits trous.",
            "Ne laissez aucun trou de 1 ou 2 graines à portée de l’adversaire : jouez-le, ou remplissez-le.",
        ),
        Entry(
            "Bâtissez un gros trou.",
            "À partir de 12 graines, il fait le tour du plateau et peut prendre plusieurs trous d’un coup.",
        ),
    ],
};

const KALAH: GameGuide = GameGuide {
    title: "Règles du Kalah",
    rules: &[
        Entry(
            "Le but.",
            "Finir avec le plus de graines dans son grenier, le grand creux qui suit sa rangée. Chacun \
             a six trous de quatre graines (ou de trois, cinq ou six, au choix).",
        ),
        Entry(
            "Semer.",
            "Ramassez toutes les graines d’un de vos trous et déposez-les une à une, dans le sens \
             inverse des aiguilles d’une montre. Vous semez dans votre grenier, jamais dans celui de \
             l’adversaire, et vous ne sautez pas le trou de départ.",
        ),
        Entry("Le tour bonus.", "Si la dernière graine tombe dans votre grenier, vous rejouez."),
        Entry(
            "Prendre.",
            "Si la dernière graine tombe dans un de vos trous vides et que le trou d’en face contient \
             des graines, elle va au grenier avec elles. Si le trou d’en face est vide, elle reste là.",
        ),
        Entry(
            "La fin.",
            "La partie s’arrête dès qu’une rangée est vide, et pas avant. Chacun prend les graines de \
             sa rangée. Le grenier le plus rempli gagne ; à égalité, c’est match nul.",
        ),
    ],
    tips: [
        Entry(
            "Cherchez le compte exact.",
            "Un trou qui a juste assez de graines pour atteindre votre grenier vous fait rejouer. S’il \
             y en a plusieurs, commencez par le plus proche du grenier.",
        ),
        Entry(
            "Surveillez les trous vides.",
            "En face d’un trou vide de l’adversaire, vos graines sont en danger.",
        ),
        Entry(
            "Gardez des graines pour la fin.",
            "Quand la rangée adverse se vide, toute la vôtre vous revient.",
        ),
    ],
};

const MANGALA: GameGuide = GameGuide {
    title: "Règles du mangala turc",
    rules: &[
        Entry(
            "Le but.",
            "Finir avec le plus de pierres dans son grenier, le grand creux qui suit sa rangée. Chacun \
             a six trous de quatre pierres.",
        ),
        Entry(
            "Semer.",
            "Ramassez toutes les pierres d’un de vos trous, remettez-y la première, puis déposez les \
             autres une à une, dans le sens inverse des aiguilles d’une montre. Une pierre seule \
             avance simplement d’une place. Vous semez dans votre grenier, jamais dans celui de \
             l’adversaire, et vous ne sautez pas le trou de départ.",
        ),
        Entry("Le tour bonus.", "Si la dernière pierre tombe dans votre grenier, vous rejouez."),
        Entry(
            "Prendre un trou pair.",
            "Si la dernière pierre tombe dans un trou adverse et qu’il contient alors un nombre \
             pair de pierres, vous prenez ce trou, et lui seul.",
        ),
        Entry(
            "Prendre en face.",
            "Si la dernière pierre tombe dans un de vos trous vides et que le trou d’en face contient \
             des pierres, elle va au grenier avec elles.",
        ),
        Entry(
            "La fin.",
            "La partie s’arrête dès qu’une rangée est vide, et pas avant. Le joueur dont la rangée est \
             vide prend toutes les pierres restantes, même si c’est une prise adverse qui l’a vidée. Le \
             grenier le plus rempli gagne ; à égalité, c’est match nul.",
        ),
    ],
    tips: [
        Entry(
            "Comptez une pierre de moins.",
            "La première reste dans son trou : avec quatre pierres, vous n’avancez que de trois places.",
        ),
        Entry(
            "Méfiez-vous des trous impairs.",
            "Une pierre adverse de plus, et ils sont pris. Visez ceux de l’adversaire.",
        ),
        Entry("Videz votre rangée le premier.", "Tout ce qui reste en face sera pour vous."),
    ],
};
