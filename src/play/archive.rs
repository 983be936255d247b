//! Where games are kept, and the ways of changing that which lose none.

use super::{KeptGame, save};

/// The game in progress shares the storage, and must still find room there.
const SPARE_CHARACTERS: usize = 50_000;
const SPARE_KEY: &str = "spare";

/// The storage is full, or denied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoRoom;

/// What came of replacing every kept game with those of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Restocking {
    Done,
    /// Nothing has changed: so many of the first would have to be left out.
    NoRoomFor(usize),
    /// The games last for this visit only.
    NoArchive,
}

/// Texts by name, which may refuse more.
pub trait Archive {
    /// In order.
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), NoRoom>;
    fn remove(&self, key: &str);
}

impl dyn Archive + '_ {
    /// The game of that key, if it has tags, comments or variations.
    pub fn annotated(&self, key: &str) -> Option<KeptGame> {
        save::read_kept(&self.get(key)?).filter(|it| it.record.is_some())
    }

    /// Returns how many found room, from the first. A game that has been annotated stays so.
    pub fn file(&self, games: &[KeptGame]) -> usize {
        let is_there =
            |it: &KeptGame| it.record.is_none() && self.annotated(&it.round.key()).is_some();
        games.iter().take_while(|it| is_there(it) || self.put(it).is_ok()).count()
    }

    /// For a game that goes back to the board, where its annotations could not follow.
    pub fn unfile(&self, key: &str) {
        if self.annotated(key).is_none() {
            self.remove(key);
        }
    }

    /// All of them, or none.
    pub fn add(&self, games: impl Iterator<Item = KeptGame>) -> Result<(), NoRoom> {
        let mut replaced = Vec::new();
        let put = |kept: KeptGame| {
            let key = kept.round.key();
            replaced.push((self.get(&key), key));
            self.put(&kept)
        };
        let outcome = self.sparing_room(|| games.into_iter().try_for_each(put)).flatten();
        outcome.inspect_err(|NoRoom| {
            for (text, key) in replaced.iter().rev() {
                self.remove(key);
                text.iter().for_each(|text| self.put_back(key, text));
            }
        })
    }

    pub fn restock(&self, games: &[KeptGame]) -> Restocking {
        let entry = |key: String| Some((self.get(&key)?, key));
        let old: Vec<_> = self.keys().into_iter().filter_map(entry).collect();
        self.clear();
        let fill = || games.iter().rev().take_while(|it| self.put(it).is_ok()).count();
        let left_out = games.len() - self.sparing_room(fill).unwrap_or(0);
        if left_out == 0 {
            return Restocking::Done;
        }
        self.clear();
        old.iter().for_each(|(text, key)| self.put_back(key, text));
        Restocking::NoRoomFor(left_out)
    }

    pub fn clear(&self) {
        self.keys().iter().for_each(|key| self.remove(key));
    }

    fn put(&self, kept: &KeptGame) -> Result<(), NoRoom> {
        self.set(&kept.round.key(), &save::write_kept(kept))
    }

    /// It had room a moment ago.
    fn put_back(&self, key: &str, text: &str) {
        let _ = self.set(key, text);
    }

    fn sparing_room<T>(&self, write: impl FnOnce() -> T) -> Result<T, NoRoom> {
        self.set(SPARE_KEY, &" ".repeat(SPARE_CHARACTERS))?;
        let written = write();
        self.remove(SPARE_KEY);
        Ok(written)
    }
}
