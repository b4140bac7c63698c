//! The shape of the evaluation. The program that fits its weights includes this file too.
//!
//! A position is worth a plain count of its pieces, plus what a small network adds. The network
//! sums one row of weights for each piece, once as each side sees the board. Both sums are clamped
//! and squared, and then weighed by an output row that depends on how many pieces are left.
//!
//! A weights file is little-endian `i16`s: the input rows, a row of biases, then for each phase
//! the mover's output row, the other side's, and a bias.

use crate::{Piece, Position, Rank, Side, Square};

pub const INPUTS: usize = 128;
pub const HIDDEN: usize = 128;
pub const PHASES: usize = 4;
/// What 1.0 is in the input rows, and in the output rows.
pub const INPUT_UNIT: i16 = 255;
pub const OUTPUT_UNIT: i16 = 64;
/// The lead at which the odds are e to 1. The network's output is in these.
pub const LEAD_PER_LOGIT: i16 = 50;

/// The input row for a piece, as `viewer` sees it from their own end of the board.
pub fn input(viewer: Side, piece: Piece, square: Square) -> usize {
    let number = usize::from(square.number());
    let place = if viewer == Side::Black { number - 1 } else { 32 - number };
    64 * usize::from(piece.side != viewer) + 32 * usize::from(piece.rank == Rank::King) + place
}

pub fn phase(position: Position) -> usize {
    match (position.pieces(Side::Black) | position.pieces(Side::White)).len() {
        ..=7 => 0,
        8..=11 => 1,
        12..=17 => 2,
        _ => 3,
    }
}

/// The mover's lead in pieces, in hundredths of a man. It counts for more as the board empties, so
/// that the side ahead exchanges.
pub fn material(position: Position) -> i32 {
    let [(own, own_kings), (enemy, enemy_kings)] =
        [position.turn(), !position.turn()].map(|side| {
            let pieces = position.pieces(side);
            [pieces, pieces & position.kings()]
                .map(|set| i32::try_from(set.len()).unwrap_or(0))
                .into()
        });
    let lead: i32 = own - enemy;
    100 * lead + 30 * (own_kings - enemy_kings) + 400 * lead / (own + enemy).max(1)
}

/// Kings alone, and more on one side. That is a matter of finishing, not of judgement.
pub fn is_a_hunt(position: Position) -> bool {
    let [black, white] = Side::BOTH.map(|side| position.pieces(side));
    position.kings() == black | white && black.len() != white.len()
}
