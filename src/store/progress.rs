//! The puzzles that have been tried: a line for each attempt. Lines are added at the end, so neither
//! a crash nor a second window can lose one.

use std::path::PathBuf;

use checkers::{Position, Route, engine::Level};

use super::{Damage, Error, FileName, Store, disk};
use crate::model::{Attempt, Event, Name};

const MOST_BYTES: u64 = 32 << 20;

impl Store {
    fn progress_path(&self) -> PathBuf {
        self.folder.join("puzzles.txt")
    }

    /// With what could not be understood, which stays in the file.
    pub fn attempts(&self) -> (Vec<Attempt>, Option<Error>) {
        let file = || FileName::of(&self.progress_path());
        let lines = match disk::lines(&self.progress_path(), MOST_BYTES) {
            Ok(lines) => lines,
            Err(cause) => {
                return (Vec::new(), Some(Error::Skipped(file(), Damage::Unreadable(cause))));
            }
        };
        let mut attempts = Vec::new();
        let mut fault = None;
        for (number, line) in (1..).zip(&lines).filter(|(_, line)| !line.trim_ascii().is_empty()) {
            match str::from_utf8(line).ok().and_then(read) {
                Some(attempt) => attempts.push(attempt),
                None => _ = fault.get_or_insert_with(|| Error::UnknownLine(file(), number)),
            }
        }
        (attempts, fault)
    }

    /// A mistake that is already there is not added again.
    pub fn record(&self, new: &[Attempt]) -> Result<(), Error> {
        let is_a_mistake = |attempt: &Attempt| matches!(attempt.event, Event::Mistake(_));
        let known = if new.iter().any(is_a_mistake) { self.attempts().0 } else { Vec::new() };
        let lines: Vec<_> =
            new.iter().filter(|attempt| !known.contains(attempt)).map(write).collect();
        let _lock = disk::lock(&self.progress_path());
        disk::append(&self.progress_path(), &lines)
            .map_err(|error| Error::ProgressNotSaved(error.into()))
    }

    /// Returns whether `old` had any. Every other line stays as it is.
    pub fn rename_in_progress(&self, old: Option<&Name>, new: &Name) -> Result<bool, Error> {
        let path = self.progress_path();
        let _lock = disk::lock(&path);
        let mut lines = disk::lines(&path, MOST_BYTES).map_err(Error::ProgressNotSaved)?;
        let mut is_found = false;
        for line in &mut lines {
            if let Some(attempt) = str::from_utf8(line).ok().and_then(read)
                && attempt.is_by(old)
            {
                *line = write(&Attempt { player: Some(new.clone()), ..attempt }).into_bytes();
                is_found = true;
            }
        }
        if is_found {
            lines.push(Vec::new());
            disk::replace(&path, &lines.join(&b'\n'))
                .map_err(|error| Error::ProgressNotSaved(error.into()))?;
        }
        Ok(is_found)
    }
}

fn write(Attempt { player, rules, position, event }: &Attempt) -> String {
    // A line is written in the oldest format that has its event.
    let format = if event.rates_a_puzzle() { 1 } else { 2 };
    let event = match event {
        Event::Helped => "helped".into(),
        Event::Learnt => "learnt".into(),
        Event::Drilled(number) => format!("ending {number}"),
        Event::Played(level) => format!("played {level}"),
        Event::Solved => "solved".into(),
        Event::Missed => "missed".into(),
        Event::Mistake(moves) => {
            moves.iter().fold("mistake".to_owned(), |text, good| format!("{text} {good}"))
        }
    };
    format!("{format}\t{}\t{rules}\t{position}\t{event}", player.as_ref().map_or("", Name::as_str))
}

fn read(line: &str) -> Option<Attempt> {
    let ["1" | "2", player, rules, position, event] =
        line.trim_end().split('\t').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let (rules, position): (_, Position) = (rules.parse().ok()?, position.parse().ok()?);
    let event = match event.split_once(' ') {
        None if event == "solved" => Event::Solved,
        None if event == "missed" => Event::Missed,
        None if event == "helped" => Event::Helped,
        None if event == "learnt" => Event::Learnt,
        Some(("ending", number)) => Event::Drilled(number.parse().ok()?),
        Some(("played", name)) => {
            Event::Played(*Level::ALL.iter().find(|level| level.to_string() == name)?)
        }
        Some(("mistake", moves)) => {
            let find = |text: &str| position.find(rules, &text.parse::<Route>().ok()?).ok();
            Event::Mistake(moves.split(' ').map(find).collect::<Option<_>>()?)
        }
        _ => return None,
    };
    Some(Attempt { player: Name::new(player), rules, position, event })
}
