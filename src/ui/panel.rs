//! Beside the board: the status, the message, both sides, the moves and the keys.

use checkers::Side;
use ratatui::{buffer::Buffer, layout::Rect, text::Line, widgets::StatefulWidget};

use super::{
    Drawn, Glyphs,
    card::{Card, Shape},
    move_list::MoveList,
    review, study,
    text::{Big, Column, Context},
};
use crate::{
    app::{App, Board, Play, Replay, Shown, Tone},
    model::{MatchScore, Status},
    text::Message,
};

/// The message keeps this much room even when it is short, so that the rest holds still.
const MESSAGE_ROWS: usize = 4;
/// From this height on, the parts are set apart.
const ROOMY: usize = 30;
#[rustfmt::skip]
const CUP: [&str; 6] = [
    "▄▄███████▄▄",
    "█ ███████ █",
    "▀▄███████▄▀",
    "   ▀███▀   ",
    "    ███    ",
    "  ███████  ",
];

pub struct Panel<'a> {
    pub context: Context<'a>,
}

impl StatefulWidget for Panel<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let app = self.context.app;
        let Some(board) = &app.board() else { return };
        self.context.write(area, buffer, drawn, |column| match app.shown() {
            Shown::Play(play) => game(app, board, play, column),
            Shown::Replay(shown) => match shown.shown_review() {
                Some(found) => review::draw(app, shown, found, column),
                None => replay(app, board, shown, column),
            },
            _ => task(app, board, column),
        });
    }
}

fn game(app: &App, board: &Board, play: &Play, mut panel: Column) {
    let (session, palette, offers) = (&play.session, panel.palette, play.offers());
    let offer_rows = offers.as_ref().map_or(0, |offers| offers.items.len());
    let result = play.match_result();
    let is_roomy = panel.height() >= ROOMY;
    // The result of a game takes the room of its moves.
    let is_tall = is_roomy || (offers.is_some() && result.is_none() && panel.height() >= 24);
    let scoreline = result.as_ref().map_or(0, |result| {
        panel.wrapped(result, palette.text()).len() + if is_roomy { 6 } else { 3 }
    });
    let message = message_rows(app, &panel) + offer_rows + scoreline;
    keys(app, board, message, &mut panel);
    cards(board, session.score(), message, &mut panel);
    panel.banner(board, is_tall);
    if let Some(result) = &result {
        let rows = panel.height().saturating_sub(offer_rows + 1).min(scoreline);
        match_result(result, session.score(), panel.top(rows));
    } else if is_won_by_a_person(board)
        && panel.height() >= message + CUP.len() + 6
        && palette.glyphs >= Glyphs::Halves
    {
        panel.top(1);
        panel.lines(CUP.map(|row| Line::styled(row, palette.tone(Tone::News)).centered()).into());
    } else if app.notice().iter().any(|remark| remark.message == Message::Resumed)
        && session.terms.games.is_none()
    {
        // The rules never change, so they are named only as a game is taken up.
        centred(
            &Message::RulesName(board.game.rules()),
            panel.width() >= 24 && panel.height() > message,
            &mut panel,
        );
    } else if session.terms.games.is_some_and(|games| games.get() > 1) || session.number() > 1 {
        let which = Message::GameOfMatch(session.number(), session.terms.games.map(u16::from));
        centred(&which, !session.is_practice() && panel.height() > message, &mut panel);
    }
    let lines = panel.fitting_remarks(&app.remarks(), panel.height().saturating_sub(offer_rows));
    panel.gap(lines.len().max(MESSAGE_ROWS) + offer_rows + 3);
    let least = if offers.is_some() { lines.len() + 1 } else { MESSAGE_ROWS };
    panel.top(lines.len().max(least).min(panel.height().saturating_sub(offer_rows))).lines(lines);
    if let Some(offers) = &offers {
        // A second gold bar would compete with the result.
        panel.selection = palette.soft_highlight();
        panel.top(offer_rows).choices(offers);
    }
    panel.gap(1);
    if let Some(history) = play.history(app.shared()) {
        let lines = panel.wrapped(&history, palette.quiet());
        if panel.height()
            >= lines.len() + if session.has_begun() && !session.is_over() { 2 } else { 0 }
        {
            panel.bottom(lines.len()).lines(lines);
        }
    }
    moves(
        app,
        board,
        &MoveList::of(&session.record, session.game().clone(), play.shown_ply()),
        panel,
    );
}

fn is_won_by_a_person(board: &Board) -> bool {
    let is_a_person = |side| board.players.is_none_or(|players| players.level_of(side).is_none());
    matches!(board.status(), Status::Won(side) if is_a_person(side))
}

fn replay(app: &App, board: &Board, replay: &Replay, mut panel: Column) {
    let has_branches = study::has_branches(&replay.navigator.tree);
    let engine = if replay.analysis.is_on { 4 } else { 0 };
    let message = message_rows(app, &panel) + engine;
    keys(app, board, message, &mut panel);
    // A study's lines need the room that the players would take.
    if !has_branches {
        cards(board, MatchScore::default(), message, &mut panel);
    }
    panel.banner(board, panel.height() >= ROOMY);
    if engine > 0 {
        study::engine(replay.best_lines(), panel.top(engine));
    }
    let lines = panel.fitting_remarks(&app.remarks(), panel.height());
    panel.gap(lines.len() + 6);
    panel.top(lines.len().max(if has_branches { 2 } else { MESSAGE_ROWS })).lines(lines);
    if has_branches {
        panel.rule();
        study::branches(replay, app.rows_scrolled(), panel);
    } else {
        moves(
            app,
            board,
            &MoveList::of_replay(&replay.navigator.record, replay.navigator.ply()),
            panel,
        );
    }
}

/// A lesson, a puzzle, an ending or a position that is being set up.
fn task(app: &App, board: &Board, mut panel: Column) {
    let is_wide = panel.width() >= 24;
    keys(app, board, message_rows(app, &panel), &mut panel);
    panel.banner(board, is_wide && panel.height() >= 18);
    if let Some(title) = board.title.as_ref().filter(|_| is_wide) {
        panel.label(title, panel.palette.quiet());
        panel.gap(12);
    }
    panel.lines(panel.fitting_remarks(&app.remarks(), panel.height()));
}

/// The banner, and all that is said under it.
fn message_rows(app: &App, panel: &Column) -> usize {
    let is_interrupted = app.board().is_some_and(|board| board.interruption.is_some());
    1 + usize::from(is_interrupted) + panel.remarks(&app.remarks()).len()
}

/// In a small panel, the message comes before all but one row of hints.
fn keys(app: &App, board: &Board, message: usize, panel: &mut Column) {
    let spare = panel.height().saturating_sub(message + usize::from(board.clocks.is_some()) * 2);
    panel.hints(&app.key_hints(), spare.clamp(1, if panel.width() >= 24 { 2 } else { 3 }));
    // With no colour, the cursor's square is hard to find.
    let cursor = board.entry.and_then(|entry| entry.cursor.square().ok());
    if panel.palette.is_monochrome() && panel.height() > message + 2 {
        let place = cursor.map(|square| panel.say(&Message::CursorSquare(square)));
        panel.bottom(1).ends("", place.unwrap_or_default());
    } else if panel.height() >= 20 {
        panel.bottom(1);
    }
}

/// Each on its player's side of the board. They keep their size unless the message needs the room.
fn cards(board: &Board, score: MatchScore, message: usize, panel: &mut Column) {
    let least = if board.clocks.is_some() { 2 } else { 0 };
    let room = panel.height().saturating_sub(message + 1).min(panel.height() * 2 / 5).max(least);
    let has_clocks = board.clocks.is_some() && board.game.outcome().is_none();
    let Some(shape) = Shape::fitting(room, has_clocks, panel) else { return };
    let far = if board.is_turned { Side::Black } else { Side::White };
    Card { board, side: far, score }.draw(shape, panel.top(shape.height()));
    Card { board, side: !far, score }.draw(shape, panel.bottom(shape.height()));
    if panel.height() >= message.max(MESSAGE_ROWS) + 5 {
        panel.top(1);
        panel.bottom(1);
    }
}

fn centred(message: &Message, is_shown: bool, panel: &mut Column) {
    if is_shown {
        panel.line(Line::styled(panel.say(message), panel.palette.quiet()).centered());
    }
}

/// Who has won the match, with the scoreline as large as there is room for.
fn match_result(result: &Message, score: MatchScore, mut rows: Column) {
    let style = rows.palette.tone(Tone::News);
    rows.lines(rows.wrapped(result, style).into_iter().map(Line::centered).collect());
    let text = format!(
        "{}-{}",
        score.wins.black.max(score.wins.white),
        score.wins.black.min(score.wins.white)
    );
    let fits = |big: &Big| {
        rows.palette.glyphs >= Glyphs::Halves
            && big.rows() <= rows.height()
            && big.width(&text) <= rows.width()
    };
    match [Big::Double, Big::Single].into_iter().find(fits) {
        Some(big) => {
            rows.gap(big.rows());
            (0..big.rows())
                .for_each(|row| rows.line(Line::styled(big.row(&text, row), style).centered()));
        }
        None => rows.line(Line::styled(text, style).centered()),
    }
}

/// Before the first move, the rules are named in their place.
fn moves(app: &App, board: &Board, list: &MoveList, mut panel: Column) {
    if list.is_empty() {
        panel.top(panel.height().saturating_sub(1) / 2);
        centred(&Message::RulesName(board.game.rules()), panel.width() >= 24, &mut panel);
    } else if panel.width() >= 24 {
        list.draw(app.rows_scrolled(), panel);
    }
}
