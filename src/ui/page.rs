//! A screen that has no board.

use super::{Drawn, text::Context};
use ratatui::text::Line;
use ratatui::{buffer::Buffer, layout::Rect, widgets::StatefulWidget};

use super::{form, text::Column};
use crate::{
    app::{App, Choices, FormView},
    text::{Message, Subject},
};

pub struct FormPage<'a> {
    pub context: Context<'a>,
    pub form: &'a FormView<'a>,
}

impl StatefulWidget for FormPage<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let app = self.context.app;
        self.context.write(area, buffer, drawn, |column| draw_form(app, self.form, column));
    }
}

pub struct ListPage<'a> {
    pub context: Context<'a>,
    pub choices: &'a Choices,
}

impl StatefulWidget for ListPage<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let app = self.context.app;
        self.context.write(area, buffer, drawn, |column| draw_list(app, self.choices, column));
    }
}

/// The title above, and the remarks and keys below.
pub fn frame(app: &App, title: &Message, column: &mut Column) {
    let palette = column.palette;
    let group = app.shared().store.group().filter(|_| app.subject() == Subject::Evening);
    let group = group.map(|name| {
        format!("{} {} ", column.say(&Message::GroupName(Some(name.clone()))), column.symbol('·'))
    });
    column.line(
        Line::styled(group.unwrap_or_default() + &column.say(title), palette.highlight())
            .centered(),
    );
    column.hints(&app.key_hints(), if column.height() > 16 { 2 } else { 1 });
    let lines = column.fitting_remarks(&app.remarks(), 3);
    column.bottom(lines.len().max(1)).lines(lines);
    column.gap(12);
}

fn draw_form(app: &App, form: &FormView, mut column: Column) {
    frame(app, &form.title, &mut column);
    form::draw(form, column);
}

fn draw_list(app: &App, choices: &Choices, mut column: Column) {
    if let Some(title) = &choices.title {
        frame(app, title, &mut column);
    }
    column.choices(choices);
}
