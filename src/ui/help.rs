//! What the screen is for, the rules in force and the keys: one page from 80x24, and several in a smaller window.

use checkers::Rules;
use ratatui::text::{Line, Span};

use super::text::{Column, fitted};
use crate::{
    app::{App, Key, KeyHint, Tone, rules_in_force},
    text::{Message, Subject},
};

const KEY_COLUMN: usize = 38;

pub fn draw(app: &App, page: isize, mut column: Column) {
    let palette = column.palette;
    let heading = |message| Line::styled(column.say(&message), palette.tone(Tone::News));
    let mut lines = Vec::new();
    let subject = app.subject();
    if subject != Subject::Game {
        lines.push(heading(Message::Subject(subject)));
        let about = column.say(&Message::About(subject));
        lines.extend(
            textwrap::wrap(&about, column.width()).iter().map(ToString::to_string).map(Line::raw),
        );
        lines.push(Line::default());
    }
    let is_played = matches!(
        subject,
        Subject::Game | Subject::Lesson | Subject::Puzzle | Subject::Ending | Subject::Evening
    );
    if let Some(in_force) = app.rules().filter(|_| is_played) {
        lines.push(heading(Message::RulesName(in_force)));
        lines.extend(rules(in_force, &column));
        lines.push(Line::default());
    }
    lines.push(heading(Message::Keys));
    let keys = app.key_help();
    let rows = keys.len().div_ceil((column.width() / KEY_COLUMN).clamp(1, 2));
    lines.extend((0..rows).map(|row| {
        let spans =
            keys.iter().skip(row).step_by(rows).flat_map(|KeyHint { label, does, .. }| {
                let label = Span::styled(column.say(label), palette.strong());
                let indent = " ".repeat(8_usize.saturating_sub(label.width()));
                [
                    Span::raw(indent),
                    label,
                    Span::raw("  "),
                    Span::raw(fitted(&column.phrase(does), KEY_COLUMN - 10)),
                ]
            });
        spans.collect::<Line>()
    }));

    if let Some(board) = app.board() {
        column.status(&board, false);
    }
    column.gap(lines.len() + 1);
    let pages: Vec<_> = lines.chunks(column.height().saturating_sub(1).max(1)).collect();
    let count = isize::try_from(pages.len()).unwrap_or(1);
    let page = usize::try_from(page.rem_euclid(count)).unwrap_or(0);
    let mut hints = app.key_hints();
    if pages.len() > 1 {
        let does = Message::MorePages(page + 1, pages.len());
        hints.push(KeyHint { key: Some(Key::Down), label: Key::Down.name(), does });
    }
    column.hints(&hints, 1);
    pages[page].iter().for_each(|line| column.line(line.clone()));
}

fn rules(rules: Rules, column: &Column) -> Vec<Line<'static>> {
    let bullet = format!("{} ", column.symbol('•'));
    let bulleted =
        textwrap::Options::new(column.width()).initial_indent(&bullet).subsequent_indent("  ");
    let mut lines = Vec::new();
    for rule in rules_in_force(rules) {
        lines.extend(
            textwrap::wrap(&column.say(&rule), &bulleted)
                .iter()
                .map(ToString::to_string)
                .map(Line::raw),
        );
    }
    lines
}
