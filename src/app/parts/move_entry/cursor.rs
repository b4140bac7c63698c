//! Where a key takes the cursor. Every direction here is as the players see it.

use checkers::{Cell, Square, Squares};

use crate::app::{Key, place_of};

/// Across and down: -1, 0 or 1 each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Heading(i8, i8);

impl Heading {
    const ALL: [Self; 4] = [Self(-1, 0), Self(1, 0), Self(0, -1), Self(0, 1)];

    pub fn of_key(key: Key) -> Option<Self> {
        match key {
            Key::Left => Some(Self(-1, 0)),
            Key::Right => Some(Self(1, 0)),
            Key::Up => Some(Self(0, -1)),
            Key::Down => Some(Self(0, 1)),
            _ => None,
        }
    }
}

/// How far `to` lies from `from` along an arrow, and how far across it.
fn offset(from: Cell, to: Cell, Heading(across, down): Heading, is_turned: bool) -> (i16, i16) {
    let (from, to) = (place_of(from, is_turned), place_of(to, is_turned));
    let (x, y) = (i16::from(to.0) - i16::from(from.0), i16::from(to.1) - i16::from(from.1));
    (x * i16::from(across) + y * i16::from(down), x * i16::from(down) + y * i16::from(across))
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

/// The stop that an arrow points at. An arrow with nothing ahead of it leads to any stop that no
/// arrows would reach otherwise.
pub fn next_stop(cursor: Cell, stops: Squares, arrow: Heading, is_turned: bool) -> Cell {
    let stranded = || nearest(stops - reachable(cursor, stops, is_turned), cursor);
    pointed_at(cursor, stops, arrow, is_turned)
        .map(Square::cell)
        .or_else(stranded)
        .unwrap_or(cursor)
}

/// Those within 45 degrees of the arrow come first, and distance across it counts double.
fn pointed_at(cursor: Cell, stops: Squares, arrow: Heading, is_turned: bool) -> Option<Square> {
    let ahead = stops
        .iter()
        .map(|stop| (stop, offset(cursor, stop.cell(), arrow, is_turned)))
        .filter(|&(_, (along, _))| along > 0);
    let cost = |&(_, (along, across)): &(Square, (i16, i16))| {
        (across.abs() > along, along + 2 * across.abs(), across)
    };
    ahead.min_by_key(cost).map(|(stop, _)| stop)
}

fn reachable(cursor: Cell, stops: Squares, is_turned: bool) -> Squares {
    let mut found: Squares = cursor.square().into_iter().collect();
    let mut to_visit = vec![cursor];
    while let Some(at) = to_visit.pop() {
        for next in
            Heading::ALL.into_iter().filter_map(|arrow| pointed_at(at, stops, arrow, is_turned))
        {
            if !found.contains(next) {
                found = found | next.into();
                to_visit.push(next.cell());
            }
        }
    }
    found
}

/// The destination of the piece on `at` that lies on the arrow's side of it. Of two, it is the one
/// nearer to the cursor, so that Up and then Right is the upper right.
pub fn steer(
    at: Cell,
    cursor: Cell,
    destinations: Squares,
    arrow: Heading,
    is_turned: bool,
) -> Option<Cell> {
    let that_way =
        destinations.iter().map(Square::cell).filter(|&to| offset(at, to, arrow, is_turned).0 > 0);
    that_way.min_by_key(|&to| {
        let across = offset(cursor, to, arrow, is_turned).1;
        (across.abs(), across)
    })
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
