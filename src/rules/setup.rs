//! Where a game starts, and the notation of positions.

use std::fmt;

use super::excerpt::excerpt;
use super::{Board, KalahSeeds, Pit, Rules, Side, Variant, oware};

/// Twelve pits, two scores and the side to move.
const FIELDS: usize = 15;

/// The position a game starts from, as it was written: if the game is already over there, the
/// final sweep is still to be made.
///
/// It displays in notation, with Oware's count of plies since the last capture unless that is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    variant: Variant,
    pub(super) board: Board,
    pub(super) turn: Side,
    pub(super) quiet_plies: u8,
}

/// Why a text is not a position. Fields are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetupError {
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

impl Setup {
    /// The usual start of a game.
    pub fn opening(variant: Variant, first: Side) -> Setup {
        let board = Board { pits: [variant.seeds_per_pit(); _], scores: [0; 2] };
        Setup { variant, board, turn: first, quiet_plies: 0 }
    }

    /// Reads a position such as `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`.
    pub fn parse(rules: Rules, text: &str) -> Result<Setup, SetupError> {
        let fields: Vec<&str> = text.split('-').map(str::trim).collect();
        let has_counter = rules == Rules::Oware && fields.len() == FIELDS + 1;
        if fields.len() != FIELDS && !has_counter {
            return Err(SetupError::FieldCount { rules, found: fields.len() });
        }

        let mut counts = [0; FIELDS - 1];
        for (index, count) in counts.iter_mut().enumerate() {
            *count =
                number(&fields, index)?.ok_or(SetupError::TooManySeeds { field: index + 1 })?;
        }
        let side = fields[FIELDS - 1];
        let turn =
            Side::from_code(side).ok_or_else(|| SetupError::NotASide { text: excerpt(side) })?;
        let limit = u32::from(oware::QUIET_LIMIT);
        let quiet_plies = if has_counter { number(&fields, FIELDS)?.unwrap_or(limit) } else { 0 };

        let total = counts.iter().copied().map(u64::from).sum();
        let variant =
            variant_with(rules, total).ok_or(SetupError::SeedTotal { rules, found: total })?;
        // The total is at most 72, so every count fits a byte.
        let [pits @ .., south, north] = counts.map(|count| count as u8);
        let board = Board { pits, scores: [south, north] };
        Ok(Setup { variant, board, turn, quiet_plies: quiet_plies.min(limit) as u8 })
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The side that moves first.
    pub fn turn(&self) -> Side {
        self.turn
    }

    pub fn is_opening(&self) -> bool {
        *self == Setup::opening(self.variant, self.turn)
    }
}

/// `None` for digits too many to hold.
fn number(fields: &[&str], index: usize) -> Result<Option<u32>, SetupError> {
    let text = fields[index];
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(SetupError::NotANumber { field: index + 1, text: excerpt(text) });
    }
    Ok(text.parse().ok())
}

fn variant_with(rules: Rules, total: u64) -> Option<Variant> {
    let variants = KalahSeeds::ALL.map(|seeds| Variant::new(rules, seeds));
    variants.into_iter().find(|variant| u64::from(variant.seeds_per_pit() * Pit::COUNT) == total)
}

pub(super) fn write_notation(f: &mut fmt::Formatter, board: &Board, turn: Side) -> fmt::Result {
    for count in board.pits.iter().chain(&board.scores) {
        write!(f, "{count}-")?;
    }
    f.write_str(turn.code())
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_notation(f, &self.board, self.turn)?;
        if self.quiet_plies > 0 {
            write!(f, "-{}", self.quiet_plies)?;
        }
        Ok(())
    }
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            SetupError::FieldCount { rules, found } => {
                write!(f, "a position has 15 fields joined by dashes ")?;
                write!(f, "(12 pits, 2 scores, the side to move), not {found}")?;
                if *rules == Rules::Oware {
                    write!(f, "; a 16th may count the plies since the last capture")?;
                }
                Ok(())
            }
            SetupError::NotANumber { field, text } => {
                write!(f, "field {field} of the position, “{text}”, is not a whole number")
            }
            SetupError::NotASide { text } => {
                write!(f, "the position’s side to move is “{text}”; it must be S or N")
            }
            SetupError::SeedTotal { rules, found } => {
                let expected = if *rules == Rules::Kalah { "36, 48, 60 or 72" } else { "48" };
                write!(f, "the position’s seeds total {found}; they must total {expected}")
            }
            SetupError::TooManySeeds { field } => {
                write!(f, "field {field} of the position holds more seeds than the game has")
            }
        }
    }
}

impl std::error::Error for SetupError {}
