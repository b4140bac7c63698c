//! State in, cells out. Nothing here changes the game.

mod board;
mod dialog;
mod game_list;
mod glyphs;
mod help;
mod layout;
mod panel;
mod review;
mod text;
mod theme;

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
};

use crate::{
    app::{App, Dialog, Shown, Target},
    text::{Message, Translator},
};
use board::Sprites;
use layout::{Grid, Layout};
use text::{Column, Row};
use theme::Palette;
pub use theme::{Colours, Display, LIT};

/// Draws frames, and remembers where things were in the last, for the mouse.
#[derive(Default)]
pub struct View {
    display: Display,
    sprites: Sprites,
    /// Where the board is, if it is in view.
    grid: Option<Grid>,
    is_turned: bool,
    text_area: Rect,
    rows: Vec<Row>,
}

impl View {
    pub fn new(display: Display) -> Self {
        Self { display, ..Self::default() }
    }

    /// What the last frame shows at `at`.
    pub fn target_at(&self, at: Position) -> Option<Target> {
        if self.text_area.contains(at) {
            let row = self.rows.get(usize::from(at.y - self.text_area.y))?;
            return row.target_at(at.x - self.text_area.x);
        }
        board::cell_at(at, self.grid?, self.is_turned).map(Target::Square)
    }

    /// How many rows of the move list did not fit, if it was shown.
    pub fn hidden_move_rows(&self) -> Option<usize> {
        self.rows.iter().find_map(|row| row.hidden_rows)
    }

    /// Draws every cell of `frame`.
    pub fn draw(&mut self, app: &App, frame: &mut Buffer) {
        let palette = &Palette::new(app.settings().theme, self.display);
        let window = frame.area;
        let layout = Layout::fitting(window, !self.display.is_ascii && !palette.is_monochrome());
        self.text_area = layout.as_ref().map_or(window, |layout| text_area(app, layout));
        let beside = layout.as_ref().filter(|layout| layout.panel == self.text_area);
        self.grid = beside.map(|layout| layout.board);
        text::wipe(window, palette.text(), frame);

        let board = app.board();
        self.is_turned = board.is_turned;
        if let Some(grid) = self.grid {
            board::draw(&board, app.settings(), grid, palette, &mut self.sprites, frame);
        }

        self.rows = vec![Row::default(); self.text_area.height.into()];
        let translator = Translator { is_ascii: self.display.is_ascii };
        let mut column = Column::new(&mut self.rows, self.text_area.width, palette, translator);
        match layout {
            Some(_) => draw_text(app, column),
            None => column.paragraph(&Message::WindowTooSmall, palette.text()),
        }
        for (row, area) in self.rows.iter().zip(self.text_area.rows()) {
            row.render(area, frame);
        }
    }
}

fn text_area(app: &App, layout: &Layout) -> Rect {
    match (app.dialog(), app.shown()) {
        (Some(Dialog::Menu(_) | Dialog::Question(_) | Dialog::Form(_)), _) => layout.menu,
        (Some(Dialog::Help(_)), _) | (None, Shown::GameList(_)) => layout.page,
        (None, Shown::Play(_) | Shown::Replay(_) | Shown::Lessons(_)) => layout.panel,
    }
}

fn draw_text(app: &App, column: Column) {
    match (app.dialog(), app.shown()) {
        (Some(Dialog::Menu(menu)), _) => dialog::draw_choices(app, &menu.choices(), column),
        (Some(Dialog::Question(asked)), _) => dialog::draw_choices(app, &asked.choices(), column),
        (Some(Dialog::Form(form)), _) => dialog::draw_form(app, form, column),
        (Some(Dialog::Help(open)), _) => help::draw(app, open.page, column),
        (None, Shown::Play(play)) => {
            let session = &play.session;
            let sheet = panel::Sheet {
                record: &session.record,
                players: &session.players,
                score: session.score(),
            };
            panel::draw(app, Some(&sheet), column);
        }
        (None, Shown::Replay(replay)) => review::draw(app, replay, column),
        (None, Shown::Lessons(_)) => panel::draw(app, None, column),
        (None, Shown::GameList(list)) => game_list::draw(app, list, column),
    }
}
