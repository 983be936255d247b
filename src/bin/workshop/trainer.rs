//! Trains a floating-point copy of the network by backpropagation with Adam.

use awale::engine::network::{
    ACTIVATION_SCALE, FIRST_UNITS, INPUTS, MAX_ACTIVATION, MAX_WEIGHT, Network, OUTPUT_SEEDS,
    SECOND_UNITS, WEIGHT_SCALE, active_inputs,
};
use awale::engine::rows::Rows;
use rand::{Rng, RngExt};

/// An arrangement of seeds and its target gain, in seeds.
#[derive(Clone, Copy)]
pub struct Sample {
    pub rows: Rows,
    pub gain: f32,
}

/// The error is clipped to this many seeds, so that one blunder does not drown the other samples.
const GRADIENT_CLIP: f32 = 2.0;

type Layer = [f32; FIRST_UNITS];

/// The weights, in the order of a network file: the first layer, the second layer, then one row
/// that holds the output weights and the second layer's biases.
type Weights = Vec<Layer>;
const LAST: usize = INPUTS + SECOND_UNITS;

pub struct Trainer {
    weights: Weights,
    gradient: Weights,
    mean: Weights,
    variance: Weights,
}

impl Trainer {
    pub fn new(rng: &mut impl Rng) -> Trainer {
        let zeros = || vec![[0.0; FIRST_UNITS]; LAST + 1];
        let mut weights = zeros();
        weights.as_flattened_mut().fill_with(|| rng.random_range(-0.12..0.12));
        Trainer { weights, gradient: zeros(), mean: zeros(), variance: zeros() }
    }

    /// Takes one Adam step. Returns the sum of the absolute errors before the step, in seeds.
    pub fn train_batch(&mut self, batch: &[Sample], rate: f32) -> f32 {
        let error = batch.iter().map(|sample| self.add_gradient(sample)).sum();
        let state = self.mean.as_flattened_mut().iter_mut().zip(self.variance.as_flattened_mut());
        let weights = self.weights.as_flattened_mut().iter_mut();
        for ((weight, gradient), (mean, variance)) in
            weights.zip(self.gradient.as_flattened_mut()).zip(state)
        {
            // The tiny term keeps an unused input's moments from becoming subnormal floats, which
            // are slow.
            let gradient = std::mem::take(gradient) + 1e-12;
            *mean += 0.1 * (gradient - *mean);
            *variance += 0.002 * (gradient * gradient - *variance);
            let step = *mean / (variance.sqrt() + 0.05) + 0.01 * *weight;
            *weight = (*weight - rate * step).clamp(-MAX_WEIGHT as f32, MAX_WEIGHT as f32);
        }
        error
    }

    pub fn to_bytes(&self) -> Box<[u8; Network::BYTES]> {
        let mut bytes = Box::new([0; Network::BYTES]);
        let weights = self.weights.as_flattened().iter().enumerate();
        for (pair, (index, weight)) in bytes.as_chunks_mut().0.iter_mut().zip(weights) {
            let one = if index < INPUTS * FIRST_UNITS { ACTIVATION_SCALE } else { WEIGHT_SCALE };
            *pair = ((weight * one as f32).round() as i16).to_le_bytes();
        }
        bytes
    }

    fn add_gradient(&mut self, sample: &Sample) -> f32 {
        let clip = |sum: f32| sum.clamp(0.0, MAX_ACTIVATION as f32);
        let passes = |unit: f32| unit > 0.0 && unit < MAX_ACTIVATION as f32;
        let inputs = active_inputs(sample.rows);
        let (output, biases) = self.weights[LAST].split_at(SECOND_UNITS);

        let mut first = [0.0; FIRST_UNITS];
        inputs.iter().for_each(|&input| add(&mut first, &self.weights[input], 1.0));
        let first = first.map(clip);
        let second: [f32; SECOND_UNITS] = std::array::from_fn(|unit| {
            clip(dot(&first, &self.weights[INPUTS + unit]) + biases[unit])
        });
        let gain = second.iter().zip(output).map(|(unit, weight)| unit * weight).sum::<f32>();
        let error = gain * OUTPUT_SEEDS as f32 - sample.gain;

        let delta = error.clamp(-GRADIENT_CLIP, GRADIENT_CLIP);
        let mut first_deltas = [0.0; FIRST_UNITS];
        for unit in 0..SECOND_UNITS {
            self.gradient[LAST][unit] += delta * second[unit];
            // A clipped unit keeps a little of its gradient, or it would stay clipped for good.
            let delta = delta * output[unit] * if passes(second[unit]) { 1.0 } else { 0.01 };
            self.gradient[LAST][SECOND_UNITS + unit] += delta;
            add(&mut self.gradient[INPUTS + unit], &first, delta);
            add(&mut first_deltas, &self.weights[INPUTS + unit], delta);
        }
        for (delta, unit) in first_deltas.iter_mut().zip(first) {
            *delta = if passes(unit) { *delta } else { 0.0 };
        }
        inputs.iter().for_each(|&input| add(&mut self.gradient[input], &first_deltas, 1.0));
        error.abs()
    }
}

#[inline]
fn add(sums: &mut Layer, terms: &Layer, factor: f32) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += factor * term);
}

/// Computes a dot product in eight lanes, because the compiler may not reorder a float sum itself.
#[inline]
fn dot(left: &Layer, right: &Layer) -> f32 {
    let mut lanes = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        (0..8).for_each(|lane| lanes[lane] += left[lane] * right[lane]);
    }
    let [a, b, c, d, e, f, g, h] = lanes;
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}
