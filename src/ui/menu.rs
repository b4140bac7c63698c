//! The menu, and the questions that it asks.

use checkers::Side;
use ratatui::text::Line;

use super::text::Column;
use crate::{
    app::{App, Menu, NameForm, Notice},
    words::{self, Tone},
};

pub fn draw(app: &App, menu: Menu, mut column: Column) {
    let palette = column.palette;
    let items = app.menu_items(menu.topic);
    column.status(app, column.height() >= 20);
    column.hints(&words::key_hints(app), 1);
    column.paragraph(&words::menu_title(app, menu.topic), palette.tone(Tone::News));
    if let Some(Notice::Trouble(why)) = &app.notice {
        column.paragraph(why, palette.tone(Tone::Warning));
    }
    column.gap(items.len());

    let first = (menu.selected + 2).min(items.len()).saturating_sub(column.height());
    let last = first + column.height().saturating_sub(1);
    for (index, &action) in items.iter().enumerate().skip(first) {
        let (pointer, style) = match (index == menu.selected, app.offers(action)) {
            (true, _) => ('▸', palette.highlight()),
            _ if index == last && index + 1 < items.len() => ('↓', palette.text()),
            _ if index == first && first > 0 => ('↑', palette.text()),
            (false, true) => (' ', palette.text()),
            (false, false) => (' ', palette.quiet()),
        };
        let name = format!("{pointer} {}", words::menu_item(app, menu.topic, action));
        let key = action.key().map_or(String::new(), |key| format!("{key} "));
        column.item(index).ends(Line::styled(name, style), Line::styled(key, style));
    }
}

pub fn draw_names(app: &App, form: &NameForm, mut column: Column) {
    let palette = column.palette;
    column.status(app, column.height() >= 20);
    column.hints(&words::key_hints(app), 1);
    column.paragraph(words::NAMES_TITLE, palette.tone(Tone::News));
    for (index, side) in Side::BOTH.into_iter().enumerate() {
        column.gap(4);
        column.item(index).line(Line::styled(side.to_string(), palette.quiet()));
        let name = &form.names[side];
        if side == form.editing {
            // The end of a long name is where the typing is.
            let fits = |tail: &&str| Line::raw(*tail).width() + 3 <= column.width();
            let tail =
                name.char_indices().map(|(at, _)| &name[at..]).find(fits).unwrap_or_default();
            column.line(Line::styled(format!("▸ {tail}_"), palette.highlight()));
        } else {
            column.item(index).line(format!("  {name}"));
        }
    }
}
