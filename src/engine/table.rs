//! The transposition table: what is known of positions already searched.

use super::evaluate::Value;
use crate::rules::{Pit, Position};

#[derive(Clone, Copy)]
pub struct Entry {
    pub depth: u8,
    pub value: Value,
    pub bound: Bound,
    pub best: Pit,
}

/// How the true value stands to an entry's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

/// The whole position is its own key, so two positions are never confused.
type Slot = Option<([u8; 16], Entry)>;

#[derive(Clone, Copy, Default)]
struct Bucket {
    /// Deep results cost the most to find again, and an interrupted search resumes from them.
    deepest: Slot,
    latest: Slot,
}

pub struct Table {
    buckets: Vec<Bucket>,
}

impl Table {
    /// 11.5 MB.
    const MOST_BUCKETS: u64 = 1 << 18;

    pub fn for_nodes(nodes: u64) -> Table {
        let buckets = (nodes / 4).clamp(1, Table::MOST_BUCKETS).next_power_of_two();
        Table { buckets: vec![Bucket::default(); buckets as usize] }
    }

    /// The entry of that depth if there is one, else of another.
    pub fn get(&self, position: &Position, depth: u8) -> Option<Entry> {
        let key = position.key();
        let Bucket { deepest, latest } = &self.buckets[self.index(key)];
        let found = [deepest, latest].into_iter().flatten().filter(|(held, _)| *held == key);
        found.map(|&(_, entry)| entry).min_by_key(|entry| entry.depth != depth)
    }

    pub fn put(&mut self, position: &Position, entry: Entry) {
        let key = position.key();
        let index = self.index(key);
        let bucket = &mut self.buckets[index];
        match bucket.deepest {
            Some((_, held)) if held.depth > entry.depth => bucket.latest = Some((key, entry)),
            Some((held, _)) if held != key => bucket.latest = bucket.deepest.replace((key, entry)),
            _ => bucket.deepest = Some((key, entry)),
        }
    }

    fn index(&self, key: [u8; 16]) -> usize {
        const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
        let key = u128::from_le_bytes(key);
        let low = (key as u64).wrapping_mul(GOLDEN_RATIO);
        let hash = (low.rotate_left(32) ^ (key >> 64) as u64).wrapping_mul(GOLDEN_RATIO);
        // The high bits are the well-mixed ones.
        (((hash >> 32) * self.buckets.len() as u64) >> 32) as usize
    }
}
