//! Trains a network from nothing: it plays, learns from its latest games, and plays again.

use std::collections::VecDeque;

use awale::engine::endgames::Endgames;
use awale::engine::games::Game;
use awale::engine::network::Network;
use awale::rules::Rules;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::learner::{Learner, Sample};
use crate::self_play::SelfPlay;

const SAMPLES_A_ROUND: usize = 100_000;
const SAMPLES_KEPT: usize = 40 * SAMPLES_A_ROUND;
const BATCH: usize = 1024;
const BATCHES_A_ROUND: usize = 400;
const FIRST_RATE: f32 = 0.003;

pub fn train<G: Game>(rounds: usize) -> Box<[u8; Network::BYTES]> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let endgames = Endgames::<G>::up_to(if G::RULES == Rules::Oware { 16 } else { 14 });
    let mut learner = Learner::new(&mut rng);
    let mut samples = VecDeque::new();
    for round in 0..rounds {
        let done = round as f32 / rounds as f32;
        let network = Network::from_bytes(&learner.to_bytes());
        // Quick games teach the most at first, and careful ones at the end.
        let depth = 2 + (4.0 * done) as u8;
        let self_play = SelfPlay { network: &network, endgames: &endgames, depth };
        let wanted = samples.len() + SAMPLES_A_ROUND;
        while samples.len() < wanted {
            samples.extend(self_play.play(&mut rng));
        }
        // The first games are poor, and are soon dropped.
        let kept = SAMPLES_KEPT.min(SAMPLES_A_ROUND * (2 + round / 2));
        samples.drain(..samples.len().saturating_sub(kept));

        let rate = FIRST_RATE * (1.0 - done).powi(2).max(0.005);
        let mut error = 0.0;
        for _ in 0..BATCHES_A_ROUND {
            let batch: [Sample; BATCH] =
                std::array::from_fn(|_| samples[rng.random_range(0..samples.len())]);
            error += learner.learn(&batch, rate) / (BATCH * BATCHES_A_ROUND) as f32;
        }
        eprintln!("round {} of {rounds}, depth {depth}: mean error {error:.3} seeds", round + 1);
    }
    learner.to_bytes()
}
