//! Splits a text into lines of tokens. A comment or a tag may continue over a line break.

use super::characters::{
    DASHES, ends_line, is_filler, is_other_letter, is_pit, is_space, take_until,
};
use super::error::{Cause, RecordError};
use super::tag_syntax::tag;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// A tag, whose value is as written, with its quotation marks.
    Tag {
        name: &'a str,
        value: &'a str,
    },
    /// A move number. `resumes` is true for the form `12...`, which stands before a reply.
    Number {
        number: u32,
        resumes: bool,
    },
    /// A run of pit letters with nothing between them.
    Moves(&'a str),
    Gain(u32),
    /// An annotation mark, such as `!?` or `$14`.
    Mark(&'a str),
    Comment(&'a str),
    Open,
    Close,
    Result(&'a str),
    /// Any text that is no other kind of token.
    Word(&'a str),
}

/// A token with the number of the line that it starts on.
pub type Located<'a> = (u32, Token<'a>);

#[derive(Clone)]
pub struct Lexer<'a> {
    rest: &'a str,
    line: u32,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Lexer<'a> {
        Lexer { rest: text, line: 1 }
    }

    pub fn bytes_left(&self) -> usize {
        self.rest.len()
    }

    /// Returns the next line's tokens, or `None` at the end of the text.
    pub fn next_line(&mut self) -> Option<Result<Vec<Located<'a>>, RecordError>> {
        self.rest.chars().next()?;
        let (mut tokens, mut has_word) = (Vec::new(), false);
        // A line quoted in an email starts with `>`.
        self.rest = self.rest.trim_start_matches(|it| it == '>' || is_space(it));
        loop {
            self.rest = self.rest.trim_start_matches(is_filler);
            let Some(first) = self.rest.chars().next() else { break };
            if ends_line(first) {
                self.advance(if self.rest.starts_with("\r\n") { 2 } else { first.len_utf8() });
                break;
            }
            let Some((token, length)) = token(self.rest, has_word) else {
                return Some(Err(Cause::UnclosedComment.at(self.line)));
            };
            has_word |= matches!(token, Token::Word(_));
            tokens.push((self.line, token));
            self.advance(length);
        }
        Some(Ok(tokens))
    }

    fn advance(&mut self, length: usize) {
        let (passed, rest) = self.rest.split_at(length);
        let breaks = passed.matches(ends_line).count() - passed.matches("\r\n").count();
        (self.rest, self.line) = (rest, self.line + breaks as u32);
    }
}

/// Returns the token that a text starts with and its length, or `None` for a comment that is never
/// closed.
fn token(text: &str, is_in_prose: bool) -> Option<(Token<'_>, usize)> {
    let whole_line = || {
        let line = take_until(text, ends_line);
        (Token::Word(line), line.len())
    };
    let found = match text.chars().next()? {
        // A brace in prose must not swallow the lines that follow.
        '{' if is_in_prose => comment(text)
            .filter(|&(_, end)| !text[..end].contains(ends_line))
            .or_else(|| Some(whole_line())),
        '{' => Some(comment(text)?),
        ';' if is_in_prose => None,
        ';' => {
            let comment = &take_until(text, ends_line)[1..];
            Some(if hides_moves(comment) {
                (Token::Word(";"), 1)
            } else {
                (Token::Comment(comment), comment.len() + 1)
            })
        }
        '[' => Some(tag(text).unwrap_or_else(whole_line)),
        '(' => Some((Token::Open, 1)),
        ')' => Some((Token::Close, 1)),
        '*' => Some((Token::Result("*"), 1)),
        '!' | '?' => {
            let mark = take_until(text, |it| !matches!(it, '!' | '?'));
            Some((Token::Mark(mark), mark.len()))
        }
        '$' => number(&text[1..]).map(|(_, rest)| {
            let length = text.len() - rest.len();
            (Token::Mark(&text[..length]), length)
        }),
        '+' => number(text[1..].trim_start_matches(is_space))
            .map(|(gain, rest)| (Token::Gain(gain), text.len() - rest.len())),
        '0'..='9' | '½' => result(text).or_else(|| move_number(text)),
        _ => moves(text),
    };
    found.or_else(|| {
        let word = take_until(text, |it| it.is_whitespace() || ends_line(it));
        Some((Token::Word(word), word.len()))
    })
}

/// Parses a comment in braces. Returns `None` if another `{` comes before its end, which shows that
/// its `}` is missing and that moves would be swallowed.
fn comment(text: &str) -> Option<(Token<'_>, usize)> {
    let inside = take_until(&text[1..], |it| matches!(it, '{' | '}'));
    text[1 + inside.len()..].starts_with('}').then_some((Token::Comment(inside), inside.len() + 2))
}

/// Whether the text after a semicolon is more moves, which would be lost in a comment.
fn hides_moves(text: &str) -> bool {
    let start = take_until(text, is_other_letter);
    let text = text.trim_start_matches(is_space);
    let is_numbered = move_number(text).is_some_and(|(_, length)| {
        text[..length].contains(['.', '…', ')']) && moves(text[length..].trim_start()).is_some()
    });
    let is_all = !text.contains(is_other_letter);
    is_numbered || start.contains(is_pit) && (is_all || start.contains([';', '{']))
}

fn moves(text: &str) -> Option<(Token<'_>, usize)> {
    let letters = take_until(text, |it| !is_pit(it));
    let rest = &text[letters.len()..];
    // A number may follow at once, as in `1.Ff2.Be`.
    let is_whole = match number(rest) {
        Some((_, after)) => after.starts_with('.') || result(rest).is_some(),
        None => !rest.starts_with(|it: char| it.is_alphanumeric() || matches!(it, '\'' | '’')),
    };
    (!letters.is_empty() && is_whole).then_some((Token::Moves(letters), letters.len()))
}

/// Parses a move number: `12.`, `12...`, `12)` or a bare `12` before a move.
fn move_number(text: &str) -> Option<(Token<'_>, usize)> {
    let (number, rest) = number(text)?;
    let dots = take_until(rest, |it| !matches!(it, '.' | '…') && !is_space(it));
    let rest = match &rest[dots.len()..] {
        rest if dots.contains(['.', '…']) => rest,
        rest => {
            let rest = rest.strip_prefix([')', ':', '-']).unwrap_or(rest);
            moves(rest.trim_start_matches(is_space)).map(|_| rest)?
        }
    };
    let resumes = dots.contains("..") || dots.contains('…');
    Some((Token::Number { number, resumes }, text.len() - rest.len()))
}

/// Parses a result such as `25-23`, `1-0` or `1/2-1/2`.
fn result(text: &str) -> Option<(Token<'_>, usize)> {
    fn points(text: &str) -> Option<&str> {
        let whole = || number(text).filter(|&(points, _)| points < 100).map(|(_, rest)| rest);
        text.strip_prefix("1/2").or_else(|| text.strip_prefix('½')).or_else(whole)
    }
    let second = points(text)?.trim_start_matches(is_space).strip_prefix(DASHES)?;
    let length = text.len() - points(second.trim_start_matches(is_space))?.len();
    Some((Token::Result(&text[..length]), length))
}

/// Returns a result in its usual spelling, or `None` if the text is not a result.
pub fn tidy_result(text: &str) -> Option<String> {
    result(text).filter(|&(_, length)| length == text.len())?;
    Some(text.replace(is_space, "").replace(DASHES, "-").replace('½', "1/2"))
}

fn number(text: &str) -> Option<(u32, &str)> {
    let digits = take_until(text, |it| !it.is_ascii_digit());
    Some((digits.parse().ok()?, &text[digits.len()..]))
}
