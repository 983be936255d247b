//! The transposition table: what is known of positions already searched.

use crate::engine::rows::Column;
use crate::engine::value::Value;

#[derive(Clone, Copy, Default)]
pub struct Entry {
    key: Option<std::num::NonZeroU64>,
    /// The value of each move at a glance, which spares the network most of its work.
    static_values: [Option<std::num::NonZeroI16>; 6],
    value: i16,
    pub depth: u8,
    pub bound: Bound,
    pub best: Option<Column>,
    age: u8,
}

/// How the true value stands to an entry's.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    Exact,
    Lower,
    Upper,
}

/// One cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket {
    /// Deep results cost the most to find again, and a paused search resumes from them.
    deepest: Entry,
    latest: Entry,
}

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
        // No value is `i16::MIN`, so none is kept as 0.
        let kept = &mut self.static_values[usize::from(column.index())];
        kept.map(|kept| Value::unpack(kept.get() ^ i16::MIN)).unwrap_or_else(|| {
            let value = evaluate();
            *kept = std::num::NonZero::new(value.packed() ^ i16::MIN);
            value
        })
    }
}

impl TranspositionTable {
    /// 16 MB.
    const MAX_BUCKETS: u64 = 1 << 18;

    /// For a search of about this many nodes.
    pub fn new(nodes: u64) -> TranspositionTable {
        let mut table = TranspositionTable { buckets: Vec::new(), age: 0 };
        table.reset(nodes);
        table
    }

    /// Makes it as new, in the same memory.
    pub fn reset(&mut self, nodes: u64) {
        self.buckets.clear();
        self.buckets.resize(
            (nodes / 4).clamp(1, TranspositionTable::MAX_BUCKETS) as usize,
            Bucket::default(),
        );
    }

    /// What it holds still answers, but gives way to whatever comes.
    pub fn age(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    /// A blank entry, of depth 0, if nothing is known.
    #[inline]
    pub fn get(&self, key: u64) -> Entry {
        let Bucket { deepest, latest } = &self.buckets[self.index(key)];
        let key = std::num::NonZero::new(!key);
        let found = [deepest, latest].into_iter().find(|entry| entry.key == key);
        found.copied().unwrap_or(Entry { key, ..Entry::default() })
    }

    /// `entry` came from `get`.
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
        // The high bits are the well-mixed ones.
        (((key.wrapping_mul(GOLDEN_RATIO) >> 32) * self.buckets.len() as u64) >> 32) as usize
    }
}
