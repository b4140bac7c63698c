//! Painting a square in cells: its tint, its piece, and a few characters.

mod blocks;
mod letters;

use checkers::Rank;
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Color, Modifier},
};

use crate::ui::face::{Face, Ground, Point, SIDE, Sign};
use crate::ui::{Glyphs, layout::Sharing, theme::Palette};

#[derive(Clone, Copy)]
struct Cell {
    glyph: char,
    front: Color,
    back: Color,
    is_bold: bool,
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

pub fn paint(face: &Face, sharing: Sharing, palette: &Palette, tile: Rect, buffer: &mut Buffer) {
    let size = tile.as_size();
    let height = size.height - u16::from(matches!(sharing, Sharing::Below(_)));
    let least = if palette.glyphs >= Glyphs::Eighths { 2 } else { 3 };
    let is_lettered = palette.glyphs == Glyphs::Ascii || palette.is_monochrome() || height < least;
    let ground = palette.ground(face.ground);
    let mut canvas =
        Canvas { cells: Vec::new(), width: size.width, height, ground, palette, is_lettered };
    let blank = canvas.cell(palette.texture(face.ground), palette.sign, ground);
    canvas.cells = vec![blank; usize::from(size.width * height)];
    if is_lettered {
        letters::draw(face, &mut canvas);
    } else {
        blocks::draw(face, sharing, &mut canvas);
    }
    canvas.signs(face);
    canvas.number(face);
    canvas.confetti(face);
    if let Sharing::Below(below) = sharing {
        let shared = canvas.cell('▄', palette.ground(below), ground);
        canvas.cells.extend(vec![shared; size.width.into()]);
    }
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

    fn corner(&mut self, heading: Point, glyph: char) {
        let end = |sign: i16, length: u16| if sign < 0 { 0 } else { length - 1 };
        let at = (end(heading.x, self.width), end(heading.y, self.height));
        self.write(at, &glyph.to_string(), self.palette.sign, self.ground);
    }

    /// From the quietest to the loudest, since two may want one corner.
    fn signs(&mut self, face: &Face) {
        let man = face.discs.first().filter(|disc| disc.piece.rank == Rank::Man);
        for &way in &face.ways {
            // On the disc itself, an arrow leaves its outline whole.
            match man.filter(|_| !self.is_lettered && self.height > 2) {
                Some(man) => {
                    let colours = self.palette.discs[man.piece.side];
                    let (left, row) = (self.width / 2 - 1, self.centre(2).1);
                    let column = if way.x < 0 { left } else { self.width - 1 - left };
                    self.write((column, row), &arrow(way).to_string(), colours.mark, colours.body);
                }
                None => self.corner(way, arrow(way)),
            }
        }
        if let Some(exit) = face.exit {
            self.corner(exit, arrow(exit));
        }
        if face.has_cursor {
            let brackets =
                if self.is_lettered { ['[', ']', '[', ']'] } else { ['┏', '┓', '┗', '┛'] };
            for ((x, y), bracket) in [(-1, -1), (1, -1), (-1, 1), (1, 1)].into_iter().zip(brackets)
            {
                self.corner(Point { x, y }, bracket);
            }
        }
        let sign = match face.sign {
            None => return,
            // Where there is colour, its number is on a dot.
            Some(Sign::Destination) if !self.is_lettered => return,
            Some(Sign::Destination) => 'o',
            Some(Sign::MustJump) => '!',
            Some(Sign::Picked) => '↑',
            Some(Sign::Victim | Sign::Mistake) => '×',
            Some(Sign::Star) => '★',
        };
        let is_beside_a_number = self.height == 1 && face.discs.is_empty() && !face.has_cursor;
        let is_free = face.exit != Some(Point { x: 1, y: -1 });
        self.corner(Point { x: if is_beside_a_number || !is_free { -1 } else { 1 }, y: -1 }, sign);
    }

    fn number(&mut self, face: &Face) {
        let palette = self.palette;
        let is_a_dot = face.sign == Some(Sign::Destination) && !self.is_lettered;
        let is_bare =
            face.discs.is_empty() && (self.height > 1 || (face.exit.is_none() && !face.has_cursor));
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
            Some(piece) if piece.rank == Rank::King => {
                ((0, self.height - 1), palette.sign, self.ground)
            }
            Some(piece) => {
                (centre, palette.discs[!piece.side].body, palette.discs[piece.side].body)
            }
        };
        self.write(at, &text, front, back);
        if is_a_dot && palette.glyphs >= Glyphs::Eighths {
            let cells = self.cells.iter_mut().filter(|cell| cell.back == palette.dot);
            cells.for_each(|cell| cell.is_bold = true);
        }
    }

    fn confetti(&mut self, face: &Face) {
        let place =
            |at: i16, length: u16| (at + SIDE / 2).unsigned_abs() * length / SIDE.unsigned_abs();
        for &(at, colour) in face.confetti.iter().take((self.height / 2).into()) {
            let at = (place(at.x, self.width), place(at.y, self.height));
            self.write(at, "★", self.palette.ground(Ground::FESTIVE[colour]), self.ground);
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
