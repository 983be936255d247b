use crate::text::Sign;

pub fn sign(sign: Sign) -> &'static str {
    match sign {
        Sign::Screens => "Leçons et problèmes",
        Sign::LessonsPurpose => "Apprenez un jeu en cinq minutes, un coup à la fois.",
        Sign::PuzzlesPurpose => "Un seul premier coup atteint le but. L’ordinateur se défend.",
        Sign::Begin => "Commencer",
        Sign::GoOn => "Continuer",
        Sign::Done => "réussie",
        Sign::Solved => "résolu",
        Sign::GainIsNet => "Ce que l’ordinateur marque entre-temps est déduit.",
        Sign::SweepCounts => "Le ramassage final compte, même après la réponse de l’ordinateur.",
        Sign::ExtraTurnsAreFree => "Un tour bonus fait partie du même tour.",

        Sign::WellDone => "Bravo !",
        Sign::CourseDone => "C’était la dernière leçon.",
        Sign::Upright => "En partie, le plateau est debout : votre rangée est à gauche.",
        Sign::ThatWasIt => "C’était le coup à trouver.",
        Sign::PuzzleSolved => "Résolu !",
        Sign::HasMajority => "Avec plus de la moitié, la partie est à vous.",
        Sign::DrawHeld => "Avec la moitié, le nul est sauvé.",
        Sign::TakenBack => "Le coup est annulé. Réessayez.",
        Sign::Revealing => "Voici la solution, depuis le début.",

        Sign::Solution => "Solution",
        Sign::Restart => "Refaire",
        Sign::Next => "Suivant",
        Sign::Skip => "Passer",
        Sign::PlayGame => "Jouer une partie",
        Sign::Keys => {
            "Au clavier, sur le plateau : 1 à 6 jouent un trou, H donne un indice, Z recommence et \
             Y passe à la suite. Page précédente et Page suivante parcourent la liste."
        }
    }
}
