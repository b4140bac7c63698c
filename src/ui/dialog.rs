//! The menu, its questions and its forms.

use super::text::{Column, shortened};
use crate::{
    app::{App, Choices, OpenForm, Tone},
    model::Reordering,
    text::Message,
};

fn status(app: &App, column: &mut Column) {
    if app.shows_a_board() {
        column.status(&app.board(), column.height() >= 20);
    }
}

pub fn draw_choices(app: &App, Choices { title, items, selected }: &Choices, mut column: Column) {
    let palette = column.palette;
    status(app, &mut column);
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
        let text = column.say(&item.name);
        // Only a name may be too long for its line.
        let room = column.width().saturating_sub(3 + key.chars().count());
        let text =
            if text.contains(crate::text::NAME_START) { shortened(&text, room) } else { text };
        column.list_line(index, (pointer, style), vec![text], key);
    }
}

pub fn draw_form(app: &App, open: &OpenForm, mut column: Column) {
    let palette = column.palette;
    status(app, &mut column);
    column.hints(&app.key_hints(), if column.height() > 12 { 2 } else { 1 });
    column.paragraph(&open.form.title, palette.tone(Tone::News));
    for (index, field) in open.form.fields.iter().enumerate() {
        column.gap(4);
        column.item(index).label(&field.label, palette.quiet());
        let is_editing = index == open.editing;
        let room = column.width().saturating_sub(2);
        let text = if is_editing {
            column.typing(&field.text, room)
        } else {
            shortened(&column.say(&Message::Typed(field.text.clone())), room)
        };
        column.list_line(index, column.pointer(is_editing, true), vec![text], String::new());
    }
    column.gap(2);
    for (index, name) in (open.form.fields.len()..).zip(open.offers()).take(column.height().min(6))
    {
        let name = column.say(&Message::Typed(name.as_str().into()));
        column.list_line(
            index,
            column.pointer(false, false),
            vec![shortened(&name, column.width().saturating_sub(2))],
            String::new(),
        );
    }
}
