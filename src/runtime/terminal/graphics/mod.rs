//! Pictures in the terminal.

mod inquiry;
mod kitty;
mod sixel;

use std::io::{self, Write};

use crossterm::{cursor::MoveTo, queue};
pub use inquiry::{ASK_CELL_SIZE, Inquiry};
pub use kitty::DELETE_ALL;

use crate::ui::Pictures;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Sixel { colours: usize },
}

/// The pictures that are on the screen.
#[derive(Default)]
pub struct Gallery {
    pub protocol: Option<Protocol>,
    shown: Option<Pictures>,
    /// While the terminal holds any.
    kitty: Option<kitty::Images>,
}

impl Gallery {
    /// Whether `next` would leave part of an old picture showing, so that the screen must be cleared.
    pub fn is_outdated_by(&self, next: Option<&Pictures>) -> bool {
        self.shown.as_ref().is_some_and(|shown| next.is_none_or(|next| !next.covers(shown)))
    }

    /// The screen has been cleared.
    pub fn clear(&mut self) {
        self.shown = None;
    }

    /// What deletes the images that the last clearing left with the terminal.
    pub fn deletion(&mut self) -> &'static str {
        if self.shown.is_none() && self.kitty.take().is_some() { DELETE_ALL } else { "" }
    }

    /// Sends those that have changed.
    pub fn show(&mut self, pictures: Option<Pictures>, out: &mut Vec<u8>) -> io::Result<()> {
        if let Some((protocol, pictures)) = self.protocol.zip(pictures.as_ref()) {
            for picture in pictures.changed_since(self.shown.as_ref()) {
                queue!(out, MoveTo(picture.area.x, picture.area.y))?;
                match protocol {
                    Protocol::Kitty => self.kitty.get_or_insert_default().show(&picture, out)?,
                    Protocol::Sixel { colours } => {
                        out.write_all(sixel::encode(&picture, colours).as_bytes())?
                    }
                }
            }
        }
        self.shown = pictures;
        Ok(())
    }
}
