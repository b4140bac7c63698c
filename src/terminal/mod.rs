//! The event loop. It sleeps until something happens, so an idle game costs nothing.

mod events;
mod guard;
mod screen;

use std::{
    io::{self, IsTerminal, Write},
    iter, mem,
    sync::mpsc::{self, Receiver},
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};

use crate::{app::App, host::Host, ui::View, words};
use events::Event;
use guard::Guard;
use screen::Screen;

/// A wake-up later than this means that the program was stopped or the computer slept, and nobody
/// is charged for that.
const LONGEST_DELAY: Duration = Duration::from_millis(500);

pub fn play(mut app: App, mut host: Host) -> Result<()> {
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        "the board needs a terminal for its input and its output"
    );
    let (sender, events) = mpsc::channel();
    #[cfg(unix)]
    events::forward_signals(sender.clone())?;
    let guard = Guard::take()?;
    events::forward_keys(sender);
    let ending = run(&mut app, &mut host, &guard, &events);
    host.settle(&mut app);
    drop(guard);
    if let Some(cause) = &app.save_failure {
        let _ = writeln!(io::stderr(), "checkers: {}", words::not_saved(cause));
    }
    match ending? {
        #[cfg(unix)]
        Event::Signal(signal) => Ok(signal_hook::low_level::emulate_default_handler(signal)?),
        _ => Ok(()),
    }
}

/// Returns the event that ended the game.
fn run(app: &mut App, host: &mut Host, guard: &Guard, events: &Receiver<Event>) -> Result<Event> {
    let (mut screen, mut view) = (Screen::default(), View::default());
    let mut charged_until = Instant::now();
    loop {
        host.flush(app);
        screen.show(&mut view, app)?;
        let tick = app.next_tick();
        let first = match tick {
            Some(tick) => events
                .recv_timeout(tick.saturating_sub(charged_until.elapsed()))
                .unwrap_or(Event::Tick),
            None => events.recv()?,
        };
        let elapsed = mem::replace(&mut charged_until, Instant::now()).elapsed();
        app.pass_time(elapsed.min(tick.unwrap_or_default() + LONGEST_DELAY));
        // A burst of keys is drawn once.
        for event in iter::once(first).chain(events.try_iter()) {
            match event {
                Event::Key(key) => app.press(key),
                Event::Tick => {}
                Event::Redraw => screen.forget(),
                #[cfg(unix)]
                Event::Suspend => {
                    host.settle(app);
                    guard.suspend()?;
                    screen.forget();
                    charged_until = Instant::now();
                }
                ending => return Ok(ending),
            }
            if host.serve(app).is_break() {
                return Ok(Event::Stop);
            }
        }
    }
}
