mod captions;
mod messages;

use std::cmp::Ordering;

use super::{English, against, count, seed};
use crate::engine::{Assessment, Proof};
use crate::play::{Language, Opponent, Seating};
use crate::record::Mark;
use crate::rules::{Outcome, Pit, Rules, Side};
use crate::study::{Date, Field, Flaw, Message, Months, Phase, Screen, Summary};
use crate::text::study::whole_seeds;
use crate::text::{Caption, Label, Phrasebook, StudyBook};

const MONTHS: Months = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

impl StudyBook for English {
    fn language(&self) -> Language {
        Language::English
    }

    fn caption(&self, caption: Caption) -> &'static str {
        captions::caption(caption)
    }

    fn screen_name(&self, screen: Screen) -> &'static str {
        match screen {
            Screen::Analysis => "Analysis",
            Screen::Games => "My games",
            Screen::SetUp => "Position",
            Screen::Import => "Import",
            Screen::Lessons | Screen::Lesson => self.label(Label::Lessons),
            Screen::Puzzles | Screen::Puzzle => self.label(Label::Puzzles),
        }
    }

    fn message(&self, rules: Rules, message: &Message) -> String {
        messages::message(rules, message)
    }

    fn flaw(&self, flaw: &Flaw) -> String {
        let over = "the game would be over";
        let place = |field: &Field| self.field_name(Rules::Oware, *field);
        let name = |side: &Side| self.side_name(*side);
        match flaw {
            Flaw::NotACount(field, text) => format!("{}: “{text}” is not a count.", place(field)),
            Flaw::TooMany(field) => format!("{}: the number is far too large.", place(field)),
            Flaw::Whole(fault) => sentence(&fault.to_string()),
            Flaw::HasWon(side) => format!("{} has 25 seeds or more: {over}.", name(side)),
            Flaw::EmptyRow(side) => format!("{}’s row is empty: {over}.", name(side)),
            Flaw::Starved(side) => {
                format!("{}’s row is empty and cannot be fed: {over}.", name(side))
            }
            Flaw::NoCapture => format!("After 100 moves without a capture, {over}."),
        }
    }

    fn field_name(&self, rules: Rules, field: Field) -> String {
        match field {
            Field::Pit(pit) => format!("{}’s pit {}", self.side_name(pit.side()), pit.number()),
            Field::Score(side) if rules.has_stores() => format!("{}’s store", self.side_name(side)),
            Field::Score(side) => format!("{}’s score", self.side_name(side)),
            Field::Turn => self.caption(Caption::Turn).into(),
            Field::QuietPlies => self.caption(Caption::QuietPlies).into(),
        }
    }

    fn total(&self, rules: Rules, total: u32) -> String {
        let needed = if rules == Rules::Kalah { "36, 48, 60 or 72" } else { "48" };
        format!("Total: {}, out of {needed}.", count(total, seed(rules)))
    }

    fn name_of(&self, side: Side) -> String {
        format!("{}’s name", self.side_name(side))
    }

    fn play_against(&self, opponent: Opponent) -> String {
        format!("Play from here {}", against(opponent))
    }

    fn months(&self) -> &'static Months {
        &MONTHS
    }

    fn date(&self, Date { year, month, day }: Date) -> String {
        format!("{day} {} {year}", MONTHS[month as usize - 1])
    }

    fn summary(&self, summary: &Summary) -> (String, String) {
        let name = |side: Side| {
            let name = match (&summary.names[side as usize], summary.seating) {
                (Some(name), _) => name.clone(),
                (None, Seating::Computer { person, .. }) if person == side => "You".into(),
                (None, Seating::Computer { level, .. }) => self.level_name(level),
                (None, _) => return self.side_name(side).into(),
            };
            format!("{name} ({})", self.side_name(side))
        };
        let near = summary.seating.near_side();
        let [south, north] = summary.scores;
        let result = match (summary.outcome, &summary.stated_result) {
            (Some(Outcome::Win(side)), _) => {
                format!(
                    "{} wins {} to {}",
                    self.side_name(side),
                    south.max(north),
                    south.min(north)
                )
            }
            (Some(Outcome::Draw), _) => format!("drawn, {south} each"),
            (None, Some(result)) => format!("recorded as {result}"),
            (None, None) => format!("unfinished, South\u{a0}{south}, North\u{a0}{north}"),
        };
        let facts = [
            Some(self.variant_name(summary.variant)),
            summary.event.clone(),
            summary.date.as_deref().map(|tag| self.tagged_date(tag)),
            Some(count(summary.plies as u32, "move")),
            Some(result),
        ];
        let facts = facts.into_iter().flatten().collect::<Vec<_>>().join(", ");
        (format!("{} against {}", name(near), name(near.other())), facts + ".")
    }

    fn depth(&self, mover: Side, depth: Option<u8>, is_done: bool) -> String {
        let state = if is_done { "Finished." } else { "Calculating…" };
        let depth = depth.map(|depth| format!(", depth {depth}")).unwrap_or_default();
        format!("For {}{depth}. {state}", self.side_name(mover))
    }

    fn tenths(&self, tenths: u16) -> String {
        format!("{}.{}", tenths / 10, tenths % 10)
    }

    fn mark(&self, mark: Mark) -> &'static str {
        match mark {
            Mark::Good => "good move",
            Mark::Brilliant => "brilliant move",
            Mark::Interesting => "interesting move",
            Mark::Dubious => "dubious move",
            Mark::Mistake => self.caption(Caption::Mistake),
            Mark::Blunder => self.caption(Caption::Blunder),
        }
    }

    fn certainty(&self, assessment: &Assessment) -> &'static str {
        match (assessment.outcome(), assessment.proof) {
            (None, _) => "estimate",
            (Some(Ordering::Equal), _) => "proven draw",
            (_, Proof::Margin) => "proven margin",
            (Some(Ordering::Greater), _) => "proven win",
            (Some(Ordering::Less), _) => "proven loss",
        }
    }

    fn pit(&self, pit: Pit) -> String {
        format!("Pit {}", pit.number())
    }

    fn ply(&self, ply: usize, pit: Pit, gain: u8) -> String {
        let gain = if gain > 0 { format!(", scores {gain}") } else { String::new() };
        format!("Move {ply}, {}, pit {}{gain}", self.side_name(pit.side()), pit.number())
    }

    fn progress(&self, done: usize, all: usize) -> String {
        format!("Moves examined: {done} of {all}")
    }

    fn phase(&self, rules: Rules, &Phase { first, last, leader, peak }: &Phase) -> String {
        let when =
            if first == last { format!("Move {last}") } else { format!("Moves {first} to {last}") };
        match leader {
            None => format!("{when}: the game is level."),
            Some(side) => {
                let lead = count(whole_seeds(peak), seed(rules));
                format!("{when}: {} is ahead, by up to {lead}.", self.side_name(side))
            }
        }
    }
}

fn sentence(clause: &str) -> String {
    let (first, rest) = clause.split_at_checked(1).unwrap_or_default();
    format!("{}{rest}.", first.to_uppercase())
}
