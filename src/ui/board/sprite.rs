//! The shapes of pieces and marks, at any size.

use std::collections::HashMap;

use checkers::{Rank, Side};

use super::{
    line_art::{self, Fill},
    marks::{Face, Mark},
    raster::{self, Tile},
};
use crate::ui::{glyphs::Glyphs, theme::Palette};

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
    pictures: HashMap<Face, Vec<Tile<Ink>>>,
}

impl Sprites {
    pub(super) fn tiles(
        &mut self,
        face: Face,
        size: (u16, u16),
        palette: &Palette,
    ) -> &[Tile<Ink>] {
        if self.size != size {
            *self = Self { size, ..Self::default() };
        }
        self.pictures.entry(face).or_insert_with(|| draw(face, size, palette))
    }
}

fn draw(face: Face, size: (u16, u16), palette: &Palette) -> Vec<Tile<Ink>> {
    let rows = size.1;
    let is_small_king = rows < DETAILED && face.piece.is_some_and(|piece| piece.rank == Rank::King);
    let is_black = face.piece.is_some_and(|piece| piece.side == Side::Black);
    match (palette.glyphs, palette.is_monochrome()) {
        (Glyphs::Ascii, true) => line_art::tiles(face.piece, size, Fill::HatchBlack),
        (Glyphs::Ascii, false) => line_art::tiles(face.piece, size, Fill::Colour),
        (_, true) if is_black && (is_small_king || rows == 2) => {
            line_art::tiles(face.piece, size, Fill::Hollow)
        }
        (Glyphs::Console, true) => line_art::tiles(face.piece, size, Fill::HatchBlack),
        (_, true) => {
            raster::rasterise(size, raster::FINE, |x, y| two_tone(face, is_black, rows, x, y))
        }
        (Glyphs::Console, _) if rows == 2 => line_art::tiles(face.piece, size, Fill::Colour),
        (Glyphs::Console, _) if is_small_king => {
            raster::rasterise(size, raster::COARSE, |x, y| console_king(rows, x, y))
        }
        (Glyphs::Console, _) => {
            raster::rasterise(size, raster::COARSE, |x, y| flat(face, rows, x, y))
        }
        (Glyphs::Full, _) => raster::rasterise(size, raster::FINE, |x, y| ink_at(face, rows, x, y)),
    }
}

/// With no colour, White's pieces are solid and Black's are outlines.
fn two_tone(face: Face, is_black: bool, rows: u16, x: f32, y: f32) -> Ink {
    // A ring would look like one of Black's men.
    if face.mark == Some(Mark::Destination)
        && rows >= DETAILED
        && (0.55..0.75).contains(&(x.abs() + y.abs()))
    {
        return Ink::Body;
    }
    let bare = Face { mark: None, ..face };
    let at = |x, y| flat(bare, rows, x, y);
    let line = 0.8 / f32::from(rows);
    let is_deep = || {
        [(line, 0.0), (-line, 0.0), (0.0, line), (0.0, -line)]
            .iter()
            .all(|(dx, dy)| at(x + dx, y + dy) != Ink::Ground)
    };
    let is_lit = match at(x, y) {
        Ink::Ground => false,
        Ink::Body if is_black => !is_deep(),
        Ink::Shade => is_black || !is_deep(),
        _ => true,
    };
    if is_lit { Ink::Body } else { Ink::Ground }
}

/// Without the shaded edge of a man, which takes fine blocks and a colour of its own.
fn flat(face: Face, rows: u16, x: f32, y: f32) -> Ink {
    match ink_at(face, rows, x, y) {
        Ink::Shade if face.piece.is_some_and(|piece| piece.rank == Rank::Man) => Ink::Body,
        ink => ink,
    }
}

/// Half blocks leave room for a crown, and for discs only as bars.
fn console_king(rows: u16, x: f32, y: f32) -> Ink {
    let (column, row) = (x.abs() * f32::from(rows), y.midpoint(1.0) * f32::from(rows));
    let reach = f32::from(rows - 1);
    let is_seam = (0.5..1.0).contains(&(row - f32::from(rows - 2)));
    match (row < 1.0, column < 2.0) {
        (true, true) if row > 0.5 || column > 1.0 => Ink::Crown,
        (false, _) if is_seam && column < reach => Ink::Shade,
        (false, _) if column < reach => Ink::Body,
        _ => Ink::Ground,
    }
}

fn ink_at(face: Face, rows: u16, x: f32, y: f32) -> Ink {
    let rank = face.piece.map(|piece| piece.rank);
    if rows < DETAILED {
        return match rank {
            Some(Rank::Man) if within(x, y, 0.84, 0.84) => Ink::Body,
            Some(Rank::King) => small_king(rows, x, y),
            _ => Ink::Ground,
        };
    }
    let piece = match rank {
        Some(Rank::Man) => man(x, y),
        Some(Rank::King) => king(rows, x, y),
        None => Ink::Ground,
    };
    face.mark.and_then(|mark| marked(mark, rows, rank, piece, x, y)).unwrap_or(piece)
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

/// A crown standing on two discs, seen from a little above.
fn king(rows: u16, x: f32, y: f32) -> Ink {
    let slab = |top: f32, bottom: f32| within(x, y - y.clamp(top, bottom), 0.8, 0.34);
    if crown(rows, x, y) {
        Ink::Crown
    } else if slab(-0.04, 0.14) {
        Ink::Body
    } else if slab(0.14, 0.3) {
        Ink::Shade
    } else if slab(0.3, 0.56) {
        Ink::Body
    } else {
        Ink::Ground
    }
}

/// A band with three points, on the grid of quarter cells so that they stay sharp.
fn crown(rows: u16, x: f32, y: f32) -> bool {
    let rows = f32::from(rows);
    let (across, down) = ((x.abs() * 2.0 * rows).floor(), ((y + 1.0) * rows).floor());
    let (edge, top) = ((rows * 0.4).round() * 2.0 - 1.0 + (rows % 2.0), (rows / 6.0).floor());
    let from_a_point = across.min(edge - across);
    across <= edge && down >= top + from_a_point && down < (rows * 0.45).floor() * 2.0
}

/// A crown on two discs (one, in two rows). Each keeps to whole rows, as a cell has two colours.
fn small_king(rows: u16, x: f32, y: f32) -> Ink {
    let (column, row) = (x.abs() * f32::from(rows), y.midpoint(1.0) * f32::from(rows));
    let is_point = !(0.5..1.5).contains(&column);
    let is_top_face = rows > 3 && row < 2.0;
    let height = if is_top_face { row - 1.7 } else { row.fract() - 0.2 };
    if row < 1.0 {
        if column < 2.0 && (row > 0.5 || is_point) { Ink::Crown } else { Ink::Ground }
    } else if within(x, height, 0.9, 0.7) {
        Ink::Body
    } else {
        Ink::Ground
    }
}

/// The part of a mark that is drawn. Its label is written over that.
fn marked(mark: Mark, rows: u16, rank: Option<Rank>, piece: Ink, x: f32, y: f32) -> Option<Ink> {
    let line = (1.0 / f32::from(rows)).max(0.1);
    let ring = |y: f32, radius: f32| (radius - line..radius).contains(&length(x, y));
    let cross = (x.abs() - y.abs()).abs() < line && length(x, y) < 0.62;
    let is_man = rank == Some(Rank::Man);
    // A man wears a ring, and a king the band between its discs.
    let band = if is_man { ring(y + 0.05, 0.54) } else { piece == Ink::Shade };
    let (ink, is_inked) = match mark {
        Mark::Movable(_) | Mark::Picked => (Ink::Label, band),
        Mark::Jumper => (Ink::Alarm, band),
        Mark::Destination => (Ink::Mark, ring(y, 0.68)),
        Mark::Victim => (Ink::Alarm, if is_man { cross } else { band }),
        _ => return None,
    };
    is_inked.then_some(ink)
}

fn within(x: f32, y: f32, half_width: f32, half_height: f32) -> bool {
    length(x / half_width, y / half_height) < 1.0
}

fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}
