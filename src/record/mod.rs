//! OGN records: a game with its tags, comments and variations. docs/records.md gives the format.
//!
//! Reading has three steps. `lexer` cuts a text into lines of tokens, `split` gathers those of each
//! game and leaves the prose out, and `replay` checks them by the rules.

mod characters;
mod decode;
mod error;
mod lexer;
mod mark;
mod notes;
mod prose;
mod replay;
mod split;
mod tag_syntax;
mod tags;
mod tree;
mod write;

pub use characters::tidy_position;
pub use decode::{CodePage, decode};
pub use error::{Cause, MoveAt, Note, RecordError};
pub use mark::Mark;
pub use tags::Tags;
pub use tree::{NodeId, Record};

use crate::rules::Rules;

/// In bytes.
pub const SIZE_LIMIT: usize = 5_000_000;
/// Of variations within variations.
pub const NESTING_LIMIT: usize = 100;

/// A record, and what a reader should know of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParsedRecord {
    pub record: Record,
    pub notes: Vec<Note>,
}

/// The games of a text, one at a time. It ends at the first error, and has at least one item.
///
/// `rules` are those of games that have no `Variant` tag. Without them, the moves must tell.
pub fn read(
    text: &str,
    rules: Option<Rules>,
) -> impl Iterator<Item = Result<ParsedRecord, RecordError>> {
    let mut games = Some(split::Splitter::new(text));
    std::iter::from_fn(move || {
        let game = games.as_mut()?.next()?.and_then(|game| replay::replay(game, rules));
        games.take_if(|_| game.is_err());
        Some(game)
    })
}
