//! Everything that can wake the program, in one channel. In between, it sleeps.

use std::{
    io, mem,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    time::{Duration, Instant},
};

use super::Runtime;
use crate::app::Input;

/// A wake-up later than this means that the computer slept, and nobody is charged for that.
const LONGEST_DELAY: Duration = Duration::from_millis(500);

pub enum Event {
    Input(Input),
    /// It means nothing until it is aimed at a picture.
    Mouse(terminput::MouseEvent),
    #[cfg_attr(not(unix), expect(dead_code, reason = "Windows is not asked"))]
    Report(super::terminal::Report),
    /// Of `--plain` input.
    Line(String),
    /// It is time for the screen to change by itself.
    Tick,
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

#[derive(Clone, Copy)]
pub enum Exit {
    /// A player quit, or the input ended.
    Quit,
    #[cfg(unix)]
    Signal(i32),
}

impl Exit {
    /// After a signal, dies of it, as a shell expects.
    #[cfg_attr(not(unix), expect(clippy::unnecessary_wraps, reason = "only signals can fail"))]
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
    was_stopped: Arc<AtomicBool>,
}

impl Inbox {
    #[cfg_attr(not(unix), expect(clippy::unnecessary_wraps, reason = "only signals can fail"))]
    pub fn open() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        let was_stopped = Arc::default();
        #[cfg(unix)]
        super::signals::forward(sender.clone(), Arc::clone(&was_stopped))?;
        Ok(Self { sender, receiver, charged_until: Instant::now(), was_stopped })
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
        if !self.was_stopped.swap(false, Ordering::SeqCst) {
            runtime.send(Input::Time(elapsed.min(tick.unwrap_or_default() + LONGEST_DELAY)));
        }
        event.unwrap_or(Event::Tick)
    }

    /// The next event, unless it is still to come at `deadline`. No time passes for the app.
    pub fn before(&self, deadline: Instant) -> Option<Event> {
        self.receiver.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok()
    }

    /// The next event, if it has already come.
    pub fn waiting(&self) -> Option<Event> {
        self.receiver.try_recv().ok()
    }
}
