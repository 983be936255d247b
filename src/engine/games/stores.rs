//! Implements Kalah and Mangala on packed rows.

use super::sowing::{OPPONENT, STORE, Sowings, Sown, seeds_in};
use super::{PackedGame, Ply};
use crate::engine::rows::{Column, Columns, Rows, emptied, seeds_at};
use crate::rules::{RuleSet, Rules};

static KALAH: Sowings = Sowings::new(Rules::Kalah);
static MANGALA: Sowings = Sowings::new(Rules::Mangala);

pub struct Kalah;
pub struct KalahEmpty;
pub struct Avalanche;
pub struct Mangala;

impl PackedGame for Kalah {
    const RULE_SET: RuleSet = RuleSet::Kalah;

    #[inline]
    fn moves(rows: Rows) -> Columns {
        Columns::not_empty(rows.own)
    }

    #[inline]
    fn sow(rows: Rows, column: Column) -> Ply {
        finish_ply(capture_from_empty_pit(KALAH.sow(rows, column), false))
    }

    #[inline]
    fn sweep(rows: Rows) -> Option<i32> {
        (rows.own == 0 || rows.other == 0).then(|| rows.surplus())
    }
}

impl PackedGame for KalahEmpty {
    const RULE_SET: RuleSet = RuleSet::KalahEmpty;

    #[inline]
    fn moves(rows: Rows) -> Columns {
        Kalah::moves(rows)
    }

    #[inline]
    fn sow(rows: Rows, column: Column) -> Ply {
        finish_ply(capture_from_empty_pit(KALAH.sow(rows, column), true))
    }

    #[inline]
    fn sweep(rows: Rows) -> Option<i32> {
        Kalah::sweep(rows)
    }
}

impl PackedGame for Avalanche {
    const RULE_SET: RuleSet = RuleSet::Avalanche;
    const HAS_LONG_TURNS: bool = true;

    #[inline]
    fn moves(rows: Rows) -> Columns {
        Kalah::moves(rows)
    }

    #[inline]
    fn sow(rows: Rows, column: Column) -> Ply {
        let mut sown = KALAH.sow(rows, column);
        while sown.last != STORE && seeds_in(sown.rows, sown.last) > 1 {
            let lap = KALAH.sow_from(sown.rows, sown.last);
            sown = Sown { stored: sown.stored + lap.stored, ..lap };
        }
        finish_ply(sown)
    }

    #[inline]
    fn sweep(rows: Rows) -> Option<i32> {
        Kalah::sweep(rows)
    }
}

impl PackedGame for Mangala {
    const RULE_SET: RuleSet = RuleSet::Mangala;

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
        finish_ply(capture_from_empty_pit(sown, false))
    }

    #[inline]
    fn sweep(rows: Rows) -> Option<i32> {
        Kalah::sweep(rows).map(|surplus| -surplus)
    }
}

#[inline]
fn capture_from_empty_pit(Sown { mut rows, mut stored, last }: Sown, may_go_alone: bool) -> Sown {
    if last < STORE && seeds_at(rows.own, last) == 1 {
        let facing = STORE - 1 - last;
        let seeds = seeds_at(rows.other, facing);
        if seeds > 0 || may_go_alone {
            rows = Rows { own: emptied(rows.own, last), other: emptied(rows.other, facing) };
            stored += seeds + 1;
        }
    }
    Sown { rows, stored, last }
}

#[inline]
fn finish_ply(Sown { rows, stored, last }: Sown) -> Ply {
    let extra_turn = last == STORE;
    Ply { rows: if extra_turn { rows } else { rows.flipped() }, gain: stored, extra_turn }
}
