//! The board. `scene` describes each square once, and `cells` and `pixels` paint it.

mod cells;
mod pixels;
mod scene;

use checkers::{Cell, Position};
pub use pixels::{Layer, Painter, Pictures, Sprite};
use ratatui::{
    buffer::{Buffer, CellDiffOption},
    layout::Rect,
    widgets::StatefulWidget,
};

use super::{Drawn, face::Face, layout::Grid, text::Context};
use crate::app::{Board, Target, place_of};

pub struct BoardWidget<'a> {
    context: Context<'a>,
    /// Row by row, from the top left.
    faces: Vec<Face>,
    is_turned: bool,
}

impl<'a> BoardWidget<'a> {
    pub fn of(context: Context<'a>, board: &Board) -> Self {
        Self { context, faces: scene::describe(context.app, board), is_turned: board.is_turned }
    }

    pub fn bare(context: Context<'a>, position: Position) -> Self {
        Self { context, faces: scene::bare(position), is_turned: false }
    }
}

impl StatefulWidget for BoardWidget<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let (grid, Context { app, palette, pixels, .. }) = (Grid::new(area), self.context);
        for cell in (0..64).filter_map(|index| Cell::new(index % 8, index / 8)) {
            let (column, row) = place_of(cell, self.is_turned);
            let (tile, face) = (grid.tile(column, row), &self.faces[usize::from(row * 8 + column)]);
            drawn.targets.push((tile, Target::Square(cell)));
            // The cells stay under the pictures, for a terminal that loses one. If they changed
            // under every frame of a slide, it would flicker.
            if pixels.is_some() && app.motion().is_some() {
                for at in tile.intersection(buffer.area).positions() {
                    buffer[at].set_diff_option(CellDiffOption::Skip);
                }
            } else {
                cells::paint(face, palette, tile, buffer);
            }
        }
        drawn.pictures = pixels.map(|pixels| Pictures::new(app, &self.faces, grid, pixels.cell));
    }
}
