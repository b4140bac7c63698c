//! The board: squares, pieces, marks and the cursor.

use checkers::{Cell, Square};
use ratatui::{buffer::Buffer, layout::Rect};

use super::{
    layout::Grid,
    marks::{Look, Looks},
    painter::Painter,
    sprite::Sprites,
    theme::Palette,
};
use crate::app::App;

pub fn cells() -> impl Iterator<Item = Cell> {
    (0..64).filter_map(|index| Cell::new(index % 8, index / 8))
}

/// The board as it was last drawn, at one size and in one palette.
#[derive(Default)]
pub struct Board {
    sprites: Sprites,
    /// By place on the screen.
    faces: [[Option<Face>; 8]; 8],
}

/// All that decides how one of the 64 squares is drawn.
#[derive(Clone, Copy, PartialEq)]
struct Face {
    dark: Option<(Square, Look)>,
    has_cursor: bool,
    has_confetti: bool,
    has_number: bool,
}

impl Board {
    /// Draws the squares that have changed, and returns where they are.
    pub fn draw(
        &mut self,
        app: &App,
        grid: Grid,
        palette: &Palette,
        buffer: &mut Buffer,
    ) -> Vec<Rect> {
        let (looks, outcome) = (Looks::of(app), app.game().outcome());
        let is_won = outcome.is_some_and(|outcome| outcome.winner().is_some());
        let takes_moves = app.takes_moves();
        let mut changed = Vec::new();
        for cell in cells() {
            let (column, row) = app.place_of(cell);
            let face = Face {
                dark: cell.square().ok().map(|square| (square, looks.get(square))),
                has_cursor: cell == app.cursor && takes_moves,
                has_confetti: is_won,
                has_number: app.settings.shows_numbers,
            };
            if self.faces[usize::from(row)][usize::from(column)].replace(face) == Some(face) {
                continue;
            }
            let ground = face.dark.map_or(palette.light, |(_, look)| palette.ground(look.mark));
            let mut painter = Painter { area: grid.square(column, row), ground, palette, buffer };
            painter.wipe();
            changed.push(painter.area);
            if grid.has_shared_rows() {
                changed.push(painter.share_row(row.is_multiple_of(2)));
            }
            self.paint(face, column * 8 + row, painter);
        }
        changed
    }

    fn paint(&mut self, face: Face, place: u8, mut painter: Painter) {
        let (palette, size) = (painter.palette, (painter.area.width, painter.area.height));
        let Some((square, look)) = face.dark else {
            if face.has_cursor {
                painter.cursor(palette.cursor_on_light, None);
            } else if palette.is_monochrome() {
                painter.shade();
            }
            if face.has_confetti && size.1 > 1 {
                painter.confetti(place);
            }
            return;
        };
        if size.1 == 1 {
            painter.glyph(look);
        } else {
            painter.picture(square, look, self.sprites.tiles(look, size, palette));
        }
        if face.has_number {
            painter.number(square, look, face.has_cursor);
        }
        if face.has_cursor {
            painter.cursor(palette.cursor_on_dark, look.mark);
        }
    }
}
