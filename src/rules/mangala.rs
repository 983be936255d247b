//! Implements the rules of Turkish Mangala.

use super::board::BoardUpdater;
use super::{Ending, Event, Pit, Place, Side, stores};

/// Plays a move and returns where the last stone fell.
pub fn play(updater: &mut BoardUpdater<impl FnMut(Event)>, origin: Pit) -> Place {
    let mut stones = updater.lift(origin);
    if stones > 1 {
        updater.drop_in(Place::Pit(origin));
        stones -= 1;
    }
    let last = stores::sow_after(updater, origin, stones);
    match last {
        Place::Pit(pit) if pit.side() == updater.mover => {
            stores::capture_from_empty_pit(updater, pit, false)
        }
        Place::Pit(pit) if updater.board.seeds(pit).is_multiple_of(2) => updater.capture(pit),
        Place::Pit(_) | Place::Store(_) => {}
    }
    last
}

/// Ends the game if a row is empty. Unlike in Kalah, its owner takes the other row.
pub fn finish(updater: &mut BoardUpdater<impl FnMut(Event)>) -> Option<Ending> {
    stores::finish(updater, Side::other)
}
