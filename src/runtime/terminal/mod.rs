//! The game on a full screen.

pub mod backend;
pub mod decoder;
pub mod detect;
pub mod graphics;
pub mod guard;
pub mod input;
#[cfg(unix)]
mod reader;
mod style;
mod window;
mod writer;

use std::{
    io::{self, IsTerminal, Write},
    process::ExitCode,
    time::Instant,
};

use anyhow::{Result, ensure};
use detect::Environment;
use guard::{Guard, Modes};
use window::Window;
use writer::Writer;

use super::{Event, Exit, Launch, Reply, Runtime, inbox::Inbox};
use crate::{
    app::{Frontend, Input},
    store::Store,
    text::{Message, Translator},
    ui::Colours,
};

const BELL: u8 = 7;

pub fn play(launch: Launch, has_mouse: bool) -> Result<ExitCode> {
    // Where a file has come through standard input, the keys are read from the terminal itself.
    ensure!(
        (io::stdin().is_terminal() || launch.has_read_input) && io::stdout().is_terminal(),
        Message::NeedsATerminal
    );
    let environment = Environment::real();
    ensure!(!environment.is_dumb() && takes_escape_codes(), Message::CannotDrawHere);
    let capabilities = environment.capabilities(launch.is_ascii, launch.theme.is_some());
    let has_themes = matches!(capabilities.colours, Colours::Any | Colours::Palette256);
    let can_have_pixels = has_themes && !capabilities.is_ascii() && !environment.is_multiplexed();
    let browse = |page: &std::path::Path| open::that_detached(page).is_ok();
    let frontend = Frontend { arabic: environment.arabic(), has_themes, uses_names: true, browse };

    let inbox = Inbox::open()?;
    let app = launch.app(Store::locate(), frontend);
    let mut event_loop = EventLoop {
        runtime: Runtime::new(app, inbox.events.clone(), fastrand::u64(..)),
        window: Window::new(
            capabilities,
            environment.assumed_size().into(),
            can_have_pixels.then(|| graphics::Inquiry::new(!environment.is_xterm_js())),
        )?,
        writer: Writer::start(inbox.events.clone()),
        guard: Guard::take(Modes { has_mouse, is_mlterm: environment.is_mlterm() })?,
        inbox,
        is_stale: true,
        last_input: Instant::now(),
    };
    input::forward(event_loop.inbox.events.clone(), environment.is_linux_console());
    let exit = event_loop.run();
    let runtime = event_loop.finish();

    let status = runtime.leave(*exit.as_ref().unwrap_or(&Exit::Quit))?;
    // A window that has closed is no fault.
    if io::stdout().is_terminal() {
        exit?;
    }
    if let Some(farewell) = runtime.app().farewell() {
        let translator =
            Translator { language: runtime.app().language(), is_ascii: capabilities.is_ascii() };
        let _ = writeln!(io::stderr(), "{}", translator.text(&farewell));
    }
    Ok(status)
}

/// On Windows this also switches them on. Before Windows 10 there are none.
fn takes_escape_codes() -> bool {
    #[cfg(windows)]
    return crossterm::ansi_support::supports_ansi();
    #[cfg(not(windows))]
    true
}

struct EventLoop {
    runtime: Runtime,
    window: Window,
    writer: Writer,
    guard: Guard,
    inbox: Inbox,
    /// Whether the app may have changed since the last frame.
    is_stale: bool,
    last_input: Instant,
}

impl EventLoop {
    fn run(&mut self) -> io::Result<Exit> {
        while !self.runtime.app().has_quit() {
            // A burst of keys is saved and drawn once, but a click is aimed at a frame.
            let waiting = self.inbox.waiting(&mut self.runtime);
            if matches!(waiting, None | Some(Event::Mouse(_))) {
                self.show()?;
            }
            let deadline = self.next_output();
            let event = waiting.unwrap_or_else(|| self.inbox.wait(&mut self.runtime, deadline));
            self.is_stale |= !matches!(event, Event::Written);
            if matches!(event, Event::Input(_) | Event::Mouse(_)) {
                self.last_input = Instant::now();
            }
            if let Some(exit) = self.handle(event)? {
                return Ok(exit);
            }
        }
        Ok(Exit::Quit)
    }

    /// When there will be something to send, unless an event comes first.
    fn next_output(&mut self) -> Option<Instant> {
        if self.writer.is_busy() || !self.guard.is_held() {
            None
        } else if self.is_stale {
            Some(self.window.deadline().unwrap_or(self.last_input))
        } else {
            self.renewal()
        }
    }

    fn renewal(&mut self) -> Option<Instant> {
        Some(self.last_input + self.window.gallery().pause_before_renewing()?)
    }

    /// Saves, and then draws unless the terminal is behind.
    fn show(&mut self) -> io::Result<()> {
        self.runtime.flush();
        if self.next_output().is_none_or(|due| due > Instant::now()) {
            return Ok(());
        }
        if self.window.gallery().is_slow {
            self.runtime.skip_motion();
        }
        let mut bytes = if let Some(questions) = self.window.questions(self.runtime.app()) {
            questions.into()
        } else {
            self.is_stale = false;
            self.window.frame(self.runtime.app())?
        };
        if bytes.is_empty() && self.renewal().is_some_and(|due| due <= Instant::now()) {
            self.window.gallery().renew(&mut bytes)?;
        }
        bytes.extend(self.runtime.take_bell().then_some(BELL));
        self.writer.send(bytes);
        Ok(())
    }

    #[cfg_attr(not(unix), expect(clippy::unnecessary_wraps, reason = "only Unix can suspend"))]
    fn handle(&mut self, event: Event) -> io::Result<Option<Exit>> {
        let drawn = &self.window.drawn;
        match event {
            Event::Input(Input::Key(key)) if drawn.is_too_small => {
                self.runtime.send(Input::UnseenKey(key))
            }
            Event::Input(Input::Paste(_)) if drawn.is_too_small => {}
            Event::Input(input) => self.runtime.send(input),
            Event::Mouse(mouse) => {
                if let Some(gesture) = input::gesture(mouse, drawn) {
                    self.runtime.send(Input::Mouse(gesture));
                }
            }
            Event::Reply(reply) => self.window.note(reply),
            Event::Written => {
                if let Some(is_slow) = self.writer.note_written() {
                    self.window.gallery().is_slow = is_slow;
                }
            }
            Event::Redraw => self.window.forget(),
            #[cfg(unix)]
            Event::Suspend if super::signals::has_job_control() => {
                self.hand_back();
                super::signals::stop_the_job()?;
            }
            #[cfg(unix)]
            Event::Suspend => {}
            #[cfg(unix)]
            Event::Stop => {
                self.hand_back();
                super::signals::stop()?;
            }
            #[cfg(unix)]
            Event::Continue => {
                self.writer.wait();
                self.guard.take_again()?;
                self.window.forget();
            }
            Event::End(exit) => return Ok(Some(exit)),
            Event::Line(_) | Event::Tick => {}
        }
        Ok(None)
    }

    /// Saving comes first, since a terminal that does not read holds up the rest.
    fn hand_back(&mut self) {
        self.runtime.save_everything();
        self.writer.wait();
        self.guard.release();
    }

    fn finish(mut self) -> Runtime {
        let deadline = self.window.inquiry.and_then(|inquiry| inquiry.last_deadline());
        if let Some(deadline) = deadline {
            self.runtime.save_everything();
            let is_last = |event: &Event| {
                matches!(event, Event::Reply(Reply::Attributes { .. }) | Event::End(_))
            };
            self.inbox.until(deadline).find(is_last);
        }
        self.hand_back();
        self.runtime
    }
}
