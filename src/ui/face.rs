//! What one square shows. Both painters work from this, and neither decides what is marked.

use arrayvec::ArrayVec;
use checkers::{Piece, Square};

/// The side of a square, in the units of a [`Point`].
pub const SIDE: i16 = 120;

/// From the middle of a square: across and down, as the players see it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    pub x: i16,
    pub y: i16,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Face {
    pub ground: Ground,
    pub has_cursor: bool,
    pub sign: Option<Sign>,
    /// The piece that stands here, and then any that is passing.
    pub discs: ArrayVec<Disc, 2>,
    pub may_move: bool,
    /// The direction in which a move that is pointed out leaves this square.
    pub exit: Option<Point>,
    pub arrows: Vec<Arrow>,
    pub number: Option<Number>,
}

/// The colour of a square. Of two tints, the later in this list wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ground {
    #[default]
    Light,
    Dark,
    /// The last move.
    Played,
    /// A jump that is due, a piece that would be taken, or a bad move.
    Warning,
    /// The picked piece and its destinations, or a good move.
    Chosen,
    Cursor,
}

/// What a tint means, so that its hue is never alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    MustJump,
    Picked,
    Destination,
    Victim,
    /// The piece or the square of a hint, a new king, or a piece of the winner.
    Star,
    /// Where a bad move ends.
    Mistake,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Disc {
    pub piece: Piece,
    pub at: Point,
    /// In hundredths of the usual. A piece that is taken shrinks.
    pub size: i16,
}

impl Disc {
    pub fn is_at_rest(self) -> bool {
        self.at == Point::default() && self.size == 100
    }
}

/// A move that the coach points out, along the middles of its squares.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Arrow {
    pub path: Vec<Point>,
    pub is_good: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Number {
    pub square: Square,
    /// Whether a sentence names it, so that it must be seen even under a piece.
    pub is_named: bool,
}
