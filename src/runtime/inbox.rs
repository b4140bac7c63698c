//! Waiting for the next event, and counting the time up to it.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver},
    },
    time::{Duration, Instant},
};

use super::{Event, Events, Runtime};
use crate::app::Input;

/// A wake-up later than this means that the computer slept, and nobody is charged for that.
const LONGEST_DELAY: Duration = Duration::from_millis(500);

pub struct Inbox {
    pub events: Events,
    receiver: Receiver<(Instant, Event)>,
    charged_until: Instant,
    was_stopped: Arc<AtomicBool>,
}

impl Inbox {
    #[cfg_attr(not(unix), expect(clippy::unnecessary_wraps, reason = "only signals can fail"))]
    pub fn open() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        let (events, was_stopped) = (Events(sender), Arc::default());
        #[cfg(unix)]
        super::signals::forward(events.clone(), Arc::clone(&was_stopped))?;
        Ok(Self { events, receiver, charged_until: Instant::now(), was_stopped })
    }

    /// Sleeps until the next event, the app's next tick or `deadline`.
    pub fn wait(&mut self, runtime: &mut Runtime, deadline: Option<Instant>) -> Event {
        let tick = runtime.app().next_tick().map(|tick| self.charged_until + tick);
        let next = match tick.into_iter().chain(deadline).min() {
            Some(until) => {
                self.receiver.recv_timeout(until.saturating_duration_since(Instant::now())).ok()
            }
            None => self.receiver.recv().ok(),
        };
        self.arrive(next.unwrap_or_else(|| (Instant::now(), Event::Tick)), runtime)
    }

    /// The next event, if it has already come.
    pub fn waiting(&mut self, runtime: &mut Runtime) -> Option<Event> {
        let next = self.receiver.try_recv().ok()?;
        Some(self.arrive(next, runtime))
    }

    /// The events until `deadline`, for a program that is ending.
    pub fn until(&self, deadline: Instant) -> impl Iterator<Item = Event> {
        let next = move || {
            self.receiver.recv_timeout(deadline.checked_duration_since(Instant::now())?).ok()
        };
        std::iter::from_fn(next).map(|(_, event)| event)
    }

    /// The app's time goes on to when the event happened, however late it is handled.
    fn arrive(&mut self, (time, event): (Instant, Event), runtime: &mut Runtime) -> Event {
        let elapsed = time.saturating_duration_since(self.charged_until);
        self.charged_until += elapsed;
        if self.was_stopped.swap(false, Ordering::SeqCst) {
            self.charged_until = Instant::now();
        } else {
            let most = runtime.app().next_tick().map_or(elapsed, |tick| tick + LONGEST_DELAY);
            runtime.send(Input::Time(elapsed.min(most)));
        }
        event
    }
}
