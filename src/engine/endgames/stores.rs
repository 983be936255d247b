//! Builds the tables of Kalah and Mangala. No position comes twice in these games, so each gain
//! follows from those of the positions after it.

use crate::engine::games::Game;
use crate::engine::rank::{Arrangements, rank};
use crate::engine::rows::Rows;

pub const UNKNOWN: i8 = i8::MIN;
const SLICE: usize = 10_000;

/// False once the arrangements have run out.
pub fn advance<G: Game>(gains: &mut [i8], arrangements: &mut Arrangements) -> bool {
    arrangements.take(SLICE).map(|rows| gain::<G>(gains, rows)).count() == SLICE
}

#[inline]
fn gain<G: Game>(gains: &mut [i8], rows: Rows) -> i8 {
    let index = rank(rows) as usize;
    if gains[index] == UNKNOWN {
        gains[index] = work_out::<G>(gains, rows);
    }
    gains[index]
}

fn work_out<G: Game>(gains: &mut [i8], rows: Rows) -> i8 {
    G::sweep(rows).map(|swept| swept as i8).unwrap_or_else(|| {
        G::moves(rows).fold(UNKNOWN, |best, column| {
            let ply = G::sow(rows, column);
            best.max(ply.gain as i8 + ply.for_mover(gain::<G>(gains, ply.rows)))
        })
    })
}
