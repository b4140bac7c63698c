//! Signals, and the shell's job control.

use std::{
    io,
    sync::{Arc, atomic::AtomicBool},
    thread,
    time::Duration,
};

use rustix::process::{self, Signal};
use signal_hook::{
    consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ},
    flag,
    iterator::Signals,
    low_level,
};

use super::event::{Event, Events, Exit};

/// How long the program has to save and end by itself after a fatal signal.
const GRACE: Duration = Duration::from_secs(2);

/// `was_stopped` is set the moment that the process is continued, ahead of any event.
pub fn forward(events: Events, was_stopped: Arc<AtomicBool>) -> io::Result<()> {
    flag::register(SIGCONT, was_stopped)?;
    let mut signals =
        Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ])?;
    thread::spawn(move || {
        for signal in signals.forever() {
            let event = match signal {
                // It is caught so that a limit on file size fails a save and does not kill the game.
                SIGXFSZ => continue,
                SIGTSTP => Event::Stop,
                SIGWINCH => Event::Redraw,
                SIGCONT => Event::Continue,
                _ => {
                    end_later(signal);
                    Event::End(Exit::Signal(signal))
                }
            };
            events.send(event);
        }
    });
    Ok(())
}

/// Handing the terminal back waits for it to read, which it may never do. Saving comes before that.
fn end_later(signal: i32) {
    thread::spawn(move || {
        thread::sleep(GRACE);
        let _ = crossterm::terminal::disable_raw_mode();
        let _ = low_level::emulate_default_handler(signal);
    });
}

/// Whether a shell is there to continue us. A job that leads its session has none.
pub fn has_job_control() -> bool {
    process::getsid(None).is_ok_and(|session| session != process::getpgrp())
}

/// Stops any script that started us too, as Ctrl-Z does outside raw mode. All stop at once, so a
/// quick `fg` cannot come between them.
pub fn stop_the_job() -> io::Result<()> {
    Ok(process::kill_current_process_group(Signal::STOP)?)
}

/// Returns when the process is continued.
pub fn stop() -> io::Result<()> {
    low_level::raise(SIGSTOP)
}
