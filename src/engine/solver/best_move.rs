//! Proves which move of Kalah or Mangala has the widest margin, a slice at a time.

use super::prover::Prover;
use super::query::{Query, payoff_of_ply};
use crate::engine::games::PackedGame;
use crate::engine::network::SEED;
use crate::engine::rows::{Column, Rows};

pub struct BestMoveProof {
    rows: Rows,
    /// The moves that may still be best. The first has the highest payoff proven so far.
    columns: Vec<Column>,
    /// The proven bounds on the first move's payoff.
    least: i32,
    most: i32,
    guess: i32,
}

impl BestMoveProof {
    /// Starts a proof among `columns`, which must not be empty. Of equal moves, the one that the
    /// network prefers will be chosen.
    pub fn new<G: PackedGame>(prover: &Prover<G>, rows: Rows, mut columns: Vec<Column>) -> Self {
        let estimate = |column| {
            let ply = G::sow(rows, column);
            let exact = |swept| (i32::from(ply.gain) + ply.for_mover::<i32>(swept)) * SEED;
            G::sweep(ply.rows).map_or_else(|| prover.estimate(&ply), exact)
        };
        columns.sort_by_key(|&column| -estimate(column));
        let guess = (rows.seeds() + estimate(columns[0]) / SEED) / 2;
        BestMoveProof { rows, columns, least: 0, most: rows.seeds(), guess }
    }

    /// Runs the prover for about `nodes` nodes. Returns the best move and its gain once they are
    /// proven.
    pub fn advance<G: PackedGame>(
        &mut self,
        prover: &mut Prover<G>,
        nodes: u64,
    ) -> Option<(Column, i32)> {
        prover.start_slice(nodes);
        let rows = self.rows;
        let mut bound = |column, payoff| {
            let (ply, query) = (G::sow(rows, column), Query { rows, quiet_plies: 0, payoff });
            prover.bound(&query.after::<G>(&ply)).ok().map(|next| payoff_of_ply(&ply, next))
        };
        loop {
            if self.least < self.most {
                let payoff = self.guess.clamp(self.least + 1, self.most);
                match bound(self.columns[0], payoff)? {
                    least if least >= payoff => self.least = least,
                    most => self.most = most,
                }
            } else if let Some(&rival) = self.columns.get(1) {
                let found = bound(rival, self.least + 1)?;
                let is_better = found > self.least;
                if is_better {
                    (self.least, self.most, self.guess) = (found, rows.seeds(), found);
                }
                self.columns.remove(usize::from(!is_better));
            } else {
                return Some((self.columns[0], 2 * self.least - rows.seeds()));
            }
        }
    }
}
