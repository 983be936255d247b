//! Keeps a user's right-to-left text from reordering the sentence around it.

use std::borrow::Cow;

const FIRST_STRONG_ISOLATE: char = '\u{2068}';
const POP_ISOLATE: char = '\u{2069}';

/// Returns a text that can stand in a left-to-right sentence without moving anything else in it.
/// A text that already can is unchanged, so this may be applied to a clause that quotes another.
pub fn isolate(text: &str) -> Cow<'_, str> {
    if !text.contains(|it| is_directional(it) || opens_isolate(it) || it == POP_ISOLATE) {
        return text.into();
    }
    let (mut balanced, mut depth, mut is_exposed) = (String::new(), 0, false);
    for character in text.chars() {
        match character {
            // This one would close the isolate that is put around the text.
            POP_ISOLATE if depth == 0 => continue,
            POP_ISOLATE => depth -= 1,
            _ if opens_isolate(character) => depth += 1,
            _ => is_exposed |= depth == 0 && is_directional(character),
        }
        balanced.push(if ends_paragraph(character) { ' ' } else { character });
    }
    balanced.extend(std::iter::repeat_n(POP_ISOLATE, depth));
    if is_exposed {
        balanced.insert(0, FIRST_STRONG_ISOLATE);
        balanced.push(POP_ISOLATE);
    }
    balanced.into()
}

/// Whether a character is in a block that Unicode reserves for right-to-left scripts, or is the
/// right-to-left mark, an embedding or an override.
fn is_directional(character: char) -> bool {
    matches!(
        character,
        '\u{590}'..='\u{8ff}'
            | '\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{fb1d}'..='\u{fdff}'
            | '\u{fe70}'..='\u{fefe}'
            | '\u{10800}'..='\u{10fff}'
            | '\u{1e800}'..='\u{1efff}'
    )
}

fn opens_isolate(character: char) -> bool {
    matches!(character, '\u{2066}'..=FIRST_STRONG_ISOLATE)
}

/// The end of a paragraph closes every isolate.
fn ends_paragraph(character: char) -> bool {
    matches!(character, '\n' | '\r' | '\u{1c}'..='\u{1e}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}
