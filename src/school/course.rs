//! The lessons of each game. `tests/school/lessons.rs` checks them against the rules.

use super::{Lesson, LessonGoal};
use crate::rules::RuleSet;

/// The point of the rules that a lesson teaches. Each language has a title and a text for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonTopic {
    OwareSowing,
    OwareCapture,
    OwareChain,
    OwareLap,
    OwareFeeding,
    OwareGrandSlam,
    OwareEnding,
    OwareGuard,

    KalahSowing,
    KalahExtraTurn,
    KalahCapture,
    KalahLap,
    KalahEnding,
    KalahTwoTurns,
    KalahGuard,

    AvalancheRelay,
    AvalancheExtraTurn,
    AvalancheHarvest,

    MangalaSowing,
    MangalaLoneStone,
    MangalaExtraTurn,
    MangalaEvenCapture,
    MangalaFacingCapture,
    MangalaLap,
    MangalaEnding,
    MangalaGuard,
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

const fn lesson(
    id: &'static str,
    topic: LessonTopic,
    position: &'static str,
    goal: LessonGoal,
) -> Lesson {
    Lesson { id, topic, position, goal }
}

#[rustfmt::skip]
static OWARE: [Lesson; 8] = [
    lesson("oware/sowing",     LessonTopic::OwareSowing,    "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S",   LessonGoal::EndInOtherRow(1)),
    lesson("oware/capture",    LessonTopic::OwareCapture,   "3-5-0-4-4-4-4-1-5-4-3-6-2-3-S",   LessonGoal::Take(2)),
    lesson("oware/chain",      LessonTopic::OwareChain,     "2-4-5-0-5-1-4-1-2-1-5-3-7-8-S",   LessonGoal::Take(7)),
    lesson("oware/lap",        LessonTopic::OwareLap,       "1-0-2-1-14-3-1-0-4-3-5-2-6-6-S",  LessonGoal::Take(5)),
    lesson("oware/feeding",    LessonTopic::OwareFeeding,   "3-1-2-4-1-0-0-0-0-0-0-0-19-18-S", LessonGoal::Feed),
    lesson("oware/grand-slam", LessonTopic::OwareGrandSlam, "3-0-1-0-2-2-1-2-0-0-0-0-18-19-S", LessonGoal::Take(2)),
    lesson("oware/ending",     LessonTopic::OwareEnding,    "1-0-0-3-1-3-1-4-2-0-1-0-22-10-S", LessonGoal::Win),
    lesson("oware/guard",      LessonTopic::OwareGuard,     "0-2-4-5-3-4-3-0-4-0-3-4-8-8-S",   LessonGoal::Guard),
];

#[rustfmt::skip]
static KALAH: [Lesson; 7] = [
    lesson("kalah/sowing",     LessonTopic::KalahSowing,    "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S",   LessonGoal::EndInOtherRow(2)),
    lesson("kalah/extra-turn", LessonTopic::KalahExtraTurn, "3-2-5-3-4-2-4-4-0-5-5-5-3-3-S",   LessonGoal::PlayAgain),
    lesson("kalah/capture",    LessonTopic::KalahCapture,   "2-4-0-1-0-5-3-0-4-6-2-5-8-8-S",   LessonGoal::Take(7)),
    lesson("kalah/lap",        LessonTopic::KalahLap,       "1-2-13-4-0-3-2-1-0-4-3-1-7-7-S",  LessonGoal::Take(6)),
    lesson("kalah/ending",     LessonTopic::KalahEnding,    "0-0-1-0-5-3-0-0-2-0-0-0-16-21-S", LessonGoal::Win),
    lesson("kalah/two-turns",  LessonTopic::KalahTwoTurns,  "1-3-2-1-2-1-5-3-6-2-4-4-7-7-S",   LessonGoal::PlayAgainTwice),
    lesson("kalah/guard",      LessonTopic::KalahGuard,     "0-2-7-1-1-0-0-2-0-0-5-4-13-13-S", LessonGoal::Guard),
];

#[rustfmt::skip]
static AVALANCHE: [Lesson; 3] = [
    lesson("avalanche/relay",      LessonTopic::AvalancheRelay,     "1-2-1-0-0-0-2-4-2-0-4-0-16-16-S", LessonGoal::Relay),
    lesson("avalanche/extra-turn", LessonTopic::AvalancheExtraTurn, "3-4-3-2-3-0-0-3-3-1-2-4-10-10-S", LessonGoal::PlayAgain),
    lesson("avalanche/harvest",    LessonTopic::AvalancheHarvest,   "7-0-1-0-4-7-2-4-4-0-0-3-8-8-S",   LessonGoal::Store(2)),
];

#[rustfmt::skip]
static MANGALA: [Lesson; 8] = [
    lesson("mangala/sowing",     LessonTopic::MangalaSowing,        "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S",   LessonGoal::EndInOwnPit(6)),
    lesson("mangala/lone-stone", LessonTopic::MangalaLoneStone,     "3-2-1-2-4-5-4-4-2-6-5-4-3-3-S",   LessonGoal::EndInOwnPit(4)),
    lesson("mangala/extra-turn", LessonTopic::MangalaExtraTurn,     "2-3-3-4-2-5-4-4-4-5-4-2-3-3-S",   LessonGoal::PlayAgain),
    lesson("mangala/even",       LessonTopic::MangalaEvenCapture,   "2-3-2-5-5-5-4-5-2-4-3-2-3-3-S",   LessonGoal::Take(6)),
    lesson("mangala/facing",     LessonTopic::MangalaFacingCapture, "3-4-0-2-2-0-0-3-4-5-2-6-9-8-S",   LessonGoal::Take(6)),
    lesson("mangala/lap",        LessonTopic::MangalaLap,           "3-0-3-2-11-3-2-1-0-4-3-2-7-7-S",  LessonGoal::Take(5)),
    lesson("mangala/ending",     LessonTopic::MangalaEnding,        "0-0-0-0-1-1-2-3-0-4-1-3-13-20-S", LessonGoal::Win),
    lesson("mangala/guard",      LessonTopic::MangalaGuard,         "2-7-2-2-2-4-2-2-2-2-2-4-8-7-S",   LessonGoal::Guard),
];
