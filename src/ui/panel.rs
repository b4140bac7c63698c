//! Beside the board: the status, the message, both sides, the moves and the keys.

use checkers::{Side, pdn::Record};
use ratatui::text::{Line, Span};

use super::text::{Column, dial, fitted, tokens};
use crate::{
    app::{App, Mode},
    words,
};

/// The message keeps this much room even when it is short, so that the rest holds still.
const MESSAGE_ROWS: usize = 4;

pub fn draw(app: &App, mut panel: Column) {
    let (game, palette) = (app.game(), panel.palette);
    let is_wide = panel.width() >= 24;
    let is_full = is_wide && panel.height() >= 20;
    if is_full {
        panel.banner(game, true);
    } else {
        panel.status(app, false);
    }
    let mut lines = panel.messages(app);
    if let (Mode::Lesson(course), true) = (&app.mode, is_wide) {
        lines.splice(
            0..0,
            [Line::styled(words::lesson_title(course), palette.quiet()), Line::default()],
        );
    }
    // In a small panel, the message comes before all but one row of hints.
    let hint_rows = if !is_wide || (is_full && panel.width() < 40) { 3 } else { 2 };
    let spare = if is_full { hint_rows } else { panel.height().saturating_sub(lines.len()) };
    panel.hints(&words::key_hints(app), spare.clamp(1, hint_rows));
    if is_full || panel.height() > lines.len() {
        let place = if app.takes_moves() { words::cursor_place(app.cursor) } else { String::new() };
        let rules = if is_wide { words::rules_name(game.rules()) } else { "" };
        panel
            .bottom(1)
            .ends(Span::styled(rules, palette.quiet()), Span::styled(place, palette.quiet()));
    }
    if let Mode::Lesson(_) = app.mode {
        return panel.lines(lines);
    }
    // However long the message, a full panel keeps the players and their clocks.
    let room = panel.height() - if is_full { 4 } else { 0 };
    panel.top(lines.len().max(MESSAGE_ROWS).min(room)).lines(lines);

    let far = if app.is_turned() { Side::Black } else { Side::White };
    if is_wide && panel.height() >= 4 {
        let rows = if panel.height() >= 7 { 2 } else { 1 };
        panel.rule();
        panel.bottom(1).rule();
        player(app, far, panel.top(rows));
        player(app, !far, panel.bottom(rows));
        panel.gap(5);
        panel.bottom(usize::from(panel.height() > 12));
        move_list(app.record(), app.rows_scrolled, panel);
    }
}

fn player(app: &App, side: Side, mut rows: Column) {
    let (game, palette) = (app.game(), rows.palette);
    let is_to_move = game.outcome().is_none() && game.position().turn() == side;
    let score = match app.mode {
        Mode::Play => Span::styled(words::match_score(app.sitting.score(), side), palette.quiet()),
        _ => Span::default(),
    };
    let (count, dial) =
        (Span::styled(words::captures(game, side), palette.quiet()), dial(app, side, palette));
    let is_one_row = rows.height() == 1;
    let beside_name = match (is_one_row, dial.width()) {
        (false, _) => score,
        (true, 0) => count.clone(),
        (true, _) => dial.clone(),
    };
    let room = rows.width().saturating_sub(5 + beside_name.width());
    let name = fitted(&words::name_or_side(app, side), room);
    let name = Span::styled(name, if is_to_move { palette.strong() } else { palette.text() });
    rows.ends(vec![tokens(side, 1, " ", palette), Span::raw(" "), name], beside_name);

    let taken = tokens(!side, game.captures(side), " ", palette);
    rows.ends(vec![Span::raw("    "), count, Span::raw(" "), taken], dial);
}

/// The latest moves, Black's and White's side by side.
fn move_list(record: &Record, scrolled: usize, mut list: Column) {
    let (game, palette) = (&record.game, list.palette);
    let skipped = usize::from(game.start().turn() == Side::White);
    let plies = skipped + game.moves().len();
    if plies == skipped {
        list.top(list.height().saturating_sub(1) / 2);
        return list.line(Line::styled(words::NO_MOVES_YET, palette.quiet()).centered());
    }
    let rows = plies.div_ceil(2);
    let hidden = rows.saturating_sub(list.height());
    let first = hidden.saturating_sub(scrolled);
    list.scrolls(hidden);
    let width = (list.width().saturating_sub(6) / 2).min(14);
    let mut moves = game.moves().skip((2 * first).saturating_sub(skipped));
    for row in (first..rows).take(list.height()) {
        let mut line = Line::from(Span::styled(format!("{:>4}. ", row + 1), palette.quiet()));
        for ply in 2 * row..(2 * row + 2).min(plies) {
            let text = match (ply >= skipped).then(|| moves.next()).flatten() {
                Some(played) if played.to_string().len() < width => played.to_string(),
                Some(played) => format!("{}x{}", played.from(), played.to()),
                None => "...".into(),
            };
            let mark = (ply + 1)
                .checked_sub(skipped)
                .and_then(|index| record.note(index))
                .map_or("", |note| &note.mark);
            let text = text + mark.get(..2).unwrap_or(mark);
            let style = if ply + 1 == plies { palette.strong() } else { palette.quiet() };
            line.push_span(Span::styled(format!("{text:width$}"), style));
        }
        list.line(line);
    }
}
