//! How good a quiet position is for the side to move. `model` describes the network.

use std::{array, sync::OnceLock};

use super::model::{self, HIDDEN, INPUT_UNIT, INPUTS, LEAD_PER_LOGIT, OUTPUT_UNIT, PHASES};
use crate::{Piece, Position, Rank, Rules, Side, Square, Squares};

type Row = [i16; HIDDEN];
/// One row as Black sees the board, then one as White does.
type Views = [Row; 2];

const PIECES: [Piece; 4] = [
    Piece { side: Side::Black, rank: Rank::Man },
    Piece { side: Side::Black, rank: Rank::King },
    Piece { side: Side::White, rank: Rank::Man },
    Piece { side: Side::White, rank: Rank::King },
];

#[repr(align(64))]
struct Network {
    /// By the order of `PIECES`, then by bit.
    inputs: Vec<Views>,
    biases: Row,
    /// By phase: the mover's row and the other side's, and the bias.
    outputs: [([Row; 2], i16); PHASES],
}

impl Network {
    fn of(rules: Rules) -> &'static Self {
        static SINGLE_JUMP: OnceLock<Network> = OnceLock::new();
        static ENGLISH: OnceLock<Network> = OnceLock::new();
        match rules {
            Rules::SingleJump => {
                SINGLE_JUMP.get_or_init(|| Self::read(include_bytes!("single-jump.weights")))
            }
            Rules::English => ENGLISH.get_or_init(|| Self::read(include_bytes!("english.weights"))),
        }
    }

    /// An empty file is a network that adds nothing, which is where fitting starts from.
    fn read(bytes: &[u8]) -> Self {
        let mut weights = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        let mut next = || weights.next().unwrap_or(0);
        let rows: Vec<Row> = (0..INPUTS).map(|_| array::from_fn(|_| next())).collect();
        let places = PIECES
            .into_iter()
            .flat_map(|piece| (0..32).map(move |bit| (piece, Square::from_bit(bit))));
        Self {
            inputs: places
                .map(|(piece, square)| {
                    Side::BOTH.map(|viewer| rows[model::input(viewer, piece, square)])
                })
                .collect(),
            biases: array::from_fn(|_| next()),
            outputs: array::from_fn(|_| (array::from_fn(|_| array::from_fn(|_| next())), next())),
        }
    }
}

/// Keeps the sums of the last position that it saw. The next differs by only a few pieces.
#[repr(align(64))]
pub struct Evaluator {
    sums: Views,
    summed: [Squares; 4],
    network: Option<&'static Network>,
}

impl Evaluator {
    pub fn new(rules: Rules, judges_position: bool) -> Self {
        let network = Network::of(rules);
        Self {
            sums: [network.biases; 2],
            summed: [Squares::EMPTY; 4],
            network: judges_position.then_some(network),
        }
    }

    /// In hundredths of a man.
    pub fn evaluate(&mut self, position: Position) -> i32 {
        let material = model::material(position);
        let judgement = match self.network {
            Some(network) if !model::is_a_hunt(position) => self.judge(network, position),
            _ => 0,
        };
        material + judgement + progress(position)
    }

    fn judge(&mut self, network: &Network, position: Position) -> i32 {
        for (index, piece) in PIECES.into_iter().enumerate() {
            let rank = if piece.rank == Rank::King { position.kings() } else { !position.kings() };
            let (was, is) = (self.summed[index], position.pieces(piece.side) & rank);
            self.summed[index] = is;
            for square in (is - was).unordered() {
                self.add(&network.inputs[32 * index + square.bit() as usize], i16::wrapping_add);
            }
            for square in (was - is).unordered() {
                self.add(&network.inputs[32 * index + square.bit() as usize], i16::wrapping_sub);
            }
        }
        let ([own_row, enemy_row], bias) = &network.outputs[model::phase(position)];
        let mover = usize::from(position.turn() == Side::White);
        let total = weigh(&self.sums[mover], own_row) + weigh(&self.sums[1 - mover], enemy_row);
        let unit = i32::from(INPUT_UNIT);
        (total / unit + i32::from(*bias) * unit) * i32::from(LEAD_PER_LOGIT)
            / (unit * i32::from(OUTPUT_UNIT))
    }

    fn add(&mut self, rows: &Views, operation: impl Fn(i16, i16) -> i16) {
        for (sum, &weight) in self.sums.as_flattened_mut().iter_mut().zip(rows.as_flattened()) {
            *sum = operation(*sum, weight);
        }
    }
}

/// Output weights are below 128, so one factor fits 16 bits, which lets this be vectorised.
fn weigh(sums: &Row, weights: &Row) -> i32 {
    sums.iter().zip(weights).fold(0_i32, |total, (&sum, &weight)| {
        let active = sum.clamp(0, INPUT_UNIT);
        total.wrapping_add(i32::from(active.wrapping_mul(weight)) * i32::from(active))
    })
}

/// Once one side has few pieces and the other more, every position looks won. This rewards the
/// side ahead for getting on with it: for bringing its men on, and its kings near their prey.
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
