//! The menu, its questions and its forms.

use ratatui::text::Line;

use super::text::Column;
use crate::app::{App, Choices, OpenForm, Tone};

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
        let name = format!("{pointer} {}", column.say(&item.name));
        let key = item.key.map_or(String::new(), |key| column.say(&key.name()) + " ");
        column.item(index).ends(Line::styled(name, style), Line::styled(key, style));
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
        let text = &field.text;
        if index == open.editing {
            // The end of a long text is where the typing is.
            let fits = |tail: &&str| Line::raw(*tail).width() + 3 <= column.width();
            let tail =
                text.char_indices().map(|(at, _)| &text[at..]).find(fits).unwrap_or_default();
            column
                .line(Line::styled(format!("{} {tail}_", column.symbol('▸')), palette.highlight()));
        } else {
            column.item(index).line(format!("  {text}"));
        }
    }
}
