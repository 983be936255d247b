//! A puzzle made from a mistake in one of the person's own games.

use std::fmt::{self, Write};

use super::lesson::best_capture;
use super::task::Judgement;
use super::{PUPIL, WrongMove};
use crate::rules::{Game, Pit, Position, RuleSet, Setup};

/// A cost is written as one digit in this base.
const BASE: u8 = 36;

/// How many seeds each legal move of a position gives up, against the best.
///
/// It displays as a digit for each pit of the row, or a dash where the pit cannot be played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Costs([Option<u8>; 6]);

/// The puzzle displays as its id, which is the rules, the position and the costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OwnPuzzle {
    pub start: Setup,
    costs: Costs,
}

impl Costs {
    pub fn new(moves: impl Iterator<Item = (Pit, u8)>) -> Costs {
        let mut costs = Costs::default();
        moves.for_each(|(pit, cost)| costs.0[column(pit)] = Some(cost.min(BASE - 1)));
        costs
    }

    pub fn parse(text: &str) -> Option<Costs> {
        let digits: [u8; 6] = text.as_bytes().try_into().ok()?;
        Some(Costs(digits.map(|it| char::from(it).to_digit(BASE.into()).map(|it| it as u8))))
    }

    pub fn of(self, pit: Pit) -> Option<u8> {
        self.0[column(pit)]
    }

    pub fn worst(self) -> u8 {
        self.0.into_iter().max().flatten().unwrap_or(0)
    }
}

fn column(pit: Pit) -> usize {
    usize::from(pit.number() - 1)
}

impl fmt::Display for Costs {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let digit = |cost: Option<u8>| char::from_digit(cost?.into(), BASE.into());
        self.0.into_iter().try_for_each(|cost| f.write_char(digit(cost).unwrap_or('-')))
    }
}

impl OwnPuzzle {
    /// Makes a puzzle of the position after so many plies. The board is turned if need be, since the pupil
    /// is always South.
    pub fn new(game: &Game, plies: usize, costs: Costs) -> OwnPuzzle {
        let start = game.start().moved_to(&game.positions()[plies]);
        OwnPuzzle { start: if start.turn() == PUPIL { start } else { start.turned() }, costs }
    }

    /// Returns `None` unless each legal move has a cost, and one of them is right.
    pub fn parse(id: &str) -> Option<OwnPuzzle> {
        let [rules, start, costs] = Vec::from_iter(id.split('/'))[..] else { return None };
        let start = Setup::parse(RuleSet::from_code(rules)?, start).ok()?;
        let (puzzle, position) = (OwnPuzzle { start, costs: Costs::parse(costs)? }, start.into());
        let fits = |pit| Position::check(&position, pit).is_ok() == puzzle.costs.of(pit).is_some();
        (PUPIL.pits().all(fits) && puzzle.answer().is_some()).then_some(puzzle)
    }

    pub(super) fn answer(&self) -> Option<Pit> {
        PUPIL.pits().find(|&pit| self.costs.of(pit) == Some(0))
    }

    /// Any move that costs nothing is right. A wrong one is answered by a capture, if it allows one.
    pub(super) fn judge(&self, pit: Pit) -> Option<Judgement> {
        let (after, cost) = (Position::from(self.start).play(pit).ok()?, self.costs.of(pit)?);
        let reply = best_capture(&after).filter(|it| cost > 0 && it.side() != PUPIL);
        let miss = (cost > 0).then_some(WrongMove::Costs(cost));
        Some(Judgement::new(Vec::from_iter(reply), miss))
    }
}

impl fmt::Display for OwnPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}/{}", self.start.variant().rule_set().code(), self.start, self.costs)
    }
}
