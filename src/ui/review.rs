//! The panel of a review: a graph of who stood better, and the moves with their marks.

use checkers::Side;
use ratatui::text::{Line, Span};

use super::{
    face::Ground,
    glyphs::Glyphs,
    move_list::MoveList,
    text::{Column, left_to_right},
    theme::Palette,
};
use crate::{
    app::{App, Replay, Tone},
    coach::Review,
    text::Message,
};

/// The words keep this much room, so that the moves hold still.
const MESSAGE_ROWS: usize = 5;
/// Of a row. Each side has so much even when it is behind, which draws the middle line.
const MIDLINE: f32 = 0.125;

pub fn draw(app: &App, replay: &Replay, review: &Review, mut panel: Column) {
    let shown = replay.navigator.record.game.moves().len();

    let palette = panel.palette;
    let (is_wide, is_roomy) = (panel.width() >= 24, panel.height() >= 20);
    if let Some(board) = app.board() {
        let [title, status] =
            [Message::Review, board.headline()].map(|message| panel.say(&message));
        let heading = format!("{title} {} {status}", panel.symbol('·'));
        let lines = if Span::raw(&heading).width() <= panel.width() {
            vec![heading]
        } else {
            textwrap::wrap(&status, panel.width()).into_iter().map(String::from).collect()
        };
        panel.lines(
            lines
                .into_iter()
                .map(|line| Line::styled(line, palette.highlight()).centered())
                .collect(),
        );
    }
    if is_wide && is_roomy && review.percent_done().is_none() {
        panel.gap(20);
        for side in Side::BOTH {
            player(replay, review, side, &mut panel);
        }
        panel.ends("", Span::styled(panel.say(&Message::MarksExplained), palette.quiet()));
        panel.gap(16);
    }
    let mut remarks = app.remarks();
    // The board shows which move it is.
    if panel.remarks(&remarks).len() > panel.height() {
        remarks.retain(|remark| !matches!(remark.message, Message::TurningPoint(..)));
    }
    let lines = panel.fitting_remarks(&remarks, panel.height());
    // In a small panel the words come first, then the keys, and then the graph.
    let spare = panel.height().saturating_sub(lines.len());
    panel.hints(&app.key_hints(), if is_roomy { 2 } else { spare.min(1) });
    if is_roomy {
        panel.label(&Message::WhoStoodBetter, palette.quiet());
    }
    let rows = if is_roomy { (panel.height() / 12).clamp(1, 4) * 2 } else { 2 };
    if is_roomy || spare > rows + 1 {
        graph(review, shown, panel.top(rows + 1));
    }

    if !(is_wide && is_roomy) {
        return panel.lines(lines);
    }
    // At a turning point the board shows the position before the move.
    let current = shown + usize::from(review.point_at(shown).is_some());
    let mut moves = MoveList::of_replay(&replay.navigator.record, current);
    for point in review.points() {
        if let Some(mark) = moves.marks.get_mut(point.ply) {
            *mark = point.mark();
        }
    }
    panel.gap(lines.len().max(MESSAGE_ROWS) + 4);
    panel.top(lines.len().max(MESSAGE_ROWS)).lines(lines);
    if panel.height() >= 3 {
        panel.rule();
        panel.bottom(usize::from(panel.height() > 2));
        moves.draw(app.rows_scrolled(), panel);
    }
}

/// A player's name, with how many mistakes and fine moves they made.
fn player(replay: &Replay, review: &Review, side: Side, panel: &mut Column) {
    let palette = panel.palette;
    let (mistakes, fine): (Vec<_>, Vec<_>) = review
        .points()
        .iter()
        .filter(|point| point.mover == side)
        .partition(|point| point.mistake().is_some());
    let count = |count: usize, mark, tone| {
        Span::styled(
            left_to_right(&format!(" {mark} {count} ")),
            if count > 0 { palette.tone(tone) } else { palette.quiet() },
        )
    };
    let start = panel.name_plate(replay.players.get(side), side, panel.width().saturating_sub(12));
    panel.ends(
        start,
        vec![count(mistakes.len(), '?', Tone::Warning), count(fine.len(), '!', Tone::News)],
    );
}

/// White's lead rises from the middle, and Black's hangs from it. A last row marks the turning
/// points and the position on the board.
fn graph(review: &Review, shown: usize, mut area: Column) {
    let (palette, width, positions) = (area.palette, area.width(), review.shares.len());
    let half = u16::try_from(area.height().saturating_sub(1) / 2).unwrap_or(0);
    let upper = (0..half).rev().map(|row| (Side::White, row));
    for (side, row) in upper.chain((0..half).map(|row| (Side::Black, row))) {
        let cell = |column: usize| match review.shares[(2 * column + 1) * positions / (2 * width)] {
            Some(share) => {
                let lead = (2.0 * share - 1.0) * if side == Side::Black { 1.0 } else { -1.0 };
                bar(side, (lead * f32::from(half)).max(MIDLINE) - f32::from(row), palette)
            }
            None => Span::styled(palette.glyphs.adapt('·').to_string(), palette.quiet()),
        };
        area.line((0..width).map(cell).collect::<Line>());
    }
    let column_of = |ply: usize| (2 * ply + 1) * width / (2 * positions);
    let mut marks = vec![Span::raw(" "); width];
    if review.point_at(shown).is_none() {
        marks[column_of(shown)] = Span::styled(area.symbol('↑').to_string(), palette.strong());
    }
    let columns = spread(review.points().iter().map(|point| column_of(point.ply)).collect(), width);
    for (point, column) in review.points().iter().zip(columns) {
        let tone = if point.mistake().is_some() { Tone::Warning } else { Tone::News };
        let style = if point.ply == shown { palette.highlight() } else { palette.tone(tone) };
        if let Some(mark) = marks.get_mut(column) {
            *mark = Span::styled(point.mark().get(..1).unwrap_or_default(), style);
        }
    }
    area.line(marks);
}

/// One cell, of which `side` has `fill`, from the edge that is nearer the middle.
fn bar(side: Side, fill: f32, palette: &Palette) -> Span<'static> {
    let (body, ground) = (palette.discs[side].body, palette.ground(Ground::Dark));
    let eighths = (1_u8..=8).filter(|&step| f32::from(step) <= 8.0 * fill + 0.5).count();
    // With no colour, a solid bar of Black's would look like White's.
    if palette.is_monochrome() {
        return Span::raw(if eighths < 3 { ' ' } else { palette.token(side).0 }.to_string());
    }
    let block = |eighths: usize| [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"][eighths];
    let (glyph, front, back) = match (palette.glyphs, side) {
        (Glyphs::Eighths | Glyphs::Diagonals, Side::White) => (block(eighths), body, ground),
        (Glyphs::Eighths | Glyphs::Diagonals, Side::Black) => (block(8 - eighths), ground, body),
        _ if eighths < 3 => (" ", body, ground),
        (Glyphs::Ascii, _) => (if eighths < 6 { "=" } else { "#" }, body, ground),
        _ => (if eighths < 6 { "▒" } else { "█" }, body, ground),
    };
    Span::styled(glyph, Palette::inked(front, back))
}

/// Moves rising columns apart, so that a space stands between any two and all are within `width`.
pub fn spread(mut columns: Vec<usize>, width: usize) -> Vec<usize> {
    let mut least = 0;
    for column in &mut columns {
        *column = least.max(*column);
        least = *column + 2;
    }
    let mut most = width.saturating_sub(1);
    for column in columns.iter_mut().rev() {
        *column = most.min(*column);
        most = column.saturating_sub(2);
    }
    columns
}
