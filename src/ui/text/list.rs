//! Every list on the screen: its marker, its scrolling and its clicks.

use ratatui::{
    style::Style,
    text::{Line, Span},
};

use super::{Column, shortened};
use crate::{
    app::{Choices, List},
    model::Reordering,
    text::{Message, NAME_START},
};

/// One line of a list.
#[derive(Default)]
pub struct Item {
    /// Each keeps its own order, in any language.
    pub parts: Vec<String>,
    pub end: Vec<String>,
    pub is_greyed: bool,
}

impl Column<'_> {
    /// The mark and the style of a line of a list.
    pub fn marker(&self, is_selected: bool, is_greyed: bool) -> (char, Style) {
        match (is_selected, is_greyed) {
            (true, _) => (self.symbol('▸'), self.selection),
            (false, false) => (' ', self.palette.text()),
            (false, true) => (' ', self.palette.quiet()),
        }
    }

    /// As many of `count` lines as there is room for, with a sign at each end that hides more.
    pub fn list(
        &mut self,
        list: List,
        count: usize,
        mut item: impl FnMut(&mut Self, usize) -> Item,
    ) {
        let window = list.window(count, self.height());
        for index in window.clone() {
            let item = item(self, index);
            let (marker, style) = self.marker(index == list.selected(), item.is_greyed);
            let marker = self.or_more(marker, index, &window, count);
            self.list_line(index, (marker, style), item);
        }
    }

    /// Where a line has no marker, the sign that more lines are hidden beyond it.
    pub fn or_more(
        &self,
        marker: char,
        index: usize,
        window: &std::ops::Range<usize>,
        count: usize,
    ) -> char {
        match marker {
            ' ' if index + 1 == window.end && window.end < count => self.symbol('↓'),
            ' ' if index == window.start && window.start > 0 => self.symbol('↑'),
            marker => marker,
        }
    }

    pub fn list_line(&mut self, index: usize, (marker, style): (char, Style), item: Item) {
        let spans = [format!("{marker} ")].into_iter().chain(item.parts).map(Span::raw);
        self.item(index)
            .ends(spans.collect::<Line>().style(style), Line::from_iter(item.end).style(style));
    }

    /// Only a name may be too long for its line.
    pub fn within(&self, message: &Message, room: usize) -> String {
        let text = self.say(message);
        if text.contains(NAME_START) { shortened(&text, room) } else { text }
    }

    pub fn choices(&mut self, Choices { items, list, .. }: &Choices) {
        self.list(*list, items.len(), |column, index| {
            let choice = &items[index];
            if let Message::ArabicSample(number) = choice.name {
                let sample = Reordering::ALL.into_iter().nth(usize::from(number) - 1);
                column.reorder(sample.unwrap_or_default());
            }
            let key = choice.key.as_ref().map_or(String::new(), |key| column.say(key) + " ");
            let key_width = Span::raw(&key).width();
            let name = column.within(&choice.name, column.width().saturating_sub(3 + key_width));
            let has_room = 3 + Span::raw(&name).width() + key_width <= column.width();
            let end = if has_room { vec![key] } else { Vec::new() };
            Item { parts: vec![name], end, is_greyed: !choice.is_available }
        });
    }
}
