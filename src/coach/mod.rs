//! The coach: it turns the engine's values into a review that a person can learn from.
//!
//! The worker judges each move. The page only adds the judgements up, so it holds no engine.

mod explain;
mod judge;
mod review;
mod reviewed_move;

pub use judge::judge;
pub use review::{Chance, Phase, Review, Scorecard};
pub use reviewed_move::{Explanation, Reason, ReviewedMove};
