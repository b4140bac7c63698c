//! Beside the board: the status, the message, both sides, the moves and the keys.

use checkers::{Side, pdn::Record};
use ratatui::text::{Line, Span};

use super::{
    Glyphs, study,
    text::{BIG_ROWS, Column, big_row, dial, left_to_right, shortened, tokens},
};
use crate::{
    app::{App, Board, Replay, Tone},
    model::{MatchScore, Player, Status},
    text::{self, Message},
};

/// The message keeps this much room even when it is short, so that the rest holds still.
const MESSAGE_ROWS: usize = 4;

/// What has been played.
pub struct Sheet<'a> {
    pub record: &'a Record,
    pub score: MatchScore,
    pub replay: Option<&'a Replay>,
}

pub fn draw(app: &App, sheet: Option<&Sheet>, mut panel: Column) {
    let (board, palette) = (app.board(), panel.palette);
    let is_wide = panel.width() >= 24;
    let is_full = is_wide && panel.height() >= 20;
    if is_full {
        panel.banner(&board, true);
    } else {
        panel.status(&board, false);
    }
    let replay = sheet.and_then(|sheet| sheet.replay);
    if let Some(replay) = replay.filter(|replay| replay.is_engine_on) {
        study::engine(replay.analysis(), panel.top(4));
    }
    if let (Some(title), true) = (&board.title, is_wide) {
        panel.label(title, palette.quiet());
        panel.gap(12);
    }
    let branching = replay.filter(|replay| study::has_branches(&replay.tree));
    // However long the message, a full panel keeps the players, their clocks and the keys.
    let kept = match (is_full, sheet) {
        (true, Some(_)) => 8,
        (true, None) => 4,
        (false, _) => 1,
    };
    let lines = panel.fitting_remarks(&app.remarks(), panel.height().saturating_sub(kept));
    // In a small panel, the message comes before all but one row of hints.
    let hint_rows = if !is_wide || (is_full && panel.width() < 40) { 3 } else { 2 };
    let spare = if is_full { hint_rows } else { panel.height().saturating_sub(lines.len()) };
    panel.hints(&app.key_hints(), spare.clamp(1, hint_rows));
    if is_full || panel.height() > lines.len() {
        let place =
            board.entry.and_then(|entry| entry.cursor.square().ok()).map(Message::CursorSquare);
        let rules = is_wide.then(|| Message::RulesName(board.game.rules()));
        let [rules, place] = [rules, place].map(|message| {
            Span::styled(
                message.map(|message| panel.say(&message)).unwrap_or_default(),
                palette.quiet(),
            )
        });
        let has_room = rules.width() + place.width() < panel.width() || rules.width() == 0;
        panel.bottom(1).ends(rules, if has_room { place } else { Span::default() });
    }
    let Some(sheet) = sheet else { return panel.lines(lines) };
    let room = panel.height().saturating_sub(if is_full { 4 } else { 0 });
    // A study's lines need the room that the players would take.
    if let Some(replay) = branching {
        panel.top(lines.len().max(2).min(room)).lines(lines);
        panel.rule();
        return study::branches(replay, app.rows_scrolled(), panel);
    }
    panel.top(lines.len().max(MESSAGE_ROWS).min(room)).lines(lines);

    let far = if board.is_turned { Side::Black } else { Side::White };
    if is_wide && panel.height() >= 4 {
        let has_big_clocks =
            board.dials.is_some() && palette.glyphs != Glyphs::Ascii && panel.height() >= 20;
        let rows = if has_big_clocks {
            2 + BIG_ROWS
        } else if panel.height() >= 7 {
            2
        } else {
            1
        };
        panel.rule();
        panel.bottom(1).rule();
        player(&board, sheet, far, panel.top(rows));
        player(&board, sheet, !far, panel.bottom(rows));
        panel.gap(5);
        panel.bottom(usize::from(panel.height() > 12));
        move_list(sheet.record, app.rows_scrolled(), panel);
    }
}

fn player(board: &Board, sheet: &Sheet, side: Side, mut rows: Column) {
    let (game, palette) = (board.game, rows.palette);
    let quiet = |message| Span::styled(rows.say(&message), palette.quiet());
    let count = quiet(Message::Captures(game.captures(side)));
    let dial = dial(board.dials, side, palette);
    let beside_name = match (rows.height(), board.dials) {
        (1, None) => count.clone(),
        (1, Some(_)) => dial.clone(),
        // There is no score until a game of the match has ended.
        _ if sheet.score == MatchScore::default() => Span::default(),
        _ => quiet(Message::MatchScore(sheet.score.wins[side], sheet.score.draws)),
    };
    let room = rows.width().saturating_sub(5 + beside_name.width());
    let name = shortened(
        &rows.say(&Message::PlayerName(
            board.players.map_or(Player::Unnamed(side), |players| players.get(side)),
        )),
        room,
    );
    let is_to_move = Status::of(game) == Status::ToMove(side);
    let name = Span::styled(name, if is_to_move { palette.strong() } else { palette.text() });
    rows.ends(vec![tokens(side, 1, " ", palette), Span::raw(" "), name], beside_name);

    let room = rows.width().saturating_sub(8 + count.width() + dial.width());
    let taken = tokens(!side, game.captures(side).min(room), " ", palette);
    rows.ends(
        vec![Span::raw("    "), count, Span::raw(" "), taken],
        if rows.height() > 1 { Span::default() } else { dial },
    );
    if let Some(dials) = board.dials {
        let style =
            if dials.running == Some(side) { palette.tone(Tone::News) } else { palette.quiet() };
        for row in 0..BIG_ROWS {
            rows.ends(
                "",
                Span::styled(left_to_right(&big_row(&text::dial(dials.seconds[side]), row)), style),
            );
        }
    }
}

/// The latest moves, Black's and White's side by side.
fn move_list(record: &Record, scrolled: usize, mut list: Column) {
    let (game, palette) = (&record.game, list.palette);
    let skipped = usize::from(game.start().turn() == Side::White);
    let plies = skipped + game.moves().len();
    if plies == skipped {
        list.top(list.height().saturating_sub(1) / 2);
        return list.line(Line::styled(list.say(&Message::NoMovesYet), palette.quiet()).centered());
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
