//! Writing to the terminal. What it cannot take at once goes to a thread, so that a slow terminal
//! holds up no key and no save.

use std::{
    fs::File,
    io::{self, Write},
    sync::mpsc::{self, SyncSender},
    thread,
    time::{Duration, Instant},
};

use crate::runtime::event::{Event, Events, Exit};

const TELLING_SIZE: usize = 20_000;
/// A terminal that takes longer than this over a kilobyte is slow.
const SLOW_KILOBYTE: Duration = Duration::from_millis(4);

pub struct Writer {
    frames: SyncSender<Vec<u8>>,
    /// When the frame that is being written was sent, and its size.
    busy: Option<(Instant, usize)>,
    /// The terminal, opened so that a write never waits.
    direct: Option<File>,
}

impl Writer {
    pub fn start(events: Events) -> Self {
        let (frames, to_write) = mpsc::sync_channel::<Vec<u8>>(1);
        thread::spawn(move || {
            for frame in to_write.iter().filter(|frame| !frame.is_empty()) {
                let mut out = io::stdout().lock();
                let written = out.write_all(&frame).and_then(|()| out.flush());
                // A failure means that the window has closed.
                events.send(written.map_or(Event::End(Exit::Quit), |()| Event::Written));
            }
        });
        Self { frames, busy: None, direct: open_direct() }
    }

    /// Whether the terminal has yet to take the last frame. Until it has, frames are skipped and not queued.
    pub fn is_busy(&self) -> bool {
        self.busy.is_some()
    }

    /// Returns whether the terminal is slow, if the frame was large enough to tell.
    pub fn note_written(&mut self) -> Option<bool> {
        let (since, size) = self.busy.take().filter(|&(_, size)| size >= TELLING_SIZE)?;
        Some(since.elapsed() > SLOW_KILOBYTE * u32::try_from(size / 1000).unwrap_or(u32::MAX))
    }

    pub fn send(&mut self, mut frame: Vec<u8>) {
        let direct = self.direct.as_mut().filter(|_| !frame.is_empty());
        let taken = direct.and_then(|terminal| terminal.write(&frame).ok());
        frame.drain(..taken.unwrap_or(0));
        if !frame.is_empty() {
            let sent = (Instant::now(), frame.len());
            self.busy = self.frames.send(frame).ok().map(|()| sent);
        }
    }

    /// Returns once all that was sent has been written.
    pub fn wait(&self) {
        // The channel holds one, so the second goes in only once the thread has taken the first.
        for _ in 0..2 {
            let _ = self.frames.send(Vec::new());
        }
    }
}

/// It is opened afresh, because the shell shares the flags of standard output.
#[cfg(unix)]
fn open_direct() -> Option<File> {
    use rustix::{
        fs::{Mode, OFlags, open},
        termios::ttyname,
    };
    let name = ttyname(io::stdout(), Vec::new()).ok()?;
    let flags = OFlags::WRONLY | OFlags::NONBLOCK | OFlags::NOCTTY | OFlags::CLOEXEC;
    open(name, flags, Mode::empty()).ok().map(File::from)
}

#[cfg(not(unix))]
fn open_direct() -> Option<File> {
    None
}
