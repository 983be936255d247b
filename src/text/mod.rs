//! What the page shows or speaks, one folder a language. The long prose is in `static/guide/`.
//!
//! A language is a set of exhaustive matches, so a missing translation does not compile.

mod english;
mod french;
mod label;
mod school;
mod study;
mod turkish;

pub use label::Label;
pub use school::{SchoolBook, Sign};
pub use study::{Caption, StudyBook, study_book};

use crate::engine::Level;
use crate::play::{
    Language, Notice, Offline, Opponent, Player, Record, Remark, Round, Speed, Switch, Transfer,
    Wording,
};
use crate::rules::{Rules, Variant};

pub fn phrasebook(language: Language) -> &'static dyn Phrasebook {
    match language {
        Language::French => &french::French,
        Language::English => &english::English,
        Language::Turkish => &turkish::Turkish,
    }
}

/// A few words, then what they stand for.
pub struct Entry(pub &'static str, pub &'static str);

/// Where a method takes the rules, they choose between seeds and stones.
pub trait Phrasebook {
    fn label(&self, label: Label) -> &'static str;
    fn rules_title(&self, rules: Rules) -> &'static str;
    fn rules_name(&self, rules: Rules) -> &'static str;
    fn variant_name(&self, variant: Variant) -> String;
    fn opponent_name(&self, opponent: Opponent) -> String;
    fn level_name(&self, level: Level) -> String;
    fn speed_name(&self, speed: Speed) -> &'static str;
    /// A switch's name, then what it does.
    fn switch(&self, switch: Switch) -> Entry;
    /// The keys that are not a single character, then what they do.
    fn named_keys(&self) -> [Entry; 6];
    fn player_name(&self, player: Player) -> &'static str;
    /// A store, or in Awalé a side's captures.
    fn store_name(&self, rules: Rules, owner: Player, seeds: u8) -> String;
    fn pit_name(&self, rules: Rules, owner: Player, pit_number: u8, seeds: u8) -> String;
    fn remark(&self, rules: Rules, remark: &Remark) -> String;
    /// The same facts in the fewest words, if there is a shorter way to say them.
    fn briefly(&self, remark: &Remark) -> Option<String>;
    fn notice(&self, notice: &Notice) -> String;
    fn offline(&self, offline: Offline) -> &'static str;
    fn transfer(&self, transfer: &Transfer) -> String;
    /// What a set-aside game is listed as.
    fn round_summary(&self, round: &Round) -> String;
    /// A line of the tally: who played what, then the results.
    fn record(&self, record: &Record) -> (String, String);

    fn remarks(&self, rules: Rules, wording: Wording, remarks: &[Remark]) -> String {
        let sentence = |remark| {
            let brief = (wording == Wording::Brief).then(|| self.briefly(remark)).flatten();
            brief.unwrap_or_else(|| self.remark(rules, remark))
        };
        remarks.iter().map(sentence).collect::<Vec<_>>().join(" ")
    }

    /// The whole position, the near side first.
    fn board_summary(&self, round: &Round) -> String {
        let near = round.seating().near_side();
        let score = round.score(round.position());
        let remarks = [round.row(near), round.row(near.other()), score, round.standing()];
        self.remarks(round.rules(), Wording::Full, &remarks)
    }
}

fn list(numbers: &[u8]) -> String {
    numbers.iter().map(u8::to_string).collect::<Vec<_>>().join(", ")
}

/// Such as `4, 3 and 2`.
fn series(numbers: &[u8], and: &str) -> String {
    match numbers {
        [first @ .., last] if !first.is_empty() => format!("{} {and} {last}", list(first)),
        _ => list(numbers),
    }
}

/// The near side's score, then the far side's.
fn scores(round: &Round) -> [u8; 2] {
    let near = round.seating().near_side();
    [near, near.other()].map(|side| round.position().board().score(side))
}
