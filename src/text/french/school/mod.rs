mod signs;
mod topics;

use super::{French, count, mention, seed};
use crate::rules::{Pit, Place, Rules};
use crate::school::{Aim, Goal, Grade, Miss, PUPIL, Prize, Topic};
use crate::text::school::spell_out;
use crate::text::{Entry, SchoolBook, Sign};

impl SchoolBook for French {
    fn sign(&self, sign: Sign) -> &'static str {
        signs::sign(sign)
    }

    fn topic(&self, topic: Topic) -> Entry {
        topics::topic(topic)
    }

    fn aim(&self, rules: Rules, aim: Aim) -> String {
        let seed = seed(rules);
        match aim {
            Aim::EndAtHome(number) => {
                format!("Faites tomber la dernière {seed} dans votre trou {number}.")
            }
            Aim::EndAcross(number) => {
                format!("Faites tomber la dernière {seed} dans le trou {number} de l’ordinateur.")
            }
            Aim::Take(seeds) => format!("Prenez {}.", count(seeds.into(), seed)),
            Aim::PlayAgain => "Gagnez un tour bonus.".into(),
            Aim::PlayAgainTwice => "Gagnez un tour bonus, et gardez-en un autre en réserve.".into(),
            Aim::Feed => "Nourrissez l’ordinateur.".into(),
            Aim::Win => "Gagnez la partie tout de suite.".into(),
            Aim::Guard => "Ne laissez rien à prendre à l’ordinateur.".into(),
        }
    }

    fn goal(&self, rules: Rules, Goal { prize, turns }: Goal) -> String {
        let (time, seed) = (time(rules, turns), seed(rules));
        match prize {
            Prize::Gain(seeds) => format!("Gagnez {} en {time}.", count(seeds as u32, seed)),
            Prize::Win => format!("Gagnez la partie : atteignez 25 {seed}s en {time}."),
            Prize::Draw => format!("Sauvez le match nul : atteignez 24 {seed}s en {time}."),
        }
    }

    fn goal_left(&self, rules: Rules, Goal { prize, turns }: Goal) -> String {
        let rest = match prize {
            Prize::Gain(seeds) => format!("gagner encore {}", count(seeds as u32, seed(rules))),
            Prize::Win => "atteindre 25".into(),
            Prize::Draw => "atteindre 24".into(),
        };
        match turns {
            1 if rules.has_stores() => format!("Bon coup. Il faut {rest} dans ce tour."),
            _ => format!("Bon coup. Il vous reste {} pour {rest}.", time(rules, turns)),
        }
    }

    fn miss(&self, rules: Rules, miss: Miss) -> String {
        let seed = seed(rules);
        match miss {
            Miss::OtherPit => {
                format!("La dernière {seed} est tombée ailleurs. Recomptez les {seed}s une à une.")
            }
            Miss::NotInStore => format!("La dernière {seed} n’est pas tombée dans votre grenier."),
            Miss::OneTurn => "Vous rejouez, mais plus aucun semis ne finit dans le grenier.".into(),
            Miss::TooFew(seeds) => {
                format!("Ce coup n’en prend que {seeds}. Un autre en prend plus.")
            }
            Miss::GrandSlam => "Trouvez une prise qui lui laisse des graines.".into(),
            Miss::InStore => "Finir dans le grenier fait rejouer, mais ne prend rien.".into(),
            Miss::OwnRow => "On ne prend rien dans sa propre rangée.".into(),
            Miss::OtherRow => "Finir dans la rangée de l’ordinateur ne prend rien.".into(),
            Miss::NotTwoOrThree(seeds) => format!("Ce trou est passé à {seeds}, et non à 2 ou 3."),
            Miss::Odd(seeds) => format!("Ce trou est passé à {seeds}, un nombre impair."),
            Miss::NotEmpty => "Ce trou n’était pas vide.".into(),
            Miss::NothingFacing => "Ce trou était vide, mais celui d’en face aussi.".into(),
            Miss::NotWon if rules.has_stores() => {
                "Aucune rangée n’est vide : la partie continue.".into()
            }
            Miss::NotWon => "Ce coup ne vous mène pas à 25.".into(),
            Miss::Exposed => "Un de vos trous restait en danger.".into(),
            Miss::Short(seeds) => format!("Il vous manque {}.", count(seeds.into(), seed)),
            Miss::Lost => "Ce coup perd la partie.".into(),
            Miss::OutOfReach => "Ce coup n’atteint pas le but à temps.".into(),
        }
    }

    fn clue(&self, rules: Rules, landing: Place) -> String {
        let place = match landing {
            Place::Store(_) => "votre grenier".into(),
            Place::Pit(pit) if pit.side() == PUPIL => format!("votre trou {}", pit.number()),
            Place::Pit(pit) => format!("le trou {} de l’ordinateur", pit.number()),
        };
        format!("Indice : la dernière {} tombe dans {place}.", seed(rules))
    }

    fn answer(&self, pit: Pit) -> String {
        format!("Jouez le trou {}.", pit.number())
    }

    fn solution(&self, moves: &[Pit]) -> String {
        format!("Trous à jouer : {}.", spell_out(moves, mention, " puis "))
    }

    fn grade(&self, grade: Grade) -> &'static str {
        match grade {
            Grade::One => "débutant",
            Grade::Two => "facile",
            Grade::Three => "moyen",
            Grade::Four => "difficile",
            Grade::FiveOrMore => "expert",
        }
    }

    fn lesson_title(&self, number: usize, of: usize, title: &str) -> String {
        format!("Leçon {number} sur {of} : {title}")
    }

    fn puzzle_name(&self, number: usize) -> String {
        format!("Problème {number}")
    }

    fn share(&self, done: usize, all: usize) -> String {
        format!("{done} sur {all}")
    }
}

/// Where there are no extra turns, a turn is a move.
fn time(rules: Rules, turns: u8) -> String {
    count(turns.into(), if rules.has_stores() { "tour" } else { "coup" })
}
