//! Doing what the app asks of the world outside it.

use std::{
    io::{self, Write},
    ops::ControlFlow,
    path::Path,
};

use anyhow::{Context, Result};
use checkers::{Game, Rules};

use crate::{
    app::{Action, App, Effect, Entry, Library, Notice, Overlay, Sitting, Source, Summary},
    pdn_file,
    store::{self, Store},
    words,
};

pub struct Host {
    store: Store,
    /// The latest state, waiting for [`flush`](Self::flush), so that a burst of keys is saved once.
    unsaved: Option<Box<Sitting>>,
}

impl Host {
    pub fn new(store: Store) -> Self {
        Self { store, unsaved: None }
    }

    /// The game last played, or the rematch after it, or else a first game.
    pub fn pick_up(&mut self) -> App {
        let mut skipped = Vec::new();
        let last = self.store.last_played(|why| skipped.push(why));
        let fresh = || Sitting::new(Game::new(Rules::default()), None);
        let (sitting, notice) = match last.map(|(path, _)| self.store.resume(&path)) {
            Some(Ok(Some(sitting))) if sitting.record.verdict().is_some() => {
                self.store.release();
                (sitting.rematch(), Notice::Rematch)
            }
            Some(Ok(Some(sitting))) => (sitting, Notice::Resumed),
            Some(Ok(None)) => (fresh(), Notice::NewBecauseInUse),
            Some(Err(why)) => (fresh(), Notice::Trouble(format!("{why:#}"))),
            None => (fresh(), Notice::Welcome),
        };
        let mut app = App::new(sitting);
        (app.notice, app.skipped) = (Some(notice), skipped);
        app
    }

    /// Carries out the app's effects, and breaks if it is time to quit.
    pub fn serve(&mut self, app: &mut App) -> ControlFlow<()> {
        for effect in app.take_effects() {
            if !matches!(effect, Effect::Save(_)) {
                self.flush(app);
            }
            match self.carry_out(effect, app) {
                Ok(flow) => flow?,
                Err(why) => app.notice = Some(Notice::Trouble(format!("{why:#}"))),
            }
        }
        ControlFlow::Continue(())
    }

    fn carry_out(&mut self, effect: Effect, app: &mut App) -> Result<ControlFlow<()>> {
        match effect {
            Effect::Save(sitting) => {
                let is_over = sitting.game().outcome().is_some();
                self.unsaved = Some(sitting);
                // The next key may start another game, which asks first if this one is not saved.
                if is_over {
                    self.flush(app);
                }
            }
            Effect::Remember(setting) => {
                self.store.remember(setting).context(words::SETTING_NOT_KEPT)?
            }
            Effect::NewFile => self.store.release(),
            Effect::ListSaved => app.overlay = Some(Overlay::Library(Box::new(self.saved_games()))),
            Effect::Resume(path) => self.resume(&path, app)?,
            Effect::Replay(Source::Saved(path)) => {
                let saved = store::read(&path)?;
                app.replay(saved.record, saved.partner);
            }
            Effect::Replay(Source::InFile(path, number)) => {
                app.replay(pdn_file::game(&path, number)?, None);
            }
            Effect::QuitIfSaved if app.save_failure.is_some() => app.ask(Action::Quit),
            Effect::QuitIfSaved | Effect::Quit => return Ok(ControlFlow::Break(())),
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Puts the game on disk. It must be called before the game is shown.
    pub fn flush(&mut self, app: &mut App) {
        if let Some(sitting) = self.unsaved.take() {
            app.save_failure = self.store.save(&sitting).err().map(|why| why.to_string());
        }
    }

    /// Saves everything, the clocks too, before the program ends or is stopped.
    pub fn settle(&mut self, app: &mut App) {
        app.save_loose_ends();
        let _ = self.serve(app);
        self.flush(app);
    }

    /// The last word, once the screen is gone, on a game that could not be saved.
    pub fn report_loss(app: &App) {
        if let Some(cause) = &app.save_failure {
            let _ = writeln!(io::stderr(), "checkers: {}", words::not_saved(cause));
        }
    }

    /// Gives the app the remembered settings.
    pub fn recall_settings(&self, app: &mut App) {
        match self.store.settings() {
            Ok(settings) => app.settings = settings,
            Err(why) => app.skipped.push(format!("{why:#}")),
        }
    }

    fn resume(&mut self, path: &Path, app: &mut App) -> Result<()> {
        if self.store.is_current(path) {
            app.overlay = None;
            app.perform(Action::Leave);
            return Ok(());
        }
        anyhow::ensure!(app.save_failure.is_none(), words::UNSAVED_GAME_IN_THE_WAY);
        match self.store.resume(path)? {
            Some(sitting) => {
                // Saving it makes it the game last played.
                self.unsaved = Some(Box::new(sitting.clone()));
                app.seat(sitting, Notice::Resumed);
            }
            None => app.notice = Some(Notice::InUse),
        }
        Ok(())
    }

    fn saved_games(&self) -> Library {
        let entries = self.store.files().map(|path| Entry {
            summary: store::read(&path)
                .map(|saved| Summary::of(&saved.record))
                .map_err(|why| format!("{why:#}")),
            source: Source::Saved(path),
        });
        Library::new(None, entries.collect())
    }
}
