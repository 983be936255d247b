//! How a ply is shown. The ply is already committed, so its frames can be dropped at any moment.

use super::{Cue, Seeds, Speed};
use crate::rules::{Event, Pit, Place};

/// Even at once, the eye must tell the computer's move from the one before it.
const SHORTEST_CHOICE_MILLIS: u32 = 400;

/// One gesture of a ply. The page moves the seeds to where the frame has them, in the frame's time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub seeds: Seeds,
    pub gesture: Gesture,
    pub at: Place,
    /// Zero for a frame that is never drawn.
    pub millis: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// The computer points at the pit it is about to sow.
    Choose,
    Lift,
    Drop,
    /// The last seed has landed, and what it makes can be read before anything is taken.
    Pause,
    Capture,
    Sweep,
}

impl Frame {
    /// What is heard as the frame ends.
    pub(super) fn cue(&self) -> Option<Cue> {
        match self.gesture {
            Gesture::Drop | Gesture::Sweep => Some(Cue::Drop),
            Gesture::Capture => Some(Cue::Capture),
            Gesture::Choose | Gesture::Lift | Gesture::Pause => None,
        }
    }
}

pub(super) fn choice(seeds: &Seeds, pit: Pit, speed: Speed) -> Frame {
    let millis = (speed.beat_millis() * 5 / 2).max(SHORTEST_CHOICE_MILLIS);
    Frame { seeds: seeds.clone(), gesture: Gesture::Choose, at: Place::Pit(pit), millis }
}

/// Takes the seeds through a ply's events, with a frame for each event that moves some.
pub(super) fn frames(seeds: &mut Seeds, events: &[Event], speed: Speed) -> Vec<Frame> {
    let beat = speed.beat_millis();
    let drops = events.iter().filter(|event| matches!(event, Event::Drop(_))).count() as u32;
    let mut dropped = 0;
    let mut frames: Vec<Frame> = Vec::new();
    for &event in events {
        let (gesture, at, millis) = match event {
            Event::Lift { pit, .. } => (Gesture::Lift, Place::Pit(pit), beat),
            Event::Drop(place) => {
                dropped += 1;
                (Gesture::Drop, place, drop_millis(beat, dropped, drops))
            }
            Event::Capture { pit, .. } => (Gesture::Capture, Place::Pit(pit), 2 * beat),
            Event::Sweep { pit, .. } => (Gesture::Sweep, Place::Pit(pit), 3 * beat / 2),
            Event::GrandSlam | Event::ExtraTurn => continue,
        };
        if let Some(&Frame { gesture: Gesture::Drop, at, .. }) = frames.last()
            && gesture != Gesture::Drop
        {
            seeds.land();
            let millis = 3 * beat / 2;
            frames.push(Frame { seeds: seeds.clone(), gesture: Gesture::Pause, at, millis });
        }
        seeds.apply(event);
        frames.push(Frame { seeds: seeds.clone(), gesture, at, millis });
    }
    seeds.land();
    frames
}

/// A long sowing hurries through its middle, up to threefold, and slows for the seeds that decide.
fn drop_millis(beat: u32, nth: u32, drops: u32) -> u32 {
    let from_either_end = nth.min(drops + 1 - nth);
    3 * beat / from_either_end.clamp(3, 9)
}
