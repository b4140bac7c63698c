//! The board. `scene` describes each square once, and `cells` and `pixels` paint it.

mod cells;
mod pixels;
mod scene;

use checkers::Cell;
pub use pixels::Picture;
use pixels::PixelPainter;
use ratatui::{
    buffer::{Buffer, CellDiffOption},
    layout::Rect,
    widgets::StatefulWidget,
};

use super::{Capabilities, Drawn, Pixels, face::Face, layout::Grid, theme::Palette};
use crate::app::{App, Board, Target, place_of};

pub struct BoardWidget<'a> {
    pub app: &'a App,
    pub board: &'a Board<'a>,
    pub palette: &'a Palette,
    pub pixels: Option<Pixels>,
}

impl StatefulWidget for BoardWidget<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let (grid, faces) = (Grid::new(area), scene::describe(self.app, self.board));
        for cell in (0..64).filter_map(|index| Cell::new(index % 8, index / 8)) {
            let (column, row) = place_of(cell, self.board.is_turned);
            let (tile, face) = (grid.tile(column, row), &faces[place(column, row)]);
            drawn.targets.push((tile, Target::Square(cell)));
            // The cells stay under the pictures, for a terminal that loses one. If they changed
            // under every frame of a slide, it would flicker.
            if self.pixels.is_some() && !face.discs.iter().all(|disc| disc.is_at_rest()) {
                for at in tile.intersection(buffer.area).positions() {
                    buffer[at].set_diff_option(CellDiffOption::Skip);
                }
            } else {
                let below =
                    faces.get(place(column, row + 1)).map(|face| face.ground).unwrap_or_default();
                cells::paint(face, grid.sharing(row, below), self.palette, tile, buffer);
            }
        }
        drawn.pictures = self.pixels.map(|Pixels { cell, .. }| {
            let palette = Palette::of(self.app, Capabilities::default());
            Pictures { grid, faces, painter: PixelPainter { cell, palette } }
        });
    }
}

fn place(column: u8, row: u8) -> usize {
    usize::from(row * 8 + column)
}

/// The board, ready to be painted in pixels.
pub struct Pictures {
    grid: Grid,
    faces: Vec<Face>,
    painter: PixelPainter,
}

impl Pictures {
    /// Whether each of its pictures takes the place of one of `earlier`'s, in the same colours.
    pub fn covers(&self, earlier: &Self) -> bool {
        self.grid == earlier.grid && self.painter == earlier.painter
    }

    /// Painting a square takes a millisecond, so only those that differ are painted.
    pub fn changed_since(&self, earlier: Option<&Self>) -> Vec<Picture> {
        let paint = |index: u8| {
            let (column, row) = (index % 8, index / 8);
            let places = || self.grid.rows_in_tile(row).map(|row| (row, place(column, row)));
            let is_the_same =
                |earlier: &Self| places().all(|(_, at)| earlier.faces[at] == self.faces[at]);
            if earlier.is_some_and(is_the_same) {
                return None;
            }
            self.painter.paint(
                self.grid,
                (column, row),
                places().map(|(row, at)| (row, &self.faces[at])),
            )
        };
        (0..64).filter_map(paint).collect()
    }
}
