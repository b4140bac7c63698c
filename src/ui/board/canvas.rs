//! The board's cells, in a form that is quick to fill and to compare.

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    style::{Color, Modifier, Style},
};

#[derive(Clone, Copy, PartialEq)]
pub struct Dot {
    pub glyph: char,
    pub fg: Color,
    pub bg: Color,
    pub is_bold: bool,
}

impl Dot {
    pub fn blank(bg: Color) -> Self {
        Self { glyph: ' ', fg: bg, bg, is_bold: false }
    }
}

#[derive(Default)]
pub struct Canvas {
    area: Rect,
    dots: Vec<Dot>,
}

impl Canvas {
    pub fn new(area: Rect, background: Color) -> Self {
        let count = usize::from(area.width) * usize::from(area.height);
        Self { area, dots: vec![Dot::blank(background); count] }
    }

    pub fn dot(&mut self, at: impl Into<Position>) -> Option<&mut Dot> {
        let at = at.into();
        if !self.area.contains(at) {
            return None;
        }
        let row = usize::from(at.y - self.area.y) * usize::from(self.area.width);
        self.dots.get_mut(row + usize::from(at.x - self.area.x))
    }

    /// Writes to `frame` what differs from `last`, and adds where that is to `changed`.
    pub fn render_changes(&self, last: &Self, frame: &mut Buffer, changed: &mut Vec<Rect>) {
        for (index, (at, dot)) in self.area.positions().zip(&self.dots).enumerate() {
            if last.dots.get(index) == Some(dot) {
                continue;
            }
            let Some(cell) = frame.cell_mut(at) else { continue };
            let weight = if dot.is_bold { Modifier::BOLD } else { Modifier::empty() };
            cell.reset();
            cell.set_char(dot.glyph)
                .set_style(Style::new().fg(dot.fg).bg(dot.bg).add_modifier(weight));
            changed.push(Rect::new(at.x, at.y, 1, 1));
        }
    }
}
