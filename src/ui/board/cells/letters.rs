//! Pieces as characters: in ASCII, with no colour, or where a square is one row high.
//!
//! ```text
//!  .--.    .--.    vVVv    vVVv
//! (#BB#)  ( WW )  (#BB#)  ( WW )
//!  '--'    '--'    '--'    '--'
//! ```

use checkers::{Piece, Rank, Side};

use super::Canvas;
use crate::ui::face::{Face, Ground, SIDE};

/// A piece cannot be drawn between squares, so it is on the one that it is nearest to.
pub fn draw(face: &Face, canvas: &mut Canvas) {
    for disc in &face.discs {
        let is_here = [disc.at.x, disc.at.y].iter().all(|at| (-SIDE / 2..SIDE / 2).contains(at));
        if !is_here || face.ground == Ground::Light || disc.size < 50 {
            continue;
        }
        if canvas.height == 1 {
            token(disc.piece, 1, canvas);
        } else {
            outline(disc.piece, canvas);
        }
    }
}

pub fn token(Piece { side, rank }: Piece, column: u16, canvas: &mut Canvas) {
    let (palette, colours) = (canvas.palette, canvas.palette.discs[side]);
    let glyph = palette.token(side).0;
    let (glyph, front, back) = match rank {
        Rank::King if palette.is_monochrome() => {
            (glyph.to_ascii_uppercase(), colours.body, canvas.ground)
        }
        Rank::King => ('K', colours.crown, colours.body),
        Rank::Man => (glyph, colours.body, canvas.ground),
    };
    canvas.write((column, 0), &glyph.to_string(), front, back);
}

/// With no colour a piece says its side by a letter: solid or hollow would depend on the terminal.
fn outline(Piece { side, rank }: Piece, canvas: &mut Canvas) {
    let Canvas { width, height, ground, palette, .. } = *canvas;
    let body = palette.discs[side].body;
    for row in 0..height {
        let (margin, [left, inside, right]) = stroke(row, width, height);
        let length = usize::from(width.saturating_sub(2 * margin + 2));
        if rank == Rank::King && row == 0 {
            canvas.write((margin, row), &format!("v{}v", "V".repeat(length)), palette.gold, ground);
            continue;
        }
        let is_rim = height > 2 && (row == 0 || row == height - 1);
        let inside =
            if side == Side::Black && !is_rim && palette.is_monochrome() { '#' } else { inside };
        let back = if palette.is_monochrome() || is_rim { ground } else { body };
        canvas.write((margin, row), &format!("{left}{}{right}", " ".repeat(length)), body, ground);
        canvas.write((margin + 1, row), &inside.to_string().repeat(length), body, back);
    }
    if palette.is_monochrome() {
        let initials = palette.token(side).0.to_ascii_uppercase().to_string().repeat(2);
        canvas.write((canvas.centre(2).0, height / 2), &initials, body, ground);
    }
}

/// The empty cells on each side of one row of a disc, and its left, inner and right characters.
fn stroke(row: u16, width: u16, height: u16) -> (u16, [char; 3]) {
    let from_the_edge = row.min(height - 1 - row);
    let is_upper = 2 * row + 1 < height;
    let glyphs = match (height, from_the_edge, is_upper) {
        (2, _, true) | (5.., 1, true) => ['/', ' ', '\\'],
        (2, _, false) | (5.., 1, false) => ['\\', ' ', '/'],
        (_, 0, true) => ['.', '-', '.'],
        (_, 0, false) => ['\'', '-', '\''],
        _ => ['(', ' ', ')'],
    };
    // How far a circle is from the side of its box, on this row.
    let rise = height - 1 - 2 * from_the_edge;
    let half_chord = (height * height - rise * rise).isqrt();
    (
        (width / 2).saturating_sub(half_chord).max(height / 5).min((width / 2).saturating_sub(2)),
        glyphs,
    )
}
