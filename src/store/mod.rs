//! The model on disk. Each game is one PDN file, and a finished game's file never changes.

mod club;
mod club_game;
pub mod disk;
mod error;
pub mod evening_format;
pub mod format;
mod game_file;
mod listing;

mod progress;
mod settings;
pub mod study;

use std::{
    env,
    path::{Path, PathBuf},
};

pub use club_game::Report;
pub use evening_format::{read_result, result_text};

pub use error::{Cause, Damage, Error, FileName};
pub use format::{computer_of, export};
use game_file::GameFile;
pub use game_file::{Interference, read};
pub use listing::Saved;

use crate::model::Session;

pub struct Store {
    folder: PathBuf,
    /// Where the game being played is saved. It has no file until it has begun.
    open: Option<GameFile>,
    /// The game being played, as it was when it ended. Undoing the end opens a copy.
    finished: Option<GameFile>,
    /// Where the study on the board is saved.
    study: Option<GameFile>,
}

/// Something else touched a game's file, so the game was saved in another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rescue {
    pub cause: Interference,
    pub file: FileName,
}

impl Store {
    pub fn locate() -> Self {
        let chosen = env::var_os("CHECKERS_HOME").filter(|home| !home.is_empty());
        let usual = || dirs::data_dir().unwrap_or_default().join("checkers");
        Self::at(chosen.map_or_else(usual, PathBuf::from))
    }

    pub fn at(folder: PathBuf) -> Self {
        Self { folder, open: None, finished: None, study: None }
    }

    /// Makes the game in `path` the one being played, and the last played.
    pub fn resume(&mut self, path: &Path) -> Result<Session, Error> {
        let (file, session) = GameFile::open(path)?;
        self.release();
        self.mark_last_played(path);
        self.keep(file, &session);
        Ok(session)
    }

    pub fn is_open(&self, path: &Path) -> bool {
        self.open.as_ref().is_some_and(|file| file.path == path)
    }

    /// Later saves are of another game.
    pub fn release(&mut self) {
        self.open = None;
        self.finished = None;
    }

    pub fn save(&mut self, session: &Session) -> Result<Option<Rescue>, Error> {
        let original = self.finished.as_ref().filter(|file| file.holds_the_game_of(session));
        let interference = original.or(self.open.as_ref()).and_then(GameFile::interference);
        if let (Some(original), None) = (original, interference) {
            // A copy that has been redone to the same end has nothing of its own.
            if let Some(copy) = self.open.take() {
                self.mark_last_played(&original.path);
                copy.discard();
            }
            return Ok(None);
        }

        let untouched = self.open.take_if(|file| file.interference().is_none());
        let mut file = untouched.map_or_else(|| GameFile::create(&self.folder), Ok)?;
        self.open = None;
        if !file.holds(session) {
            if let Err(error) = file.write(session) {
                self.open = Some(file);
                return Err(error);
            }
            self.mark_last_played(&file.path);
        }
        let rescue = interference.map(|cause| Rescue { cause, file: FileName::of(&file.path) });
        self.keep(file, session);
        Ok(rescue)
    }

    /// Only an open file is ever written.
    fn keep(&mut self, file: GameFile, session: &Session) {
        if session.is_over() {
            self.finished = Some(file);
        } else {
            self.open = Some(file);
        }
    }
}
