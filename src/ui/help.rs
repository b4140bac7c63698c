//! The rules in force and the keys: one page from 80x24, and several in a smaller window.

use ratatui::text::{Line, Span};

use super::text::Column;
use crate::{
    app::App,
    words::{self, KeyHint, Tone},
};

const KEY_COLUMN: usize = 36;

pub fn draw(app: &App, page: usize, mut column: Column) {
    let palette = column.palette;
    let rules = app.game().rules();
    let heading = |text| Line::styled(text, palette.tone(Tone::News));
    let mut lines = vec![heading(words::rules_name(rules))];
    for rule in words::rules_in_force(rules) {
        let bulleted =
            textwrap::Options::new(column.width()).initial_indent("• ").subsequent_indent("  ");
        lines.extend(
            textwrap::wrap(rule, bulleted).into_iter().map(|line| Line::raw(line.into_owned())),
        );
    }
    lines.extend(column.wrapped(words::MARKS, palette.quiet()));
    lines.extend([Line::default(), heading(words::KEYS_TITLE)]);
    let keys = words::all_keys();
    let rows = keys.len().div_ceil((column.width() / KEY_COLUMN).clamp(1, 2));
    lines.extend((0..rows).map(|row| {
        let spans =
            keys.iter().skip(row).step_by(rows).flat_map(|KeyHint { label, does, .. }| {
                let does = format!("{does:width$}", width = KEY_COLUMN - 10);
                [Span::styled(format!("{label:>8}  "), palette.strong()), Span::raw(does)]
            });
        spans.collect::<Line>()
    }));

    column.status(app, false);
    column.gap(lines.len() + 1);
    let pages: Vec<_> = lines.chunks(column.height().saturating_sub(1).max(1)).collect();
    let page = page % pages.len();
    let mut hints = words::key_hints(app);
    if pages.len() > 1 {
        hints.push(words::more_pages(page + 1, pages.len()));
    }
    column.hints(&hints, 1);
    pages[page].iter().for_each(|line| column.line(line.clone()));
}
