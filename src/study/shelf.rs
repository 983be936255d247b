//! The list of kept games. Only those on show are read, so its length costs little.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Subject, Summary};
use crate::play::{Archive, Kept, Profile, save};
use crate::rules::Rules;

const PAGE: usize = 20;

#[derive(Clone, Debug, Default)]
pub struct Shelf {
    /// The latest first.
    entries: Rc<[Entry]>,
    pub(super) rules: Option<Rules>,
    pub(super) query: String,
    /// Beyond the first.
    pub(super) pages: usize,
    /// The game whose other actions are on show.
    pub(super) unfolded: Option<String>,
    pub(super) asks_to_delete: bool,
}

#[derive(Debug)]
pub struct Entry {
    pub key: String,
    /// It is the game in progress.
    pub is_on_board: bool,
    pub(super) text: String,
    read: OnceCell<Option<(Summary, bool)>>,
}

impl Shelf {
    /// The archive, and the games that the profile holds.
    pub(super) fn load(&mut self, archive: &dyn Archive, profile: &Profile) {
        let stored = archive.keys().into_iter().filter_map(|key| Some((archive.get(&key)?, key)));
        let mut texts: BTreeMap<_, _> = stored.map(|(text, key)| (key, text)).collect();
        let current = Some(profile.round()).filter(|it| !it.is_blank() && !it.is_over());
        let rounds = profile.set_aside().iter().chain(current).cloned().map(Kept::from);
        for kept in rounds.chain(profile.unfiled().iter().cloned()) {
            texts.insert(kept.key(), save::write_kept(&kept));
        }
        let on_board = current.map(|round| round.key());
        let entry = |(key, text): (String, String)| Entry {
            is_on_board: Some(&key) == on_board.as_ref(),
            key,
            text,
            read: OnceCell::new(),
        };
        self.entries = texts.into_iter().rev().map(entry).collect();
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn rules(&self) -> Option<Rules> {
        self.rules
    }

    pub fn query(&self) -> &str {
        &self.query
    }

    pub fn is_unfolded(&self, entry: &Entry) -> bool {
        self.unfolded.as_ref() == Some(&entry.key)
    }

    pub fn asks_to_delete(&self) -> bool {
        self.asks_to_delete
    }

    /// Those that the rules and the search let through.
    pub fn matching(&self) -> impl Iterator<Item = &Entry> {
        let query = self.query.trim().to_lowercase();
        self.entries.iter().filter(move |entry| {
            let matches = |it: &Summary| {
                let mut words = it.names.iter().chain([&it.event, &it.date]).flatten();
                self.rules.is_none_or(|rules| rules == it.variant.rules())
                    && (query.is_empty() || words.any(|it| it.to_lowercase().contains(&query)))
            };
            // The game being renamed must not vanish under the hand.
            self.rules.is_none() && query.is_empty()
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
        self.entries.iter().find(|entry| entry.key == key)
    }
}

impl Entry {
    /// `None` if it is damaged, or comes from a newer version.
    pub fn summary(&self) -> Option<&Summary> {
        self.read().map(|(summary, _)| summary)
    }

    /// It was left unfinished here. A record is not changed by playing on from it.
    pub fn can_resume(&self) -> bool {
        self.read().is_some_and(|&(_, can_resume)| can_resume)
    }

    /// South's and North's, as typed.
    pub fn names(&self) -> Option<[String; 2]> {
        self.kept().map(|kept| kept.round.names)
    }

    pub(super) fn kept(&self) -> Option<Kept> {
        save::read_kept(&self.text)
    }

    fn read(&self) -> Option<&(Summary, bool)> {
        let sum_up = |kept: Kept| {
            (Subject::of(&kept).summary(), kept.record.is_none() && !kept.round.is_over())
        };
        self.read.get_or_init(|| self.kept().map(sum_up)).as_ref()
    }
}
