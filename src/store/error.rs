//! What can go wrong in the data folder. `text` puts it into words.

use checkers::pdn;

use super::{Cause, FileName};
use crate::model::ClubFault;

/// Its `Display` is for `anyhow` alone, and reaches no player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum Error {
    NotSaved(Stored, Cause),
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

    NotMoved(FileName, Cause),
    NoEvening,
    /// An evening that there once was.
    Missing(FileName),
    /// Something else has changed this file, so its last change cannot be undone.
    ChangedSince(FileName),
    /// The data folder that was chosen is not there.
    NoFolder(FileName),
    NoData(FileName),

    Club(ClubFault),

    /// This line, counted from 1, means nothing to us.
    UnknownLine(FileName, usize),
}

/// What the data folder holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stored {
    Game,
    Study,
    Problem,
    Setting,
    Progress,
    Evening,
}

impl Stored {
    pub fn not_saved(self, cause: impl Into<Cause>) -> Error {
        Error::NotSaved(self, cause.into())
    }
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
