//! Turning a drawing into block characters.
//!
//! A cell can show two colours, parted by one block element. Each cell of the drawing is sampled
//! 8 by 8, and gets the element and the colours that miss the fewest samples. The eighth blocks
//! give much rounder edges than half blocks alone.

use std::cmp::Reverse;

/// A block element, and the samples that it covers: one byte for each row, the top row lowest.
pub type Block = (char, u64);

const fn lower(eighths: u32) -> u64 {
    u64::MAX << (8 * (8 - eighths))
}

const fn left(eighths: u32) -> u64 {
    0x0101_0101_0101_0101 * ((1 << eighths) - 1)
}

/// With their colours exchanged, these also make every upper and right part.
pub const FINE: &[Block] = &[
    (' ', 0),
    ('▄', lower(4)),
    ('▁', lower(1)),
    ('▂', lower(2)),
    ('▃', lower(3)),
    ('▅', lower(5)),
    ('▆', lower(6)),
    ('▇', lower(7)),
    ('▌', left(4)),
    ('▏', left(1)),
    ('▎', left(2)),
    ('▍', left(3)),
    ('▋', left(5)),
    ('▊', left(6)),
    ('▉', left(7)),
    ('▖', lower(4) & left(4)),
    ('▗', lower(4) & !left(4)),
    ('▘', !lower(4) & left(4)),
    ('▝', !lower(4) & !left(4)),
    ('▚', !(lower(4) ^ !left(4))),
];

/// All that the console's font has. Each comes both ways round, so that the brighter ink, which the
/// console cannot have as a background, is always in front.
pub const COARSE: &[Block] =
    &[('█', u64::MAX), ('▄', lower(4)), ('▀', !lower(4)), ('▌', left(4)), ('▐', !left(4))];

#[derive(Clone, Copy)]
pub struct Tile<Ink> {
    pub glyph: char,
    pub front: Ink,
    pub back: Ink,
    /// The ink that the cell has most of, for writing over it.
    pub main: Ink,
}

/// The tiles of a square picture, row by row. `ink_at` takes x and y from -1 to 1, y downward.
pub fn rasterise<Ink: Copy + Ord + Default>(
    (width, height): (u16, u16),
    blocks: &[Block],
    ink_at: impl Fn(f32, f32) -> Ink,
) -> Vec<Tile<Ink>> {
    let unit = |cell: u16, sample: u16, cells: u16| {
        (f32::from(cell) + (f32::from(sample) + 0.5) / 8.0) / f32::from(cells) * 2.0 - 1.0
    };
    let tile_at = |column, row| {
        let mut coverage: Vec<(Ink, u64)> = Vec::new();
        for sample in 0..64 {
            let ink = ink_at(unit(column, sample % 8, width), unit(row, sample / 8, height));
            match coverage.iter_mut().find(|(known, _)| *known == ink) {
                Some((_, samples)) => *samples |= 1 << sample,
                None => coverage.push((ink, 1 << sample)),
            }
        }
        best_tile(&coverage, blocks)
    };
    (0..width * height).map(|index| tile_at(index % width, index / width)).collect()
}

fn best_tile<Ink: Copy + Ord + Default>(coverage: &[(Ink, u64)], blocks: &[Block]) -> Tile<Ink> {
    let commonest = |part: u64| {
        let counts = coverage.iter().map(|&(ink, samples)| ((samples & part).count_ones(), ink));
        counts.max().unwrap_or_default()
    };
    let main = commonest(u64::MAX).1;
    let fits = blocks.iter().map(|&(glyph, part)| {
        let ((front_hits, front), (back_hits, back)) = (commonest(part), commonest(!part));
        let back = if part == u64::MAX { front } else { back };
        // Of a block and its complement, which fit alike, the same one is always taken.
        let is_preferred = part == 0 || part == u64::MAX || front > back;
        ((front_hits + back_hits, is_preferred), Tile { glyph, front, back, main })
    });
    let blank = Tile { glyph: ' ', front: main, back: main, main };
    fits.min_by_key(|&(fit, _)| Reverse(fit)).map_or(blank, |(_, tile)| tile)
}
