//! The form of a text in which a search ignores case, accents and punctuation.

/// This gives the plain letter of each character from U+00E0 on, or a dot if it has none.
const LATIN: &[u8] = b"\
    aaaaaa.ceeeeiiiidnooooo.ouuuuy.yaaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiii\
    ii..jjkkkllllllllllnnnnnnnnnoooooo..rrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs\
    bb....occ.ddd.eeeffgg.iikkl..n..oo..pp......tttuuuvyyzz......................aai\
    ioouuuuuuuuuueaaaa..ggggkkoooo..j...gg..nnaa..ooaaaaeeeeiiiioooorrrruuuusstt..hh\
    ......aaeeooooooooyy.........l.....b...............bo..d.e.e....g..g....ii......\
    ..n.....................t.uv";
/// This does the same from U+1E00 on, where each small letter follows its capital, for each such pair.
const LATIN_ADDITIONAL: &[u8] = b"\
    abbbcdddddeeeeefghhhhhiikkkllllmmmnnnnoooopprrrrsssssttttuuuuuvvwwwwwxxyzzzty...\
    aaaaaaaaaaaaeeeeeeeeiioooooooooooouuuuuuuyyyy";

/// Returns the text's words in small plain letters, each after one space.
pub fn fold_words(text: &str) -> String {
    let (mut words, mut starts_word) = (String::new(), true);
    for letter in text.chars().flat_map(char::to_lowercase) {
        if ('\u{300}'..='\u{36f}').contains(&letter) {
            continue;
        }
        let is_in_word = letter.is_alphanumeric();
        if is_in_word && starts_word {
            words.push(' ');
        }
        starts_word = !is_in_word;
        match letter {
            'æ' => words.push_str("ae"),
            'œ' => words.push_str("oe"),
            'ß' => words.push_str("ss"),
            'þ' => words.push_str("th"),
            'ς' => words.push('σ'),
            _ if is_in_word => words.push(plain(letter)),
            _ => {}
        }
    }
    words
}

fn plain(letter: char) -> char {
    let entry = match letter as usize {
        code @ 0x1e00.. => LATIN_ADDITIONAL.get((code - 0x1e00) / 2),
        code @ 0xe0.. => LATIN.get(code - 0xe0),
        _ => None,
    };
    entry.filter(|it| **it != b'.').map_or(letter, |&it| it.into())
}
