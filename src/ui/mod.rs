//! State in, cells out. Nothing here changes the game.

mod board;
mod glyphs;
mod help;
mod layout;
mod library;
mod line_art;
mod marks;
mod menu;
mod painter;
mod panel;
mod raster;
mod review;
mod sprite;
#[cfg(test)]
mod tests;
mod text;
mod theme;

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
};

use crate::{
    app::{App, Overlay, Target, Theme},
    words,
};
use board::Board;
use glyphs::Glyphs;
use layout::{Grid, Layout};
use text::{Column, Row};
use theme::Palette;
pub use theme::{Colours, Display, LIT};

/// The picture of the whole window, kept so that a key redraws only the squares and the rows of
/// text that it changed.
#[derive(Default)]
pub struct View {
    display: Display,
    theme: Theme,
    /// Where the board is, if it is in view.
    grid: Option<Grid>,
    frame: Buffer,
    board: Board,
    text_area: Rect,
    rows: Vec<Row>,
}

impl View {
    pub fn new(display: Display) -> Self {
        Self { display, ..Self::default() }
    }

    pub fn resize(&mut self, window: Rect) {
        *self = Self { frame: Buffer::empty(window), ..Self::new(self.display) };
    }

    /// What the last frame shows at `at`.
    pub fn target_at(&self, at: Position, app: &App) -> Option<Target> {
        if self.text_area.contains(at) {
            return self
                .rows
                .get(usize::from(at.y - self.text_area.y))?
                .target_at(at.x - self.text_area.x);
        }
        let grid = self.grid?;
        let is_hit = |&cell: &_| {
            let (column, row) = app.place_of(cell);
            grid.is_on(column, row, at)
        };
        board::cells().find(is_hit).map(Target::Square)
    }

    pub fn hidden_move_rows(&self) -> usize {
        self.rows.iter().map(|row| row.hidden_rows).sum()
    }

    /// Brings the frame up to date. `show` is given the parts of it that may have changed: first the
    /// board's, so that the cursor does not wait for the text to be laid out, and then the text's.
    pub fn draw(&mut self, app: &App, mut show: impl FnMut(&Buffer, &[Rect])) {
        let palette = &Palette::new(app.settings.theme, self.display);
        let window = self.frame.area;
        let layout = Layout::fitting(window, !self.display.is_ascii && !palette.is_monochrome());
        let text_area = layout.as_ref().map_or(window, |layout| match app.overlay {
            None => layout.panel,
            Some(Overlay::Menu(_) | Overlay::Names(_)) => layout.menu,
            Some(Overlay::Help { .. } | Overlay::Library(_)) => layout.page,
        });
        let mut changed = Vec::new();
        if (text_area, app.settings.theme) != (self.text_area, self.theme) {
            self.resize(window);
            (self.text_area, self.theme) = (text_area, app.settings.theme);
            text::wipe(window, palette.text(), &mut self.frame);
            changed.push(window);
        }
        self.grid =
            layout.as_ref().filter(|layout| layout.panel == text_area).map(|layout| layout.board);
        if let Some(grid) = self.grid {
            changed.extend(self.board.draw(app, grid, palette, &mut self.frame));
        }
        show(&self.frame, &changed);
        changed.clear();

        let mut rows = vec![Row::default(); text_area.height.into()];
        let mut column = Column::new(&mut rows, text_area.width, palette);
        match &app.overlay {
            _ if layout.is_none() => column.paragraph(words::MORE_ROOM, palette.text()),
            None => match app.review() {
                Some(found) => review::draw(app, found, column),
                None => panel::draw(app, column),
            },
            Some(Overlay::Menu(open)) => menu::draw(app, *open, column),
            Some(Overlay::Names(form)) => menu::draw_names(app, form, column),
            Some(Overlay::Library(list)) => library::draw(app, list, column),
            Some(Overlay::Help { page }) => help::draw(app, *page, column),
        }
        for (index, (row, area)) in rows.iter().zip(text_area.rows()).enumerate() {
            if self.rows.get(index) != Some(row) {
                row.render(area, palette, &mut self.frame);
                adapt(area, app, palette.glyphs, &mut self.frame);
                changed.push(area);
            }
        }
        show(&self.frame, &changed);
        self.rows = rows;
    }
}

/// Swaps our symbols for ones that the terminal has. In ASCII, only names keep their letters.
fn adapt(area: Rect, app: &App, glyphs: Glyphs, frame: &mut Buffer) {
    if glyphs == Glyphs::Full {
        return;
    }
    for at in area.positions() {
        let Some(cell) = frame.cell_mut(at).filter(|cell| !cell.symbol().is_ascii()) else {
            continue;
        };
        let first = cell.symbol().chars().next().unwrap_or(' ');
        if glyphs.adapt(first) != first {
            cell.set_char(glyphs.adapt(first));
        } else if glyphs == Glyphs::Ascii && !app.is_in_a_name(cell.symbol()) {
            cell.set_char('?');
        }
    }
}
