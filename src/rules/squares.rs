use std::{
    fmt, iter,
    ops::{BitAnd, BitOr, Not, Sub},
};

use super::{Side, Square};

/// A set of squares, with `&`, `|`, `-` and `!` as its operations.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Squares(pub(crate) u32);

impl Squares {
    /// No square.
    pub const EMPTY: Self = Self(0);

    /// Whether `square` is one of them.
    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.bit() & 1 == 1
    }

    /// How many there are.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The squares, in the order of their numbers.
    pub fn iter(self) -> impl Iterator<Item = Square> + Clone {
        Square::all().filter(move |&square| self.contains(square))
    }

    /// The squares, in the order that is quickest to find.
    pub(crate) fn unordered(mut self) -> impl Iterator<Item = Square> {
        iter::from_fn(move || {
            let lowest = (self.0 != 0).then(|| Square::from_bit(self.0.trailing_zeros()))?;
            self.0 &= self.0 - 1;
            Some(lowest)
        })
    }

    /// Every `step`th square number from `first` to `last`.
    pub(crate) const fn numbered(mut first: u8, last: u8, step: u8) -> Self {
        let mut bits = 0;
        while first <= last {
            if let Some(square) = Square::new(first) {
                bits |= 1 << square.bit();
            }
            first += step;
        }
        Self(bits)
    }

    pub(crate) const fn crowning_row(side: Side) -> Self {
        match side {
            Side::Black => TOP,
            Side::White => BOTTOM,
        }
    }

    /// Each square moved one step. Those that would leave the board are dropped.
    pub(crate) fn step(self, direction: Direction) -> Self {
        let edge = match direction {
            Direction::UpLeft => TOP | LEFT,
            Direction::UpRight => TOP | RIGHT,
            Direction::DownLeft => BOTTOM | LEFT,
            Direction::DownRight => BOTTOM | RIGHT,
        };
        Self((self - edge).0.rotate_left(direction.rotation()))
    }
}

const BOTTOM: Squares = Squares::numbered(1, 4, 1);
const TOP: Squares = Squares::numbered(29, 32, 1);
const LEFT: Squares = Squares::numbered(4, 28, 8);
const RIGHT: Squares = Squares::numbered(5, 29, 8);

/// A diagonal, as Black sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    UpLeft,
    UpRight,
    DownLeft,
    DownRight,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::UpLeft, Self::UpRight, Self::DownLeft, Self::DownRight];

    pub const fn opposite(self) -> Self {
        Self::ALL[3 - self as usize]
    }

    pub fn is_forward_for(self, side: Side) -> bool {
        matches!(self, Self::UpLeft | Self::UpRight) == (side == Side::Black)
    }

    /// The square `steps` along from `from`, which the caller knows to be on the board.
    pub const fn walk(self, from: Square, steps: u32) -> Square {
        Square::from_bit(from.bit() + steps * self.rotation())
    }

    const fn rotation(self) -> u32 {
        match self {
            Self::UpLeft => 7,
            Self::UpRight => 1,
            Self::DownLeft => 32 - 1,
            Self::DownRight => 32 - 7,
        }
    }
}

impl From<Square> for Squares {
    fn from(square: Square) -> Self {
        Self(1 << square.bit())
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | square.into())
    }
}

impl BitAnd for Squares {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Squares {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Squares {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Not for Squares {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl fmt::Debug for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
