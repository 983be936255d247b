//! Finding a game by the words that a person remembers of it.

use super::Summary;

/// Each plain letter, and those that a search takes for it.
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
pub struct Search(Vec<String>);

impl Search {
    pub fn new(query: &str) -> Search {
        let query = plain(query);
        let words = query.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
        Search(words.map(String::from).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn finds(&self, Summary { names, event, date, .. }: &Summary) -> bool {
        let texts: Vec<_> =
            names.iter().chain([event, date]).flatten().map(|it| plain(it)).collect();
        self.0.iter().all(|word| texts.iter().any(|text| text.contains(word)))
    }
}

fn plain(text: &str) -> String {
    let bare = |letter| ACCENTED.iter().find(|it| it.1.contains(letter)).map_or(letter, |it| it.0);
    let is_accent = |it: &char| ('\u{300}'..='\u{36f}').contains(it);
    text.to_lowercase().chars().filter(|it| !is_accent(it)).map(bare).collect()
}
