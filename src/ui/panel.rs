//! Beside the board: the status, the message, both sides, the moves and the keys.

use super::{Drawn, text::Context};
use checkers::Side;
use ratatui::text::{Line, Span};
use ratatui::{buffer::Buffer, layout::Rect, widgets::StatefulWidget};

use super::{
    Glyphs,
    move_list::MoveList,
    review, study,
    text::{BIG_ROWS, ClockFace, Column, big_row, left_to_right, shortened, tokens},
};
use crate::{
    app::{App, Board, Choices, Replay, Shown},
    model::{MatchScore, Player, Status},
    text::Message,
};

/// The message keeps this much room even when it is short, so that the rest holds still.
const MESSAGE_ROWS: usize = 4;

pub struct Panel<'a> {
    pub context: Context<'a>,
}

impl StatefulWidget for Panel<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let app = self.context.app;
        self.context.write(area, buffer, drawn, |column| match app.shown() {
            Shown::Play(play) => {
                let session = &play.session;
                let moves = MoveList::of(&session.record, session.game().clone(), play.shown_ply());
                draw(
                    app,
                    Some(&Sheet {
                        moves,
                        score: session.score(),
                        replay: None,
                        offers: play.offers(),
                    }),
                    column,
                );
            }
            Shown::Replay(replay) => {
                if let Some(shown) = replay.shown_review() {
                    review::draw(app, replay, shown, column);
                } else {
                    let moves =
                        MoveList::of_replay(&replay.navigator.record, replay.navigator.ply());
                    draw(
                        app,
                        Some(&Sheet {
                            moves,
                            score: MatchScore::default(),
                            replay: Some(replay),
                            offers: None,
                        }),
                        column,
                    );
                }
            }
            _ => draw(app, None, column),
        });
    }
}

/// What has been played.
pub struct Sheet<'a> {
    pub moves: MoveList<'a>,
    pub score: MatchScore,
    pub replay: Option<&'a Replay>,
    /// What can follow the game, once it is over.
    pub offers: Option<Choices>,
}

fn draw(app: &App, sheet: Option<&Sheet>, mut panel: Column) {
    let (Some(board), palette) = (app.board(), panel.palette) else { return };
    let is_wide = panel.width() >= 24;
    let is_full = is_wide && panel.height() >= 20;
    if is_full {
        panel.banner(&board, true);
    } else {
        panel.status(&board, false);
    }
    let replay = sheet.and_then(|sheet| sheet.replay);
    if let Some(replay) = replay.filter(|replay| replay.analysis.is_on) {
        study::engine(replay.best_lines(), panel.top(4));
    }
    if let (Some(title), true) = (&board.title, is_wide) {
        panel.label(title, palette.quiet());
        panel.gap(12);
    }
    let branching = replay.filter(|replay| study::has_branches(&replay.navigator.tree));
    let offers = sheet.and_then(|sheet| sheet.offers.as_ref());
    let offer_rows = offers.map_or(0, |offers| offers.items.len());
    // However long the message, a full panel keeps the players, their clocks and the keys.
    let kept = match (is_full, sheet) {
        (true, Some(_)) => 7,
        (true, None) => 3,
        (false, _) => 1,
    };
    let room = panel.height().saturating_sub(kept + offer_rows);
    let lines = panel.fitting_remarks(&app.remarks(), room);
    // In a small panel, the message comes before all but one row of hints.
    let spare = panel.height().saturating_sub(lines.len() + offer_rows);
    panel.hints(&app.key_hints(), spare.clamp(1, if is_wide { 2 } else { 3 }));
    if offers.is_none() && (is_full || panel.height() > lines.len()) {
        let place = board.entry.and_then(|entry| entry.cursor.square().ok());
        let place = place.map(|square| panel.say(&Message::CursorSquare(square)));
        // The rules never change, so they are named only as a game is taken up.
        let is_resumed = app.notice().iter().any(|remark| remark.message == Message::Resumed);
        let rules =
            (is_resumed && is_wide).then(|| panel.say(&Message::RulesName(board.game.rules())));
        let quiet = |text: Option<String>| Span::styled(text.unwrap_or_default(), palette.quiet());
        let place = place.filter(|_| rules.is_none());
        panel.bottom(1).ends(quiet(rules), quiet(place));
    }
    let Some(sheet) = sheet else { return panel.lines(lines) };
    let room = panel.height().saturating_sub(offer_rows + if is_full { 4 } else { 0 });
    // A study's lines need the room that the players would take.
    if let Some(replay) = branching {
        panel.top(lines.len().max(2).min(room)).lines(lines);
        panel.rule();
        return study::branches(replay, app.rows_scrolled(), panel);
    }
    let least = if offers.is_some() { lines.len() + 1 } else { MESSAGE_ROWS };
    panel.top(lines.len().max(least).min(room)).lines(lines);
    if let Some(offers) = offers {
        panel.top(offer_rows).choices(offers);
    }

    let far = if board.is_turned { Side::Black } else { Side::White };
    if is_wide && panel.height() >= 4 {
        let has_big_clocks =
            board.clocks.is_some() && palette.glyphs >= Glyphs::Halves && panel.height() >= 20;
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
        if sheet.moves.is_empty() {
            panel.top(panel.height().saturating_sub(1) / 2);
            let rules = panel.say(&Message::RulesName(board.game.rules()));
            return panel.line(Line::styled(rules, palette.quiet()).centered());
        }
        sheet.moves.draw(app.rows_scrolled(), panel);
    }
}

fn player(board: &Board, sheet: &Sheet, side: Side, mut rows: Column) {
    let (game, palette) = (board.game, rows.palette);
    let quiet = |message| Span::styled(rows.say(&message), palette.quiet());
    let taken = board.shown().captures(side);
    let count = if taken > 0 { quiet(Message::Captures(taken)) } else { Span::default() };
    let face = board.clocks.map(|clocks| ClockFace::of(clocks, side));
    let small_face = face.as_ref().map(|face| face.span(palette));
    let beside_name = match (rows.height(), sheet.score.wins[side], sheet.score.draws) {
        (1, ..) => small_face.clone().unwrap_or(count.clone()),
        (_, 0, 0) => Span::default(),
        (_, wins, draws) => quiet(Message::MatchScore(wins, draws)),
    };
    let player = board.players.map_or(Player::Unnamed(side), |players| players.get(side));
    let room = rows.width().saturating_sub(5 + beside_name.width());
    let name = shortened(&rows.say(&Message::PlayerName(player)), room);
    let is_to_move = Status::of(game) == Status::ToMove(side);
    let name = Span::styled(name, if is_to_move { palette.strong() } else { palette.text() });
    rows.ends(vec![tokens(side, 1, " ", palette), Span::raw(" "), name], beside_name);

    // The pieces are shown whole, and then whatever else there is room for.
    let end = small_face.filter(|_| rows.height() == 1).unwrap_or_default();
    let mut start =
        vec![Span::raw("    "), tokens(!side, taken, " ", palette), Span::raw(" "), count];
    let is_too_wide = |start: &[Span]| {
        start.iter().map(Span::width).sum::<usize>() + 1 + end.width() > rows.width()
    };
    if is_too_wide(&start) {
        start.truncate(2);
    }
    if is_too_wide(&start) {
        start.remove(0);
    }
    rows.ends(start, end);
    if let Some(face) = face {
        let text = format!("{}{}", face.time, face.alarm);
        for row in 0..BIG_ROWS {
            rows.ends(
                "",
                Span::styled(left_to_right(&big_row(&text, row)), face.big_style(palette)),
            );
        }
    }
}
