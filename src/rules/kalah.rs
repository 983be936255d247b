//! Implements the rules of Kalah.

use super::board::BoardUpdater;
use super::{Ending, Event, Pit, Place, stores};

/// Plays a move and returns where the last seed fell.
pub fn play(updater: &mut BoardUpdater<impl FnMut(Event)>, origin: Pit) -> Place {
    let seeds = updater.lift(origin);
    let last = stores::sow_after(updater, origin, seeds);
    if let Place::Pit(pit) = last {
        stores::capture_from_empty_pit(updater, pit);
    }
    last
}

/// Ends the game if a row is empty: each side takes its own row.
pub fn finish(updater: &mut BoardUpdater<impl FnMut(Event)>) -> Option<Ending> {
    stores::finish(updater, |owner| owner)
}
