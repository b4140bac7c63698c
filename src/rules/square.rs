use std::{cmp::Ordering, fmt};

use super::{Illegal, direction::Direction};

/// Any of the 64 places on the board, light or dark, counted from Black's near left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    column: u8,
    row: u8,
}

impl Cell {
    /// The cell there, if both numbers are below 8.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < 8 && row < 8 { Some(Self { column, row }) } else { None }
    }

    /// From 0 on Black's left to 7.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// From 0 on Black's home row to 7.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The cell so far to Black's right and away from Black, unless that is off the board.
    pub fn offset(self, columns: i8, rows: i8) -> Option<Self> {
        Self::new(self.column.checked_add_signed(columns)?, self.row.checked_add_signed(rows)?)
    }

    /// The playing square here.
    ///
    /// # Errors
    /// [`Illegal::LightSquare`] if there is none.
    pub const fn square(self) -> Result<Square, Illegal> {
        if (self.column + self.row).is_multiple_of(2) {
            Ok(Square::at(self))
        } else {
            Err(Illegal::LightSquare)
        }
    }

    const fn numbered(number: u8) -> Self {
        let (row, from_right) = ((number - 1) / 4, (number - 1) % 4);
        Self { column: 6 - 2 * from_right + row % 2, row }
    }
}

/// One of the 32 dark squares. Squares are ordered, and displayed, by their standard numbers.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Square {
    bit: u8,
}

const NUMBER_OF_BIT: [u8; 32] = {
    let mut numbers = [0; 32];
    let mut number = 1;
    while number <= 32 {
        numbers[Square::at(Cell::numbered(number)).bit as usize] = number;
        number += 1;
    }
    numbers
};

impl Square {
    /// The square with this number, if it is from 1 to 32.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=32) { Some(Self::at(Cell::numbered(number))) } else { None }
    }

    /// All 32, in order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..=32).filter_map(Self::new)
    }

    /// Its standard number, from 1 to 32.
    pub const fn number(self) -> u8 {
        NUMBER_OF_BIT[self.bit as usize]
    }

    /// Where it lies on the board.
    pub const fn cell(self) -> Cell {
        Cell::numbered(self.number())
    }

    /// Bits are laid out so that each diagonal step is one rotation, by 1 or by 7, on every row.
    const fn at(cell: Cell) -> Self {
        Self { bit: (32 + 4 * cell.row - 3 * cell.column) % 32 }
    }

    /// The way to `other` and the number of steps, if the two share a diagonal.
    pub(super) fn diagonal_to(self, other: Self) -> Option<(Direction, u8)> {
        let (from, to) = (self.cell(), other.cell());
        let distance = from.row.abs_diff(to.row);
        let direction = match (to.row > from.row, to.column > from.column) {
            (true, false) => Direction::UpLeft,
            (true, true) => Direction::UpRight,
            (false, false) => Direction::DownLeft,
            (false, true) => Direction::DownRight,
        };
        (distance > 0 && distance == from.column.abs_diff(to.column))
            .then_some((direction, distance))
    }

    pub(crate) const fn from_bit(bit: u32) -> Self {
        Self { bit: (bit % 32) as u8 }
    }

    pub(crate) const fn bit(self) -> u32 {
        self.bit as u32
    }
}

impl Ord for Square {
    fn cmp(&self, other: &Self) -> Ordering {
        self.number().cmp(&other.number())
    }
}

impl PartialOrd for Square {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.number(), f)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
