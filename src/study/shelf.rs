//! The list of kept games. Only those on show are read, so its length costs little.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{AnalysedGame, Search, Summary};
use crate::play::{Archive, KeptGame, Profile, save};
use crate::rules::Rules;

const PAGE: usize = 20;

#[derive(Clone, Debug, Default)]
pub struct GameList {
    /// The latest first.
    entries: Rc<Vec<Entry>>,
    pub(super) rules: Option<Rules>,
    pub(super) search: Search,
    /// Beyond the first.
    pub(super) pages: usize,
    /// The game whose other actions are on show.
    pub(super) unfolded: Option<String>,
    pub(super) asks_to_delete: bool,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub key: String,
    /// It is the game in progress.
    pub is_on_board: bool,
    pub(super) text: Rc<str>,
    read: OnceCell<Option<Summary>>,
}

impl GameList {
    /// The archive, and the games that the profile holds.
    pub(super) fn load(&mut self, archive: &dyn Archive, profile: &Profile) {
        let stored = archive.keys().into_iter().filter_map(|key| Some((archive.get(&key)?, key)));
        let mut texts: BTreeMap<_, _> = stored.map(|(text, key)| (key, text)).collect();
        let current = Some(profile.round()).filter(|it| !it.is_blank() && !it.is_over());
        let rounds = profile.set_aside().iter().chain(current).cloned().map(KeptGame::from);
        for kept in rounds.chain(profile.unfiled().iter().cloned()) {
            let key = kept.round.key();
            let stored = || save::read_kept(texts.get(&key)?)?.record;
            let record = kept.record.clone().or_else(stored);
            texts.insert(key, save::write_kept(&KeptGame { record, ..kept }));
        }
        let on_board = current.map(|round| round.key());
        let entry = |(key, text): (String, String)| Entry {
            is_on_board: Some(&key) == on_board.as_ref(),
            key,
            text: text.into(),
            read: OnceCell::new(),
        };
        self.entries = Rc::new(texts.into_iter().rev().map(entry).collect());
    }

    pub(super) fn rewrite(&mut self, key: &str, text: String) {
        if let Some(rank) = self.rank(key) {
            let entry = &mut Rc::make_mut(&mut self.entries)[rank];
            (entry.text, entry.read) = (text.into(), OnceCell::new());
        }
    }

    pub(super) fn remove(&mut self, key: &str) {
        Rc::make_mut(&mut self.entries).retain(|entry| entry.key != key);
        (self.unfolded, self.asks_to_delete) = (None, false);
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn rules(&self) -> Option<Rules> {
        self.rules
    }

    pub fn search(&self) -> &Search {
        &self.search
    }

    pub fn is_unfolded(&self, entry: &Entry) -> bool {
        self.unfolded.as_ref() == Some(&entry.key)
    }

    pub fn asks_to_delete(&self) -> bool {
        self.asks_to_delete
    }

    /// Those that the rules and the search let through.
    pub fn matching(&self) -> impl Iterator<Item = &Entry> {
        let search = &self.search;
        self.entries.iter().filter(move |entry| {
            let matches = |it: &Summary| {
                self.rules.is_none_or(|rules| rules == it.variant.rules()) && search.finds(it)
            };
            // The game being renamed must not vanish under the hand.
            self.rules.is_none() && search.is_empty()
                || self.is_unfolded(entry)
                || entry.summary().is_some_and(matches)
        })
    }

    pub fn shown(&self) -> impl Iterator<Item = &Entry> {
        self.matching().take(PAGE * (self.pages + 1))
    }

    pub fn has_pages(&self) -> bool {
        self.matching().nth(PAGE).is_some()
    }

    pub(super) fn find(&self, key: &str) -> Option<&Entry> {
        self.rank(key).map(|rank| &self.entries[rank])
    }

    fn rank(&self, key: &str) -> Option<usize> {
        self.entries.binary_search_by(|entry| key.cmp(&entry.key)).ok()
    }
}

impl Entry {
    /// `None` if it is damaged, or comes from a newer version.
    pub fn summary(&self) -> Option<&Summary> {
        self.read.get_or_init(|| Some(AnalysedGame::of(&self.kept()?)?.summary())).as_ref()
    }

    pub fn can_resume(&self) -> bool {
        self.summary().is_some_and(|it| it.outcome.is_none() && it.stated_result.is_none())
    }

    /// South's and North's, as typed.
    pub fn names(&self) -> Option<[String; 2]> {
        self.kept().map(|kept| kept.round.names)
    }

    pub(super) fn kept(&self) -> Option<KeptGame> {
        save::read_kept(&self.text)
    }
}
