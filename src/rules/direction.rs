//! The four diagonals.

use std::{iter, ops::Index};

use super::{Side, Square, Squares};

/// A diagonal, as Black sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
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

    pub const fn forward_for(side: Side) -> [Self; 2] {
        match side {
            Side::Black => [Self::UpLeft, Self::UpRight],
            Side::White => [Self::DownLeft, Self::DownRight],
        }
    }

    pub fn is_forward_for(self, side: Side) -> bool {
        matches!(self, Self::UpLeft | Self::UpRight) == (side == Side::Black)
    }

    /// The square `steps` along from `from`, which the caller knows to be on the board.
    pub const fn walk(self, from: Square, steps: u32) -> Square {
        Square::from_bit(from.bit() + steps * self.rotation())
    }

    pub const fn rotation(self) -> u32 {
        match self {
            Self::UpLeft => 7,
            Self::UpRight => 1,
            Self::DownLeft => 32 - 1,
            Self::DownRight => 32 - 7,
        }
    }
}

/// A set of squares for each direction.
#[derive(Clone, Copy)]
pub(super) struct ByDirection([Squares; 4]);

impl ByDirection {
    #[inline]
    pub fn from_fn(squares: impl Fn(Direction) -> Squares) -> Self {
        let [a, b, c, d] = Direction::ALL;
        Self([squares(a), squares(b), squares(c), squares(d)])
    }

    pub fn all(self) -> Squares {
        let [a, b, c, d] = self.0;
        a | b | c | d
    }

    pub fn len(self) -> u32 {
        let [a, b, c, d] = self.0;
        a.0.count_ones() + b.0.count_ones() + c.0.count_ones() + d.0.count_ones()
    }

    /// One loop for all four sets, since the end of a loop is a branch that is hard to predict.
    pub fn iter(self) -> impl Iterator<Item = (Square, Direction)> {
        let mut bits = self.0.iter().rfold(0, |bits, squares| bits << 32 | u128::from(squares.0));
        iter::from_fn(move || {
            let lowest = (bits != 0).then(|| bits.trailing_zeros())?;
            bits &= bits - 1;
            Some((Square::from_bit(lowest), Direction::ALL[lowest as usize / 32]))
        })
    }
}

impl Index<Direction> for ByDirection {
    type Output = Squares;

    fn index(&self, direction: Direction) -> &Squares {
        &self.0[direction as usize]
    }
}
