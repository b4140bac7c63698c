//! The terminal's window: measuring it, and drawing the app in it.

use std::{io, time::Instant};

use crossterm::terminal;
use ratatui::{Terminal, layout::Size};

use super::{
    backend::FrameBackend,
    graphics::{ASK_CELL_SIZE, Gallery, Inquiry, Protocol},
    guard,
};
use crate::{
    app::App,
    model::Graphics,
    runtime::event::Reply,
    ui::{self, Capabilities, Drawn, Pixels},
};

/// Where pictures are asked for by name and the terminal gives no size. It is Windows Terminal's.
const USUAL_CELL: Size = Size::new(10, 20);

pub struct Window {
    terminal: Terminal<FrameBackend>,
    capabilities: Capabilities,
    /// For a terminal that reports none.
    assumed_size: Size,
    /// `None` for a terminal that gets cells, whatever it would say.
    pub inquiry: Option<Inquiry>,
    /// What the last frame showed.
    pub drawn: Drawn,
    /// The setting for which the window was measured, unless it must be measured again.
    measured_for: Option<Graphics>,
    /// Whether the font may have changed since the terminal gave the size of a cell.
    is_cell_in_doubt: bool,
}

impl Window {
    pub fn new(
        capabilities: Capabilities,
        assumed_size: Size,
        inquiry: Option<Inquiry>,
    ) -> io::Result<Self> {
        Ok(Self {
            terminal: Terminal::new(FrameBackend::new(capabilities.has_seams))?,
            capabilities,
            assumed_size,
            inquiry,
            drawn: Drawn::default(),
            measured_for: None,
            is_cell_in_doubt: false,
        })
    }

    /// The next frame is measured and painted afresh.
    pub fn forget(&mut self) {
        (self.measured_for, self.is_cell_in_doubt) = (None, true);
    }

    /// Until when the next frame waits for the terminal's answers.
    pub fn deadline(&self) -> Option<Instant> {
        self.inquiry?.deadline(Instant::now())
    }

    pub fn note(&mut self, reply: Reply) {
        if let Some(inquiry) = &mut self.inquiry {
            let before = *inquiry;
            inquiry.note(reply, Instant::now());
            self.measured_for.take_if(|_| *inquiry != before);
        }
    }

    /// When pictures are first wanted. On Windows the answers cannot be read.
    pub fn questions(&mut self, app: &App) -> Option<&'static str> {
        let is_wanted = app.settings().graphics != Graphics::Off && cfg!(unix);
        let questions = self.inquiry.as_mut().filter(|_| is_wanted)?.ask(Instant::now())?;
        // A terminal that does not know a question may print it.
        self.measured_for = None;
        Some(questions)
    }

    /// The bytes that bring the screen up to date.
    pub fn frame(&mut self, app: &App) -> io::Result<Vec<u8>> {
        let graphics = app.settings().graphics;
        let mut bytes = Vec::new();
        if self.measured_for.replace(graphics) != Some(graphics) {
            bytes.extend(self.measure(graphics)?.as_bytes());
        }
        self.draw(app)?;
        if self.terminal.backend().gallery.is_outdated_by(self.drawn.pictures.as_ref()) {
            self.clear()?;
            self.draw(app)?;
        }
        bytes.extend(self.terminal.backend_mut().finish_frame(self.drawn.pictures.take())?);
        guard::note_kitty_images(self.gallery().images.count());
        Ok(bytes)
    }

    pub fn gallery(&mut self) -> &mut Gallery {
        &mut self.terminal.backend_mut().gallery
    }

    fn draw(&mut self, app: &App) -> io::Result<()> {
        let screen = ui::Root { app, capabilities: self.capabilities };
        self.terminal
            .draw(|frame| frame.render_stateful_widget(screen, frame.area(), &mut self.drawn))?;
        Ok(())
    }

    /// `Terminal::clear` would ask where the cursor is.
    fn clear(&mut self) -> io::Result<()> {
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }

    /// Returns any question that is to be sent.
    fn measure(&mut self, graphics: Graphics) -> io::Result<&'static str> {
        let (measured, answered) = (measured_cell(), self.inquiry.and_then(|inquiry| inquiry.cell));
        let is_usable =
            |cell: &Size| (3..=100).contains(&cell.width) && (6..=200).contains(&cell.height);
        let cell = measured.or(answered).filter(is_usable);
        let cell = cell.or((graphics != Graphics::Auto).then_some(USUAL_CELL));
        let chosen = self.inquiry.and_then(|inquiry| inquiry.protocol(graphics)).zip(cell);

        self.capabilities.pixels = chosen.map(|(protocol, cell)| {
            let is_sixel = protocol != Protocol::Kitty;
            let side = self.inquiry.and_then(|inquiry| inquiry.sixel_side).filter(|_| is_sixel);
            Pixels { cell, spares_last_row: is_sixel, longest_side: side.unwrap_or(u16::MAX) }
        });

        let reported = terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
        let backend = self.terminal.backend_mut();
        backend.gallery.protocol = chosen.map(|(protocol, _)| protocol);
        backend.set_size(reported.map_or(self.assumed_size, Size::from));
        self.clear()?;

        let is_in_doubt =
            std::mem::take(&mut self.is_cell_in_doubt) && measured.is_none() && answered.is_some();
        Ok(if is_in_doubt && chosen.is_some() { ASK_CELL_SIZE } else { "" })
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
