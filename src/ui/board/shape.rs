//! The shapes of pieces and marks, at any size.

use checkers::{Piece, Rank, Side};

use super::face::{Ink, Picture};

/// The side of a square. At 80x24 half a cell is a sixth of it, and edges that keep to those
/// sixths are sharp.
pub const SIDE: i16 = 120;
/// From this many rows to a square, there is room for details.
pub const DETAILED: u16 = 5;

const RADIUS: f32 = 50.0;
const HEAD: f32 = 78.0;

/// Across and down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    pub x: i16,
    pub y: i16,
}

impl Point {
    pub fn plus(self, step: Self, times: i16) -> Self {
        Self { x: self.x + step.x * times, y: self.y + step.y * times }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Figure {
    pub at: Point,
    pub shape: Shape,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Shape {
    /// With its size, in hundredths of the usual.
    Piece(Piece, u8),
    /// Behind a lifted piece, where that rises over the next square.
    Backdrop(Ink),
    Shadow,
    Dot,
    /// With how far it reaches.
    Cross(Ink, i16),
    /// A bar on each side of a dark square, in the light squares round it, which are always empty.
    Surround(Ink),
    /// Inside a light square.
    Frame,
    /// From its point, so far along a diagonal.
    Shaft {
        heading: Point,
        length: i16,
        ink: Ink,
    },
    /// With its tip at its point.
    Head {
        heading: Point,
        ink: Ink,
    },
    /// A small head, in the corner of a square.
    Wedge {
        heading: Point,
    },
}

impl Shape {
    /// How far it can reach from its point.
    pub fn reach(self) -> i16 {
        match self {
            Self::Piece(..) | Self::Shadow | Self::Dot | Self::Cross(..) | Self::Frame => SIDE / 2,
            Self::Backdrop(_) | Self::Surround(_) | Self::Head { .. } => SIDE,
            Self::Shaft { length, .. } => length + SIDE / 4,
            Self::Wedge { .. } => 0,
        }
    }

    fn ink_at(self, x: f32, y: f32, rows: u16) -> Option<Ink> {
        // Half a cell: the finest line that is sharp both ways.
        let line = f32::from(SIDE) / f32::from(2 * rows);
        let (far, near) = (x.abs().max(y.abs()), x.abs().min(y.abs()));
        let along = |heading: Point| (x * f32::from(heading.x), y * f32::from(heading.y));
        match self {
            Self::Piece(piece, size) => {
                let scale = 100.0 / f32::from(size.max(1));
                piece_ink(piece, x * scale, y * scale, rows)
            }
            Self::Backdrop(ink) => {
                (x.abs() < 60.0 && (-60.0 - f32::from(lift(rows))..0.0).contains(&y)).then_some(ink)
            }
            Self::Shadow => within(x, y - 42.0, 42.0, 13.0).then_some(Ink::Shadow),
            Self::Dot => within(x, y, 31.0, 29.0).then_some(Ink::Good),
            Self::Cross(ink, reach) => (far - near < 13.0 && far < f32::from(reach)).then_some(ink),
            Self::Surround(ink) => {
                (near < 60.0 && (60.0..60.0 + line.max(12.0)).contains(&far)).then_some(ink)
            }
            Self::Frame => (60.0 - line.max(12.0)..60.0).contains(&far).then_some(Ink::Cursor),
            Self::Shaft { heading, length, ink } => {
                let (x, y) = along(heading);
                let run = x.midpoint(y);
                ((x - y).abs() < 14.0 && (0.0..f32::from(length)).contains(&run)).then_some(ink)
            }
            Self::Head { heading, ink } => {
                let (x, y) = along(heading);
                // A small triangle would be a blob, so there it is two barbs.
                let is_inside = if rows < DETAILED {
                    x.max(y) > -line && x.min(y) > -HEAD
                } else {
                    x + y > -HEAD
                };
                (x < 0.0 && y < 0.0 && is_inside).then_some(ink)
            }
            Self::Wedge { heading } => {
                let (x, y) = along(heading);
                (x + y > 80.0 && far < 58.0).then_some(Ink::Good)
            }
        }
    }
}

/// How high a picked piece rises: whole rows, so that it keeps its shape.
pub fn lift(rows: u16) -> i16 {
    let rows = i16::try_from(rows).unwrap_or(1);
    SIDE * (rows / 4).max(1) / rows
}

impl Picture {
    /// `x` and `y` go from -1 to 1.
    pub fn ink_at(&self, x: f32, y: f32, rows: u16) -> Ink {
        let half = f32::from(SIDE / 2);
        let of_figure = |Figure { at, shape }: &Figure| {
            shape.ink_at(x * half - f32::from(at.x), y * half - f32::from(at.y), rows)
        };
        self.figures.iter().rev().find_map(of_figure).unwrap_or(self.ground)
    }
}

fn piece_ink(Piece { side, rank }: Piece, x: f32, y: f32, rows: u16) -> Option<Ink> {
    let is_king = rank == Rank::King;
    if rows < DETAILED {
        let radius = if is_king { RADIUS + 5.0 } else { RADIUS };
        let ink = if is_king && small_crown(x, y) { Ink::crown(side) } else { Ink::body(side) };
        return within(x, y, radius, radius).then_some(ink);
    }
    // Seen from a little above, with its edge showing.
    if is_king && crown(x, y + 3.0) {
        Some(Ink::crown(side))
    } else if within(x, y + 3.0, 47.0, 45.0) {
        Some(Ink::body(side))
    } else {
        let edge = if side == Side::Black { Ink::BlackEdge } else { Ink::WhiteEdge };
        within(x, y - y.clamp(-3.0, 6.0), 47.0, 45.0).then_some(edge)
    }
}

/// A band with three points, in whole quarter cells.
fn small_crown(x: f32, y: f32) -> bool {
    let is_gap = y < 0.0 && (10.0..20.0).contains(&x.abs());
    x.abs() < 30.0 && y.abs() < 20.0 && !is_gap
}

fn crown(x: f32, y: f32) -> bool {
    let from_a_point = x.abs().min((28.0 - x.abs()).abs());
    x.abs() < 29.0 && y < 20.0 && y > -27.0 + 1.9 * from_a_point
}

fn within(x: f32, y: f32, half_width: f32, half_height: f32) -> bool {
    (x / half_width).powi(2) + (y / half_height).powi(2) < 1.0
}
