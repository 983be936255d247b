//! Analyses every legal move of a position at increasing depth, and proves the values that it can.

use std::cmp::Ordering;

use super::games::PackedGame;
use super::history::History;
use super::network::SEED;
use super::node::Node;
use super::rows::Column;
use super::search::{
    Breadth, Evaluator, IterativeDeepening, Objective, Search, TranspositionTable,
};
use super::solver::{MarginBounds, Prover, quick_outcome};
use super::{Analysis, Assessment, Proof, SearchConfig, Value};
use crate::rules::{Game, Pit, Rules};

const SLICE_NODES: u64 = 10_000;
/// The prover's nodes are this many times cheaper than the search's, which evaluate the network.
const PROVER_NODES_PER_SEARCH_NODE: u64 = 3;
/// The prover skips fuller Oware boards because it follows each line to its end, which may take 100
/// plies for each capture.
const MAX_OWARE_SEEDS_TO_PROVE: i32 = 15;
/// Once a move's value is proven, its search still goes this deep to find the expected line.
const LINE_DEPTH: u8 = 14;
const MAX_LINE_PLIES: usize = 10;

pub struct Analyser {
    game: Game,
    history: History,
    candidates: Vec<MoveAnalysis>,
    /// The nodes spent on estimates and on proofs, in that order.
    nodes: [u64; 2],
}

/// The state of the analysis of one move.
struct MoveAnalysis {
    pit: Pit,
    margin_search: IterativeDeepening,
    /// A search for the outcome, which finds the short Oware wins that the prover is slow to find.
    outcome_search: IterativeDeepening,
    bounds: MarginBounds,
    proof_nodes: u64,
    line: Vec<Pit>,
}

impl Analyser {
    pub fn new<G: PackedGame>(game: &Game) -> Analyser {
        let (root, history) = (Node::of(game.position()), History::of(game));
        let candidate = |pit| {
            let column = Column::of(pit);
            let search = || IterativeDeepening::new(root, [(column, 0)].into_iter());
            let (margin_search, outcome_search, bounds) =
                (search()?, search()?, MarginBounds::new::<G>(root, &history, column));
            Some(MoveAnalysis {
                pit,
                margin_search,
                outcome_search,
                bounds,
                proof_nodes: 0,
                line: Vec::new(),
            })
        };
        let candidates = game.position().legal_moves().filter_map(candidate).collect();
        Analyser { game: game.clone(), history, candidates, nodes: [0; 2] }
    }

    /// Does one slice of estimating or proving. Returns false once nothing is left to find.
    pub fn run_slice<G: PackedGame>(
        &mut self,
        prover: &mut Prover<G>,
        table: &mut TranspositionTable,
    ) -> bool {
        let [searched, proven] = self.nodes;
        let has_estimates = self.candidates.iter().all(|it| it.margin_search.has_finished(2));
        let proves_first = has_estimates && proven < searched;
        proves_first && self.prove(prover, table)
            || self.estimate(prover, table)
            || !proves_first && self.prove(prover, table)
    }

    /// Returns the analysis so far, or `None` until every move has at least a static value.
    pub fn analysis(&self) -> Option<Analysis> {
        let depths =
            self.candidates.iter().map(|it| (it.is_settled(), it.margin_search.result().depth));
        let (_, depth) = depths.min()?;
        let has_all_values = self.candidates.iter().all(|it| it.margin_search.has_finished(0));
        let moves = self.candidates.iter().map(MoveAnalysis::assessment);
        has_all_values.then(|| Analysis { depth, moves: moves.collect() })
    }

    /// Deepens the estimates for one slice, starting with the move that has been searched least.
    /// Returns false if none needs it.
    fn estimate<G: PackedGame>(
        &mut self,
        prover: &Prover<G>,
        table: &mut TranspositionTable,
    ) -> bool {
        let mut search = search(prover, table, &mut self.history, Objective::Margin);
        while search.nodes < search.pause_at {
            let open = self.candidates.iter_mut().filter(|it| !it.is_settled());
            let next = open.min_by_key(|it| {
                (it.margin_search.has_finished(0), it.margin_search.result().depth)
            });
            let Some(candidate) = next else { break };
            if candidate.margin_search.deepen(&mut search).is_ok() {
                candidate.line =
                    expected_line(&search, &self.game, candidate.pit, &candidate.margin_search);
            }
        }
        self.nodes[0] += search.nodes;
        search.nodes > 0
    }

    /// Spends one slice on the unproven move that has had the least work, proving its outcome
    /// before its exact margin. Returns false if no move is left to prove.
    fn prove<G: PackedGame>(
        &mut self,
        prover: &mut Prover<G>,
        table: &mut TranspositionTable,
    ) -> bool {
        let root = Node::of(self.game.position());
        let seeds = root.rows.seeds();
        let is_oware = G::RULES == Rules::Oware;
        // The prover's table knows no history, so it cannot serve where a repetition ends the game.
        let is_in_reach =
            !G::RULE_SET.ends_at_repetition() && (!is_oware || seeds <= MAX_OWARE_SEEDS_TO_PROVE);
        let can_search = |it: &MoveAnalysis| {
            is_oware && !it.outcome_search.has_finished(SearchConfig::MAX_DEPTH)
        };
        let open = self.candidates.iter_mut().filter(|it| it.bounds.is_open::<G>());
        let next = open.filter(|it| is_in_reach || can_search(it)).min_by_key(|it| it.proof_nodes);
        let Some(candidate) = next else { return false };

        if G::RULE_SET.ends_at_repetition()
            && candidate.proof_nodes == 0
            && let Some(outcome) =
                quick_outcome::<G>(&root, &self.history, Column::of(candidate.pit))
        {
            candidate.bounds.set_outcome(outcome);
        } else if can_search(candidate) {
            let mut search = search(prover, table, &mut self.history, Objective::Outcome);
            while search.nodes < search.pause_at && can_search(candidate) {
                let _paused = candidate.outcome_search.deepen(&mut search);
                if let Some(outcome) = candidate.outcome_search.result().value.certainty() {
                    candidate.bounds.set_outcome(outcome);
                    break;
                }
            }
        }
        if is_in_reach {
            let guess = candidate.margin_search.result().value.hundredths() / 100;
            candidate.bounds.narrow(prover, guess, PROVER_NODES_PER_SEARCH_NODE * SLICE_NODES);
        }
        candidate.proof_nodes += SLICE_NODES;
        // Proof nodes count double, so that estimates get two thirds of the time.
        self.nodes[1] += 2 * SLICE_NODES;
        true
    }
}

impl MoveAnalysis {
    fn is_settled(&self) -> bool {
        let is_exact = self.bounds.margins().count() == 1;
        self.margin_search.has_finished(if is_exact { LINE_DEPTH } else { SearchConfig::MAX_DEPTH })
    }

    fn assessment(&self) -> Assessment {
        let (least, most) = self.bounds.margins().into_inner();
        let estimate = self.margin_search.result().value - Value::default();
        let rounded = (10 * estimate + estimate.signum() * SEED / 2) / SEED;
        let proof = match least.cmp(&most) {
            Ordering::Equal => Proof::Margin,
            _ if least.signum() == most.signum() => Proof::Outcome,
            _ => Proof::None,
        };
        let tenths = rounded.clamp(10 * least, 10 * most) as i16;
        Assessment { pit: self.pit, tenths, proof, line: self.line.clone() }
    }
}

fn search<'a, G>(
    prover: &'a Prover<G>,
    table: &'a mut TranspositionTable,
    history: &'a mut History,
    objective: Objective,
) -> Search<'a, G> {
    let evaluator =
        Evaluator { objective, network: Some(&prover.network), endgames: Some(&prover.endgames) };
    Search {
        evaluator,
        table,
        history,
        breadth: Breadth::Selective,
        nodes: 0,
        pause_at: SLICE_NODES,
    }
}

/// Returns the play expected after `pit`. It follows the transposition table's best moves, or the
/// best static values where the table has none.
fn expected_line<G: PackedGame>(
    search: &Search<G>,
    from: &Game,
    pit: Pit,
    found: &IterativeDeepening,
) -> Vec<Pit> {
    let (mut game, mut last) = (from.clone(), pit);
    let reply = || {
        game.play(last).ok()?;
        let position = Some(game.position()).filter(|it| it.ending().is_none())?;
        let node = Node::of(position);
        let static_value =
            |pit: &Pit| search.evaluate_move(&node, &G::sow(node.rows, Column::of(*pit)));
        let known = search.table.get(Objective::Margin.key(&node)).best;
        let known =
            known.filter(|_| !search.evaluator.is_exact(&node)).map(|it| it.pit(position.turn()));
        last = known.or_else(|| position.legal_moves().max_by_key(static_value))?;
        Some(last)
    };
    let length = usize::from(found.result().depth).clamp(1, MAX_LINE_PLIES);
    std::iter::from_fn(reply).take(length).collect()
}
