//! Pictures in the terminal.

mod inquiry;
pub mod kitty;
mod sixel;
mod tiles;

use std::{io, time::Duration};

pub use inquiry::{ASK_CELL_SIZE, Inquiry};
use ratatui::layout::Rect;
use tiles::{Quality, Tiles};

use crate::ui::{Painter, Pictures};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Sixel { colours: usize },
}

/// The pictures that are on the screen.
#[derive(Default)]
pub struct Gallery {
    pub protocol: Option<Protocol>,
    /// Whether the terminal takes its bytes slowly.
    pub is_slow: bool,
    shown: Option<Pictures>,
    pub images: kitty::Images,
    /// What those were painted by, unless the terminal may have lost them.
    painter: Option<Painter>,
    tiles: Tiles,
}

impl Gallery {
    /// Whether `next` would leave part of a sixel picture showing, which only clearing removes.
    pub fn is_outdated_by(&self, next: Option<&Pictures>) -> bool {
        let is_replaced = |shown: &Pictures| {
            next.is_some_and(|next| next.grid == shown.grid && next.painter == shown.painter)
        };
        self.quality().is_some() && self.shown.as_ref().is_some_and(|shown| !is_replaced(shown))
    }

    /// The screen has been cleared.
    pub fn clear(&mut self) {
        (self.shown, self.painter, self.tiles) = (None, None, Tiles::default());
    }

    pub fn note_drawn(&mut self, x: u16, y: u16) {
        if self.quality().is_some() && self.shown.is_some() {
            self.tiles.spoiled.push(Rect::new(x, y, 1, 1));
        }
    }

    /// Removes the kitty images that `next` has no use for. It comes before the cells of a frame.
    pub fn prepare(&mut self, next: Option<&Pictures>, out: &mut Vec<u8>) {
        if self.painter.is_none()
            || next.is_some_and(|next| Some(&next.painter) != self.painter.as_ref())
        {
            self.images.delete_all(out);
            self.painter = next.map(|next| next.painter.clone());
        }
        if next.map(|next| next.grid) != self.shown.as_ref().map(|shown| shown.grid) {
            self.images.hide(out);
        }
    }

    /// Sends what has changed.
    pub fn show(&mut self, pictures: Option<Pictures>, out: &mut Vec<u8>) -> io::Result<()> {
        match (&pictures, self.quality()) {
            (None, _) => {}
            (Some(pictures), Some(quality)) => {
                self.tiles.show(pictures, self.shown.as_ref(), quality, out)?
            }
            (Some(pictures), None) => self.images.show(pictures, out)?,
        }
        self.shown = pictures;
        Ok(())
    }

    /// How long the keys must be still before [`renew`](Self::renew), if it has anything to send.
    /// A key that comes while it is being sent has to wait, and on a slow link that is felt.
    pub fn pause_before_renewing(&self) -> Option<Duration> {
        let is_still = self.shown.as_ref().is_some_and(|shown| !shown.is_moving);
        let pause = Duration::from_millis(if self.is_slow { 5000 } else { 1000 });
        (is_still && self.tiles.is_patched).then_some(pause)
    }

    pub fn renew(&mut self, out: &mut Vec<u8>) -> io::Result<()> {
        let Some((shown, quality)) = self.shown.as_ref().zip(self.quality()) else { return Ok(()) };
        self.tiles.renew(shown, quality, out)
    }

    fn quality(&self) -> Option<Quality> {
        let Some(Protocol::Sixel { colours }) = self.protocol else { return None };
        Some(Quality { colours, is_coarse: self.is_slow })
    }
}
