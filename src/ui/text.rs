//! Filling a rectangle with lines of text, from its top and from its bottom.

use checkers::Game;
use ratatui::{
    buffer::{Buffer, Cell},
    layout::Rect,
    style::Style,
    text::{Line, Span},
    widgets::Widget,
};

use super::theme::Palette;
use crate::words::{self, Hint, Tone};

/// The part of a rectangle that is still free. What does not fit is left out.
pub struct Column<'a> {
    pub area: Rect,
    pub palette: &'a Palette,
    buffer: &'a mut Buffer,
}

impl<'a> Column<'a> {
    /// Wipes `area`, ready for writing.
    pub fn new(area: Rect, buffer: &'a mut Buffer, palette: &'a Palette) -> Self {
        let mut blank = Cell::EMPTY;
        blank.set_style(palette.text());
        for at in area.positions() {
            if let Some(cell) = buffer.cell_mut(at) {
                cell.clone_from(&blank);
            }
        }
        Self { area, palette, buffer }
    }

    pub fn width(&self) -> usize {
        self.area.width.into()
    }

    pub fn height(&self) -> usize {
        self.area.height.into()
    }

    /// Gives up `rows` at the top, as a column of their own.
    pub fn top(&mut self, rows: usize) -> Column<'_> {
        let height = self.at_most(rows);
        let area = Rect { height, ..self.area };
        self.area.y += height;
        self.area.height -= height;
        Column { area, palette: self.palette, buffer: self.buffer }
    }

    pub fn bottom(&mut self, rows: usize) -> Column<'_> {
        let height = self.at_most(rows);
        self.area.height -= height;
        let area = Rect { y: self.area.bottom(), height, ..self.area };
        Column { area, palette: self.palette, buffer: self.buffer }
    }

    pub fn line<'t>(&mut self, line: impl Into<Line<'t>>) {
        let row = self.top(1);
        line.into().render(row.area, row.buffer);
    }

    /// One line with a part at each end. The left part gives way.
    pub fn ends<'t>(&mut self, left: impl Into<Line<'t>>, right: impl Into<Line<'t>>) {
        let (left, right) = (left.into(), right.into().right_aligned());
        let row = self.top(1);
        let taken = if right.width() > 0 { right.width() + 1 } else { 0 };
        let width = u16::try_from(row.width().saturating_sub(taken)).unwrap_or(0);
        right.render(row.area, row.buffer);
        left.render(Rect { width, ..row.area }, row.buffer);
    }

    pub fn paragraph(&mut self, text: &str, style: Style) {
        for line in textwrap::wrap(text, self.width()) {
            self.line(Line::styled(line, style));
        }
    }

    pub fn rule(&mut self) {
        self.fill('─', self.palette.quiet());
    }

    /// Leaves a line empty, if more than `spare` are left.
    pub fn gap(&mut self, spare: usize) {
        self.top(usize::from(self.height() > spare));
    }

    /// Whose turn it is, or who won, as a bar across the column.
    pub fn status(&mut self, game: &Game, is_tall: bool) {
        let (text, style) = match game.outcome() {
            None => (words::status(game), self.palette.banner(game.position().turn())),
            Some(_) => (format!("★ {} ★", words::status(game)), self.palette.highlight()),
        };
        let edge = self.palette.text().fg(style.bg.unwrap_or_default());
        if is_tall {
            self.fill('▄', edge);
        }
        self.line(Line::styled(text, style).centered());
        if is_tall {
            self.fill('▀', edge);
        }
    }

    /// As many hints as fit in the bottom `rows`.
    pub fn hints(&mut self, hints: &[Hint], rows: usize) {
        let mut lines: Vec<Line> = Vec::new();
        for (key, does) in hints {
            let key = Span::styled(key, self.palette.tone(Tone::News));
            let does = Span::styled(format!(" {does}"), self.palette.quiet());
            let width = key.width() + does.width();
            match lines.last_mut().filter(|line| line.width() + 2 + width <= self.width()) {
                Some(line) => line.extend([Span::raw("  "), key, does]),
                None => lines.push(Line::from(vec![key, does])),
            }
        }
        let mut foot = self.bottom(rows);
        for line in lines {
            foot.line(line);
        }
    }

    fn fill(&mut self, glyph: char, style: Style) {
        let row = self.top(1);
        for at in row.area.positions() {
            if let Some(cell) = row.buffer.cell_mut(at) {
                cell.set_char(glyph).set_style(style);
            }
        }
    }

    fn at_most(&self, rows: usize) -> u16 {
        u16::try_from(rows).unwrap_or(u16::MAX).min(self.area.height)
    }
}
