//! Solves positions exactly, however long that takes.
//!
//! The solver works with *payoffs*. A side's payoff is how many of the seeds now on the board it
//! ends with.

mod best_move;
mod book_writer;
mod margin_bounds;
mod proof_table;
mod prover;
mod query;
mod repetition;

use std::cmp::Ordering;
use std::fmt;
use std::ops::RangeInclusive;

use super::endgames::EndgameTable;
use super::games::PackedGame;
use super::history::History;
use super::network::SEED;
use super::node::Node;
use super::rank::count_below;
use super::rows::Column;
use super::search::{
    Breadth, Evaluator, IterativeDeepening, Objective, Search, TranspositionTable,
};
use crate::rules::{Game, Pit, RuleSet, Rules};
pub(super) use best_move::BestMoveProof;
pub use book_writer::write_book;
pub(super) use margin_bounds::MarginBounds;
pub(super) use prover::Prover;
use query::{Query, payoff_of_ply};
pub(super) use repetition::quick_outcome;

/// A proven value, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// The final score minus the opponent's, in Kalah and Mangala.
    Margin(i32),
    /// The outcome in Oware, which stops at 25 and so has no useful margin. `Greater` is a win.
    Outcome(Ordering),
}

/// The state of a proof in progress.
pub struct SolverProgress {
    /// The value is proven to lie in this range.
    pub bounds: RangeInclusive<Verdict>,
    pub nodes: u64,
    /// The most seeds that the endgame table covers, or `None` under rules that it does not fit.
    pub table_seeds: Option<u8>,
}

pub type ProgressCallback<'a> = &'a mut dyn FnMut(&SolverProgress);

/// An exact solver. It keeps what it proves, so related positions are solved sooner.
pub trait Solver {
    /// Returns a best move and the value of the game's last position, or `None` in a finished game.
    fn best_move(&mut self, game: &Game, on_progress: ProgressCallback) -> Option<(Pit, Verdict)>;

    /// Returns the best of some moves and its value, or `None` if none is legal. In Kalah and Mangala,
    /// the first of equal moves is chosen.
    fn best_among(
        &mut self,
        game: &Game,
        pits: &[Pit],
        on_progress: ProgressCallback,
    ) -> Option<(Pit, Verdict)>;

    /// Returns the value of a move, or `None` if it is illegal.
    fn value_of(
        &mut self,
        game: &Game,
        pit: Pit,
        on_progress: ProgressCallback,
    ) -> Option<Verdict> {
        Some(self.best_among(game, &[pit], on_progress)?.1)
    }
}

/// Creates a solver whose tables start empty and grow with the work, up to `bytes`.
pub fn solver(rules: impl Into<RuleSet>, bytes: u64) -> Box<dyn Solver> {
    let rules: RuleSet = rules.into();
    crate::with_game!(rules, G => Box::new(GameSolver::<G>::new(bytes)))
}

struct GameSolver<G> {
    prover: Prover<G>,
    bytes: u64,
}

impl<G: PackedGame> Solver for GameSolver<G> {
    fn best_move(&mut self, game: &Game, on_progress: ProgressCallback) -> Option<(Pit, Verdict)> {
        let (rows, mut pits) =
            (Node::of(game.position()).rows, Vec::from_iter(game.position().legal_moves()));
        pits.sort_by_key(|&pit| -self.prover.estimate(&G::sow(rows, Column::of(pit))));
        self.best_among(game, &pits, on_progress)
    }

    fn best_among(
        &mut self,
        game: &Game,
        pits: &[Pit],
        on_progress: ProgressCallback,
    ) -> Option<(Pit, Verdict)> {
        let legal = pits.iter().copied().filter(|&pit| game.position().check(pit).is_ok());
        let columns = Some(Vec::from_iter(legal.map(Column::of))).filter(|it| !it.is_empty())?;
        let forced = self.forced_result(game, &columns);
        let (column, verdict) =
            forced.unwrap_or_else(|| self.narrow_down(game, &columns, on_progress));
        Some((column.pit(game.position().turn()), verdict))
    }
}

impl<G: PackedGame> GameSolver<G> {
    fn new(bytes: u64) -> Self {
        GameSolver { prover: Prover::new(), bytes }
    }

    /// Looks for a short forced result in Oware with the playing search, because the prover can
    /// wander for 100 plies past a short win.
    fn forced_result(&self, game: &Game, columns: &[Column]) -> Option<(Column, Verdict)> {
        const NODES: u64 = 500_000;
        let root = Node::of(game.position());
        if G::RULES != Rules::Oware || root.rows.seeds() <= 10 {
            return None;
        }
        let Prover { network, endgames, .. } = &self.prover;
        let mut search = Search {
            evaluator: Evaluator {
                objective: Objective::Outcome,
                network: Some(network),
                endgames: Some(endgames),
            },
            table: &mut TranspositionTable::new(NODES),
            history: &mut History::of(game),
            breadth: Breadth::Selective,
            nodes: 0,
            pause_at: NODES,
        };
        let mut deepening =
            IterativeDeepening::new(root, columns.iter().map(|&column| (column, 0)))?;
        (0..super::SearchConfig::MAX_DEPTH)
            .map_while(|_| deepening.deepen(&mut search).ok().map(|()| deepening.result()))
            .find_map(|found| Some((found.best, Verdict::Outcome(found.value.certainty()?))))
    }

    /// Finds the best of `columns` by queries that narrow the bounds on its payoff, starting from
    /// the network's estimate.
    fn narrow_down(
        &mut self,
        game: &Game,
        columns: &[Column],
        on_progress: ProgressCallback,
    ) -> (Column, Verdict) {
        let root = Node::of(game.position());
        if G::RULE_SET.ends_at_repetition() {
            return repetition::solve::<G>(
                &root,
                History::of(game),
                columns,
                self.bytes,
                on_progress,
            );
        }
        let seeds = root.rows.seeds();
        let verdict = |payoff: i32| match root.lead + 2 * payoff - seeds {
            margin if G::RULES == Rules::Oware => Verdict::Outcome(margin.cmp(&0)),
            margin => Verdict::Margin(margin),
        };
        let drawing = (seeds - root.lead) / 2;
        let (mut least, mut most) = match G::RULES {
            Rules::Oware => (drawing - 1, drawing + 1),
            Rules::Kalah | Rules::Mangala => (0, seeds),
        };
        let guess = self.prover.estimate(&G::sow(root.rows, columns[0])) / SEED;
        let mut query = Query { rows: root.rows, quiet_plies: root.quiet_plies, payoff: 0 };
        query.payoff = query.payoff_for_gain(guess);
        let mut best = 0;
        while least < most {
            query.payoff = query.payoff.clamp(least + 1, most);
            let bounds = verdict(least)..=verdict(most);
            // The moves before the best so far are skipped, as they failed a query that it passed.
            let reaching = (best..columns.len()).find(|&index| {
                let ply = G::sow(root.rows, columns[index]);
                payoff_of_ply(&ply, self.bound(&query.after::<G>(&ply), &bounds, on_progress))
                    >= query.payoff
            });
            match reaching {
                Some(index) => (least, best) = (query.payoff, index),
                None => most = query.payoff - 1,
            }
        }
        (columns[best], verdict(least))
    }

    fn bound(
        &mut self,
        query: &Query,
        bounds: &RangeInclusive<Verdict>,
        on_progress: ProgressCallback,
    ) -> i32 {
        loop {
            if let Ok(bound) = self.prover.bound(query) {
                return bound;
            }
            let mut report = |prover: &Prover<G>| {
                let table_seeds = Some(prover.endgames.below().saturating_sub(1));
                on_progress(&SolverProgress {
                    bounds: bounds.clone(),
                    nodes: prover.nodes,
                    table_seeds,
                });
            };
            while self.should_grow_endgames(query) {
                self.prover.endgames.grow_towards(self.prover.endgames.below());
                report(&self.prover);
            }
            // Growing needs three times the table's size, because the old table stands beside the
            // new.
            let Prover { proofs, endgames, .. } = &mut self.prover;
            if proofs.is_crowded() && 3 * proofs.bytes() + endgames.bytes() <= self.bytes {
                proofs.grow();
            }
            report(&self.prover);
            self.prover.pause_at =
                self.prover.nodes + (self.prover.nodes / 8).clamp(10_000, 20_000_000);
        }
    }

    /// Whether to extend the endgame table by one seed, which is done once that costs less than the
    /// search has so far. The first few seeds are added sooner, as any long proof will need them.
    fn should_grow_endgames(&self, query: &Query) -> bool {
        let seeds = self.prover.endgames.below();
        let (entries, bytes) = (count_below(seeds + 1), EndgameTable::<G>::bytes_to_build(seeds));
        let is_among_first = i32::from(seeds) <= (query.rows.seeds() / 3 + 2).min(17);
        // A game of long turns is often decided before it has few seeds.
        let is_early = is_among_first && G::RULES != Rules::Oware && !G::HAS_LONG_TURNS;
        let nodes_due = if is_early { entries / 64 } else { 2 * entries };
        self.prover.nodes >= nodes_due
            && i32::from(seeds) <= query.rows.seeds()
            && bytes <= self.bytes / 4
            && bytes + self.prover.proofs.bytes() <= self.bytes
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Verdict::Margin(0) => f.write_str("0"),
            Verdict::Margin(margin) => write!(f, "{margin:+}"),
            Verdict::Outcome(Ordering::Greater) => f.write_str("win"),
            Verdict::Outcome(Ordering::Equal) => f.write_str("draw"),
            Verdict::Outcome(Ordering::Less) => f.write_str("loss"),
        }
    }
}
