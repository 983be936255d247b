//! Proves or refutes a query by depth-first search. The network only orders the moves.

use super::proof_table::{Key, ProofEntry, ProofTable};
use super::query::{Query, payoff_of_ply};
use crate::engine::endgames::{EndgameTable, Slot};
use crate::engine::games::{PackedGame, Ply};
use crate::engine::network::{Network, SEED};
use crate::engine::rows::Column;
use crate::engine::search::Paused;
use crate::rules::Rules;

/// A query within this distance of being settled costs less to prove again than to fetch from
/// memory.
const MAX_UNCACHED_DISTANCE: i32 = 4;
/// The network is not worth evaluating within this distance, nor within `MIN_SEEDS_ABOVE_TABLE`
/// seeds of the endgame table.
const MAX_DISTANCE_WITHOUT_NETWORK: i32 = 6;
const MIN_SEEDS_ABOVE_TABLE: i32 = 5;
/// Under `start_slice` the proof table stops growing at this size, so that it fits on a phone.
const MAX_BYTES_ON_A_DEVICE: u64 = 2 << 20;

pub struct Prover<G> {
    pub network: Network,
    pub endgames: EndgameTable<G>,
    pub proofs: ProofTable,
    /// The node count, in which each move made counts as one.
    pub nodes: u64,
    pub pause_at: u64,
}

/// A move and the query that follows it.
#[derive(Clone, Copy, Default)]
struct Attempt {
    column: Column,
    ply: Ply,
    /// The payoff of the query that follows.
    payoff: i32,
    /// The amount by which the network expects the move to exceed its mover's target, or 0 if the
    /// network was not asked.
    slack: i32,
    source: Source,
}

/// The place where a query's answer may be found.
#[derive(Clone, Copy, Default)]
enum Source {
    Endgames(Slot),
    ProofTable(Key),
    #[default]
    Nowhere,
}

/// A bound on the payoff, with the move that reaches it if the query holds.
type Answer = (i32, Option<Column>);

impl Attempt {
    #[inline]
    fn query<G: PackedGame>(&self, before: &Query) -> Query {
        let quiet_plies = self.ply.quiet_plies::<G>(before.quiet_plies);
        Query { rows: self.ply.rows, quiet_plies, payoff: self.payoff }
    }
}

impl<G: PackedGame> Prover<G> {
    pub fn new() -> Self {
        let (network, endgames) = (Network::shipped(G::RULE_SET), EndgameTable::empty());
        Prover { network, endgames, proofs: ProofTable::new(), nodes: 0, pause_at: 0 }
    }

    pub fn forget_proofs(&mut self) {
        self.proofs = ProofTable::new();
    }

    /// Lets the prover work for about `nodes` more nodes, within the memory of a phone.
    pub fn start_slice(&mut self, nodes: u64) {
        if self.proofs.is_crowded() && self.proofs.bytes() < MAX_BYTES_ON_A_DEVICE {
            self.proofs.grow();
        }
        self.pause_at = self.nodes + nodes;
    }

    pub fn bound(&mut self, query: &Query) -> Result<i32, Paused> {
        query.trivial_bound::<G>().map_or_else(|| self.prove(query, self.source(query), 0), Ok)
    }

    /// Returns the gain that the network expects for the side that makes `ply`.
    #[inline]
    pub fn estimate(&self, ply: &Ply) -> i32 {
        i32::from(ply.gain) * SEED + ply.for_mover(self.network.gain(ply.rows))
    }

    #[inline(always)]
    fn source(&self, query: &Query) -> Source {
        match self.endgames.slot(query.rows, query.quiet_plies) {
            Some(slot) => Source::Endgames(slot),
            None if Self::is_worth_caching(query) => Source::ProofTable(query.key()),
            None => Source::Nowhere,
        }
    }

    /// Only a cached query can pause, so any other must be quick to settle.
    #[inline]
    fn is_worth_caching(query: &Query) -> bool {
        match G::RULES {
            // Even one seed can take 100 plies to score.
            Rules::Oware => true,
            // However little the opponent needs, the whole turn comes first.
            _ if G::HAS_LONG_TURNS => query.payoff > MAX_UNCACHED_DISTANCE,
            _ => query.distance() > MAX_UNCACHED_DISTANCE,
        }
    }

    fn prove(&mut self, query: &Query, source: Source, slack: i32) -> Result<i32, Paused> {
        let key = match source {
            Source::Endgames(slot) => return Ok(query.payoff_for_gain(self.endgames.at(slot))),
            Source::Nowhere => return Ok(self.try_moves(query, None, slack)?.0),
            Source::ProofTable(key) => key,
        };
        let unknown = ProofEntry { at_least: 0, at_most: query.rows.seeds(), best: None, work: 1 };
        let mut proof = self.proofs.get(key).unwrap_or(unknown);
        if let Some(bound) = query.bound_in(&proof) {
            return Ok(bound);
        }
        if self.nodes >= self.pause_at {
            return Err(Paused);
        }
        let start = self.nodes;
        let (bound, best) = self.try_moves(query, proof.best, slack)?;
        match best {
            Some(_) => (proof.at_least, proof.best) = (bound, best),
            None => proof.at_most = bound,
        }
        proof.work = proof.work.max((self.nodes - start).max(1).ilog2());
        self.proofs.put(key, &proof);
        Ok(bound)
    }

    /// Answers a query from its moves. One good move is enough, so all are checked by the cheapest
    /// means first: trivial bounds, then the tables, then search.
    #[inline]
    fn try_moves(
        &mut self,
        query: &Query,
        hint: Option<Column>,
        slack: i32,
    ) -> Result<Answer, Paused> {
        let mut most = 0;
        let mut reaches = |ply: &Ply, next: i32| {
            most = most.max(payoff_of_ply(ply, next));
            (most >= query.payoff).then_some(most)
        };

        let (mut attempts, mut count) = ([Attempt::default(); 6], 0);
        for column in G::moves(query.rows) {
            self.nodes += 1;
            let ply = G::sow(query.rows, column);
            let next = query.after::<G>(&ply);
            if let Some(bound) = next.trivial_bound::<G>() {
                if let Some(payoff) = reaches(&ply, bound) {
                    return Ok((payoff, Some(column)));
                }
            } else {
                attempts[count] = Attempt { column, ply, payoff: next.payoff, ..attempts[count] };
                count += 1;
            }
        }
        let attempts = &mut attempts[..count];

        // Every address is worked out before any is read, and no branch lies between the reads. The
        // processor then waits for memory once, and not for each move in turn.
        let (mut slots, mut keys) = ([Slot::default(); 6], [Key::default(); 6]);
        for (index, attempt) in attempts.iter_mut().enumerate() {
            attempt.source = self.source(&attempt.query::<G>(query));
            match attempt.source {
                Source::Endgames(slot) => slots[index] = slot,
                Source::ProofTable(key) => keys[index] = key,
                Source::Nowhere => {}
            }
        }
        self.endgames.prefetch(slots);
        self.proofs.prefetch(keys);

        let (mut order, mut open) = ([0; 6], 0);
        for (index, attempt) in attempts.iter().enumerate() {
            let next = attempt.query::<G>(query);
            let known = match attempt.source {
                Source::Endgames(slot) => Some(next.payoff_for_gain(self.endgames.at(slot))),
                Source::ProofTable(key) => self.proofs.get(key).and_then(|it| next.bound_in(&it)),
                Source::Nowhere => None,
            };
            match known.map(|bound| reaches(&attempt.ply, bound)) {
                Some(Some(payoff)) => return Ok((payoff, Some(attempt.column))),
                Some(None) => {}
                None => (order[open], open) = (index, open + 1),
            }
        }

        let order = &mut order[..open];
        if open > 1 {
            self.order_moves(query, attempts, order, hint, slack);
        }
        for attempt in order.iter().map(|&index| &attempts[index]) {
            let (next, slack) = (attempt.query::<G>(query), attempt.ply.for_mover(attempt.slack));
            if let Some(payoff) = reaches(&attempt.ply, self.prove(&next, attempt.source, slack)?) {
                return Ok((payoff, Some(attempt.column)));
            }
        }
        Ok((most, None))
    }

    /// Sorts `order`, which indexes `attempts`, most promising first. Of two moves that are good
    /// enough, the one that scores more and leaves fewer replies is quicker to prove.
    #[inline]
    fn order_moves(
        &self,
        query: &Query,
        attempts: &mut [Attempt],
        order: &mut [usize],
        hint: Option<Column>,
        slack: i32,
    ) {
        // If the query is going to fail, every move is tried whatever the order.
        let asks_network = slack > -SEED
            && query.distance() > MAX_DISTANCE_WITHOUT_NETWORK
            && query.rows.seeds() >= i32::from(self.endgames.below()) + MIN_SEEDS_ABOVE_TABLE;
        let mut priorities = [i32::MIN; 6];
        for &index in &*order {
            let attempt = &mut attempts[index];
            let ply = &attempt.ply;
            if asks_network {
                attempt.slack = self.estimate(ply) - query.gain_to_beat() * SEED;
            }
            let replies = if ply.extra_turn { 0 } else { G::moves(ply.rows).len() };
            let hinted = i32::from(hint == Some(attempt.column));
            let priority = attempt.slack + (2 * i32::from(ply.gain) - replies + 16 * hinted) * SEED;
            // The index breaks ties.
            priorities[index] = 8 * priority - index as i32;
        }
        // Counting the better moves takes no branch, unlike a sort.
        let mut sorted = [0; 6];
        for &index in &*order {
            sorted[priorities.iter().filter(|&&it| it > priorities[index]).count()] = index;
        }
        order.iter_mut().zip(sorted).for_each(|(place, index)| *place = index);
    }
}
