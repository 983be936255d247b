//! Links that open a game: `#rules=R&position=P&moves=M&opponent=O`. Fragments come without their `#`.

use super::{Opponent, Round, bounded_name};
use crate::rules::{Game, GameError, RuleSet, Side, Stop, excerpt, letters};

const KEYS: [&str; 8] =
    ["rules", "position", "moves", "opponent", "game", "south", "north", "resigned"];
const LONGEST_ID: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub game: Game,
    pub opponent: Option<Opponent>,
    /// Only a game with a distant friend has an id.
    pub id: Option<String>,
    /// South's name comes first. Either may be empty.
    pub names: [String; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// An unknown key is refused, since a misspelt one would open another game than the one meant.
    UnknownKey(String),
    RepeatedKey(&'static str),
    UnknownRules(String),
    UnknownOpponent(String),
    UnknownSide(String),
    BadId(String),
    /// A distant friend's link has only one of `game` and `opponent=link`.
    CutShort,
    /// A pasted text holds no link.
    Missing,
    Game(GameError),
}

/// A fragment without `=` is a screen's address or an ordinary anchor.
pub fn is_link(fragment: &str) -> bool {
    fragment.contains('=')
}

pub fn read(fragment: &str) -> Result<Link, LinkError> {
    let (mut values, mut bad_key) = ([const { None }; KEYS.len()], None);
    // Mail programs leave their escapes in a link.
    for (key, value) in form_urlencoded::parse(fragment.replace("&amp;", "&").as_bytes()) {
        let fault = match KEYS.iter().position(|&known| known == key) {
            Some(index) => values[index]
                .replace(value.into_owned())
                .map(|_| LinkError::RepeatedKey(KEYS[index])),
            None => Some(LinkError::UnknownKey(excerpt(&key))),
        };
        bad_key = bad_key.or(fault);
    }
    let names_a_game = KEYS.iter().zip(&values).any(|(&key, it)| key == "game" && it.is_some());
    let [rules, position, moves, opponent, id, south, north, resigned] = values
        .each_ref()
        .map(|value| value.as_deref().map(str::trim).filter(|text| !text.is_empty()));
    // A chat app may take the punctuation after a link for part of it.
    let opponent = opponent.map(|code| code.trim_end_matches(['.', ',', '!', ')']));
    if names_a_game != (opponent == Some("link")) {
        let means_rules = id.and_then(RuleSet::from_code).is_some();
        return Err(if means_rules {
            LinkError::UnknownKey("game".into())
        } else {
            LinkError::CutShort
        });
    }
    bad_key.map_or(Ok(()), Err)?;
    let is_id =
        |id: &str| id.len() <= LONGEST_ID && id.bytes().all(|it| it.is_ascii_alphanumeric());
    if names_a_game && !id.is_some_and(is_id) {
        return Err(LinkError::BadId(excerpt(id.unwrap_or_default())));
    }

    let rules = rules.map_or(Ok(RuleSet::Oware), |code| {
        RuleSet::from_code(code).ok_or_else(|| LinkError::UnknownRules(excerpt(code)))
    })?;
    let opponent = opponent
        .map(|code| Opponent::from_code(code).ok_or(LinkError::UnknownOpponent(excerpt(code))))
        .transpose()?;
    let mut game =
        Game::from_notation(rules, position, moves.unwrap_or("")).map_err(LinkError::Game)?;
    if let Some(code) = resigned {
        let side = Side::from_code(code).ok_or_else(|| LinkError::UnknownSide(excerpt(code)))?;
        game.stop_by(Stop::Resignation(side));
    }
    let names = [south, north].map(|name| bounded_name(name.unwrap_or_default()));
    Ok(Link { game, opponent, id: id.map(String::from), names })
}

/// Whoever opens the link keeps their own opponent. A finished game opens between friends instead,
/// or they would be told that they had won or lost it.
pub fn write(game: &Game) -> String {
    let opponent = if game.position().ending().is_some() { "&opponent=friend" } else { "" };
    notation(game) + opponent
}

/// Returns the link that carries a game to its distant friend. It has `game` first and `opponent` last, so
/// that it cannot be cut short unnoticed.
pub fn write_turn(round: &Round) -> Option<String> {
    let mut link = format!("game={}&{}", round.correspondence.as_ref()?.id, notation(round.game()));
    for (key, name) in ["&south=", "&north="].into_iter().zip(&round.names) {
        if !name.is_empty() {
            link += key;
            link.extend(form_urlencoded::byte_serialize(name.as_bytes()));
        }
    }
    Some(link + "&opponent=link")
}

fn notation(game: &Game) -> String {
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
    if let Some(Stop::Resignation(side)) = game.stop() {
        link = link + "&resigned=" + side.code();
    }
    link
}
