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
    layout::{Position, Rect},
    style::{Color, Modifier, Style},
};

use crate::{
    app::App,
    ui::{LIT, View},
};

#[derive(Default)]
pub struct Screen {
    /// What the terminal shows. Empty if it must be measured and painted afresh.
    shown: Buffer,
    /// Where the next frame is drawn.
    frame: Buffer,
}

impl Screen {
    pub fn forget(&mut self) {
        *self = Self::default();
    }

    pub fn show(&mut self, view: &mut View, app: &App) -> io::Result<()> {
        let mut bytes = Vec::new();
        if self.shown.area.is_empty() {
            let (columns, rows) = terminal::size()?;
            write!(bytes, "\x1b[0m")?;
            queue!(bytes, Clear(ClearType::All))?;
            self.shown = Buffer::empty(Rect::new(0, 0, columns, rows));
            self.frame = self.shown.clone();
        }
        view.draw(app, &mut self.frame);
        self.write_changes(&mut bytes)?;
        mem::swap(&mut self.shown, &mut self.frame);
        let mut out = io::stdout().lock();
        out.write_all(&bytes)?;
        out.flush()
    }

    fn write_changes(&self, out: &mut Vec<u8>) -> io::Result<()> {
        let mut pen: Option<Style> = None;
        // Where the terminal would write next.
        let mut cursor: Option<Position> = None;
        let cells = self.shown.content.iter().zip(&self.frame.content);
        for (at, (old, cell)) in self.frame.area.positions().zip(cells) {
            if old == cell {
                continue;
            }
            match cursor {
                // The right half of a wide glyph.
                Some(next) if next.y == at.y && next.x > at.x => continue,
                Some(next) if next == at => {}
                _ => queue!(out, MoveTo(at.x, at.y))?,
            }
            if pen.replace(cell.style()) != Some(cell.style()) {
                write_style(out, cell)?;
            }
            out.write_all(cell.symbol().as_bytes())?;
            cursor = Some(Position { x: at.x + cell.cell_width(), ..at });
        }
        Ok(())
    }
}

fn write_style(out: &mut Vec<u8>, cell: &Cell) -> io::Result<()> {
    write!(out, "\x1b[0")?;
    if cell.modifier.contains(Modifier::BOLD) {
        write!(out, ";1")?;
    }
    if cell.bg == LIT {
        write!(out, ";7")?;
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
