//! The weights while they are fitted.
//!
//! Each of the engine's weights is the sum of its own part and a part that it shares with the other
//! phases or classes. So a rare class of position still learns from the common ones.
#![expect(clippy::inline_always, reason = "only inlined code gets the caller's instruction set")]

use fastrand::Rng;

use checkers::engine::model::{CLASSES, HIDDEN, INPUT_UNIT, INPUTS, OUTPUT_UNIT, PHASES};

/// The sizes of the parts of the file, and where they begin.
pub const PER_PHASE: usize = (INPUTS + 1) * HIDDEN;
pub const PER_CLASS: usize = 2 * HIDDEN + 1;
pub const OUTPUTS: usize = PHASES * PER_PHASE;
pub const WEIGHTS: usize = OUTPUTS + CLASSES * PER_CLASS;
/// One phase's worth of the file, then one class's worth for each phase.
const SHARED: usize = PER_PHASE + PHASES * PER_CLASS;

/// Within this bound, no sum of the engine's overflows.
const LARGEST: f32 = 1.98;
/// How strongly each part is pulled toward 0.
const SHARED_DECAY: f32 = 0.02;
const OWN_DECAY: f32 = 0.15;

pub struct Weights {
    shared: Part,
    own: Part,
}

/// Some weights, with the running means of their slopes and of their slopes' squares.
struct Part {
    values: Vec<f32>,
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl Weights {
    /// The output rows start at 0, so the first games are played by the count of pieces.
    pub fn new(random: &mut Rng) -> Self {
        let mut shared = Part::new(SHARED);
        shared.values[..PER_PHASE].fill_with(|| 0.2 * (random.f32() - 0.4));
        Self { shared, own: Part::new(WEIGHTS) }
    }

    /// Sets `sums` to the engine's weights, in the order of the file.
    #[inline(always)]
    pub fn sum_into(&self, sums: &mut [f32]) {
        sums.copy_from_slice(&self.own.values);
        let (inputs, outputs) = self.shared.values.split_at(PER_PHASE);
        for phase in sums[..OUTPUTS].chunks_mut(inputs.len()) {
            add(phase, inputs);
        }
        for classes in sums[OUTPUTS..].chunks_mut(outputs.len()) {
            add(classes, outputs);
        }
        for sum in sums {
            *sum = sum.clamp(-LARGEST, LARGEST);
        }
    }

    /// Moves the weights against their slopes, which are in the order of the file.
    #[inline(always)]
    pub fn descend(&mut self, slopes: &[f32], rate: f32) {
        let mut shared = vec![0.0; SHARED];
        let (inputs, outputs) = shared.split_at_mut(PER_PHASE);
        for phase in slopes[..OUTPUTS].chunks(inputs.len()) {
            add(inputs, phase);
        }
        for classes in slopes[OUTPUTS..].chunks(outputs.len()) {
            add(outputs, classes);
        }
        self.shared.descend(&shared, rate, SHARED_DECAY);
        self.own.descend(slopes, rate, OWN_DECAY);
    }

    #[expect(clippy::cast_possible_truncation, reason = "the weights are bounded")]
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut sums = vec![0.0; WEIGHTS];
        self.sum_into(&mut sums);
        let bytes = |(index, sum): (usize, f32)| {
            let unit = if index < OUTPUTS { INPUT_UNIT } else { OUTPUT_UNIT };
            ((sum * f32::from(unit)).round() as i16).to_le_bytes()
        };
        sums.into_iter().enumerate().flat_map(bytes).collect()
    }
}

impl Part {
    fn new(size: usize) -> Self {
        Self { values: vec![0.0; size], means: vec![0.0; size], squares: vec![0.0; size] }
    }

    /// One step of Adam. The tiny terms keep the numbers from becoming subnormal, which is slow.
    #[inline(always)]
    fn descend(&mut self, slopes: &[f32], rate: f32, decay: f32) {
        let history = self.means.iter_mut().zip(&mut self.squares);
        for ((value, slope), (mean, square)) in self.values.iter_mut().zip(slopes).zip(history) {
            *mean = 0.9 * *mean + 0.1 * slope + 1e-12;
            *square = 0.999 * *square + 0.001 * slope * slope + 1e-12;
            let change = *mean / (square.sqrt() + 1e-4) + decay * *value;
            *value = (*value - rate * change).clamp(-LARGEST, LARGEST);
        }
    }
}

#[inline(always)]
pub fn add(sums: &mut [f32], values: &[f32]) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += value;
    }
}
