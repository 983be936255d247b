//! The values that a message selects on. Changing one means changing every language's keys.

use fluent_bundle::FluentValue;

use crate::model::game::{Opponent, Player};
use crate::rules::{RuleSet, Rules, Side};

impl From<Rules> for FluentValue<'_> {
    fn from(rules: Rules) -> Self {
        rules.code().into()
    }
}

impl From<RuleSet> for FluentValue<'_> {
    fn from(rules: RuleSet) -> Self {
        rules.code().into()
    }
}

impl From<Side> for FluentValue<'_> {
    fn from(side: Side) -> Self {
        match side {
            Side::South => "south".into(),
            Side::North => "north".into(),
        }
    }
}

impl From<Player> for FluentValue<'_> {
    fn from(player: Player) -> Self {
        match player {
            Player::You => "you".into(),
            Player::Computer => "computer".into(),
            Player::Friend(side) => side.into(),
        }
    }
}

/// Returns the values of `$opponent` and `$level`.
pub fn opponent_and_level(opponent: Opponent) -> (&'static str, u8) {
    match opponent {
        Opponent::Computer(level) => ("computer", level.number()),
        Opponent::Friend => ("friend", 0),
        Opponent::Link => ("link", 0),
    }
}

/// Fluent has no booleans.
pub fn yes_no(is_so: bool) -> &'static str {
    if is_so { "yes" } else { "no" }
}
