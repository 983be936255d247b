//! Reads texts that this app wrote. It needs none of the code that copes with typed records, which a
//! program that calls only these functions leaves out.

use super::lexer::{Lexer, Token};
use super::reading::Reading;
use super::replay::{Options, replay};
use super::tag_syntax::{tag, unquote};
use super::tags::{FEN, Tags, VARIANT, variant_named};
use super::{ParsedRecord, notes};
use crate::rules::{Setup, Side};

/// The tags at the head of a text, and the moves after them.
#[derive(Default)]
struct Parts<'a> {
    tags: Tags,
    variant: String,
    fen: Option<String>,
    moves: &'a str,
}

/// Returns the tags at the head of a text that this app wrote, without reading its moves.
pub fn read_tags(text: &str) -> Tags {
    parts(text).tags
}

/// Reads one record that this app wrote, as `read` would. Returns `None` if the text is damaged.
pub fn read_own(text: &str) -> Option<ParsedRecord> {
    let Parts { tags, variant, fen, moves } = parts(text);
    let rules = variant_named(&variant)?;
    let start = match fen {
        Some(fen) => Setup::parse(rules, &fen).ok()?,
        None => Setup::opening(rules.into(), Side::South),
    };
    let moves = moves.trim_end();
    let (moves, result) = moves.rsplit_once([' ', '\n']).unwrap_or(("", moves));
    Lexer::new(result).next().filter(|it| matches!(it.token, Token::Result | Token::Pair(_)))?;
    let options =
        Options { reading: Reading::AsWritten, has_move_numbers: true, is_assumed: false };
    let mut record = replay(&mut Lexer::new(moves), start, options).ok()?;
    record.tags = tags;
    let notes = Vec::from_iter(notes::ending_note(&record, result == "*"));
    Some(ParsedRecord { record, notes, bytes_read: text.len() })
}

fn parts(text: &str) -> Parts<'_> {
    let mut parts = Parts { moves: text, ..Parts::default() };
    while let Some((Token::Tag { name, value }, length)) = tag(parts.moves) {
        match name {
            VARIANT => parts.variant = unquote(value),
            FEN => parts.fen = Some(unquote(value)),
            _ => parts.tags.set(name, &unquote(value)),
        }
        parts.moves = parts.moves[length..].trim_start();
    }
    parts
}
