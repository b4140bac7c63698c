//! What many screens show: whose turn it is, the clocks, lines of a list, and key hints.

use checkers::Side;
use ratatui::{
    style::Style,
    text::{Line, Span},
};

use super::{Column, shortened};
use crate::{
    app::{Board, Dials, KeyHint, Target, Tone},
    model::Status,
    text::{self, Message},
    ui::{glyphs::Glyphs, theme::Palette},
};

/// Small men on a scrap of board.
pub fn tokens(side: Side, count: usize, margin: &str, palette: &Palette) -> Span<'static> {
    let (glyph, style) = palette.token(side);
    let men = glyph.to_string().repeat(count);
    Span::styled(if count == 0 { men } else { format!("{margin}{men}{margin}") }, style)
}

/// One side's clock, lit while it runs. Empty if there are no clocks.
pub fn dial(dials: Option<Dials>, side: Side, palette: &Palette) -> Span<'static> {
    let Some(Dials { seconds, running }) = dials else { return Span::default() };
    let style = if running == Some(side) { palette.highlight() } else { palette.text() };
    Span::styled(format!(" {} ", text::dial(seconds[side])), style)
}

impl Column<'_> {
    /// Whose turn it is, or who won, as a bar across the column.
    pub fn banner(&mut self, board: &Board, is_tall: bool) {
        let status = board.status();
        let words = self.say(&board.headline());
        let star = self.symbol('★');
        let (text, style) = match status {
            Status::ToMove(side) if !board.is_solved => {
                (self.with_player(words, board, side), self.palette.banner(side))
            }
            _ if Span::raw(&words).width() + 4 > self.width => (words, self.palette.highlight()),
            _ => (format!("{star} {words} {star}"), self.palette.highlight()),
        };
        // A bar that is the colour of the panel, or cannot have half rows, is ruled instead.
        let has_blocks = self.palette.glyphs != Glyphs::Ascii;
        let edges = match style.bg.filter(|&bar| bar != self.palette.paper && has_blocks) {
            Some(bar) => ['▄', '▀'].map(|edge| (edge, self.palette.text().fg(bar))),
            None => [(self.symbol('─'), self.palette.text()); 2],
        };
        let [top, bottom] =
            edges.map(|(edge, style)| Line::styled(edge.to_string().repeat(self.width), style));
        let mut lines = Vec::from_iter(is_tall.then_some(top));
        let middle = textwrap::wrap(&text, self.width).into_iter();
        lines.extend(middle.map(|line| Line::styled(line.into_owned(), style).centered()));
        lines.extend(is_tall.then_some(bottom));
        self.lines(lines);
    }

    /// The name gives way to the words.
    fn with_player(&self, words: String, board: &Board, side: Side) -> String {
        let room = self.width.saturating_sub(Span::raw(&words).width() + 5);
        let Some(player) =
            board.players.and_then(|players| players.known(side)).filter(|_| room >= 4)
        else {
            return words;
        };
        let name = shortened(&self.say(&Message::PlayerName(player)), room);
        format!("{words} {} {name}", self.symbol('·'))
    }

    /// The banner, and under it the clocks, for a column that does not show the players.
    pub fn status(&mut self, board: &Board, is_tall: bool) {
        self.banner(board, is_tall);
        if board.dials.is_some() {
            let [black, white] = Side::BOTH.map(|side| {
                Line::from(vec![
                    tokens(side, 1, "", self.palette),
                    dial(board.dials, side, self.palette),
                ])
            });
            self.ends(black, white);
        }
    }

    /// The mark and the style of a line of a list.
    pub fn pointer(&self, is_selected: bool, is_available: bool) -> (char, Style) {
        match (is_selected, is_available) {
            (true, _) => (self.symbol('▸'), self.palette.highlight()),
            (false, true) => (' ', self.palette.text()),
            (false, false) => (' ', self.palette.quiet()),
        }
    }

    /// A line of a list. Each part keeps its own order.
    pub fn list_line(
        &mut self,
        index: usize,
        (pointer, style): (char, Style),
        parts: Vec<String>,
        end: String,
    ) {
        let spans = [format!("{pointer} ")].into_iter().chain(parts).map(Span::raw);
        self.item(index).ends(spans.collect::<Line>().style(style), Line::styled(end, style));
    }

    /// The end of a text field, where the typing is, in `room` columns.
    pub fn typing(&self, text: &str, room: usize) -> String {
        let mut tails = text.char_indices().map(|(at, _)| &text[at..]);
        let tail = tails.find(|tail| Span::raw(*tail).width() < room).unwrap_or_default();
        self.say(&Message::Typed(format!("{tail}_")))
    }

    /// What a key does, to follow the key's name.
    pub fn phrase(&self, does: &Message) -> String {
        let text = self.say(does);
        let mut letters = text.chars();
        letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
    }

    /// As many hints as fit in the bottom `rows`.
    pub fn hints(&mut self, hints: &[KeyHint], rows: usize) {
        let mut area = self.bottom(rows);
        let mut used = 0;
        for KeyHint { key, label, does } in hints {
            let label = Span::styled(self.say(label), self.palette.tone(Tone::News));
            let does = Span::styled(format!(" {}  ", self.phrase(does)), self.palette.quiet());
            let length = label.width() + does.width() - 2;
            if used > 0 && used + length > self.width {
                area.top(1);
                used = 0;
            }
            let Some(row) = area.rows.first_mut() else { break };
            row.start.spans.extend([label, does]);
            row.spots.extend(key.map(|key| (used..used + length, Target::Key(key))));
            used += length + 2;
        }
    }
}
