//! Painting one square of the board.

use checkers::{Piece, Rank, Side, Square};
use ratatui::{
    layout::Rect,
    style::{Color, Modifier, Style},
};

use super::{
    canvas::{Canvas, Dot},
    marks::{Face, Mark},
    raster::Tile,
    sprite::{DETAILED, Ink},
};
use crate::ui::{
    glyphs::Glyphs,
    theme::{LIT, Palette, UNLIT},
};

pub struct Painter<'a> {
    pub area: Rect,
    pub ground: Color,
    pub palette: &'a Palette,
    pub canvas: &'a mut Canvas,
}

impl Painter<'_> {
    pub fn wipe(&mut self) {
        self.fill(self.ground);
    }

    fn fill(&mut self, colour: Color) {
        for at in self.area.positions() {
            if let Some(dot) = self.canvas.dot(at) {
                *dot = Dot::blank(colour);
            }
        }
    }

    /// What tells a light square where there is no colour.
    pub fn shade(&mut self) {
        if self.palette.glyphs == Glyphs::Ascii {
            return self.fill(LIT);
        }
        for row in 0..self.area.height {
            self.text(0, row, &"░".repeat(self.area.width.into()), Style::new());
        }
    }

    pub fn picture(&mut self, square: Square, face: Face, tiles: &[Tile<Ink>]) {
        let Rect { width, height, .. } = self.area;
        for (at, tile) in self.area.positions().zip(tiles) {
            let (front, back) = (self.colour(tile.front, face), self.colour(tile.back, face));
            if let Some(dot) = self.canvas.dot(at) {
                let glyph = if front == back && tile.glyph != '█' { ' ' } else { tile.glyph };
                *dot = Dot { glyph, fg: front, bg: back, is_bold: false };
            }
        }
        let (label, ink) = match (face.piece, face.mark) {
            (None, Some(mark)) => (mark.label(square), Ink::Mark),
            (Some(_), Some(mark @ (Mark::Jumper | Mark::Victim | Mark::Mistake))) => {
                (mark.label(square), Ink::Alarm)
            }
            (Some(_), Some(mark)) => (mark.label(square), Ink::Label),
            // Hollow is black on a dark terminal, but white on a light one.
            (Some(piece), None) if self.palette.is_monochrome() && height > 2 => {
                (initial(piece.side).to_string(), Ink::Label)
            }
            _ => return,
        };
        let row = match face.piece.map(|piece| piece.rank) {
            Some(Rank::King) if height < DETAILED => height - 1,
            Some(Rank::King) => (height * 4 / 5).min(height - 2),
            _ => (height - 1) / 2,
        };
        let length = u16::try_from(label.chars().count()).unwrap_or(width);
        for (column, glyph) in (width.saturating_sub(length) / 2..width).zip(label.chars()) {
            let behind = tiles.get(usize::from(row * width + column)).map(|tile| tile.main);
            let back = self.colour(behind.unwrap_or_default(), face);
            let front = if back == LIT { UNLIT } else { self.colour(ink, face) };
            self.put(
                column,
                row,
                glyph,
                Style::new().fg(front).bg(back).add_modifier(Modifier::BOLD),
            );
        }
    }

    /// In the corner where there is room, and otherwise in the middle of an empty square.
    pub fn number(&mut self, square: Square, face: Face, has_cursor: bool) {
        let Rect { width, height, .. } = self.area;
        let style = Style::new().fg(self.palette.number).bg(self.ground);
        if height >= DETAILED && !has_cursor {
            self.text(0, 0, &square.to_string(), style);
        } else if face.piece.is_none() && face.mark.is_none() && !(height == 1 && has_cursor) {
            self.text(width / 2 - 1, (height - 1) / 2, &format!("{square:>2}"), style);
        }
    }

    /// A square one row high: a piece is one glyph, with a mark on either side.
    pub fn glyph(&mut self, face: Face) {
        if let Some(mark) = face.mark {
            let style = Style::new().fg(self.palette.mark).add_modifier(Modifier::BOLD);
            self.text(0, 0, &mark.narrow_label(), style);
        }
        let (glyph, style) = match face.piece {
            None => return,
            Some(Piece { side, rank: Rank::Man }) => {
                let (glyph, style) = self.palette.token(side);
                (glyph, style.bg(self.ground))
            }
            Some(Piece { side, .. }) if self.palette.is_monochrome() => {
                (initial(side), self.palette.highlight())
            }
            Some(Piece { side, .. }) => ('K', self.palette.banner(side)),
        };
        self.put(1, 0, glyph, style);
    }

    /// Paints this square's half of the row that it shares with the one below or above.
    pub fn share_row(&mut self, is_upper: bool) {
        let y = if is_upper { self.area.y + 1 } else { self.area.y - 1 };
        let shared = Rect { y, ..self.area };
        for at in shared.positions() {
            match self.canvas.dot(at) {
                Some(dot) if is_upper => *dot = Dot { glyph: '▀', fg: self.ground, ..*dot },
                Some(dot) => dot.bg = self.ground,
                None => {}
            }
        }
    }

    /// The corners always, and the sides wherever nothing else is drawn.
    pub fn cursor(&mut self, colour: Color, mark: Option<Mark>) {
        let style = Style::new().fg(colour).bg(self.ground).add_modifier(Modifier::BOLD);
        let (right, bottom) = (self.area.width - 1, self.area.height - 1);
        if bottom == 0 {
            // These cover the mark, so they say it too.
            let [open, close] = match mark {
                Some(Mark::Picked) => ['{', '}'],
                Some(Mark::Jumper) => ['[', '!'],
                Some(Mark::Advised) => ['[', '★'],
                _ => ['[', ']'],
            };
            self.put(0, 0, open, style);
            return self.put(right, 0, close, style);
        }
        let frame = self.palette.glyphs.frame(self.palette.is_monochrome());
        let third = |at: u16, last: u16| usize::from(at > 0) + usize::from(at == last);
        for at in self.area.positions() {
            let (column, row) = (at.x - self.area.x, at.y - self.area.y);
            let (across, down) = (third(column, right), third(row, bottom));
            let is_blank =
                self.canvas.dot(at).is_some_and(|dot| dot.glyph == ' ' && dot.bg == self.ground);
            if across != 1 && down != 1 {
                let corner = if self.palette.is_monochrome() && self.palette.glyphs == Glyphs::Full
                {
                    self.palette.highlight()
                } else {
                    style
                };
                self.put(column, row, frame[down][across], corner);
            } else if is_blank && frame[down][across] != ' ' {
                self.put(column, row, frame[down][across], style);
            }
        }
    }

    /// `seed` decides where it falls, so that it lies still from frame to frame.
    pub fn confetti(&mut self, seed: u8) {
        let Palette { picked, must_jump, cursor_on_light, dark, .. } = *self.palette;
        let colours = [picked, must_jump, cursor_on_light, dark];
        for scrap in 0..self.area.height.div_ceil(2) {
            let seed = u16::from(seed) + 64 * scrap;
            let jumble = seed.wrapping_mul(seed.wrapping_mul(40_503)) >> 5;
            let (x, y) = (jumble % self.area.width, jumble / 7 % self.area.height);
            let style = Style::new().fg(colours[usize::from(jumble / 3 % 4)]);
            self.put(x, y, if jumble % 5 < 3 { '★' } else { '•' }, style);
        }
    }

    fn colour(&self, ink: Ink, face: Face) -> Color {
        let disc = &self.palette.discs[face.piece.map_or(Side::Black, |piece| piece.side)];
        match ink {
            Ink::Ground => self.ground,
            Ink::Shade => disc.shade,
            Ink::Body => disc.body,
            Ink::Crown => self.palette.gold,
            Ink::Mark => self.palette.mark,
            Ink::Label => disc.label,
            Ink::Alarm => disc.alarm,
        }
    }

    fn text(&mut self, column: u16, row: u16, text: &str, style: Style) {
        for (column, glyph) in (column..self.area.width).zip(text.chars()) {
            self.put(column, row, glyph, style);
        }
    }

    fn put(&mut self, column: u16, row: u16, glyph: char, style: Style) {
        if let Some(dot) = self.canvas.dot((self.area.x + column, self.area.y + row)) {
            *dot = Dot {
                glyph: self.palette.glyphs.adapt(glyph),
                fg: style.fg.unwrap_or(dot.fg),
                bg: style.bg.unwrap_or(dot.bg),
                is_bold: style.add_modifier.contains(Modifier::BOLD),
            };
        }
    }
}

fn initial(side: Side) -> char {
    match side {
        Side::Black => 'B',
        Side::White => 'W',
    }
}
