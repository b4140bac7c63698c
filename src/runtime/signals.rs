//! Signals, and the shell's job control.

use std::{
    io,
    sync::{Arc, atomic::AtomicBool, mpsc::Sender},
    thread,
};

use rustix::process::{self, Signal};
use signal_hook::{
    consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ},
    flag,
    iterator::Signals,
    low_level,
};

use super::inbox::{Event, Exit};

/// `was_stopped` is set the moment that the process is continued, ahead of any event.
pub fn forward(events: Sender<Event>, was_stopped: Arc<AtomicBool>) -> io::Result<()> {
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
                _ => Event::End(Exit::Signal(signal)),
            };
            let _ = events.send(event);
        }
    });
    Ok(())
}

/// Whether a shell is there to continue us. A job that leads its session has none.
pub fn has_job_control() -> bool {
    process::getsid(None).is_ok_and(|session| session != process::getpgrp())
}

/// What Ctrl-Z does outside raw mode: it reaches any script that started us, too.
pub fn stop_the_job() -> io::Result<()> {
    Ok(process::kill_current_process_group(Signal::TSTP)?)
}

/// Returns when the process is continued.
pub fn stop() -> io::Result<()> {
    low_level::raise(SIGSTOP)
}
