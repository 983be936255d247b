//! Implements the transposition table, which caches the results of positions already searched.

use crate::engine::history::Digest;
use crate::engine::rows::Column;
use crate::engine::value::Value;

#[derive(Clone, Copy, Default)]
pub struct Entry {
    key: Option<std::num::NonZeroU64>,
    /// The cached static value of each move, which saves most of the network's evaluations.
    static_values: [Option<std::num::NonZeroI16>; 6],
    value: i16,
    pub depth: u8,
    pub bound: Bound,
    pub best: Option<Column>,
    /// The way by which the position was reached. A certain value is proven for that way only.
    pub history: Digest,
    age: u8,
}

/// The kind of bound that an entry's value puts on the true value.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    Exact,
    Lower,
    Upper,
}

/// Two entries that fill one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket {
    /// The deepest entry is kept because it costs the most to find again, and a paused search
    /// resumes from it.
    deepest: Entry,
    latest: Entry,
}

const _: () = assert!(size_of::<Bucket>() == 64);

pub struct TranspositionTable {
    buckets: Vec<Bucket>,
    age: u8,
}

impl Entry {
    #[inline]
    pub fn value(&self) -> Value {
        Value::unpack(self.value)
    }

    #[inline]
    pub fn set_value(&mut self, value: Value) {
        self.value = value.packed();
    }

    #[inline]
    pub fn static_value(&mut self, column: Column, evaluate: impl FnOnce() -> Value) -> Value {
        // No value is `i16::MIN`, so the XOR never gives 0, which stands for `None`.
        let kept = &mut self.static_values[usize::from(column.index())];
        kept.map(|kept| Value::unpack(kept.get() ^ i16::MIN)).unwrap_or_else(|| {
            let value = evaluate();
            *kept = std::num::NonZero::new(value.packed() ^ i16::MIN);
            value
        })
    }
}

impl TranspositionTable {
    /// This many buckets take 16 MB.
    const MAX_BUCKETS: u64 = 1 << 18;

    /// Creates a table sized for a search of about this many nodes.
    pub fn new(nodes: u64) -> TranspositionTable {
        let mut table = TranspositionTable { buckets: Vec::new(), age: 0 };
        table.reset(nodes);
        table
    }

    /// Empties and resizes the table, reusing its memory.
    pub fn reset(&mut self, nodes: u64) {
        self.buckets.clear();
        self.buckets.resize(
            (nodes / 4).clamp(1, TranspositionTable::MAX_BUCKETS) as usize,
            Bucket::default(),
        );
    }

    /// Starts a new generation. Older entries can still be read, but any new entry may replace
    /// them.
    pub fn age(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    /// Returns the entry for a key, or a blank entry of depth 0 if there is none.
    #[inline]
    pub fn get(&self, key: u64) -> Entry {
        let Bucket { deepest, latest } = &self.buckets[self.index(key)];
        let key = std::num::NonZero::new(!key);
        let found = [deepest, latest].into_iter().find(|entry| entry.key == key);
        found.copied().unwrap_or(Entry { key, ..Entry::default() })
    }

    /// Stores an entry, which must have come from `get` with the same key.
    #[inline]
    pub fn put(&mut self, key: u64, entry: Entry) {
        let (index, entry) = (self.index(key), Entry { age: self.age, ..entry });
        let Bucket { deepest, latest } = &mut self.buckets[index];
        if deepest.key == entry.key {
            *deepest = entry;
        } else if deepest.depth <= entry.depth || deepest.age != entry.age {
            *latest = std::mem::replace(deepest, entry);
        } else {
            *latest = entry;
        }
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
        // The index uses the product's high bits, which are the well-mixed ones.
        (((key.wrapping_mul(GOLDEN_RATIO) >> 32) * self.buckets.len() as u64) >> 32) as usize
    }
}
