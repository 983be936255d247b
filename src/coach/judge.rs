//! What each move of a position costs, from the engine's values.

use std::cmp::Ordering;

use super::explain::explain;
use super::reviewed_move::MISTAKE_SEEDS;
use super::{Explanation, Reason, ReviewedMove};
use crate::engine::{Analysis, Assessment};
use crate::rules::{Game, Pit};
use crate::school::Costs;

/// A side that leads by this many tenths of a seed is taken to have won.
const DECIDED: i16 = 120;

/// Judges a move from the last position of a game, which the analysis must be of.
pub fn judge(game: &Game, played: Pit, analysis: &Analysis) -> Option<ReviewedMove> {
    let (best, own) = (analysis.best()?, analysis.of(played)?);
    let explanation = match cost(best, own) >= MISTAKE_SEEDS {
        true => explain(game, own, best),
        false => Explanation { reason: Reason::Deep, seeds: 0, pit: played, line: vec![played] },
    };
    let costs = Costs::new(analysis.moves.iter().map(|it| (it.pit, cost(best, it))));
    let (ply, tenths) = (game.moves().len(), best.tenths);
    Some(ReviewedMove { ply, played, best: best.pit, tenths, costs, explanation })
}

/// Returns how many whole seeds a move gives up. It gives up nothing if the game is decided either way.
fn cost(best: &Assessment, other: &Assessment) -> u8 {
    let is_won = other.outcome() == Some(Ordering::Greater) || other.tenths >= DECIDED;
    let was_lost = best.outcome() == Some(Ordering::Less) || best.tenths <= -DECIDED;
    let seeds = ((best.tenths - other.tenths).max(0) / 10) as u8;
    match best.outcome().zip(other.outcome()) {
        _ if is_won || was_lost => 0,
        // In Oware only the result is proven, and the estimates of the margin may be close.
        Some((before, after)) if before != after => seeds.max(MISTAKE_SEEDS),
        _ => seeds,
    }
}
