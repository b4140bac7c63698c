//! Saving the game being played. Each game is one PDN file, and a finished game's file never changes.

use std::{cell::RefCell, path::Path, rc::Rc};

use super::{Cause, Error, FileName, GameFile, Interference, Recording, Store, Stored};
use crate::model::Session;

/// Where one game or study is saved.
#[derive(Default)]
pub(super) struct Document {
    /// The only file that is ever written. There is none until the game has begun.
    pub open: Option<GameFile>,
    /// The game as it was when it ended. Undoing the end opens a copy.
    pub finished: Option<GameFile>,
    /// What became of its result, if it is a club's game.
    pub recording: Option<Recording>,
}

/// Something else touched a game's file, so the game was saved in another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rescue {
    pub cause: Interference,
    pub file: FileName,
}

impl Document {
    /// The open file or, if something else has touched that, a new one.
    pub fn writable(
        &mut self,
        folder: &Path,
    ) -> Result<(&mut GameFile, Option<Interference>), Cause> {
        let interference = self.open.as_ref().map_or(Ok(None), GameFile::interference)?;
        let untouched = self.open.take_if(|_| interference.is_none());
        let file = untouched.map_or_else(|| GameFile::create(folder), Ok)?;
        Ok((self.open.insert(file), interference))
    }
}

impl Store {
    /// Makes the game in `path` the one being played, and the last played.
    pub fn resume(&mut self, path: &Path) -> Result<Session, Error> {
        let (file, session) = GameFile::open(path)?;
        self.mark_last_played(path);
        let (open, finished) =
            if session.is_over() { (None, Some(file)) } else { (Some(file), None) };
        self.game = Rc::new(RefCell::new(Document { open, finished, recording: None }));
        Ok(session)
    }

    pub fn is_open(&self, path: &Path) -> bool {
        self.game.borrow().open.as_ref().is_some_and(|file| file.path == path)
    }

    /// Later saves are of another game.
    pub fn release(&mut self) {
        self.game = Rc::default();
    }

    pub(super) fn write_game(
        &self,
        document: &mut Document,
        session: &Session,
    ) -> Result<Option<Rescue>, Error> {
        let not_saved = |cause| Stored::Game.not_saved(cause);
        let original = document.finished.as_ref().filter(|file| file.holds_the_game_of(session));
        let mut interference = None;
        if let Some(original) = original {
            interference = original.interference().map_err(not_saved)?;
            if interference.is_none() {
                // A copy that has been redone to the same end has nothing of its own.
                if let Some(copy) = document.open.take() {
                    self.mark_last_played(&original.path);
                    copy.discard();
                }
                return Ok(None);
            }
        }
        let (file, touched) = document.writable(&self.folder).map_err(not_saved)?;
        if !file.holds(session) {
            file.write(session)?;
            self.mark_last_played(&file.path);
        }
        let rescue =
            interference.or(touched).map(|cause| Rescue { cause, file: FileName::of(&file.path) });
        if session.is_over() {
            document.finished = document.open.take();
        }
        Ok(rescue)
    }
}
