//! The model on disk. All that a player changes goes through one queue of [`Write`]s.

mod cause;
mod club;
pub mod disk;
mod error;
mod file_error;
pub mod format;
mod game;
mod game_file;
mod history;
mod listing;
mod players;
mod progress;
mod queue;
mod removal;
mod settings;
pub mod study;

use std::{cell::RefCell, env, path::PathBuf, rc::Rc};

pub use cause::{Cause, FileName};
pub use club::{
    ClubFiles, Recording, evening_format,
    evening_format::{read_result, result_text},
};
pub use error::{Damage, Error, Stored};
pub use file_error::FileError;
pub use format::{computer_of, export};
use game::Document;
pub use game::Rescue;
use game_file::GameFile;
pub use game_file::{Interference, read};
pub use listing::Saved;
pub use queue::{Flushed, Write};

pub struct Store {
    folder: PathBuf,
    /// The files of the game being played. A write that waits keeps them after another has begun.
    game: Rc<RefCell<Document>>,
    /// The same for the study on the board.
    study: Rc<RefCell<Document>>,
    queue: Vec<queue::Pending>,
}

impl Store {
    pub fn locate() -> Self {
        let chosen = env::var_os("CHECKERS_HOME").filter(|home| !home.is_empty());
        let usual = || dirs::data_dir().unwrap_or_default().join("checkers");
        Self::at(chosen.map_or_else(usual, PathBuf::from))
    }

    pub fn folder(&self) -> &std::path::Path {
        &self.folder
    }

    pub fn at(folder: PathBuf) -> Self {
        Self { folder, game: Rc::default(), study: Rc::default(), queue: Vec::new() }
    }
}
