//! Checks that a puzzle's solution is also the best move of the whole game. A goal looks only a few
//! turns ahead, and no puzzle should teach a bad move.

use std::cmp::Ordering;

use awale::engine::solver::{Solver, Verdict, solver};
use awale::engine::{Engine, engine};
use awale::rules::{Game, Position, Rules};
use awale::school::{GoalKind, Puzzle};

use super::candidates::seeds_in_play;

const SOLVER_BYTES: u64 = 500 << 20;
/// A position of Kalah or Mangala with more seeds takes the solver seconds per move.
const MAX_SEEDS: u8 = 34;
/// An analysis runs for this many slices, of a few milliseconds each.
const SLICES: usize = 150;
/// The solution must lead every other move by this many tenths of a seed.
const CLEAR_LEAD: i16 = 15;

pub struct Verifier {
    solver: Box<dyn Solver>,
    engine: Box<dyn Engine>,
}

impl Verifier {
    pub fn new(rules: Rules) -> Verifier {
        Verifier { solver: solver(rules, SOLVER_BYTES), engine: engine(rules) }
    }

    pub fn approves(&mut self, puzzle: &Puzzle) -> bool {
        let (position, key) = (Position::from(puzzle.start), puzzle.solution[0]);
        let outcome = match puzzle.goal.kind {
            GoalKind::Gain(_) if puzzle.rules() == Rules::Oware => return self.looks_best(puzzle),
            _ if seeds_in_play(&position) > MAX_SEEDS => return false,
            GoalKind::Gain(_) => None,
            GoalKind::Win => Some(Ordering::Greater),
            GoalKind::Draw => Some(Ordering::Equal),
        };
        let mut value = |pit| self.solver.value_of(&Game::new(puzzle.start), pit, &mut |_| {});
        let best = value(key);
        let mut others = position.legal_moves().filter(|&pit| pit != key).map(value);
        match outcome {
            None => others.all(|other| other < best),
            Some(_) => best.map(sign) == outcome && others.all(|other| other.map(sign) < outcome),
        }
    }

    /// Checks the solution by analysis, because Oware's middle game is out of the solver's reach.
    fn looks_best(&mut self, puzzle: &Puzzle) -> bool {
        self.engine.start_analysis(&Game::new(puzzle.start));
        (0..SLICES).take_while(|_| self.engine.analyse_slice()).count();
        let Some(analysis) = self.engine.analysis() else { return false };
        let Some(key) = analysis.of(puzzle.solution[0]) else { return false };
        let mut others = analysis.moves.iter().filter(|it| it.pit != key.pit);
        // Once the outcome is proven, winning more seeds no longer matters.
        key.outcome().is_none() && others.all(|other| other.tenths + CLEAR_LEAD <= key.tenths)
    }
}

fn sign(verdict: Verdict) -> Ordering {
    match verdict {
        Verdict::Margin(margin) => margin.cmp(&0),
        Verdict::Outcome(outcome) => outcome,
    }
}
