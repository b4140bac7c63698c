//! One row of text, and how it becomes cells.

use std::ops::Range;

use ratatui::{
    buffer::{Buffer, Cell},
    layout::Rect,
    style::Style,
    text::{Line, Span},
    widgets::Widget,
};

use crate::app::Target;

/// One row of text, with a part at each end. The left part gives way.
#[derive(Clone, Default, PartialEq)]
pub struct Row {
    pub(super) left: Line<'static>,
    pub(super) right: Line<'static>,
    /// What a click does, by column.
    pub(super) spots: Vec<(Range<usize>, Target)>,
    /// On the first row of the move list, how many of its rows do not fit.
    pub hidden_rows: Option<usize>,
}

impl Row {
    pub fn target_at(&self, column: u16) -> Option<Target> {
        self.spots
            .iter()
            .find(|(columns, _)| columns.contains(&column.into()))
            .map(|&(_, target)| target)
    }

    pub fn render(&self, area: Rect, buffer: &mut Buffer) {
        let taken = if self.right.width() > 0 { self.right.width() + 1 } else { 0 };
        let width = area.width.saturating_sub(u16::try_from(taken).unwrap_or(u16::MAX));
        (&self.right).render(area, buffer);
        (&self.left).render(Rect { width, ..area }, buffer);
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

/// `text` padded, or cut short with a mark, to exactly `width` columns.
pub fn fitted(text: &str, width: usize) -> String {
    let (mut fitted, mut used) = (String::new(), 0);
    let is_cut = Span::raw(text).width() > width;
    let mark = if is_cut { &"..."[..width.min(3)] } else { "" };
    for grapheme in Span::raw(text).styled_graphemes(Style::new()) {
        let needed = Span::raw(grapheme.symbol).width();
        if used + needed + mark.len() > width {
            break;
        }
        fitted.push_str(grapheme.symbol);
        used += needed;
    }
    fitted + mark + &" ".repeat(width - used - mark.len())
}
