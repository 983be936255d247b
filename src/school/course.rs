//! The lessons of each game. `tests/school/lessons.rs` checks them against the rules.

use super::{Aim, Lesson};
use crate::rules::Rules;

/// The point of the rules that a lesson teaches. Each language has a title and a text for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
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

    MangalaSowing,
    MangalaLoneStone,
    MangalaExtraTurn,
    MangalaEvenCapture,
    MangalaFacingCapture,
    MangalaLap,
    MangalaEnding,
    MangalaGuard,
}

pub fn lessons(rules: Rules) -> &'static [Lesson] {
    match rules {
        Rules::Oware => &OWARE,
        Rules::Kalah => &KALAH,
        Rules::Mangala => &MANGALA,
    }
}

const fn lesson(id: &'static str, topic: Topic, position: &'static str, aim: Aim) -> Lesson {
    Lesson { id, topic, position, aim }
}

#[rustfmt::skip]
static OWARE: [Lesson; 8] = [
    lesson("oware/sowing",     Topic::OwareSowing,    "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S",   Aim::EndAcross(1)),
    lesson("oware/capture",    Topic::OwareCapture,   "3-5-0-4-4-4-4-1-5-4-3-6-2-3-S",   Aim::Take(2)),
    lesson("oware/chain",      Topic::OwareChain,     "2-4-5-0-5-1-4-1-2-1-5-3-7-8-S",   Aim::Take(7)),
    lesson("oware/lap",        Topic::OwareLap,       "1-0-2-1-14-3-1-0-4-3-5-2-6-6-S",  Aim::Take(5)),
    lesson("oware/feeding",    Topic::OwareFeeding,   "3-1-2-4-1-0-0-0-0-0-0-0-19-18-S", Aim::Feed),
    lesson("oware/grand-slam", Topic::OwareGrandSlam, "3-0-1-0-2-2-1-2-0-0-0-0-18-19-S", Aim::Take(2)),
    lesson("oware/ending",     Topic::OwareEnding,    "1-0-0-3-1-3-1-4-2-0-1-0-22-10-S", Aim::Win),
    lesson("oware/guard",      Topic::OwareGuard,     "0-2-4-5-3-4-3-0-4-0-3-4-8-8-S",   Aim::Guard),
];

#[rustfmt::skip]
static KALAH: [Lesson; 7] = [
    lesson("kalah/sowing",     Topic::KalahSowing,    "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S",   Aim::EndAcross(2)),
    lesson("kalah/extra-turn", Topic::KalahExtraTurn, "3-2-5-3-4-2-4-4-0-5-5-5-3-3-S",   Aim::PlayAgain),
    lesson("kalah/capture",    Topic::KalahCapture,   "2-4-0-1-0-5-3-0-4-6-2-5-8-8-S",   Aim::Take(7)),
    lesson("kalah/lap",        Topic::KalahLap,       "1-2-13-4-0-3-2-1-0-4-3-1-7-7-S",  Aim::Take(6)),
    lesson("kalah/ending",     Topic::KalahEnding,    "0-0-1-0-5-3-0-0-2-0-0-0-16-21-S", Aim::Win),
    lesson("kalah/two-turns",  Topic::KalahTwoTurns,  "1-3-2-1-2-1-5-3-6-2-4-4-7-7-S",   Aim::PlayAgainTwice),
    lesson("kalah/guard",      Topic::KalahGuard,     "0-2-7-1-1-0-0-2-0-0-5-4-13-13-S", Aim::Guard),
];

#[rustfmt::skip]
static MANGALA: [Lesson; 8] = [
    lesson("mangala/sowing",     Topic::MangalaSowing,        "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S",   Aim::EndAtHome(6)),
    lesson("mangala/lone-stone", Topic::MangalaLoneStone,     "3-2-1-2-4-5-4-4-2-6-5-4-3-3-S",   Aim::EndAtHome(4)),
    lesson("mangala/extra-turn", Topic::MangalaExtraTurn,     "2-3-3-4-2-5-4-4-4-5-4-2-3-3-S",   Aim::PlayAgain),
    lesson("mangala/even",       Topic::MangalaEvenCapture,   "2-3-2-5-5-5-4-5-2-4-3-2-3-3-S",   Aim::Take(6)),
    lesson("mangala/facing",     Topic::MangalaFacingCapture, "3-4-0-2-2-0-0-3-4-5-2-6-9-8-S",   Aim::Take(6)),
    lesson("mangala/lap",        Topic::MangalaLap,           "3-0-3-2-11-3-2-1-0-4-3-2-7-7-S",  Aim::Take(5)),
    lesson("mangala/ending",     Topic::MangalaEnding,        "0-0-0-0-1-1-2-3-0-4-1-3-13-20-S", Aim::Win),
    lesson("mangala/guard",      Topic::MangalaGuard,         "2-7-2-2-2-4-2-2-2-2-2-4-8-7-S",   Aim::Guard),
];
