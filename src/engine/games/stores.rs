//! Implements Kalah and Mangala on packed rows.

use super::sowing::{OPPONENT, STORE, Sowings, Sown};
use super::{PackedGame, Ply};
use crate::engine::rows::{Column, Columns, Rows, emptied, seeds_at};
use crate::rules::Rules;

static KALAH: Sowings = Sowings::new(Rules::Kalah);
static MANGALA: Sowings = Sowings::new(Rules::Mangala);

pub struct Kalah;
pub struct Mangala;

impl PackedGame for Kalah {
    const RULES: Rules = Rules::Kalah;

    #[inline]
    fn moves(rows: Rows) -> Columns {
        Columns::not_empty(rows.own)
    }

    #[inline]
    fn sow(rows: Rows, column: Column) -> Ply {
        finish_ply(KALAH.sow(rows, column))
    }

    #[inline]
    fn sweep(rows: Rows) -> Option<i32> {
        (rows.own == 0 || rows.other == 0).then(|| rows.surplus())
    }
}

impl PackedGame for Mangala {
    const RULES: Rules = Rules::Mangala;

    #[inline]
    fn moves(rows: Rows) -> Columns {
        Kalah::moves(rows)
    }

    #[inline]
    fn sow(rows: Rows, column: Column) -> Ply {
        let mut sown = MANGALA.sow(rows, column);
        if let Some(column) = sown.last.checked_sub(OPPONENT) {
            let stones = seeds_at(sown.rows.other, column);
            if stones.is_multiple_of(2) {
                sown.rows.other = emptied(sown.rows.other, column);
                sown.stored += stones;
            }
        }
        finish_ply(sown)
    }

    #[inline]
    fn sweep(rows: Rows) -> Option<i32> {
        Kalah::sweep(rows).map(|surplus| -surplus)
    }
}

/// Applies the empty-pit capture and the extra turn, which both games share.
#[inline]
fn finish_ply(Sown { mut rows, mut stored, last }: Sown) -> Ply {
    if last < STORE && seeds_at(rows.own, last) == 1 {
        let facing = STORE - 1 - last;
        let seeds = seeds_at(rows.other, facing);
        if seeds > 0 {
            rows = Rows { own: emptied(rows.own, last), other: emptied(rows.other, facing) };
            stored += seeds + 1;
        }
    }
    let extra_turn = last == STORE;
    Ply { rows: if extra_turn { rows } else { rows.flipped() }, gain: stored, extra_turn }
}
