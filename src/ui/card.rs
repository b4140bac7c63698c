//! A player's card: their name, their clock, what they have taken and their score.

use checkers::Side;
use ratatui::{
    style::{Modifier, Style},
    text::{Line, Span},
};

use super::{
    Glyphs,
    text::{Big, ClockFace, Column, tokens},
};
use crate::{
    app::Board,
    model::{MatchScore, Player, Status},
    text::Message,
};

/// The bar at its edge, and the space on both sides of what it says.
const MARGINS: usize = 3;
/// What a score leaves for the name.
const NAME_ROOM: usize = 12;
/// Room is kept for this, so that a card holds still as its clock runs down.
const USUAL_TIME: &str = "00:00";

pub struct Card<'a> {
    pub board: &'a Board<'a>,
    pub side: Side,
    pub score: MatchScore,
}

/// How a card uses the rows that it has.
#[derive(Clone, Copy)]
pub struct Shape {
    lines: usize,
    clock: Option<Big>,
    has_padding: bool,
}

impl Shape {
    /// The largest of which two fit in `rows`.
    pub fn fitting(rows: usize, has_clocks: bool, column: &Column) -> Option<Self> {
        let can_draw_large = column.palette.glyphs >= Glyphs::Halves;
        let with_clock =
            |big: Big, has_padding| Self { lines: 1 + big.rows(), clock: Some(big), has_padding };
        let plain = |lines, has_padding| Self { lines, clock: None, has_padding };
        let shapes = [
            with_clock(Big::Double, true),
            with_clock(Big::Single, true),
            with_clock(Big::Single, false),
            plain(2, true),
            plain(2, false),
            plain(1, false),
        ];
        let suits = |shape: &Self| {
            shape.clock.is_none_or(|big| {
                has_clocks
                    && can_draw_large
                    && !column.palette.is_monochrome()
                    && big.width(USUAL_TIME) + MARGINS + 6 <= column.width()
            })
        };
        shapes.into_iter().filter(suits).find(|shape| 2 * shape.height() <= rows)
    }

    pub fn height(self) -> usize {
        self.lines + 2 * usize::from(self.has_padding)
    }
}

impl Card<'_> {
    /// In words if both players' fit. Otherwise both cards count wins alone, so that they compare.
    fn score_text(&self, room: usize, rows: &Column) -> Option<String> {
        let MatchScore { wins, draws } = self.score;
        let in_words = |side| rows.say(&Message::MatchScore(wins[side], draws));
        let has_scored = |side| wins[side] > 0 || draws > 0;
        if Side::BOTH
            .into_iter()
            .filter(|&side| has_scored(side))
            .all(|side| Span::raw(in_words(side)).width() <= room)
        {
            return has_scored(self.side).then(|| in_words(self.side));
        }
        (room >= 3).then(|| format!("{} {}", rows.symbol('★'), wins[self.side]))
    }

    pub fn draw(&self, shape: Shape, mut rows: Column) {
        let (board, side, palette) = (self.board, self.side, rows.palette);
        let face = board.clocks.map(|clocks| ClockFace::of(clocks, side, palette));
        let is_lit =
            matches!(board.status(), Status::ToMove(lit) | Status::Won(lit) if lit == side);
        let is_alarmed = is_lit
            && face.as_ref().is_some_and(|face| face.is_low && face.is_running)
            && !palette.is_monochrome();
        let (ground, accent) = match (is_alarmed, is_lit) {
            (true, _) => (palette.text().fg(palette.paper).bg(palette.warning), palette.paper),
            (false, true) => (palette.text().bg(palette.lit), palette.gold),
            (false, false) => (palette.text().bg(palette.card), palette.faint),
        };
        let is_low = face.as_ref().is_some_and(|face| face.is_low && !is_alarmed);
        let clock_style = ground.fg(if is_low { palette.warning } else { accent });
        let (quiet, width) = (
            if is_lit { ground } else { ground.fg(palette.faint) },
            rows.width().saturating_sub(MARGINS),
        );

        // A clock of an hour or more may be too wide to be large.
        let big =
            shape.clock.zip(face.as_ref()).filter(|(big, face)| big.width(&face.time) + 6 <= width);

        let small = face
            .as_ref()
            .map(|face| Span::styled(face.small(), clock_style.add_modifier(Modifier::BOLD)));
        let mut beside_name = Line::from_iter(small.clone().filter(|_| shape.lines == 1));
        if let Some(score) =
            self.score_text(width.saturating_sub(beside_name.width() + NAME_ROOM), &rows)
        {
            let gap = if beside_name.spans.is_empty() { "" } else { "  " };
            beside_name.spans.splice(0..0, [Span::styled(score, quiet), Span::raw(gap)]);
        }
        let plate = |side, room| {
            let player = board.players.map_or(Player::Unnamed(side), |players| players.get(side));
            rows.name_plate(player, side, room)
        };
        let name = plate(side, width.saturating_sub(1 + beside_name.width()));
        let mut lines = vec![(name, beside_name.spans)];

        let mut taken = board.shown().captures(side);
        for row in 0..shape.lines - 1 {
            let end = match (big, row) {
                (Some((big, face)), _) => Span::styled(big.row(&face.time, row), clock_style),
                (None, 0) => small.clone().unwrap_or_default(),
                (None, _) => Span::default(),
            };
            // Beside a large clock, they leave a row under the name and go six to a row.
            let count = match big {
                Some(_) if row == 0 => 0,
                Some(_) => taken.min(6),
                None => taken,
            };
            taken -= count;
            let start = match big {
                // The time is also there in unseen figures, for a screen reader or a braille display.
                Some((_, face)) if row == 0 => {
                    Span::styled(face.small(), Style { fg: ground.bg, ..ground })
                }
                _ => tokens(
                    !side,
                    count,
                    if count + 3 + end.width() <= width { " " } else { "" },
                    palette,
                ),
            };
            lines.push((start, vec![end]));
        }
        // Where both names fit beside a large clock, they leave the card's top edge.
        if let Some((big, _)) = big.filter(|_| !shape.has_padding)
            && let [(name, _), (unseen, _), ..] = &mut lines[..]
            && Side::BOTH
                .iter()
                .all(|&side| plate(side, width).width() + big.width(USUAL_TIME) <= width)
        {
            std::mem::swap(name, unseen);
        }

        let bar = match (is_lit, palette.is_monochrome()) {
            (false, _) => Span::raw(" "),
            (true, false) if is_alarmed => Span::raw(" "),
            (true, false) => Span::styled(" ", Style::new().bg(accent)),
            (true, true) => Span::raw(rows.symbol('█').to_string()),
        };
        let padding = || shape.has_padding.then(|| (Span::default(), Vec::new()));
        for (start, end) in padding().into_iter().chain(lines).chain(padding()) {
            let start: Line = vec![bar.clone(), Span::raw(" "), start].into();
            rows.ends(
                start.style(ground),
                end.into_iter().chain([Span::raw(" ")]).collect::<Line>().style(ground),
            );
        }
    }
}
