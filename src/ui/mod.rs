//! The app as ratatui widgets. None of them keeps or changes anything.

mod board;
mod card;
mod club;
mod dialog;
mod drawn;
mod face;
mod form;
mod game_list;
mod glyphs;
mod help;
pub mod layout;
mod move_list;
mod page;
mod panel;
pub mod review;
mod study;
pub mod text;
pub mod theme;

use board::BoardWidget;
pub use board::{Layer, Painter, Pictures, Sprite};
pub use drawn::Drawn;
pub use face::Ground;
pub use glyphs::Glyphs;
use layout::Areas;
use ratatui::{buffer::Buffer, layout::Rect, widgets::StatefulWidget};
use text::Context;
use theme::Palette;
pub use theme::{Capabilities, Colours, LIT, Pixels};

use crate::{
    app::{App, Dialog, Shown},
    text::Message,
};

/// The whole window.
#[derive(Clone, Copy)]
pub struct Root<'a> {
    pub app: &'a App,
    pub capabilities: Capabilities,
}

impl StatefulWidget for Root<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { app, capabilities } = self;
        *drawn = Drawn::default();
        let board = app.board();
        let palette = &Palette::of(app, capabilities);
        let context = Context::new(app, palette, capabilities);
        buffer.set_style(area, palette.text());

        let Some(areas) = Areas::fitting(area, capabilities.pixels) else {
            drawn.is_too_small = true;
            return context.write(area, buffer, drawn, |mut column| {
                column.paragraph(&Message::WindowTooSmall, palette.text())
            });
        };
        let text_area = match (&board, app.dialog()) {
            (None, _) | (_, Some(Dialog::Help(_))) => areas.page,
            (Some(_), Some(_)) => areas.menu,
            (Some(_), None) => areas.panel,
        };
        if let Some(board) = board.as_ref().filter(|_| text_area == areas.panel) {
            let widget = BoardWidget::of(context, board);
            widget.render(areas.board, buffer, drawn);
        }
        let area = text_area;
        match (app.dialog(), app.shown()) {
            (Some(dialog), _) => {
                dialog::DialogWidget { context, dialog }.render(area, buffer, drawn)
            }
            (None, Shown::Play(_) | Shown::Replay(_) | Shown::Board | Shown::Demo(_)) => {
                panel::Panel { context }.render(area, buffer, drawn)
            }
            (None, Shown::Club(club)) => {
                club::ClubPage { context, club }.render(area, buffer, drawn)
            }
            (None, Shown::Learn(learn)) => {
                page::ListPage { context, choices: &learn.choices() }.render(area, buffer, drawn)
            }
            (None, Shown::RollCall(form)) => {
                page::FormPage { context, form: &form.view() }.render(area, buffer, drawn)
            }
            (None, Shown::GameList(list)) => {
                game_list::GameListPage { context, list }.render(area, buffer, drawn)
            }
        }
    }
}
