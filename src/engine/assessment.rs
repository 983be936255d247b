//! Defines the results of an analysis.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::rules::Pit;

/// The assessment of every legal move of a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    /// The depth, in turns, of the shallowest search among the moves that still need searching.
    pub depth: u8,
    /// The legal moves, in sowing order.
    pub moves: Vec<Assessment>,
}

/// The value of one move for the side that plays it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assessment {
    pub pit: Pit,
    /// The final margin, scores included, in tenths of a seed. It never contradicts `proof`.
    pub tenths: i16,
    pub proof: Proof,
    /// The moves expected to follow this one.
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
    /// Returns the best move. A proven win ranks above any estimate.
    pub fn best(&self) -> Option<&Assessment> {
        self.moves.iter().rev().max_by_key(|it| {
            let outcome = it.outcome().unwrap_or(Ordering::Equal);
            // Oware stops at 25, so an immediate win is best even if waiting would win by more.
            (outcome, outcome.is_gt() && it.is_final(), it.tenths)
        })
    }

    pub fn of(&self, pit: Pit) -> Option<&Assessment> {
        self.moves.iter().find(|it| it.pit == pit)
    }
}

impl Assessment {
    /// Returns the outcome if it is proven, where `Greater` is a win.
    pub fn outcome(&self) -> Option<Ordering> {
        (self.proof != Proof::None).then(|| self.tenths.cmp(&0))
    }

    fn is_final(&self) -> bool {
        self.proof == Proof::Margin && self.line.is_empty()
    }
}
