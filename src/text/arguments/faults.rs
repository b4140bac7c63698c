//! What went wrong with a file.
//!
//! The library and the system word their own errors in English. That text is `$english`.

use std::io::{self, ErrorKind};

use checkers::{
    FenError, RouteError, SetupError,
    pdn::{self, Fault, Warning},
};

use crate::{
    model::{ClubFault, MOST_PLAYERS, MOST_ROUNDS},
    store::{Cause, Damage, Error, FileError},
    text::phrase::{ToValue, Value, list, phrase, variant, verbatim},
};

fn english(error: &impl ToString) -> Value {
    Value::Text(error.to_string())
}

impl ToValue for Error {
    fn to_value(&self) -> Value {
        let failure = variant("failure", self);
        match self {
            Self::NotSaved(what, why) => variant("not-saved", what).with("why", why),
            Self::TooLong | Self::TooDeep | Self::InUse | Self::NoEvening => failure,
            Self::Club(fault) => fault.to_value(),
            Self::NotMoved(name, why) => failure.with("name", name).with("why", why),
            Self::CutShort(name)
            | Self::Missing(name)
            | Self::ChangedSince(name)
            | Self::NoFolder(name)
            | Self::NoData(name) => failure.with("name", name),
            Self::Skipped(name, why) => failure.with("name", name).with("why", why),
            Self::UnknownLine(name, at) => failure.with("name", name).with("line", at),
        }
    }
}

impl ToValue for FileError {
    fn to_value(&self) -> Value {
        let failure = variant("failure", self);
        match self {
            Self::Garbled(name, garbled) => failure.with("name", name).with("garbled", garbled),
            Self::Folder(name) | Self::NoGames(name) => failure.with("name", name),
            Self::WhichColumn(name, cells) | Self::WhichSheet(name, cells) => {
                let column = |(number, cell): (usize, _)| {
                    phrase("column").with("number", number).with("cell", cell)
                };
                failure
                    .with("name", name)
                    .with("columns", list("groups", (1..).zip(cells).map(column)))
            }
            Self::Unreadable(name, why) | Self::Unwritable(name, why) => {
                failure.with("name", name).with("why", why)
            }

            Self::TooManyGames(name, most) => failure.with("name", name).with("most", most),
            Self::PipeTooLong(name, most) => failure.with("name", name).with("most", most),
            Self::NoSuchGame { file, number, last } => {
                failure.with("name", file).with("number", number).with("last", last)
            }
            Self::BadGame(name, number, why) => {
                phrase("bad-game").with("name", name).with("number", number).with("why", why)
            }
        }
    }
}

impl ToValue for ClubFault {
    fn to_value(&self) -> Value {
        let fault = variant("club-fault", self);
        match self {
            Self::NothingToUndo => fault,
            Self::HasPlayed(name) | Self::NamedTwice(name) | Self::NoSuchPlayer(name) => {
                fault.with("name", name)
            }
            Self::TooFew(count) | Self::TooMany(count) => {
                fault.with("count", count).with("most", MOST_PLAYERS)
            }
            Self::TooManyRounds => fault.with("most", MOST_ROUNDS),
            Self::TwoChildren(one, other) => fault.with("one", one).with("other", other),
            Self::NoSuchGame(number) | Self::OtherResult(number) => fault.with("number", number),
        }
    }
}

impl ToValue for Damage {
    fn to_value(&self) -> Value {
        let damage = variant("damage", self);
        match self {
            Self::Unreadable(why) => why.to_value(),
            Self::Pdn(why) => why.to_value(),
            Self::Line(line) | Self::Encoding(line) => damage.with("line", line),
            Self::Tag(name) => damage.with("name", verbatim(name)),
            Self::NoGame | Self::SeveralGames | Self::Newer | Self::Foreign | Self::Study => damage,
        }
    }
}

impl ToValue for Cause {
    fn to_value(&self) -> Value {
        let Self::System(kind, code) = *self else { return variant("cause", self) };
        // The system's own words say more than the kind of error does.
        let words =
            code.map_or(kind.to_string(), |code| io::Error::from_raw_os_error(code).to_string());
        let words = words.split(" (os error").next().unwrap_or_default().trim_end_matches('.');
        let kind = match kind {
            ErrorKind::ReadOnlyFilesystem => ErrorKind::PermissionDenied,
            ErrorKind::QuotaExceeded => ErrorKind::StorageFull,
            ErrorKind::AlreadyExists => ErrorKind::NotADirectory,
            other => other,
        };
        let cause = variant("system-error", kind).with("english", verbatim(words));
        cause.with("code", phrase("error-code").with("code", code.map(|code| english(&code))))
    }
}

impl ToValue for pdn::Error {
    fn to_value(&self) -> Value {
        let plain = variant("pdn-fault", self.fault());
        let fault = match self.fault() {
            Fault::IllegalMove { side, written, reason } => {
                plain.with("side", side).with("written", written).with("refusal", reason)
            }
            Fault::UnreadableMove { reason: reason @ RouteError::NoSuchSquare(square), .. } => {
                variant("pdn-fault", reason).with("square", square)
            }
            Fault::UnreadableMove { written, .. }
            | Fault::UnreadableTag { written }
            | Fault::OtherGameType { value: written }
            | Fault::OtherVariant { name: written } => plain.with("written", written),
            Fault::Fen(why) => why.to_value(),
            Fault::TooDeep { limit } => plain.with("limit", limit),
            Fault::TooLarge { mebibytes } => plain.with("mebibytes", mebibytes),
            Fault::Io { kind, .. } => plain.with("why", Cause::System(*kind, None)),
            _ => plain,
        };
        phrase("pdn-error")
            .with("line", self.line())
            .with("fault", fault)
            .with("english", english(self))
    }
}

impl ToValue for FenError {
    fn to_value(&self) -> Value {
        let fault = match self {
            Self::NoSuchSquare(square) => variant("fen-error", self).with("square", square),
            Self::Setup(why @ SetupError::SquareUsedTwice(square)) => {
                variant("fen-error", why).with("square", square)
            }
            Self::Setup(why @ SetupError::TooManyPieces(side, count)) => {
                variant("fen-error", why).with("side", side).with("count", count)
            }
            _ => phrase("fen-error"),
        };
        fault.with("english", english(self))
    }
}

impl ToValue for Warning {
    fn to_value(&self) -> Value {
        let doubt = variant("doubt", self).with("english", english(self));
        match self {
            Self::TakenAsTitle { line } | Self::TakenAsNote { line } => doubt.with("line", line),
            _ => doubt,
        }
    }
}
