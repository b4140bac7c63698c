//! One row of text, and how it becomes cells.

use std::ops::Range;

use ratatui::{
    buffer::{Buffer, Cell, CellWidth},
    layout::{Alignment, Rect},
    style::Style,
    text::{Line, Span},
};

use super::bidi;
use crate::{
    app::Target,
    model::Reordering,
    text::{NAME_END, NAME_START},
};

/// One row of text, with a part at each end. The part at its start gives way.
#[derive(Clone, Default, PartialEq)]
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
}

impl Row {
    pub fn new(is_mirrored: bool, reordering: Reordering) -> Self {
        Self { is_mirrored, reordering, ..Self::default() }
    }

    pub fn target_at(&self, column: u16, width: u16) -> Option<Target> {
        let column = if self.is_mirrored { width.checked_sub(column + 1)? } else { column };
        let spot = self.targets.iter().find(|(columns, _)| columns.contains(&column.into()));
        spot.map(|&(_, target)| target)
    }

    /// What it says, if that is not all shown.
    pub fn overflow(&self, width: u16) -> Option<String> {
        let text = self.start.to_string();
        let needed = Span::raw(text.trim_end()).width() + self.taken_by_end();
        (needed > width.into() || self.is_cut_short).then_some(text)
    }

    fn taken_by_end(&self) -> usize {
        if self.end.width() > 0 { self.end.width() + 1 } else { 0 }
    }

    /// Draws it over whatever was in `area`. Returns the part of that which must be sent again.
    pub fn replace(&self, area: Rect, blank: Style, frame: &mut Buffer) -> Option<Rect> {
        let old: Vec<_> = area.positions().map(|at| frame.cell(at).cloned()).collect();
        wipe(area, blank, frame);
        self.render(area, frame);
        let cells =
            || area.positions().map(|at| frame.cell(at)).zip(old.iter().map(Option::as_ref));
        let differences: Vec<_> =
            (area.x..).zip(cells()).filter(|(_, (new, old))| new != old).map(|(x, _)| x).collect();
        let (&first, &last) = (differences.first()?, differences.last()?);
        // Half of a wide character, or of a word that the terminal reorders, cannot be sent alone.
        let is_plain =
            cells().flat_map(<[_; 2]>::from).flatten().all(|cell| cell.symbol().is_ascii());
        Some(if is_plain { Rect { x: first, width: last - first + 1, ..area } } else { area })
    }

    fn render(&self, area: Rect, buffer: &mut Buffer) {
        let width = usize::from(area.width);
        let room = width.saturating_sub(self.taken_by_end());
        buffer.set_style(area, self.start.style.patch(self.end.style));
        let is_centred = self.start.alignment == Some(Alignment::Center);
        let indent = if is_centred { room.saturating_sub(self.start.width()) / 2 } else { 0 };
        self.render_line(&self.start, indent..room, area, buffer);
        self.render_line(&self.end, width.saturating_sub(self.end.width())..width, area, buffer);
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

pub fn wipe(area: Rect, style: Style, buffer: &mut Buffer) {
    let mut blank = Cell::EMPTY;
    blank.set_style(style);
    for at in area.positions() {
        if let Some(cell) = buffer.cell_mut(at) {
            cell.clone_from(&blank);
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
    cut(text, width - mark.len()) + mark
}

/// The same, padded to exactly `width` columns.
pub fn fitted(text: &str, width: usize) -> String {
    let text = shortened(text, width);
    let padding = " ".repeat(width.saturating_sub(Span::raw(&text).width()));
    text + &padding
}
