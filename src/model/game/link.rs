//! Links that open a game: `#rules=R&position=P&moves=M&opponent=O`. Fragments come without their `#`.

use super::Opponent;
use crate::rules::{Game, GameError, RuleSet, excerpt, letters};

const KEYS: [&str; 4] = ["rules", "position", "moves", "opponent"];

pub struct Link {
    pub game: Game,
    pub opponent: Option<Opponent>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// An unknown key is refused, since a misspelt one would open another game than the one meant.
    UnknownKey(String),
    RepeatedKey(&'static str),
    UnknownRules(String),
    UnknownOpponent(String),
    Game(GameError),
}

/// A fragment without `=` is a screen's address or an ordinary anchor.
pub fn is_link(fragment: &str) -> bool {
    fragment.contains('=')
}

pub fn read(fragment: &str) -> Result<Link, LinkError> {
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

    let rules = rules.map_or(Ok(RuleSet::Oware), |code| {
        RuleSet::from_code(code).ok_or_else(|| LinkError::UnknownRules(excerpt(code)))
    })?;
    let opponent = opponent
        .map(|code| Opponent::from_code(code).ok_or(LinkError::UnknownOpponent(excerpt(code))))
        .transpose()?;
    let game =
        Game::from_notation(rules, position, moves.unwrap_or("")).map_err(LinkError::Game)?;
    Ok(Link { game, opponent })
}

/// Whoever opens the link keeps their own opponent. A finished game opens between friends instead,
/// or they would be told that they had won or lost it.
pub fn write(game: &Game) -> String {
    let (start, rules) = (game.start(), game.position().rule_set());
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
