//! The board. `marks` says what there is to show, `pictures` or `lettering` gives each square a
//! face, and the faces that have changed are rendered.

mod face;
mod lettering;
mod marks;
mod pictures;
mod raster;
mod shape;

use std::collections::HashMap;

use checkers::{Cell, Square, Squares};
use ratatui::{
    buffer::{self, Buffer},
    layout::{Position, Rect},
    style::{Modifier, Style},
};

use super::{Glyphs, layout::Grid, theme::Palette};
use crate::app::{App, place_of};
pub use face::Ink;
use face::{Face, Faces, Picture};
use marks::Marks;
use raster::Tile;

/// A moving piece makes new pictures all the time.
const MOST_PICTURES: usize = 200;

fn cells() -> impl Iterator<Item = Cell> {
    (0..64).filter_map(|index| Cell::new(index % 8, index / 8))
}

pub fn cell_at(at: Position, grid: Grid, is_turned: bool) -> Option<Cell> {
    cells().find(|&cell| {
        let (column, row) = place_of(cell, is_turned);
        grid.is_on(column, row, at)
    })
}

/// The squares of a move's path, and those that it jumps.
fn squares_along(path: &[Square]) -> Squares {
    let between = |hop: &[Square]| {
        let (from, to) = (hop[0].cell(), hop[1].cell());
        let is_jump = from.row().abs_diff(to.row()) == 2;
        let middle = Cell::new(from.column().midpoint(to.column()), from.row().midpoint(to.row()));
        middle.filter(|_| is_jump)?.square().ok()
    };
    path.iter().copied().chain(path.windows(2).filter_map(between)).collect()
}

/// The board as it was last drawn, at one size and in one palette.
#[derive(Default)]
pub struct BoardView {
    faces: Vec<Face>,
    pictures: HashMap<Picture, Vec<Tile<Ink>>>,
}

impl BoardView {
    /// Adds the cells that it changes to `changed`.
    pub fn draw(
        &mut self,
        app: &App,
        grid: Grid,
        palette: &Palette,
        frame: &mut Buffer,
        changed: &mut Vec<Rect>,
    ) {
        let faces = faces(app, grid, palette);
        for (place, face) in (0_u8..).zip(&faces) {
            if self.faces.get(usize::from(place)) == Some(face) {
                continue;
            }
            let area = grid.square(place % 8, place / 8);
            for (at, cell) in area.positions().zip(self.render(face, area, palette)) {
                if let Some(shown) = frame.cell_mut(at).filter(|shown| **shown != cell) {
                    *shown = cell;
                    changed.push(Rect::new(at.x, at.y, 1, 1));
                }
            }
            if grid.has_shared_rows() {
                let ground = palette.colour(face.picture.ground);
                changed.push(share_row(area, (place / 8).is_multiple_of(2), ground, frame));
            }
        }
        self.faces = faces;
    }

    fn render(&mut self, face: &Face, area: Rect, palette: &Palette) -> Vec<buffer::Cell> {
        let ground = face.picture.ground;
        if self.pictures.len() > MOST_PICTURES {
            self.pictures.clear();
        }
        let tiles = self.pictures.entry(face.picture.clone()).or_insert_with(|| {
            let blocks = if palette.glyphs == Glyphs::Full { raster::FINE } else { raster::COARSE };
            if face.picture.figures.is_empty() {
                let glyph = palette.texture(ground);
                let plain = Tile { glyph, front: Ink::Number, back: ground, main: ground };
                return vec![plain; usize::from(area.width * area.height)];
            }
            raster::rasterise((area.width, area.height), blocks, |x, y| {
                face.picture.ink_at(x, y, area.height)
            })
        });
        let cell = |glyph, style: Style| {
            let mut cell = buffer::Cell::EMPTY;
            cell.set_char(palette.glyphs.adapt(glyph)).set_style(style);
            cell
        };
        let of_tile = |tile: &Tile<Ink>| {
            let glyph =
                if tile.front == tile.back && tile.glyph != '█' { ' ' } else { tile.glyph };
            cell(glyph, palette.inked(if glyph == ' ' { tile.back } else { tile.front }, tile.back))
        };
        let mut cells: Vec<_> = tiles.iter().map(of_tile).collect();
        for stamp in &face.stamps {
            let index = usize::from(stamp.row * area.width + stamp.column);
            if let (Some(target), Some(tile)) = (cells.get_mut(index), tiles.get(index)) {
                let style = palette.inked(stamp.ink, stamp.ground.unwrap_or(tile.main));
                // Bold black is grey on a console.
                let is_bold = stamp.ink != Ink::Number && palette.glyphs == Glyphs::Full;
                *target = cell(
                    stamp.glyph,
                    if is_bold { style.add_modifier(Modifier::BOLD) } else { style },
                );
            }
        }
        cells
    }
}

fn faces(app: &App, grid: Grid, palette: &Palette) -> Vec<Face> {
    let board = app.board();
    let motion = app.motion();
    let marks = Marks::of(&board, motion);
    let Rect { width, height, .. } = grid.square(0, 0);
    let mut faces = Faces::new(&marks, board.is_turned, width, height);
    let numbered = if motion.is_some() { Squares::EMPTY } else { app.named_squares() };
    let shows_numbers = app.settings().shows_numbers;
    let is_lettered = match palette.glyphs {
        Glyphs::Full => height < 2,
        Glyphs::Console => height < 3,
        Glyphs::Ascii => true,
    };
    if is_lettered || palette.is_monochrome() {
        lettering::draw(&mut faces, &marks, numbered, shows_numbers, palette);
    } else {
        pictures::draw(&mut faces, &marks, numbered, shows_numbers, palette);
    }
    if let Some(frame) = marks.confetti.filter(|_| height > 1) {
        faces.scatter_confetti(frame);
    }
    faces.all
}

/// Paints a square's half of the row that it shares with the one below or above, and returns that row.
fn share_row(
    square: Rect,
    is_upper: bool,
    ground: ratatui::style::Color,
    frame: &mut Buffer,
) -> Rect {
    let shared = Rect { y: if is_upper { square.y + 1 } else { square.y - 1 }, ..square };
    for at in shared.positions() {
        match frame.cell_mut(at) {
            Some(cell) if is_upper => _ = cell.set_char('▀').set_fg(ground),
            Some(cell) => _ = cell.set_bg(ground),
            None => {}
        }
    }
    shared
}
