use crate::text::Label;

pub fn label(label: Label) -> &'static str {
    match label {
        Label::Title => "Awalé et mancala",
        Label::Invitation => "Jouez à ce très ancien jeu de semailles.",
        Label::HowToMove => "Touchez un de vos trous (au clavier : Tab, puis Entrée).",
        Label::LanguageName => "Français",
        Label::Language => "Langue",
        Label::Rules => "Jeu",
        Label::KalahSeeds => "Graines par trou",
        Label::Opponent => "Adversaire",
        Label::Board => "Plateau",
        Label::NewGame => "Nouvelle partie",
        Label::Undo => "Annuler",
        Label::UndoInFull => "Annuler le coup",
        Label::Redo => "Rétablir",
        Label::RedoInFull => "Rétablir le coup",
        Label::Hint => "Indice",
        Label::Review => "Bilan",
        Label::StudyHeading => "Étudier",
        Label::Analyse => "Analyser la partie",
        Label::MyGames => "Mes parties",
        Label::SetUp => "Composer une position",
        Label::ImportRecord => "Importer une partie",
        Label::Share => "Partager",
        Label::OlderGames => "Les plus anciennes sont dans « Mes parties ».",
        Label::Retry => "Réessayer",
        Label::Dismiss => "Fermer",
        Label::SetAside => "Parties mises de côté",
        Label::BringBack => "Reprendre",
        Label::Rematch => "Revanche",
        Label::GoBackInFull => "Reprendre la partie précédente",
        Label::GamePanel => "Jeu et adversaire",
        Label::OptionsPanel => "Options",
        Label::ReadRules => "Règles",
        Label::BackToBoard => "Retour au plateau",
        Label::Speed => "Vitesse du semis",
        Label::Pits => "Trous",
        Label::PitsAndKeys => "Trous. Le point d’interrogation liste les touches.",
        Label::ToolbarHeading => "Commandes",
        Label::ReadingsHeading => "Lire la partie",
        Label::GuideHeading => "Règles et aide",
        Label::NoGuide => "Les règles n’ont pas pu être chargées.",
        Label::Accessibility => "Accessibilité",
        Label::OwnRow => "Ma rangée",
        Label::OtherRow => "Autre rangée",
        Label::Score => "Score",
        Label::LastMove => "Dernier coup",
        Label::MovesPanel => "Liste des coups",
        Label::KeysPanel => "Touches du clavier",
        Label::KeysScope => {
            "Elles agissent quand le focus est sur le plateau. Avec un lecteur d’écran, \
                 entrez-y par Tab, ou passez en mode focus (formulaire)."
        }
        Label::OfflineBriefly => "Prêt hors ligne",
        Label::DeviceHeading => "Sur cet appareil",
        Label::Install => "Installer le jeu",
        Label::InstallOnIos => {
            "Pour l’installer : touchez Partager, puis « Sur l’écran d’accueil ». Le jeu installé a sa propre sauvegarde : pour y retrouver vos parties, exportez-les d’ici, puis importez-les là-bas, depuis les options."
        }
        Label::Update => "Mettre à jour",
        Label::NewVersion => "Nouvelle version",
        Label::NotSaved => {
            "Mais le navigateur ne les garde pas : elles ne valent que pour cette visite."
        }
        Label::DataHeading => "Vos données",
        Label::DataPurpose => "Parties, réglages et résultats, dans un seul fichier.",
        Label::Export => "Exporter",
        Label::Import => "Importer",
        Label::Erase => "Tout effacer",
        Label::ConfirmImport => "Oui, importer",
        Label::ConfirmErase => "Oui, effacer",
        Label::Cancel => "Non, ne rien changer",
        Label::ToMove => "À vous",
        Label::Winner => "Victoire",
        Label::Loser => "Défaite",
        Label::Draw => "Égalité",
        Label::Tally => "Résultats",
        Label::EmptyTally => "Aucune partie terminée pour l’instant.",
    }
}
