//! Beside the board: the status, the message, both sides, the moves and the keys.

use checkers::{Game, Side};
use ratatui::text::{Line, Span};

use super::text::Column;
use crate::{app::App, words};

/// The message keeps this much room even when it is short, so that the rest holds still.
const MESSAGE_ROWS: usize = 4;

pub fn draw(app: &App, mut panel: Column) {
    let (game, palette) = (app.game(), panel.palette);
    let is_full = panel.height() >= 20 && panel.width() >= 24;
    panel.status(game, is_full);
    let hint_rows = if (is_full && panel.width() < 40) || panel.width() < 24 { 3 } else { 2 };
    panel.hints(&words::key_hints(app), hint_rows);
    if panel.width() >= 24 && panel.height() >= 8 {
        let place = Span::styled(words::cursor_place(app.cursor), palette.quiet());
        panel.bottom(1).ends(Span::styled(words::rules_name(game.rules()), palette.quiet()), place);
    }

    let free = panel.height();
    for (tone, message) in words::messages(app) {
        panel.paragraph(&message, palette.tone(tone));
    }
    panel.top(MESSAGE_ROWS.saturating_sub(free - panel.height()));

    let far = if app.is_turned() { Side::Black } else { Side::White };
    if panel.height() >= 4 && panel.width() >= 24 {
        let rows = if panel.height() >= 9 { 2 } else { 1 };
        panel.rule();
        panel.bottom(1).rule();
        player(game, far, panel.top(rows));
        panel.gap(12);
        player(game, !far, panel.bottom(rows));
        panel.bottom(usize::from(panel.height() > 12));
        move_list(game, panel);
    }
}

fn player(game: &Game, side: Side, mut rows: Column) {
    let palette = rows.palette;
    let is_to_move = game.outcome().is_none() && game.position().turn() == side;
    let name = Line::from(vec![
        Span::styled(" ● ", palette.token(side)),
        Span::styled(
            format!(" {side}"),
            if is_to_move { palette.strong() } else { palette.text() },
        ),
    ]);
    let count = Span::styled(words::captures(game, side), palette.quiet());
    if rows.height() == 1 {
        return rows.ends(name, count);
    }
    rows.line(name);
    let taken = match game.captures(side) {
        0 => String::new(),
        count => format!(" {} ", "●".repeat(count)),
    };
    rows.line(vec![
        Span::raw("    "),
        count,
        Span::raw(" "),
        Span::styled(taken, palette.token(!side)),
    ]);
}

/// The latest moves, Black's and White's side by side.
fn move_list(game: &Game, mut list: Column) {
    let palette = list.palette;
    let skipped = usize::from(game.start().turn() == Side::White);
    let plies = skipped + game.moves().len();
    if plies == skipped {
        list.top(list.height().saturating_sub(1) / 2);
        return list.line(Line::styled(words::NO_MOVES_YET, palette.quiet()).centered());
    }
    let rows = plies.div_ceil(2);
    let first = rows.saturating_sub(list.height());
    let width = (list.width().saturating_sub(6) / 2).min(14);
    let mut moves = game.moves().skip((2 * first).saturating_sub(skipped));
    for row in first..rows {
        let mut line = Line::from(Span::styled(format!("{:>4}. ", row + 1), palette.quiet()));
        for ply in 2 * row..(2 * row + 2).min(plies) {
            let text = match (ply >= skipped).then(|| moves.next()).flatten() {
                Some(played) if played.to_string().len() < width => played.to_string(),
                Some(played) => format!("{}x{}", played.from(), played.to()),
                None => "...".into(),
            };
            let style = if ply + 1 == plies { palette.strong() } else { palette.quiet() };
            line.push_span(Span::styled(format!("{text:width$}"), style));
        }
        list.line(line);
    }
}
