//! Cells as bytes.
//!
//! This stands in for ratatui's `Terminal`, whose backend writes even the 16 named colours as
//! 256-colour codes, and whose `Drop` panics once the window has closed.

use std::io::{self, Write};

use crossterm::{cursor::MoveTo, queue};
use ratatui::{
    buffer::{Buffer, Cell, CellWidth},
    layout::{Position, Rect},
    style::{Color, Modifier},
};

use crate::ui::LIT;

/// Drawn over a block, it fills the last line of pixels, which a font may leave half painted.
const LOW_LINE: &str = "\u{332}";

pub fn encode(
    frame: &Buffer,
    parts: &[Rect],
    has_seams: bool,
    out: &mut Vec<u8>,
) -> io::Result<()> {
    let mut pen = None;
    // Where the terminal would write next.
    let mut cursor = None;
    for row in parts.iter().copied().flat_map(Rect::rows) {
        let mut at = row.as_position();
        if cursor != Some(at) {
            queue!(out, MoveTo(at.x, at.y))?;
        }
        while let Some(cell) = frame.cell(at).filter(|_| row.contains(at)) {
            write_style(out, pen.replace(cell), cell);
            out.write_all(cell.symbol().as_bytes())?;
            if has_seams && cell.symbol().starts_with(|glyph| ('▂'..='█').contains(&glyph)) {
                out.write_all(LOW_LINE.as_bytes())?;
            }
            at = Position { x: at.x.saturating_add(cell.cell_width().max(1)), ..at };
        }
        cursor = Some(at);
    }
    Ok(())
}

/// Sends only what differs from the style of the `last` cell.
fn write_style(out: &mut Vec<u8>, last: Option<&Cell>, cell: &Cell) {
    // The terminal's own colours, and reverse video, are only undone by starting afresh.
    let is_coloured = |cell: &Cell| {
        matches!(cell.bg, Color::Rgb(..) | Color::Indexed(_)) && cell.fg != Color::Reset
    };
    let kept = last
        .filter(|last| last.modifier == cell.modifier && is_coloured(last) && is_coloured(cell));
    let mut codes = Vec::with_capacity(48);
    if last.is_some_and(|last| last.style() == cell.style()) {
        return;
    }
    if kept.is_none() {
        codes.extend(b";0");
        if cell.modifier.contains(Modifier::BOLD) {
            codes.extend(b";1");
        }
        if cell.bg == LIT {
            codes.extend(b";7");
        }
    }
    if kept.is_none_or(|last| last.fg != cell.fg) {
        write_colour(&mut codes, cell.fg, 30);
    }
    if kept.is_none_or(|last| last.bg != cell.bg) {
        write_colour(&mut codes, cell.bg, 40);
    }
    out.extend(b"\x1b[");
    out.extend(codes.get(1..).unwrap_or_default());
    out.push(b'm');
}

/// `base` is 30 for the foreground and 40 for the background.
fn write_colour(out: &mut Vec<u8>, colour: Color, base: u8) {
    let numbers: &[u8] = match colour {
        Color::Rgb(red, green, blue) => &[base + 8, 2, red, green, blue],
        Color::Indexed(dark @ 0..8) => &[base + dark],
        Color::Indexed(bright @ 8..16) => &[base + 52 + bright],
        Color::Indexed(index) => &[base + 8, 5, index],
        _ => &[],
    };
    // By hand, since `write!` here would take a twelfth of a frame.
    for &number in numbers {
        let digits = [number / 100, number / 10 % 10, number % 10].map(|digit| b'0' + digit);
        out.push(b';');
        out.extend(&digits[usize::from(number < 100) + usize::from(number < 10)..]);
    }
}
