//! Divides a text into games, and leaves out the prose around them.

use super::error::{Cause, Note, RecordError};
use super::lexer::{Lexer, Located, Token};
use super::line::{Line, Passage, Role};
use super::numerals::is_points;
use super::raw::RawGame;
use crate::rules::excerpt;

pub struct Splitter<'a> {
    lexer: Lexer<'a>,
    raw: RawGame<'a>,
    /// The lines of prose since the last token.
    prose: Option<Passage<'a>>,
    /// Whether the lexer is in a line that has been found to be notation.
    is_in_line: bool,
    follows_blank_line: bool,
    has_yielded: bool,
}

impl<'a> Splitter<'a> {
    pub fn new(text: &'a str) -> Splitter<'a> {
        Splitter {
            lexer: Lexer::new(text),
            raw: RawGame::default(),
            prose: None,
            is_in_line: false,
            follows_blank_line: false,
            has_yielded: false,
        }
    }

    pub fn bytes_left(&self) -> usize {
        self.lexer.rest().len()
    }

    fn next_game(&mut self) -> Result<Option<RawGame<'a>>, RecordError> {
        loop {
            if !self.is_in_line
                && let Some(line) = Line::at(&self.lexer)
            {
                match line.role(&self.raw, self.follows_blank_line)? {
                    Role::Notation => self.is_in_line = true,
                    Role::Prose => self.leave_out(&line),
                    Role::Decoration => {}
                }
                if !self.is_in_line {
                    self.lexer = line.end;
                    continue;
                } else if line.is_another_game(&self.raw) {
                    return self.finish().map(Some);
                }
            }
            let before = self.lexer.clone();
            let Some(it) = self.lexer.next() else { break };
            if !self.begins_another_game(it)? {
                self.push(it, before)?;
                continue;
            }
            self.lexer = before;
            if self.raw.has_begun() {
                return self.finish().map(Some);
            }
            self.raw.result = None;
        }
        let first_prose = self.prose.as_ref().and_then(|it| it.lines().next());
        match first_prose {
            _ if self.raw.has_begun() => self.finish().map(Some),
            _ if self.has_yielded => Ok(None),
            Some(it) => Err(RecordError::NoGame { line: it.line, word: excerpt(it.word) }),
            None => Err(RecordError::Empty),
        }
    }

    fn leave_out(&mut self, line: &Line<'a>) {
        self.prose = Some(Passage::through(self.prose.take(), line));
        let note =
            self.raw.prose_note.get_or_insert(Note::Prose { line: line.first.line, count: 0 });
        if let Note::Prose { count, .. } = note {
            *count += 1;
        }
    }

    fn begins_another_game(&self, it: Located) -> Result<bool, RecordError> {
        let (raw, token) = (&self.raw, it.token);
        let is_move = match token {
            Token::Number { .. } | Token::Numeral(_) => true,
            // After a result, points may repeat it, as in `25-23 1-0`.
            Token::Pair(pair) => {
                !is_points(pair) || self.lexer.upcoming().is_some_and(Token::is_numeric)
            }
            _ => token.is_lettered(),
        };
        Ok(match (token, raw.result) {
            (Token::Tag { name, .. }, None) if !raw.has_moves() => {
                self.follows_blank_line && raw.tags.contains_key(&name.to_ascii_lowercase())
            }
            (Token::Tag { .. }, _) => true,
            (_, Some(result)) if is_move => {
                let is_run_on = result.line == it.line && !token.is_first_number();
                // Moves that have no tags of their own belong to the tags above them.
                if is_run_on || raw.has_begun() && !raw.has_moves() {
                    return Err(Cause::MovesAfterResult(excerpt(result.text)).at(it.line));
                }
                true
            }
            (_, Some(_)) => false,
            (_, None) => token.is_first_number() && raw.is_past_first_number(it, &self.lexer),
        })
    }

    fn push(&mut self, it: Located<'a>, before: Lexer<'a>) -> Result<(), RecordError> {
        let raw = &mut self.raw;
        if it.token == Token::LineEnd {
            self.follows_blank_line |= !std::mem::take(&mut self.is_in_line);
        } else {
            self.follows_blank_line = false;
            if let Some(passage) = self.prose.take_if(|_| raw.result.is_none()) {
                // Prose between moves is refused, because it may be mistyped moves.
                if let Some(prose) = passage.lines().next().filter(|_| raw.has_moves()) {
                    return Err(prose.not_a_move());
                }
                raw.prose_before.push(passage);
            }
            let marks_the_start =
                matches!(it.token, Token::Tag { .. }) || it.token.is_first_number();
            if marks_the_start && !raw.has_moves() {
                raw.prose_before.clear();
            }
        }
        raw.push(it, before, &self.lexer).map_err(|cause| cause.at(it.line))
    }

    fn finish(&mut self) -> Result<RawGame<'a>, RecordError> {
        self.has_yielded = true;
        let mut raw = std::mem::take(&mut self.raw);
        if raw.result.is_none() {
            raw.prose_after = self.prose.clone();
        }
        raw.check().map(|()| raw)
    }
}

impl<'a> Iterator for Splitter<'a> {
    type Item = Result<RawGame<'a>, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_game().transpose()
    }
}
