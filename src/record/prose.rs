//! Tells the lines of a record from lines of prose.

use super::characters::is_pit;
use super::error::{Cause, RecordError};
use super::lexer::{Lexer, Located, Token};
use super::tag_syntax::tag_name;
use super::tags::is_standard;
use crate::rules::{Pit, Position, Rules, Setup, excerpt};

/// A line of this many plies is hardly ever legal from the start by chance.
const WHOLE_GAME_PLIES: usize = 10;
/// A legality check stops after this many plies, more than the longest game, to bound the cost of a
/// line.
const MAX_PLIES: usize = 3000;

/// If the line is prose, returns its first word that is not a move. A line of moves with a typo is
/// an error, since skipping it would give a different game.
pub fn first_prose_word<'a>(
    line: &[Located<'a>],
    is_among_moves: bool,
) -> Result<Option<(u32, &'a str)>, RecordError> {
    let words = || {
        line.iter().filter_map(|&(number, token)| match token {
            Token::Word(word) => Some((number, word)),
            _ => None,
        })
    };
    let Some((number, word)) = words().next() else { return Ok(None) };
    if let Some((number, word)) = words().find(|(_, word)| holds_a_standard_tag(word)) {
        return Err(Cause::BadTag(excerpt(word)).at(number));
    }
    let count = |counts: fn(&Token) -> bool| line.iter().filter(|(_, it)| counts(it)).count();
    let moves = count(|it| match it {
        Token::Word(word) => is_mistyped_run(word),
        _ => matches!(it, Token::Moves(_)),
    });
    let numbers = count(|it| matches!(it, Token::Number { .. } | Token::Gain(_)));
    let prose = count(|it| matches!(it, Token::Word(word) if !is_mistyped_run(word)));
    let is_numbered = matches!(line[0].1, Token::Number { .. });
    let is_typo = count(|it| matches!(it, Token::Tag { .. })) > 0
        || moves > 0 && moves + numbers > prose
        || opens_a_game(line)
        || is_among_moves && (moves + numbers >= prose || is_numbered);
    if is_typo { Err(Cause::NotAMove(excerpt(word)).at(number)) } else { Ok(Some((number, word))) }
}

/// Whether the line starts with legal opening moves that are unlikely to be ordinary words.
fn opens_a_game(line: &[Located]) -> bool {
    let start = line.split(|(_, it)| matches!(it, Token::Word(_))).next().unwrap_or_default();
    let plain = |(_, token): &Located| match token {
        Token::Moves(text) if !looks_like_a_word(text) => text.len(),
        _ => 0,
    };
    (start.iter().map(plain).sum::<usize>() >= 2 || letters(start).count() >= 4)
        && is_legal(&Rules::ALL, letters(start))
}

/// Returns the word of a line such as “Ed”, which is a name or two moves depending on how the lines
/// around it are written.
pub fn lone_word<'a>(line: &[Located<'a>]) -> Option<(u32, &'a str)> {
    match *line {
        [(number, Token::Moves(text))] if looks_like_a_word(text) => Some((number, text)),
        _ => None,
    }
}

/// Whether the next line that is not prose begins a game, in a style that a lone word would not
/// fit.
pub fn game_follows(mut lexer: Lexer) -> bool {
    let is_prose = |line: &Vec<Located>| line.iter().any(|it| matches!(it.1, Token::Word(_)));
    let mut lines = std::iter::from_fn(|| lexer.next_line()?.ok());
    let line = lines.find(|line| !line.is_empty() && !is_prose(line)).unwrap_or_default();
    match line[..] {
        [(_, Token::Tag { .. } | Token::Number { number: 1, .. }), ..] => true,
        [(_, Token::Moves(first)), ..] => first.len() == 1,
        _ => false,
    }
}

fn looks_like_a_word(letters: &str) -> bool {
    letters.len() > 1 && !letters[1..].contains(char::is_uppercase)
}

/// Returns a word such as “Face” from a line spelt only with pit letters, if no game can begin with
/// those letters.
pub fn spelt_with_pits<'a>(line: &[Located<'a>]) -> Option<(u32, &'a str)> {
    let is_all_words = line.iter().all(|(_, token)| match token {
        Token::Moves(text) => text.len() == 1 || looks_like_a_word(text),
        _ => matches!(token, Token::Mark(_)),
    });
    let long = line.iter().find_map(|&(number, token)| match token {
        Token::Moves(text) if text.len() > 2 => Some((number, text)),
        _ => None,
    });
    long.filter(|_| is_all_words && !is_legal(&[Rules::Oware], letters(line)))
}

/// Whether a line of bare moves is a game of its own, rather than a continuation of `before`.
pub fn is_another_game(before: &[Located], line: &[Located]) -> bool {
    line.iter().all(|(_, token)| matches!(token, Token::Moves(_)))
        && letters(line).count() >= WHOLE_GAME_PLIES
        && is_legal(&Rules::ALL, letters(line))
        && !is_legal(&Rules::ALL, letters(before).chain(letters(line)))
}

pub fn letters<'a>(tokens: &'a [Located]) -> impl Iterator<Item = Pit> + Clone + use<'a> {
    let runs = tokens.iter().map(|(_, token)| if let Token::Moves(run) = token { run } else { "" });
    runs.flat_map(str::chars).filter_map(Pit::from_letter)
}

/// Whether the moves are legal from the usual start under any of these rules.
fn is_legal(rules: &[Rules], moves: impl Iterator<Item = Pit> + Clone) -> bool {
    let Some(first) = moves.clone().next() else { return true };
    rules.iter().any(|&rules| {
        let start = Position::from(Setup::opening(rules.into(), first.side()));
        let play = |position: Position, pit| position.past_majority().play(pit);
        moves.clone().take(MAX_PLIES).try_fold(start, play).is_ok()
    })
}

/// Whether a word looks like a run of moves with a typo, such as `FfBeXcDa`.
fn is_mistyped_run(word: &str) -> bool {
    let (length, pits) = (word.chars().count(), word.matches(is_pit).count());
    let has_both_sides =
        word.chars().skip(1).any(char::is_uppercase) && word.contains(char::is_lowercase);
    length >= 4 && 4 * pits >= 3 * length && has_both_sides
}

/// Whether a word contains a standard tag. Such a tag may give the rules or the start, so it must
/// not be skipped as prose.
fn holds_a_standard_tag(word: &str) -> bool {
    let mut names = word.match_indices('[').filter_map(|(index, _)| tag_name(&word[index..]));
    names.any(|(name, _)| is_standard(name))
}
