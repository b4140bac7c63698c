//! Pieces drawn in ASCII, at any size.
//!
//! ```text
//!  .--.    .--.    vVVv    vVVv
//! (####)  (    )  (####)  (____)
//!  '--'    '--'   (####)  (____)
//! ```

use checkers::{Piece, Rank, Side};

use super::{raster::Tile, sprite::Ink};

/// The tiles of one square, row by row.
pub fn tiles(piece: Option<Piece>, (width, height): (u16, u16), fill: Fill) -> Vec<Tile<Ink>> {
    let blank = Tile { glyph: ' ', front: Ink::Ground, back: Ink::Ground, main: Ink::Ground };
    let mut tiles = vec![blank; usize::from(width * height)];
    let Some(piece) = piece else { return tiles };
    for (row, tiles) in (0..).zip(tiles.chunks_mut(width.into())) {
        let (margin, [left, inside, right], ink) = match piece.rank {
            Rank::Man => man(row, width, height),
            Rank::King => king(row, width, height),
        };
        let last = width - 1 - margin;
        for (column, tile) in
            (0..).zip(tiles).filter(|(column, _)| (margin..=last).contains(column))
        {
            let glyph = if column == margin {
                left
            } else if column == last {
                right
            } else {
                inside
            };
            let is_inside = ink == Ink::Body && column != margin && column != last;
            *tile = match fill {
                // The square must show all round a disc, or a white one runs into the light squares.
                Fill::Colour if is_inside && !(height < 5 && glyph == '-') => {
                    Tile { glyph, front: Ink::Shade, back: ink, main: ink }
                }
                Fill::HatchBlack
                    if is_inside && piece.side == Side::Black && matches!(glyph, ' ' | '_') =>
                {
                    Tile { glyph: '#', front: ink, ..blank }
                }
                _ => Tile { glyph, front: ink, ..blank },
            };
        }
    }
    tiles
}

#[derive(Clone, Copy)]
pub enum Fill {
    Colour,
    HatchBlack,
    Hollow,
}

/// The empty cells on each side of one row, its left, inner and right glyphs, and its ink.
type Stroke = (u16, [char; 3], Ink);

fn man(row: u16, width: u16, height: u16) -> Stroke {
    let from_the_edge = row.min(height - 1 - row);
    let glyphs = match (height, from_the_edge, (2 * row + 1).cmp(&height)) {
        (2, _, order) if order.is_lt() => ['/', ' ', '\\'],
        (2, ..) => ['\\', '_', '/'],
        (_, 0, order) if order.is_lt() => ['.', '-', '.'],
        (_, 0, _) => ['\'', '-', '\''],
        (5.., 1, order) if order.is_lt() => ['/', ' ', '\\'],
        (5.., 1, _) => ['\\', ' ', '/'],
        _ => ['(', ' ', ')'],
    };
    // How far a circle is from the side of its box, on this row.
    let rise = height - 1 - 2 * from_the_edge;
    let half_chord = (height * height - rise * rise).isqrt();
    ((width / 2 - half_chord).clamp(height / 5, width / 2 - 2), glyphs, Ink::Body)
}

fn king(row: u16, width: u16, height: u16) -> Stroke {
    let disc_rows = (height / 3).max(1);
    let first_disc = height.saturating_sub(2 * disc_rows).max(1);
    let crown_margin = (width / 4).min(width / 2 - 2);
    match row.checked_sub(first_disc) {
        None if row == 0 => (crown_margin, ['v', 'V', 'v'], Ink::Crown),
        None => (crown_margin, ['|', '=', '|'], Ink::Crown),
        Some(below) if (below + 1) % disc_rows == 0 => (width / 10, ['(', '_', ')'], Ink::Body),
        Some(_) => (width / 10, ['(', ' ', ')'], Ink::Body),
    }
}
