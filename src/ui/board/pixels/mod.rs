//! The board in pixels, as a few small pictures that are each laid in many places.

mod digits;
mod painter;
mod pen;
mod piece;

use checkers::{Piece, Rank};
pub use painter::Painter;
use ratatui::{layout::Size, style::Color};

use crate::{
    app::App,
    ui::{
        Capabilities,
        face::{Arrow, Face, Ground, Number, Point, SIDE, Sign},
        layout::Grid,
        theme::Palette,
    },
};

/// A picture the size of a square. All but a ground are partly transparent.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    Ground(Color),
    Frame,
    /// Round a piece that may move.
    Ring,
    /// Where a piece has just been.
    Trace,
    Dot,
    /// With its size, in hundredths of the usual.
    Disc(Piece, i16),
    Arrow(Arrow),
    Warning,
    Cross,
    Star,
    Number(Number),
}

/// A sprite in one place. Those with a greater `z` lie on top.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layer {
    pub sprite: Sprite,
    /// In pixels, from the top left of the board.
    pub x: u32,
    pub y: u32,
    pub z: u8,
}

/// All that the board shows, from the bottom up.
pub struct Pictures {
    pub grid: Grid,
    /// In pixels.
    pub cell: Size,
    pub layers: Vec<Layer>,
    pub painter: Painter,
    pub is_moving: bool,
}

/// A piece that is taken shrinks through these sizes.
const SIZES: [i16; 2] = [35, 70];

impl Pictures {
    pub(super) fn new(app: &App, faces: &[Face], grid: Grid, cell: Size) -> Self {
        // With every colour, whatever the terminal's cells can show.
        let shown = Palette::of(app, Capabilities::default());
        let (width, height) = (
            u32::from(grid.side()) * u32::from(cell.width),
            u32::from(grid.rows()) * u32::from(cell.height),
        );
        let mut layers = Vec::new();
        for (place, face) in (0..).zip(faces) {
            let (left, top) = (place % 8 * width, place / 8 * height / 8);
            let shifted = |start: u32, length: u32, by: i16| {
                let shift = length * u32::from(by.unsigned_abs()) / u32::from(SIDE.unsigned_abs());
                if by < 0 { start.saturating_sub(shift) } else { start + shift }
            };
            layers.extend(sprites(face, &shown).into_iter().map(|(z, sprite, at)| Layer {
                sprite,
                x: shifted(left, width, at.x),
                y: shifted(top, height / 8, at.y),
                z,
            }));
        }
        layers.sort_by_key(|layer| layer.z);
        let palette = Palette::new(app.settings().theme, Capabilities::default());
        let painter = Painter { width, height: height.div_ceil(8), palette, is_coarse: false };
        Self { grid, cell, layers, painter, is_moving: app.motion().is_some() }
    }

    /// The sprites that any game may need at any move, and that are too large to be sent then.
    pub fn pieces() -> impl Iterator<Item = Sprite> {
        checkers::Side::BOTH.into_iter().flat_map(|side| {
            let [man, king] = [Rank::Man, Rank::King].map(|rank| Piece { side, rank });
            [(man, 100), (king, 100), (man, SIZES[0]), (man, SIZES[1])]
                .map(|(piece, size)| Sprite::Disc(piece, size))
        })
    }
}

/// Each with its height in the pile, and its place in the square.
fn sprites(face: &Face, palette: &Palette) -> Vec<(u8, Sprite, Point)> {
    let is_bare = face.discs.is_empty() && face.arrows.is_empty();
    let badge = match face.sign {
        Some(Sign::MustJump) => Some(Sprite::Warning),
        Some(Sign::Victim | Sign::Mistake) => Some(Sprite::Cross),
        Some(Sign::Star) if face.arrows.is_empty() => Some(Sprite::Star),
        _ => None,
    };
    let marks = [
        (1, Some(Sprite::Ground(palette.ground(face.ground)))),
        (2, face.has_cursor.then_some(Sprite::Frame)),
        (2, (face.may_move && !face.has_cursor).then_some(Sprite::Ring)),
        (
            2,
            (face.exit.is_some() && is_bare && face.ground == Ground::Played)
                .then_some(Sprite::Trace),
        ),
        (2, (face.sign == Some(Sign::Destination)).then_some(Sprite::Dot)),
        (5, badge),
        (5, face.number.map(Sprite::Number)),
    ];
    let mut all: Vec<_> =
        marks.into_iter().filter_map(|(z, sprite)| Some((z, sprite?, Point::default()))).collect();
    all.extend(face.arrows.iter().map(|arrow| (4, Sprite::Arrow(arrow.clone()), Point::default())));
    // A sliding piece is on several faces. It is laid once, from the one that has its middle.
    let is_here = |at: i16| (-SIDE / 2..SIDE / 2).contains(&at);
    for disc in face.discs.iter().filter(|disc| is_here(disc.at.x) && is_here(disc.at.y)) {
        let sprite = match SIZES.into_iter().find(|&size| disc.size <= size) {
            Some(size) => Sprite::Disc(Piece { rank: Rank::Man, ..disc.piece }, size),
            None => Sprite::Disc(disc.piece, 100),
        };
        all.push((if disc.at == Point::default() { 3 } else { 6 }, sprite, disc.at));
    }
    all
}
