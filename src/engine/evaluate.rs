//! What a position is worth to the side to move, without looking ahead.

use crate::rules::{Board, Position, Rules, Side};

/// In sixteenths of a seed.
pub type Value = i16;

pub const SEED: Value = 16;
/// Above any estimate. A won game is worth this plus its margin.
pub const WIN: Value = 10_000;
pub const INFINITY: Value = 20_000;

pub fn evaluate(position: &Position) -> Value {
    let board = position.board();
    let (mover, opponent) = (position.turn(), position.turn().other());
    let margin = Value::from(board.score(mover)) - Value::from(board.score(opponent));
    if position.ending().is_some() {
        return margin.signum() * WIN + margin * SEED;
    }
    let row_worth = |side| row_worth(position.rules(), board, side);
    margin * SEED + row_worth(mover) - row_worth(opponent)
}

fn row_worth(rules: Rules, board: &Board, side: Side) -> Value {
    match rules {
        Rules::Oware => side.pits().map(|pit| oware_pit_worth(board.seeds(pit))).sum(),
        // A row goes to its owner at the end.
        Rules::Kalah => Value::from(board.row_total(side)) * SEED / 4,
        Rules::Mangala => 0,
    }
}

fn oware_pit_worth(seeds: u8) -> Value {
    match seeds {
        // No move to make from here, and a lap turns it into a prey.
        0 => -SEED * 3 / 4,
        1 | 2 => -SEED / 2,
        3..=11 => 0,
        // A big pit goes right round, and takes on its second pass.
        _ => SEED / 2,
    }
}
