//! Painting a square in pixels, at the terminal's real cell size.

mod digits;
mod pen;
mod piece;

use ratatui::layout::{Rect, Size};
use tiny_skia::{Pixmap, Transform};

use crate::ui::face::{Arrow, Face, Ground, Point, SIDE, Sign};
use crate::ui::{layout::Grid, theme::Palette};
use pen::{Pen, Tint};

/// The picture for some cells of the board.
pub struct Picture {
    /// Which of the board's 64 it is. A new one replaces the last in its place.
    pub place: u8,
    pub area: Rect,
    pub width: u32,
    /// Row by row.
    pub pixels: Vec<[u8; 3]>,
}

#[derive(PartialEq)]
pub struct PixelPainter {
    /// In pixels.
    pub cell: Size,
    /// With every colour, whatever the terminal's cells can show.
    pub palette: Palette,
}

impl PixelPainter {
    /// `faces` are those that lie in the tile, wholly or in part, each with its row.
    pub fn paint<'a>(
        &self,
        grid: Grid,
        (column, row): (u8, u8),
        faces: impl Iterator<Item = (u8, &'a Face)>,
    ) -> Option<Picture> {
        let area = grid.tile(column, row);
        let width = u32::from(area.width) * u32::from(self.cell.width);
        let mut pixels = Vec::new();
        let top_of =
            |row: u8| u32::from(grid.rows()) * u32::from(self.cell.height) * u32::from(row) / 8;
        let top = u32::from(area.y - grid.tile(column, 0).y) * u32::from(self.cell.height);
        let bottom = top + u32::from(area.height) * u32::from(self.cell.height);
        for (row, face) in faces {
            let square = self.square(face, width, top_of(row + 1) - top_of(row))?;
            let lines = (top_of(row)..).zip(square.pixels().chunks(width as usize));
            for (_, line) in lines.filter(|(y, _)| (top..bottom).contains(y)) {
                pixels.extend(line.iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]));
            }
        }
        Some(Picture { place: row * 8 + column, area, width, pixels })
    }

    fn square(&self, face: &Face, width: u32, height: u32) -> Option<Pixmap> {
        let palette = &self.palette;
        let mut pixmap = Pixmap::new(width, height)?;
        pixmap.fill(Tint::of(palette.ground(face.ground)).into());
        let [width, height] =
            [width, height].map(|length| u16::try_from(length).map_or(0.0, f32::from));
        // A square may be a little oblong. Places stretch with it, and shapes do not.
        let scale = width.min(height) / f32::from(SIDE);
        let half = (width / scale / 2.0, height / scale / 2.0);
        let transform = Transform::from_row(scale, 0.0, 0.0, scale, width / 2.0, height / 2.0);
        let mut pen = Pen { pixmap: &mut pixmap, transform };
        let place = |at: Point| {
            let unit = f32::from(SIDE / 2);
            (f32::from(at.x) * half.0 / unit, f32::from(at.y) * half.1 / unit)
        };

        self.under_the_piece(face, half, &mut pen);
        for disc in &face.discs {
            let is_lifted = face.sign == Some(Sign::Picked);
            let mut pen = pen.moved(place(disc.at), f32::from(disc.size) / 100.0);
            piece::draw(disc.piece, is_lifted, palette, &mut pen);
        }
        for arrow in &face.arrows {
            self.arrow(arrow, place, &mut pen);
        }
        self.badge(face, &mut pen.moved((half.0 - 19.0, 19.0 - half.1), 1.0));
        if let Some(number) = face.number {
            let tint = if number.is_named { palette.sign } else { palette.number };
            let inset = if face.has_cursor { 10.0 } else { 5.0 };
            let mut pen = pen.moved((inset - half.0, inset - half.1), 1.0);
            digits::draw(number.square.number(), Tint::of(tint), number.is_named, &mut pen);
        }
        for &(at, colour) in &face.confetti {
            let tint = Tint::of(palette.ground(Ground::FESTIVE[colour]));
            pen.moved(place(at), 0.8).polygon(&pen::star(), tint);
        }
        Some(pixmap)
    }

    fn under_the_piece(&self, face: &Face, (right, bottom): (f32, f32), pen: &mut Pen) {
        let sign = Tint::of(self.palette.sign);
        if face.has_cursor {
            let (x, y) = (right - 4.0, bottom - 4.0);
            pen.line(&[(-x, -y), (x, -y), (x, y), (-x, y), (-x, -y)], 5.0, sign);
        } else if !face.ways.is_empty() {
            pen.ring((0.0, 2.0), 51.5, 3.0, sign.faint(0.75));
        }
        if face.sign == Some(Sign::Destination) {
            pen.disc((0.0, 1.5), 18.0, Tint::BLACK.faint(0.25));
            pen.disc((0.0, 0.0), 17.0, Tint::of(self.palette.dot));
        }
        if let Some(exit) = face.exit.filter(|_| face.arrows.is_empty() && face.discs.is_empty()) {
            let (x, y) = (9.0 * f32::from(exit.x), 9.0 * f32::from(exit.y));
            pen.line(&[(-x, y), (x, y), (x, -y)], 5.0, sign.faint(0.75));
        }
    }

    /// A bad move's arrow has a cross at its end, which is its square's badge.
    fn arrow(&self, arrow: &Arrow, place: impl Fn(Point) -> (f32, f32), pen: &mut Pen) {
        let mut path: Vec<_> = arrow.path.iter().copied().map(place).collect();
        let along = |from: (f32, f32), to: (f32, f32), length: f32| {
            let part = length / ((to.0 - from.0).powi(2) + (to.1 - from.1).powi(2)).sqrt();
            (from.0 + (to.0 - from.0) * part, from.1 + (to.1 - from.1) * part)
        };
        let ([first, second, ..], [.., before, end]) = (&path[..], &path[..]) else { return };
        let (tail, tip, neck) =
            (along(*first, *second, 26.0), along(*end, *before, -8.0), along(*end, *before, 34.0));
        let wing = ((tip.1 - neck.1) * 0.6, (neck.0 - tip.0) * 0.6);
        let head = [tip, (neck.0 + wing.0, neck.1 + wing.1), (neck.0 - wing.0, neck.1 - wing.1)];
        path[0] = tail;
        path.pop();
        path.push(neck);
        let outline = Tint::BLACK.faint(0.45);
        pen.line(&path, 20.0, outline);
        pen.line(&[head[0], head[1], head[2], head[0]], 5.0, outline);
        let tint = Tint::of(if arrow.is_good { self.palette.dot } else { self.palette.warning });
        pen.line(&path, 15.0, tint);
        pen.polygon(&head, tint);
    }

    fn badge(&self, face: &Face, pen: &mut Pen) {
        let ink = Tint::of(self.palette.discs.black.body);
        let plate = |pen: &mut Pen| {
            pen.disc((0.0, 1.0), 15.0, Tint::BLACK.faint(0.35));
            pen.disc((0.0, 0.0), 14.0, Tint::of(self.palette.sign));
        };
        match face.sign {
            Some(Sign::MustJump) => {
                plate(pen);
                pen.line(&[(0.0, -7.5), (0.0, 1.0)], 4.5, ink);
                pen.disc((0.0, 7.5), 2.6, ink);
            }
            Some(Sign::Victim | Sign::Mistake) => {
                plate(pen);
                pen.line(&[(-6.0, -6.0), (6.0, 6.0)], 4.0, ink);
                pen.line(&[(-6.0, 6.0), (6.0, -6.0)], 4.0, ink);
            }
            Some(Sign::Star) if face.arrows.is_empty() => {
                plate(pen);
                pen.polygon(&pen::star(), ink);
            }
            Some(Sign::Star | Sign::Picked | Sign::Destination) | None => {}
        }
    }
}
