use crate::school::Topic;
use crate::text::Entry;

pub fn topic(topic: Topic) -> Entry {
    match topic {
        Topic::OwareSowing => Entry(
            "Semer",
            "Votre rangée est la plus proche. Choisissez un de vos trous : ses graines tombent une \
             à une dans les suivants, en sens inverse des aiguilles d’une montre.",
        ),
        Topic::OwareCapture => Entry(
            "Prendre",
            "Si votre dernière graine tombe dans un trou de l’ordinateur, et qu’il en contient alors \
             2 ou 3, vous les prenez.",
        ),
        Topic::OwareChain => Entry(
            "Plusieurs trous d’un coup",
            "Après une prise, vous prenez aussi le trou d’avant, s’il est à l’ordinateur et \
             contient 2 ou 3 graines. Et ainsi de suite, à reculons.",
        ),
        Topic::OwareLap => Entry(
            "Le grand tour",
            "Avec 12 graines ou plus, vous faites le tour du plateau, en sautant le trou de \
             départ. Certains trous reçoivent alors deux graines.",
        ),
        Topic::OwareFeeding => Entry(
            "Nourrir",
            "Quand l’autre rangée est vide, vous devez y semer. Si c’est impossible, la partie \
             s’arrête et vous prenez votre rangée.",
        ),
        Topic::OwareGrandSlam => Entry(
            "Le grand chelem",
            "Un coup qui prendrait toutes les graines de l’ordinateur est permis, mais il ne \
             prend rien.",
        ),
        Topic::OwareEnding => Entry(
            "Gagner",
            "Il y a 48 graines. Le premier qui en prend 25 gagne aussitôt. Vous en avez 22.",
        ),
        Topic::OwareGuard => Entry(
            "Protéger ses trous",
            "L’ordinateur prend comme vous : un trou de 1 ou 2 graines est donc en danger. \
             Semez-le, ou remplissez-le.",
        ),

        Topic::KalahSowing => Entry(
            "Semer",
            "Votre rangée est la plus proche, avec votre grenier au bout. Les graines d’un trou \
             tombent une à une, en sens inverse des aiguilles d’une montre, votre grenier compris.",
        ),
        Topic::KalahExtraTurn => Entry(
            "Le tour bonus",
            "Chaque graine de votre grenier vaut un point. Si la dernière graine y tombe, vous \
             rejouez.",
        ),
        Topic::KalahCapture => Entry(
            "Prendre",
            "Si votre dernière graine tombe dans un de vos trous vides, et que le trou d’en face \
             a des graines, vous les prenez avec elle.",
        ),
        Topic::KalahLap => Entry(
            "Le grand tour",
            "Vous ne semez jamais dans le grenier de l’ordinateur. 13 graines font donc le tour, \
             et finissent dans le trou que vous venez de vider.",
        ),
        Topic::KalahEnding => Entry(
            "Gagner",
            "La partie s’arrête dès qu’une rangée est vide. Chacun ramasse ce qui reste dans la \
             sienne, et le grenier le plus rempli gagne.",
        ),
        Topic::KalahTwoTurns => Entry(
            "Rejouer encore",
            "Quand deux semis peuvent finir dans votre grenier, l’ordre compte : jouer l’un peut \
             fausser le compte de l’autre.",
        ),
        Topic::KalahGuard => Entry(
            "Protéger ses trous",
            "L’ordinateur prend comme vous. Vos graines sont en danger face à un trou vide qu’il \
             peut atteindre.",
        ),

        Topic::MangalaSowing => Entry(
            "Semer",
            "Votre rangée est la plus proche, avec votre grenier au bout. Une pierre reste dans \
             le trou joué. Les autres tombent une à une, en sens inverse des aiguilles d’une montre.",
        ),
        Topic::MangalaLoneStone => Entry(
            "La pierre seule",
            "Une pierre seule dans son trou n’y reste pas : elle avance d’une place.",
        ),
        Topic::MangalaExtraTurn => Entry(
            "Le tour bonus",
            "Vous semez aussi dans votre grenier, où chaque pierre vaut un point. Si la dernière \
             y tombe, vous rejouez.",
        ),
        Topic::MangalaEvenCapture => Entry(
            "Prendre un trou pair",
            "Si votre dernière pierre tombe dans un trou de l’ordinateur, et qu’il en contient alors \
             un nombre pair, vous les prenez.",
        ),
        Topic::MangalaFacingCapture => Entry(
            "Prendre en face",
            "Si votre dernière pierre tombe dans un de vos trous vides, et que le trou d’en face \
             a des pierres, vous les prenez avec elle.",
        ),
        Topic::MangalaLap => Entry(
            "Le grand tour",
            "Vous ne semez jamais dans le grenier de l’ordinateur. Un long semis peut donc revenir \
             dans votre rangée, et y faire une prise.",
        ),
        Topic::MangalaEnding => Entry(
            "Gagner",
            "La partie s’arrête dès qu’une rangée est vide, et son joueur prend tout le reste ! \
             Le grenier le plus rempli gagne. Trouvez le premier coup : le second suivra.",
        ),
        Topic::MangalaGuard => Entry(
            "Protéger ses trous",
            "L’ordinateur prend comme vous : un trou impair à sa portée est donc en danger. \
             Ajoutez-y une pierre pour éviter cette prise.",
        ),
    }
}
