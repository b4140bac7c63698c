//! The panel of a review: a graph of who stood better, and the moves with their marks.

use checkers::Side;
use ratatui::{
    style::Style,
    text::{Line, Span},
};

use super::{
    glyphs::Glyphs,
    move_list::MoveList,
    text::{Column, left_to_right},
    theme::{Palette, UNLIT},
};
use crate::{
    app::{App, Replay, Tone},
    coach::Review,
    text::Message,
};

/// The words keep this much room, so that the moves hold still.
const MESSAGE_ROWS: usize = 5;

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
    let rows = if is_roomy { (panel.height() / 7).clamp(2, 8) } else { 2 };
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

/// Black's share rises from the bottom, and White's fills the rest. A last row marks the turning
/// points and the position on the board.
fn graph(review: &Review, shown: usize, mut area: Column) {
    let (palette, width, positions) = (area.palette, area.width(), review.shares.len());
    let rows = u16::try_from(area.height().saturating_sub(1)).unwrap_or(0);
    for row in (0..rows).rev() {
        let cell = |column: usize| match review.shares[(2 * column + 1) * positions / (2 * width)] {
            Some(share) => bar(share * f32::from(rows) - f32::from(row), palette),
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

/// One cell, of which Black has the lower `fill`.
fn bar(fill: f32, palette: &Palette) -> Span<'static> {
    let glyphs: &[&str] = match palette.glyphs {
        Glyphs::Eighths | Glyphs::Diagonals => &[" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"],
        Glyphs::Halves => &[" ", "▄", "█"],
        Glyphs::Console => &[" ", "▒", "█"],
        Glyphs::Ascii => &[" ", "_", "#"],
    };
    let steps = f32::from(u8::try_from(glyphs.len() - 1).unwrap_or(1));
    let passed =
        (0_u8..).zip(glyphs).take_while(|&(step, _)| f32::from(step) <= fill * steps + 0.5);
    let black = if palette.is_monochrome() { UNLIT } else { palette.discs.black.body };
    Span::styled(
        passed.last().map_or(" ", |(_, glyph)| glyph),
        Style::new().fg(black).bg(palette.discs.white.body),
    )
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
