//! A ridged disc with its shadow. A king is two, with a crown on top.

use checkers::{Piece, Rank, Side};

use super::pen::{Pen, Tint};
use crate::ui::theme::Palette;

const RADIUS: f32 = 45.0;
const THICKNESS: f32 = 6.0;
const CROWN: [(f32, f32); 7] = [
    (-19.0, 9.0),
    (-24.0, -13.0),
    (-10.0, -3.0),
    (0.0, -20.0),
    (10.0, -3.0),
    (24.0, -13.0),
    (19.0, 9.0),
];

pub fn draw(piece: Piece, palette: &Palette, pen: &mut Pen) {
    for &spread in if pen.is_coarse { &[][..] } else { &[5.0, 3.0, 1.0] } {
        pen.disc((1.5, 7.0), RADIUS + spread, Tint::BLACK.faint(0.11));
    }
    if piece.rank == Rank::Man {
        let mut top = disc(piece.side, -2.0, palette, pen);
        return ridges(piece.side, &[34.0, 25.0, 16.0], &mut top);
    }
    disc(piece.side, 1.5, palette, pen);
    let mut top = disc(piece.side, -6.0, palette, pen);
    ridges(piece.side, &[36.0], &mut top);
    let gold = Tint::of(palette.discs[piece.side].crown);
    top.polygon(&CROWN, gold);
    top.line(&[(-17.0, 15.0), (17.0, 15.0)], 5.0, gold);
    for point in [CROWN[1], CROWN[3], CROWN[5]] {
        top.disc(point, 4.0, gold);
    }
}

/// Returns a pen for its top, whose middle is at the height `y`.
fn disc<'a>(side: Side, y: f32, palette: &Palette, pen: &'a mut Pen) -> Pen<'a> {
    let mut pen = pen.moved((0.0, y), 1.0);
    let body = Tint::of(palette.discs[side].body);
    let (shade, light) = lighting(side);
    pen.disc((0.0, THICKNESS), RADIUS, body);
    pen.disc((0.0, THICKNESS), RADIUS, Tint::BLACK.faint(shade + 0.12));
    pen.disc((0.0, 0.0), RADIUS, body);
    pen.disc((0.0, 0.0), RADIUS, Tint::WHITE.faint(light / 3.0));
    if !pen.is_coarse {
        pen.ring((0.0, 0.0), RADIUS - 1.0, 2.0, Tint::WHITE.faint(light / 1.5));
    }
    pen
}

fn ridges(side: Side, radii: &[f32], pen: &mut Pen) {
    if pen.is_coarse {
        return;
    }
    let (shade, light) = lighting(side);
    for &radius in radii {
        pen.ring((0.0, 1.4), radius, 2.2, Tint::WHITE.faint(light));
        pen.ring((0.0, -0.4), radius, 2.2, Tint::BLACK.faint(shade));
    }
}

/// How strongly shade and light show on each side's colour.
fn lighting(side: Side) -> (f32, f32) {
    if side == Side::Black { (0.6, 0.18) } else { (0.17, 0.9) }
}
