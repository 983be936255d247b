//! Links: `#rules=R&position=P&moves=M&opponent=O`.

use super::{Opponent, Round, Seating};
use crate::rules::{Game, GameError, Rules, excerpt, letters};

const KEYS: [&str; 4] = ["rules", "position", "moves", "opponent"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// Refused rather than ignored: a misspelt key would open another game than the one meant.
    UnknownKey(String),
    RepeatedKey(&'static str),
    UnknownRules(String),
    UnknownOpponent(String),
    Game(GameError),
}

/// A fragment without `=` is an ordinary anchor.
pub fn is_link(fragment: &str) -> bool {
    fragment.contains('=')
}

/// The fragment of the first link in a message.
pub(crate) fn within(text: &str) -> Option<&str> {
    let fragments = text.split_whitespace().filter_map(|word| Some(word.split_once('#')?.1));
    let fragment = fragments.into_iter().find(|it| is_link(it))?;
    Some(fragment.trim_end_matches(|it: char| !it.is_alphanumeric()))
}

/// `fragment` comes without its `#`. A link that names no opponent keeps `usual_opponent`.
pub(crate) fn read(fragment: &str, usual_opponent: Opponent) -> Result<Round, LinkError> {
    let mut values = [const { None }; KEYS.len()];
    for (key, value) in form_urlencoded::parse(fragment.as_bytes()) {
        let index = KEYS.iter().position(|&known| known == key);
        let index = index.ok_or_else(|| LinkError::UnknownKey(excerpt(&key)))?;
        if values[index].replace(value).is_some() {
            return Err(LinkError::RepeatedKey(KEYS[index]));
        }
    }
    let [rules, position, moves, opponent] = values
        .each_ref()
        .map(|value| value.as_deref().map(str::trim).filter(|text| !text.is_empty()));

    let rules = rules.map_or(Ok(Rules::Oware), |code| {
        Rules::from_code(code).ok_or_else(|| LinkError::UnknownRules(excerpt(code)))
    })?;
    let opponent = opponent.map_or(Ok(usual_opponent), |code| {
        Opponent::from_code(code).ok_or_else(|| LinkError::UnknownOpponent(excerpt(code)))
    })?;
    let game =
        Game::from_notation(rules, position, moves.unwrap_or("")).map_err(LinkError::Game)?;
    let seating = Seating::new(opponent, game.position().turn());
    Ok(Round::new(game, seating))
}

/// A fragment, without its `#`. Whoever opens it keeps their own opponent, unless the game is over:
/// they would be told that they had won or lost it.
pub(crate) fn write(game: &Game) -> String {
    let (start, rules) = (game.start(), game.position().rules());
    let mut link = format!("rules={}", rules.code());
    let moves = letters(game.moves());
    if Game::from_notation(rules, None, moves.get(..1).unwrap_or("")).map(|it| *it.start())
        != Ok(*start)
    {
        link += &format!("&position={start}");
    }
    if !moves.is_empty() {
        link += &format!("&moves={moves}");
    }
    if game.position().ending().is_some() {
        link += "&opponent=friend";
    }
    link
}
