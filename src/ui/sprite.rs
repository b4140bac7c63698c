//! The shapes of pieces and marks, at any size.

use std::collections::HashMap;

use checkers::Rank;

use super::{
    marks::{Look, Mark},
    raster::{self, Tile},
};

/// From this many rows to a square, there is room to draw details as well as write them.
pub const DETAILED: u16 = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ink {
    #[default]
    Ground,
    Shade,
    Body,
    Crown,
    /// A mark beside a piece, or on an empty square.
    Mark,
    Label,
    Alarm,
}

/// Pictures already drawn, for the one size in use.
#[derive(Default)]
pub struct Sprites {
    size: (u16, u16),
    drawn: HashMap<Look, Vec<Tile<Ink>>>,
}

impl Sprites {
    pub fn tiles(&mut self, look: Look, size: (u16, u16)) -> &[Tile<Ink>] {
        if self.size != size {
            *self = Self { size, ..Self::default() };
        }
        let draw = || raster::rasterise(size, raster::FINE, |x, y| ink_at(look, size.1, x, y));
        self.drawn.entry(look).or_insert_with(draw)
    }
}

fn ink_at(look: Look, rows: u16, x: f32, y: f32) -> Ink {
    let rank = look.piece.map(|piece| piece.rank);
    if rows < DETAILED {
        return match rank {
            Some(Rank::Man) if within(x, y, 0.84, 0.84) => Ink::Body,
            Some(Rank::King) => small_king(rows, x, y),
            _ => Ink::Ground,
        };
    }
    let piece = match rank {
        Some(Rank::Man) => man(x, y),
        Some(Rank::King) => king(x, y),
        None => Ink::Ground,
    };
    look.mark.and_then(|mark| marked(mark, piece, x, y)).unwrap_or(piece)
}

fn man(x: f32, y: f32) -> Ink {
    if within(x, y + 0.05, 0.76, 0.72) {
        Ink::Body
    } else if within(x, y - y.clamp(-0.05, 0.1), 0.76, 0.72) {
        Ink::Shade
    } else {
        Ink::Ground
    }
}

/// Two discs, the upper one with a crown on it.
fn king(x: f32, y: f32) -> Ink {
    let disc = |centre: f32| within(x, y - centre, 0.78, 0.6);
    if crown(x / 0.44, (y + 0.3) / 0.3) {
        Ink::Crown
    } else if disc(-0.28) {
        Ink::Body
    } else if disc(-0.16) {
        Ink::Shade
    } else if disc(-0.04) {
        Ink::Crown
    } else if disc(0.2) {
        Ink::Body
    } else if disc(0.3) {
        Ink::Shade
    } else {
        Ink::Ground
    }
}

/// A band with three points, filling -1 to 1.
fn crown(x: f32, y: f32) -> bool {
    let from_a_point = (x - x.round()).abs();
    x.abs() < 1.0 && y < 1.0 && y > -1.1 + 2.6 * from_a_point
}

/// Two discs, parted along the edge of a row, since a cell has only two colours.
fn small_king(rows: u16, x: f32, y: f32) -> Ink {
    let row = 2.0 / f32::from(rows);
    let seam = 1.0 - row;
    if y < seam {
        let half = (seam + 0.92) / 2.0;
        if rounded(x, y - seam + half, 0.86, half) { Ink::Body } else { Ink::Ground }
    } else if y < seam + row / 4.0 {
        if x.abs() < 0.67 { Ink::Crown } else { Ink::Ground }
    } else if rounded(x, y - seam - row * 0.55, 0.86, row * 0.45) {
        Ink::Body
    } else {
        Ink::Ground
    }
}

fn marked(mark: Mark, piece: Ink, x: f32, y: f32) -> Option<Ink> {
    let ring = |inner: f32, outer: f32| (inner..outer).contains(&x.hypot(y));
    let cross = |reach: f32| (x.abs() - y.abs()).abs() < 0.13 && x.hypot(y) < reach;
    let is_clear = piece == Ink::Ground;
    match mark {
        Mark::Destination if ring(0.42, 0.6) => Some(Ink::Mark),
        Mark::Picked if is_clear && ring(0.0, 0.97) => Some(Ink::Mark),
        Mark::Victim if !is_clear && cross(0.6) => Some(Ink::Alarm),
        _ => None,
    }
}

fn within(x: f32, y: f32, half_width: f32, half_height: f32) -> bool {
    (x / half_width).hypot(y / half_height) < 1.0
}

/// Between an ellipse and a box.
fn rounded(x: f32, y: f32, half_width: f32, half_height: f32) -> bool {
    (x / half_width).abs().powf(2.5) + (y / half_height).abs().powf(2.5) < 1.0
}
