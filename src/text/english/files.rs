//! What went wrong with a file.

use std::io;

use crate::{
    model::{ClubFault, MOST_PLAYERS},
    store::{Cause, Damage, Error},
    text::{as_sentence, file, isolated},
};

pub fn trouble(error: &Error) -> String {
    as_sentence(failure(error))
}

pub fn failure(error: &Error) -> String {
    match error {
        Error::NotSaved(why) => format!("game not saved: {}", cause(*why)),
        Error::TooLong => "game not saved: it is longer than the limit of 1 MiB".into(),
        Error::ProgressNotSaved(why) => format!("your progress was not saved: {}", cause(*why)),
        Error::NoEvening => "there is no club evening yet: checkers club begins one".into(),
        Error::ClubNotSaved(why) => format!("the evening was not saved: {}", cause(*why)),
        Error::StrictGameInPlay => {
            "that game has no hints, so it is replayed only once it is over".into()
        }
        Error::Club(ClubFault::NamedTwice(name)) => {
            format!("{} is named twice: add a letter to tell them apart", isolated(name.as_str()))
        }
        Error::Club(ClubFault::TooFew(count)) => {
            format!("an evening needs at least 2 players, and has {count}")
        }
        Error::Club(ClubFault::TooMany(count)) => {
            format!("{count} players are too many: {MOST_PLAYERS} is the most")
        }
        Error::Club(ClubFault::NoSuchGame(number)) => format!("the evening has no game {number}"),
        Error::Club(ClubFault::NoSuchPlayer(name)) => {
            format!("nobody here is called {}", isolated(name.as_str()))
        }
        Error::TooDeep => {
            "study not saved: its side lines nest deeper than the limit of 100".into()
        }
        Error::StudyNotSaved(why) => format!("study not saved: {}", cause(*why)),
        Error::InUse => "that game is open in another window".into(),
        Error::Skipped(name, why) => format!("skipped {}: {}", file(name), damage(why)),
        Error::SettingNotSaved(why) => format!("that setting could not be stored: {}", cause(*why)),
        Error::UnknownLine(name, line) => {
            format!("line {line} of {} is not understood, and is kept as it is", file(name))
        }
        Error::Unreadable(name, why) => format!("cannot read {}: {}", file(name), cause(*why)),
        Error::Folder(name) => format!("{} is a folder, not a PDN file", file(name)),
        Error::NoGames(name) => {
            format!("{} has no games in it: it is empty, or not PDN", file(name))
        }
        Error::TooManyGames(name, most) => format!(
            "{} has more games than the limit of {most} for a list: choose one by --game N",
            file(name)
        ),
        Error::PipeTooLong(name, most) => format!(
            "{} has more than the limit of {most} MiB for a pipe: give it as a file",
            file(name)
        ),
        Error::NoSuchGame { file: name, number, last } => {
            format!("{} has no game {number}: its last is game {last}", file(name))
        }
        Error::BadGame(name, Some(number), why) => {
            format!("game {number} of {}: {why}", file(name))
        }
        Error::BadGame(name, None, why) => format!("{}: {why}", file(name)),
    }
}

fn damage(damage: &Damage) -> String {
    match damage {
        Damage::Unreadable(why) => cause(*why),
        Damage::Pdn(why) => why.to_string(),
        Damage::Line(line) => format!("line {line} is damaged or missing"),
        Damage::Study => "it is a study".into(),
        Damage::NoGame => "it has no game in it".into(),
        Damage::SeveralGames => "it has more than one game in it".into(),
        Damage::Newer => "a newer version of checkers saved it".into(),
        Damage::Foreign => "it was not saved here (checkers open can show it)".into(),
        Damage::Tag(name) => format!("its {name} tag does not fit the rest"),
    }
}

fn cause(cause: Cause) -> String {
    match cause {
        // The system's own words are English, and say more than the kind does.
        Cause::System(_, Some(code)) => {
            let text = io::Error::from_raw_os_error(code).to_string();
            text.split(" (os error").next().unwrap_or_default().trim_end_matches('.').into()
        }
        Cause::System(kind, None) => kind.to_string(),
        Cause::NotAFile => "it is not a file".into(),
        Cause::NotText => "not a text file".into(),
        Cause::TooLarge => "it is too large".into(),
    }
}
