//! The board: squares, pieces, marks and the cursor.

use checkers::{Cell, Rank, Side, Square};
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Color, Modifier, Style},
};

use super::{
    layout::Grid,
    marks::{Look, Looks, Mark, Ways},
    sprite::{DETAILED, Ink, Sprites},
    text,
    theme::Palette,
};
use crate::app::App;

/// The board as it was last drawn, at one size and in one palette.
#[derive(Default)]
pub struct Board {
    sprites: Sprites,
    /// By place on the screen.
    faces: [[Option<Face>; 8]; 8],
}

/// All that decides how one of the 64 squares is drawn.
#[derive(Clone, Copy, PartialEq)]
struct Face {
    dark: Option<(Square, Look)>,
    has_cursor: bool,
    has_confetti: bool,
}

impl Board {
    /// Draws the squares that have changed, and returns where they are.
    pub fn draw(
        &mut self,
        app: &App,
        grid: Grid,
        palette: &Palette,
        buffer: &mut Buffer,
    ) -> Vec<Rect> {
        let (looks, outcome) = (Looks::of(app), app.game().outcome());
        let is_won = outcome.is_some_and(|outcome| outcome.winner().is_some());
        let takes_moves = app.takes_moves();
        let mut changed = Vec::new();
        for cell in (0..64).filter_map(|index| Cell::new(index % 8, index / 8)) {
            let (column, row) = app.place_of(cell);
            let face = Face {
                dark: cell.square().ok().map(|square| (square, looks.get(square))),
                has_cursor: cell == app.cursor && takes_moves,
                has_confetti: is_won && !grid.has_shared_rows(),
            };
            if self.faces[usize::from(row)][usize::from(column)].replace(face) == Some(face) {
                continue;
            }
            let ground = face.dark.map_or(palette.light, |(_, look)| palette.ground(look.mark));
            let mut painter = Painter { area: grid.square(column, row), ground, palette, buffer };
            text::wipe(painter.area, Style::new().bg(ground), painter.buffer);
            changed.push(painter.area);
            if grid.has_shared_rows() {
                changed.push(painter.share_row(row.is_multiple_of(2)));
            }
            match face.dark {
                Some((square, look)) if painter.area.height == 1 => painter.glyph(square, look),
                Some((square, look)) => {
                    painter.picture(square, look, face.has_cursor, &mut self.sprites);
                }
                None if face.has_confetti => painter.confetti(column, row),
                None => {}
            }
            if face.has_cursor {
                painter.cursor(if face.dark.is_some() {
                    palette.cursor_on_dark
                } else {
                    palette.cursor_on_light
                });
            }
        }
        changed
    }
}

impl Palette {
    fn ground(&self, mark: Option<Mark>) -> Color {
        match mark {
            Some(Mark::Picked | Mark::Destination) => self.picked,
            Some(Mark::Jumper) => self.must_jump,
            Some(Mark::Departure(_) | Mark::Arrival) => self.last_move,
            _ => self.dark,
        }
    }
}

/// Paints one square.
struct Painter<'a> {
    area: Rect,
    ground: Color,
    palette: &'a Palette,
    buffer: &'a mut Buffer,
}

impl Painter<'_> {
    fn picture(&mut self, square: Square, look: Look, has_cursor: bool, sprites: &mut Sprites) {
        let Rect { width, height, .. } = self.area;
        let tiles = sprites.tiles(look, (width, height));
        for (at, tile) in self.area.positions().zip(tiles) {
            let (front, back) = (self.colour(tile.front, look), self.colour(tile.back, look));
            if let Some(cell) = self.buffer.cell_mut(at) {
                cell.set_char(tile.glyph).set_fg(front).set_bg(back);
            }
        }
        let mut write = |row: u16, text: &str, ink: Ink| {
            let length = u16::try_from(text.chars().count()).unwrap_or(width);
            for (column, glyph) in
                (width.saturating_sub(length).div_ceil(2)..width).zip(text.chars())
            {
                let behind = tiles.get(usize::from(row * width + column)).map(|tile| tile.main);
                let back = self.colour(behind.unwrap_or_default(), look);
                let style = Style::new().fg(self.colour(ink, look)).bg(back);
                self.put(column, row, glyph, style.add_modifier(Modifier::BOLD));
            }
        };
        let is_king = look.piece.is_some_and(|piece| piece.rank == Rank::King);
        let middle = (height - 1) / 2;
        if let Some(mark) = look.mark {
            let ink = match (look.piece, mark) {
                (None, _) => Ink::Mark,
                (_, Mark::Jumper | Mark::Victim) => Ink::Alarm,

                _ => Ink::Label,
            };
            write(
                if is_king {
                    if height < DETAILED { height - 1 } else { (height * 4 / 5).min(height - 2) }
                } else {
                    middle
                },
                &label(mark, square),
                ink,
            );
        }
        let number = Style::new().fg(self.palette.number).bg(self.ground);
        if height >= DETAILED && !has_cursor {
            self.text(0, 0, &square.to_string(), number);
        } else if look.piece.is_none() && look.mark.is_none() {
            self.text(width / 2 - 1, middle, &format!("{square:>2}"), number);
        }
    }

    /// A square one row high: a piece is one glyph, with a mark on either side.
    fn glyph(&mut self, square: Square, look: Look) {
        let marking = Style::new().fg(self.palette.mark).add_modifier(Modifier::BOLD);
        match look.mark {
            Some(mark) => self.text(0, 0, &narrow_label(mark), marking),
            None if look.piece.is_none() => {
                self.text(0, 0, &format!("{square:>2}"), Style::new().fg(self.palette.number));
            }
            None => {}
        }
        if let Some(piece) = look.piece {
            let glyph = if piece.rank == Rank::King { 'K' } else { '●' };
            let disc = self.palette.discs[piece.side];
            let style = match piece.rank {
                Rank::Man => Style::new().fg(disc.body),
                Rank::King => Style::new().fg(disc.crown).bg(disc.body),
            };
            self.put(1, 0, glyph, style);
        }
    }

    /// Paints this square's half of the row that it shares with the one below or above.
    fn share_row(&mut self, is_upper: bool) -> Rect {
        let y = if is_upper { self.area.y + 1 } else { self.area.y - 1 };
        let shared = Rect { y, ..self.area };
        for at in shared.positions() {
            if let Some(cell) = self.buffer.cell_mut(at) {
                if is_upper {
                    cell.set_char('▀').set_fg(self.ground)
                } else {
                    cell.set_bg(self.ground)
                };
            }
        }
        shared
    }

    fn cursor(&mut self, colour: Color) {
        let style = Style::new().fg(colour).bg(self.ground).add_modifier(Modifier::BOLD);
        let (right, bottom) = (self.area.width - 1, self.area.height - 1);
        if bottom == 0 {
            self.put(0, 0, '[', style);
            return self.put(right, 0, ']', style);
        }
        // The corners always, and the sides wherever nothing else is drawn.
        for at in self.area.positions() {
            let (column, row) = (at.x - self.area.x, at.y - self.area.y);
            let is_blank = self
                .buffer
                .cell(at)
                .is_some_and(|cell| cell.symbol() == " " && cell.bg == self.ground);
            let glyph = match (column == 0, column == right, row == 0, row == bottom) {
                (true, _, true, _) => '▛',
                (_, true, true, _) => '▜',
                (true, _, _, true) => '▙',
                (_, true, _, true) => '▟',
                (true, ..) if is_blank => '▌',
                (_, true, ..) if is_blank => '▐',
                (_, _, true, _) if is_blank => '▀',
                (.., true) if is_blank => '▄',
                _ => continue,
            };
            self.put(column, row, glyph, style);
        }
    }

    fn confetti(&mut self, column: u8, row: u8) {
        let Palette { picked, must_jump, cursor_on_light, discs, .. } = *self.palette;
        let colours = [picked, must_jump, cursor_on_light, discs[Side::White].crown];
        for scrap in 0..self.area.height.div_ceil(2) {
            // Any jumble will do, so long as it is the same on every frame.
            let seed = u16::from(column * 8 + row) + 64 * scrap;
            let jumble = seed.wrapping_mul(seed.wrapping_mul(40_503)) >> 5;
            let (x, y) = (jumble % self.area.width, jumble / 7 % self.area.height);
            let style = Style::new().fg(colours[usize::from(jumble / 3 % 4)]);
            self.put(x, y, if jumble % 5 < 3 { '★' } else { '•' }, style);
        }
    }

    fn colour(&self, ink: Ink, look: Look) -> Color {
        let disc = &self.palette.discs[look.piece.map_or(Side::Black, |piece| piece.side)];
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
        if let Some(cell) = self.buffer.cell_mut((self.area.x + column, self.area.y + row)) {
            cell.set_char(glyph).set_style(style);
        }
    }
}

fn label(mark: Mark, square: Square) -> String {
    match mark {
        Mark::Movable(ways) | Mark::Departure(ways) => arrows(ways),
        Mark::Jumper => "!!".into(),
        Mark::Picked => "[]".into(),
        Mark::Destination => format!("({square:>2})"),
        Mark::Victim => "><".into(),
        Mark::Arrival => "()".into(),
        Mark::Capture => "××".into(),
        Mark::Winner => "★★".into(),
    }
}

/// Three cells, of which a piece takes the middle one.
fn narrow_label(mark: Mark) -> String {
    match mark {
        Mark::Movable(Ways([up_left, down_left, down_right, up_right])) => {
            let left = arrows(Ways([up_left, down_left && !up_left, false, false]));
            let right = arrows(Ways([false, false, down_right && !up_right, up_right]));
            format!("{:1} {:1}", left.trim(), right.trim())
        }
        Mark::Departure(ways) => format!(" {}", arrows(ways).trim()),
        Mark::Jumper => "! !".into(),
        Mark::Picked => "◆ ◆".into(),
        Mark::Destination => "(○)".into(),
        Mark::Victim => "> <".into(),
        Mark::Arrival => "· ·".into(),
        Mark::Capture => " × ".into(),
        Mark::Winner => "★ ★".into(),
    }
}

/// Each arrow lies on the side that it points to.
fn arrows(Ways(ways): Ways) -> String {
    let half = |side: [(usize, char); 2]| -> String {
        side.into_iter().filter(|&(way, _)| ways[way]).map(|(_, arrow)| arrow).collect()
    };
    let (left, right) = (half([(0, '↖'), (1, '↙')]), half([(2, '↘'), (3, '↗')]));
    let width = left.chars().count().max(right.chars().count());
    format!("{left:>width$}{right:<width$}")
}
