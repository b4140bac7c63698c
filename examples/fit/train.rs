//! Gradient descent on the squared error of the expected result.
#![expect(clippy::cast_precision_loss, reason = "counts become floats")]
#![expect(clippy::inline_always, reason = "only inlined code gets the caller's instruction set")]

use std::{iter, ops::Range};

use fastrand::Rng;
use fearless_simd::{Level, dispatch};

use checkers::engine::model::{HIDDEN, INPUTS};

use crate::{
    sample::{Sample, sigmoid},
    weights::{OUTPUTS, PER_CLASS, PER_PHASE, WEIGHTS, Weights, add},
};

const BATCH: usize = 4096;
const FIRST_RATE: f32 = 0.0015;
/// Pulls the network toward nothing where a game is won anyway, so that pieces still count there.
const RESTRAINT: f32 = 0.00005;

type Row = [f32; HIDDEN];

/// The weights and their slopes over one batch, both in the order of the file.
struct Batch {
    weights: Vec<f32>,
    slopes: Vec<f32>,
    squared_error: f64,
}

pub fn fit(weights: &mut Weights, samples: &mut [Sample], passes: u16, random: &mut Rng) {
    let zeros = || vec![0.0; WEIGHTS];
    let mut batch = Batch { weights: zeros(), slopes: zeros(), squared_error: 0.0 };
    let batches = (usize::from(passes) * samples.len().div_ceil(BATCH)) as f32;
    let mut done = 0.0_f32;
    for _ in 0..passes {
        random.shuffle(samples);
        batch.squared_error = 0.0;
        for samples in samples.chunks(BATCH) {
            done += 1.0;
            let rate = FIRST_RATE * (1.0 - done / batches) * (done / 50.0).min(1.0);
            dispatch!(Level::new(), _ => batch.run(weights, samples, rate));
        }
        let count = samples.len();
        let error = batch.squared_error / count as f64;
        eprintln!("{count} positions: error {error:.6}");
    }
}

impl Batch {
    #[inline(always)]
    fn run(&mut self, weights: &mut Weights, samples: &[Sample], rate: f32) {
        weights.sum_into(&mut self.weights);
        self.slopes.fill(0.0);
        // One phase's rows fit the processor's cache.
        let mut samples: Vec<_> = samples.iter().collect();
        samples.sort_by_key(|sample| sample.phase);
        for sample in samples {
            self.learn(sample);
        }
        weights.descend(&self.slopes, rate);
    }

    #[inline(always)]
    fn learn(&mut self, sample: &Sample) {
        let mut active = [[0.0; HIDDEN]; 2];
        for (view, active) in active.iter_mut().enumerate() {
            let mut sums = [0.0; HIDDEN];
            for input in input_rows(sample, view) {
                add(&mut sums, &self.weights[input]);
            }
            for (active, sum) in active.iter_mut().zip(sums) {
                *active = sum.clamp(0.0, 1.0);
            }
        }
        let back = self.learn_result(sample, &active);
        for (view, mut back) in back.into_iter().enumerate() {
            for (slope, active) in back.iter_mut().zip(active[view]) {
                *slope = if active > 0.0 && active < 1.0 { *slope } else { 0.0 };
            }
            for input in input_rows(sample, view) {
                add(&mut self.slopes[input], &back);
            }
        }
    }

    /// Returns the slopes of `active`.
    #[inline(always)]
    fn learn_result(&mut self, sample: &Sample, active: &[Row; 2]) -> [Row; 2] {
        let start = OUTPUTS + usize::from(sample.class) * PER_CLASS;
        let bias = start + 2 * HIDDEN;
        let squares = [product(&active[0], &active[0]), product(&active[1], &active[1])];
        let mut output = self.weights[bias];
        for (view, squares) in squares.iter().enumerate() {
            output += dot(squares, &self.weights[row(start, view)]);
        }
        let expected = sigmoid(sample.material + output);
        let error = expected - sample.target;
        self.squared_error += f64::from(error * error);

        let slope = error * expected * (1.0 - expected) + RESTRAINT * output;
        self.slopes[bias] += slope;
        let mut back = [[0.0; HIDDEN]; 2];
        for (view, back) in back.iter_mut().enumerate() {
            add_scaled(&mut self.slopes[row(start, view)], &squares[view], slope);
            let weighed = product(&active[view], &self.weights[row(start, view)]);
            add_scaled(back, &weighed, 2.0 * slope);
        }
        back
    }
}

/// The rows that make up one view's sums. The last is the biases.
#[inline(always)]
fn input_rows(sample: &Sample, view: usize) -> impl Iterator<Item = Range<usize>> {
    let start = usize::from(sample.phase) * PER_PHASE;
    let inputs = sample.views[view].iter().map(|&input| usize::from(input));
    inputs.chain(iter::once(INPUTS)).map(move |input| row(start, input))
}

#[inline(always)]
fn row(start: usize, index: usize) -> Range<usize> {
    let first = start + index * HIDDEN;
    first..first + HIDDEN
}

#[inline(always)]
fn add_scaled(sums: &mut [f32], values: &[f32], scale: f32) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += scale * value;
    }
}

#[inline(always)]
fn product(left: &Row, right: &[f32]) -> Row {
    let mut product = *left;
    for (left, right) in product.iter_mut().zip(right) {
        *left *= right;
    }
    product
}

/// In lanes, since the compiler may not reorder a sum of floats.
#[inline(always)]
fn dot(left: &Row, right: &[f32]) -> f32 {
    let mut lanes = [0.0; 8];
    for chunk in product(left, right).as_chunks::<8>().0 {
        add(&mut lanes, chunk);
    }
    lanes.iter().sum()
}
