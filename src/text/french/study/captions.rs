use crate::text::Caption;

pub fn caption(caption: Caption) -> &'static str {
    match caption {
        Caption::Game => "Jeu",
        Caption::BackToGame => "Retour au jeu",
        Caption::Screens => "Outils d’étude",

        Caption::Steps => "Parcourir la partie",
        Caption::First => "Début",
        Caption::Back => "Précédent",
        Caption::Forward => "Suivant",
        Caption::Last => "Fin",
        Caption::Return => "Revenir à la partie",
        Caption::Flip => "Retourner",
        Caption::OtherMoves => "Suites notées :",
        Caption::MainLine => "principale",
        Caption::Values => "Valeur des coups",
        Caption::ShowValues => "Calculer",
        Caption::ValuesPurpose => {
            "La valeur est l’écart prévu en fin de partie, pour le joueur au trait. Le signe ≈ \
             marque une estimation."
        }
        Caption::Move => "Coup",
        Caption::Value => "Valeur",
        Caption::Line => "Suite prévue",
        Caption::BestMove => "meilleur coup",
        Caption::ReadBest => "Meilleur coup",
        Caption::Moves => "Coups",
        Caption::NoMoves => "Aucun coup pour l’instant : jouez-en sur le plateau.",
        Caption::Annotated => "annoté",
        Caption::Actions => "Jouer, partager, garder",
        Caption::Export => "Exporter (OGN)",
        Caption::Keep => "Garder dans Mes parties",
        Caption::NotKept => "Les coups que vous avez essayés ne sont pas encore gardés.",
        Caption::ShareGame => "Partager la partie",
        Caption::SharePosition => "Partager la position",
        Caption::Link => "Lien",
        Caption::Tags => "Fiche de la partie",
        Caption::Keys => {
            "Au clavier : Page préc. et Page suiv. changent de coup, comme les flèches gauche et \
             droite hors du plateau. Sur le plateau, Z recule, Y avance et H lit le meilleur coup ; \
             les autres touches sont celles du jeu."
        }

        Caption::Review => "Bilan",
        Caption::StartReview => "Faire le bilan",
        Caption::CancelReview => "Annuler le bilan",
        Caption::ReviewAgain => "Refaire le bilan",
        Caption::BackToReview => "Retour au bilan",
        Caption::Graph => "Courbe de l’avantage, décrite ci-dessous",
        Caption::GraphInWords => "La courbe, en mots",
        Caption::See => "Voir",
        Caption::Retry => "Réessayer",
        Caption::Solution => "Voir la solution",
        Caption::NextMistake => "Erreur suivante",
        Caption::Mistake => "erreur",
        Caption::Blunder => "grosse erreur",

        Caption::AllRules => "Tous",
        Caption::Search => "Chercher un nom",
        Caption::NoGames => {
            "Aucune partie pour l’instant. Celles que vous finissez, mettez de côté ou importez \
             seront gardées ici."
        }
        Caption::UnreadableGame => "Partie illisible : endommagée, ou d’une version plus récente",
        Caption::OnBoard => "Sur le plateau.",
        Caption::MoreActions => "Plus",
        Caption::ListMore => "Afficher la suite",
        Caption::ExportListed => "Exporter ces parties (OGN)",
        Caption::Delete => "Supprimer",
        Caption::ConfirmDelete => "Oui, supprimer",
        Caption::DeleteQuestion => "Supprimer cette partie pour de bon ?",

        Caption::SetUpPurpose => "Remplissez chaque trou, ou collez une position.",
        Caption::Turn => "Joueur au trait",
        Caption::QuietPlies => "Coups depuis la dernière prise",
        Caption::Notation => "Position en texte",
        Caption::NotationPurpose => {
            "Les trous 1 à 6 de Sud, ceux de Nord, les deux scores, puis S ou N."
        }
        Caption::Opening => "Position de départ",
        Caption::Empty => "Tout vider",
        Caption::Impossible => "Cette position est impossible.",
        Caption::AnalyseDraft => "Analyser",

        Caption::ImportPurpose => {
            "Un fichier OGN, le format d’Aualé, peut contenir une ou plusieurs parties. Elles \
             s’ajoutent à « Mes parties »."
        }
        Caption::ChooseFile => "Choisir un fichier",
        Caption::Paste => "Ou collez une partie, des coups ou un lien",
        Caption::ImportPasted => "Importer ce texte",
        Caption::AssumedRules => "Jeu, si le texte ne le dit pas",
        Caption::AnyRules => "À deviner",
    }
}
