//! JSON that is read as far as it goes. The usual parsers give nothing of a text that is cut short,
//! and their floats and error messages weigh more than the rules of the three games.

use std::fmt::{self, Write};

use hifijson::num::LexWrite;
use hifijson::str::LexAlloc;
use hifijson::token::Lex;
use hifijson::{Expect, SliceLexer};

/// Far deeper than a save, and shallow enough for the stack.
const DEPTH: u8 = 32;

pub enum Json {
    Null,
    Flag(bool),
    /// `None` unless it is a whole number that fits.
    Number(Option<u32>),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
    /// Where the text stopped making sense. It ends the list or object that it is in.
    Broken,
}

impl Json {
    /// `None` unless the whole text is one sound value.
    pub fn parse(text: &str) -> Option<Json> {
        let mut lexer = SliceLexer::new(text.as_bytes());
        let (value, is_sound) = value(&mut lexer, DEPTH);
        (is_sound && lexer.ws_peek().is_none()).then_some(value)
    }

    /// Whatever follows the first key of that name, even after a break in the text.
    pub fn salvage(text: &str, name: &str) -> Json {
        let key = format!("\"{name}\"");
        let rest = text.split(&key).skip(1).find_map(|it| it.trim_ascii_start().strip_prefix(':'));
        rest.map_or(Json::Broken, |rest| value(&mut SliceLexer::new(rest.as_bytes()), DEPTH).0)
    }

    pub fn object(fields: Vec<(&str, Json)>) -> Json {
        Json::Object(fields.into_iter().map(|(name, value)| (name.into(), value)).collect())
    }

    /// A field that a sound object lacks is null.
    pub fn field(&self, name: &str) -> &Json {
        let Json::Object(fields) = self else { return &Json::Broken };
        let is_break =
            |(key, value): &&(String, Json)| key.is_empty() && matches!(value, Json::Broken);
        let found = fields.iter().find(|it| it.0 == name || is_break(it));
        found.map_or(&Json::Null, |(_, value)| value)
    }

    pub fn flag(&self) -> Option<bool> {
        if let Json::Flag(flag) = self { Some(*flag) } else { None }
    }

    pub fn count(&self) -> Option<u32> {
        if let Json::Number(count) = self { *count } else { None }
    }

    pub fn text(&self) -> Option<&str> {
        if let Json::Text(text) = self { Some(text) } else { None }
    }

    pub fn items(&self) -> Option<&[Json]> {
        if let Json::List(items) = self { Some(items) } else { None }
    }
}

/// What could be read of the next value, and whether that is all of it.
fn value(lexer: &mut SliceLexer, depth: u8) -> (Json, bool) {
    let scalar = match lexer.ws_peek().filter(|_| depth > 0) {
        Some(b'[') => {
            let (entries, is_sound) = entries(lexer, b']', depth);
            return (Json::List(entries.into_iter().map(|(_, item)| item).collect()), is_sound);
        }
        Some(b'{') => {
            let (fields, is_sound) = entries(lexer, b'}', depth);
            return (Json::Object(fields), is_sound);
        }
        Some(b'"') => {
            let start = lexer.discarded().as_slice();
            let Ok(text) = lexer.str_string() else {
                // The moves before a cut are still a game.
                let letters = start.iter().take_while(|byte| byte.is_ascii_alphabetic());
                return (Json::Text(letters.copied().map(char::from).collect()), false);
            };
            Some(Json::Text(text.into()))
        }
        Some(b'0'..=b'9' | b'-') => {
            lexer.num_string().validated().ok().map(|(digits, _)| Json::Number(digits.parse().ok()))
        }
        Some(_) => lexer.null_or_bool().map(|flag| flag.map_or(Json::Null, Json::Flag)),
        None => None,
    };
    scalar.map_or((Json::Broken, false), |scalar| (scalar, true))
}

/// Those of a list have empty names.
fn entries(lexer: &mut SliceLexer, end: u8, depth: u8) -> (Vec<(String, Json)>, bool) {
    let mut entries = Vec::new();
    let read = lexer.discarded().seq(end, SliceLexer::ws_peek, |_, lexer| {
        let name = if end == b'}' { key(lexer).ok_or(Expect::String)? } else { String::new() };
        let (entry, is_sound) = value(lexer, depth - 1);
        entries.push((name, entry));
        if is_sound { Ok(()) } else { Err(Expect::Value) }
    });
    entries.extend(read.is_err().then_some((String::new(), Json::Broken)));
    (entries, read.is_ok())
}

fn key(lexer: &mut SliceLexer) -> Option<String> {
    lexer.expect(SliceLexer::ws_peek, b'"')?;
    let key = lexer.str_string().ok()?.into();
    lexer.expect(SliceLexer::ws_peek, b':').map(|()| key)
}

impl fmt::Display for Json {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let comma = |index| if index == 0 { "" } else { "," };
        match self {
            Json::Null | Json::Number(None) | Json::Broken => f.write_str("null"),
            Json::Flag(flag) => flag.fmt(f),
            Json::Number(Some(count)) => count.fmt(f),
            Json::Text(text) => quote(text, f),
            Json::List(items) => {
                f.write_char('[')?;
                for (index, item) in items.iter().enumerate() {
                    write!(f, "{}{item}", comma(index))?;
                }
                f.write_char(']')
            }
            Json::Object(fields) => {
                f.write_char('{')?;
                for (index, (name, value)) in fields.iter().enumerate() {
                    f.write_str(comma(index))?;
                    quote(name, f)?;
                    write!(f, ":{value}")?;
                }
                f.write_char('}')
            }
        }
    }
}

/// The lexer's own `Display` leaves some control characters unescaped.
fn quote(text: &str, f: &mut fmt::Formatter) -> fmt::Result {
    f.write_char('"')?;
    for character in text.chars() {
        match character {
            '"' | '\\' => write!(f, "\\{character}")?,
            ..' ' => write!(f, "\\u{:04x}", u32::from(character))?,
            _ => f.write_char(character)?,
        }
    }
    f.write_char('"')
}
