//! The network's weights, laid out for speed. `model` describes them.
#![expect(clippy::inline_always, reason = "only inlined code gets the caller's instruction set")]

use std::{array, sync::OnceLock};

use fearless_simd::{i16x16, prelude::*};

use super::model::{self, CLASSES, HIDDEN, INPUTS, PHASES};
use crate::{Piece, Position, Rank, Rules, Side, Square, Squares};

/// How many vectors make a row.
pub const VECTORS: usize = HIDDEN / 16;

const PIECES: [Piece; 4] = [
    Piece { side: Side::Black, rank: Rank::Man },
    Piece { side: Side::Black, rank: Rank::King },
    Piece { side: Side::White, rank: Rank::Man },
    Piece { side: Side::White, rank: Rank::King },
];

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [[i16; 16]; VECTORS]);

impl Row {
    fn read(weights: &mut impl Iterator<Item = i16>) -> Self {
        Self(array::from_fn(|_| array::from_fn(|_| weights.next().unwrap_or(0))))
    }

    #[inline(always)]
    pub fn vector<S: Simd>(&self, simd: S, index: usize) -> i16x16<S> {
        self.0[index].simd_into(simd)
    }
}

pub struct Network {
    /// By phase, then by input.
    inputs: Vec<Row>,
    /// For each bit of [`pieces`], its input as Black sees the board and as White does.
    inputs_of_bit: Vec<[usize; 2]>,
    pub biases: [Row; PHASES],
    /// By class: the mover's row and the other side's.
    pub outputs: Vec<[Row; 2]>,
    pub output_biases: Vec<i16>,
    pub odd_rows: Squares,
}

impl Network {
    pub fn of(rules: Rules) -> &'static Self {
        static SINGLE_JUMP: OnceLock<Box<Network>> = OnceLock::new();
        static ENGLISH: OnceLock<Box<Network>> = OnceLock::new();
        let (network, bytes): (_, &[u8]) = match rules {
            Rules::SingleJump => (&SINGLE_JUMP, include_bytes!("single-jump.weights")),
            Rules::English => (&ENGLISH, include_bytes!("english.weights")),
        };
        network.get_or_init(|| Box::new(Self::read(bytes)))
    }

    /// Weights that the file lacks are 0.
    pub fn read(bytes: &[u8]) -> Self {
        let weights = &mut bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        let mut inputs = Vec::with_capacity(PHASES * INPUTS);
        let biases = array::from_fn(|_| {
            inputs.extend((0..INPUTS).map(|_| Row::read(weights)));
            Row::read(weights)
        });
        let (outputs, output_biases) = (0..CLASSES)
            .map(|_| ([Row::read(weights), Row::read(weights)], weights.next().unwrap_or(0)))
            .unzip();
        let inputs_of_bit = PIECES
            .into_iter()
            .flat_map(|piece| (0..32).map(move |bit| (piece, Square::from_bit(bit))))
            .map(|(piece, square)| Side::BOTH.map(|viewer| model::input(viewer, piece, square)))
            .collect();
        let odd_rows = model::odd_rows();
        Self { inputs, inputs_of_bit, biases, outputs, output_biases, odd_rows }
    }

    /// The input rows for one bit of [`pieces`], as Black sees the board and as White does.
    #[inline(always)]
    pub fn rows(&self, phase: usize, bit: u32) -> [&Row; 2] {
        let [black, white] = self.inputs_of_bit[bit as usize];
        [&self.inputs[INPUTS * phase + black], &self.inputs[INPUTS * phase + white]]
    }
}

/// The squares of each of `PIECES`, side by side.
#[inline(always)]
pub fn pieces(position: Position) -> u128 {
    let kings = position.kings();
    let army = |side| {
        let pieces = position.pieces(side);
        u128::from((pieces - kings).0) | u128::from((pieces & kings).0) << 32
    };
    army(Side::Black) | army(Side::White) << 64
}
