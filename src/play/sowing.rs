//! How a ply is shown. The ply is already committed, so its frames can be dropped at any moment.

use crate::rules::{Board, Event, Pit, Place};

/// Long enough to see the person's move end, and which pit the computer chose.
const CHOICE_MILLIS: u32 = 600;
const LIFT_MILLIS: u32 = 200;
const DROP_MILLIS: u32 = 220;
/// A big pit is sown faster, so that it takes no longer than this.
const LONGEST_SOWING_MILLIS: u32 = 2600;
const CAPTURE_MILLIS: u32 = 380;
const SWEEP_MILLIS: u32 = 240;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Full,
    /// The system asks for less: seeds are not sown one by one.
    Reduced,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub board: Board,
    /// Where the hand is.
    pub lit: Place,
    /// Whether a seed has just fallen there.
    pub dropped: bool,
    pub millis: u32,
}

/// The frame that shows which pit the computer is about to sow.
pub(super) fn choice(board: Board, pit: Pit) -> Frame {
    Frame { board, lit: Place::Pit(pit), dropped: false, millis: CHOICE_MILLIS }
}

/// A frame for each event that moves seeds, `board` being the one before the ply.
pub(super) fn frames(mut board: Board, events: &[Event]) -> Vec<Frame> {
    let drops = events.iter().filter(|event| matches!(event, Event::Drop(_))).count() as u32;
    let drop_millis = DROP_MILLIS.min(LONGEST_SOWING_MILLIS / drops.max(1));
    let frames = events.iter().filter_map(|&event| {
        board.apply(event);
        let (lit, millis) = match event {
            Event::Lift { pit, .. } => (Place::Pit(pit), LIFT_MILLIS),
            Event::Drop(place) => (place, drop_millis),
            Event::Capture { pit, .. } => (Place::Pit(pit), CAPTURE_MILLIS),
            Event::Sweep { pit, .. } => (Place::Pit(pit), SWEEP_MILLIS),
            Event::GrandSlam | Event::ExtraTurn => return None,
        };
        Some(Frame { board, lit, dropped: matches!(event, Event::Drop(_)), millis })
    });
    frames.collect()
}
