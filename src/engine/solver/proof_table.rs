//! Implements the solver's transposition table, which holds proven bounds on payoffs.

use std::hint::select_unpredictable;

use crate::engine::rank::{self, rank};
use crate::engine::rows::{Column, Rows};

/// A key holds a rank and, in Oware, whose ranks are shorter, the count of plies since a capture.
const KEY_BITS: u32 = rank::BITS + 1;
const OWARE_RANK_BITS: u32 = 41;
/// An entry holds a key's low bits, and its bucket gives the high ones. The whole key is thus
/// checked, so no proof rests on a hash collision.
const CHECK_BITS: u32 = 42;
const FIRST_BUCKET_BITS: u32 = 10;

/// The proven bounds on one position's payoff.
#[derive(Clone, Copy)]
pub struct ProofEntry {
    pub at_least: i32,
    pub at_most: i32,
    /// The move that last satisfied a query.
    pub best: Option<Column>,
    /// The base-2 logarithm of the nodes that the proof cost, and at least 1.
    pub work: u32,
}

#[derive(Clone, Copy, Default)]
pub struct Key(u64);

/// Eight packed entries that fill one cache line. A free entry is 0.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([u64; 8]);

pub struct ProofTable {
    buckets: Vec<Bucket>,
    /// A key shifted right by this many bits is the index of its bucket.
    shift: u32,
    used: usize,
}

impl Key {
    #[inline]
    pub fn new(rows: Rows, quiet_plies: u8) -> Key {
        // Multiplying by an odd number shuffles keys, and never merges two.
        const ODD: u64 = 0x9E37_79B9_7F4B;
        let key = u64::from(quiet_plies) << OWARE_RANK_BITS | rank(rows);
        Key(key.wrapping_mul(ODD) % (1 << KEY_BITS))
    }

    #[inline]
    fn check(self) -> u64 {
        self.0 % (1 << CHECK_BITS)
    }
}

impl ProofEntry {
    #[inline]
    fn pack(&self, key: Key) -> u64 {
        let best = self.best.map_or(7, |column| column.index().into());
        let fields =
            self.work.min(31) << 17 | best << 14 | (self.at_least << 7 | self.at_most) as u32;
        u64::from(fields) << CHECK_BITS | key.check()
    }

    #[inline]
    fn unpack(entry: u64) -> ProofEntry {
        let fields = (entry >> CHECK_BITS) as u32;
        ProofEntry {
            at_most: (fields & 127) as i32,
            at_least: (fields >> 7 & 127) as i32,
            best: Column::new((fields >> 14 & 7) as u8),
            work: fields >> 17,
        }
    }
}

impl ProofTable {
    pub fn new() -> ProofTable {
        let buckets = vec![Bucket::default(); 1 << FIRST_BUCKET_BITS];
        ProofTable { buckets, shift: KEY_BITS - FIRST_BUCKET_BITS, used: 0 }
    }

    pub fn bytes(&self) -> u64 {
        size_of_val(self.buckets.as_slice()) as u64
    }

    /// Whether the table is seven-eighths full. It grows no sooner, as a larger table is slower.
    pub fn is_crowded(&self) -> bool {
        self.used > 7 * self.buckets.len()
    }

    /// Doubles the table's size, if the system has the memory.
    pub fn grow(&mut self) {
        let mut buckets = Vec::new();
        if buckets.try_reserve_exact(2 * self.buckets.len()).is_err() {
            return;
        }
        self.shift -= 1;
        buckets.extend(self.buckets.iter().flat_map(|bucket| {
            let (mut halves, mut counts) = ([Bucket::default(); 2], [0; 2]);
            for &entry in bucket.0.iter().filter(|&&entry| entry != 0) {
                let half = (entry >> self.shift & 1) as usize;
                halves[half].0[counts[half]] = entry;
                counts[half] += 1;
            }
            halves
        }));
        self.buckets = buckets;
    }

    /// Loads some buckets early, so that the processor waits for all at once.
    #[inline]
    pub fn prefetch(&self, keys: [Key; 6]) {
        let first_entry = |key: &Key| self.buckets[(key.0 >> self.shift) as usize].0[0];
        std::hint::black_box(keys.iter().map(first_entry).fold(0, |all, it| all | it));
    }

    #[inline]
    pub fn get(&self, key: Key) -> Option<ProofEntry> {
        let entries = &self.buckets[(key.0 >> self.shift) as usize].0;
        // At most one entry in use matches. A search that stopped there would be mispredicted.
        let keep = |entry| select_unpredictable(Key(entry).check() == key.check(), entry, 0);
        let found = entries.iter().fold(0, |found, &entry| found | keep(entry));
        (found != 0).then(|| ProofEntry::unpack(found))
    }

    /// Stores an entry in place of the same position's, or else of the one that is cheapest to
    /// prove again.
    #[inline]
    pub fn put(&mut self, key: Key, proof: &ProofEntry) {
        let entries = &mut self.buckets[(key.0 >> self.shift) as usize].0;
        let same = entries.iter().position(|&entry| Key(entry).check() == key.check());
        // `work` is an entry's highest field, so the smallest entry is the cheapest.
        let cheapest = || (0..entries.len()).min_by_key(|&place| entries[place]).unwrap_or(0);
        let place = same.unwrap_or_else(cheapest);
        self.used += usize::from(entries[place] == 0);
        entries[place] = proof.pack(key);
    }
}
