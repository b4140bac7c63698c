//! The event loop, and doing what the app asks of the world outside it.

mod club;
mod inbox;
pub mod plain;
#[cfg(unix)]
mod signals;
mod start;
mod study;
pub mod terminal;

use std::{
    io::{self, Write},
    path::Path,
    sync::mpsc::Sender,
};

use checkers::pdn::Tree;
pub use inbox::Event;
pub use start::Launch;

use crate::{
    app::{Answer, App, Content, Effect, Input, Learner, Update},
    coach::Worker,
    exchange::{Entry, Source},
    model::Session,
    store::{self, Rescue, Store},
    text::{Message, Translator},
};

/// Owns the app, gives it its inputs and serves its effects.
pub struct Runtime {
    app: App,
    store: Store,
    /// The latest state, waiting for [`flush`](Self::flush), so that a burst of keys is saved once.
    unsaved: Option<Box<Session>>,
    /// The latest study, if its save has failed.
    unsaved_study: Option<Tree>,
    /// Earlier ones that were left so. Each is owed a file of its own.
    stranded_studies: Vec<Tree>,
    /// It starts when it is first needed.
    worker: Option<Worker>,
    events: Sender<Event>,
    seed: u64,
    rescues: Vec<Rescue>,
    /// Whether an evening was in view, when that was last noted on disk.
    is_in_the_club: Option<bool>,
    /// Whether a sheet is shown as well as saved.
    opens_a_browser: bool,
    has_quit: bool,
}

impl Runtime {
    /// The coach's findings will come through `events`.
    pub fn new(app: App, store: Store, events: Sender<Event>, seed: u64) -> Self {
        let mut runtime = Self {
            app,
            store,
            unsaved: None,
            unsaved_study: None,
            stranded_studies: Vec::new(),
            worker: None,
            events,
            seed,
            rescues: Vec::new(),
            is_in_the_club: None,
            opens_a_browser: false,
            has_quit: false,
        };
        runtime.serve();
        runtime
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn send(&mut self, input: Input) {
        self.app.update(input);
        self.serve();
    }

    /// Puts the game on disk. It must be called before the game is shown.
    pub fn flush(&mut self) {
        if let Some(session) = self.unsaved.take() {
            let report = self.store.report_result(&session);
            let saved = self.store.save(&session);
            self.rescues.extend(saved.clone().ok().flatten());
            self.answer(Answer::Saved(saved));
            if let Some(report) = report {
                self.pass_on(report);
            }
        }
    }

    /// Saves everything, the clocks too, before the program ends or is stopped.
    pub fn settle(&mut self) {
        if !self.has_quit {
            self.send(Input::Closing);
        }
        self.save_studies();
        self.flush();
    }

    /// Once the screen is gone, reports any save that failed or went to another file.
    pub fn report_trouble(&self) {
        let translator = Translator { language: self.app.language(), is_ascii: false };
        let failure = self.app.save_failure().cloned().map(Message::Trouble);
        for message in self.rescues.iter().cloned().map(Message::Rescued).chain(failure) {
            let _ = writeln!(io::stderr(), "checkers: {}", translator.text(&message));
        }
    }

    /// One line, once the screen is gone, on how to come back.
    pub fn say_goodbye(&self, is_ascii: bool) {
        if let Some(message) = self.app.farewell() {
            let translator = Translator { language: self.app.language(), is_ascii };
            let _ = writeln!(io::stderr(), "{}", translator.text(&message));
        }
    }

    fn answer(&mut self, answer: Answer) {
        self.app.update(Input::Answer(answer));
    }

    fn open(&mut self, content: Content) {
        self.answer(Answer::Open(content));
    }

    fn serve(&mut self) {
        loop {
            let effects = self.app.take_effects();
            if effects.is_empty() {
                return self.note_what_is_in_use();
            }
            for effect in effects {
                if let Err(error) = self.carry_out(effect) {
                    self.answer(Answer::Failed(error));
                }
            }
        }
    }

    fn carry_out(&mut self, effect: Effect) -> Result<(), store::Error> {
        match effect {
            Effect::Save(session) => {
                let is_over = session.is_over();
                self.unsaved = Some(session);
                // The next key may undo the end, which must be on disk first.
                if is_over {
                    self.flush();
                }
            }
            Effect::Prepare(departure) => {
                self.flush();
                self.save_studies();
                self.answer(Answer::Ready(departure));
            }
            Effect::NewFile => {
                self.flush();
                self.store.release();
            }
            Effect::Resume(path) => self.resume(&path)?,
            Effect::ListSaved => {
                self.flush();
                let entry = |(path, summary)| Entry { source: Source::Saved(path), summary };
                self.open(Content::GameList(
                    None,
                    self.store.list().into_iter().map(entry).collect(),
                ));
            }
            Effect::Load(source) => self.load(source)?,
            Effect::NewStudy => self.leave_study(),
            Effect::SaveStudy(tree) => {
                self.unsaved_study = Some(*tree);
                self.save_studies();
            }
            Effect::LookForAStudy(game) => {
                if self.store.has_a_study_of(&game) {
                    self.answer(Answer::Tell(Message::HasAStudy));
                }
            }
            Effect::KeepProblem(problem) => {
                self.answer(Answer::Tell(Message::ProblemKept(self.store.keep_problem(&problem)?)))
            }
            Effect::Remember(setting) => self.store.remember(setting)?,
            Effect::OpenPuzzles(set) => {
                let (attempts, fault) = self.store.attempts();
                self.open(Content::Puzzles(set, attempts, fault));
            }
            Effect::OpenLearn(learner, rules) => {
                let (attempts, fault) = self.store.attempts();
                self.open(Content::Learn(learner, rules, attempts));
                fault.map_or(Ok(()), Err)?;
            }
            Effect::ClaimProgress(name, rules) => {
                self.store.rename_in_progress(None, &name)?;
                self.carry_out(Effect::OpenLearn(Learner::Chosen(Some(name)), rules))?;
            }
            Effect::Record(attempts) => self.store.record(&attempts)?,
            Effect::ListPlayers => {
                self.answer(Answer::Update(Update::Players(self.store.known_players())))
            }
            Effect::Club(effect) => self.serve_club(effect)?,
            Effect::Think(request, job) => {
                let events = self.events.clone();
                let report = move |request, finding| {
                    let _ =
                        events.send(Event::Input(Input::Answer(Answer::Found(request, finding))));
                };
                self.worker
                    .get_or_insert_with(|| Worker::start(self.seed, report))
                    .ask(request, job);
            }
            Effect::StopThinking => {
                if let Some(worker) = &self.worker {
                    worker.stop();
                }
            }
            Effect::Quit => self.has_quit = true,
        }
        Ok(())
    }

    fn resume(&mut self, path: &Path) -> Result<(), store::Error> {
        self.flush();
        let answer = if self.store.is_open(path) {
            Answer::AlreadyOpen
        } else {
            Answer::Resumed(Box::new(self.store.resume(path)?))
        };
        self.answer(answer);
        Ok(())
    }
}
