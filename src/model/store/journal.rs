//! Small counts that change with time, kept by name. Two journals merge to the same in any order.

use std::fmt;

use crate::model::game::Timestamp;

/// Each move saves the whole journal, so past this many entries one goes: the oldest whose count is 0,
/// or else the oldest.
pub const JOURNAL_LIMIT: usize = 300;

/// The entries are in the order in which they last changed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Journal(Vec<Entry>);

/// An entry displays as its line in a save. Of two with the same key, the greater is the later.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd)]
pub struct Entry {
    pub changed: Timestamp,
    pub count: u32,
    pub key: String,
}

impl Journal {
    pub fn entries(&self) -> &[Entry] {
        &self.0
    }

    /// Returns the entries whose keys start in this way, each with the rest of its key.
    pub fn under(&self, prefix: &'static str) -> impl Iterator<Item = (&str, &Entry)> {
        self.0.iter().filter_map(move |it| Some((it.key.strip_prefix(prefix)?, it)))
    }

    pub fn get(&self, key: &str) -> Option<&Entry> {
        self.0.iter().find(|it| it.key == key)
    }

    pub fn count(&self, key: &str) -> u32 {
        self.get(key).map_or(0, |it| it.count)
    }

    /// A change comes after the last, even if the clock has gone back meanwhile.
    pub fn set(&mut self, key: String, count: u32, now: Timestamp) {
        let earliest = Timestamp(self.get(&key).map_or(0, |it| it.changed.0.saturating_add(1)));
        if self.count(&key) != count {
            self.merge(Entry { changed: now.max(earliest), count, key });
        }
    }

    pub fn merge(&mut self, entry: Entry) {
        if self.get(&entry.key).is_none_or(|ours| *ours < entry) {
            self.0.retain(|it| it.key != entry.key);
            self.0.insert(self.0.partition_point(|it| *it < entry), entry);
            if self.0.len() > JOURNAL_LIMIT {
                self.0.remove(self.0.iter().position(|it| it.count == 0).unwrap_or(0));
            }
        }
    }
}

impl Entry {
    pub fn parse(line: &str) -> Option<Entry> {
        let [key, count, changed] = Vec::from_iter(line.split(' '))[..] else { return None };
        let changed = Timestamp(changed.parse().ok()?);
        Some(Entry { changed, count: count.parse().ok()?, key: key.into() })
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {}", self.key, self.count, self.changed.0)
    }
}
