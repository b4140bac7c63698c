//! The panel of a replay, and of its review: a graph of who stood better, and the turning points.

use ratatui::{
    style::Style,
    text::{Line, Span},
};

use super::{
    glyphs::Glyphs,
    panel::{self, Sheet},
    text::Column,
    theme::{Palette, UNLIT},
};
use crate::{
    app::{App, Replay, Tone},
    coach::Review,
    model::MatchScore,
    text::Message,
};

pub fn draw(app: &App, replay: &Replay, mut panel: Column) {
    let Some(review) = &replay.review else {
        let sheet = Sheet { record: &replay.record, score: MatchScore::default() };
        return panel::draw(app, Some(&sheet), panel);
    };
    let (shown, palette) = (replay.record.game.moves().len(), panel.palette);
    let (is_wide, is_roomy) = (panel.width() >= 24, panel.height() >= 20);
    panel.banner(&app.board(), panel.height() >= 28);
    let lines = panel.remarks(&app.remarks());
    // In a small panel the words come first, then the keys, and then the graph.
    let spare = panel.height().saturating_sub(lines.len());
    panel.hints(&app.key_hints(), if is_roomy { 3 } else { spare.min(1) });
    if is_roomy {
        panel.label(&Message::WhoStoodBetter, palette.quiet());
    }
    let rows = if is_roomy { (panel.height() / 8 * 2).min(12) } else { 2 };
    if is_roomy || spare > rows + 1 {
        graph(review, shown, panel.top(rows + 1));
    }

    if is_wide && is_roomy {
        for (index, point) in review.points().iter().enumerate() {
            let style = if point.ply == shown { palette.highlight() } else { palette.text() };
            let parts = [format!("{} ", index + 1), panel.say(&replay.name_of(point))];
            panel.item(index).line(Line::from_iter(parts).style(style));
        }
        panel.rule();
    }
    panel.lines(lines);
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
    marks[column_of(shown)] = Span::styled(area.symbol('↑').to_string(), palette.strong());
    for (number, point) in (1..).zip(review.points()) {
        let is_shown = column_of(point.ply) == column_of(shown);
        let style = if is_shown { palette.highlight() } else { palette.tone(Tone::Warning) };
        marks[column_of(point.ply)] = Span::styled(format!("{number}"), style);
    }
    area.line(marks);
}

/// One cell, of which Black has the lower `fill`.
fn bar(fill: f32, palette: &Palette) -> Span<'static> {
    let glyphs: &[&str] = match palette.glyphs {
        Glyphs::Full => &[" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"],
        Glyphs::Console => &[" ", "▄", "█"],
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
