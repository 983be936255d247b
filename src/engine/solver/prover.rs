//! Proves or refutes a claim, depth first. The network only says which move to try first.

use super::claim::{Claim, haul_by};
use super::proofs::{Key, Proof, Proofs};
use crate::engine::endgames::Endgames;
use crate::engine::games::{Game, Ply};
use crate::engine::network::{Network, SEED};
use crate::engine::rows::Column;
use crate::engine::search::Paused;
use crate::rules::Rules;

/// A claim this near to being settled costs less to prove again than to fetch from memory.
const NOT_WORTH_KEEPING: i32 = 4;
/// Nor is the network worth asking this near, or within so many seeds of the endgame table.
const NOT_WORTH_ASKING: i32 = 6;
const NEAR_THE_TABLE: i32 = 5;

pub struct Prover<G> {
    pub network: Network,
    pub endgames: Endgames<G>,
    pub proofs: Proofs,
    /// Each move made counts as one.
    pub nodes: u64,
    pub pause_at: u64,
}

/// A move, and the claim after it.
#[derive(Clone, Copy, Default)]
struct Attempt {
    column: Column,
    ply: Ply,
    claim: Claim,
    source: Source,
    /// By how much the network expects the move to pass what its mover needs, or 0.
    slack: i32,
    promise: i32,
}

/// Where the answer to a claim may be found.
#[derive(Clone, Copy, Default)]
enum Source {
    Known(i32),
    Proofs(Key),
    #[default]
    Nowhere,
}

/// A bound, with the move that reaches it if the claim holds.
type Answer = (i32, Option<Column>);

impl<G: Game> Prover<G> {
    pub fn new() -> Self {
        let (network, endgames) = (Network::shipped(G::RULES), Endgames::empty());
        Prover { network, endgames, proofs: Proofs::new(), nodes: 0, pause_at: 0 }
    }

    pub fn bound(&mut self, claim: &Claim) -> Result<i32, Paused> {
        let source = claim.bound_at_sight::<G>().map_or_else(|| self.source(claim), Source::Known);
        self.prove(claim, source, 0)
    }

    /// What the network expects the mover to gain by a ply.
    #[inline]
    pub fn estimate(&self, ply: &Ply) -> i32 {
        i32::from(ply.gain) * SEED + ply.for_mover(self.network.gain(ply.rows))
    }

    #[inline]
    fn source(&self, claim: &Claim) -> Source {
        if let Some(gain) = self.endgames.exact(claim.rows, claim.quiet_plies) {
            Source::Known(claim.haul_for(gain))
        } else if claim.distance() > NOT_WORTH_KEEPING || G::RULES == Rules::Oware {
            // In Oware, even one seed can take 100 plies to score.
            let key = claim.key();
            self.proofs.touch(key);
            Source::Proofs(key)
        } else {
            Source::Nowhere
        }
    }

    fn prove(&mut self, claim: &Claim, source: Source, slack: i32) -> Result<i32, Paused> {
        let key = match source {
            Source::Known(bound) => return Ok(bound),
            Source::Nowhere => return Ok(self.try_moves(claim, None, slack)?.0),
            Source::Proofs(key) => key,
        };
        let unknown = Proof { at_least: 0, at_most: claim.rows.seeds(), best: None, work: 1 };
        let mut proof = self.proofs.get(key).unwrap_or(unknown);
        if let Some(bound) = claim.bound_in(&proof) {
            return Ok(bound);
        }
        if self.nodes >= self.pause_at {
            return Err(Paused);
        }
        let start = self.nodes;
        let (bound, best) = self.try_moves(claim, proof.best, slack)?;
        match best {
            Some(_) => (proof.at_least, proof.best) = (bound, best),
            None => proof.at_most = bound,
        }
        proof.work = proof.work.max((self.nodes - start).max(1).ilog2());
        self.proofs.put(key, &proof);
        Ok(bound)
    }

    /// One move is enough, so the cheapest ways of answering are tried on all before the next.
    #[inline]
    fn try_moves(
        &mut self,
        claim: &Claim,
        hint: Option<Column>,
        slack: i32,
    ) -> Result<Answer, Paused> {
        let mut most = 0;
        let mut reaches = |ply: &Ply, next: i32| {
            most = most.max(haul_by(ply, next));
            (most >= claim.haul).then_some(most)
        };

        let (mut attempts, mut count) = ([Attempt::default(); 6], 0);
        for column in G::moves(claim.rows) {
            self.nodes += 1;
            let ply = G::sow(claim.rows, column);
            let claim = claim.after::<G>(&ply);
            if let Some(next) = claim.bound_at_sight::<G>() {
                if let Some(haul) = reaches(&ply, next) {
                    return Ok((haul, Some(column)));
                }
            } else {
                attempts[count] = Attempt { column, ply, claim, ..Attempt::default() };
                count += 1;
            }
        }

        attempts[..count].iter_mut().for_each(|it| it.source = self.source(&it.claim));
        let mut open = 0;
        for index in 0..count {
            let attempt = attempts[index];
            let known = match attempt.source {
                Source::Known(bound) => Some(bound),
                Source::Proofs(key) => {
                    self.proofs.get(key).and_then(|it| attempt.claim.bound_in(&it))
                }
                Source::Nowhere => None,
            };
            match known.map(|next| reaches(&attempt.ply, next)) {
                Some(Some(haul)) => return Ok((haul, Some(attempt.column))),
                Some(None) => {}
                None => (attempts[open], open) = (attempt, open + 1),
            }
        }

        if open > 1 {
            self.order(claim, &mut attempts[..open], hint, slack);
        }
        for Attempt { column, ply, claim, source, slack, .. } in &attempts[..open] {
            if let Some(haul) = reaches(ply, self.prove(claim, *source, ply.for_mover(*slack))?) {
                return Ok((haul, Some(*column)));
            }
        }
        Ok((most, None))
    }

    /// Of two moves that are good enough, the one that scores more and leaves fewer replies is the
    /// quicker to prove.
    #[inline]
    fn order(&self, claim: &Claim, attempts: &mut [Attempt], hint: Option<Column>, slack: i32) {
        // If the claim is going to fail, every move is tried whatever the order.
        let asks_network = slack > -SEED
            && claim.distance() > NOT_WORTH_ASKING
            && claim.rows.seeds() >= i32::from(self.endgames.below()) + NEAR_THE_TABLE;
        for attempt in attempts.iter_mut() {
            let ply = &attempt.ply;
            if asks_network {
                attempt.slack = self.estimate(ply) - claim.gain_to_beat() * SEED;
            }
            let replies = if ply.again { 0 } else { G::moves(ply.rows).len() };
            let hinted = i32::from(hint == Some(attempt.column));
            attempt.promise =
                attempt.slack + (2 * i32::from(ply.gain) - replies + 16 * hinted) * SEED;
        }
        attempts.sort_by_key(|attempt| -attempt.promise);
    }
}
