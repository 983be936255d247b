//! Implements Awalé on packed rows. The caller checks the endings at 25 seeds and after 100 plies.

use super::sowing::{OPPONENT, Sowings, Sown};
use super::{PackedGame, Ply};
use crate::engine::rows::{Column, Columns, Row, Rows, emptied, seeds_at};
use crate::rules::{RuleSet, Rules};

static SOWINGS: Sowings = Sowings::new(Rules::Oware);
/// The seeds that each pit needs to reach the opponent's row.
const TO_FEED: Row = 0x01_02_03_04_05_06;

pub struct Oware;
pub struct OwareTournament;

impl PackedGame for Oware {
    const RULE_SET: RuleSet = RuleSet::Oware;

    #[inline]
    fn moves(rows: Rows) -> Columns {
        match rows.other {
            0 => Columns::holding(rows.own, TO_FEED),
            _ => Columns::not_empty(rows.own),
        }
    }

    #[inline]
    fn sow(rows: Rows, column: Column) -> Ply {
        let Sown { mut rows, last, .. } = SOWINGS.sow(rows, column);
        let (mut left, mut gain) = (rows.other, 0);
        for column in (0..(last + 1).saturating_sub(OPPONENT)).rev() {
            let seeds @ (2 | 3) = seeds_at(left, column) else { break };
            left = emptied(left, column);
            gain += seeds;
        }
        match left {
            // A grand slam takes nothing.
            0 => gain = 0,
            _ => rows.other = left,
        }
        Ply { rows: rows.flipped(), gain, extra_turn: false }
    }

    #[inline]
    fn sweep(rows: Rows) -> Option<i32> {
        Oware::moves(rows).is_empty().then(|| rows.surplus())
    }
}

/// The caller looks for repetitions, which rows alone cannot show.
impl PackedGame for OwareTournament {
    const RULE_SET: RuleSet = RuleSet::OwareTournament;

    #[inline]
    fn moves(rows: Rows) -> Columns {
        Oware::moves(rows)
    }

    #[inline]
    fn sow(rows: Rows, column: Column) -> Ply {
        Oware::sow(rows, column)
    }

    #[inline]
    fn sweep(rows: Rows) -> Option<i32> {
        Oware::sweep(rows)
    }
}
