//! Everything that can wake the program.

use std::{sync::mpsc::Sender, time::Instant};

use ratatui::layout::Size;

use crate::app::Input;

pub enum Event {
    Input(Input),
    /// A mouse position in cells. The last frame says what was under it.
    Mouse(terminput::MouseEvent),
    Reply(Reply),
    /// Of `--plain` input.
    Line(String),
    /// It is time for the screen to change by itself.
    Tick,
    /// The terminal has taken a frame.
    Written,
    /// The window changed size, or its picture may have been spoiled.
    Redraw,
    /// Ctrl-Z.
    #[cfg(unix)]
    Suspend,
    /// The process is asked to stop until it is continued.
    #[cfg(unix)]
    Stop,
    #[cfg(unix)]
    Continue,
    End(Exit),
}

/// A terminal's answer to a question about its pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Kitty,
    /// In pixels.
    CellSize(Size),
    SixelColours(usize),
    /// The side of the largest picture, in pixels.
    SixelSide(u16),
    /// The last.
    Attributes {
        has_sixel: bool,
    },
}

#[derive(Clone, Copy)]
pub enum Exit {
    /// A player quit, or the input ended.
    Quit,
    #[cfg(unix)]
    Signal(i32),
}

/// Sends events to the main thread, each with the time when it happened.
#[derive(Clone)]
pub struct Events(pub Sender<(Instant, Event)>);

impl Events {
    pub fn send(&self, event: Event) {
        // This fails only while the program is ending.
        let _ = self.0.send((Instant::now(), event));
    }
}
