//! All that decides how each of the 64 squares is drawn: its ground, shapes on that, and characters.

use checkers::{Cell, Side, Square, Squares};

use super::{
    marks::{Marks, TrailKind},
    shape::{Figure, Point, SIDE},
};
use crate::app::place_of;

/// What a colour is for. Where a cell has two, the later is its foreground, so the bright ones come
/// last: the Linux console has no bright backgrounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Ink {
    #[default]
    Dark,
    Light,
    Played,
    Picked,
    MustJump,
    Cursor,
    Shadow,
    BlackEdge,
    Black,
    WhiteCrown,
    CrossOnWhite,
    WhiteEdge,
    White,
    BlackCrown,
    CrossOnBlack,
    Number,
    Trail,
    Good,
    Bad,
    Gold,
}

impl Ink {
    pub fn body(side: Side) -> Self {
        if side == Side::Black { Self::Black } else { Self::White }
    }

    pub fn crown(side: Side) -> Self {
        if side == Side::Black { Self::BlackCrown } else { Self::WhiteCrown }
    }

    pub fn cross(side: Side) -> Self {
        if side == Side::Black { Self::CrossOnBlack } else { Self::CrossOnWhite }
    }

    pub fn of_trail(kind: TrailKind) -> Self {
        match kind {
            TrailKind::Played => Self::Trail,
            TrailKind::Good => Self::Good,
            TrailKind::Bad => Self::Bad,
        }
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Face {
    pub picture: Picture,
    pub stamps: Vec<Stamp>,
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Picture {
    pub ground: Ink,
    /// From the bottom up, placed from the middle of the square.
    pub figures: Vec<Figure>,
}

/// A character over the picture.
#[derive(Clone, Copy, PartialEq)]
pub struct Stamp {
    pub column: u16,
    pub row: u16,
    pub glyph: char,
    pub ink: Ink,
    /// `None` takes the colour that the picture has most of there.
    pub ground: Option<Ink>,
}

/// The squares, by their place on the screen.
pub struct Faces {
    pub all: Vec<Face>,
    pub is_turned: bool,
    /// Of one square, in cells.
    pub width: u16,
    pub height: u16,
}

impl Faces {
    /// The bare board, with the squares that `marks` tint.
    pub fn new(marks: &Marks, is_turned: bool, width: u16, height: u16) -> Self {
        let bare = |place: usize| {
            let ground =
                if (place % 8 + place / 8).is_multiple_of(2) { Ink::Light } else { Ink::Dark };
            Face { picture: Picture { ground, figures: Vec::new() }, stamps: Vec::new() }
        };
        let mut faces = Self { all: (0..64).map(bare).collect(), is_turned, width, height };
        let played = marks.trails.iter().filter(|trail| trail.kind == TrailKind::Played);
        faces.tint(played.flat_map(|trail| trail.path.iter().copied()).collect(), Ink::Played);
        faces.tint(marks.jumpers, Ink::MustJump);
        faces.tint(marks.picked.into_iter().chain(marks.advised).collect(), Ink::Picked);
        faces
    }

    fn tint(&mut self, squares: Squares, ink: Ink) {
        for square in squares.iter() {
            self.at(square.cell()).picture.ground = ink;
        }
    }

    pub fn at(&mut self, cell: Cell) -> &mut Face {
        let (column, row) = place_of(cell, self.is_turned);
        &mut self.all[usize::from(row * 8 + column)]
    }

    pub fn middle(&self, cell: Cell) -> Point {
        let (column, row) = place_of(cell, self.is_turned);
        Point { x: i16::from(column) * SIDE, y: i16::from(row) * SIDE }
    }

    /// Which way `to` lies from `from` on the screen: -1 or 1, across and down.
    pub fn heading(&self, from: Square, to: Square) -> Point {
        let (from, to) = (self.middle(from.cell()), self.middle(to.cell()));
        Point { x: (to.x - from.x).signum(), y: (to.y - from.y).signum() }
    }

    /// The column and row of the corner of a square that `heading` points to.
    pub fn corner(&self, heading: Point) -> (u16, u16) {
        let end = |sign: i16, length: u16| if sign < 0 { 0 } else { length - 1 };
        (end(heading.x, self.width), end(heading.y, self.height))
    }

    pub fn write(
        &mut self,
        cell: Cell,
        (column, row): (u16, u16),
        text: &str,
        ink: Ink,
        ground: Option<Ink>,
    ) {
        let stamps = (column..self.width).zip(text.chars()).map(|(column, glyph)| Stamp {
            column,
            row,
            glyph,
            ink,
            ground,
        });
        self.at(cell).stamps.extend(stamps);
    }

    /// Where two characters stand in the middle of a square.
    pub fn centre(&self) -> (u16, u16) {
        (self.width / 2 - 1, (self.height - 1) / 2)
    }

    /// It falls a row with each frame.
    pub fn scatter_confetti(&mut self, frame: u16) {
        let inks = [Ink::Picked, Ink::MustJump, Ink::Cursor, Ink::Dark];
        let light =
            (0_u16..).zip(&mut self.all).filter(|(_, face)| face.picture.ground == Ink::Light);
        for (place, face) in light {
            for seed in (0..self.height.div_ceil(2)).map(|scrap| place + 64 * scrap) {
                let jumble = seed.wrapping_mul(seed.wrapping_mul(40_503)) >> 5;
                face.stamps.push(Stamp {
                    column: jumble % self.width,
                    row: (jumble / 7 + frame) % self.height,
                    glyph: if jumble % 5 < 3 { '★' } else { '•' },
                    ink: inks[usize::from(jumble / 3 % 4)],
                    ground: None,
                });
            }
        }
    }
}

pub fn arrow_glyph(heading: Point) -> &'static str {
    match (heading.x < 0, heading.y < 0) {
        (true, true) => "↖",
        (true, false) => "↙",
        (false, true) => "↗",
        (false, false) => "↘",
    }
}
