//! The shape of the network. The program that fits its weights includes this file too.
//!
//! A position is worth a plain count of its pieces, plus what a small network adds. The network
//! sums one row of weights for each piece, once as each side sees the board, and has a set of such
//! rows for each phase of the game. Both sums are clamped and squared, and then weighed by the
//! output rows for that class of position.
//!
//! A weights file is little-endian `i16`s: for each phase, the input rows and a row of biases; then
//! for each class, the mover's output row, the other side's, and a bias.
#![expect(clippy::inline_always, reason = "only inlined code gets the caller's instruction set")]

use crate::{Piece, Position, Rank, Side, Square, Squares};

pub const INPUTS: usize = 128;
pub const HIDDEN: usize = 128;
pub const PHASES: usize = 4;
pub const CLASSES: usize = 16 * PHASES;
/// What 1.0 is in the input rows, and in the output rows.
pub const INPUT_UNIT: i16 = 255;
pub const OUTPUT_UNIT: i16 = 64;
/// The lead at which the odds are e to 1. The network's output is in these.
pub const LEAD_PER_LOGIT: i16 = 50;

/// The input row for a piece, as `viewer` sees it from their own end of the board.
pub fn input(viewer: Side, piece: Piece, square: Square) -> usize {
    let number = usize::from(square.number());
    let place = if viewer == Side::Black { number - 1 } else { 32 - number };
    let is_enemy = usize::from(piece.side != viewer);
    let is_king = usize::from(piece.rank == Rank::King);
    64 * is_enemy + 32 * is_king + place
}

#[inline(always)]
pub fn phase(position: Position) -> usize {
    match (position.pieces(Side::Black) | position.pieces(Side::White)).len() {
        ..=7 => 0,
        8..=11 => 1,
        12..=17 => 2,
        _ => 3,
    }
}

/// Tells positions apart by their phase, by who has a king, and by who has more pieces or else the
/// opposition. That is a parity, which sums of rows cannot learn.
#[inline(always)]
pub fn class(position: Position, odd_rows: Squares) -> usize {
    let own = position.pieces(position.turn());
    let enemy = position.pieces(!position.turn());
    let has_king = |pieces: Squares| usize::from(!(pieces & position.kings()).is_empty());
    let balance = if own.len() == enemy.len() {
        ((own | enemy) & odd_rows).len() % 2
    } else {
        2 + usize::from(own.len() > enemy.len())
    };
    phase(position) + PHASES * (balance + 4 * has_king(own) + 8 * has_king(enemy))
}

/// Every other row, for [`class`].
pub fn odd_rows() -> Squares {
    Square::all().filter(|square| square.cell().row() % 2 == 1).collect()
}

/// The mover's lead in pieces, in hundredths of a man. It counts for more as the board empties, so
/// that the side ahead exchanges.
#[inline(always)]
pub fn material(position: Position) -> i32 {
    let count = |pieces: Squares| i32::try_from(pieces.len()).unwrap_or(0);
    let own = position.pieces(position.turn());
    let enemy = position.pieces(!position.turn());
    let lead = count(own) - count(enemy);
    let lead_in_kings = count(own & position.kings()) - count(enemy & position.kings());
    100 * lead + 30 * lead_in_kings + 400 * lead / count(own | enemy).max(1)
}

/// Kings alone, and more on one side. That is a matter of finishing, not of judgement.
#[inline(always)]
pub fn is_a_hunt(position: Position) -> bool {
    let black = position.pieces(Side::Black);
    let white = position.pieces(Side::White);
    position.kings() == black | white && black.len() != white.len()
}
