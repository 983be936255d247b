//! Proves or refutes a query by depth-first search. The network only orders the moves.

use super::proof_table::{Key, ProofEntry, ProofTable};
use super::query::{Query, payoff_of_ply};
use crate::engine::endgames::EndgameTable;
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
    query: Query,
    source: Source,
    /// The amount by which the network expects the move to exceed its mover's target, or 0 if the
    /// network was not asked.
    slack: i32,
    priority: i32,
}

/// The place where a query's answer may be found.
#[derive(Clone, Copy, Default)]
enum Source {
    Known(i32),
    ProofTable(Key),
    #[default]
    Nowhere,
}

/// A bound on the payoff, with the move that reaches it if the query holds.
type Answer = (i32, Option<Column>);

impl<G: PackedGame> Prover<G> {
    pub fn new() -> Self {
        let (network, endgames) = (Network::shipped(G::RULES), EndgameTable::empty());
        Prover { network, endgames, proofs: ProofTable::new(), nodes: 0, pause_at: 0 }
    }

    pub fn bound(&mut self, query: &Query) -> Result<i32, Paused> {
        let source = query.trivial_bound::<G>().map_or_else(|| self.source(query), Source::Known);
        self.prove(query, source, 0)
    }

    /// Returns the gain that the network expects for the side that makes `ply`.
    #[inline]
    pub fn estimate(&self, ply: &Ply) -> i32 {
        i32::from(ply.gain) * SEED + ply.for_mover(self.network.gain(ply.rows))
    }

    #[inline]
    fn source(&self, query: &Query) -> Source {
        if let Some(gain) = self.endgames.exact(query.rows, query.quiet_plies) {
            Source::Known(query.payoff_for_gain(gain))
        } else if query.distance() > MAX_UNCACHED_DISTANCE || G::RULES == Rules::Oware {
            // Oware's queries are always cached, as even one seed can take 100 plies to score.
            let key = query.key();
            self.proofs.prefetch(key);
            Source::ProofTable(key)
        } else {
            Source::Nowhere
        }
    }

    fn prove(&mut self, query: &Query, source: Source, slack: i32) -> Result<i32, Paused> {
        let key = match source {
            Source::Known(bound) => return Ok(bound),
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
            let query = query.after::<G>(&ply);
            if let Some(next) = query.trivial_bound::<G>() {
                if let Some(payoff) = reaches(&ply, next) {
                    return Ok((payoff, Some(column)));
                }
            } else {
                attempts[count] = Attempt { column, ply, query, ..Attempt::default() };
                count += 1;
            }
        }

        attempts[..count].iter_mut().for_each(|it| it.source = self.source(&it.query));
        let mut open = 0;
        for index in 0..count {
            let attempt = attempts[index];
            let known = match attempt.source {
                Source::Known(bound) => Some(bound),
                Source::ProofTable(key) => {
                    self.proofs.get(key).and_then(|it| attempt.query.bound_in(&it))
                }
                Source::Nowhere => None,
            };
            match known.map(|next| reaches(&attempt.ply, next)) {
                Some(Some(payoff)) => return Ok((payoff, Some(attempt.column))),
                Some(None) => {}
                None => (attempts[open], open) = (attempt, open + 1),
            }
        }

        if open > 1 {
            self.order_moves(query, &mut attempts[..open], hint, slack);
        }
        for Attempt { column, ply, query, source, slack, .. } in &attempts[..open] {
            if let Some(payoff) = reaches(ply, self.prove(query, *source, ply.for_mover(*slack))?) {
                return Ok((payoff, Some(*column)));
            }
        }
        Ok((most, None))
    }

    /// Sorts the moves, most promising first. Of two moves that are good enough, the one that
    /// scores more and leaves fewer replies is quicker to prove.
    #[inline]
    fn order_moves(
        &self,
        query: &Query,
        attempts: &mut [Attempt],
        hint: Option<Column>,
        slack: i32,
    ) {
        // If the query is going to fail, every move is tried whatever the order.
        let asks_network = slack > -SEED
            && query.distance() > MAX_DISTANCE_WITHOUT_NETWORK
            && query.rows.seeds() >= i32::from(self.endgames.below()) + MIN_SEEDS_ABOVE_TABLE;
        for attempt in attempts.iter_mut() {
            let ply = &attempt.ply;
            if asks_network {
                attempt.slack = self.estimate(ply) - query.gain_to_beat() * SEED;
            }
            let replies = if ply.extra_turn { 0 } else { G::moves(ply.rows).len() };
            let hinted = i32::from(hint == Some(attempt.column));
            attempt.priority =
                attempt.slack + (2 * i32::from(ply.gain) - replies + 16 * hinted) * SEED;
        }
        attempts.sort_by_key(|attempt| -attempt.priority);
    }
}
