//! State in, cells out. Nothing here changes the game.

mod board;
mod help;
mod layout;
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
use text::Column;
use theme::Palette;

/// The picture of the whole window, kept so that a key redraws only the squares that it changed.
#[derive(Default)]
pub struct View {
    frame: Buffer,
    /// `None` while the frame does not show the board.
    board: Option<Board>,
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
        let (window, frame) = (self.frame.area, &mut self.frame);
        let Some(layout) = Layout::fitting(window) else {
            Column::new(window, frame, palette).paragraph(words::MORE_ROOM, palette.text());
            return vec![window];
        };
        let text_area = match app.overlay {
            None => layout.panel,
            Some(Overlay::Menu(_)) => layout.menu,
            Some(Overlay::Help { .. }) => layout.page,
        };
        let mut changed = vec![text_area];
        let mut board = self.board.take().filter(|_| text_area == layout.panel);
        if board.is_none() {
            Column::new(window, frame, palette);
            changed = vec![window];
        }
        if text_area == layout.panel {
            changed.extend(board.get_or_insert_default().draw(app, layout.board, palette, frame));
        }
        self.board = board;

        let column = Column::new(text_area, frame, palette);
        match app.overlay {
            None => panel::draw(app, column),
            Some(Overlay::Menu(open)) => menu::draw(app, open, column),
            Some(Overlay::Help { page }) => help::draw(app, page, column),
        }
        changed
    }
}
