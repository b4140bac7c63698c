//! Writing to the terminal on a thread of its own, so that a slow one holds up no key and no save.

use std::{
    io::{self, Write},
    sync::mpsc::{self, SyncSender},
    thread,
};

use crate::runtime::event::{Event, Events, Exit};

pub struct Writer {
    /// It has no room, so that frames are skipped and never queued.
    frames: SyncSender<Vec<u8>>,
    is_busy: bool,
}

impl Writer {
    pub fn start(events: Events) -> Self {
        let (frames, to_write) = mpsc::sync_channel::<Vec<u8>>(0);
        thread::spawn(move || {
            for frame in to_write.iter().filter(|frame| !frame.is_empty()) {
                let mut out = io::stdout().lock();
                let written = out.write_all(&frame).and_then(|()| out.flush());
                // A failure means that the window has closed.
                events.send(written.map_or(Event::End(Exit::Quit), |()| Event::Written));
            }
        });
        Self { frames, is_busy: false }
    }

    /// Whether the terminal has yet to take the last frame.
    pub fn is_busy(&self) -> bool {
        self.is_busy
    }

    pub fn note_written(&mut self) {
        self.is_busy = false;
    }

    pub fn send(&mut self, frame: Vec<u8>) {
        if !frame.is_empty() {
            self.is_busy = self.frames.send(frame).is_ok();
        }
    }

    /// Returns once all that was sent has been written.
    pub fn wait(&self) {
        let _ = self.frames.send(Vec::new());
    }
}
