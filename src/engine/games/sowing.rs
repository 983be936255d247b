//! Precomputes every possible sowing at compile time, so that one costs a look-up and two adds.

use crate::engine::rows::{Column, Row, Rows, seeds_at};
use crate::rules::Rules;

/// Places are numbered in sowing order: the mover's pits from 0, the store, the opponent's pits.
pub const STORE: u8 = 6;
pub const OPPONENT: u8 = 7;
pub const PLACES: u8 = 13;
/// A pit holds from 0 to 72 seeds, the total of six-seed Kalah.
const COUNTS: usize = 73;

pub struct Sowings([[Sowing; PLACES as usize]; COUNTS]);

#[derive(Clone, Copy)]
struct Sowing {
    /// The change to each row. A wrapping add of it also removes the lifted seeds.
    own: Row,
    other: Row,
    stored: u8,
    last: u8,
}

/// The board once the last seed has fallen, before any capture.
pub struct Sown {
    pub rows: Rows,
    pub stored: u8,
    pub last: u8,
}

impl Sowings {
    pub const fn new(rules: Rules) -> Sowings {
        let mut all = [[Sowing { own: 0, other: 0, stored: 0, last: 0 }; PLACES as usize]; COUNTS];
        let mut index = 0;
        while index < PLACES as usize * COUNTS {
            let (seeds, origin) = (index / PLACES as usize, index % PLACES as usize);
            all[seeds][origin] = Sowing::new(rules, origin as u8, seeds as u8);
            index += 1;
        }
        Sowings(all)
    }

    #[inline]
    pub fn sow(&self, rows: Rows, column: Column) -> Sown {
        self.sow_seeds(rows, column.index(), seeds_at(rows.own, column.index()))
    }

    /// Sows a pit of either row, as a relay does.
    #[inline]
    pub fn sow_from(&self, rows: Rows, place: u8) -> Sown {
        self.sow_seeds(rows, place, seeds_in(rows, place))
    }

    #[inline]
    fn sow_seeds(&self, rows: Rows, place: u8, seeds: u8) -> Sown {
        let Sowing { own, other, stored, last } = self.0[usize::from(seeds)][usize::from(place)];
        let rows = Rows { own: rows.own.wrapping_add(own), other: rows.other.wrapping_add(other) };
        Sown { rows, stored, last }
    }
}

/// The place must be a pit.
#[inline]
pub fn seeds_in(rows: Rows, place: u8) -> u8 {
    match place.checked_sub(OPPONENT) {
        Some(column) => seeds_at(rows.other, column),
        None => seeds_at(rows.own, place),
    }
}

impl Sowing {
    const fn new(rules: Rules, origin: u8, seeds: u8) -> Sowing {
        let leaves_one = matches!(rules, Rules::Mangala) && seeds > 1;
        let mut in_hand = seeds - leaves_one as u8;
        let lifted = ((in_hand as Row) << (8 * (origin % OPPONENT))).wrapping_neg();
        let (own, other) = if origin < OPPONENT { (lifted, 0) } else { (0, lifted) };
        let mut sowing = Sowing { own, other, stored: 0, last: origin };
        while in_hand > 0 {
            let place = (sowing.last + 1) % PLACES;
            sowing.last = place;
            match place {
                _ if matches!(rules, Rules::Oware) && (place == STORE || place == origin) => {
                    continue;
                }
                ..STORE => sowing.own = sowing.own.wrapping_add(1 << (8 * place)),
                STORE => sowing.stored += 1,
                OPPONENT.. => {
                    sowing.other = sowing.other.wrapping_add(1 << (8 * (place - OPPONENT)))
                }
            }
            in_hand -= 1;
        }
        sowing
    }
}
