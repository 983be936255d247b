//! What an analysis has found.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::rules::Pit;

/// Every legal move of a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    /// How many turns ahead every move has been searched, where that is still of use.
    pub depth: u8,
    /// In sowing order.
    pub moves: Vec<Assessment>,
}

/// What one move is worth to its mover.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assessment {
    pub pit: Pit,
    /// The final margin, scores included, in tenths of a seed. It never contradicts `proof`.
    pub tenths: i16,
    pub proof: Proof,
    /// The play expected after it.
    pub line: Vec<Pit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Proof {
    None,
    /// The margin's sign is certain, and its size is an estimate.
    Outcome,
    Margin,
}

impl Analysis {
    /// A certain win comes before any estimate.
    pub fn best(&self) -> Option<&Assessment> {
        self.moves.iter().rev().max_by_key(|it| {
            let outcome = it.outcome().unwrap_or(Ordering::Equal);
            // Oware stops at 25: to win at once is best, even if waiting would win by more.
            (outcome, outcome.is_gt() && it.is_final(), it.tenths)
        })
    }

    pub fn of(&self, pit: Pit) -> Option<&Assessment> {
        self.moves.iter().find(|it| it.pit == pit)
    }
}

impl Assessment {
    /// If it is proven. `Greater` is a win.
    pub fn outcome(&self) -> Option<Ordering> {
        (self.proof != Proof::None).then(|| self.tenths.cmp(&0))
    }

    fn is_final(&self) -> bool {
        self.proof == Proof::Margin && self.line.is_empty()
    }
}
