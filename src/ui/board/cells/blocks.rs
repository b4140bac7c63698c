//! Discs made of block characters.
//!
//! A cell shows two colours, parted by one character. Each cell of a drawing is sampled, and gets
//! the character and the colours that miss the fewest samples.

use std::{cell::RefCell, cmp::Reverse, collections::HashMap, ops::RangeInclusive, sync::OnceLock};

use checkers::{Rank, Side};

use super::Canvas;
use crate::ui::{
    Glyphs,
    face::{Disc, Face, SIDE, Sign},
};

/// A moving piece makes new stencils.
const MOST_STENCILS: usize = 200;
/// From this many rows to a square, dots are drawn and not written.
const DETAILED: u16 = 4;

const WORN_CROWN: &str = "▙▟▙▟";

/// What covers a sample. Of two in a cell, the later is drawn as the character where it can be.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Ink {
    #[default]
    Ground,
    Dot,
    /// With whether it is Black's.
    Body(bool),
}

/// A character, with its colour and that of the rest of its cell.
type Tile = (char, Ink, Ink);

/// All that decides the shapes on a square.
#[derive(PartialEq, Eq, Hash)]
struct Drawing {
    discs: Vec<Disc>,
    has_dot: bool,
    width: u16,
    height: u16,

    glyphs: Glyphs,
    has_seams: bool,
}

thread_local! {
    /// Sampling a large board's discs takes milliseconds.
    static STENCILS: RefCell<HashMap<Drawing, Vec<Tile>>> = RefCell::default();
}

pub fn draw(face: &Face, canvas: &mut Canvas) {
    let (width, height, palette) = (canvas.width, canvas.height, canvas.palette);
    let has_dot = face.sign == Some(Sign::Destination) && height >= DETAILED;
    if face.discs.is_empty() && !has_dot {
        return;
    }

    // A piece moves by whole rows, and shrinks in two steps, so that it keeps its shape.
    let step = SIDE / i16::try_from(height).unwrap_or(1);
    let mut discs = face.discs.to_vec();
    for disc in &mut discs {
        for length in [&mut disc.at.x, &mut disc.at.y] {
            *length = (*length + step / 2).div_euclid(step) * step;
        }
        disc.size = (disc.size + 25) / 50 * 50;
    }

    let drawing = Drawing {
        discs,
        has_dot,
        width,
        height,

        glyphs: palette.glyphs,
        has_seams: palette.has_seams,
    };
    let colour = |ink| match ink {
        Ink::Ground => canvas.ground,
        Ink::Dot => palette.dot,
        Ink::Body(is_black) => palette.discs[side(is_black)].body,
    };
    canvas.cells = STENCILS.with_borrow_mut(|stencils| {
        if stencils.len() > MOST_STENCILS {
            stencils.clear();
        }
        let tiles = stencils.entry(drawing).or_insert_with_key(Drawing::tiles);
        tiles
            .iter()
            .map(|&(glyph, front, back)| canvas.cell(glyph, colour(front), colour(back)))
            .collect()
    });
    if let [king] = face.discs[..]
        && king.piece.rank == Rank::King
        && king.is_at_rest()
    {
        let (colours, crown) = (palette.discs[king.piece.side], crown(height, palette.glyphs));
        // Inside a small disc, such a crown would look like a mask. So the disc wears it.
        let is_worn = crown == [WORN_CROWN];
        let top = if is_worn { 0 } else { (height - u16::try_from(crown.len()).unwrap_or(0)) / 2 };
        let (front, back) = if is_worn {
            (palette.discs.black.crown, canvas.ground)
        } else {
            (colours.crown, colours.body)
        };
        for (row, text) in (top..).zip(crown) {
            let (column, _) = canvas.centre(text.chars().count().try_into().unwrap_or(0));
            if is_worn {
                canvas.write((0, row), &" ".repeat(width.into()), front, back);
            }
            canvas.write((column, row), text, front, back);
        }
    }
}

/// Drawn by hand for each size, since sampling blunts its points.
fn crown(height: u16, glyphs: Glyphs) -> &'static [&'static str] {
    match (glyphs, height) {
        (_, ..3) => &["WW"],
        (Glyphs::Ascii | Glyphs::Console | Glyphs::Halves, _) => &["╚╩╩╝"],
        (Glyphs::Diagonals, 3) => &["\u{1fb4f}\u{1fb44}\u{1fb4f}\u{1fb44}"],
        (Glyphs::Eighths, 3 | 4) => &[WORN_CROWN],
        (Glyphs::Diagonals, 4) => &["\u{1fb40}\u{1fb4b}\u{1fb40}\u{1fb4b}", "▀▀▀▀"],

        (_, 5) => &["▖ ▗▖ ▗", "█▄██▄█", "▀▀▀▀▀▀"],
        (_, _) if height.is_multiple_of(2) => &["▙ ▟▙ ▟", "██████"],
        (_, _) => &["▖  ▗▖  ▗", "█▄▟██▙▄█", "████████"],
    }
}

fn side(is_black: bool) -> Side {
    if is_black { Side::Black } else { Side::White }
}

impl Drawing {
    /// `x` and `y` are from the middle, in the widths of a cell, which is taken to be two high.
    fn ink_at(&self, x: f32, y: f32) -> Ink {
        let (width, half_height) = (f32::from(self.width), f32::from(self.height));
        // The smallest disc needs all its room to look round.
        let radius = if self.height == 2 { 1.9 } else { 0.42 * width };

        for disc in self.discs.iter().rev() {
            let radius = radius * f32::from(disc.size) / 100.0;
            let x = (x - f32::from(disc.at.x) * width / f32::from(SIDE)) / radius;
            let y = (y - f32::from(disc.at.y) * 2.0 * half_height / f32::from(SIDE)) / radius;
            let is_black = disc.piece.side == Side::Black;

            if x * x + y * y < 1.0 {
                return Ink::Body(is_black);
            }
        }
        let is_in_the_dot = x * x + y * y < (0.55 * radius).powi(2);
        if self.has_dot && is_in_the_dot { Ink::Dot } else { Ink::Ground }
    }

    fn tiles(&self) -> Vec<Tile> {
        let glyphs = self.glyphs;
        let tile_at = |column: u16, row: u16| {
            let mut coverage: Vec<(Ink, u128)> = Vec::new();
            for (bit, (x, y)) in samples() {
                let x = f32::from(column) + x - f32::from(self.width) / 2.0;
                let ink = self.ink_at(x, 2.0 * (f32::from(row) + y) - f32::from(self.height));
                match coverage.iter_mut().find(|(known, _)| *known == ink) {
                    Some((_, covered)) => *covered |= bit,
                    None => coverage.push((ink, bit)),
                }
            }
            if glyphs == Glyphs::Console {
                return shaded_tile(&coverage);
            }
            // Slanting edges suit a small disc. On a large one they are ragged.
            let may_slant = self.height <= 3;
            best_tile(
                &coverage,
                if may_slant { glyphs } else { glyphs.min(Glyphs::Eighths) },
                self.has_seams,
            )
        };
        (0..self.width * self.height)
            .map(|index| tile_at(index % self.width, index / self.width))
            .collect()
    }
}

/// Each sample of a cell as a bit, with where it lies: from 0 to 1, across and down.
fn samples() -> impl Iterator<Item = (u128, (f32, f32))> {
    let place =
        |index: u8| ((f32::from(index % 8) + 0.5) / 8.0, (f32::from(index / 8) + 0.5) / 16.0);
    (0..128).map(move |index| (1 << index, place(index)))
}

/// The Linux console has no part blocks and no bright backgrounds, so an edge is a shade.
fn shaded_tile(coverage: &[(Ink, u128)]) -> Tile {
    let inks = coverage.iter().filter(|(ink, _)| *ink != Ink::Ground);
    match inks.map(|&(ink, covered)| (covered.count_ones(), ink)).max() {
        Some((80.., ink)) => ('█', ink, Ink::Ground),
        Some((40.., ink)) => ('▒', ink, Ink::Ground),
        _ => (' ', Ink::Ground, Ink::Ground),
    }
}

fn best_tile(coverage: &[(Ink, u128)], glyphs: Glyphs, has_seams: bool) -> Tile {
    let commonest = |part: u128| {
        coverage
            .iter()
            .map(|&(ink, covered)| ((covered & part).count_ones(), ink))
            .max()
            .unwrap_or_default()
    };
    // The gap that a font leaves at the top of the others would show as a line beside the disc.
    let is_seamless = |glyph| " ▁▂▃▄▅▆▇▌▐".contains(glyph);
    let usable = blocks()
        .iter()
        .filter(|(sets, glyph, _)| sets.contains(&glyphs) && (!has_seams || is_seamless(*glyph)));
    let fits = usable.map(|&(_, glyph, part)| {
        let ((front_hits, front), (back_hits, back)) = (commonest(part), commonest(!part));
        ((front_hits + back_hits, part == 0 || front > back), (glyph, front, back))
    });
    match fits.min_by_key(|&(fit, _)| Reverse(fit)).map(|(_, tile)| tile) {
        // A font may leave gaps round a full block, but not round a background.
        Some((' ', _, all)) => (' ', all, all),
        other => other.unwrap_or_default(),
    }
}

/// A character, with the sets in which it is used and the samples that it covers.
type Block = (RangeInclusive<Glyphs>, char, u128);

fn blocks() -> &'static [Block] {
    use Glyphs::{Diagonals, Eighths, Halves};
    static BLOCKS: OnceLock<Vec<Block>> = OnceLock::new();
    let covered = |test: &dyn Fn(f32, f32) -> bool| {
        samples().filter(|&(_, (x, y))| test(x, y)).fold(0, |all, (bit, _)| all | bit)
    };
    BLOCKS.get_or_init(|| {
        let (lower, left) = (covered(&|_, y| y > 0.5), covered(&|x, _| x < 0.5));
        let mut blocks = vec![(Halves..=Diagonals, ' ', 0)];
        blocks.extend(
            [('▌', left), ('▐', !left)].map(|(glyph, part)| (Halves..=Diagonals, glyph, part)),
        );
        blocks.extend(
            [('▄', lower), ('▀', !lower)].map(|(glyph, part)| (Halves..=Halves, glyph, part)),
        );
        for (glyph, part) in
            [('▖', lower & left), ('▗', lower & !left), ('▘', !lower & left), ('▝', !lower & !left)]
        {
            blocks.push((Eighths..=Eighths, glyph, part));
        }
        for ((low, narrow), eighths) in "▁▂▃▄▅▆▇".chars().zip("▏▎▍▌▋▊▉".chars()).zip(1_u8..)
        {
            let size = f32::from(eighths) / 8.0;
            blocks.push((Eighths..=Eighths, low, covered(&|_, y| y > 1.0 - size)));
            blocks.push((Eighths..=Eighths, narrow, covered(&|x, _| x < size)));
        }
        // Slanting edges end at thirds, so level ones must lie there too, or the outline has steps.
        let thirds = [('\u{1fb39}', [0, 1, 2, 1]), ('\u{1fb2d}', [0, 2, 2, 2])];
        for (glyph, ends) in thirds.into_iter().chain(('\u{1fb3c}'..).zip(DIAGONALS)) {
            let [x0, y0, x1, y1] = ends.map(f32::from);
            let below = covered(&|x, y| (3.0 * y - y0) * (x1 - x0) > (2.0 * x - x0) * (y1 - y0));
            blocks.push((Diagonals..=Diagonals, glyph, below));
        }
        blocks
    })
}

/// From U+1FB3C on, each character fills what lies below one line. Its ends are in halves across
/// and thirds down. The next 22 are the same with their colours exchanged.
#[rustfmt::skip]
const DIAGONALS: [[u8; 4]; 22] = [
    [0, 2, 1, 3], [0, 2, 2, 3], [0, 1, 1, 3], [0, 1, 2, 3], [0, 0, 1, 3], [0, 1, 1, 0],
    [0, 1, 2, 0], [0, 2, 1, 0], [0, 2, 2, 0], [0, 3, 1, 0], [0, 2, 2, 1], [1, 3, 2, 2],
    [0, 3, 2, 2], [1, 3, 2, 1], [0, 3, 2, 1], [1, 3, 2, 0], [1, 0, 2, 1], [0, 0, 2, 1],
    [1, 0, 2, 2], [0, 0, 2, 2], [1, 0, 2, 3], [0, 1, 2, 2],
];
