//! Groups a text's tokens by game, and skips prose.

use std::collections::BTreeMap;

use super::error::{Cause, Note, RecordError};
use super::lexer::{Lexer, Located, Token};
use super::tag_syntax::unquote;
use super::{NESTING_LIMIT, prose};
use crate::rules::{Pit, excerpt};

/// One game's tags and tokens, not yet checked against the rules.
#[derive(Default)]
pub struct RawGame<'a> {
    /// Each tag's line, name as written and value, keyed by its name in lower case.
    pub tags: BTreeMap<String, (u32, &'a str, String)>,
    /// The moves with their numbers, annotations and variations. Every variation is closed.
    pub tokens: Vec<Located<'a>>,
    pub result: Option<&'a str>,
    pub prose: Option<Note>,
    /// Whether South and North have each moved.
    has_moved: [bool; 2],
    /// Whether the game has any token other than moves.
    has_markup: bool,
    /// Whether some moves are run together, as in `FfBe`.
    has_runs: bool,
    /// The lines on which the open variations begin.
    variations: Vec<u32>,
}

pub struct Splitter<'a> {
    lexer: Lexer<'a>,
    line: std::vec::IntoIter<Located<'a>>,
    raw: RawGame<'a>,
    /// The first word of prose since the last token.
    pending_prose: Option<(u32, &'a str)>,
    follows_blank_line: bool,
    has_yielded: bool,
}

impl<'a> Splitter<'a> {
    pub fn new(text: &'a str) -> Splitter<'a> {
        Splitter {
            lexer: Lexer::new(text),
            line: Vec::new().into_iter(),
            raw: RawGame::default(),
            pending_prose: None,
            follows_blank_line: false,
            has_yielded: false,
        }
    }

    pub fn bytes_left(&self) -> usize {
        self.lexer.bytes_left()
    }

    fn next_game(&mut self) -> Result<Option<RawGame<'a>>, RecordError> {
        loop {
            while let Some(&(line, token)) = self.line.as_slice().first() {
                if self.begins_another_game(token) {
                    return self.finish().map(Some);
                }
                self.line.next();
                self.push_token(line, token)?;
            }
            let Some(line) = self.lexer.next_line().transpose()? else { break };
            let raw = &self.raw;
            let is_another =
                raw.has_moves() && !raw.has_markup && prose::is_another_game(&raw.tokens, &line);
            self.push_line(line)?;
            if is_another {
                return self.finish().map(Some);
            }
        }
        match self.pending_prose {
            _ if self.raw.has_begun() => self.finish().map(Some),
            _ if self.has_yielded => Ok(None),
            Some((line, word)) => Err(RecordError::NoGame { line, word: excerpt(word) }),
            None => Err(RecordError::Empty),
        }
    }

    fn push_line(&mut self, line: Vec<Located<'a>>) -> Result<(), RecordError> {
        let raw = &mut self.raw;
        let is_open = raw.has_begun() && raw.result.is_none();
        let is_numbered = matches!(line.first(), Some((_, Token::Number { .. })));
        let is_a_name = |_: &_| match raw.has_moves() {
            true => !is_open || !raw.has_runs || raw.has_markup && self.follows_blank_line,
            false => prose::game_follows(self.lexer.clone()),
        };
        let word = prose::first_prose_word(&line, is_open && (raw.has_moves() || is_numbered))?
            .or_else(|| prose::spelt_with_pits(&line).filter(|_| !is_open))
            .or_else(|| prose::lone_word(&line).filter(is_a_name));
        // A row of stars or a score above the game is decoration, and not part of it.
        let is_decoration = |(_, it): &Located| {
            matches!(it, Token::Result(_) | Token::Mark(_) | Token::Number { .. })
        };
        self.follows_blank_line |= line.is_empty();
        if let Some((number, word)) = word {
            self.pending_prose.get_or_insert((number, word));
            let note = raw.prose.get_or_insert(Note::Prose { line: number, count: 0 });
            if let Note::Prose { count, .. } = note {
                *count += 1;
            }
        } else if is_open || !line.iter().all(is_decoration) {
            self.line = line.into_iter();
        }
        Ok(())
    }

    fn begins_another_game(&self, token: Token) -> bool {
        let raw = &self.raw;
        match token {
            Token::Tag { .. } if raw.has_moves() || raw.result.is_some() => true,
            Token::Tag { name, .. } => {
                self.follows_blank_line && raw.tags.contains_key(&name.to_ascii_lowercase())
            }
            Token::Number { .. } | Token::Moves(_) if raw.result.is_some() => true,
            Token::Number { number: 1, resumes: false } => {
                raw.has_moved == [true; 2] && raw.variations.is_empty()
            }
            _ => false,
        }
    }

    fn push_token(&mut self, line: u32, token: Token<'a>) -> Result<(), RecordError> {
        let raw = &mut self.raw;
        self.follows_blank_line = false;
        let is_among_moves = raw.has_moves() && raw.result.is_none();
        // Prose between moves is refused, because it may be mistyped moves.
        if let Some((line, word)) = self.pending_prose.take().filter(|_| is_among_moves) {
            return Err(Cause::NotAMove(excerpt(word)).at(line));
        }
        raw.has_markup |= !matches!(token, Token::Moves(_));
        match token {
            Token::Tag { name, value } => return raw.add_tag(line, name, unquote(value)),
            Token::Result(result) => {
                // A result at the end of a variation says nothing about the game.
                if raw.variations.is_empty() {
                    raw.result.get_or_insert(result);
                }
                return Ok(());
            }
            Token::Open if raw.variations.len() == NESTING_LIMIT => {
                return Err(Cause::TooDeep.at(line));
            }
            Token::Open => raw.variations.push(line),
            Token::Close => drop(raw.variations.pop().ok_or(Cause::StrayBracket.at(line))?),
            Token::Moves(letters) => {
                raw.has_runs |= letters.len() > 1;
                for pit in letters.chars().filter_map(Pit::from_letter) {
                    raw.has_moved[pit.side() as usize] = true;
                }
            }
            _ => {}
        }
        raw.tokens.push((line, token));
        Ok(())
    }

    fn finish(&mut self) -> Result<RawGame<'a>, RecordError> {
        (self.has_yielded, self.pending_prose) = (true, None);
        match self.raw.variations.first() {
            Some(&line) => Err(Cause::UnclosedVariation.at(line)),
            None => Ok(std::mem::take(&mut self.raw)),
        }
    }
}

impl<'a> Iterator for Splitter<'a> {
    type Item = Result<RawGame<'a>, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_game().transpose()
    }
}

impl<'a> RawGame<'a> {
    fn has_moves(&self) -> bool {
        self.has_moved.contains(&true)
    }

    fn has_begun(&self) -> bool {
        self.has_moves() || !self.tags.is_empty()
    }

    fn add_tag(&mut self, line: u32, name: &'a str, value: String) -> Result<(), RecordError> {
        match self.tags.insert(name.to_ascii_lowercase(), (line, name, value.clone())) {
            Some((.., old)) if old != value => Err(Cause::RepeatedTag(excerpt(name)).at(line)),
            _ => Ok(()),
        }
    }
}
