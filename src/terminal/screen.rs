//! Sending the cells that changed.
//!
//! This stands in for ratatui's `Terminal`, whose backend writes even the 16 named colours as
//! 256-colour codes, and whose `Drop` panics once the window has closed.

use std::io::{self, Write};

use crossterm::{
    cursor::MoveTo,
    queue,
    terminal::{self, Clear, ClearType},
};
use ratatui::{
    buffer::{Buffer, Cell},
    layout::Rect,
    style::{Color, Modifier},
};

#[derive(Default)]
pub struct Screen {
    /// What the terminal shows, or `None` if it must be measured and painted afresh.
    shown: Option<Buffer>,
}

impl Screen {
    pub fn forget(&mut self) {
        self.shown = None;
    }

    pub fn draw(&mut self, render: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        let mut bytes = Vec::new();
        let shown = if let Some(shown) = self.shown.take() {
            shown
        } else {
            let (columns, rows) = terminal::size()?;
            write!(bytes, "\x1b[0m")?;
            queue!(bytes, Clear(ClearType::All))?;
            Buffer::empty(Rect::new(0, 0, columns, rows))
        };
        let mut next = Buffer::empty(shown.area);
        render(&mut next);
        write_changes(&mut bytes, &shown, &next)?;
        self.shown = Some(next);
        let mut out = io::stdout().lock();
        out.write_all(&bytes)?;
        out.flush()
    }
}

fn write_changes(out: &mut Vec<u8>, shown: &Buffer, next: &Buffer) -> io::Result<()> {
    let (mut pen, mut cursor) = (None, None);
    for (x, y, cell) in shown.diff_iter(next) {
        if cursor != Some((x, y)) {
            queue!(out, MoveTo(x, y))?;
        }
        if pen != Some(cell.style()) {
            write_style(out, cell)?;
        }
        out.write_all(cell.symbol().as_bytes())?;
        (pen, cursor) = (Some(cell.style()), Some((x + 1, y)));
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
