//! Kalah.

use super::board::Hand;
use super::{Ending, Event, Pit, Place, stores};

/// Returns where the last seed fell.
pub fn play(hand: &mut Hand<impl FnMut(Event)>, origin: Pit) -> Place {
    let seeds = hand.lift(origin);
    let last = stores::sow_after(hand, origin, seeds);
    if let Place::Pit(pit) = last {
        stores::capture_from_empty_pit(hand, pit);
    }
    last
}

/// Ends the game if a row is empty: each side takes its own row.
pub fn finish(hand: &mut Hand<impl FnMut(Event)>) -> Option<Ending> {
    stores::finish(hand, |owner| owner)
}
