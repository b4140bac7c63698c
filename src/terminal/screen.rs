//! Sending the cells that changed.
//!
//! This stands in for ratatui's `Terminal`, whose backend writes even the 16 named colours as
//! 256-colour codes, and whose `Drop` panics once the window has closed.

use std::{
    io::{self, Write},
    mem,
};

use crossterm::{
    cursor::MoveTo,
    queue,
    terminal::{self, Clear, ClearType},
};
use ratatui::{
    buffer::{Buffer, Cell, CellWidth},
    layout::Rect,
    style::{Color, Modifier},
};

#[derive(Default)]
pub struct Screen {
    /// What the terminal shows. Empty if it must be measured and painted afresh.
    shown: Buffer,
    next: Buffer,
}

impl Screen {
    pub fn forget(&mut self) {
        *self = Self::default();
    }

    /// `render` must set every cell.
    pub fn draw(&mut self, render: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        let mut bytes = Vec::new();
        if self.shown.area.is_empty() {
            let (columns, rows) = terminal::size()?;
            write!(bytes, "\x1b[0m")?;
            queue!(bytes, Clear(ClearType::All))?;
            self.shown = Buffer::empty(Rect::new(0, 0, columns, rows));
            self.next = self.shown.clone();
        }
        render(&mut self.next);
        write_changes(&mut bytes, &self.shown, &self.next)?;
        let mut out = io::stdout().lock();
        out.write_all(&bytes)?;
        mem::swap(&mut self.shown, &mut self.next);
        out.flush()
    }
}

fn write_changes(out: &mut Vec<u8>, shown: &Buffer, next: &Buffer) -> io::Result<()> {
    let mut pen = None;
    // The index of the cell that the terminal would write next.
    let mut cursor = 0;
    for (index, (old, cell)) in shown.content.iter().zip(&next.content).enumerate() {
        let is_under_a_wide_glyph = index < cursor;
        if old == cell || is_under_a_wide_glyph {
            continue;
        }
        let (x, y) = next.pos_of(index);
        if index != cursor || x == 0 {
            queue!(out, MoveTo(x, y))?;
        }
        if pen != Some(cell.style()) {
            write_style(out, cell)?;
        }
        out.write_all(cell.symbol().as_bytes())?;
        (pen, cursor) = (Some(cell.style()), index + usize::from(cell.cell_width()));
    }
    Ok(())
}

fn write_style(out: &mut Vec<u8>, cell: &Cell) -> io::Result<()> {
    write!(out, "\x1b[0")?;
    for (modifier, code) in
        [(Modifier::BOLD, 1), (Modifier::UNDERLINED, 4), (Modifier::REVERSED, 7)]
    {
        if cell.modifier.contains(modifier) {
            write!(out, ";{code}")?;
        }
    }
    write_colour(out, cell.fg, 30)?;
    write_colour(out, cell.bg, 40)?;
    write!(out, "m")
}

/// `base` is 30 for the foreground and 40 for the background.
fn write_colour(out: &mut Vec<u8>, colour: Color, base: u8) -> io::Result<()> {
    match colour {
        Color::Rgb(red, green, blue) => write!(out, ";{};2;{red};{green};{blue}", base + 8),
        Color::Indexed(dark @ 0..8) => write!(out, ";{}", base + dark),
        Color::Indexed(bright @ 8..16) => write!(out, ";{}", base + 52 + bright),
        Color::Indexed(index) => write!(out, ";{};5;{index}", base + 8),
        _ => Ok(()),
    }
}
