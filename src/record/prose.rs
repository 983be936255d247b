//! Finds the moves in a line of prose, which must then not be left out.
//!
//! Two rules do this. Wherever a line stands, two moves in a row are too many, and so is a chat message
//! of one. Where it stands next to moves that it could continue or begin, so is any one.

use super::characters::{is_blank, is_pit};
use super::error::{Cause, RecordError};
use super::lexer::{Lexer, Token};
use crate::rules::excerpt;

/// Words in a row hold moves once they weigh this much. A plain move weighs half of it.
const ENOUGH: usize = 4;
/// No longer word of English, French or Turkish is spelt with the pits' letters alone.
const LONGEST_WORD: usize = 7;

#[derive(Clone, Copy)]
pub struct Prose<'a> {
    pub line: u32,
    pub text: &'a str,
    /// The line's first word that is not notation.
    pub word: &'a str,
    pub begins_with_notation: bool,
}

/// The game that a line of prose stands next to.
pub struct Neighbour<'a> {
    pub has_letters: bool,
    pub has_numerals: bool,
    /// Whether some of its moves are run together, as in `FfBe`.
    pub has_runs: bool,
    /// Tells whether the letters of a word could be played where the line stands.
    pub can_play: &'a dyn Fn(&str) -> bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// Moves that are no word of any language.
    Moves {
        plies: usize,
    },
    /// A word such as “de” or “Face”, which may be moves.
    Spelt,
    /// The “a” before a word.
    Article,
    Numerals(usize),
    MoveNumber,
    Word,
}

impl Prose<'_> {
    /// Refuses the line if it holds moves, wherever it stands.
    pub fn check(&self) -> Result<(), RecordError> {
        // A chat message that is one move and nothing else is part of some game.
        let message = self.text.rsplit_once(':').map(|(_, message)| message.trim());
        let is_move = |it: &&str| words(it).map(|it| it.0).eq([Kind::Moves { plies: 1 }]);
        let moves = moves_in(self.text, false).or(message.filter(is_move));
        moves.map_or(Ok(()), |moves| Err(self.refusal(moves)))
    }

    /// Refuses the line if it holds a move that may belong to the game next to it.
    pub fn check_next_to(&self, game: &Neighbour) -> Result<(), RecordError> {
        let mut words = words(self.text).peekable();
        while let Some((kind, word)) = words.next() {
            let is_in_sentence = words.peek().is_some_and(|it| it.0 == Kind::Word);
            let is_move = match kind {
                Kind::Moves { .. } => !game.has_numerals,
                Kind::Spelt => {
                    let has_vowel = word.contains(['a', 'e', 'A', 'E']);
                    (game.has_runs || !is_in_sentence || !has_vowel) && (game.can_play)(word)
                }
                Kind::Numerals(_) | Kind::MoveNumber => !game.has_letters,
                Kind::Article => false,
                // Under tags with no moves, any figure or lone letter may be moves in a form that is not known.
                Kind::Word if !game.has_letters && !game.has_numerals => {
                    word.contains(char::is_numeric) || word.chars().count() == 1
                }
                Kind::Word => matches!(word.as_bytes(), [b'S' | b'N', b'0'..=b'9', ..]),
            };
            if is_move {
                return Err(self.refusal(word));
            }
        }
        Ok(())
    }

    pub fn not_a_move(&self) -> RecordError {
        Cause::NotAMove(excerpt(self.word)).at(self.line)
    }

    fn refusal(&self, moves: &str) -> RecordError {
        match self.begins_with_notation || self.word.trim_end() == moves {
            true => self.not_a_move(),
            false => Cause::MovesInProse(excerpt(moves)).at(self.line),
        }
    }
}

/// Returns the first words in a row that amount to two moves. Figures are common in prose, so they
/// weigh less, unless the game is written in them.
pub fn moves_in(text: &str, is_in_numerals: bool) -> Option<&str> {
    let offset = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
    let (mut start, mut weight, mut previous) = (None, 0, Kind::Word);
    for (kind, word) in words(text) {
        let numbered = usize::from(previous == Kind::MoveNumber);
        weight += match kind {
            Kind::Moves { plies } => 2 * plies + numbered,
            Kind::Spelt if is_one_ply_each(word) => 2 + numbered,
            Kind::Numerals(count) if is_in_numerals => 2 * count + numbered,
            Kind::Numerals(count) => count,
            Kind::Spelt | Kind::MoveNumber => 1,
            Kind::Article | Kind::Word => 0,
        };
        previous = kind;
        if kind == Kind::Word {
            (start, weight) = (None, 0);
            continue;
        }
        let start = *start.get_or_insert(offset(word));
        if weight >= ENOUGH {
            return Some(&text[start..offset(word) + word.len()]);
        }
    }
    None
}

/// Whether a text has something that may be a move, and no other word.
pub fn is_only_moves(text: &str, is_in_numerals: bool) -> bool {
    let is_move = |(kind, _)| is_in_numerals || matches!(kind, Kind::Moves { .. } | Kind::Spelt);
    words(text).all(|it| it.0 != Kind::Word) && words(text).any(is_move)
}

/// Whether pit letters could be an ordinary word, such as “Ed” or “face”.
pub fn looks_like_a_word(letters: &str) -> bool {
    (2..=LONGEST_WORD).contains(&letters.len()) && !letters[1..].contains(char::is_uppercase)
}

/// Whether a word is one of South's letters and then one of North's.
fn is_one_ply_each(word: &str) -> bool {
    let letters: Vec<_> = word.chars().filter(|&it| is_pit(it)).collect();
    matches!(letters[..], ['A'..='F', 'a'..='f'])
}

fn words(text: &str) -> impl Iterator<Item = (Kind, &str)> {
    // In a chat, what was typed comes after a colon, so a letter there is never taken for an article.
    let all = text.split(':').enumerate().flat_map(|(colons, part)| {
        let words = part.split(|it| is_blank(it) || matches!(it, ',' | ';' | '|'));
        let words = words.filter(|word| word.contains(char::is_alphanumeric));
        words.enumerate().map(move |(rank, word)| (kind(word), word, colons > 0 && rank == 0))
    });
    let (mut all, mut previous) = (all.enumerate().peekable(), (Kind::Word, "."));
    std::iter::from_fn(move || {
        let (rank, (kind, word, follows_colon)) = all.next()?;
        let (before, word_before) = std::mem::replace(&mut previous, (kind, word));
        // Only a number that begins the line can be that of an item in a list.
        let follows_number = before == Kind::MoveNumber && rank > 1;
        let is_article = (word == "a" || word == "A" && word_before.ends_with(['.', '!', '?']))
            && !follows_colon
            && !follows_number
            && all.peek().is_some_and(|(_, next)| matches!(next.0, Kind::Word | Kind::Spelt));
        Some((if is_article { Kind::Article } else { kind }, word))
    })
}

/// Classifies a word by what is left of it without its punctuation, as in `*C*` or `B-e`.
fn kind(word: &str) -> Kind {
    let pieces = word.split(|it: char| !it.is_alphanumeric() && !".+'’".contains(it));
    let (mut plies, mut spelt, mut numerals, mut numbers) = (0, 0, 0, 0);
    for it in pieces.flat_map(Lexer::new) {
        let is_in_capitals = it.text.len() <= LONGEST_WORD && !it.text.contains(char::is_lowercase);
        match it.token {
            Token::Letters if looks_like_a_word(it.text) || is_in_capitals && it.text.len() > 1 => {
                spelt += 1
            }
            Token::Letters | Token::Named { .. } => plies += it.pits().count(),
            Token::Numeral(_) => numerals += 1,
            Token::Number { .. } => numbers += 1,
            Token::Gain(_) => {}
            _ if is_garbled_run(it.text) => plies += 2,
            _ => return Kind::Word,
        }
    }
    match (plies, spelt, numerals, numbers) {
        (0, 0, 0, 0) => Kind::Word,
        (0, 0, 0, 1) => Kind::MoveNumber,
        (0, 0, ..) => Kind::Numerals(numerals + numbers),
        (0, 1, _, 0) => Kind::Spelt,
        _ => Kind::Moves { plies: plies + spelt + numbers },
    }
}

/// Whether a word is moves that cannot be read: letters with a typo, such as `FfBeXcDa`, or a long
/// row of pit numbers with nothing between them.
fn is_garbled_run(word: &str) -> bool {
    let (length, pits) = (word.chars().count(), word.matches(is_pit).count());
    let has_both_sides =
        word.chars().skip(1).any(char::is_uppercase) && word.contains(char::is_lowercase);
    length >= 4 && 4 * pits >= 3 * length && (has_both_sides || length >= 12)
        || length >= 12 && word.chars().all(|it| matches!(it, '0'..='6'))
}
