//! Finding a game by the words that the list shows of it.

use crate::model::game::{Fact, fold_words};
use crate::model::store::GameIndex;

/// Terms to find in any order, whatever their case and accents.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Search {
    typed: String,
    terms: Vec<Term>,
}

/// A term is a word, or several that follow one another in a label: "level 2" must not find a game of
/// level 3 by the 2 in its date.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Term {
    words: String,
    /// The labels of these facts have a word that starts as the term does.
    facts: Vec<Fact>,
}

impl Search {
    /// The `labels` give each fact's words in the language in use, so that no game has to be worded.
    pub fn new(typed: &str, labels: &[(Fact, String)]) -> Search {
        let term = |words: String| {
            let found = labels.iter().filter(|it| fold_words(&it.1).contains(&words));
            Term { facts: found.map(|it| it.0).collect(), words }
        };
        let mut terms: Vec<Term> = Vec::new();
        for word in fold_words(typed).split(' ').skip(1) {
            // A date may show its day as an ordinal, such as "1er".
            let is_number = word.starts_with(|it: char| it.is_ascii_digit());
            let word = word.trim_end_matches(|it: char| is_number && !it.is_ascii_digit());
            let longer = terms.last().map(|last| term(format!("{} {word}", last.words)));
            let next = longer.filter(|it| !it.facts.is_empty()).inspect(|_| drop(terms.pop()));
            terms.push(next.unwrap_or_else(|| term(format!(" {word}"))));
        }
        Search { typed: typed.into(), terms }
    }

    pub fn typed(&self) -> &str {
        &self.typed
    }

    pub(super) fn is_empty(&self) -> bool {
        self.terms.is_empty()
    }

    pub(super) fn matches(&self, game: &GameIndex, is_on_board: bool) -> bool {
        // Without the space before it, a term is also found inside a name.
        self.terms.iter().all(|Term { words, facts }| {
            game.facts.iter().flatten().any(|it| facts.contains(it))
                || is_on_board && facts.contains(&Fact::OnBoard)
                || game.words.contains(&words[1..])
        })
    }
}
