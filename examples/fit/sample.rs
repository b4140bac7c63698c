//! A position as the network sees it, and what the network should say of it.
#![expect(clippy::cast_possible_truncation, reason = "inputs, classes and leads are small")]

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use checkers::{Piece, Position, Square, Squares};

use checkers::engine::model::{self, LEAD_PER_LOGIT};

static ODD_ROWS: LazyLock<Squares> = LazyLock::new(model::odd_rows);

pub struct Sample {
    /// The input rows as the mover sees the board, and as the other side does.
    pub views: [ArrayVec<u8, 24>; 2],
    pub phase: u8,
    pub class: u8,
    /// In logits.
    pub material: f32,
    /// The mover's expected share of the point.
    pub target: f32,
}

impl Sample {
    pub fn new(position: Position, target: f32) -> Self {
        let mover = position.turn();
        let view = |viewer| {
            let input = |(square, piece)| model::input(viewer, piece, square) as u8;
            pieces(position).map(input).collect()
        };
        Self {
            views: [mover, !mover].map(view),
            phase: model::phase(position) as u8,
            class: model::class(position, *ODD_ROWS) as u8,
            material: logit(model::material(position) as i16),
            target,
        }
    }
}

fn pieces(position: Position) -> impl Iterator<Item = (Square, Piece)> {
    Square::all().filter_map(move |square| Some((square, position.piece_at(square)?)))
}

pub fn logit(lead: i16) -> f32 {
    f32::from(lead) / f32::from(LEAD_PER_LOGIT)
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + exp(-logit))
}

/// Close to `f32::exp`, whose last digits may differ from one system to another.
fn exp(power: f32) -> f32 {
    (0..10).fold(1.0 + power.clamp(-30.0, 30.0) / 1024.0, |root, _| root * root)
}
