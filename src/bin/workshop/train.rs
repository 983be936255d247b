//! Trains a network from random weights, by rounds of self-play and gradient descent.

use std::collections::VecDeque;

use awale::engine::endgames::EndgameTable;
use awale::engine::games::PackedGame;
use awale::engine::network::Network;
use awale::rules::Rules;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::self_play::SelfPlay;
use crate::trainer::{Sample, Trainer};

const SAMPLES_PER_ROUND: usize = 100_000;
const SAMPLES_KEPT: usize = 40 * SAMPLES_PER_ROUND;
const BATCH_SIZE: usize = 1024;
const BATCHES_PER_ROUND: usize = 400;
const INITIAL_LEARNING_RATE: f32 = 0.003;

pub fn train<G: PackedGame>(rounds: usize) -> Box<[u8; Network::BYTES]> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let endgames = EndgameTable::<G>::up_to(if G::RULES == Rules::Oware { 16 } else { 14 });
    let mut trainer = Trainer::new(&mut rng);
    let mut samples = VecDeque::new();
    for round in 0..rounds {
        let done = round as f32 / rounds as f32;
        let network = Network::from_bytes(&trainer.to_bytes());
        // Shallow, fast games teach the most at first, and deeper ones at the end.
        let depth = 2 + (4.0 * done) as u8;
        let self_play = SelfPlay { network: &network, endgames: &endgames, depth };
        let wanted = samples.len() + SAMPLES_PER_ROUND;
        while samples.len() < wanted {
            samples.extend(self_play.play(&mut rng));
        }
        // The replay buffer starts small, so that the poor early games are soon dropped.
        let kept = SAMPLES_KEPT.min(SAMPLES_PER_ROUND * (2 + round / 2));
        samples.drain(..samples.len().saturating_sub(kept));

        let rate = INITIAL_LEARNING_RATE * (1.0 - done).powi(2).max(0.005);
        let mut error = 0.0;
        for _ in 0..BATCHES_PER_ROUND {
            let batch: [Sample; BATCH_SIZE] =
                std::array::from_fn(|_| samples[rng.random_range(0..samples.len())]);
            error += trainer.train_batch(&batch, rate) / (BATCH_SIZE * BATCHES_PER_ROUND) as f32;
        }
        eprintln!("round {} of {rounds}, depth {depth}: mean error {error:.3} seeds", round + 1);
    }
    trainer.to_bytes()
}
