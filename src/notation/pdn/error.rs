use super::game_type;
use crate::{FenError, Illegal, RouteError, Side, UnknownRules};

/// Why a game cannot be read. It displays on one line, with no control code from the file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct Error {
    line: usize,
    fault: Fault,
}

impl Error {
    /// The line of the file, counted from 1.
    pub const fn line(&self) -> usize {
        self.line
    }

    /// What is wrong there.
    pub const fn fault(&self) -> &Fault {
        &self.fault
    }
}

/// What is wrong with a game. Text that it quotes from the file is short, and safe to show.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The rules refuse a move.
    #[error("{side} cannot play {written}: {reason}")]
    IllegalMove {
        /// Whose turn it was.
        side: Side,
        /// The move as the file has it.
        written: String,
        /// Why it is refused.
        reason: Illegal,
    },
    /// A word stands among the moves, and is not one.
    #[error("cannot read \"{written}\": {reason}")]
    UnreadableMove {
        /// The word.
        written: String,
        /// Why it is not a move.
        reason: RouteError,
    },
    /// What begins like a tag is not one.
    #[error("cannot read the tag {written}: a tag is written [Name \"value\"]")]
    UnreadableTag {
        /// How it begins.
        written: String,
    },
    /// The set-up is not a position.
    #[error("bad FEN: {0}")]
    Fen(FenError),
    /// The `Rules` tag names no rule set.
    #[error("{0}")]
    Rules(UnknownRules),
    /// The `GameType` tag is that of another game, or of another board.
    #[error("this is {}, not English draughts", game_type::name(value))]
    OtherGameType {
        /// The tag's value, which begins with the game's number: `20` is international draughts.
        value: String,
    },
    /// The `Variant` tag names another game.
    #[error("this is the variant \"{name}\", not English draughts")]
    OtherVariant {
        /// The tag's value.
        name: String,
    },
    /// The `GameType` tag gives White the first move, so the winner would change sides.
    #[error("this is a game in which White moves first, not English draughts")]
    WhiteMovesFirst,
    /// A `/FEN "…"/` follows a move, or another such set-up.
    #[error("a new set-up in mid-game (/FEN/) is not supported")]
    MidGameSetup,
    /// A note has no closing brace.
    #[error("this {{ is never closed")]
    UnclosedNote,
    /// A side line has no closing parenthesis.
    #[error("this ( is never closed")]
    UnclosedSideLine,
    /// Side lines nest too deeply.
    #[error("side lines nest deeper than the limit of {limit}")]
    TooDeep {
        /// How deep they may nest.
        limit: usize,
    },
    /// The game has too much text. Nothing after it is read.
    #[error("this game is over the limit of {mebibytes} MiB, so reading stops here")]
    TooLarge {
        /// The limit.
        mebibytes: usize,
    },
    /// The input failed. Nothing after it is read.
    #[error("reading stops here: {message}")]
    Io {
        /// The kind of failure.
        kind: std::io::ErrorKind,
        /// The system's words for it.
        message: String,
    },
}

impl Fault {
    pub(super) fn at(self, line: usize) -> Error {
        Error { line, fault: self }
    }
}
