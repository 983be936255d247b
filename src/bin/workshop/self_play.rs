//! Generates training samples from games that a network plays against itself. The games are played
//! to the last seed whatever the scores, since that is what the network estimates.

use awale::engine::endgames::EndgameTable;
use awale::engine::games::{PackedGame, Ply};
use awale::engine::network::{Network, SEED};
use awale::engine::rows::Rows;
use awale::rules::{KalahSeeds, RuleSet, Rules, Setup, Side, Variant};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};

use crate::trainer::Sample;

const INFINITY: i32 = 1 << 20;
/// The λ of TD(λ): the weight of the game's later values in a sample's target, against the sample's
/// own search.
const TD_LAMBDA: f32 = 0.75;
/// This share of the moves is random, because a search also meets positions that follow bad moves.
const EXPLORATION_RATE: f64 = 0.07;
/// An Oware game stops after this many plies without a capture, since cycles teach little.
const MAX_QUIET_PLIES: u8 = 50;
/// A game goes this many plies into the endgame table, because the network stands in for the table
/// until it is built, and at levels 1 to 5.
const PLIES_IN_TABLE: u32 = 10;

pub struct SelfPlay<'a, G> {
    pub network: &'a Network,
    pub endgames: &'a EndgameTable<G>,
    /// The search depth, in plies.
    pub depth: u8,
}

struct Step {
    sample: Sample,
    /// The move played, or `None` if it was random or the sample is exact.
    chosen: Option<Ply>,
}

impl<G: PackedGame> SelfPlay<'_, G> {
    /// Plays one game and returns a sample for each of its positions.
    pub fn play(&self, rng: &mut impl Rng) -> impl Iterator<Item = Sample> {
        let mut rows = start::<G>(rng);
        let opening = rng.random_range(2..8);
        let (mut steps, mut quiet_plies, mut in_table) = (Vec::new(), 0, 0);
        while G::sweep(rows).is_none() && quiet_plies < MAX_QUIET_PLIES && in_table < PLIES_IN_TABLE
        {
            let exact = self.endgames.exact(rows, 0);
            let depth = if exact.is_some() { 1 } else { self.depth };
            let (gain, best) = self.best(rows, depth, -INFINITY, INFINITY);
            let explores = steps.len() < opening || rng.random_bool(EXPLORATION_RATE);
            let random = G::moves(rows).choose(rng).filter(|_| explores);
            let ply = random.map_or(best, |column| G::sow(rows, column));
            let gain = exact.map_or(gain as f32 / SEED as f32, |gain| gain as f32);
            let chosen = (!explores && exact.is_none()).then_some(ply);
            steps.push(Step { sample: Sample { rows, gain }, chosen });
            in_table += u32::from(exact.is_some());
            (rows, quiet_plies) = (ply.rows, ply.quiet_plies::<G>(quiet_plies));
        }

        let mut later = None;
        steps.into_iter().rev().map(move |Step { mut sample, chosen }| {
            if let Some((ply, later)) = chosen.zip(later) {
                let shown = f32::from(ply.gain) + ply.for_mover::<f32>(later);
                sample.gain += TD_LAMBDA * (shown - sample.gain);
            }
            later = Some(sample.gain);
            sample
        })
    }

    /// Returns the best gain and move by alpha-beta, which needs no transposition table at these
    /// depths.
    fn best(&self, rows: Rows, depth: u8, alpha: i32, beta: i32) -> (i32, Ply) {
        let mut plies = [(INFINITY, Ply::default()); 6];
        let mut best = (-INFINITY, Ply::default());
        for (slot, column) in plies.iter_mut().zip(G::moves(rows)) {
            let ply = G::sow(rows, column);
            let later = self.exact(&ply).unwrap_or_else(|| self.network.gain(ply.rows));
            let gain = i32::from(ply.gain) * SEED + ply.for_mover(later);
            if gain > best.0 {
                best = (gain, ply);
            }
            if depth == 1 && gain >= beta {
                break;
            }
            *slot = (-gain, ply);
        }
        if depth == 1 {
            return best;
        }

        plies.sort_by_key(|&(loss, _)| loss);
        let first_loss = plies[0].0;
        best.0 = -INFINITY;
        for (loss, ply) in plies.into_iter().take_while(|&(loss, _)| loss < INFINITY) {
            // A move that looks much worse than the best is searched less deep.
            let shortened = ((loss - first_loss) / (2 * SEED)).min(2) as u8;
            let (depth, scored) =
                ((depth - 1).saturating_sub(shortened), i32::from(ply.gain) * SEED);
            let (alpha, beta) = (alpha.max(best.0) - scored, beta - scored);
            let gain = match ply.extra_turn {
                _ if depth == 0 || self.exact(&ply).is_some() => -loss,
                true => scored + self.best(ply.rows, depth, alpha, beta).0,
                false => scored - self.best(ply.rows, depth, -beta, -alpha).0,
            };
            if gain > best.0 {
                best = (gain, ply);
            }
            if gain - scored >= beta {
                break;
            }
        }
        best
    }

    fn exact(&self, ply: &Ply) -> Option<i32> {
        G::sweep(ply.rows).or_else(|| self.endgames.exact(ply.rows, 0)).map(|gain| gain * SEED)
    }
}

/// Picks a start. Its size is random in Kalah, because one network plays every size, and Avalanche is
/// played from random starts.
fn start<G: PackedGame>(rng: &mut impl Rng) -> Rows {
    let seeds = KalahSeeds::ALL.choose(rng).filter(|_| G::RULES == Rules::Kalah);
    let variant = Variant::new(G::RULE_SET, seeds.copied().unwrap_or_default());
    let setup = match G::RULE_SET {
        RuleSet::Avalanche => Setup::random(variant, Side::South, rng),
        _ => Setup::opening(variant, Side::South),
    };
    Rows::of(&setup.into())
}
