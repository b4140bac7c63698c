//! Asking the terminal whether it has pictures.

use std::time::{Duration, Instant};

use ratatui::layout::Size;

use super::Protocol;
use crate::{model::Graphics, runtime::event::Reply};

/// The kitty protocol, the size of a cell, the most colours and pixels of a sixel picture, and last
/// what every terminal answers.
const QUESTIONS: &str =
    "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\\x1b[16t\x1b[?1;1;0S\x1b[?2;4;0S\x1b[c";
pub const ASK_CELL_SIZE: &str = "\x1b[16t";
/// How long the first frame waits for the answers. A slower link is better off with cells.
const PATIENCE: Duration = Duration::from_millis(200);
/// How long the program waits for them before it ends, since they would land in the shell.
const LAST_PATIENCE: Duration = Duration::from_millis(1500);

/// What a terminal has said of itself.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent")]
pub struct Inquiry {
    asked_at: Option<Instant>,
    is_answered: bool,
    /// Whether it may claim the kitty protocol, and yet cannot lay one image on another.
    cannot_layer: bool,
    has_kitty: bool,
    has_sixel: bool,
    sixel_colours: Option<usize>,
    pub sixel_side: Option<u16>,
    pub cell: Option<Size>,
}

impl Inquiry {
    pub fn new(can_layer: bool) -> Self {
        Self { cannot_layer: !can_layer, ..Self::default() }
    }

    /// The questions, the first time only.
    pub fn ask(&mut self, now: Instant) -> Option<&'static str> {
        self.asked_at.is_none().then(|| {
            self.asked_at = Some(now);
            QUESTIONS
        })
    }

    /// Until when a frame should wait for the answers.
    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        self.open_for(PATIENCE).filter(|&deadline| now < deadline)
    }

    /// Until when the end of the program should wait for them.
    pub fn last_deadline(&self) -> Option<Instant> {
        self.open_for(LAST_PATIENCE)
    }

    fn open_for(&self, patience: Duration) -> Option<Instant> {
        self.asked_at.filter(|_| !self.is_answered).map(|asked_at| asked_at + patience)
    }

    /// A late answer does not switch pictures on. It still serves where they are asked for by name.
    pub fn note(&mut self, reply: Reply, now: Instant) {
        let is_in_time = self.deadline(now).is_some();
        match reply {
            Reply::Kitty => self.has_kitty |= is_in_time,
            Reply::CellSize(size) => self.cell = Some(size),
            Reply::SixelColours(count) => self.sixel_colours = Some(count),
            Reply::SixelSide(side) => self.sixel_side = Some(side),
            Reply::Attributes { has_sixel } => {
                self.has_sixel |= has_sixel && is_in_time;
                self.is_answered = true;
            }
        }
    }

    /// Konsole has both protocols, and its sixel is the worse.
    pub fn protocol(&self, wanted: Graphics) -> Option<Protocol> {
        let colours = self.sixel_colours.unwrap_or(256).max(2);
        match wanted {
            Graphics::Kitty => Some(Protocol::Kitty),
            Graphics::Sixel => Some(Protocol::Sixel { colours }),
            Graphics::Auto if self.has_kitty && !self.cannot_layer => Some(Protocol::Kitty),
            Graphics::Auto if self.has_sixel => Some(Protocol::Sixel { colours }),
            Graphics::Auto | Graphics::Off => None,
        }
    }
}
