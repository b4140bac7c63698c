//! A cell's style as escape codes.
//!
//! crossterm's backend writes even the 16 named colours as 256-colour codes, which the Linux console
//! shows wrongly, and sends both colours whenever one changes.

use std::fmt::Write;

use ratatui::{
    buffer::Cell,
    style::{Color, Modifier},
};

use crate::ui::LIT;

/// Only what differs from the style of the `last` cell.
pub fn change(last: Option<&Cell>, cell: &Cell) -> String {
    if last.is_some_and(|last| last.style() == cell.style()) {
        return String::new();
    }
    // The terminal's own colours, and reverse video, are only undone by starting afresh.
    let is_coloured = |cell: &Cell| {
        matches!(cell.bg, Color::Rgb(..) | Color::Indexed(_)) && cell.fg != Color::Reset
    };
    let kept = last
        .filter(|last| last.modifier == cell.modifier && is_coloured(last) && is_coloured(cell));
    let mut codes = String::new();
    if kept.is_none() {
        codes += ";0";
        if cell.modifier.contains(Modifier::BOLD) {
            codes += ";1";
        }
        if cell.bg == LIT {
            codes += ";7";
        }
    }
    if kept.is_none_or(|last| last.fg != cell.fg) {
        write_colour(&mut codes, cell.fg, 30);
    }
    if kept.is_none_or(|last| last.bg != cell.bg) {
        write_colour(&mut codes, cell.bg, 40);
    }
    format!("\x1b[{}m", codes.trim_start_matches(';'))
}

/// `base` is 30 for the foreground and 40 for the background.
fn write_colour(codes: &mut String, colour: Color, base: u8) {
    let _ = match colour {
        Color::Rgb(red, green, blue) => write!(codes, ";{};2;{red};{green};{blue}", base + 8),
        Color::Indexed(dark @ 0..8) => write!(codes, ";{}", base + dark),
        Color::Indexed(bright @ 8..16) => write!(codes, ";{}", base + 52 + bright),
        Color::Indexed(index) => write!(codes, ";{};5;{index}", base + 8),
        _ => Ok(()),
    };
}
