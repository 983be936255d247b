//! Looks over one line, to tell whether it belongs to a game.

use super::error::{Cause, RecordError};
use super::lexer::{Lexer, Located, Token};
use super::prose::{self, Prose};
use super::raw::{MAX_PLIES, RawGame};
use super::spelling::looks_like_a_word;
use super::tag_syntax::tag_name;
use super::tags::is_standard;
use crate::rules::{Pit, Position, RuleSet, Setup, excerpt};

/// A line of this many plies is hardly ever legal from the start by chance.
const WHOLE_GAME_PLIES: usize = 10;

/// A line that is not blank. Its tokens are not stored, since there may be millions.
pub struct Line<'a> {
    start: Lexer<'a>,
    pub end: Lexer<'a>,
    pub first: Located<'a>,
    first_word: Option<Located<'a>>,
    length: usize,
}

pub enum Role {
    Notation,
    Prose,
    /// A row of stars or a score above a game.
    Decoration,
}

impl<'a> Line<'a> {
    /// Returns the line that a lexer is at the start of, or `None` if it is blank.
    pub fn at(start: &Lexer<'a>) -> Option<Line<'a>> {
        let mut end = start.clone();
        let mut tokens = end.by_ref().take_while(|it| it.token != Token::LineEnd).peekable();
        let (first, mut first_word, mut length) = (*tokens.peek()?, None, 0);
        for it in tokens {
            first_word = first_word.or(Some(it).filter(|it| it.token == Token::Word));
            length += 1;
        }
        Some(Line { start: start.clone(), end, first, first_word, length })
    }

    /// Returns the line's role after what has been read of a game. A line that would be left out, but
    /// holds moves or a tag, is an error.
    pub fn role(&self, game: &RawGame, follows_blank_line: bool) -> Result<Role, RecordError> {
        if self.first_word.is_none() {
            let is_prose =
                self.is_spelt_with_pits(game, follows_blank_line) || self.is_figure(game);
            if !is_prose && (game.is_open() || !self.is_decoration()) {
                return Ok(Role::Notation);
            }
            self.prose().check()?;
            return Ok(if is_prose { Role::Prose } else { Role::Decoration });
        }
        let mut words = self.tokens().filter(|it| it.token == Token::Word);
        if let Some(word) = words.find(|it| holds_a_standard_tag(it.text)) {
            return Err(Cause::BadTag(excerpt(word.text)).at(word.line));
        }
        let prose = self.prose();
        if game.is_open() && matches!(self.first.token, Token::Number { .. })
            || self.tokens().any(|it| matches!(it.token, Token::Tag { .. }))
        {
            return Err(prose.not_a_move());
        }
        prose.check().map(|()| Role::Prose)
    }

    /// Whether a line of bare moves is a game of its own, rather than a sequel to a bare game.
    pub fn is_another_game(&self, game: &RawGame) -> bool {
        !game.has_markup
            && !game.opening.is_empty()
            && self.tokens().all(|it| it.token.is_lettered())
            && self.pits().nth(WHOLE_GAME_PLIES - 1).is_some()
            && is_legal(self.pits())
            && !is_legal(game.opening.iter().copied().chain(self.pits()))
    }

    fn tokens(&self) -> impl Iterator<Item = Located<'a>> + Clone + use<'a> {
        self.start.clone().take(self.length)
    }

    fn pits(&self) -> impl Iterator<Item = Pit> + Clone + use<'a> {
        self.tokens().flat_map(Located::pits)
    }

    fn text(&self) -> &'a str {
        let text = self.start.rest();
        &text[..text.len() - self.end.rest().len()]
    }

    fn prose(&self) -> Prose<'a> {
        let word = self.first_word.unwrap_or(self.first);
        let begins_with_notation = self.first.token != Token::Word;
        Prose { line: word.line, text: self.text(), word: word.text, begins_with_notation }
    }

    /// Whether the line is words such as “Bad face”, or a name such as “Ed” where the lines around it
    /// are not written that way.
    fn is_spelt_with_pits(&self, game: &RawGame, follows_blank_line: bool) -> bool {
        let is_word = |it: Located| match it.token {
            Token::Letters if it.text.len() == 1 => self.length > 1,
            Token::Letters => {
                looks_like_a_word(it.text)
                    && it.text.contains(['a', 'e', 'A', 'E'])
                    && !it.text[1..].contains(char::is_uppercase)
            }
            token => token == Token::Mark,
        };
        if !self.tokens().all(is_word) || prose::moves_in(self.text(), false).is_some() {
            return false;
        }
        let is_name = self.length == 1 && self.first.token == Token::Letters;
        if game.is_open() && game.has_moves() {
            return is_name && (!game.has_runs || game.has_markup && follows_blank_line);
        }
        let is_long = |it: Located| it.token == Token::Letters && it.text.len() > 2;
        is_name && self.precedes_a_game().unwrap_or(game.has_moves())
            || !game.is_open() && self.tokens().any(is_long) && !is_legal(self.pits())
    }

    /// Whether the line is one figure, such as a page number or a score, away from any game in figures.
    fn is_figure(&self, game: &RawGame) -> bool {
        let is_in_game = match self.first.token {
            Token::Numeral(_) if game.has_moves() => game.is_open() && game.numerals.is_some(),
            Token::Numeral(_) => game.is_open() && self.precedes_a_game() != Some(true),
            Token::Pair(_) => game.is_open(),
            _ => return false,
        };
        self.length == 1 && !is_in_game && !self.end.upcoming().is_some_and(Token::is_numeric)
    }

    fn is_decoration(&self) -> bool {
        let is_sign =
            |it: Located| matches!(it.token, Token::Result | Token::Mark | Token::Number { .. });
        self.tokens().all(is_sign)
            && !(self.first.token.is_first_number()
                && self.end.upcoming().is_some_and(Token::is_numeric))
    }

    /// Whether the next line that is not prose begins a game, in a style that a lone word would not
    /// fit. Returns `None` if there is no such line.
    fn precedes_a_game(&self) -> Option<bool> {
        let Line { first, .. } = lines(self.end.clone()).find(|it| it.first_word.is_none())?;
        Some(match first.token {
            Token::Tag { .. } | Token::Named { .. } => true,
            Token::Letters => first.text.len() == 1,
            token => token.is_first_number(),
        })
    }
}

/// Lines of prose with no move between them. They are lexed again when they are needed.
#[derive(Clone)]
pub struct Passage<'a> {
    start: Lexer<'a>,
    /// The number of bytes left after the last line.
    end: usize,
}

impl<'a> Passage<'a> {
    /// Returns the passage that ends with this line.
    pub fn through(earlier: Option<Passage<'a>>, line: &Line<'a>) -> Passage<'a> {
        let start = earlier.map_or(line.start.clone(), |it| it.start);
        Passage { start, end: line.end.rest().len() }
    }

    pub fn lines(&self) -> impl Iterator<Item = Prose<'a>> {
        let all = lines(self.start.clone()).take_while(|it| it.end.rest().len() >= self.end);
        // Decoration and comments may stand between the lines.
        let is_prose = |it: &Line| {
            it.first_word.is_some()
                || it.tokens().any(|it| it.token.is_lettered() || it.token.is_numeric())
        };
        all.filter(is_prose).map(|it| it.prose())
    }
}

/// Returns the lines that are not blank.
fn lines(mut lexer: Lexer) -> impl Iterator<Item = Line> {
    std::iter::from_fn(move || {
        loop {
            if let Some(line) = Line::at(&lexer) {
                lexer = line.end.clone();
                return Some(line);
            }
            lexer.next()?;
        }
    })
}

/// Whether the moves are legal from the usual start under any rules.
fn is_legal(moves: impl Iterator<Item = Pit> + Clone) -> bool {
    let Some(first) = moves.clone().next() else { return true };
    RuleSet::ALL.into_iter().any(|rules| {
        let start = Position::from(Setup::opening(rules.into(), first.side()));
        let play = |position: Position, pit| position.past_majority().play(pit);
        moves.clone().take(MAX_PLIES).try_fold(start, play).is_ok()
    })
}

/// Whether a word contains a standard tag. Such a tag may give the rules or the start, so it must
/// not be skipped as prose.
fn holds_a_standard_tag(word: &str) -> bool {
    let mut names = word.match_indices('[').filter_map(|(index, _)| tag_name(&word[index..]));
    names.any(|(name, _)| is_standard(name))
}
