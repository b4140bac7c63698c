use std::{
    fmt, iter,
    ops::{BitAnd, BitOr, Not, Sub},
};

use super::{Side, Square, direction::Direction};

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

    /// Half a turn of the board takes bit `n` to bit `7 - n`.
    pub(super) const fn turned_round(self) -> Self {
        Self(self.0.reverse_bits().rotate_left(8))
    }

    /// Each square moved one step. Those that would leave the board are dropped.
    pub(super) fn step(self, direction: Direction) -> Self {
        let edge = match direction {
            Direction::UpLeft => TOP | LEFT,
            Direction::UpRight => TOP | RIGHT,
            Direction::DownLeft => BOTTOM | LEFT,
            Direction::DownRight => BOTTOM | RIGHT,
        };
        Self((self - edge).0.rotate_left(direction.rotation()))
    }

    /// Each square moved two steps, which the caller knows to stay on the board.
    pub(super) const fn hop(self, direction: Direction) -> Self {
        Self(self.0.rotate_left(2 * direction.rotation()))
    }
}

const BOTTOM: Squares = Squares::numbered(1, 4, 1);
const TOP: Squares = Squares::numbered(29, 32, 1);
const LEFT: Squares = Squares::numbered(4, 28, 8);
const RIGHT: Squares = Squares::numbered(5, 29, 8);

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
