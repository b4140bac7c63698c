//! The menu, and the questions that it asks.

use ratatui::text::Line;

use super::text::Column;
use crate::{
    app::{App, Menu},
    words::{self, Tone},
};

pub fn draw(app: &App, menu: Menu, mut column: Column) {
    let palette = column.palette;
    let items = app.menu_items(menu.topic);
    column.status(app.game(), column.height() >= 20);
    column.hints(&words::key_hints(app), 1);
    column.paragraph(&words::menu_title(app, menu.topic), palette.tone(Tone::News));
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
        let name = format!("{pointer} {}", words::menu_item(menu.topic, action));
        let key = action.key().map_or(String::new(), |key| format!("{key} "));
        column.ends(Line::styled(name, style), Line::styled(key, style));
    }
}
