//! The list of games.

use checkers::Side;
use ratatui::text::{Line, Span};

use super::text::{Column, fitted};
use crate::{
    app::{App, Entry, Library, Source},
    words::{self, Tone},
};

pub fn draw(app: &App, list: &Library, mut column: Column) {
    let palette = column.palette;
    column.status(app, false);
    column.hints(&words::key_hints(app), 1);
    let title = Span::styled(words::library_title(list), palette.tone(Tone::News));
    column.ends(title, Span::styled(words::library_count(list), palette.quiet()));
    let style = if list.filter.is_empty() { palette.quiet() } else { palette.strong() };
    column.line(Line::styled(words::library_filter(list), style));
    column.rule();

    let (tone, detail) = words::library_detail(app, list);
    column.bottom(2).paragraph(&detail, palette.tone(tone));
    if column.height() > 8 {
        column.bottom(1).rule();
    }
    // Whole pages, so that a line stays where it is while the choice moves.
    let first = list.selected - list.selected % column.height().max(1);
    for (index, entry) in list.shown().enumerate().skip(first).take(column.height()) {
        let (pointer, style) = match (index == list.selected, entry.summary.is_ok()) {
            (true, _) => ('▸', palette.highlight()),
            (false, true) => (' ', palette.text()),
            (false, false) => (' ', palette.quiet()),
        };
        let (left, right) = describe(entry, list.total().to_string().len(), column.width());
        column
            .item(index)
            .ends(Line::styled(format!("{pointer} {left}"), style), Line::styled(right, style));
    }
}

fn describe(entry: &Entry, digits: usize, width: usize) -> (String, String) {
    let number = match entry.source {
        Source::InFile(_, number) => format!("{number:>digits$} "),
        Source::Saved(_) => String::new(),
    };
    let game = match &entry.summary {
        Ok(game) => game,
        Err(why) => return (format!("{number}{}", words::unreadable(why)), String::new()),
    };
    let is_wide = width >= 70;
    let when = if game.date.is_empty() { &game.event } else { &game.date };
    let when = match (is_wide, &entry.source) {
        (true, Source::InFile(..)) => fitted(when, 22) + "  ",
        (true, Source::Saved(_)) => fitted(when, 16) + "  ",
        (false, _) => String::new(),
    };
    let [black, white] = Side::BOTH.map(|side| match &*game.names[side] {
        "" => side.to_string(),
        name => fitted(name, width / if is_wide { 4 } else { 3 }).trim_end().into(),
    });
    (format!("{number}{when}{black} - {white}"), words::result_and_length(game, is_wide))
}
