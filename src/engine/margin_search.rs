//! Estimates the final margin beside a search that plays for the outcome.
//!
//! That search cannot tell the margin: its losing side gives up any number of seeds to avoid a line
//! that is proven lost, so its value swells as a win nears its proof.

use super::games::PackedGame;
use super::history::History;
use super::node::Node;
use super::search::{Breadth, Evaluator, IterativeDeepening, Search, TranspositionTable};
use super::value::Value;

/// The search gets one node for this many of the main search's, on top of `FIRST_NODES`.
const MAIN_NODES_PER_NODE: u64 = 16;
const FIRST_NODES: u64 = 2_000;
const TABLE_NODES: u64 = 1 << 15;

pub struct MarginSearch {
    deepening: IterativeDeepening,
    /// The table is its own, so that asking for a margin never changes the move played.
    table: TranspositionTable,
    history: History,
    nodes: u64,
}

impl MarginSearch {
    /// Returns `None` if there is no move.
    pub fn new<G: PackedGame>(root: Node, history: History) -> Option<MarginSearch> {
        let deepening = IterativeDeepening::new(root, G::moves(root.rows).map(|it| (it, 0)))?;
        Some(MarginSearch {
            deepening,
            table: TranspositionTable::new(TABLE_NODES),
            history,
            nodes: 0,
        })
    }

    /// Catches up with a main search of this depth and these nodes, and returns the margin.
    pub fn follow<G: PackedGame>(
        &mut self,
        evaluator: Evaluator<G>,
        breadth: Breadth,
        depth: u8,
        nodes: u64,
    ) -> Value {
        let mut search = Search {
            evaluator,
            table: &mut self.table,
            history: &mut self.history,
            breadth,
            nodes: self.nodes,
            pause_at: FIRST_NODES + nodes / MAIN_NODES_PER_NODE,
        };
        while !self.deepening.has_finished(depth) && self.deepening.deepen(&mut search).is_ok() {}
        self.nodes = search.nodes;
        self.deepening.result().value
    }
}
