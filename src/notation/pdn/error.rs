use super::MOST_NESTING;
use crate::{FenError, Illegal, RouteError, Side, UnknownRules};

/// Why a game cannot be read. It displays on one line, with no control code from the file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct Error {
    pub(super) line: usize,
    pub(super) fault: Fault,
}

impl Error {
    /// The line of the file, counted from 1.
    pub const fn line(&self) -> usize {
        self.line
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("{0} cannot play {1}: {2}")]
    Illegal(Side, String, Illegal),
    #[error("cannot read \"{0}\": {1}")]
    Unreadable(String, RouteError),
    #[error("cannot read the tag {0}: a tag is written [Name \"value\"]")]
    Tag(String),
    #[error("bad FEN: {0}")]
    Fen(FenError),
    #[error("{0}")]
    Rules(UnknownRules),
    #[error("this is {0}, not English draughts")]
    OtherGame(String),
    #[error("a new set-up in mid-game (/FEN/) is not supported")]
    MidGameSetup,
    #[error("this {0} is never closed")]
    Unclosed(char),
    #[error("side lines nest deeper than the limit of {MOST_NESTING}")]
    TooDeep,
    #[error("this game is over the limit of {0} MiB, so reading stops here")]
    TooLarge(usize),
    #[error("reading stops here: {0}")]
    Io(String),
}

impl Fault {
    pub fn at(self, line: usize) -> Error {
        Error { line, fault: self }
    }
}
