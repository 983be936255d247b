//! Implements what Kalah and Mangala share: sowing through a store, the empty-pit capture and the
//! ending.

use super::board::BoardUpdater;
use super::{Ending, Event, Pit, Place, Side};

/// Drops `seeds` in the places after `origin`, and returns the last.
pub fn sow_after(updater: &mut BoardUpdater<impl FnMut(Event)>, origin: Pit, seeds: u8) -> Place {
    let mover = updater.mover;
    let mut place = Place::Pit(origin);
    for _ in 0..seeds {
        place = match place {
            Place::Pit(pit) if pit.ends_its_row() && pit.side() == mover => Place::Store(mover),
            Place::Pit(pit) => Place::Pit(pit.next()),
            Place::Store(_) => Place::Pit(Pit::new(mover.other(), 0)),
        };
        updater.drop_in(place);
    }
    place
}

/// Captures a last seed that is alone in one of the mover's pits, together with the facing seeds. If there
/// are none it stays, unless it `may_go_alone`.
pub fn capture_from_empty_pit(
    updater: &mut BoardUpdater<impl FnMut(Event)>,
    last: Pit,
    may_go_alone: bool,
) {
    let was_empty = updater.board.seeds(last) == 1;
    let faces_seeds = updater.board.seeds(last.facing()) > 0;
    if last.side() == updater.mover && was_empty && (faces_seeds || may_go_alone) {
        if faces_seeds {
            updater.capture(last.facing());
        }
        updater.capture(last);
    }
}

/// Ends the game if a row is empty. `taker` says who takes a row's seeds, given its owner.
pub fn finish(
    updater: &mut BoardUpdater<impl FnMut(Event)>,
    taker: impl Fn(Side) -> Side,
) -> Option<Ending> {
    let empty = |owner: Side, seeds| Ending::EmptyRow { owner, taker: taker(owner.other()), seeds };
    let ending = match Side::BOTH.map(|side| updater.board.row_total(side)) {
        [0, 0] => Ending::EmptyBoard,
        [0, seeds] => empty(Side::South, seeds),
        [seeds, 0] => empty(Side::North, seeds),
        _ => return None,
    };
    updater.sweep(taker);
    Some(ending)
}
