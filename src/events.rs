//! Everything that can wake the program, in one channel. In between, it sleeps.

use std::{
    io, mem,
    sync::mpsc::{self, Receiver, Sender},
    time::{Duration, Instant},
};

use crate::{
    app::{App, Key},
    coach::{Finding, Worker},
};

/// A wake-up later than this means that the program was stopped or the computer slept, and nobody
/// is charged for that.
const LONGEST_DELAY: Duration = Duration::from_millis(500);

pub enum Event {
    Key(Key),
    Mouse(crossterm::event::MouseEvent),
    /// Of `--plain` input.
    Line(String),
    /// It is time for the screen to change by itself.
    Tick,
    /// From the worker with this number.
    Found(u64, Finding),
    /// The window changed size, or its picture may have been spoiled.
    Redraw,
    #[cfg(unix)]
    Suspend,
    /// Ctrl-C, or the end of input.
    Stop,
    #[cfg(unix)]
    Signal(i32),
}

impl Event {
    pub fn is_an_ending(&self) -> bool {
        match self {
            Self::Stop => true,
            #[cfg(unix)]
            Self::Signal(_) => true,
            _ => false,
        }
    }

    /// After a signal, dies of it, as a shell expects.
    pub fn leave(self) -> anyhow::Result<()> {
        match self {
            #[cfg(unix)]
            Self::Signal(signal) => Ok(signal_hook::low_level::emulate_default_handler(signal)?),
            _ => Ok(()),
        }
    }
}

pub struct Inbox {
    sender: Sender<Event>,
    receiver: Receiver<Event>,
    charged_until: Instant,
    worker: Option<Worker>,
    /// How many there have been, which numbers the current one.
    workers: u64,
}

impl Inbox {
    pub fn open() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        #[cfg(unix)]
        forward_signals(sender.clone())?;
        Ok(Self { sender, receiver, charged_until: Instant::now(), worker: None, workers: 0 })
    }

    pub fn sender(&self) -> Sender<Event> {
        self.sender.clone()
    }

    /// Sleeps until the next event, and tells the app how much time has passed.
    pub fn wait(&mut self, app: &mut App) -> Event {
        self.employ(app);
        let tick = app.next_tick();
        let event = match tick {
            Some(tick) => {
                self.receiver.recv_timeout(tick.saturating_sub(self.charged_until.elapsed())).ok()
            }
            None => self.receiver.recv().ok(),
        };
        let elapsed = mem::replace(&mut self.charged_until, Instant::now()).elapsed();
        app.pass_time(elapsed.min(tick.unwrap_or_default() + LONGEST_DELAY));
        event.unwrap_or(Event::Tick)
    }

    /// The next event, if it has already come.
    pub fn waiting(&self) -> Option<Event> {
        self.receiver.try_recv().ok()
    }

    /// Gives a finding to the app, unless it no longer wants it.
    pub fn deliver(&mut self, worker: u64, finding: Finding, app: &mut App) {
        self.employ(app);
        if self.worker.is_some() && worker == self.workers {
            app.take_finding(finding);
        }
    }

    /// Starts or stops a worker, so that it is doing what the app wants done.
    fn employ(&mut self, app: &App) {
        let job = app.job();
        if job.as_ref() != self.worker.as_ref().map(|worker| &worker.job) {
            self.workers += 1;
            let (number, events) = (self.workers, self.sender());
            self.worker = job.map(|job| {
                Worker::start(job, move |finding| _ = events.send(Event::Found(number, finding)))
            });
        }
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
    // SIGXFSZ is caught so that a limit on file size fails a save and does not kill the game.
    let mut signals =
        signal_hook::iterator::Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ])?;
    std::thread::spawn(move || {
        for signal in signals.forever().filter(|&signal| signal != SIGXFSZ) {
            let _ =
                events.send(if signal == SIGCONT { Event::Redraw } else { Event::Signal(signal) });
        }
    });
    Ok(())
}
