//! Every game on the device. A game is only read when it is shown or searched, so a long list costs little.

use std::cell::OnceCell;
use std::rc::Rc;

use crate::model::game::{AnalysedGame, KeptGame, Round, Summary};
use crate::model::store::{Archive, Profile, save};

/// The latest game comes first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameList(Rc<Vec<Rc<ListedGame>>>);

#[derive(Debug, PartialEq, Eq)]
pub struct ListedGame {
    key: String,
    text: String,
    is_on_board: bool,
    summary: OnceCell<Option<Summary>>,
}

impl GameList {
    pub fn load(archive: &Archive, profile: &Profile) -> GameList {
        let on_board = profile.listed_round().map(Round::key);
        let listed = |(key, text): (String, String)| {
            let is_on_board = Some(&key) == on_board.as_ref();
            Rc::new(ListedGame { key, text, is_on_board, summary: OnceCell::new() })
        };
        GameList(Rc::new(archive.all_games(profile).into_iter().rev().map(listed).collect()))
    }

    pub fn games(&self) -> &[Rc<ListedGame>] {
        &self.0
    }

    pub fn find(&self, key: &str) -> Option<&ListedGame> {
        self.index(key).map(|index| &*self.0[index])
    }

    pub fn update(&mut self, game: &KeptGame) {
        let key = game.round.key();
        if let Some(index) = self.index(&key) {
            let (text, is_on_board) = (save::write_kept(game), self.0[index].is_on_board);
            let listed = ListedGame { key, text, is_on_board, summary: OnceCell::new() };
            Rc::make_mut(&mut self.0)[index] = listed.into();
        }
    }

    pub fn remove(&mut self, key: &str) {
        Rc::make_mut(&mut self.0).retain(|game| game.key != key);
    }

    fn index(&self, key: &str) -> Option<usize> {
        self.0.binary_search_by(|game| key.cmp(&game.key)).ok()
    }
}

impl ListedGame {
    pub fn key(&self) -> &str {
        &self.key
    }

    /// Returns whether it is the game in progress.
    pub fn is_on_board(&self) -> bool {
        self.is_on_board
    }

    /// Returns `None` if the game is damaged, or comes from a newer version.
    pub fn summary(&self) -> Option<&Summary> {
        self.summary
            .get_or_init(|| Some(AnalysedGame::from_kept(&self.read()?)?.summary()))
            .as_ref()
    }

    pub fn can_resume(&self) -> bool {
        self.summary().is_some_and(|it| it.outcome.is_none() && it.stated_result.is_none())
    }

    /// Returns South's name and North's, as they were typed.
    pub fn names(&self) -> Option<[String; 2]> {
        self.read().map(|game| game.round.names)
    }

    pub(super) fn read(&self) -> Option<KeptGame> {
        save::read_kept(&self.text)
    }

    pub(super) fn to_ogn(&self) -> Option<String> {
        Some(AnalysedGame::from_kept(&self.read()?)?.to_ogn())
    }

    /// A game that cannot be read goes out as it is stored, for whoever would mend it.
    pub(super) fn export(&self) -> String {
        self.to_ogn().unwrap_or_else(|| self.text.clone())
    }
}
