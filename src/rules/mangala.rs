//! Turkish Mangala.

use super::board::Hand;
use super::{Ending, Event, Pit, Place, Side, stores};

/// Returns where the last stone fell.
pub fn play(hand: &mut Hand<impl FnMut(Event)>, origin: Pit) -> Place {
    let mut stones = hand.lift(origin);
    if stones > 1 {
        hand.drop_in(Place::Pit(origin));
        stones -= 1;
    }
    let last = stores::sow_after(hand, origin, stones);
    match last {
        Place::Pit(pit) if pit.side() == hand.mover => stores::capture_from_empty_pit(hand, pit),
        Place::Pit(pit) if hand.board.seeds(pit).is_multiple_of(2) => hand.capture(pit),
        Place::Pit(_) | Place::Store(_) => {}
    }
    last
}

/// Ends the game if a row is empty. Unlike in Kalah, its owner takes the other row.
pub fn finish(hand: &mut Hand<impl FnMut(Event)>) -> Option<Ending> {
    stores::finish(hand, Side::other)
}
