//! The menu, its questions and its forms.

use ratatui::text::Line;

use super::text::{Column, shortened};
use crate::{
    app::{App, Choices, OpenForm, Tone},
    model::Reordering,
    text::Message,
};

pub fn draw_choices(app: &App, Choices { title, items, selected }: &Choices, mut column: Column) {
    let palette = column.palette;
    column.status(&app.board(), column.height() >= 20);
    column.hints(&app.key_hints(), 1);
    column.paragraph(title, palette.tone(Tone::News));
    let warnings: Vec<_> =
        app.notice().iter().filter(|remark| remark.tone == Tone::Warning).cloned().collect();
    column.lines(column.remarks(&warnings));
    column.gap(items.len());

    let first = (selected + 2).min(items.len()).saturating_sub(column.height());
    let last = first + column.height().saturating_sub(1);
    for (index, item) in items.iter().enumerate().skip(first) {
        let (pointer, style) = column.pointer(index == *selected, item.is_available);
        let pointer = match pointer {
            ' ' if index == last && index + 1 < items.len() => column.symbol('↓'),
            ' ' if index == first && first > 0 => column.symbol('↑'),
            pointer => pointer,
        };
        if let Message::ArabicSample(number) = item.name {
            column.reorder(
                Reordering::ALL.into_iter().nth(usize::from(number) - 1).unwrap_or_default(),
            );
        }
        let key = item.key.as_ref().map_or(String::new(), |key| column.say(key) + " ");
        column.list_line(index, (pointer, style), vec![column.say(&item.name)], key);
    }
}

pub fn draw_form(app: &App, open: &OpenForm, mut column: Column) {
    let palette = column.palette;
    column.status(&app.board(), column.height() >= 20);
    column.hints(&app.key_hints(), 1);
    column.paragraph(&open.form.title, palette.tone(Tone::News));
    for (index, field) in open.form.fields.iter().enumerate() {
        column.gap(4);
        column.item(index).label(&field.label, palette.quiet());
        let is_editing = index == open.editing;
        let shown = |text: &str| column.say(&Message::Typed(text.into()));
        let text = if is_editing {
            // The end of a long text is where the typing is.
            let tails = field.text.char_indices().map(|(at, _)| &field.text[at..]);
            let fits = |tail: &&str| Line::raw(*tail).width() + 3 <= column.width();
            shown(&format!("{}_", tails.into_iter().find(fits).unwrap_or_default()))
        } else {
            shortened(&shown(&field.text), column.width().saturating_sub(2))
        };
        column.list_line(index, column.pointer(is_editing, true), vec![text], String::new());
    }
}
