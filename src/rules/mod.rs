//! Squares, pieces, positions, moves and games. No I/O, no clock, no terminal.

mod direction;
mod game;
mod generator;
mod illegal;
mod moves;
mod outcome;
mod perft;
mod piece;
mod position;
mod square;
mod squares;

pub use game::Game;
pub(crate) use game::QUIET_PLIES_FOR_A_CLAIM;
pub use illegal::Illegal;
pub use moves::{Move, Moves};
pub use outcome::{Claim, DrawReason, Outcome, WinReason};
pub use piece::{BySide, Piece, Rank, Side};
pub use position::{Position, SetupError};
pub use square::{Cell, Square};
pub use squares::Squares;

/// A rule set. The two differ only in what follows a jump.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// A jump takes one piece and ends the turn.
    #[default]
    SingleJump,
    /// The tournament game: a piece jumps on while it can.
    English,
}

impl Rules {
    /// The one thing in which the rule sets differ.
    const fn jumps_go_on(self) -> bool {
        matches!(self, Self::English)
    }
}
