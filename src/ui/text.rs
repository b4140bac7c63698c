//! Filling a rectangle with lines of text, from its top and from its bottom.

use std::{mem, ops::Range};

use checkers::{Game, Side};
use ratatui::{
    buffer::{Buffer, Cell},
    layout::Rect,
    style::Style,
    text::{Line, Span},
    widgets::Widget,
};

use super::{glyphs::Glyphs, theme::Palette};
use crate::{
    app::{App, Mode, Target},
    words::{self, KeyHint, Tone},
};

/// One row of text, with a part at each end. The left part gives way.
#[derive(Clone, Default, PartialEq)]
pub struct Row {
    left: Line<'static>,
    right: Line<'static>,
    /// What a click does, by column.
    spots: Vec<(Range<usize>, Target)>,
    /// On the first row of the move list, how many of its rows do not fit.
    pub hidden_rows: usize,
}

impl Row {
    pub fn target_at(&self, column: u16) -> Option<Target> {
        self.spots
            .iter()
            .find(|(columns, _)| columns.contains(&column.into()))
            .map(|&(_, target)| target)
    }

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

/// Small men on a scrap of board.
pub fn tokens(side: Side, count: usize, margin: &str, palette: &Palette) -> Span<'static> {
    let (glyph, style) = palette.token(side);
    let men = glyph.to_string().repeat(count);
    Span::styled(if count == 0 { men } else { format!("{margin}{men}{margin}") }, style)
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

    /// Makes the next row one that a click chooses.
    pub fn item(&mut self, index: usize) -> &mut Self {
        if let Some(row) = self.rows.first_mut() {
            row.spots.push((0..self.width, Target::Item(index)));
        }
        self
    }

    pub fn scrolls(&mut self, hidden_rows: usize) {
        if let Some(row) = self.rows.first_mut() {
            row.hidden_rows = hidden_rows;
        }
    }

    pub fn line(&mut self, line: impl Into<Line<'static>>) {
        self.ends(line, Line::default());
    }

    pub fn ends(&mut self, left: impl Into<Line<'static>>, right: impl Into<Line<'static>>) {
        if let [row] = self.top(1).rows {
            (row.left, row.right) = (left.into(), right.into().right_aligned());
        }
    }

    pub fn wrapped(&self, text: &str, style: Style) -> Vec<Line<'static>> {
        // A move such as 11-15 is one word.
        let options =
            textwrap::Options::new(self.width).word_splitter(textwrap::WordSplitter::NoHyphenation);
        let lines = textwrap::wrap(text, options).into_iter().take(self.height() + 1);
        lines.map(|line| Line::styled(line.into_owned(), style)).collect()
    }

    pub fn messages(&self, app: &App) -> Vec<Line<'static>> {
        words::messages(app)
            .iter()
            .flat_map(|(tone, text)| self.wrapped(text, self.palette.tone(*tone)))
            .collect()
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
        self.line(Line::styled("─".repeat(self.width), self.palette.quiet()));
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
        // A bar that is the colour of the panel, or cannot have half rows, is ruled instead.
        let bar = style
            .bg
            .filter(|&bar| bar != self.palette.paper && self.palette.glyphs != Glyphs::Ascii);
        let edges = match bar {
            Some(bar) => ["▄", "▀"].map(|edge| (edge, self.palette.text().fg(bar))),
            None => [("─", self.palette.text()); 2],
        };
        let [top, bottom] = edges.map(|(edge, style)| Line::styled(edge.repeat(self.width), style));
        let middle = Line::styled(text, style).centered();
        self.lines(if is_tall { vec![top, middle, bottom] } else { vec![middle] });
    }

    /// The banner, and under it the clocks, for a column that does not show the players.
    pub fn status(&mut self, app: &App, is_tall: bool) {
        self.banner(app.game(), is_tall);
        if let (Mode::Play, Some(_)) = (&app.mode, app.sitting.clock) {
            let [black, white] = Side::BOTH.map(|side| {
                Line::from(vec![tokens(side, 1, "", self.palette), dial(app, side, self.palette)])
            });
            self.ends(black, white);
        }
    }

    /// As many hints as fit in the bottom `rows`.
    pub fn hints(&mut self, hints: &[KeyHint], rows: usize) {
        let (width, palette) = (self.width, self.palette);
        let mut rows = self.bottom(rows).rows.iter_mut().peekable();
        let mut used = 0;
        for KeyHint { key, label, does } in hints {
            let length = label.len() + 1 + does.len();
            if used > 0 && used + length > width {
                (_, used) = (rows.next(), 0);
            }
            let Some(row) = rows.peek_mut() else { break };
            row.left.push_span(Span::styled(label.clone(), palette.tone(Tone::News)));
            row.left.push_span(Span::styled(format!(" {does}  "), palette.quiet()));
            row.spots.extend(key.map(|key| (used..used + length, Target::Key(key))));
            used += length + 2;
        }
    }
}
