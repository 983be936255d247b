use std::rc::Rc;

use super::Round;

/// A kept game is stored on the device under its own key, outside the save that each move rewrites.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptGame {
    pub round: Round,
    /// A game that has tags, comments or variations keeps its OGN, and `round` is then its main line.
    pub record: Option<Rc<str>>,
}

impl From<Round> for KeptGame {
    fn from(round: Round) -> KeptGame {
        KeptGame { round, record: None }
    }
}
