use std::{fmt, iter, ops::Deref};

use arrayvec::ArrayVec;

use super::{Square, Squares, direction::Direction};

/// A whole turn: a step, or a jump with all its hops.
///
/// Only the rules make moves. A move displays as its full path: `11-15`, `9x18x27`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    from: Square,
    to: Square,
    captured: Squares,
    /// The direction of each hop in two bits, the last hop lowest.
    hops: u32,
}

impl Move {
    /// The square that the piece leaves.
    pub const fn from(self) -> Square {
        self.from
    }

    /// The square where it ends.
    pub const fn to(self) -> Square {
        self.to
    }

    /// The squares of the pieces that it takes.
    pub const fn captured(self) -> Squares {
        self.captured
    }

    /// Whether it takes a piece.
    pub const fn is_jump(self) -> bool {
        !self.captured.is_empty()
    }

    /// Every square that the piece stands on, from first to last.
    pub fn path(self) -> impl Iterator<Item = Square> {
        let between = (1..self.captured.len()).rev().scan(self.from, move |at, hop| {
            *at = Direction::ALL[(self.hops >> (2 * hop)) as usize % 4].walk(*at, 2);
            Some(*at)
        });
        iter::once(self.from).chain(between).chain([self.to])
    }

    pub(super) const fn step(from: Square, to: Square) -> Self {
        Self { from, to, captured: Squares::EMPTY, hops: 0 }
    }

    /// This move with one more hop. A jump begins as a step that goes nowhere.
    pub(super) fn hop(self, direction: Direction) -> Self {
        Self {
            from: self.from,
            to: direction.walk(self.to, 2),
            captured: self.captured | direction.walk(self.to, 1).into(),
            hops: self.hops << 2 | direction as u32,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separator = if self.is_jump() { 'x' } else { '-' };
        write!(f, "{}", self.from)?;
        self.path().skip(1).try_for_each(|square| write!(f, "{separator}{square}"))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The legal moves of a position, as a slice that needs no allocation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moves(pub(crate) ArrayVec<Move, { Moves::CAPACITY }>);

impl Moves {
    /// More than any position has: `no_position_overflows_the_move_list` shows why.
    #[doc(hidden)]
    pub const CAPACITY: usize = 128;
}

impl Deref for Moves {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.0
    }
}
