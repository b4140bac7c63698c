//! Everything that can wake the program, in one channel. In between, it sleeps.

use std::{
    io, mem,
    sync::mpsc::{self, Receiver, Sender},
    time::{Duration, Instant},
};

use super::Runtime;
use crate::app::Input;

/// A wake-up later than this means that the program was stopped or the computer slept, and nobody
/// is charged for that.
const LONGEST_DELAY: Duration = Duration::from_millis(500);

pub enum Event {
    Input(Input),
    /// It means nothing until it is aimed at a picture.
    Mouse(crossterm::event::MouseEvent),
    /// Of `--plain` input.
    Line(String),
    /// It is time for the screen to change by itself.
    Tick,
    /// The window changed size, or its picture may have been spoiled.
    Redraw,
    #[cfg(unix)]
    Suspend,
    End(Ending),
}

#[derive(Clone, Copy)]
pub enum Ending {
    /// A player quit, or the input ended.
    Quit,
    #[cfg(unix)]
    Signal(i32),
}

impl Ending {
    /// After a signal, dies of it, as a shell expects.
    pub fn leave(self) -> anyhow::Result<()> {
        match self {
            Self::Quit => Ok(()),
            #[cfg(unix)]
            Self::Signal(signal) => Ok(signal_hook::low_level::emulate_default_handler(signal)?),
        }
    }
}

pub struct Inbox {
    sender: Sender<Event>,
    receiver: Receiver<Event>,
    charged_until: Instant,
}

impl Inbox {
    pub fn open() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        #[cfg(unix)]
        forward_signals(sender.clone())?;
        Ok(Self { sender, receiver, charged_until: Instant::now() })
    }

    pub fn sender(&self) -> Sender<Event> {
        self.sender.clone()
    }

    /// Sleeps until the next event, and tells the app how much time has passed.
    pub fn wait(&mut self, runtime: &mut Runtime) -> Event {
        let tick = runtime.app().next_tick();
        let event = match tick {
            Some(tick) => {
                self.receiver.recv_timeout(tick.saturating_sub(self.charged_until.elapsed())).ok()
            }
            None => self.receiver.recv().ok(),
        };
        let elapsed = mem::replace(&mut self.charged_until, Instant::now()).elapsed();
        runtime.send(Input::Time(elapsed.min(tick.unwrap_or_default() + LONGEST_DELAY)));
        event.unwrap_or(Event::Tick)
    }

    /// The next event, if it has already come.
    pub fn waiting(&self) -> Option<Event> {
        self.receiver.try_recv().ok()
    }

    /// Charges nobody for the time since the last event.
    #[cfg(unix)]
    pub fn skip_time(&mut self) {
        self.charged_until = Instant::now();
    }
}

#[cfg(unix)]
fn forward_signals(events: Sender<Event>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    let mut signals =
        signal_hook::iterator::Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ])?;
    std::thread::spawn(move || {
        for signal in signals.forever() {
            let event = match signal {
                // It is caught so that a limit on file size fails a save and does not kill the game.
                SIGXFSZ => continue,
                SIGCONT => Event::Redraw,
                _ => Event::End(Ending::Signal(signal)),
            };
            let _ = events.send(event);
        }
    });
    Ok(())
}
