use crate::play::{LinkError, Notice, StorageFault};
use crate::rules::{GameError, IllegalMove, MoveError, Rules, SetupError, SetupFault};

pub fn notice(notice: &Notice) -> String {
    let text = match notice {
        Notice::BadLink(error) => {
            return format!(
                "Ce lien ne peut pas être ouvert : {}. Votre partie est intacte.",
                link(error)
            );
        }
        Notice::ComputerFailed => "L’ordinateur n’a pas pu jouer. Votre partie est intacte.",
        Notice::NoStudy => {
            "Les outils d’étude n’ont pas pu être chargés. Vérifiez la connexion, puis réessayez."
        }
        Notice::Storage(StorageFault::CannotSave) => {
            "Le navigateur refuse d’enregistrer : son stockage est plein ou bloqué. Vous pouvez \
             jouer, mais les nouveaux coups seront perdus en quittant la page, sauf si vous les \
             exportez depuis les options. Supprimer des parties libère de la place, dans « Mes parties »."
        }
        Notice::Damaged(damage) => {
            return format!(
                "La sauvegarde était endommagée. {} Une copie en est conservée.",
                super::device::damage(damage)
            );
        }
        Notice::Storage(StorageFault::Newer) => {
            "La sauvegarde vient d’une version plus récente du jeu et reste intacte. Vous pouvez \
             jouer, mais rien ne sera enregistré avant la mise à jour, proposée en haut de \
             l’écran dès qu’elle est téléchargée."
        }
    };
    text.into()
}

pub fn link(error: &LinkError) -> String {
    match error {
        LinkError::UnknownKey(key) => {
            format!(
                "la clé « {key} » est inconnue (clés possibles : rules, position, moves, opponent)"
            )
        }
        LinkError::RepeatedKey(key) => format!("la clé « {key} » y figure deux fois"),
        LinkError::UnknownRules(code) => {
            format!("le jeu « {code} » est inconnu (jeux possibles : oware, kalah, mangala)")
        }
        LinkError::UnknownOpponent(code) => {
            format!("l’adversaire « {code} » est inconnu (il faut friend, ou un niveau de 1 à 6)")
        }
        LinkError::Game(GameError::Setup(error)) => setup(error),
        LinkError::Game(GameError::Move(error)) => moves(*error),
    }
}

pub fn setup(error: &SetupError) -> String {
    error.faults().iter().map(setup_fault).collect::<Vec<_>>().join(" ; ")
}

pub fn setup_fault(fault: &SetupFault) -> String {
    match fault {
        SetupFault::FieldCount { rules, found } => {
            let counter = match rules {
                Rules::Oware => " ; un 16e peut compter les coups depuis la dernière prise",
                Rules::Kalah | Rules::Mangala => "",
            };
            format!(
                "une position compte 15 champs séparés par des tirets (12 trous, 2 scores, le \
                 joueur au trait), et non {found}{counter}"
            )
        }
        SetupFault::NotANumber { field, text } => {
            format!("le champ {field} de la position, « {text} », n’est pas un nombre entier")
        }
        SetupFault::NotASide { text } => {
            format!("le joueur au trait de la position est « {text} », au lieu de S ou N")
        }
        SetupFault::SeedTotal { rules, found } => {
            let expected = if *rules == Rules::Kalah { "36, 48, 60 ou 72" } else { "48" };
            format!("le total de la position est de {found}, au lieu de {expected}")
        }
        SetupFault::TooManySeeds { field } => {
            format!("le nombre du champ {field} de la position est beaucoup trop grand")
        }
    }
}

fn moves(error: MoveError) -> String {
    match error {
        MoveError::NotAPit { ply, found } => format!(
            "le coup {ply}, « {found} », ne désigne aucun trou (A à F pour Sud, a à f pour Nord)"
        ),
        MoveError::Illegal { ply, pit, why } => {
            format!("le coup {ply}, « {pit} », est interdit, car {}", illegal(why))
        }
    }
}

pub fn illegal(why: IllegalMove) -> &'static str {
    match why {
        IllegalMove::GameOver => "la partie est déjà finie",
        IllegalMove::WrongSide => "c’est à l’autre camp de jouer",
        IllegalMove::EmptyPit => "ce trou est vide",
        IllegalMove::MustFeed => "il ne nourrit pas l’adversaire",
    }
}
