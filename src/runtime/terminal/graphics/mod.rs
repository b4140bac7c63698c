//! Pictures in the terminal: asking whether it has them, and sending them.

mod kitty;
mod sixel;

use std::io::{self, Write};

use crossterm::{cursor::MoveTo, queue};
use ratatui::layout::Size;

use crate::{model::Graphics, ui::Picture};
pub use kitty::DELETE_ALL;

/// The kitty protocol, the size of a cell, the sixel colours, and last what every terminal answers.
pub const QUESTIONS: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\\x1b[16t\x1b[?1;1;0S\x1b[c";
pub const ASK_CELL_SIZE: &str = "\x1b[16t";

/// A terminal's answer to one of the [`QUESTIONS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), expect(dead_code, reason = "Windows is not asked"))]
pub enum Report {
    Kitty,
    /// In pixels.
    CellSize(Size),
    SixelColours(usize),
    /// The last.
    Attributes {
        has_sixel: bool,
    },
}

/// What a terminal has said of itself.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Abilities {
    has_kitty: bool,
    has_sixel: bool,
    sixel_colours: Option<usize>,
    pub cell: Option<Size>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Sixel { colours: usize },
}

impl Abilities {
    pub fn note(&mut self, report: Report) {
        match report {
            Report::Kitty => self.has_kitty = true,
            Report::CellSize(size) => self.cell = Some(size),
            Report::SixelColours(count) => self.sixel_colours = Some(count),
            Report::Attributes { has_sixel } => self.has_sixel = has_sixel,
        }
    }

    /// Konsole has both protocols, and its sixel is the worse.
    pub fn protocol(self, wanted: Graphics) -> Option<Protocol> {
        let colours = self.sixel_colours.unwrap_or(usize::MAX).clamp(2, sixel::MOST_COLOURS);
        match wanted {
            Graphics::Kitty => Some(Protocol::Kitty),
            Graphics::Sixel => Some(Protocol::Sixel { colours }),
            Graphics::Auto if self.has_kitty => Some(Protocol::Kitty),
            Graphics::Auto if self.has_sixel => Some(Protocol::Sixel { colours }),
            Graphics::Auto | Graphics::Off => None,
        }
    }
}

/// The pictures that are on the screen.
pub struct Gallery {
    protocol: Protocol,
    kitty: kitty::Images,
}

impl Gallery {
    pub fn new(protocol: Protocol) -> Self {
        Self { protocol, kitty: kitty::Images::default() }
    }

    pub fn protocol(&self) -> Protocol {
        self.protocol
    }

    pub fn clear(&mut self, out: &mut Vec<u8>) {
        out.extend(match self.protocol {
            Protocol::Kitty => DELETE_ALL.as_bytes(),
            // Text alone does not make every terminal forget a sixel picture.
            Protocol::Sixel { .. } => b"\x1b[2J",
        });
    }

    pub fn show(&mut self, picture: &Picture, out: &mut Vec<u8>) -> io::Result<()> {
        queue!(out, MoveTo(picture.area.x, picture.area.y))?;
        match self.protocol {
            Protocol::Kitty => self.kitty.show(picture, out),
            Protocol::Sixel { colours } => {
                out.write_all(sixel::encode(picture, colours).as_bytes())
            }
        }
    }
}
