//! Every word that the page shows or speaks, one folder a language.
//!
//! A language is a set of exhaustive matches, so a missing translation does not compile.

mod english;
mod french;
mod guide;
mod label;

pub use guide::{Entry, Guide};
pub use label::Label;

use crate::engine::Level;
use crate::play::{
    Language, Notice, Opponent, Player, Preview, Record, Remark, Round, Seating, Speed, Switch,
};
use crate::rules::{Pit, Position, Rules, Side, Variant};

pub fn phrasebook(language: Language) -> &'static dyn Phrasebook {
    match language {
        Language::French => &french::French,
        Language::English => &english::English,
    }
}

/// Where a method takes the rules, they choose between seeds and stones.
pub trait Phrasebook {
    fn label(&self, label: Label) -> &'static str;
    fn guide(&self) -> &'static Guide;
    fn rules_name(&self, rules: Rules) -> &'static str;
    fn variant_name(&self, variant: Variant) -> String;
    fn opponent_name(&self, opponent: Opponent) -> String;
    fn level_name(&self, level: Level) -> String;
    fn speed_name(&self, speed: Speed) -> &'static str;
    /// A switch's name, then what it does.
    fn switch(&self, switch: Switch) -> Entry;
    fn player_name(&self, player: Player) -> &'static str;
    /// What follows a score: “graines prises”.
    fn score_unit(&self, rules: Rules, score: u8) -> String;
    fn pit_name(&self, rules: Rules, owner: Player, pit_number: u8, seeds: u8) -> String;
    /// A pit's description: what playing it would do.
    fn preview(&self, rules: Rules, seating: Seating, preview: &Preview) -> String;
    /// One side of the board's description. `pits` is a list of six numbers.
    fn row_summary(&self, rules: Rules, owner: Player, pits: &str, score: u8) -> String;
    fn remark(&self, rules: Rules, remark: &Remark) -> String;
    fn notice(&self, notice: &Notice) -> String;
    /// What a set-aside game is listed as.
    fn round_summary(&self, round: &Round) -> String;
    fn set_aside_limit(&self, limit: usize) -> String;
    /// A line of the tally: who played what, then the results.
    fn record(&self, record: &Record) -> (String, String);

    fn remarks(&self, rules: Rules, remarks: &[Remark]) -> String {
        let sentences: Vec<_> = remarks.iter().map(|remark| self.remark(rules, remark)).collect();
        sentences.join(" ")
    }

    /// The whole position, the near side first.
    fn board_summary(&self, round: &Round) -> String {
        let (position, seating) = (round.position(), round.seating());
        let [near, far] = [seating.near_side(), seating.near_side().other()].map(|side| {
            let score = position.board().score(side);
            self.row_summary(position.rules(), seating.player(side), &row(position, side), score)
        });
        format!("{}. {near} {far}", self.label(Label::Board))
    }
}

fn row(position: &Position, side: Side) -> String {
    let count = |pit: Pit| position.board().seeds(pit).to_string();
    side.pits().map(count).collect::<Vec<_>>().join(", ")
}

/// The near side's score, then the far side's.
fn scores(round: &Round) -> [u8; 2] {
    let near = round.seating().near_side();
    [near, near.other()].map(|side| round.position().board().score(side))
}
