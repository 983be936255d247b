//! Implements the rules of Awalé (Oware abapa).

use super::board::BoardUpdater;
use super::{Board, Ending, Event, Pit, Place, Side};

/// This many plies in a row without a capture end the game.
pub const QUIET_LIMIT: u8 = 100;
pub const WINNING_SCORE: u8 = 25;

pub fn play(updater: &mut BoardUpdater<impl FnMut(Event)>, origin: Pit) {
    let mut last = origin;
    for _ in 0..updater.lift(origin) {
        last = last.next();
        if last == origin {
            last = last.next();
        }
        updater.drop_in(Place::Pit(last));
    }
    if last.side() != updater.mover {
        capture_back_from(updater, last);
    }
}

fn capture_back_from(updater: &mut BoardUpdater<impl FnMut(Event)>, last: Pit) {
    let board = updater.board;
    let backwards = last.side().pits().rev().skip_while(|&pit| pit != last);
    let chain = backwards.take_while(|&pit| matches!(board.seeds(pit), 2 | 3));
    let taken: u8 = chain.clone().map(|pit| board.seeds(pit)).sum();
    if taken == board.row_total(last.side()) {
        updater.emit(Event::GrandSlam);
    } else {
        chain.for_each(|pit| updater.capture(pit));
    }
}

/// Whether sowing this pit would leave an empty opponent unfed.
pub fn starves(board: &Board, pit: Pit) -> bool {
    let reaches_opponent = pit.number() + board.seeds(pit) > Pit::PER_ROW;
    !reaches_opponent && board.row_total(pit.side().other()) == 0
}

/// Ends the game if the rules say so. `turn` is the side to move.
pub fn finish(
    updater: &mut BoardUpdater<impl FnMut(Event)>,
    turn: Side,
    quiet_plies: u8,
) -> Option<Ending> {
    let board = updater.board;
    if let Some(winner) = Side::BOTH.into_iter().find(|&side| board.score(side) >= WINNING_SCORE) {
        return Some(Ending::Majority(winner));
    }
    let ending = if turn.pits().all(|pit| starves(&board, pit)) {
        Ending::Starved(turn.other())
    } else if board.row_total(turn) == 0 {
        // No legal ply leaves the mover without seeds, but a position can be written that way.
        Ending::Starved(turn)
    } else if quiet_plies >= QUIET_LIMIT {
        Ending::NoCapture
    } else {
        return None;
    };
    updater.sweep(|owner| owner);
    Some(ending)
}
