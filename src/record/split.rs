//! Gathers the tokens of each game of a text, and leaves the prose out.

use std::collections::BTreeMap;

use super::error::{Cause, Note, RecordError};
use super::lexer::{Lexer, Located, Token};
use super::tag_syntax::unquote;
use super::{NESTING_LIMIT, prose};
use crate::rules::{Pit, excerpt};

/// One game, not yet checked by the rules.
#[derive(Default)]
pub struct Draft<'a> {
    /// By name in lower case: the line, the name as written, and the value.
    pub tags: BTreeMap<String, (u32, &'a str, String)>,
    /// Moves, and all that goes with them. Every variation is closed.
    pub tokens: Vec<Located<'a>>,
    pub result: Option<&'a str>,
    pub prose: Option<Note>,
    /// Whether South has moved, and North.
    has_moved: [bool; 2],
    /// It has more than letters.
    is_dressed: bool,
    /// Some of its moves are run together.
    has_runs: bool,
    /// The lines on which the open variations begin.
    variations: Vec<u32>,
}

pub struct Splitter<'a> {
    lexer: Lexer<'a>,
    line: std::vec::IntoIter<Located<'a>>,
    draft: Draft<'a>,
    /// The first word of prose since the last token.
    interruption: Option<(u32, &'a str)>,
    follows_blank_line: bool,
    has_yielded: bool,
}

impl<'a> Splitter<'a> {
    pub fn new(text: &'a str) -> Splitter<'a> {
        Splitter {
            lexer: Lexer::new(text),
            line: Vec::new().into_iter(),
            draft: Draft::default(),
            interruption: None,
            follows_blank_line: false,
            has_yielded: false,
        }
    }

    fn next_draft(&mut self) -> Result<Option<Draft<'a>>, RecordError> {
        loop {
            while let Some(&(line, token)) = self.line.as_slice().first() {
                if self.begins_another_game(token) {
                    return self.finish().map(Some);
                }
                self.line.next();
                self.take(line, token)?;
            }
            let Some(line) = self.lexer.next_line().transpose()? else { break };
            let draft = &self.draft;
            let is_another = draft.has_moves()
                && !draft.is_dressed
                && prose::is_another_game(&draft.tokens, &line);
            self.take_line(line)?;
            if is_another {
                return self.finish().map(Some);
            }
        }
        match self.interruption {
            _ if self.draft.has_begun() => self.finish().map(Some),
            _ if self.has_yielded => Ok(None),
            Some((line, word)) => Err(RecordError::NoGame { line, word: excerpt(word) }),
            None => Err(RecordError::Empty),
        }
    }

    fn take_line(&mut self, line: Vec<Located<'a>>) -> Result<(), RecordError> {
        let draft = &mut self.draft;
        let is_open = draft.has_begun() && draft.result.is_none();
        let is_numbered = matches!(line.first(), Some((_, Token::Number { .. })));
        let is_a_name = |_: &_| match draft.has_moves() {
            true => !is_open || !draft.has_runs || draft.is_dressed && self.follows_blank_line,
            false => prose::game_follows(self.lexer.clone()),
        };
        let word = prose::first_word(&line, is_open && (draft.has_moves() || is_numbered))?
            .or_else(|| prose::spelt_with_pits(&line).filter(|_| !is_open))
            .or_else(|| prose::lone_word(&line).filter(is_a_name));
        // Such as a row of stars, or a score above the game.
        let is_ornament = |(_, it): &Located| {
            matches!(it, Token::Result(_) | Token::Mark(_) | Token::Number { .. })
        };
        self.follows_blank_line |= line.is_empty();
        if let Some((number, word)) = word {
            self.interruption.get_or_insert((number, word));
            let note = draft.prose.get_or_insert(Note::Prose { line: number, count: 0 });
            if let Note::Prose { count, .. } = note {
                *count += 1;
            }
        } else if is_open || !line.iter().all(is_ornament) {
            self.line = line.into_iter();
        }
        Ok(())
    }

    fn begins_another_game(&self, token: Token) -> bool {
        let draft = &self.draft;
        match token {
            Token::Tag { .. } if draft.has_moves() || draft.result.is_some() => true,
            Token::Tag { name, .. } => {
                self.follows_blank_line && draft.tags.contains_key(&name.to_ascii_lowercase())
            }
            Token::Number { .. } | Token::Moves(_) if draft.result.is_some() => true,
            Token::Number { number: 1, resumes: false } => {
                draft.has_moved == [true; 2] && draft.variations.is_empty()
            }
            _ => false,
        }
    }

    fn take(&mut self, line: u32, token: Token<'a>) -> Result<(), RecordError> {
        let draft = &mut self.draft;
        self.follows_blank_line = false;
        let is_among_moves = draft.has_moves() && draft.result.is_none();
        // It may be moves that were mistyped.
        if let Some((line, word)) = self.interruption.take().filter(|_| is_among_moves) {
            return Err(Cause::NotAMove(excerpt(word)).at(line));
        }
        draft.is_dressed |= !matches!(token, Token::Moves(_));
        match token {
            Token::Tag { name, value } => return draft.add_tag(line, name, unquote(value)),
            Token::Result(result) => {
                // One at the end of a variation says nothing of the game.
                if draft.variations.is_empty() {
                    draft.result.get_or_insert(result);
                }
                return Ok(());
            }
            Token::Open if draft.variations.len() == NESTING_LIMIT => {
                return Err(Cause::TooDeep.at(line));
            }
            Token::Open => draft.variations.push(line),
            Token::Close => drop(draft.variations.pop().ok_or(Cause::StrayBracket.at(line))?),
            Token::Moves(letters) => {
                draft.has_runs |= letters.len() > 1;
                for pit in letters.chars().filter_map(Pit::from_letter) {
                    draft.has_moved[pit.side() as usize] = true;
                }
            }
            _ => {}
        }
        draft.tokens.push((line, token));
        Ok(())
    }

    fn finish(&mut self) -> Result<Draft<'a>, RecordError> {
        (self.has_yielded, self.interruption) = (true, None);
        match self.draft.variations.first() {
            Some(&line) => Err(Cause::UnclosedVariation.at(line)),
            None => Ok(std::mem::take(&mut self.draft)),
        }
    }
}

impl<'a> Iterator for Splitter<'a> {
    type Item = Result<Draft<'a>, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_draft().transpose()
    }
}

impl<'a> Draft<'a> {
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
