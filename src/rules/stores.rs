//! What Kalah and Mangala share: sowing through a store, the empty-pit capture and the end.

use super::board::Hand;
use super::{Board, Ending, Event, Pit, Place, Side};

/// Drops `seeds` in the places after `origin`, and returns the last.
pub fn sow_after(hand: &mut Hand<impl FnMut(Event)>, origin: Pit, seeds: u8) -> Place {
    let mover = hand.mover;
    let mut place = Place::Pit(origin);
    for _ in 0..seeds {
        place = match place {
            Place::Pit(pit) if pit.ends_its_row() && pit.side() == mover => Place::Store(mover),
            Place::Pit(pit) => Place::Pit(pit.next()),
            Place::Store(_) => Place::Pit(Pit::new(mover.other(), 0)),
        };
        hand.drop_in(place);
    }
    place
}

/// A last seed alone in one of the mover's pits is taken, with those it faces, if there are any.
pub fn capture_from_empty_pit(hand: &mut Hand<impl FnMut(Event)>, last: Pit) {
    let was_empty = hand.board.seeds(last) == 1;
    if last.side() == hand.mover && was_empty && hand.board.seeds(last.facing()) > 0 {
        hand.capture(last.facing());
        hand.capture(last);
    }
}

pub fn ending(board: &Board) -> Option<Ending> {
    match Side::BOTH.map(|side| board.row_total(side)) {
        [0, 0] => Some(Ending::EmptyBoard),
        [0, _] => Some(Ending::EmptyRow(Side::South)),
        [_, 0] => Some(Ending::EmptyRow(Side::North)),
        _ => None,
    }
}
