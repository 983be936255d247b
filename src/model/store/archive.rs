//! The kept games, one to a key, and the ways of changing them that lose none.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::{KeyValueStore, NoRoom, Profile, save};
use crate::model::game::KeptGame;

/// The game in progress shares the storage, and must still find this much room there.
const SPARE_CHARACTERS: usize = 50_000;
const SPARE_KEY: &str = "spare";

#[derive(Clone)]
pub struct Archive(Rc<dyn KeyValueStore>);

/// What came of replacing every kept game with those of a backup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplaceOutcome {
    Done,
    /// Nothing has changed, because so many of the oldest games would have to be left out.
    NoRoomFor(usize),
    /// The archive cannot be written, so the games last for this visit only.
    NoArchive,
}

impl Archive {
    pub fn new(store: Rc<dyn KeyValueStore>) -> Archive {
        Archive(store)
    }

    pub fn is_empty(&self) -> bool {
        self.0.keys().is_empty()
    }

    /// Returns each stored text, whether or not this version can read it.
    pub fn stored_texts(&self) -> Vec<String> {
        self.0.entries().into_iter().map(|(_, text)| text).collect()
    }

    /// Returns the text of every game on the device by its key, those that the profile holds included.
    pub fn all_games(&self, profile: &Profile) -> BTreeMap<String, String> {
        let entry = |game| {
            let game = self.with_annotations(game);
            (game.round.key(), save::write_kept(&game))
        };
        self.0.entries().into_iter().chain(profile.listed_games().map(entry)).collect()
    }

    /// Looks for a game by its key. A key changes at each move, so failing that it looks for the same game
    /// played on.
    pub fn find(&self, profile: &Profile, key: &str) -> Option<KeptGame> {
        let exact = |key: &str| {
            let held = profile.listed_games().filter(|game| game.round.key() == key).last();
            held.map(|game| self.with_annotations(game)).or_else(|| self.get(key))
        };
        let played_on = || {
            let date = key.split_inclusive('-').next()?;
            let keys = profile.listed_games().map(|game| game.round.key()).chain(self.0.keys());
            let same_date = keys.filter(|other| other.starts_with(date));
            same_date.filter_map(|other| exact(&other)).find(|game| game.round.has_had_key(key))
        };
        exact(key).or_else(played_on)
    }

    /// Adds the record that is stored for a game, if it has none of its own.
    pub fn with_annotations(&self, game: KeptGame) -> KeptGame {
        let record = game.record.or_else(|| self.get(&game.round.key())?.record);
        KeptGame { record, round: game.round }
    }

    pub fn is_annotated(&self, key: &str) -> bool {
        self.get(key).is_some_and(|game| game.record.is_some())
    }

    /// Returns how many games found room, from the first. A game that has been annotated stays so.
    pub fn file(&self, games: &[KeptGame]) -> usize {
        let is_there = |it: &KeptGame| it.record.is_none() && self.is_annotated(&it.round.key());
        games.iter().take_while(|it| is_there(it) || self.put(it).is_ok()).count()
    }

    /// Removes a game that goes back to the board, unless it has annotations, which could not follow it.
    pub fn unfile(&self, key: &str) {
        if !self.is_annotated(key) {
            self.remove(key);
        }
    }

    /// Writes a game again if the archive has it.
    pub fn update(&self, game: &KeptGame) -> Result<(), NoRoom> {
        self.0.get(&game.round.key()).map_or(Ok(()), |_| self.put(game))
    }

    /// Adds all of the games, or none.
    pub fn add(&self, games: impl Iterator<Item = KeptGame>) -> Result<(), NoRoom> {
        let mut replaced = Vec::new();
        let put = |game: KeptGame| {
            let key = game.round.key();
            replaced.push((self.0.get(&key), key));
            self.put(&game)
        };
        let outcome = self.leaving_spare_room(|| games.into_iter().try_for_each(put)).flatten();
        outcome.inspect_err(|NoRoom| {
            for (text, key) in replaced.iter().rev() {
                self.remove(key);
                text.iter().for_each(|text| self.put_back(key, text));
            }
        })
    }

    pub fn replace_all(&self, games: &[KeptGame]) -> ReplaceOutcome {
        let old = self.0.entries();
        self.clear();
        let fill = || games.iter().rev().take_while(|it| self.put(it).is_ok()).count();
        let left_out = games.len() - self.leaving_spare_room(fill).unwrap_or(0);
        if left_out == 0 {
            return ReplaceOutcome::Done;
        }
        self.clear();
        old.iter().for_each(|(key, text)| self.put_back(key, text));
        ReplaceOutcome::NoRoomFor(left_out)
    }

    pub fn remove(&self, key: &str) {
        self.0.remove(key);
    }

    pub fn clear(&self) {
        self.0.clear();
    }

    fn get(&self, key: &str) -> Option<KeptGame> {
        save::read_kept(&self.0.get(key)?)
    }

    fn put(&self, game: &KeptGame) -> Result<(), NoRoom> {
        self.0.set(&game.round.key(), &save::write_kept(game))
    }

    /// The text had room a moment ago, so writing it back does not fail.
    fn put_back(&self, key: &str, text: &str) {
        let _ = self.0.set(key, text);
    }

    fn leaving_spare_room<T>(&self, write: impl FnOnce() -> T) -> Result<T, NoRoom> {
        self.0.set(SPARE_KEY, &" ".repeat(SPARE_CHARACTERS))?;
        let written = write();
        self.remove(SPARE_KEY);
        Ok(written)
    }
}
