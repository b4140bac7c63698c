//! The board: squares, pieces, marks and the cursor.

mod canvas;
mod line_art;
mod marks;
mod painter;
mod raster;
mod sprite;

use checkers::{Cell, Outcome};
use ratatui::layout::Position;

use super::{layout::Grid, theme::Palette};
use crate::{
    app::{Board, place_of},
    model::Settings,
};
pub use canvas::Canvas;
use marks::Faces;
pub use marks::Mark;
use painter::Painter;
pub use sprite::Sprites;

fn cells() -> impl Iterator<Item = Cell> {
    (0..64).filter_map(|index| Cell::new(index % 8, index / 8))
}

pub fn cell_at(at: Position, grid: Grid, is_turned: bool) -> Option<Cell> {
    cells().find(|&cell| {
        let (column, row) = place_of(cell, is_turned);
        grid.is_on(column, row, at)
    })
}

pub fn draw(
    board: &Board,
    settings: Settings,
    grid: Grid,
    palette: &Palette,
    sprites: &mut Sprites,
) -> Canvas {
    let mut canvas = Canvas::new(grid.square(0, 0).union(grid.square(7, 7)), palette.paper);
    let faces = Faces::of(board);
    let is_won = board.game.outcome().and_then(Outcome::winner).is_some();
    for cell in cells() {
        let (column, row) = board.place_of(cell);
        let dark = cell.square().ok().map(|square| (square, faces.get(square)));
        let has_cursor = board.entry.is_some_and(|entry| entry.cursor == cell);
        let ground = dark.map_or(palette.light, |(_, face)| palette.ground(face.mark));
        let area = grid.square(column, row);
        let mut painter = Painter { area, ground, palette, canvas: &mut canvas };
        painter.wipe();
        if grid.has_shared_rows() {
            painter.share_row(row.is_multiple_of(2));
        }
        let Some((square, face)) = dark else {
            if has_cursor {
                painter.cursor(palette.cursor_on_light, None);
            } else if palette.is_monochrome() {
                painter.shade();
            }
            if is_won && area.height > 1 {
                painter.confetti(column * 8 + row);
            }
            continue;
        };
        if area.height == 1 {
            painter.glyph(face);
        } else {
            painter.picture(square, face, sprites.tiles(face, (area.width, area.height), palette));
        }
        if settings.shows_numbers {
            painter.number(square, face, has_cursor);
        }
        if has_cursor {
            painter.cursor(palette.cursor_on_dark, face.mark);
        }
    }
    canvas
}
