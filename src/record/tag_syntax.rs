//! Parses and writes the tag syntax `[Name "value"]`, accepting any quotation marks.

use super::characters::{QUOTES, ends_line, is_blank, is_space, take_until};
use super::lexer::Token;
use super::tags::is_standard;

/// A tag may span a few lines, because an email program may have wrapped it.
const MAX_TAG_LINE_BREAKS: usize = 4;

/// Returns the tag that a text starts with, and its length.
pub fn tag(text: &str) -> Option<(Token<'_>, usize)> {
    let (name, rest) = tag_name(text)?;
    let value = rest.trim_start_matches(|it| is_blank(it) || matches!(it, ':' | '='));
    let length = match value.chars().next()? {
        first if QUOTES.contains(&first) => quoted_length(value)?,
        // Only standard tags may be unquoted, or any words in brackets would pass for a tag.
        _ if is_standard(name) => take_until(value, |it| it == ']' || ends_line(it)).len(),
        _ => return None,
    };
    let rest = value[length..].trim_start_matches(is_blank).strip_prefix(']')?;
    Some((Token::Tag { name, value: &value[..length] }, text.len() - rest.len()))
}

/// Returns the name after a `[`, and the text that follows it.
pub fn tag_name(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('[')?.trim_start_matches(is_space);
    let name = take_until(text, |it| !it.is_alphanumeric() && it != '_');
    (!name.is_empty()).then(|| (name, &text[name.len()..]))
}

/// Returns the length of a quoted value. It ends at the quotation mark that a `]` follows, so a
/// mark inside a name needs no escape.
fn quoted_length(value: &str) -> Option<usize> {
    let (mut characters, mut breaks) = (value.char_indices().skip(1), 0);
    while let Some((index, character)) = characters.next() {
        let (end, is_break) = (index + character.len_utf8(), ends_line(character));
        let next = || value[end..].trim_start_matches(is_space).chars().next();
        breaks += usize::from(is_break);
        if character == '\\' && value[end..].starts_with(is_escapable) {
            characters.next();
        } else if QUOTES.contains(&character) && next() == Some(']') {
            return Some(end);
        } else if is_break && (breaks > MAX_TAG_LINE_BREAKS || next() == Some('[')) {
            return None;
        }
    }
    None
}

/// Returns a tag's value without its quotation marks and escapes.
pub fn unquote(value: &str) -> String {
    let inside = value.strip_prefix(QUOTES).and_then(|it| it.strip_suffix(QUOTES));
    let mut characters = inside.unwrap_or(value).chars().peekable();
    let mut text = String::new();
    while let Some(character) = characters.next() {
        let is_escaped = |next: &char| character == '\\' && is_escapable(*next);
        match characters.next_if(is_escaped).unwrap_or(character) {
            '\r' if characters.peek() == Some(&'\n') => {}
            character => text.push(character),
        }
    }
    text
}

/// Reverses `unquote`. Only `"` and `\` are escaped, unless another mark would end the tag.
pub fn quote(value: &str) -> String {
    let mut text = String::from('"');
    for (index, character) in value.char_indices() {
        let ends_tag = || {
            let rest = value[index + character.len_utf8()..].trim_start_matches(is_space);
            rest.starts_with(']')
        };
        if matches!(character, '"' | '\\') || QUOTES.contains(&character) && ends_tag() {
            text.push('\\');
        }
        text.push(character);
    }
    text + "\""
}

fn is_escapable(character: char) -> bool {
    character == '\\' || QUOTES.contains(&character)
}
