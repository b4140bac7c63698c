//! What can go wrong with a file. `text` puts it into words.

use std::{io, path::Path};

use checkers::{pdn, printable};

use crate::model::ClubFault;

/// Its `Display` is for `anyhow` alone, and reaches no player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum Error {
    /// The system would not save the game.
    NotSaved(Cause),
    StudyNotSaved(Cause),
    /// The game is longer than a PDN game may be.
    TooLong,
    /// A study's side lines nest deeper than they can be read.
    TooDeep,
    /// Another window has the game.
    InUse,
    /// A file of the data folder cannot be used, and is left as it is.
    Skipped(FileName, Damage),
    /// A study has lost moves, and opens with those that are left.
    CutShort(FileName),
    SettingNotSaved(Cause),
    NoEvening,
    ClubNotSaved(Cause),
    Club(ClubFault),
    /// A replay has a review, which would be a hint.
    StrictGameInPlay,
    ProgressNotSaved(Cause),
    /// This line, counted from 1, means nothing to us.
    UnknownLine(FileName, usize),
    Unreadable(FileName, Cause),
    Unwritable(FileName, Cause),
    Folder(FileName),
    /// A list has question marks where its letters could not be saved.
    LostLetters(FileName),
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

/// Why a file is not a saved game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damage {
    Unreadable(Cause),
    Pdn(Box<pdn::Error>),
    /// This line, counted from 1, is wrong or is not there.
    Line(usize),
    /// This line is not UTF-8.
    Encoding(usize),
    NoGame,
    SeveralGames,
    Newer,
    Foreign,
    /// It is a study, and so no game to go on with.
    Study,
    /// This tag does not agree with the rest.
    Tag(&'static str),
}

/// An [`io::Error`] that can be kept and compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// With the system's own number for it, if it has one.
    System(io::ErrorKind, Option<i32>),
    NotAFile,
    NotText,
    TooLarge,
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        match (error.kind(), error.raw_os_error()) {
            (io::ErrorKind::InvalidData, None) => Self::NotText,
            (kind, code) => Self::System(kind, code),
        }
    }
}

/// A file's name or path, safe to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileName(String);

impl FileName {
    /// Without its folder.
    pub fn of(path: &Path) -> Self {
        Self::whole(path.file_name().map_or(path, Path::new))
    }

    pub fn whole(path: &Path) -> Self {
        Self(printable(&path.to_string_lossy()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
