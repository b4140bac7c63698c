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
mod import;
mod listing;
mod location;
mod players;
mod progress;
mod queue;
mod removal;
mod settings;
pub mod study;

use std::{cell::RefCell, path::PathBuf, rc::Rc};

pub use cause::{Cause, FileName};
pub use club::{
    ClubFiles, EveningLine, Recording, evening_format,
    evening_format::{read_result, result_text},
    today,
};
pub use error::{Damage, Error, Stored};
pub use file_error::FileError;
pub use format::{computer_of, export};
use game::Document;
pub use game::Rescue;
use game_file::GameFile;
pub use game_file::{Interference, read};
pub use import::Imported;
pub use listing::Saved;
pub use queue::{Flushed, Write};

pub struct Store {
    folder: PathBuf,
    /// The folder that was chosen, if it is not there.
    missing: Option<FileName>,
    /// The club's group that is in use, unless it is the unnamed one.
    group: Option<crate::model::Name>,
    /// The files of the game being played. A write that waits keeps them after another has begun.
    game: Rc<RefCell<Document>>,
    /// The same for the study on the board.
    study: Rc<RefCell<Document>>,
    queue: Vec<queue::Pending>,
}

impl Store {
    pub fn folder(&self) -> &std::path::Path {
        &self.folder
    }

    pub fn at(folder: PathBuf) -> Self {
        let store = Self {
            folder,
            missing: None,
            group: None,
            game: Rc::default(),
            study: Rc::default(),
            queue: Vec::new(),
        };
        Self { group: store.last_group(), ..store }
    }
}
