//! What can be wrong with a file that the user names. `text` puts it into words.

use checkers::pdn;

use super::{Cause, FileName};

/// Its `Display` is for `anyhow` alone, and reaches no player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum FileError {
    Unreadable(FileName, Cause),
    Unwritable(FileName, Cause),
    Folder(FileName),
    /// With a name that has lost letters, or has wrong ones.
    Garbled(FileName, String),
    /// With the name of each sheet that is not empty.
    WhichSheet(FileName, Vec<String>),
    /// The column of names is not certain, or is not there. With the first cell of each column.
    WhichColumn(FileName, Vec<String>),
    NoGames(FileName),
    /// It has more games than this, which is the most that a list takes.
    TooManyGames(FileName, usize),
    /// It comes through a pipe, and has more MiB than this.
    PipeTooLong(FileName, u64),
    NoSuchGame {
        file: FileName,
        number: usize,
        last: usize,
    },
    /// With the game's number, if it was asked for by one.
    BadGame(FileName, Option<usize>, Box<pdn::Error>),
}
