//! Finds a move of Kalah or Mangala that is proven best: in the book early in a game, and with the
//! prover late. The search runs meanwhile, and its move stands until there is a proof.

use rand::Rng;
use rand::seq::IteratorRandom;

use super::Value;
use super::book::Book;
use super::games::PackedGame;
use super::network::SEED;
use super::node::Node;
use super::rows::Column;
use super::solver::{BestMoveProof, Prover};
use crate::rules::{RuleSet, Rules};

/// With more seeds on the board, a proof seldom ends within a second.
const MAX_SEEDS_TO_PROVE: i32 = 30;
/// This many of the prover's nodes take about as long as a slice of the search.
const SLICE_NODES: u64 = 40_000;
/// The proof is given up after this many slices, so that a search with no clock still ends.
const MAX_SLICES: u32 = 1_000;

pub enum PerfectPlay {
    OutOfReach,
    Proving { root: Node, proof: BestMoveProof, slices: u32 },
    Proven(Column, Value),
}

impl PerfectPlay {
    /// `columns` are the moves that the search chooses from.
    pub fn new<G: PackedGame>(
        book: &Book,
        prover: &Prover<G>,
        root: Node,
        mut columns: Vec<Column>,
        rng: &mut impl Rng,
    ) -> PerfectPlay {
        if G::RULES == Rules::Oware || columns.is_empty() {
            return PerfectPlay::OutOfReach;
        }
        if G::RULE_SET == RuleSet::Kalah {
            // The first player's whole margin is kept, even where a narrower win is at hand.
            columns = G::moves(root.rows).collect();
        }
        if let Some(entry) = book.find(root.rows)
            && let Some(column) = entry.best_moves().filter(|it| columns.contains(it)).choose(rng)
        {
            return PerfectPlay::proven(&root, column, entry.gain.into());
        }
        if columns.len() == 1 || root.rows.seeds() > MAX_SEEDS_TO_PROVE {
            return PerfectPlay::OutOfReach;
        }
        let proof = BestMoveProof::new(prover, root.rows, columns);
        PerfectPlay::Proving { root, proof, slices: 0 }
    }

    /// Works on the proof for one slice, if there is one under way.
    pub fn run_slice<G: PackedGame>(&mut self, prover: &mut Prover<G>) {
        let PerfectPlay::Proving { root, proof, slices } = self else { return };
        *slices += 1;
        if let Some((column, gain)) = proof.advance(prover, SLICE_NODES) {
            *self = PerfectPlay::proven(root, column, gain);
        } else if *slices == MAX_SLICES {
            *self = PerfectPlay::OutOfReach;
        }
    }

    fn proven(root: &Node, column: Column, gain: i32) -> PerfectPlay {
        // A seed on the board keeps a game going for about two plies.
        let value = Value::certain((root.lead + gain) * SEED, 2 * root.rows.seeds());
        PerfectPlay::Proven(column, value)
    }
}
