//! The menu, its questions and its forms.

use super::{Drawn, text::Context};
use super::{form, help, text::Column};
use crate::app::{App, Choices, Dialog, FormView, Tone};
use ratatui::{buffer::Buffer, layout::Rect, widgets::StatefulWidget};

pub struct DialogWidget<'a> {
    pub context: Context<'a>,
    pub dialog: &'a Dialog,
}

impl StatefulWidget for DialogWidget<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let app = self.context.app;
        self.context.write(area, buffer, drawn, |column| match self.dialog {
            Dialog::Menu(menu) => draw_choices(app, &menu.choices(), column),
            Dialog::Question(open) => draw_choices(app, &open.choices(), column),
            Dialog::Prompt(form) => draw_form(app, &form.view(), column),
            Dialog::NewGame(form) => draw_form(app, &form.view(), column),
            Dialog::Help(open) => help::draw(app, open.page, column),
        });
    }
}

fn status(app: &App, column: &mut Column) {
    if let Some(board) = app.board() {
        column.status(&board, column.height() >= 28);
    }
}

fn warnings(app: &App, column: &mut Column) {
    let warnings: Vec<_> =
        app.notice().iter().filter(|remark| remark.tone == Tone::Warning).cloned().collect();
    column.lines(column.remarks(&warnings));
}

fn draw_choices(app: &App, choices: &Choices, mut column: Column) {
    status(app, &mut column);
    column.hints(&app.key_hints(), 1);
    if let Some(title) = &choices.title {
        column.paragraph(title, column.palette.tone(Tone::News));
    }
    warnings(app, &mut column);
    column.gap(choices.items.len());
    column.choices(choices);
}

fn draw_form(app: &App, form: &FormView, mut column: Column) {
    status(app, &mut column);
    column.hints(&app.key_hints(), if column.height() > 12 { 2 } else { 1 });
    column.paragraph(&form.title, column.palette.tone(Tone::News));
    warnings(app, &mut column);
    column.gap(18);
    form::draw(form, column);
}
