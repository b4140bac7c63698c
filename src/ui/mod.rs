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

use ratatui::buffer::{Buffer, Cell};

use crate::{
    app::{App, Overlay},
    words,
};
use layout::Layout;
use sprite::Sprites;
use text::Column;
use theme::Palette;

/// Draws the screen, and keeps the pictures of squares from one frame to the next.
#[derive(Default)]
pub struct View {
    sprites: Sprites,
}

impl View {
    pub fn draw(&mut self, app: &App, buffer: &mut Buffer) {
        let palette = &Palette::WOOD;
        let area = buffer.area;
        let mut blank = Cell::EMPTY;
        blank.set_style(palette.text());
        buffer.content.fill(blank);
        let Some(layout) = Layout::fitting(area) else {
            return Column::new(area, buffer, palette).paragraph(words::MORE_ROOM, palette.text());
        };
        if let Some(Overlay::Help { page }) = app.overlay {
            return help::draw(app, page, Column::new(layout.page, buffer, palette));
        }
        if !matches!(app.overlay, Some(Overlay::Menu(_))) || layout.menu == layout.panel {
            board::draw(app, layout.board, palette, &mut self.sprites, buffer);
        }
        match app.overlay {
            Some(Overlay::Menu(open)) => {
                menu::draw(app, open, Column::new(layout.menu, buffer, palette));
            }
            _ => panel::draw(app, Column::new(layout.panel, buffer, palette)),
        }
    }
}
