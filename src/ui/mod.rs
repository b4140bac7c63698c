//! State in, cells out. Nothing here changes the game.

mod board;
mod help;
mod layout;
mod library;
mod marks;
mod menu;
mod panel;
mod raster;
mod sprite;
#[cfg(test)]
mod tests;
mod text;
mod theme;

use ratatui::{buffer::Buffer, layout::Rect};

use crate::{
    app::{App, Overlay},
    words,
};
use board::Board;
use layout::Layout;
use text::{Column, Row};
use theme::Palette;

/// The picture of the whole window, kept so that a key redraws only the squares and the rows of
/// text that it changed.
#[derive(Default)]
pub struct View {
    frame: Buffer,
    board: Board,
    text_area: Rect,
    rows: Vec<Row>,
}

impl View {
    pub fn resize(&mut self, window: Rect) {
        *self = Self { frame: Buffer::empty(window), ..Self::default() };
    }

    pub fn frame(&self) -> &Buffer {
        &self.frame
    }

    /// Brings the frame up to date, and returns the parts of it that may have changed.
    pub fn draw(&mut self, app: &App) -> Vec<Rect> {
        let palette = &Palette::WOOD;
        let window = self.frame.area;
        let layout = Layout::fitting(window);
        let text_area = layout.as_ref().map_or(window, |layout| match app.overlay {
            None => layout.panel,
            Some(Overlay::Menu(_) | Overlay::Names(_)) => layout.menu,
            Some(Overlay::Help { .. } | Overlay::Library(_)) => layout.page,
        });
        let mut changed = Vec::new();
        if text_area != self.text_area {
            self.resize(window);
            self.text_area = text_area;
            text::wipe(window, palette.text(), &mut self.frame);
            changed.push(window);
        }
        if let Some(layout) = layout.as_ref().filter(|layout| layout.panel == text_area) {
            changed.extend(self.board.draw(app, layout.board, palette, &mut self.frame));
        }

        let mut rows = vec![Row::default(); text_area.height.into()];
        let mut column = Column::new(&mut rows, text_area.width, palette);
        match &app.overlay {
            _ if layout.is_none() => column.paragraph(words::MORE_ROOM, palette.text()),
            None => panel::draw(app, column),
            Some(Overlay::Menu(open)) => menu::draw(app, *open, column),
            Some(Overlay::Names(form)) => menu::draw_names(app, form, column),
            Some(Overlay::Library(list)) => library::draw(app, list, column),
            Some(Overlay::Help { page }) => help::draw(app, *page, column),
        }
        for (index, (row, area)) in rows.iter().zip(text_area.rows()).enumerate() {
            if self.rows.get(index) != Some(row) {
                row.render(area, palette, &mut self.frame);
                changed.push(area);
            }
        }
        self.rows = rows;
        changed
    }
}
