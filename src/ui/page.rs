//! A screen that has no board.

use ratatui::text::Line;

use super::{form, text::Column};
use crate::{
    app::{App, Choices, FormView},
    text::Message,
};

/// The title above, and the remarks and keys below.
pub fn frame(app: &App, title: &Message, column: &mut Column) {
    let palette = column.palette;
    column.line(Line::styled(column.say(title), palette.highlight()).centered());
    column.hints(&app.key_hints(), if column.height() > 16 { 2 } else { 1 });
    let lines = column.fitting_remarks(&app.remarks(), 3);
    column.bottom(lines.len().max(1)).lines(lines);
    column.gap(12);
}

pub fn draw_form(app: &App, form: &FormView, mut column: Column) {
    frame(app, &form.title, &mut column);
    form::draw(form, column);
}

pub fn draw_list(app: &App, choices: &Choices, mut column: Column) {
    if let Some(title) = &choices.title {
        frame(app, title, &mut column);
    }
    column.choices(choices);
}
