//! The games that the chosen rules and the search let through.

use std::rc::Rc;

use super::Search;
use crate::model::game::{GameId, Round};
use crate::model::store::{StoredGame, UserData};
use crate::rules::Rules;

/// The latest game comes first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameList {
    all: Rc<[Rc<StoredGame>]>,
    matching: Rc<[Rc<StoredGame>]>,
    /// These are the unfinished games that are on the board or set aside, the last played first.
    ongoing: Vec<GameId>,
    on_board: GameId,
    /// The list was made from this version of the data.
    version: Option<u32>,
    /// The list has had every game, so it waits for the archive rather than show a part again.
    was_whole: bool,
    pub rules: Option<Rules>,
    pub search: Search,
}

impl GameList {
    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn is_whole(&self) -> bool {
        self.was_whole
    }

    pub fn all(&self) -> &[Rc<StoredGame>] {
        &self.all
    }

    pub fn matching(&self) -> &Rc<[Rc<StoredGame>]> {
        &self.matching
    }

    pub fn find(&self, id: GameId) -> Option<&Rc<StoredGame>> {
        find(&self.all, id)
    }

    pub fn is_listed(&self, id: GameId) -> bool {
        find(&self.matching, id).is_some()
    }

    pub fn is_ongoing(&self, id: GameId) -> bool {
        self.ongoing.contains(&id)
    }

    /// The ongoing games come first, or an import would bury them.
    pub fn in_order_shown(&self) -> impl Iterator<Item = &Rc<StoredGame>> {
        let ongoing = self.ongoing.iter().filter_map(|&id| find(&self.matching, id));
        ongoing.chain(self.matching.iter().filter(|game| !self.is_ongoing(game.id())))
    }

    pub fn is_out_of_date(&self, data: &UserData, is_whole: bool) -> bool {
        match is_whole {
            true => self.version != Some(data.version()) || !self.was_whole,
            false => self.version != Some(data.version()) && !self.was_whole,
        }
    }

    pub fn reload(&mut self, data: &UserData, is_whole: bool, pinned: Option<GameId>) {
        let mut all = data.games();
        // A game in play comes as a new text each time, while the old one may have been read already.
        for round in data.profile().games() {
            let rank = all.partition_point(|game| game.id() > round.id());
            if let Some(old) = self.find(round.id()).filter(|old| **old == all[rank]) {
                all[rank] = old.clone();
            }
        }
        let unfinished = data.profile().games().filter(|round| round.has_more_to_come());
        self.ongoing = unfinished.map(Round::id).collect();
        self.on_board = data.profile().round().id();
        (self.all, self.version, self.was_whole) = (all.into(), Some(data.version()), is_whole);
        self.filter(pinned);
    }

    /// The `pinned` game is listed in any case.
    pub fn filter(&mut self, pinned: Option<GameId>) {
        let is_unfiltered = self.rules.is_none() && self.search.is_empty();
        let matches = |game: &&Rc<StoredGame>| {
            pinned == Some(game.id())
                || game.index().is_some_and(|index| {
                    self.rules.is_none_or(|it| it == index.rules)
                        && self.search.matches(index, game.id() == self.on_board)
                })
        };
        self.matching = match is_unfiltered {
            true => self.all.clone(),
            false => self.all.iter().filter(matches).cloned().collect(),
        };
    }
}

fn find(latest_first: &[Rc<StoredGame>], id: GameId) -> Option<&Rc<StoredGame>> {
    latest_first.binary_search_by(|game| id.cmp(&game.id())).ok().map(|rank| &latest_first[rank])
}
