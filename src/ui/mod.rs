//! State in, cells out. Nothing here changes the game.

mod board;
mod club;
mod dialog;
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

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
};

use crate::{
    app::{App, Dialog, Shown, Target},
    model::Theme,
    text::{Message, Translator},
};
use board::{BoardView, PixelPainter};
pub use board::{Ground, Picture};
pub use glyphs::Glyphs;
use layout::{Grid, Layout, Material};
use move_list::MoveList;
use text::{Column, Row, TextCache};
use theme::Palette;
pub use theme::{Colours, Display, LIT, Pixels};

/// The picture of the whole window. Each part is laid out afresh for every frame, but only the
/// squares and the rows of text that differ are rendered: rendering all takes twice as long.
#[derive(Default)]
pub struct View {
    display: Display,
    theme: Theme,
    is_faded: bool,
    frame: Buffer,
    /// Where the board is, if it is in view.
    grid: Option<Grid>,
    is_turned: bool,
    board: BoardView,
    text_area: Rect,
    rows: Vec<Row>,
    texts: TextCache,
}

/// What has changed from one frame to the next.
#[derive(Default)]
pub struct Update {
    /// Whether it is the whole window, on which no earlier picture may stay.
    pub is_whole: bool,
    pub cells: Vec<Rect>,
    /// To be sent after the cells, which lie under them.
    pub pictures: Vec<Picture>,
}

impl View {
    pub fn new(display: Display, window: Rect) -> Self {
        Self { display, frame: Buffer::empty(window), ..Self::default() }
    }

    pub fn frame(&self) -> &Buffer {
        &self.frame
    }

    /// Whether it shows only the request for a bigger window.
    pub fn is_too_small(&self) -> bool {
        Layout::fitting(self.frame.area, Material::WholeRows).is_none()
    }

    /// What the last frame shows at `at`.
    pub fn target_at(&self, at: Position) -> Option<Target> {
        if self.text_area.contains(at) {
            let row = self.rows.get(usize::from(at.y - self.text_area.y))?;
            return row.target_at(at.x - self.text_area.x, self.text_area.width);
        }
        board::cell_at(at, self.grid?, self.is_turned).map(Target::Square)
    }

    /// The text of the rows that did not fit.
    pub fn overflows(&self) -> Vec<String> {
        self.rows.iter().filter_map(|row| row.overflow(self.text_area.width)).collect()
    }

    /// How many rows of the move list did not fit, if it was shown.
    pub fn hidden_move_rows(&self) -> Option<usize> {
        self.rows.iter().find_map(|row| row.hidden_rows)
    }

    /// Brings the frame up to date.
    pub fn draw(&mut self, app: &App) -> Update {
        let theme = app.settings().theme;
        let board = app.board();
        let is_faded = board.as_ref().is_some_and(|board| board.interruption.is_some());
        let palette_for = |display| {
            let palette = Palette::new(theme, display);
            if is_faded { palette.faded() } else { palette }
        };
        let palette = &palette_for(self.display);
        let window = self.frame.area;
        let material = match self.display.pixels {
            Some(pixels) => Material::Pixels(pixels),
            None if palette.glyphs >= Glyphs::Halves && !palette.is_monochrome() => {
                Material::HalfRows
            }
            None => Material::WholeRows,
        };
        let layout = Layout::fitting(window, material);
        let text_area = layout.as_ref().map_or(window, |layout| text_area(app, layout));
        let is_whole = (text_area, theme, is_faded) != (self.text_area, self.theme, self.is_faded);
        let mut update = Update { is_whole, ..Update::default() };
        if is_whole {
            let painter = |Pixels { cell, .. }| PixelPainter {
                cell,
                palette: palette_for(Display::default()),
            };
            let board = BoardView::new(self.display.pixels.map(painter));
            *self = Self { theme, is_faded, board, text_area, ..Self::new(self.display, window) };
            text::wipe(window, palette.text(), &mut self.frame);
        }

        self.is_turned = board.as_ref().is_some_and(|board| board.is_turned);
        self.grid =
            layout.as_ref().filter(|layout| layout.panel == text_area).map(|layout| layout.board);
        if let (Some(grid), Some(board)) = (self.grid, &board) {
            self.board.draw((app, board), grid, palette, &mut self.frame, &mut update);
        }

        let language = app.language();
        let reordering = app.settings().reordering.unwrap_or(self.display.reordering);
        let mut rows =
            vec![Row::new(language.is_right_to_left(), reordering); text_area.height.into()];
        let translator = Translator { language, is_ascii: self.display.is_ascii() };
        let mut column = Column::new(&mut rows, text_area.width, palette, translator, &self.texts);
        match layout {
            Some(_) => draw_text(app, column),
            None => column.paragraph(&Message::WindowTooSmall, palette.text()),
        }
        for (index, (row, area)) in rows.iter().zip(text_area.rows()).enumerate() {
            if self.rows.get(index) != Some(row) {
                update.cells.extend(row.replace(area, palette.text(), &mut self.frame));
            }
        }
        self.rows = rows;
        if is_whole {
            update.cells = vec![window];
        }
        update
    }
}

fn text_area(app: &App, layout: &Layout) -> Rect {
    let is_a_page = app.board().is_none();
    match app.dialog() {
        Some(Dialog::Menu(_) | Dialog::Question(_) | Dialog::Prompt(_) | Dialog::NewGame(_))
            if !is_a_page =>
        {
            layout.menu
        }
        None if !is_a_page => layout.panel,
        _ => layout.page,
    }
}

fn draw_text(app: &App, column: Column) {
    match (app.dialog(), app.shown()) {
        (Some(Dialog::Menu(menu)), _) => dialog::draw_choices(app, &menu.choices(), column),
        (Some(Dialog::Question(asked)), _) => dialog::draw_choices(app, &asked.choices(), column),
        (Some(Dialog::Prompt(form)), _) => dialog::draw_form(app, &form.view(), column),
        (Some(Dialog::NewGame(form)), _) => dialog::draw_form(app, &form.view(), column),
        (Some(Dialog::Help(open)), _) => help::draw(app, open.page, column),
        (None, Shown::Play(play)) => {
            let (session, shown) = (&play.session, play.shown_ply());
            let moves = MoveList::of(&session.record, session.game().clone(), shown);
            let sheet =
                panel::Sheet { moves, score: session.score(), replay: None, offers: play.offers() };
            panel::draw(app, Some(&sheet), column);
        }
        (None, Shown::Replay(replay)) => review::draw(app, replay, column),
        (None, Shown::Board) => panel::draw(app, None, column),
        (None, Shown::Club(shown)) => club::draw(app, shown, column),
        (None, Shown::List(choices)) => page::draw_list(app, &choices, column),
        (None, Shown::Form(form)) => page::draw_form(app, &form, column),
        (None, Shown::GameList(list)) => game_list::draw(app, list, column),
    }
}
