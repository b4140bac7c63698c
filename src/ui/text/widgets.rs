//! What many screens show: whose turn it is, the clocks, and key hints.

use checkers::Side;
use ratatui::text::{Line, Span};

use super::{Column, bidi::shaped, left_to_right, shortened};
use crate::{
    app::{Board, Clocks, Interruption, Key, KeyHint, Target, Tone, text_field::TextField},
    model::{Player, Status},
    text::{self, Message},
    ui::{glyphs::Glyphs, theme::Palette},
};

/// Small men on a scrap of board.
pub fn tokens(side: Side, count: usize, margin: &str, palette: &Palette) -> Span<'static> {
    let (glyph, style) = palette.token(side);
    let men = glyph.to_string().repeat(count);
    Span::styled(if count == 0 { men } else { format!("{margin}{men}{margin}") }, style)
}

/// What one side's clock shows.
pub struct ClockFace {
    pub time: String,
    pub is_running: bool,
    pub is_low: bool,
    /// A sign for a low clock, where there is no colour to tell it.
    alarm: &'static str,
}

impl ClockFace {
    pub fn of(Clocks { clock, running }: Clocks, side: Side, palette: &Palette) -> Self {
        let time = match clock.tenths(side) {
            Some(tenths) => format!("{}.{}", text::clock_time(tenths / 10), tenths % 10),
            None => text::clock_time(clock.shown(side)),
        };
        let alarm = if clock.is_low(side) && palette.is_monochrome() { "!" } else { "" };
        Self { time, is_running: running == Some(side), is_low: clock.is_low(side), alarm }
    }

    pub fn small(&self) -> String {
        left_to_right(&format!("{0}{1}{0}", self.alarm, self.time))
    }

    /// On one row, lit while it runs.
    pub fn span(&self, palette: &Palette) -> Span<'static> {
        let style = match (self.is_running, !self.is_low) {
            (true, true) => palette.highlight(),
            (true, false) => palette.alarm(),
            (false, true) => palette.text(),
            (false, false) => palette.tone(Tone::Warning),
        };
        let edge = if self.alarm.is_empty() { " " } else { self.alarm };
        Span::styled(left_to_right(&format!("{edge}{}{edge}", self.time)), style)
    }
}

impl Column<'_> {
    /// Whose turn it is, or who won, as a bar across the column.
    pub fn banner(&mut self, board: &Board, is_tall: bool) {
        let status = board.status();
        let words = self.say(&board.headline());
        let star = self.symbol('★');
        let (text, style) = match status {
            Status::ToMove(side) if !board.is_solved => {
                (self.with_player(words, board, side, 0), self.palette.banner(side))
            }
            _ if Span::raw(&words).width() + 4 > self.width => (words, self.palette.highlight()),
            Status::Won(side) => (
                format!("{star} {} {star}", self.with_player(words, board, side, 2)),
                self.palette.highlight(),
            ),
            _ => (format!("{star} {words} {star}"), self.palette.highlight()),
        };
        // A bar that is the colour of the panel, or cannot have half rows, is ruled instead.
        let has_blocks = self.palette.glyphs >= Glyphs::Halves;
        let edges = match style.bg.filter(|&bar| bar != self.palette.paper && has_blocks) {
            // An upper half block would leave a seam in xterm.
            Some(bar) => {
                [('▄', self.palette.text().fg(bar)), ('▄', Palette::inked(self.palette.paper, bar))]
            }
            None => [(self.symbol('─'), self.palette.text()); 2],
        };
        let [top, bottom] =
            edges.map(|(edge, style)| Line::styled(edge.to_string().repeat(self.width), style));
        let mut lines = Vec::from_iter(is_tall.then_some(top));
        let middle = textwrap::wrap(&text, self.width).into_iter();
        lines.extend(middle.map(|line| Line::styled(line.into_owned(), style).centered()));
        lines.extend(is_tall.then_some(bottom));
        self.lines(lines);
        if let Some(interruption) = board.interruption {
            self.interruption(interruption);
        }
    }

    fn interruption(&mut self, interruption: Interruption) {
        let (message, style) = match interruption {
            Interruption::Pause => {
                (Message::Paused, self.palette.highlight().bg(self.palette.faint))
            }
            Interruption::Past(_) => (Message::LookingBack, self.palette.looking_back()),
        };
        let lines = self.wrapped(&message, style);
        self.lines(lines.into_iter().map(Line::centered).collect());
    }

    /// A player's name on their side's colour, in `room` columns at most.
    pub fn name_plate(&self, player: Player, side: Side, room: usize) -> Span<'static> {
        let name = self.say(&Message::PlayerName(player));
        let plate = if self.palette.is_monochrome() {
            format!("{} {}", self.palette.token(side).0, shortened(&name, room.saturating_sub(2)))
        } else if Span::raw(&name).width() + 2 <= room {
            format!(" {name} ")
        } else {
            shortened(&name, room)
        };
        Span::styled(plate, self.palette.banner(side))
    }

    /// The name gives way to the words, and to `margin` more columns.
    fn with_player(&self, words: String, board: &Board, side: Side, margin: usize) -> String {
        let room = self.width.saturating_sub(Span::raw(&words).width() + 5 + margin);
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
        if let Some(clocks) = board.clocks {
            let [black, white] = Side::BOTH.map(|side| {
                Line::from(vec![
                    tokens(side, 1, "", self.palette),
                    ClockFace::of(clocks, side, self.palette).span(self.palette),
                ])
            });
            if black.width() + white.width() < self.width {
                self.ends(black, white);
            } else {
                self.lines(vec![black, white]);
            }
        }
    }

    /// The part of a text field that has the cursor, in `room` columns.
    pub fn typing(&self, field: &TextField, room: usize) -> String {
        // Shaped first, so that the cursor does not part letters that are joined.
        let whole: Vec<char> = shaped(field.text().into()).chars().collect();
        let cursor = shaped(field.halves().0.into()).chars().count().min(whole.len());
        let (before, after): (String, String) =
            (whole[..cursor].iter().collect(), whole[cursor..].iter().collect());
        let reserved = Span::raw(&after).width().min(room / 3);
        let mut tails = before.char_indices().map(|(at, _)| &before[at..]);
        let tail =
            tails.find(|tail| Span::raw(*tail).width() + reserved < room).unwrap_or_default();
        let caret = if after.is_empty() { '_' } else { '|' };
        let after = shortened(&after, room.saturating_sub(Span::raw(tail).width() + 1));
        self.say(&Message::Typed(format!("{tail}{caret}{after}")))
    }

    /// What a key does, to follow the key's name.
    pub fn phrase(&self, does: &Message) -> String {
        let text = self.say(does);
        let mut letters = text.chars();
        letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
    }

    /// As many hints as fit in the bottom `rows`. The last give way first, but never Esc.
    pub fn hints(&mut self, hints: &[KeyHint], rows: usize) {
        let spans = |KeyHint { key, label, does }: &KeyHint| {
            let label = Span::styled(self.say(label), self.palette.tone(Tone::News));
            (*key, [label, Span::styled(format!(" {}  ", self.phrase(does)), self.palette.quiet())])
        };
        let mut hints: Vec<_> = hints.iter().map(spans).collect();
        let width = self.width;
        hints.retain(|(_, [label, does])| label.width() + does.width() - 2 <= width);
        // The row of each, and its columns.
        let places = |hints: &[(Option<Key>, [Span; 2])]| {
            let (mut row, mut used) = (0, 0);
            let place = |(key, [label, does]): &(Option<Key>, [Span; 2])| {
                let length = label.width() + does.width() - 2;
                // Esc begins the last row where it can, so that it is always found there.
                let starts_a_row = *key == Some(Key::Esc) && row + 1 < rows;
                if used > 0 && (starts_a_row || used + length > width) {
                    (row, used) = (row + 1, 0);
                }
                used += length + 2;
                (row, used - length - 2..used - 2)
            };
            hints.iter().map(place).collect::<Vec<_>>()
        };
        while places(&hints).last().is_some_and(|&(row, _)| row >= rows) {
            let spare = hints.iter().rposition(|&(key, _)| key != Some(Key::Esc));
            hints.remove(spare.unwrap_or(0));
        }
        let area = self.bottom(rows);
        for ((row, columns), (key, spans)) in places(&hints).into_iter().zip(hints) {
            if let Some(row) = area.rows.get_mut(row) {
                row.start.spans.extend(spans);
                row.targets.extend(key.map(|key| (columns, Target::Key(key))));
            }
        }
    }
}
