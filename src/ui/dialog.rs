//! The menu, its questions and its forms.

use super::{form, text::Column};
use crate::app::{App, Choices, FormView, Tone};

fn status(app: &App, column: &mut Column) {
    if let Some(board) = app.board() {
        column.status(&board, column.height() >= 20);
    }
}

pub fn draw_choices(app: &App, choices: &Choices, mut column: Column) {
    status(app, &mut column);
    column.hints(&app.key_hints(), 1);
    if let Some(title) = &choices.title {
        column.paragraph(title, column.palette.tone(Tone::News));
    }
    let warnings: Vec<_> =
        app.notice().iter().filter(|remark| remark.tone == Tone::Warning).cloned().collect();
    column.lines(column.remarks(&warnings));
    column.gap(choices.items.len());
    column.choices(choices);
}

pub fn draw_form(app: &App, form: &FormView, mut column: Column) {
    status(app, &mut column);
    column.hints(&app.key_hints(), if column.height() > 12 { 2 } else { 1 });
    column.paragraph(&form.title, column.palette.tone(Tone::News));
    column.gap(14);
    form::draw(form, column);
}
