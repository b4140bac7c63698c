//! A ratatui backend round crossterm's. It adds pictures, and sends a line of Arabic whole.
//!
//! A frame is gathered in memory, so nothing here can fail or wait once the window has closed.

use std::{
    borrow::Cow,
    collections::BTreeSet,
    io::{self, Write},
};

use ratatui::{
    backend::{Backend, ClearType, CrosstermBackend, WindowSize},
    buffer::{Buffer, Cell, CellWidth},
    layout::{Position, Rect, Size},
    style::Color,
};

use super::{graphics::Gallery, style};
use crate::ui::{Pictures, text::bidi::is_right_to_left};

/// Drawn over a block, it fills the last line of pixels, which a font may leave half painted.
const LOW_LINE: &str = "\u{332}";
/// A terminal that knows these shows a frame only once it is whole.
const WHOLE_FRAME: [&[u8]; 2] = [b"\x1b[?2026h", b"\x1b[?2026l"];

#[derive(Default)]
pub struct FrameBackend {
    bytes: Vec<u8>,
    /// What the terminal shows. Its area is the window's.
    shown: Buffer,
    has_seams: bool,
    pub gallery: Gallery,
}

impl FrameBackend {
    pub fn new(has_seams: bool) -> Self {
        Self { has_seams, ..Self::default() }
    }

    pub fn set_size(&mut self, size: Size) {
        self.shown = Buffer::empty(Rect::from(size));
    }

    /// Adds the pictures, which lie over the cells. Returns all that is to be sent.
    pub fn finish_frame(&mut self, pictures: Option<Pictures>) -> io::Result<Vec<u8>> {
        let mut frame = Vec::new();
        self.gallery.prepare(pictures.as_ref(), &mut frame);
        frame.append(&mut self.bytes);
        let cells = frame.len();
        self.gallery.show(pictures, &mut frame)?;
        Ok(if frame.len() > cells {
            [WHOLE_FRAME[0], &frame, WHOLE_FRAME[1]].concat()
        } else {
            frame
        })
    }

    fn crossterm(&mut self) -> CrosstermBackend<&mut Vec<u8>> {
        CrosstermBackend::new(&mut self.bytes)
    }

    /// The columns of row `y` from its first Arabic letter to its last.
    fn arabic_part(&self, y: u16) -> std::ops::Range<u16> {
        let is_arabic = |&x: &u16| {
            self.shown.cell((x, y)).is_some_and(|cell| cell.symbol().starts_with(is_right_to_left))
        };
        let mut columns = (0..self.shown.area.width).filter(is_arabic);
        let first = columns.next();
        first.map_or(0..0, |first| first..columns.next_back().unwrap_or(first) + 1)
    }
}

/// A font may leave a gap above a block, but not above a background.
fn seamless(cell: &Cell) -> Cow<'_, Cell> {
    let is_a_background = |colour| matches!(colour, Color::Rgb(..) | Color::Indexed(16..));
    let symbol = match cell.symbol() {
        _ if !is_a_background(cell.fg) || !is_a_background(cell.bg) => return Cow::Borrowed(cell),
        "█" => " ",
        "▀" => "▄",
        _ => return Cow::Borrowed(cell),
    };
    let mut inverse = cell.clone();
    inverse.set_symbol(symbol).set_fg(cell.bg).set_bg(cell.fg);
    Cow::Owned(inverse)
}

impl Backend for FrameBackend {
    type Error = io::Error;

    fn draw<'a, I: Iterator<Item = (u16, u16, &'a Cell)>>(&mut self, content: I) -> io::Result<()> {
        // After a slide, ratatui offers again every cell that it had skipped.
        let mut changed = BTreeSet::new();
        for (x, y, cell) in content {
            let cell = &*if self.has_seams { seamless(cell) } else { Cow::Borrowed(cell) };
            if let Some(shown) = self.shown.cell_mut((x, y)).filter(|shown| *shown != cell) {
                shown.clone_from(cell);
                changed.insert((y, x));
                self.gallery.note_drawn(x, y);
            }
        }
        // Part of a word that the terminal reorders cannot be sent alone.
        for y in changed.iter().map(|&(y, _)| y).collect::<BTreeSet<_>>() {
            let part = self.arabic_part(y);
            if changed.range((y, part.start.saturating_sub(1))..=(y, part.end)).next().is_some() {
                changed.extend(part.map(|x| (y, x)));
            }
        }
        let (mut pen, mut cursor) = (None, None);
        for (y, x) in changed {
            let Some(cell) = self.shown.cell((x, y)) else { continue };
            match cursor {
                Some(at) if at == (y, x) => {}
                // It is the second half of a wide character.
                Some(at) if at > (y, x) => continue,
                _ => CrosstermBackend::new(&mut self.bytes).set_cursor_position((x, y))?,
            }
            write!(self.bytes, "{}{}", style::change(pen.replace(cell), cell), cell.symbol())?;
            if self.has_seams && cell.symbol().starts_with(|glyph| ('▂'..='█').contains(&glyph))
            {
                self.bytes.extend(LOW_LINE.as_bytes());
            }
            cursor = Some((y, x.saturating_add(cell.cell_width().max(1))));
        }
        Ok(())
    }

    /// The guard hides it once, for every frame.
    fn hide_cursor(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        self.crossterm().show_cursor()
    }

    /// Asking would take the terminal's input from its reader, and nothing here needs to know.
    fn get_cursor_position(&mut self) -> io::Result<Position> {
        Ok(Position::ORIGIN)
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        self.crossterm().set_cursor_position(position)
    }

    /// Whatever has been drawn and not yet sent is dropped too.
    fn clear(&mut self) -> io::Result<()> {
        self.bytes.clear();
        self.shown.reset();
        self.gallery.clear();
        self.bytes.extend(b"\x1b[0m");
        self.crossterm().clear()
    }

    fn clear_region(&mut self, part: ClearType) -> io::Result<()> {
        if part == ClearType::All { self.clear() } else { self.crossterm().clear_region(part) }
    }

    fn size(&self) -> io::Result<Size> {
        Ok(self.shown.area.as_size())
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        self.crossterm().window_size()
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
