//! Filling a rectangle with lines of text, from its top and from its bottom.

pub mod bidi;
mod big;
mod context;
mod list;
mod row;
mod widgets;

use std::mem;

use ratatui::{style::Style, text::Line};

use super::theme::Palette;
use crate::{
    app::{Remark, Target},
    model::Reordering,
    text::{Message, NAME_END, NAME_START, Translator},
};
pub use bidi::left_to_right;
pub use big::Big;
pub use context::Context;
pub use list::Item;
use row::Row;
pub use row::{fitted, shortened};
pub use widgets::{ClockFace, tokens};

/// The rows that are still free. What does not fit is left out.
pub struct Column<'a> {
    rows: &'a mut [Row],
    width: usize,
    pub palette: &'a Palette,
    /// Of the chosen line of a list.
    pub selection: Style,
    translator: Translator,
}

impl Column<'_> {
    pub fn say(&self, message: &Message) -> String {
        let text = self.translator.marked(message);
        bidi::shaped(text.replace('★', &self.symbol('★').to_string()))
    }

    /// One of our own symbols, as this terminal has it.
    pub fn symbol(&self, symbol: char) -> char {
        let is_mirrored = self.translator.language.is_right_to_left();
        self.palette.glyphs.adapt(if symbol == '▸' && is_mirrored { '◂' } else { symbol })
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// Gives up columns at the end of every row.
    pub fn narrow(&mut self, columns: usize) {
        self.width = self.width.saturating_sub(columns);
        self.rows.iter_mut().for_each(|row| row.margin = columns);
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
            row.targets.push((0..self.width, Target::Item(index)));
        }
        self
    }

    /// Makes some columns of the next row ones that a click chooses.
    pub fn target(&mut self, columns: std::ops::Range<usize>, target: Target) {
        if let Some(row) = self.rows.first_mut() {
            row.targets.push((columns, target));
        }
    }

    /// The first row to show of a list that the wheel has scrolled back from `first`.
    pub fn scroll(&mut self, first: usize, scrolled: usize) -> usize {
        if let Some(row) = self.rows.first_mut() {
            row.hidden_rows = Some(first);
        }
        first.saturating_sub(scrolled)
    }

    pub fn line(&mut self, line: impl Into<Line<'static>>) {
        self.ends(line, Line::default());
    }

    /// One line that is not wrapped.
    pub fn label(&mut self, message: &Message, style: Style) {
        self.line(Line::styled(self.say(message), style));
    }

    pub fn ends(&mut self, start: impl Into<Line<'static>>, end: impl Into<Line<'static>>) {
        if let [row] = self.top(1).rows {
            row.start = start.into();
            row.end = end.into();
        }
    }

    pub fn wrapped(&self, message: &Message, style: Style) -> Vec<Line<'static>> {
        // A move such as 11-15 is one word.
        let options =
            textwrap::Options::new(self.width).word_splitter(textwrap::WordSplitter::NoHyphenation);
        let text = self.say(message);
        let fits = ratatui::text::Span::raw(&text).width() <= self.width;
        let lines = if fits { vec![text.as_str().into()] } else { textwrap::wrap(&text, options) };
        let lines = lines.into_iter().take(self.height() + 1);
        // A note keeps the direction of its own language.
        let (start, end) = if let Message::Quoted(_) = message {
            (Some(NAME_START), Some(NAME_END))
        } else {
            (None, None)
        };
        lines
            .map(|line| {
                Line::styled(
                    start.into_iter().chain(line.chars()).chain(end).collect::<String>(),
                    style,
                )
            })
            .collect()
    }

    pub fn remarks(&self, remarks: &[Remark]) -> Vec<Line<'static>> {
        let wrap = |remark: &Remark| self.wrapped(&remark.message, self.palette.tone(remark.tone));
        remarks.iter().flat_map(wrap).collect()
    }

    /// Those that fit whole in `rows`, most pressing first. Only the first, or a note, is ever cut.
    pub fn fitting_remarks(&self, remarks: &[Remark], rows: usize) -> Vec<Line<'static>> {
        let mut lines = Vec::new();
        for remark in remarks {
            let more = self.wrapped(&remark.message, self.palette.tone(remark.tone));
            if lines.is_empty()
                || lines.len() + more.len() <= rows
                || matches!(remark.message, Message::Quoted(_))
            {
                lines.extend(more);
            }
        }
        lines
    }

    /// Draws the next row for a terminal that reorders Arabic in this way.
    pub fn reorder(&mut self, reordering: Reordering) {
        if let Some(row) = self.rows.first_mut() {
            row.reordering = reordering;
        }
    }

    /// Ends in dots if there are too many.
    pub fn lines(&mut self, lines: Vec<Line<'static>>) {
        let cut_at = Some(self.height()).filter(|&height| lines.len() > height);
        for (count, line) in (1..).zip(lines) {
            if let (true, Some(row)) = (cut_at == Some(count), self.rows.first_mut()) {
                row.is_cut_short = true;
            }
            self.ends(line, if cut_at == Some(count) { "..." } else { "" });
        }
    }

    pub fn paragraph(&mut self, message: &Message, style: Style) {
        self.lines(self.wrapped(message, style));
    }

    pub fn rule(&mut self) {
        self.line(Line::styled(
            self.symbol('─').to_string().repeat(self.width),
            self.palette.quiet(),
        ));
    }

    /// Leaves a line empty, if more than `spare` are left.
    pub fn gap(&mut self, spare: usize) {
        self.top(usize::from(self.height() > spare));
    }
}
