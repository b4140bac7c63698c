//! Filling a rectangle with lines of text, from its top and from its bottom.

use std::mem;

use checkers::{Game, Side};
use ratatui::{
    buffer::{Buffer, Cell},
    layout::Rect,
    style::Style,
    text::{Line, Span},
    widgets::Widget,
};

use super::theme::Palette;
use crate::{
    app::{App, Mode},
    words::{self, Hint, Tone},
};

/// One row of text, with a part at each end. The left part gives way.
#[derive(Clone, Default, PartialEq)]
pub struct Row {
    left: Line<'static>,
    right: Line<'static>,
}

impl Row {
    pub fn render(&self, area: Rect, palette: &Palette, buffer: &mut Buffer) {
        wipe(area, palette.text(), buffer);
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

/// One side's clock, lit while it runs. Empty if there are no clocks.
pub fn dial(app: &App, side: Side, palette: &Palette) -> Span<'static> {
    let (Mode::Play, Some(clock)) = (&app.mode, &app.sitting.clock) else { return Span::default() };
    let is_running = app.sitting.running().is_some_and(|(running, _)| running == side);
    let style = if is_running { palette.highlight() } else { palette.text() };
    Span::styled(format!(" {} ", words::dial(clock.shown(side))), style)
}

/// The rows that are still free. What does not fit is left out.
pub struct Column<'a> {
    rows: &'a mut [Row],
    width: usize,
    pub palette: &'a Palette,
}

impl<'a> Column<'a> {
    pub fn new(rows: &'a mut [Row], width: u16, palette: &'a Palette) -> Self {
        Self { rows, width: width.into(), palette }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// Gives up rows at the top, as a column of their own.
    pub fn top(&mut self, count: usize) -> Self {
        let count = count.min(self.height());
        let (rows, rest) = mem::take(&mut self.rows).split_at_mut(count);
        self.rows = rest;
        Self { rows, ..*self }
    }

    pub fn bottom(&mut self, count: usize) -> Self {
        let rest = self.top(self.height().saturating_sub(count));
        mem::replace(self, rest)
    }

    pub fn line(&mut self, line: impl Into<Line<'static>>) {
        self.ends(line, Line::default());
    }

    pub fn ends(&mut self, left: impl Into<Line<'static>>, right: impl Into<Line<'static>>) {
        if let [row] = self.top(1).rows {
            *row = Row { left: left.into(), right: right.into().right_aligned() };
        }
    }

    pub fn wrapped(&self, text: &str, style: Style) -> Vec<Line<'static>> {
        let lines = textwrap::wrap(text, self.width).into_iter().take(self.height() + 1);
        lines.map(|line| Line::styled(line.into_owned(), style)).collect()
    }

    /// Ends in dots if there are too many.
    pub fn lines(&mut self, lines: Vec<Line<'static>>) {
        let cut_at = Some(self.height()).filter(|&height| lines.len() > height);
        for (count, line) in (1..).zip(lines) {
            self.ends(line, if cut_at == Some(count) { "..." } else { "" });
        }
    }

    pub fn paragraph(&mut self, text: &str, style: Style) {
        self.lines(self.wrapped(text, style));
    }

    pub fn rule(&mut self) {
        self.fill("─", self.palette.quiet());
    }

    /// Leaves a line empty, if more than `spare` are left.
    pub fn gap(&mut self, spare: usize) {
        self.top(usize::from(self.height() > spare));
    }

    /// Whose turn it is, or who won, as a bar across the column.
    pub fn banner(&mut self, game: &Game, is_tall: bool) {
        let (text, style) = match game.outcome() {
            None => (words::status(game), self.palette.banner(game.position().turn())),
            Some(_) => (format!("★ {} ★", words::status(game)), self.palette.highlight()),
        };
        let edge = self.palette.text().fg(style.bg.unwrap_or_default());
        if is_tall {
            self.fill("▄", edge);
        }
        self.line(Line::styled(text, style).centered());
        if is_tall {
            self.fill("▀", edge);
        }
    }

    /// The banner, and under it the clocks, for a column that does not show the players.
    pub fn status(&mut self, app: &App, is_tall: bool) {
        self.banner(app.game(), is_tall);
        if let (Mode::Play, Some(_)) = (&app.mode, app.sitting.clock) {
            let [black, white] = Side::BOTH.map(|side| {
                Line::from(vec![
                    Span::styled("●", self.palette.token(side)),
                    dial(app, side, self.palette),
                ])
            });
            self.ends(black, white);
        }
    }

    /// As many hints as fit in the bottom `rows`.
    pub fn hints(&mut self, hints: &[Hint], rows: usize) {
        let mut lines: Vec<Line> = Vec::new();
        for (key, does) in hints {
            let key = Span::styled(key.clone(), self.palette.tone(Tone::News));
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

    fn fill(&mut self, glyph: &str, style: Style) {
        self.line(Line::styled(glyph.repeat(self.width()), style));
    }
}
