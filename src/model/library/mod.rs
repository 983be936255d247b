//! "My games": the list of kept games, and what can be done with each.

mod game_list;
mod search;

use std::rc::Rc;

pub use game_list::ListedGame;
pub use search::Search;

use super::Message;
use super::context::Context;
use super::game::KeptGame;
use super::handoff::Handoff;
use crate::rules::{Rules, Side};
use game_list::GameList;

const GAMES_A_PAGE: usize = 20;
const NAME_CHARACTERS: usize = 80;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LibraryScreen {
    list: GameList,
    rules: Option<Rules>,
    search: Search,
    extra_pages: usize,
    /// The game of this key shows its other actions.
    expanded: Option<String>,
    asks_to_delete: bool,
}

/// Games are known by their keys.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Another tab may have changed the kept games.
    Reload,
    FilterRules(Option<Rules>),
    Search(Search),
    ShowMore,
    ToggleExpanded(String),
    Analyse(String),
    Resume(String),
    Rename(String, Side, String),
    Export(String),
    ExportListed,
    AskToDelete(bool),
    Delete(String),
}

impl LibraryScreen {
    pub fn is_empty(&self) -> bool {
        self.list.games().is_empty()
    }

    pub fn rules(&self) -> Option<Rules> {
        self.rules
    }

    pub fn search(&self) -> &Search {
        &self.search
    }

    pub fn is_expanded(&self, game: &ListedGame) -> bool {
        self.expanded.as_deref() == Some(game.key())
    }

    pub fn asks_to_delete(&self) -> bool {
        self.asks_to_delete
    }

    /// Returns the games that the rules and the search let through. With neither, no game is read.
    pub fn matching(&self) -> impl Iterator<Item = &Rc<ListedGame>> {
        let is_unfiltered = self.rules.is_none() && self.search.is_empty();
        self.list.games().iter().filter(move |game| {
            // The game being renamed must not vanish under the hand.
            is_unfiltered
                || self.is_expanded(game)
                || game.summary().is_some_and(|it| {
                    self.rules.is_none_or(|rules| rules == it.variant.rules())
                        && self.search.matches(it)
                })
        })
    }

    pub fn shown(&self) -> impl Iterator<Item = &Rc<ListedGame>> {
        self.matching().take(GAMES_A_PAGE * (self.extra_pages + 1))
    }

    pub fn has_pages(&self) -> bool {
        self.matching().nth(GAMES_A_PAGE).is_some()
    }

    pub(super) fn reload(&mut self, cx: &Context) {
        self.list = GameList::load(cx.archive(), cx.profile());
    }

    pub(super) fn update(&mut self, action: Action, cx: &mut Context) -> Option<Handoff> {
        match action {
            Action::Reload => self.reload(cx),
            Action::FilterRules(rules) => self.filter(|it| it.rules = rules, cx),
            Action::Search(search) => self.filter(|it| it.search = search, cx),
            Action::ShowMore => self.extra_pages += 1,
            Action::ToggleExpanded(key) => {
                self.expanded = Some(key).filter(|key| Some(key) != self.expanded.as_ref());
                self.asks_to_delete = false;
                cx.clear_messages();
            }
            Action::Analyse(key) => return self.analyse(key, cx),
            Action::Resume(key) => return Some(Handoff::ResumeGame(self.read(&key, cx)?.round)),
            Action::Rename(key, side, name) => self.rename(self.read(&key, cx)?, side, &name, cx),
            Action::Export(key) => cx.download_record(self.list.find(&key)?.export()),
            Action::ExportListed => {
                let records: Vec<_> = self.matching().filter_map(|game| game.to_ogn()).collect();
                cx.download_record(records.join("\n"));
            }
            Action::AskToDelete(asks) => self.asks_to_delete = asks,
            Action::Delete(key) => {
                cx.archive().remove(&key);
                cx.edit_profile().remove_game(&key);
                self.list.remove(&key);
                (self.expanded, self.asks_to_delete) = (None, false);
                cx.show_messages([Message::Deleted]);
                return Some(Handoff::GameDeleted(key));
            }
        }
        None
    }

    fn filter(&mut self, change: impl FnOnce(&mut LibraryScreen), cx: &mut Context) {
        let before = self.matching().count();
        change(self);
        (self.extra_pages, self.expanded) = (0, None);
        let after = self.matching().count();
        if after != before {
            cx.say(Message::Listed(after));
        }
    }

    fn analyse(&self, key: String, cx: &mut Context) -> Option<Handoff> {
        if self.list.find(&key).and_then(ListedGame::summary).is_none() {
            cx.show_messages([Message::Gone]);
            return None;
        }
        Some(Handoff::AnalyseKept(key))
    }

    fn rename(&mut self, mut game: KeptGame, side: Side, name: &str, cx: &mut Context) {
        game.round.names[side as usize] = name.chars().take(NAME_CHARACTERS).collect();
        if cx.archive().update(&game).is_err() {
            return cx.show_messages([Message::NoRoom]);
        }
        self.list.update(&game);
        cx.edit_profile().rename(&game.round);
    }

    fn read(&self, key: &str, cx: &mut Context) -> Option<KeptGame> {
        let game = self.list.find(key).and_then(|game| game.read());
        if game.is_none() {
            cx.show_messages([Message::Gone]);
        }
        game
    }
}
