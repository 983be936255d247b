//! The form of a text in which a search ignores case and accents.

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

pub fn fold_case_and_accents(text: &str) -> String {
    let bare = |letter: char| match letter.is_ascii() {
        true => letter,
        false => ACCENTED.iter().find(|it| it.1.contains(letter)).map_or(letter, |it| it.0),
    };
    let is_accent = |it: &char| ('\u{300}'..='\u{36f}').contains(it);
    text.to_lowercase().chars().filter(|it| !is_accent(it)).map(bare).collect()
}
