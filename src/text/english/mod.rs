//! English.

mod brief;
mod device;
mod labels;
mod notices;
mod remarks;
mod school;
mod study;

use super::{Entry, Label, Phrasebook, scores};
use crate::engine::Level;
use crate::play::{
    Notice, Offline, Opponent, Player, Record, Remark, Round, Speed, Switch, Transfer, Wins,
};
use crate::rules::{Rules, Side, Variant};

pub struct English;

impl Phrasebook for English {
    fn label(&self, label: Label) -> &'static str {
        labels::label(label)
    }

    fn rules_title(&self, rules: Rules) -> &'static str {
        match rules {
            Rules::Oware => "Rules of Oware",
            Rules::Kalah => "Rules of Kalah",
            Rules::Mangala => "Rules of Turkish Mangala",
        }
    }

    fn rules_name(&self, rules: Rules) -> &'static str {
        match rules {
            Rules::Oware => "Oware",
            Rules::Kalah => "Kalah",
            Rules::Mangala => "Turkish Mangala",
        }
    }

    fn variant_name(&self, variant: Variant) -> String {
        match variant {
            Variant::Kalah(seeds) => format!("{}-seed Kalah", seeds.per_pit()),
            Variant::Oware | Variant::Mangala => self.rules_name(variant.rules()).into(),
        }
    }

    fn opponent_name(&self, opponent: Opponent) -> String {
        let Opponent::Computer(level) = opponent else { return "A friend, on this device".into() };
        let name = match level {
            Level::One => "beginner",
            Level::Two => "easy",
            Level::Three => "medium",
            Level::Four => "strong",
            Level::Five => "expert",
            Level::Six => "master",
        };
        format!("Level {}, {name}", level.number())
    }

    fn level_name(&self, level: Level) -> String {
        format!("level {}", level.number())
    }

    fn speed_name(&self, speed: Speed) -> &'static str {
        match speed {
            Speed::Slow => "Slow",
            Speed::Normal => "Normal",
            Speed::Fast => "Fast",
            Speed::Instant => "Instant",
        }
    }

    fn switch(&self, switch: Switch) -> Entry {
        match switch {
            Switch::Previews => Entry(
                "Move preview",
                "Hold, hover or Tab to a pit to see where it ends and what it takes.",
            ),
            Switch::Sounds => Entry("Sounds", "Sowing, captures and the end of the game."),
            Switch::Vibration => {
                Entry("Vibration", "Your moves, captures and the end of the game.")
            }
            Switch::FaceToFace => Entry(
                "Face to face",
                "Lay the device between you: each side reads the right way up.",
            ),
            Switch::Confirm => {
                Entry("Confirm moves", "One press chooses a pit, a second plays it.")
            }
            Switch::NumbersOnly => Entry("Numbers only", "A plain board, with large figures."),
            Switch::Brief => Entry("Brief announcements", "Fewer words for a screen reader."),
        }
    }

    fn named_keys(&self) -> [Entry; 6] {
        [
            Entry("1 to 6", "Play that pit"),
            Entry("Tab", "Go through your pits"),
            Entry("Arrows", "Go through both rows"),
            Entry("Home, End", "Go to pit 1, to pit 6"),
            Entry("Enter, Space", "Play the pit you are on"),
            Entry("Escape", "Skip the sowing, or cancel the choice of a pit"),
        ]
    }

    fn player_name(&self, player: Player) -> &'static str {
        match player {
            Player::You => "You",
            Player::Computer => "Computer",
            Player::Friend(Side::South) => "South",
            Player::Friend(Side::North) => "North",
        }
    }

    fn store_name(&self, rules: Rules, owner: Player, seeds: u8) -> String {
        let store = if rules.has_stores() { "store" } else { "captures" };
        format!("{} {store}, {}", whose(owner), count(seeds.into(), seed(rules)))
    }

    fn pit_name(&self, rules: Rules, owner: Player, pit_number: u8, seeds: u8) -> String {
        format!("{} pit {pit_number}, {}", whose(owner), count(seeds.into(), seed(rules)))
    }

    fn remark(&self, rules: Rules, remark: &Remark) -> String {
        remarks::remark(rules, remark)
    }

    fn briefly(&self, remark: &Remark) -> Option<String> {
        brief::remark(remark)
    }

    fn notice(&self, notice: &Notice) -> String {
        notices::notice(notice)
    }

    fn offline(&self, offline: Offline) -> &'static str {
        device::offline(offline)
    }

    fn transfer(&self, transfer: &Transfer) -> String {
        device::transfer(transfer)
    }

    fn round_summary(&self, round: &Round) -> String {
        let game = self.variant_name(round.variant());
        let plies = count(round.game().moves().len() as u32, "move");
        let [near, far] = scores(round);
        let over = if round.is_over() { ", finished" } else { "" };
        format!("{game} {}: {plies}, {near} to {far}{over}", against(round.seating().opponent()))
    }

    fn record(&self, record: &Record) -> (String, String) {
        let (near, far, draws) = (record.near, record.far, count(record.draws, "draw"));
        let results = match record.opponent {
            Opponent::Friend => {
                format!("{}, {}, {draws}", wins(near, " for South"), wins(far, " for North"))
            }
            Opponent::Computer(_) => {
                let losses = if far.all == 1 { "loss" } else { "losses" };
                format!("{}, {} {losses}, {draws}", wins(near, ""), far.all)
            }
        };
        (format!("{} {}", self.rules_name(record.rules), against(record.opponent)), results)
    }
}

fn against(opponent: Opponent) -> String {
    match opponent {
        Opponent::Computer(level) => format!("against level {}", level.number()),
        Opponent::Friend => "between friends".into(),
    }
}

fn wins(wins: Wins, whose: &str) -> String {
    let all = count(wins.all, "win");
    match wins.helped {
        0 => format!("{all}{whose}"),
        helped => format!("{all}{whose} ({helped} with help)"),
    }
}

/// The possessive, at the start of a sentence.
fn whose(owner: Player) -> String {
    match owner {
        Player::You => "Your".into(),
        Player::Computer => "The computer’s".into(),
        Player::Friend(_) => format!("{}’s", English.player_name(owner)),
    }
}

/// A player, inside a sentence.
fn mention(player: Player) -> &'static str {
    match player {
        Player::You => "you",
        Player::Computer => "the computer",
        Player::Friend(_) => English.player_name(player),
    }
}

fn seed(rules: Rules) -> &'static str {
    if rules == Rules::Mangala { "stone" } else { "seed" }
}

fn plural(number: u32) -> &'static str {
    if number == 1 { "" } else { "s" }
}

fn count(number: u32, noun: &str) -> String {
    format!("{number} {noun}{}", plural(number))
}
