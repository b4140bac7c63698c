//! One row of text, and how it becomes cells.

use std::ops::Range;

use ratatui::{
    buffer::{Buffer, CellWidth},
    layout::{Alignment, Rect},
    style::Style,
    text::{Line, Span},
    widgets::StatefulWidget,
};

use super::bidi;
use crate::{
    app::Target,
    model::Reordering,
    text::{NAME_END, NAME_START},
    ui::Drawn,
};

/// One row of text, with a part at each end. The part at its start gives way.
#[derive(Clone, Default)]
pub struct Row {
    pub(super) start: Line<'static>,
    pub(super) end: Line<'static>,
    /// What a click does, by column from the start.
    pub(super) targets: Vec<(Range<usize>, Target)>,
    /// On the first row of the move list, how many of its rows do not fit.
    pub hidden_rows: Option<usize>,
    /// Whether it starts on the right.
    pub(super) is_mirrored: bool,
    pub(super) reordering: Reordering,
    /// Whether more lines should have followed it.
    pub(super) is_cut_short: bool,
    /// The columns that it leaves free at its end.
    pub(super) margin: usize,
}

impl Row {
    pub fn new(is_mirrored: bool, reordering: Reordering) -> Self {
        Self { is_mirrored, reordering, ..Self::default() }
    }

    fn taken_by_end(&self) -> usize {
        if self.end.width() > 0 { self.end.width() + 1 } else { 0 }
    }

    /// Each span is put in order by itself, and the spans follow one another from the start.
    fn render_line(&self, line: &Line, mut columns: Range<usize>, area: Rect, buffer: &mut Buffer) {
        for span in &line.spans {
            let mut clusters =
                bidi::visual_order(&cut(&span.content, columns.len()), self.is_mirrored);
            let widths = |clusters: &[bidi::Cluster]| -> usize {
                clusters.iter().map(|cluster| usize::from(cluster.cell_width())).sum()
            };
            let length = widths(&clusters);
            bidi::undo(self.reordering, &mut clusters);
            let left = if self.is_mirrored {
                usize::from(area.width).saturating_sub(columns.start + length)
            } else {
                columns.start
            };
            let mut x = area.x.saturating_add(u16::try_from(left).unwrap_or(u16::MAX));
            for cluster in clusters.iter().filter(|cluster| cluster.cell_width() > 0) {
                let next = x.saturating_add(cluster.cell_width());
                if let Some(cell) = buffer.cell_mut((x, area.y)).filter(|_| next <= area.right()) {
                    cell.set_symbol(cluster).set_style(line.style.patch(span.style));
                }
                x = next;
            }
            columns.start = (columns.start + length).min(columns.end);
        }
    }
}

impl StatefulWidget for &Row {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let margin = u16::try_from(self.margin).unwrap_or(0).min(area.width);
        let area = Rect {
            x: area.x + if self.is_mirrored { margin } else { 0 },
            width: area.width - margin,
            ..area
        };
        let width = usize::from(area.width);
        let (room, start) = (width.saturating_sub(self.taken_by_end()), self.start.width());
        buffer.set_style(area, self.start.style.patch(self.end.style));
        let is_centred = self.start.alignment == Some(Alignment::Center);
        let indent = if is_centred { room.saturating_sub(start) / 2 } else { 0 };
        self.render_line(&self.start, indent..room, area, buffer);
        self.render_line(&self.end, width.saturating_sub(self.end.width())..width, area, buffer);

        for (columns, target) in &self.targets {
            let [start, end] = [columns.start, columns.end]
                .map(|column| u16::try_from(column).unwrap_or(u16::MAX).min(area.width));
            let left = if self.is_mirrored { area.width - end } else { start };
            drawn.targets.push((Rect { x: area.x + left, width: end - start, ..area }, *target));
        }
        drawn.hidden_move_rows = drawn.hidden_move_rows.or(self.hidden_rows);
        if start > room || self.is_cut_short {
            let text = self.start.to_string();
            let is_cut = self.is_cut_short || Span::raw(text.trim_end()).width() > room;
            drawn.overflows.extend(is_cut.then_some(text));
        }
    }
}

/// As much of the beginning of `text` as fits in `width` columns. A name that is cut is closed.
fn cut(text: &str, width: usize) -> String {
    let span = Span::raw(text);
    if span.width() <= width {
        return text.into();
    }
    let mut kept = String::new();
    let mut used = 0;
    for grapheme in span.styled_graphemes(Style::new()) {
        used += Span::raw(grapheme.symbol).width();
        if used > width {
            break;
        }
        kept.push_str(grapheme.symbol);
    }
    if kept.rfind(NAME_START) > kept.rfind(NAME_END) {
        kept.push(NAME_END);
    }
    kept
}

/// `text`, cut short with a mark if it is wider than `width` columns.
pub fn shortened(text: &str, width: usize) -> String {
    if Span::raw(text).width() <= width {
        return text.into();
    }
    let mark = &"..."[..width.min(3)];
    let kept = cut(text, width - mark.len());
    // A word is left out whole, unless it is the first.
    let start = kept.trim_end_matches(NAME_END);
    let is_in_a_word = text.strip_prefix(start).is_some_and(|rest| !rest.starts_with([' ', '-']));
    match start.rfind([' ', '-']).filter(|_| is_in_a_word) {
        Some(end) => cut(text, Span::raw(&start[..end]).width()) + mark,
        None => kept + mark,
    }
}

/// The same, padded to exactly `width` columns.
pub fn fitted(text: &str, width: usize) -> String {
    let text = shortened(text, width);
    let padding = " ".repeat(width.saturating_sub(Span::raw(&text).width()));
    text + &padding
}
