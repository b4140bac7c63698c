//! Painting one sprite, at the terminal's real cell size.

use tiny_skia::{Pixmap, Transform};

use super::{
    Sprite, digits,
    pen::{self, Pen, Tint},
    piece,
};
use crate::ui::{
    face::{Arrow, Point, SIDE},
    theme::Palette,
};

#[derive(Clone, PartialEq)]
pub struct Painter {
    /// Of a square, in pixels.
    pub width: u32,
    pub height: u32,
    pub(super) palette: Palette,
    /// Whether it has few colours and hard edges, which take a fraction of the bytes in sixel.
    pub is_coarse: bool,
}

impl Painter {
    pub fn paint(&self, sprite: &Sprite) -> Option<Pixmap> {
        let (palette, mut pixmap) = (&self.palette, Pixmap::new(self.width, self.height)?);
        let [width, height] =
            [self.width, self.height].map(|length| u16::try_from(length).map_or(0.0, f32::from));
        // A square may be a little oblong. Places stretch with it, and shapes do not.
        let scale = width.min(height) / f32::from(SIDE);
        let (right, bottom) = (width / scale / 2.0, height / scale / 2.0);
        let transform = Transform::from_row(scale, 0.0, 0.0, scale, width / 2.0, height / 2.0);
        let mut pen = Pen { pixmap: &mut pixmap, transform, is_coarse: self.is_coarse };
        let sign = Tint::of(palette.sign);
        match *sprite {
            Sprite::Ground(colour) => pen.pixmap.fill(Tint::of(colour).into()),
            Sprite::Frame => {
                let (x, y) = (right - 3.0, bottom - 3.0);
                pen.line(&[(-x, -y), (x, -y), (x, y), (-x, y), (-x, -y)], 5.0, sign);
            }
            Sprite::Ring => pen.ring((0.0, 2.0), 51.5, 3.0, sign.faint(0.75)),
            Sprite::Trace => pen.ring((0.0, 0.0), 42.0, 3.5, Tint::BLACK.faint(0.28)),
            Sprite::Dot => {
                pen.disc((0.0, 1.5), 18.0, Tint::BLACK.faint(0.25));
                pen.disc((0.0, 0.0), 17.0, Tint::of(palette.dot));
            }
            Sprite::Disc(piece, size) => {
                piece::draw(piece, palette, &mut pen.moved((0.0, 0.0), f32::from(size) / 100.0))
            }
            Sprite::Arrow(ref arrow) => {
                let unit = f32::from(SIDE / 2);
                self.arrow(
                    arrow,
                    |at| (f32::from(at.x) * right / unit, f32::from(at.y) * bottom / unit),
                    &mut pen,
                );
            }
            Sprite::Warning | Sprite::Cross | Sprite::Star => {
                self.badge(sprite, &mut pen.moved((right - 19.0, 19.0 - bottom), 1.0))
            }
            Sprite::Number(number) => {
                let tint = if number.is_named { sign } else { Tint::of(palette.number) };
                digits::draw(
                    number.square.number(),
                    tint,
                    number.is_named,
                    &mut pen.moved((8.0 - right, 8.0 - bottom), 0.92),
                );
            }
        }
        Some(pixmap)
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

    fn badge(&self, sprite: &Sprite, pen: &mut Pen) {
        let ink = Tint::of(self.palette.discs.black.body);
        let plate = if *sprite == Sprite::Star { self.palette.gold } else { self.palette.sign };
        pen.disc((0.0, 1.0), 15.0, Tint::BLACK.faint(0.35));
        pen.disc((0.0, 0.0), 14.0, Tint::of(plate));
        match sprite {
            Sprite::Warning => {
                pen.line(&[(0.0, -7.5), (0.0, 1.0)], 4.5, ink);
                pen.disc((0.0, 7.5), 2.6, ink);
            }
            Sprite::Cross => {
                pen.line(&[(-6.0, -6.0), (6.0, 6.0)], 4.0, ink);
                pen.line(&[(-6.0, 6.0), (6.0, -6.0)], 4.0, ink);
            }
            _ => pen.polygon(&pen::star(), ink),
        }
    }
}
