//! Finding a game by the words that a person remembers of it.

use chrono::Datelike;

use crate::model::game::{Summary, parse_date_tag};

/// Each entry is a plain letter and the letters that a search treats as equal to it.
const ACCENTED: [(char, &str); 10] = [
    ('a', "àâäáãå"),
    ('c', "ç"),
    ('e', "éèêëɛ"),
    ('g', "ğ"),
    ('i', "îïíìı"),
    ('n', "ñŋ"),
    ('o', "ôöóòõɔ"),
    ('s', "ş"),
    ('u', "ûùüú"),
    ('y', "ÿ"),
];

/// Words to find in any order, whatever their case and accents.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Search {
    typed: String,
    words: Vec<String>,
    /// The months' names are searched too, since the list shows a name where the tag has a number.
    months: Vec<String>,
}

impl Search {
    pub fn new(typed: &str, months: &[String; 12]) -> Search {
        let query = fold_case_and_accents(typed);
        let words = query.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
        let words = words.map(String::from).collect();
        Search {
            typed: typed.into(),
            words,
            months: months.iter().map(|it| fold_case_and_accents(it)).collect(),
        }
    }

    pub fn typed(&self) -> &str {
        &self.typed
    }

    pub(super) fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    pub(super) fn matches(&self, Summary { names, event, date, .. }: &Summary) -> bool {
        let texts: Vec<_> = names
            .iter()
            .chain([event, date])
            .flatten()
            .map(|it| fold_case_and_accents(it))
            .collect();
        let date = date.as_deref().and_then(parse_date_tag);
        let month = date.and_then(|date| self.months.get(date.month0() as usize));
        self.words.iter().all(|word| texts.iter().chain(month).any(|text| text.contains(word)))
    }
}

fn fold_case_and_accents(text: &str) -> String {
    let bare = |letter| ACCENTED.iter().find(|it| it.1.contains(letter)).map_or(letter, |it| it.0);
    let is_accent = |it: &char| ('\u{300}'..='\u{36f}').contains(it);
    text.to_lowercase().chars().filter(|it| !is_accent(it)).map(bare).collect()
}
