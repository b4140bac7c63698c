//! How good a position is for the side to move.
//!
//! The processor's widest vector instructions are chosen at run time. The arithmetic is in whole
//! numbers, so every choice gives the same answers.
#![expect(clippy::inline_always, reason = "only inlined code gets the caller's instruction set")]

use fearless_simd::{Level, dispatch, i16x16, i32x8, prelude::*};

use super::{
    model::{self, INPUT_UNIT, LEAD_PER_LOGIT, OUTPUT_UNIT, PHASES},
    network::{self, Network, Row, VECTORS},
};
use crate::{Position, Side, Square};

/// The sums of one position, as Black sees the board and as White does.
#[derive(Clone, Copy)]
struct Sums {
    views: [Row; 2],
    pieces: u128,
}

pub struct Evaluator<'a> {
    network: Option<&'a Network>,
    /// Of the last position seen in each phase. The next differs by only a few pieces.
    sums: [Sums; PHASES],
    level: Level,
}

impl<'a> Evaluator<'a> {
    /// Unless it `judges_position`, it only counts pieces.
    pub fn new(network: &'a Network, judges_position: bool) -> Self {
        Self {
            network: judges_position.then_some(network),
            sums: network.biases.map(|biases| Sums { views: [biases; 2], pieces: 0 }),
            level: Level::new(),
        }
    }

    /// In hundredths of a man.
    pub fn evaluate(&mut self, position: Position) -> i32 {
        dispatch!(self.level, simd => {
            model::material(position) + self.judge(simd, position) + progress(position)
        })
    }

    #[inline(always)]
    fn judge<S: Simd>(&mut self, simd: S, position: Position) -> i32 {
        let Some(network) = self.network else { return 0 };
        if model::is_a_hunt(position) {
            return 0;
        }
        let views = self.update(simd, network, position);
        let class = model::class(position, network.odd_rows);
        let mover = usize::from(position.turn() == Side::White);
        let mut total = i32x8::splat(simd, 0);
        for (view, sums) in views.iter().enumerate() {
            let weights = &network.outputs[class][view ^ mover];
            for index in 0..VECTORS {
                let active = clamp(sums.vector(simd, index));
                // Output weights are below 128, so this product fits 16 bits.
                let weighed = active * weights.vector(simd, index);
                total += simd.pairwise_dot_product_i16x16(weighed, active);
            }
        }
        let unit = i32::from(INPUT_UNIT);
        let bias = i32::from(network.output_biases[class]);
        let logit = simd.reduce_sum_i32x8(total) / unit + bias * unit;
        logit * i32::from(LEAD_PER_LOGIT) / (unit * i32::from(OUTPUT_UNIT))
    }

    /// Brings the sums of the position's phase up to date.
    #[inline(always)]
    fn update<S: Simd>(&mut self, simd: S, network: &Network, position: Position) -> &[Row; 2] {
        let phase = model::phase(position);
        let sums = &mut self.sums[phase];
        let pieces = network::pieces(position);
        let mut come = pieces & !sums.pieces;
        let mut gone = sums.pieces & !pieces;
        sums.pieces = pieces;

        // A local copy stays in registers.
        let mut vectors = [[i16x16::splat(simd, 0); VECTORS]; 2];
        let every = || (0..2 * VECTORS).map(|index| (index / VECTORS, index % VECTORS));
        for (view, index) in every() {
            vectors[view][index] = sums.views[view].vector(simd, index);
        }
        while come != 0 {
            let rows = network.rows(phase, come.trailing_zeros());
            come &= come - 1;
            for (view, index) in every() {
                vectors[view][index] += rows[view].vector(simd, index);
            }
        }
        while gone != 0 {
            let rows = network.rows(phase, gone.trailing_zeros());
            gone &= gone - 1;
            for (view, index) in every() {
                vectors[view][index] -= rows[view].vector(simd, index);
            }
        }
        for (view, index) in every() {
            sums.views[view].0[index] = vectors[view][index].into();
        }
        &sums.views
    }
}

#[inline(always)]
fn clamp<S: Simd>(sums: i16x16<S>) -> i16x16<S> {
    sums.max(i16x16::splat(sums.simd, 0)).min(i16x16::splat(sums.simd, INPUT_UNIT))
}

/// Once one side has few pieces and the other more, every position looks won. This rewards the
/// side ahead for getting on with it: for bringing its men on, and its kings near their prey.
#[inline(always)]
fn progress(position: Position) -> i32 {
    let (own, enemy) = (position.own.len(), position.enemy.len());
    if own == enemy || own.min(enemy) > 3 {
        return 0;
    }
    let leader = if own > enemy { position.turn() } else { !position.turn() };
    let to_go = |hunter: Square| {
        let at = hunter.cell();
        let steps_to = |prey: Square| {
            at.row().abs_diff(prey.cell().row()).max(at.column().abs_diff(prey.cell().column()))
        };
        match (position.kings().contains(hunter), leader) {
            (true, _) => {
                position.pieces(!leader).unordered().map(steps_to).min().unwrap_or(0).max(2) - 2
            }
            (false, Side::Black) => 7 - at.row(),
            (false, Side::White) => at.row(),
        }
    };
    let steps: i32 =
        position.pieces(leader).unordered().map(|hunter| i32::from(to_go(hunter))).sum();
    if own > enemy { -2 * steps } else { 2 * steps }
}
