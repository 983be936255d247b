//! Defines a game's starting position, and the notation of positions.

use std::fmt;

use rand::{Rng, RngExt};

use super::excerpt::excerpt;
use super::{
    Board, KalahSeeds, Pit, Position, RuleSet, Rules, SetupError, SetupFault, Side, Variant, oware,
};

/// A position's notation has twelve pits, two scores and the side to move.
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

impl Setup {
    /// Returns the usual start of a game.
    pub fn opening(variant: Variant, first: Side) -> Setup {
        let board = Board { pits: [variant.seeds_per_pit(); _], scores: [0; 2] };
        Setup { variant, board, turn: first, quiet_plies: 0 }
    }

    /// Returns a random start: the usual number of seeds, at least one a pit, and both rows alike. It is never
    /// the usual start.
    pub fn random(variant: Variant, first: Side, rng: &mut impl Rng) -> Setup {
        loop {
            let mut row = [1; Pit::PER_ROW as usize];
            for _ in Pit::PER_ROW..variant.seeds_per_pit() * Pit::PER_ROW {
                row[usize::from(rng.random_range(0..Pit::PER_ROW))] += 1;
            }
            let mut setup = Setup::opening(variant, first);
            setup.board.pits = std::array::from_fn(|index| row[index % row.len()]);
            if !setup.is_opening() {
                return setup;
            }
        }
    }

    /// Reads a position such as `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`. In tournament Oware, the count of plies
    /// since the last capture is read and dropped.
    pub fn parse(rules: impl Into<RuleSet>, text: &str) -> Result<Setup, SetupError> {
        let rule_set: RuleSet = rules.into();
        let rules = rule_set.rules();
        let found = text.split('-').count();
        let has_counter = rules == Rules::Oware && found == FIELDS + 1;
        if found != FIELDS && !has_counter {
            // With the wrong number of fields, no field can be identified and checked.
            return Err(SetupError(vec![SetupFault::FieldCount { rules, found }]));
        }
        let fields: Vec<&str> = text.split('-').map(str::trim).collect();

        let mut faults = Vec::new();
        let mut counts = [0; FIELDS - 1];
        for (index, count) in counts.iter_mut().enumerate() {
            match number(&fields, index) {
                Ok(Some(seeds)) => *count = seeds,
                Ok(None) => faults.push(SetupFault::TooManySeeds { field: index + 1 }),
                Err(fault) => faults.push(fault),
            }
        }
        let total = counts.iter().copied().map(u64::from).sum();
        let variant = variant_with(rule_set, total);
        // A count that could not be read might make up for too few seeds, but not for too many.
        if variant.is_none() && (faults.is_empty() || total > max_seeds(rules).into()) {
            faults.push(SetupFault::SeedTotal { rules, found: total });
        }
        let side = fields[FIELDS - 1];
        let turn = Side::from_code(side);
        faults.extend(turn.is_none().then(|| SetupFault::NotASide { text: excerpt(side) }));
        let counter = if has_counter { number(&fields, FIELDS) } else { Ok(Some(0)) };
        let counter = counter.map_err(|fault| faults.push(fault));

        let (Some(variant), Some(turn), Ok(counter), []) = (variant, turn, counter, &*faults)
        else {
            return Err(SetupError(faults));
        };
        // The total is at most 72, so every count fits a byte.
        let [pits @ .., south, north] = counts.map(|count| count as u8);
        let board = Board { pits, scores: [south, north] };
        let limit = if rule_set.has_quiet_limit() { oware::QUIET_LIMIT } else { 0 };
        let quiet_plies = counter.unwrap_or(u32::MAX).min(limit.into()) as u8;
        Ok(Setup { variant, board, turn, quiet_plies })
    }

    /// Returns a set-up of the same variant that starts from `position`.
    pub(crate) fn moved_to(&self, position: &Position) -> Setup {
        let quiet_plies = position.plies_left().map_or(0, |left| oware::QUIET_LIMIT - left);
        Setup { board: *position.board(), turn: position.turn(), quiet_plies, ..*self }
    }

    /// Returns the same position with the two sides changed over.
    pub(crate) fn turned(&self) -> Setup {
        let Board { pits, scores: [south, north] } = self.board;
        let across = |index| pits[(index + usize::from(Pit::PER_ROW)) % pits.len()];
        let board = Board { pits: std::array::from_fn(across), scores: [north, south] };
        Setup { board, turn: self.turn.other(), ..*self }
    }

    pub(crate) fn started_by(&self, turn: Side) -> Setup {
        Setup { turn, ..*self }
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Returns the side that moves first.
    pub fn turn(&self) -> Side {
        self.turn
    }

    pub fn is_opening(&self) -> bool {
        *self == Setup::opening(self.variant, self.turn)
    }
}

/// Parses a field as a number. Returns `Ok(None)` if the number is too large to hold.
fn number(fields: &[&str], index: usize) -> Result<Option<u32>, SetupFault> {
    let text = fields[index];
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(SetupFault::NotANumber { field: index + 1, text: excerpt(text) });
    }
    Ok(text.parse().ok())
}

fn max_seeds(rules: Rules) -> u8 {
    let [.., most] = KalahSeeds::ALL;
    Variant::new(rules, most).seeds_per_pit() * Pit::COUNT
}

fn variant_with(rules: RuleSet, total: u64) -> Option<Variant> {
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
