mod captions;
mod messages;
mod records;

use std::cmp::Ordering;

use super::{French, against, count, notices, seed, side_name};
use crate::engine::{Assessment, Proof};
use crate::play::{Language, Opponent, Seating};
use crate::record::Mark;
use crate::rules::{Outcome, Pit, Rules, Side};
use crate::study::{Date, Field, Flaw, Message, Months, Phase, Screen, Summary};
use crate::text::study::whole_seeds;
use crate::text::{Caption, Label, Phrasebook, StudyBook};

const MONTHS: Months = [
    "janvier",
    "février",
    "mars",
    "avril",
    "mai",
    "juin",
    "juillet",
    "août",
    "septembre",
    "octobre",
    "novembre",
    "décembre",
];

impl StudyBook for French {
    fn language(&self) -> Language {
        Language::French
    }

    fn caption(&self, caption: Caption) -> &'static str {
        captions::caption(caption)
    }

    fn screen_name(&self, screen: Screen) -> &'static str {
        match screen {
            Screen::Analysis => "Analyse",
            Screen::Games => "Mes parties",
            Screen::SetUp => "Position",
            Screen::Import => "Importer",
            Screen::Lessons | Screen::Lesson => self.label(Label::Lessons),
            Screen::Puzzles | Screen::Puzzle => self.label(Label::Puzzles),
        }
    }

    fn message(&self, rules: Rules, message: &Message) -> String {
        messages::message(rules, message)
    }

    fn flaw(&self, flaw: &Flaw) -> String {
        let over = "la partie serait déjà finie";
        let place = |field: &Field| self.field_name(Rules::Oware, *field);
        match flaw {
            Flaw::NotACount(field, text) => {
                format!("{} : « {text} » n’est pas un nombre entier positif.", place(field))
            }
            Flaw::TooMany(field) => {
                format!("{} : le nombre est beaucoup trop grand.", place(field))
            }
            Flaw::Whole(fault) => sentence(&notices::setup_fault(fault)),
            Flaw::HasWon(side) => format!("{} a 25 graines ou plus : {over}.", side_name(*side)),
            Flaw::EmptyRow(side) => format!("La rangée de {} est vide : {over}.", side_name(*side)),
            Flaw::Starved(side) => {
                format!(
                    "La rangée de {} est vide et rien ne la nourrit : {over}.",
                    side_name(*side)
                )
            }
            Flaw::NoCapture => format!("Après 100 coups sans prise, {over}."),
        }
    }

    fn field_name(&self, rules: Rules, field: Field) -> String {
        match field {
            Field::Pit(pit) => format!("Trou {} de {}", pit.number(), side_name(pit.side())),
            Field::Score(side) if rules.has_stores() => format!("Grenier de {}", side_name(side)),
            Field::Score(side) => format!("Score de {}", side_name(side)),
            Field::Turn => self.caption(Caption::Turn).into(),
            Field::QuietPlies => self.caption(Caption::QuietPlies).into(),
        }
    }

    fn total(&self, rules: Rules, total: u32) -> String {
        let needed = if rules == Rules::Kalah { "36, 48, 60 ou 72" } else { "48" };
        format!("Total : {} sur {needed}.", count(total, seed(rules)))
    }

    fn name_of(&self, side: Side) -> String {
        format!("Nom de {}", side_name(side))
    }

    fn play_against(&self, opponent: Opponent) -> String {
        format!("Jouer d’ici {}", against(opponent))
    }

    fn months(&self) -> &'static Months {
        &MONTHS
    }

    fn date(&self, Date { year, month, day }: Date) -> String {
        let month = MONTHS[month as usize - 1];
        format!("{day}{} {month} {year}", if day == 1 { "er" } else { "" })
    }

    fn summary(&self, summary: &Summary) -> (String, String) {
        let name = |side: Side| match (&summary.names[side as usize], summary.seating) {
            (Some(name), _) => format!("{name} ({})", side_name(side)),
            (None, Seating::Computer { person, .. }) if person == side => {
                format!("Vous ({})", side_name(side))
            }
            (None, Seating::Computer { level, .. }) => {
                format!("le {} ({})", self.level_name(level), side_name(side))
            }
            (None, _) => side_name(side).into(),
        };
        let near = summary.seating.near_side();
        let [south, north] = summary.scores;
        let result = match (summary.outcome, &summary.stated_result) {
            (Some(Outcome::Win(side)), _) => {
                format!("{} gagne {} à {}", side_name(side), south.max(north), south.min(north))
            }
            (Some(Outcome::Draw), _) => format!("match nul, {south} partout"),
            (None, Some(result)) => format!("résultat noté {result}"),
            (None, None) => format!("inachevée, Sud\u{a0}{south}, Nord\u{a0}{north}"),
        };
        let facts = [
            Some(self.variant_name(summary.variant)),
            summary.event.clone(),
            summary.date.as_deref().map(|tag| self.tagged_date(tag)),
            Some(count(summary.plies as u32, "coup")),
            Some(result),
        ];
        let facts = facts.into_iter().flatten().collect::<Vec<_>>().join(", ");
        (format!("{} contre {}", name(near), name(near.other())), facts + ".")
    }

    fn depth(&self, mover: Side, depth: Option<u8>, is_done: bool) -> String {
        let state = if is_done { "Calcul terminé." } else { "Calcul en cours…" };
        let depth = depth.map(|depth| format!(", profondeur {depth}")).unwrap_or_default();
        format!("Pour {}{depth}. {state}", side_name(mover))
    }

    fn tenths(&self, tenths: u16) -> String {
        format!("{},{}", tenths / 10, tenths % 10)
    }

    fn mark(&self, mark: Mark) -> &'static str {
        match mark {
            Mark::Good => "bon coup",
            Mark::Brilliant => "très bon coup",
            Mark::Interesting => "coup intéressant",
            Mark::Dubious => "coup douteux",
            Mark::Mistake => self.caption(Caption::Mistake),
            Mark::Blunder => self.caption(Caption::Blunder),
        }
    }

    fn certainty(&self, assessment: &Assessment) -> &'static str {
        match (assessment.outcome(), assessment.proof) {
            (None, _) => "estimation",
            (Some(Ordering::Equal), _) => "nul prouvé",
            (_, Proof::Margin) => "écart prouvé",
            (Some(Ordering::Greater), _) => "victoire prouvée",
            (Some(Ordering::Less), _) => "défaite prouvée",
        }
    }

    fn pit(&self, pit: Pit) -> String {
        format!("Trou {}", pit.number())
    }

    fn ply(&self, ply: usize, pit: Pit, gain: u8) -> String {
        let gain = if gain > 0 { format!(", marque {gain}") } else { String::new() };
        format!("Coup {ply}, {}, trou {}{gain}", side_name(pit.side()), pit.number())
    }

    fn progress(&self, done: usize, all: usize) -> String {
        format!("Coups examinés : {done} sur {all}")
    }

    fn phase(&self, rules: Rules, &Phase { first, last, leader, peak }: &Phase) -> String {
        let when =
            if first == last { format!("Coup {last}") } else { format!("Coups {first} à {last}") };
        match leader {
            None => format!("{when} : la partie est équilibrée."),
            Some(side) => {
                let lead = count(whole_seeds(peak), seed(rules));
                format!("{when} : avantage à {}, jusqu’à {lead}.", side_name(side))
            }
        }
    }
}

fn sentence(clause: &str) -> String {
    let mut letters = clause.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}
