//! The board. `scene` describes each square once, and `cells` and `pixels` paint those that changed.

mod cells;
mod face;
mod pixels;
mod scene;

use checkers::Cell;
use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
};

use super::{Update, layout::Grid, theme::Palette};
use crate::app::{App, Board, place_of};
use cells::CellPainter;
use face::Face;
pub use face::Ground;
pub use pixels::{Picture, PixelPainter};

pub fn cell_at(at: Position, grid: Grid, is_turned: bool) -> Option<Cell> {
    (0..64).filter_map(|index| Cell::new(index % 8, index / 8)).find(|&cell| {
        let (column, row) = place_of(cell, is_turned);
        grid.tile(column, row).contains(at)
    })
}

/// The board as it was last drawn, at one size and in one palette.
#[derive(Default)]
pub struct BoardView {
    faces: Vec<Face>,
    cells: CellPainter,
    /// The cells stay under its pictures, for a terminal that loses one or cannot show them.
    pixels: Option<PixelPainter>,
}

impl BoardView {
    pub fn new(pixels: Option<PixelPainter>) -> Self {
        Self { pixels, ..Self::default() }
    }

    pub fn draw(
        &mut self,
        (app, board): (&App, &Board),
        grid: Grid,
        palette: &Palette,
        frame: &mut Buffer,
        update: &mut Update,
    ) {
        let faces = scene::describe(app, board);
        for (column, row) in (0..8).flat_map(|row| (0..8).map(move |column| (column, row))) {
            let place = |row: u8| usize::from(row * 8 + column);
            if grid.rows_in_tile(row).all(|row| self.faces.get(place(row)) == faces.get(place(row)))
            {
                continue;
            }
            let (tile, face) = (grid.tile(column, row), &faces[place(row)]);
            // Cells that changed under every frame of a slide would flicker.
            if self.pixels.is_none() || face.discs.iter().all(|disc| disc.is_at_rest()) {
                let below = faces.get(place(row + 1)).map(|face| face.ground).unwrap_or_default();
                let painted =
                    self.cells.paint(face, tile.as_size(), grid.sharing(row, below), palette);
                for (at, cell) in tile.positions().zip(painted) {
                    if let Some(shown) = frame.cell_mut(at).filter(|shown| **shown != cell) {
                        *shown = cell;
                        update.cells.push(Rect::new(at.x, at.y, 1, 1));
                    }
                }
            }
            if let Some(pixels) = &self.pixels {
                let in_tile = grid.rows_in_tile(row).map(|row| (row, &faces[place(row)]));
                update.pictures.extend(pixels.paint(grid, (column, row), in_tile));
            }
        }
        self.faces = faces;
    }
}
