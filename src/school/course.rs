//! The lessons of each game. `tests/school/lessons.rs` checks them against the rules.

use super::{Lesson, LessonGoal};
use crate::rules::{RuleSet, Rules};

/// A point of strategy, which may serve in more than one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    BigPit,
    DoubleThreat,
    SlowMoves,
    Starving,
    /// An extra turn prepares a capture.
    Combination,
    /// A move takes away the opponent's extra turn.
    Spoiling,
    /// In Mangala, the first to empty their row takes the other.
    Race,
}

impl Idea {
    /// Messages name an idea by this code.
    pub fn code(self) -> &'static str {
        ["big-pit", "double-threat", "slow-moves", "starving", "combination", "spoiling", "race"]
            [self as usize]
    }
}

/// Rules that differ from their game's in one point only share its course.
pub fn lessons(rules: impl Into<RuleSet>) -> &'static [Lesson] {
    match rules.into() {
        RuleSet::Oware | RuleSet::OwareTournament => &OWARE,
        RuleSet::Kalah | RuleSet::KalahEmpty => &KALAH,
        RuleSet::Avalanche => &AVALANCHE,
        RuleSet::Mangala => &MANGALA,
    }
}

/// These lessons follow a game's course. `tests/school/strategy.rs` checks them against the engine.
pub fn strategy_lessons(rules: Rules) -> &'static [Lesson] {
    match rules {
        Rules::Oware => &OWARE_STRATEGY,
        Rules::Kalah => &KALAH_STRATEGY,
        Rules::Mangala => &MANGALA_STRATEGY,
    }
}

const fn strategy(
    id: &'static str,
    idea: Idea,
    position: &'static str,
    line: &'static str,
) -> Lesson {
    lesson(id, position, LessonGoal::Plan(idea, line))
}

const fn lesson(id: &'static str, position: &'static str, goal: LessonGoal) -> Lesson {
    Lesson { id, position, goal }
}

#[rustfmt::skip]
static OWARE: [Lesson; 8] = [
    lesson("oware/sowing",     "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S",   LessonGoal::Sow(3)),
    lesson("oware/capture",    "3-5-0-4-4-4-4-1-5-4-3-6-2-3-S",   LessonGoal::Take(2)),
    lesson("oware/chain",      "2-4-5-0-5-1-4-1-2-1-5-3-7-8-S",   LessonGoal::Take(7)),
    lesson("oware/lap",        "1-0-2-1-14-3-1-0-4-3-5-2-6-6-S",  LessonGoal::Take(5)),
    lesson("oware/feeding",    "3-1-2-4-1-0-0-0-0-0-0-0-19-18-S", LessonGoal::Feed),
    lesson("oware/grand-slam", "3-0-1-0-2-2-1-2-0-0-0-0-18-19-S", LessonGoal::Take(2)),
    lesson("oware/ending",     "1-0-0-3-1-3-1-4-2-0-1-0-22-10-S", LessonGoal::Win),
    lesson("oware/guard",      "0-2-4-5-3-4-3-0-4-0-3-4-8-8-S",   LessonGoal::Guard),
];

#[rustfmt::skip]
static KALAH: [Lesson; 7] = [
    lesson("kalah/sowing",     "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S",   LessonGoal::Sow(5)),
    lesson("kalah/extra-turn", "3-2-5-3-4-2-4-4-0-5-5-5-3-3-S",   LessonGoal::PlayAgain),
    lesson("kalah/capture",    "2-4-0-1-0-5-3-0-4-6-2-5-8-8-S",   LessonGoal::Take(7)),
    lesson("kalah/lap",        "1-2-13-4-0-3-2-1-0-4-3-1-7-7-S",  LessonGoal::Take(6)),
    lesson("kalah/ending",     "0-0-1-0-5-3-0-0-2-0-0-0-16-21-S", LessonGoal::Win),
    lesson("kalah/two-turns",  "1-3-2-1-2-1-5-3-6-2-4-4-7-7-S",   LessonGoal::PlayAgainTwice),
    lesson("kalah/guard",      "0-2-7-1-1-0-0-2-0-0-5-4-13-13-S", LessonGoal::Guard),
];

#[rustfmt::skip]
static AVALANCHE: [Lesson; 3] = [
    lesson("avalanche/relay",      "1-2-1-0-0-0-2-4-2-0-4-0-16-16-S", LessonGoal::Relay),
    lesson("avalanche/extra-turn", "3-4-3-2-3-0-0-3-3-1-2-4-10-10-S", LessonGoal::PlayAgain),
    lesson("avalanche/harvest",    "7-0-1-0-4-7-2-4-4-0-0-3-8-8-S",   LessonGoal::Store(2)),
];

#[rustfmt::skip]
static MANGALA: [Lesson; 8] = [
    lesson("mangala/sowing",     "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S",   LessonGoal::Sow(3)),
    lesson("mangala/lone-stone", "3-2-1-2-4-5-4-4-2-6-5-4-3-3-S",   LessonGoal::EndInOwnPit(4)),
    lesson("mangala/extra-turn", "2-3-3-4-2-5-4-4-4-5-4-2-3-3-S",   LessonGoal::PlayAgain),
    lesson("mangala/even",       "2-3-2-5-5-5-4-5-2-4-3-2-3-3-S",   LessonGoal::Take(6)),
    lesson("mangala/facing",     "3-4-0-2-2-0-0-3-4-5-2-6-9-8-S",   LessonGoal::Take(6)),
    lesson("mangala/lap",        "3-0-3-2-11-3-2-1-0-4-3-2-7-7-S",  LessonGoal::Take(5)),
    lesson("mangala/ending",     "0-0-0-0-1-1-2-3-0-4-1-3-13-20-S", LessonGoal::Win),
    lesson("mangala/guard",      "2-7-2-2-2-4-2-2-2-2-2-4-8-7-S",   LessonGoal::Guard),
];

#[rustfmt::skip]
static OWARE_STRATEGY: [Lesson; 4] = [
    strategy("oware/big-pit",          Idea::BigPit,       "2-0-18-3-2-2-0-0-0-4-0-0-8-9-S",  "AdC"),
    strategy("oware/double-threat",    Idea::DoubleThreat, "0-2-3-1-2-3-3-2-3-1-1-3-12-12-S", "CaF"),
    strategy("oware/slow-moves",       Idea::SlowMoves,    "2-1-0-0-1-0-0-0-0-0-1-1-19-23-S", "AeBf"),
    strategy("oware/starving",         Idea::Starving,     "1-2-1-0-1-0-0-0-0-0-0-1-20-22-S", "Af"),
];

#[rustfmt::skip]
static KALAH_STRATEGY: [Lesson; 4] = [
    strategy("kalah/combination",      Idea::Combination,  "0-1-2-0-2-3-3-5-0-2-2-1-13-14-S", "EC"),
    strategy("kalah/double-threat",    Idea::DoubleThreat, "1-2-0-1-5-0-3-0-0-1-3-0-16-16-S", "BaA"),
    strategy("kalah/spoiling",         Idea::Spoiling,     "1-3-3-1-1-2-6-1-0-1-1-0-14-14-S", "F"),
    strategy("kalah/slow-moves",       Idea::SlowMoves,    "1-3-0-1-0-0-0-0-0-1-0-1-19-22-S", "BdAf"),
];

#[rustfmt::skip]
static MANGALA_STRATEGY: [Lesson; 4] = [
    strategy("mangala/combination",    Idea::Combination,  "1-1-3-2-2-1-6-1-2-1-0-1-13-14-S", "FE"),
    strategy("mangala/double-threat",  Idea::DoubleThreat, "0-3-0-1-4-0-0-1-3-1-2-3-15-15-S", "DcE"),
    strategy("mangala/spoiling",       Idea::Spoiling,     "3-2-2-0-9-0-1-0-0-2-0-2-13-14-S", "E"),
    strategy("mangala/race",           Idea::Race,         "0-0-1-1-2-0-0-2-2-0-2-0-17-21-S", "DcEEeFF"),
];
