//! What a person chooses before a game.

use super::Opponent;
use crate::rules::{RuleSet, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameChoice {
    pub variant: Variant,
    pub has_random_start: bool,
    pub opponent: Opponent,
    pub starter: Starter,
}

/// Who makes the first move of each new game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Starter {
    #[default]
    Alternate,
    /// Against the computer, the near side is the person's.
    Near,
    Far,
}

impl Starter {
    pub const ALL: [Starter; 3] = [Starter::Alternate, Starter::Near, Starter::Far];

    pub fn code(self) -> &'static str {
        match self {
            Starter::Alternate => "alternate",
            Starter::Near => "near",
            Starter::Far => "far",
        }
    }

    pub fn from_code(code: &str) -> Option<Starter> {
        Starter::ALL.into_iter().find(|starter| starter.code() == code)
    }
}

/// From Avalanche's usual start, a first player who knows the way takes 45 of the 48 seeds.
pub fn prefers_random_start(rules: RuleSet) -> bool {
    rules == RuleSet::Avalanche
}
