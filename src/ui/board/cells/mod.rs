//! Painting a square in cells: its tint, its piece, and a few characters.

mod blocks;
mod letters;

use checkers::Rank;
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Color, Modifier},
};

use crate::ui::face::{Face, Ground, Point, Sign};
use crate::ui::{Glyphs, theme::Palette};

#[derive(Clone, Copy)]
struct Cell {
    glyph: char,
    front: Color,
    back: Color,
    is_bold: bool,
}

impl Cell {
    fn is_bare(self, ground: Color) -> bool {
        self.back == ground
            && !('\u{2580}'..='\u{259f}').contains(&self.glyph)
            && self.glyph < '\u{1fb00}'
    }
}

/// The cells of one square.
struct Canvas<'a> {
    cells: Vec<Cell>,
    width: u16,
    height: u16,
    ground: Color,
    palette: &'a Palette,
    /// Whether pieces are characters, for want of colours, blocks or room.
    is_lettered: bool,
}

pub fn paint(face: &Face, palette: &Palette, tile: Rect, buffer: &mut Buffer) {
    let Rect { width, height, .. } = tile;
    let least = if palette.glyphs >= Glyphs::Eighths { 2 } else { 3 };
    let is_lettered = palette.glyphs == Glyphs::Ascii || palette.is_monochrome() || height < least;
    let ground = palette.ground(face.ground);
    let mut canvas = Canvas { cells: Vec::new(), width, height, ground, palette, is_lettered };
    let blank = canvas.cell(palette.texture(face.ground), palette.sign, ground);
    canvas.cells = vec![blank; usize::from(width * height)];
    if is_lettered {
        letters::draw(face, &mut canvas);
    } else {
        blocks::draw(face, &mut canvas);
    }
    canvas.signs(face);
    canvas.number(face);
    for (at, painted) in tile.positions().zip(canvas.cells) {
        if let Some(cell) = buffer.cell_mut(at) {
            cell.set_char(painted.glyph).set_style(Palette::inked(painted.front, painted.back));
            cell.modifier.set(Modifier::BOLD, painted.is_bold);
        }
    }
}

impl Canvas<'_> {
    fn cell(&self, glyph: char, front: Color, back: Color) -> Cell {
        Cell { glyph: self.palette.glyphs.adapt(glyph), front, back, is_bold: false }
    }

    fn write(&mut self, (column, row): (u16, u16), text: &str, front: Color, back: Color) {
        for (column, glyph) in (column..self.width).zip(text.chars()) {
            let cell = self.cell(glyph, front, back);
            if let Some(old) = self.cells.get_mut(usize::from(row * self.width + column)) {
                *old = cell;
            }
        }
    }

    /// Where `length` characters stand in the middle.
    fn centre(&self, length: u16) -> (u16, u16) {
        (self.width.saturating_sub(length).div_ceil(2), (self.height - 1) / 2)
    }

    /// It is left out where it would take a bite out of a disc. Returns whether it is there.
    fn corner(&mut self, heading: Point, glyph: char) -> bool {
        let end = |sign: i16, length: u16| if sign < 0 { 0 } else { length - 1 };
        let (column, row) = (end(heading.x, self.width), end(heading.y, self.height));
        let is_free = self.is_lettered
            || self
                .cells
                .get(usize::from(row * self.width + column))
                .is_some_and(|cell| cell.is_bare(self.ground));
        if is_free {
            self.write((column, row), &glyph.to_string(), self.palette.sign, self.ground);
        }
        is_free
    }

    /// Two characters in the middle of a disc.
    fn on_the_disc(&mut self, face: &Face, pair: &str, is_loud: bool) {
        let Some(piece) = face.discs.first().map(|disc| disc.piece) else { return };
        let [own, other] = [piece.side, !piece.side].map(|side| self.palette.discs[side]);
        let (column, middle) = self.centre(2);
        // A king's crown may have the middle.
        let has_the_crown = |row| {
            self.cells
                .get(usize::from(row * self.width + column))
                .is_some_and(|cell| cell.front == own.crown && cell.back == own.body)
        };
        let ink = if is_loud { other.body } else { own.mark };
        // Under the crown of a small disc there is no room, so its middle point is the mark.
        let is_a_small_king = piece.rank == Rank::King
            && self.height == 3
            && self.palette.glyphs == Glyphs::Diagonals;
        if is_a_small_king && matches!(pair, "()" | "[]") {
            let point =
                self.cells.iter_mut().skip(usize::from(middle * self.width + column)).take(2);
            return point.for_each(|cell| cell.front = ink);
        }
        let row = (middle..self.height)
            .find(|&row| is_a_small_king || !has_the_crown(row))
            .unwrap_or(middle);
        let is_covered = |column| {
            self.cells
                .get(usize::from(row * self.width + column))
                .is_some_and(|cell| cell.back == own.body || cell.front == own.body)
        };
        if is_covered(column) {
            // A terminal that draws its own blocks can join two into a pip or a diamond.
            let pair = match (pair, self.palette.glyphs) {
                ("()", Glyphs::Diagonals) => "\u{1fb07}\u{1fb03}",
                ("[]", Glyphs::Diagonals) => "\u{1fb6e}\u{1fb6c}",
                _ => pair,
            };
            self.write((column, row), pair, ink, own.body);
        }
    }

    /// From the quietest to the loudest, since two may want one place.
    fn signs(&mut self, face: &Face) {
        let has_no_tint =
            face.ground == Ground::Played && self.ground == self.palette.ground(Ground::Dark);
        if let Some(exit) =
            face.exit.filter(|_| self.is_lettered || has_no_tint || face.ground != Ground::Played)
        {
            self.corner(exit, arrow(exit));
        }
        if face.may_move && self.is_lettered {
            self.corner(Point { x: -1, y: -1 }, '•');
        } else if face.may_move {
            self.on_the_disc(face, "()", false);
        }
        if face.has_cursor {
            let brackets =
                if self.is_lettered { ['[', ']', '[', ']'] } else { ['┏', '┓', '┗', '┛'] };
            let mut is_framed = false;
            for ((x, y), bracket) in [(-1, -1), (1, -1), (-1, 1), (1, 1)].into_iter().zip(brackets)
            {
                is_framed |= self.corner(Point { x, y }, bracket);
            }
            if !is_framed {
                self.on_the_disc(face, "[]", true);
            }
        }
        let sign = match (face.sign, self.is_lettered) {
            (Some(Sign::Victim), false) => return self.on_the_disc(face, "><", true),
            // A ring, a frame or a dot says these.
            (None, _) | (Some(Sign::Destination | Sign::MustJump | Sign::Picked), false) => return,
            (Some(Sign::Destination), _) => 'o',
            (Some(Sign::MustJump), _) => '!',
            (Some(Sign::Picked), _) => '↑',
            (Some(Sign::Victim | Sign::Mistake), _) => '×',
            (Some(Sign::Star), _) => '★',
        };
        let is_beside_a_number = self.height == 1 && face.discs.is_empty() && !face.has_cursor;
        let is_free = face.exit != Some(Point { x: 1, y: -1 });
        self.corner(Point { x: if is_beside_a_number || !is_free { -1 } else { 1 }, y: -1 }, sign);
    }

    fn number(&mut self, face: &Face) {
        let palette = self.palette;
        let is_a_dot = face.sign == Some(Sign::Destination) && !self.is_lettered;
        // On the smallest board, the numbers would be louder than the pieces.
        let is_bare = face.discs.is_empty() && self.height > 1;
        let text = match face.number {
            Some(number) if number.is_named || is_bare => format!("{:>2}", number.square),
            _ if is_a_dot => "  ".into(),
            _ => return,
        };
        let centre = self.centre(2);
        let (at, front, back) = match face.discs.first().map(|disc| disc.piece) {
            None if is_a_dot => (centre, palette.discs.black.body, palette.dot),
            None => (centre, palette.number, self.ground),
            Some(piece) if self.height == 1 => {
                letters::token(piece, 0, self);
                (centre, palette.sign, self.ground)
            }
            Some(_) if self.is_lettered => ((centre.0, self.height - 1), palette.sign, self.ground),

            Some(_) => return self.on_the_disc(face, &text, true),
        };
        self.write(at, &text, front, back);
        if is_a_dot && palette.glyphs >= Glyphs::Eighths {
            let cells = self.cells.iter_mut().filter(|cell| cell.back == palette.dot);
            cells.for_each(|cell| cell.is_bold = true);
        }
    }
}

fn arrow(heading: Point) -> char {
    match (heading.x < 0, heading.y < 0) {
        (true, true) => '↖',
        (true, false) => '↙',
        (false, true) => '↗',
        (false, false) => '↘',
    }
}
