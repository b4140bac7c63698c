//! Small numbers, as strokes. A font would be a file to ship or to find.

use tiny_skia::PathBuilder;

use super::pen::{Pen, Tint};

/// The length of one step of the grid that the digits are drawn on, which is 6 by 10.
const STEP: f32 = 1.45;

/// Each stroke is a start, and then curves: a control point and an end. Each point is `x, y`.
#[rustfmt::skip]
const STROKES: [&[&[u8]]; 10] = [
    &[&[3,0, 6,0, 6,5, 6,10, 3,10, 0,10, 0,5, 0,0, 3,0]],
    &[&[1,2, 3,1, 4,0, 4,5, 4,10]],
    &[&[0,2, 1,0, 3,0, 6,0, 6,3, 6,5, 0,10, 3,10, 6,10]],
    &[&[0,1, 2,0, 3,0, 6,0, 6,2, 6,5, 2,5], &[2,5, 6,5, 6,7, 6,10, 3,10, 1,10, 0,9]],
    &[&[5,10, 5,5, 5,0, 5,0, 0,7, 3,7, 6,7]],
    &[&[6,0, 3,0, 1,0, 1,2, 1,4, 6,3, 6,7, 6,10, 3,10, 1,10, 0,9]],
    &[&[5,0, 0,0, 0,6, 0,10, 3,10, 6,10, 6,7, 6,4, 3,4, 1,4, 0,6]],
    &[&[0,0, 3,0, 6,0, 3,5, 2,10]],
    &[&[3,5, 0,4, 0,2, 1,0, 3,0, 5,0, 6,2, 6,4, 3,5, 0,6, 0,8, 1,10, 3,10, 5,10, 6,8, 6,6, 3,5]],
    &[&[1,10, 6,10, 6,4, 6,0, 3,0, 0,0, 0,3, 0,6, 3,6, 5,6, 6,4]],
];

/// From the pen's origin, to the right and down.
pub fn draw(number: u8, tint: Tint, is_bold: bool, pen: &mut Pen) {
    let mut path = PathBuilder::new();
    for (place, digit) in (0_u8..).zip(number.to_string().bytes()) {
        let (x, y) = (|x: u8| f32::from(9 * place + x) * STEP, |y: u8| f32::from(y) * STEP);
        for stroke in STROKES[usize::from(digit - b'0')] {
            path.move_to(x(stroke[0]), y(stroke[1]));
            for curve in stroke[2..].chunks_exact(4) {
                path.quad_to(x(curve[0]), y(curve[1]), x(curve[2]), y(curve[3]));
            }
        }
    }
    pen.stroke(path.finish(), if is_bold { 3.0 } else { 2.1 }, tint);
}
