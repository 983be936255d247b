//! Weighs every move of a position, deeper and deeper, and proves what it can.

use std::cmp::Ordering;
use std::iter::successors;

use super::games::Game;
use super::network::SEED;
use super::node::Node;
use super::rows::Column;
use super::search::{Breadth, Deepening, Goal, Judge, Search, Table};
use super::solver::{Bracket, Prover};
use super::{Analysis, Assessment, Proof, Sight, Value};
use crate::rules::{Pit, Position, Rules};

const SLICE_NODES: u64 = 10_000;
/// The prover's moves are this much cheaper than the search's, which asks the network.
const PROVER_PACE: u64 = 3;
/// The prover follows each line to its end, which in Oware may be 100 plies for each capture.
const MOST_OWARE_SEEDS_TO_PROVE: i32 = 15;
/// Once a value is proven, the search goes on this deep for the sake of the line.
const DEPTH_FOR_A_LINE: u8 = 14;
const LONGEST_LINE: usize = 10;

pub struct Analyst {
    position: Position,
    inquiries: Vec<Inquiry>,
    /// Spent on estimates, and on proofs.
    nodes: [u64; 2],
}

/// What is being found out about one move.
struct Inquiry {
    pit: Pit,
    margin: Deepening,
    /// A search for the result, which finds Oware's short wins where the prover would wander.
    result: Deepening,
    bracket: Bracket,
    proof_nodes: u64,
    line: Vec<Pit>,
}

impl Analyst {
    pub fn new<G: Game>(position: &Position) -> Analyst {
        let root = Node::of(position);
        let inquiry = |pit| {
            let column = Column::of(pit);
            let search = || Deepening::new(root, [(column, 0)].into_iter());
            let (margin, result, bracket) = (search()?, search()?, Bracket::new::<G>(root, column));
            Some(Inquiry { pit, margin, result, bracket, proof_nodes: 0, line: Vec::new() })
        };
        let inquiries = position.legal_moves().filter_map(inquiry).collect();
        Analyst { position: *position, inquiries, nodes: [0; 2] }
    }

    /// False once nothing is left to find.
    pub fn work_a_slice<G: Game>(&mut self, prover: &mut Prover<G>, table: &mut Table) -> bool {
        let [searched, proven] = self.nodes;
        let has_estimates = self.inquiries.iter().all(|it| it.margin.has_finished(2));
        let proves_first = has_estimates && proven < searched;
        proves_first && self.prove(prover, table)
            || self.estimate(prover, table)
            || !proves_first && self.prove(prover, table)
    }

    /// `None` until every move has had a glance.
    pub fn analysis(&self) -> Option<Analysis> {
        let depths = self.inquiries.iter().map(|it| (it.is_settled(), it.margin.finding().depth));
        let (_, depth) = depths.min()?;
        let has_glanced = self.inquiries.iter().all(|it| it.margin.has_finished(0));
        let moves = self.inquiries.iter().map(Inquiry::assessment);
        has_glanced.then(|| Analysis { depth, moves: moves.collect() })
    }

    /// The move that has been searched least goes first.
    fn estimate<G: Game>(&mut self, prover: &Prover<G>, table: &mut Table) -> bool {
        let mut search = search(prover, table, Goal::Margin);
        while search.nodes < search.pause_at {
            let open = self.inquiries.iter_mut().filter(|it| !it.is_settled());
            let next = open.min_by_key(|it| (it.margin.has_finished(0), it.margin.finding().depth));
            let Some(inquiry) = next else { break };
            if inquiry.margin.deepen(&mut search).is_ok() {
                inquiry.line = line(&search, &self.position, inquiry.pit, &inquiry.margin);
            }
        }
        self.nodes[0] += search.nodes;
        search.nodes > 0
    }

    /// Results come before exact margins, and every move gets its share of the work.
    fn prove<G: Game>(&mut self, prover: &mut Prover<G>, table: &mut Table) -> bool {
        let seeds = Node::of(&self.position).rows.seeds();
        let is_oware = G::RULES == Rules::Oware;
        let is_in_reach = !is_oware || seeds <= MOST_OWARE_SEEDS_TO_PROVE;
        let can_search = |it: &Inquiry| is_oware && !it.result.has_finished(Sight::DEEPEST);
        let open = self.inquiries.iter_mut().filter(|it| it.bracket.is_open::<G>());
        let next = open.filter(|it| is_in_reach || can_search(it)).min_by_key(|it| it.proof_nodes);
        let Some(inquiry) = next else { return false };

        if can_search(inquiry) {
            let mut search = search(prover, table, Goal::Result);
            while search.nodes < search.pause_at && can_search(inquiry) {
                let _paused = inquiry.result.deepen(&mut search);
                if let Some(outcome) = inquiry.result.finding().value.certainty() {
                    inquiry.bracket.learn(outcome);
                    break;
                }
            }
        }
        if is_in_reach {
            let guess = inquiry.margin.finding().value.hundredths() / 100;
            inquiry.bracket.narrow(prover, guess, PROVER_PACE * SLICE_NODES);
        }
        inquiry.proof_nodes += SLICE_NODES;
        // Estimates get two thirds of the time.
        self.nodes[1] += 2 * SLICE_NODES;
        true
    }
}

impl Inquiry {
    fn is_settled(&self) -> bool {
        let is_exact = self.bracket.margins().count() == 1;
        self.margin.has_finished(if is_exact { DEPTH_FOR_A_LINE } else { Sight::DEEPEST })
    }

    fn assessment(&self) -> Assessment {
        let (least, most) = self.bracket.margins().into_inner();
        let estimate = self.margin.finding().value - Value::default();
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

fn search<'a, G>(prover: &'a Prover<G>, table: &'a mut Table, goal: Goal) -> Search<'a, G> {
    let judge = Judge { goal, network: Some(&prover.network), endgames: Some(&prover.endgames) };
    Search { judge, table, breadth: Breadth::Selective, nodes: 0, pause_at: SLICE_NODES }
}

/// The table's moves and then, where it has none, those that look best.
fn line<G: Game>(search: &Search<G>, from: &Position, pit: Pit, found: &Deepening) -> Vec<Pit> {
    let reply = |position: &Position| {
        let node = Node::of(position);
        let glance = |pit: &Pit| search.glance(&node, &G::sow(node.rows, Column::of(*pit)));
        let known = search.table.get(Goal::Margin.key(&node)).best;
        let known =
            known.filter(|_| !search.judge.is_sure(&node)).map(|it| it.pit(position.turn()));
        let pit = known.or_else(|| position.legal_moves().max_by_key(glance))?;
        Some((pit, position.play(pit).ok()?))
    };
    let first = from.play(pit).ok().and_then(|next| reply(&next));
    let length = usize::from(found.finding().depth).clamp(1, LONGEST_LINE);
    successors(first, |(_, position)| reply(position)).map(|(pit, _)| pit).take(length).collect()
}
