//! Gradient descent (Adam) on the squared error of the expected result.
#![allow(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    reason = "counts become floats, and floats become rounded weights"
)]

use std::io::BufRead;

use anyhow::{Context, Result, ensure};
use arrayvec::ArrayVec;
use checkers::{Position, Side};

use crate::model::{self, HIDDEN, INPUT_UNIT, INPUTS, LEAD_PER_LOGIT, OUTPUT_UNIT, PHASES};

const BATCH: usize = 4096;
const FIRST_RATE: f32 = 0.005;
/// How much of the target is the game's result. The rest is the search's score.
const RESULT_SHARE: f32 = 0.25;
/// Pulls the network toward nothing where a game is won anyway, so that pieces still count there.
const RESTRAINT: f32 = 0.00005;

/// Weights lie in one vector, in the order of the file.
const BIASES: usize = INPUTS * HIDDEN;
const OUTPUTS: usize = BIASES + HIDDEN;
const PER_PHASE: usize = 2 * HIDDEN + 1;
const WEIGHTS: usize = OUTPUTS + PHASES * PER_PHASE;

struct Sample {
    /// The input rows as the mover sees the board, and as the other side does.
    views: [ArrayVec<u8, 24>; 2],
    phase: u8,
    material: f32,
    target: f32,
}

impl Sample {
    fn read(line: &str) -> Option<Self> {
        let mut fields = line.split(' ');
        let position: Position = fields.next()?.parse().ok()?;
        let [score, result]: [f32; 2] =
            [fields.next()?.parse().ok()?, fields.next()?.parse().ok()?];
        let occupied = position.pieces(Side::Black) | position.pieces(Side::White);
        let pieces =
            occupied.iter().filter_map(|square| Some((position.piece_at(square)?, square)));
        let view = |viewer| {
            pieces
                .clone()
                .map(|(piece, square)| model::input(viewer, piece, square) as u8)
                .collect()
        };
        let logits = |lead: f32| lead / f32::from(LEAD_PER_LOGIT);
        Some(Self {
            views: [position.turn(), !position.turn()].map(view),
            phase: model::phase(position) as u8,
            material: logits(model::material(position) as f32),
            target: RESULT_SHARE * result + (1.0 - RESULT_SHARE) * sigmoid(logits(score)),
        })
    }
}

/// The bytes of a weights file.
pub fn fit(lines: impl BufRead, epochs: u16) -> Result<Vec<u8>> {
    let samples = lines.lines().map(|line| Sample::read(&line?).context("a line is not a sample"));
    let mut samples = samples.collect::<Result<Vec<_>>>()?;
    ensure!(!samples.is_empty(), "there are no samples");
    let mut random = fastrand::Rng::with_seed(1);
    let mut weights: Vec<f32> = (0..WEIGHTS).map(|_| 0.2 * (random.f32() - 0.5)).collect();
    weights[BIASES..OUTPUTS].fill(0.3);
    let [mut gradient, mut mean, mut variance] = [(); 3].map(|()| vec![0.0_f32; WEIGHTS]);
    let steps = (usize::from(epochs) * samples.len().div_ceil(BATCH)) as f32;
    let mut step = 0.0_f32;
    for epoch in 1..=epochs {
        random.shuffle(&mut samples);
        let mut error = 0.0;
        for batch in samples.chunks(BATCH) {
            gradient.fill(0.0);
            error += f64::from(
                batch.iter().map(|sample| learn(sample, &weights, &mut gradient)).sum::<f32>(),
            );
            step += 1.0;
            let rate = FIRST_RATE * (1.0 - step / steps) * (step / 100.0).min(1.0);
            for (((weight, slope), mean), variance) in
                weights.iter_mut().zip(&gradient).zip(&mut mean).zip(&mut variance)
            {
                *mean = 0.9 * *mean + 0.1 * slope + 1e-12;
                *variance = 0.999 * *variance + 0.001 * slope * slope + 1e-12;
                // Within these bounds, no sum of the engine's overflows.
                *weight = (*weight * (1.0 - 0.01 * rate) - rate * *mean / (variance.sqrt() + 1e-4))
                    .clamp(-1.98, 1.98);
            }
        }
        eprintln!(
            "epoch {epoch}: error {:.6} over {} positions",
            error / samples.len() as f64,
            samples.len()
        );
    }
    let unit = |index| f32::from(if index < OUTPUTS { INPUT_UNIT } else { OUTPUT_UNIT });
    Ok(weights
        .iter()
        .enumerate()
        .flat_map(|(index, weight)| ((weight * unit(index)).round() as i16).to_le_bytes())
        .collect())
}

/// Adds one sample's slopes to `gradient`, and returns its squared error.
fn learn(sample: &Sample, weights: &[f32], gradient: &mut [f32]) -> f32 {
    let row = |start: usize| start..start + HIDDEN;
    let rows_of = |view: usize| {
        sample.views[view].iter().map(|&input| usize::from(input) * HIDDEN).chain([BIASES])
    };
    let outputs = OUTPUTS + usize::from(sample.phase) * PER_PHASE;
    let active = [0, 1].map(|view| {
        let mut sums = [0.0; HIDDEN];
        rows_of(view).for_each(|start| add(&mut sums, &weights[row(start)]));
        sums.map(|sum: f32| sum.clamp(0.0, 1.0))
    });
    // In lanes, since the compiler may not reorder a sum of floats.
    let mut lanes = [0.0; 16];
    let lane_weights = weights[outputs..][..2 * HIDDEN].as_chunks::<16>().0;
    for (active, weights) in active.as_flattened().as_chunks::<16>().0.iter().zip(lane_weights) {
        add(
            &mut lanes,
            &std::array::from_fn::<_, 16, _>(|lane| active[lane] * active[lane] * weights[lane]),
        );
    }
    let output = lanes.iter().sum::<f32>() + weights[outputs + 2 * HIDDEN];

    let expected = sigmoid(sample.material + output);
    let error = expected - sample.target;
    let slope = error * expected * (1.0 - expected) + RESTRAINT * output;
    gradient[outputs + 2 * HIDDEN] += slope;
    for (view, active) in active.iter().enumerate() {
        let output_row = row(outputs + view * HIDDEN);
        let mut back = *active;
        for (value, weight) in back.iter_mut().zip(&weights[output_row.clone()]) {
            *value = if *value < 1.0 { 2.0 * slope * weight * *value } else { 0.0 };
        }
        add(&mut gradient[output_row], &active.map(|value| slope * value * value));
        rows_of(view).for_each(|start| add(&mut gradient[row(start)], &back));
    }
    error * error
}

fn add(sums: &mut [f32], values: &[f32]) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += value);
}

fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}
