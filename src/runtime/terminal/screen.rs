//! What the terminal shows, and sending it what has changed.

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use crossterm::terminal;
use ratatui::layout::{Rect, Size};

use super::{
    cells,
    graphics::{ASK_CELL_SIZE, Abilities, Gallery, Protocol, QUESTIONS, Report},
    guard,
};
use crate::{
    app::App,
    model::Graphics,
    ui::{Display, Pixels, View},
};

/// How long the first frame waits for the terminal's answers.
const PATIENCE: Duration = Duration::from_millis(200);
/// Where pictures are asked for by name and the terminal gives no size. It is Windows Terminal's.
const USUAL_CELL: Size = Size::new(10, 20);
/// A terminal that knows these shows a frame only once it is whole.
const WHOLE_FRAME: [&[u8]; 2] = [b"\x1b[?2026h", b"\x1b[?2026l"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Inquiry {
    /// This terminal gets cells, whatever it would say.
    Needless,
    NotMade,
    OpenUntil(Instant),
    Closed,
}

pub struct Screen {
    display: Display,
    /// For a terminal that reports none.
    assumed_size: (u16, u16),
    inquiry: Inquiry,
    abilities: Abilities,
    /// What the terminal shows, unless it must be measured and painted afresh.
    view: Option<View>,
    /// The setting that `view` was made for.
    graphics: Graphics,
    gallery: Option<Gallery>,
    /// Whether the font may have changed since the terminal gave the size of a cell.
    is_cell_in_doubt: bool,
}

impl Screen {
    pub fn new(display: Display, assumed_size: (u16, u16), can_have_pixels: bool) -> Self {
        Self {
            display,
            assumed_size,
            inquiry: if can_have_pixels { Inquiry::NotMade } else { Inquiry::Needless },
            abilities: Abilities::default(),
            view: None,
            graphics: Graphics::Off,
            gallery: None,
            is_cell_in_doubt: false,
        }
    }

    pub fn view(&self) -> Option<&View> {
        self.view.as_ref()
    }

    pub fn is_too_small(&self) -> bool {
        self.view().is_some_and(View::is_too_small)
    }

    pub fn forget(&mut self) {
        self.view = None;
        self.is_cell_in_doubt = true;
    }

    /// Asks the terminal once, when pictures are first wanted. On Windows the answers cannot be read.
    pub fn ask_if_needed(&mut self, app: &App) -> io::Result<()> {
        if self.inquiry == Inquiry::NotMade
            && app.settings().graphics != Graphics::Off
            && cfg!(unix)
        {
            self.inquiry = Inquiry::OpenUntil(Instant::now() + PATIENCE);
            send(QUESTIONS.as_bytes())?;
        }
        Ok(())
    }

    /// Until when the next frame should wait for an answer.
    pub fn deadline(&self) -> Option<Instant> {
        if let Inquiry::OpenUntil(deadline) = self.inquiry { Some(deadline) } else { None }
    }

    /// An answer that comes late is dropped: a link so slow is better off with cells.
    pub fn note(&mut self, report: Report) {
        let before = self.abilities;
        let is_a_new_size = matches!(report, Report::CellSize(_)) && self.gallery.is_some();
        if self.deadline().is_some() || is_a_new_size {
            self.abilities.note(report);
        }
        if matches!(report, Report::Attributes { .. }) {
            self.close_the_inquiry();
        }
        if self.abilities != before {
            self.view = None;
        }
    }

    fn close_the_inquiry(&mut self) {
        if self.deadline().is_some() {
            self.inquiry = Inquiry::Closed;
            // A terminal that does not know a question may have printed it.
            self.view = None;
        }
    }

    pub fn show(&mut self, app: &App) -> io::Result<()> {
        self.close_the_inquiry();
        let mut out = Vec::with_capacity(1024);
        let graphics = app.settings().graphics;
        let view = match self.view.take().filter(|_| graphics == self.graphics) {
            Some(view) => view,
            None => self.measure(graphics, &mut out),
        };
        let view = self.view.insert(view);
        let update = view.draw(app);
        let is_held_back = !update.pictures.is_empty();
        out.extend(if is_held_back { WHOLE_FRAME[0] } else { b"" });
        if let Some(gallery) = self.gallery.as_mut().filter(|_| update.is_whole) {
            gallery.clear(&mut out);
        }
        cells::encode(view.frame(), &update.cells, self.display.has_seams, &mut out)?;
        if let Some(gallery) = &mut self.gallery {
            update.pictures.iter().try_for_each(|picture| gallery.show(picture, &mut out))?;
        }
        out.extend(if is_held_back { WHOLE_FRAME[1] } else { b"" });
        send(&out)
    }

    /// An empty view of the window as it now is.
    fn measure(&mut self, graphics: Graphics, out: &mut Vec<u8>) -> View {
        let measured = measured_cell();
        let is_usable =
            |cell: &Size| (3..=100).contains(&cell.width) && (6..=200).contains(&cell.height);
        let cell = measured.or(self.abilities.cell).filter(is_usable);
        let cell = cell.or((graphics != Graphics::Auto).then_some(USUAL_CELL));
        let protocol =
            self.abilities.protocol(graphics).filter(|_| self.inquiry != Inquiry::Needless);
        let chosen = protocol.zip(cell);
        if let Some(mut old) =
            self.gallery.take_if(|old| Some(old.protocol()) != chosen.map(|(protocol, _)| protocol))
        {
            old.clear(out);
        }
        if let Some((protocol, _)) = chosen {
            self.gallery.get_or_insert_with(|| Gallery::new(protocol));
            if protocol == Protocol::Kitty {
                guard::note_kitty_images();
            }
            if self.is_cell_in_doubt && measured.is_none() && self.abilities.cell.is_some() {
                out.extend(ASK_CELL_SIZE.as_bytes());
            }
        }
        (self.graphics, self.is_cell_in_doubt) = (graphics, false);
        let pixels = chosen
            .map(|(protocol, cell)| Pixels { cell, spares_last_row: protocol != Protocol::Kitty });
        let reported = terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
        let (columns, rows) = reported.unwrap_or(self.assumed_size);
        View::new(Display { pixels, ..self.display }, Rect::new(0, 0, columns, rows))
    }
}

/// In pixels, if the system knows it.
fn measured_cell() -> Option<Size> {
    let window = terminal::window_size().ok().filter(|window| window.width > 0)?;
    Some(Size::new(
        window.width.checked_div(window.columns)?,
        window.height.checked_div(window.rows)?,
    ))
}

fn send(bytes: &[u8]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(bytes)?;
    out.flush()
}
