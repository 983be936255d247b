//! Finding a game by the words that a person remembers of it.

use crate::model::game::fold_case_and_accents;
use crate::model::store::GameIndex;

/// Words to find in any order, whatever their case and accents.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Search {
    typed: String,
    /// Each word has the months whose names it is part of, since the list shows a name where a date has
    /// a number.
    words: Vec<(String, [bool; 12])>,
}

impl Search {
    pub fn new(typed: &str, months: &[String; 12]) -> Search {
        let (query, months) =
            (fold_case_and_accents(typed), months.each_ref().map(|it| fold_case_and_accents(it)));
        let words = query.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
        let words = words.map(|word| (word.into(), months.each_ref().map(|it| it.contains(word))));
        Search { typed: typed.into(), words: words.collect() }
    }

    pub fn typed(&self) -> &str {
        &self.typed
    }

    pub(super) fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    pub(super) fn matches(&self, game: &GameIndex) -> bool {
        let is_found = |(word, months): &(String, [bool; 12])| {
            game.month.is_some_and(|month| months[month]) || game.words.contains(word)
        };
        self.words.iter().all(is_found)
    }
}
