//! Builds and probes exact endgame tables. For each arrangement of a few seeds, a table holds its
//! *gain*: how many more of those seeds the side to move ends with than the other, with best play.

mod oware;
mod stores;

use std::marker::PhantomData;

use super::games::PackedGame;
use super::rank::{count_below, rank};
use super::rows::Rows;
use crate::rules::{QUIET_LIMIT, Rules};

/// An Oware gain depends on the count of plies since the last capture. The table stores it for
/// every multiple of this stride, so a search is never more plies than that from an exact value.
pub const QUIET_PLY_STRIDE: u8 = 20;

/// An endgame table that is built a slice at a time, fewest seeds first. Its finished part can be
/// probed meanwhile.
pub struct EndgameTable<G> {
    /// The gains, indexed by rank and then by count of quiet plies.
    gains: Vec<i8>,
    /// The table is complete for arrangements of fewer seeds than this.
    below: u8,
    builder: Option<Builder>,
    game: PhantomData<G>,
}

/// The place of one gain in a table.
#[derive(Clone, Copy, Default)]
pub struct Slot(usize);

enum Builder {
    Oware(oware::Builder),
    Stores(stores::Builder),
}

impl<G: PackedGame> EndgameTable<G> {
    const LAYERS: usize = if matches!(G::RULES, Rules::Oware) {
        (QUIET_LIMIT / QUIET_PLY_STRIDE) as usize
    } else {
        1
    };

    pub fn empty() -> Self {
        EndgameTable { gains: Vec::new(), below: 0, builder: None, game: PhantomData }
    }

    /// Builds the whole table for up to this many seeds in one call.
    pub fn up_to(seeds: u8) -> Self {
        let mut endgames = EndgameTable::empty();
        while endgames.grow_towards(seeds) {}
        endgames
    }

    /// Returns the peak memory needed to build a table for up to this many seeds.
    pub fn bytes_to_build(seeds: u8) -> u64 {
        let scratch = if G::RULES == Rules::Oware { oware::Builder::bytes(seeds) } else { 0 };
        count_below(seeds + 1) * Self::LAYERS as u64 + scratch
    }

    pub fn bytes(&self) -> u64 {
        self.gains.capacity() as u64
    }

    /// Returns the smallest number of seeds that the table does not yet cover.
    #[inline]
    pub fn below(&self) -> u8 {
        self.below
    }

    /// Builds for a few milliseconds. Returns false if the table already covers `seeds`.
    pub fn grow_towards(&mut self, seeds: u8) -> bool {
        if self.below > seeds {
            return false;
        }
        let length = |seeds| count_below(seeds + 1) as usize * Self::LAYERS;
        let builder = self.builder.get_or_insert_with(|| {
            // A wasm memory never shrinks, so the table reserves its final size from the start.
            self.gains.reserve_exact(length(seeds) - self.gains.len());
            self.gains.resize(length(self.below), 0);
            match G::RULES {
                Rules::Oware => Builder::Oware(oware::Builder::new(self.below, seeds)),
                Rules::Kalah | Rules::Mangala => {
                    Builder::Stores(stores::Builder::first(self.below))
                }
            }
        });
        let goes_on = match builder {
            Builder::Oware(builder) => builder.advance(self.gains.as_chunks_mut().0),
            Builder::Stores(builder) => builder.advance::<G>(&mut self.gains),
        };
        if !goes_on {
            self.builder = None;
            self.below += 1;
        }
        true
    }

    /// Returns an arrangement's gain at each stored count of quiet plies, starting from 0.
    #[inline]
    pub fn gains(&self, rows: Rows) -> Option<&[i8]> {
        (rows.seeds() < self.below.into())
            .then(|| &self.gains[rank(rows) as usize * Self::LAYERS..][..Self::LAYERS])
    }

    /// Whether the table has the exact gain. Oware's is built for the 100-ply ending, so it is only
    /// an estimate where a repetition ends the game.
    #[inline]
    pub fn holds(&self, rows: Rows, quiet_plies: u8) -> bool {
        !G::RULE_SET.ends_at_repetition()
            && rows.seeds() < self.below.into()
            && quiet_plies.is_multiple_of(QUIET_PLY_STRIDE)
    }

    #[inline]
    pub fn exact(&self, rows: Rows, quiet_plies: u8) -> Option<i32> {
        self.slot(rows, quiet_plies).map(|slot| self.at(slot))
    }

    /// Returns where the exact gain is, without reading it.
    #[inline]
    pub fn slot(&self, rows: Rows, quiet_plies: u8) -> Option<Slot> {
        let layer = usize::from(quiet_plies / QUIET_PLY_STRIDE);
        (self.holds(rows, quiet_plies) && layer < Self::LAYERS)
            .then(|| Slot(rank(rows) as usize * Self::LAYERS + layer))
    }

    #[inline]
    pub fn at(&self, slot: Slot) -> i32 {
        self.gains[slot.0].into()
    }

    /// Loads some gains early, so that the processor waits for all at once.
    #[inline]
    pub fn prefetch(&self, slots: [Slot; 6]) {
        let gains = slots.iter().filter_map(|slot| self.gains.get(slot.0));
        std::hint::black_box(gains.fold(0, |all, it| all | it));
    }
}
