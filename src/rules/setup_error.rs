use std::fmt;

use serde::{Deserialize, Serialize};

use super::Rules;

/// All the reasons that a text is not a valid position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SetupError(pub(super) Vec<SetupFault>);

/// One thing wrong with a position. Fields are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum SetupFault {
    FieldCount {
        rules: Rules,
        found: usize,
    },
    NotANumber {
        field: usize,
        text: String,
    },
    NotASide {
        text: String,
    },
    SeedTotal {
        rules: Rules,
        found: u64,
    },
    /// A count is too large to add up.
    TooManySeeds {
        field: usize,
    },
}

impl SetupError {
    /// Returns the faults, of which there is at least one.
    pub fn faults(&self) -> &[SetupFault] {
        &self.0
    }
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, fault) in self.0.iter().enumerate() {
            write!(f, "{}{fault}", if index == 0 { "" } else { "; " })?;
        }
        Ok(())
    }
}

impl fmt::Display for SetupFault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            SetupFault::FieldCount { rules, found } => {
                write!(f, "a position has 15 fields joined by dashes ")?;
                write!(f, "(12 pits, 2 scores, the side to move), not {found}")?;
                if *rules == Rules::Oware {
                    write!(f, "; a 16th may count the plies since the last capture")?;
                }
                Ok(())
            }
            SetupFault::NotANumber { field, text } => {
                write!(f, "field {field} of the position, “{text}”, is not a whole number")
            }
            SetupFault::NotASide { text } => {
                write!(f, "the position’s side to move is “{text}”; it must be S or N")
            }
            SetupFault::SeedTotal { rules, found } => {
                let expected = if *rules == Rules::Kalah { "36, 48, 60 or 72" } else { "48" };
                write!(f, "the position’s seeds total {found}; they must total {expected}")
            }
            SetupFault::TooManySeeds { field } => {
                write!(f, "field {field} of the position holds more seeds than the game has")
            }
        }
    }
}

impl std::error::Error for SetupError {}
