//! The app with its coach, and its two front ends: the terminal and `--plain`.

mod event;
mod inbox;
pub mod plain;
#[cfg(unix)]
mod signals;
mod start;
pub mod terminal;

use std::{
    io::{self, Write},
    process::ExitCode,
    thread,
};

pub use event::{Event, Events, Exit, Reply};
pub use start::Launch;

use crate::{
    app::{App, Input, Meeting},
    coach::{RequestId, Worker},
    store::Store,
    text::{Message, Translator},
};

/// Gives the app its inputs, and keeps the coach on the job that the app wants done.
pub struct Runtime {
    app: App,
    /// It starts when it is first needed.
    worker: Option<Worker>,
    /// The latest job that the worker has been told of.
    request: RequestId,
    events: Events,
    seed: u64,
    /// Whose history has last been asked for.
    meeting: Option<Meeting>,
    /// Whether that is read before going on, so that a script always gets the same answers.
    pub waits_for_history: bool,
}

impl Runtime {
    /// The coach's findings will come through `events`.
    pub fn new(app: App, events: Events, seed: u64) -> Self {
        let mut runtime = Self {
            app,
            worker: None,
            request: RequestId::default(),
            events,
            seed,
            meeting: None,
            waits_for_history: false,
        };
        runtime.follow_the_job();
        runtime
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    pub fn send(&mut self, input: Input) {
        self.app.update(input);
        self.follow_the_job();
    }

    /// Puts on disk all that has been done. It must be called before that is shown.
    pub fn flush(&mut self) {
        self.app.flush();
        self.follow_the_meeting();
    }

    pub fn skip_motion(&mut self) {
        self.app.skip_motion();
    }

    pub fn take_bell(&mut self) -> bool {
        self.app.take_bell()
    }

    /// Reading thousands of games takes a moment, so no frame waits for it.
    fn follow_the_meeting(&mut self) {
        let wanted = self.app.meeting();
        if std::mem::replace(&mut self.meeting, wanted.clone()) == wanted {
            return;
        }
        let Some(meeting) = wanted else { return };
        let folder = self.app.shared().store.folder().to_owned();
        let read = move || {
            let score = Store::at(folder).history(&meeting.names);
            Input::History(meeting, score)
        };
        if self.waits_for_history {
            self.send(read());
        } else {
            let events = self.events.clone();
            thread::spawn(move || events.send(Event::Input(read())));
        }
    }

    pub fn save_everything(&mut self) {
        self.app.save_everything();
    }

    fn follow_the_job(&mut self) {
        let (request, job) = self.app.job();
        if std::mem::replace(&mut self.request, request) == request {
            return;
        }
        match job {
            Some(job) => {
                let events = self.events.clone();
                let report = move |request, finding| {
                    events.send(Event::Input(Input::Found(request, finding)))
                };
                let worker = self.worker.get_or_insert_with(|| Worker::start(self.seed, report));
                worker.ask(request, job.clone());
            }
            None => self.worker.iter().for_each(Worker::stop),
        }
    }

    /// Once the screen is gone, reports any save that failed or went to another file. After a
    /// signal it then dies of that, as a shell expects.
    #[cfg_attr(not(unix), expect(clippy::unnecessary_wraps, reason = "only signals can fail"))]
    fn leave(&self, exit: Exit) -> io::Result<ExitCode> {
        let translator = Translator { language: self.app.language(), is_ascii: false };
        let failure = self.app.save_failure().cloned().map(Message::Trouble);
        let rescues = self.app.shared().rescues.iter().cloned().map(Message::Rescued);
        for message in rescues.chain(failure.clone()) {
            let _ = writeln!(io::stderr(), "checkers: {}", translator.text(&message));
        }
        match exit {
            Exit::Quit => {}
            #[cfg(unix)]
            Exit::Signal(signal) => signal_hook::low_level::emulate_default_handler(signal)?,
        }
        Ok(if failure.is_some() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
    }
}
