//! Where a key takes the cursor. Every direction here is as the players see it.

use checkers::{Cell, Square, Squares};

use crate::app::{Key, place_of};

/// Across and down: -1, 0 or 1 each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Heading(i8, i8);

impl Heading {
    pub fn of_key(key: Key) -> Option<Self> {
        match key {
            Key::Left => Some(Self(-1, 0)),
            Key::Right => Some(Self(1, 0)),
            Key::Up => Some(Self(0, -1)),
            Key::Down => Some(Self(0, 1)),
            _ => None,
        }
    }

    pub fn between(from: Cell, to: Cell, is_turned: bool) -> Self {
        let (from, to) = (place_of(from, is_turned), place_of(to, is_turned));
        Self(to.0.cmp(&from.0) as i8, to.1.cmp(&from.1) as i8)
    }

    /// An arrow replaces its own axis, and leaves the other: Up and then Left is the upper left.
    pub fn with(self, arrow: Self) -> Self {
        if arrow.0 == 0 { Self(self.0, arrow.1) } else { Self(arrow.0, self.1) }
    }

    pub fn allows(self, way: Self) -> bool {
        [0, way.0].contains(&self.0) && [0, way.1].contains(&self.1)
    }
}

/// One square on, light or dark, as far as the edge.
pub fn one_square(cursor: Cell, Heading(across, down): Heading, is_turned: bool) -> Cell {
    let sign = if is_turned { -1 } else { 1 };
    cursor.offset(sign * across, -sign * down).unwrap_or(cursor)
}

pub fn nearest(stops: Squares, to: Cell) -> Option<Cell> {
    let distance = |cell: &Cell| {
        let (across, down) = (cell.column().abs_diff(to.column()), cell.row().abs_diff(to.row()));
        (across.pow(2) + down.pow(2), across)
    };
    stops.iter().map(Square::cell).min_by_key(distance)
}

/// Left and Right go round every stop, column by column, so that none is out of reach. Up and Down
/// go to the nearest above or below.
pub fn next_stop(cursor: Cell, stops: Squares, arrow: Heading, is_turned: bool) -> Cell {
    if arrow.0 != 0 {
        return next_in_order(cursor, stops, arrow.0, |cell| {
            let (column, row) = place_of(cell, is_turned);
            column * 8 + row
        });
    }
    let lies_that_way =
        |stop: &Square| arrow.allows(Heading::between(cursor, stop.cell(), is_turned));
    nearest(stops.iter().filter(lies_that_way).collect(), cursor).unwrap_or(cursor)
}

/// Tab goes round the stops row by row or, with a `sign` of -1, the other way.
pub fn next_in_rows(cursor: Cell, stops: Squares, sign: i8, is_turned: bool) -> Cell {
    next_in_order(cursor, stops, sign, |cell| {
        let (column, row) = place_of(cell, is_turned);
        row * 8 + column
    })
}

fn next_in_order(cursor: Cell, stops: Squares, sign: i8, place: impl Fn(Cell) -> u8) -> Cell {
    let order = |cell| i32::from(place(cell)) * i32::from(sign);
    let distance = |&cell: &Cell| (order(cell) - order(cursor) - 1).rem_euclid(64);
    stops.iter().map(Square::cell).min_by_key(distance).unwrap_or(cursor)
}
