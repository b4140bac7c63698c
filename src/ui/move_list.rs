//! The moves of a game, Black's and White's side by side.

use checkers::{Game, Side, pdn::Record};
use ratatui::text::{Line, Span};

use super::text::Column;
use crate::app::{List, Target};

pub struct MoveList<'a> {
    /// At its last move.
    game: Game,
    /// For each move: `!`, `??` and the like.
    pub marks: Vec<&'a str>,
    /// The number of moves up to and including the one that is pointed out.
    current: usize,
}

impl<'a> MoveList<'a> {
    pub fn of(record: &'a Record, game: Game, current: usize) -> Self {
        let mark = |ply| record.note(ply).map_or("", |note| &note.mark);
        let marks = (1..=game.moves().len()).map(mark).collect();
        Self { game, marks, current }
    }

    /// With the moves that have yet to be shown.
    pub fn of_replay(record: &'a Record, current: usize) -> Self {
        let mut game = record.game.clone();
        game.go_to(usize::MAX);
        Self::of(record, game, current)
    }

    pub fn is_empty(&self) -> bool {
        self.marks.is_empty()
    }

    pub fn draw(&self, scrolled: usize, mut list: Column) {
        let (palette, length) = (list.palette, self.marks.len());
        let skipped = usize::from(self.game.start().turn() == Side::White);
        let rows = (skipped + length).div_ceil(2);
        let focus = List::at((skipped + self.current).saturating_sub(1) / 2);
        let first = list.scroll(focus.window(rows, list.height()).start, scrolled);
        let width = (list.width().saturating_sub(6) / 2).min(11);
        let indent = 4 + list.width().saturating_sub(6 + 2 * width) / 2;
        let mut moves = (1..).zip(self.game.moves()).skip((2 * first).saturating_sub(skipped));
        for row in (first..rows).take(list.height()) {
            let mut line =
                Line::from(Span::styled(format!("{:>indent$}. ", row + 1), palette.quiet()));
            let is_whites_alone = row == 0 && skipped == 1;
            if is_whites_alone {
                line.push_span(Span::styled(format!("{:width$}", "..."), palette.quiet()));
            }
            for (ply, played) in moves.by_ref().take(2 - usize::from(is_whites_alone)) {
                let mark = self.marks[ply - 1];
                let text = Some(played.to_string())
                    .filter(|text| !played.is_jump() || text.len() + mark.len() < width);
                let text = text.unwrap_or_else(|| format!("{}x{}", played.from(), played.to()))
                    + mark.get(..2).unwrap_or(mark);
                let style = match (ply == self.current, ply == length) {
                    (true, true) => palette.strong(),
                    (true, false) => palette.highlight(),
                    (false, _) if mark.is_empty() => palette.quiet(),
                    (false, _) => palette.text(),
                };
                let padding = " ".repeat(width.saturating_sub(text.len()));
                list.target(line.width()..line.width() + width, Target::Move(ply));
                line.spans.extend([Span::styled(text, style), Span::raw(padding)]);
            }
            list.line(line);
        }
    }
}
