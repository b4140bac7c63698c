//! The puzzles that have been tried: a line for each attempt. Lines are added at the end, so neither
//! a crash nor a second window can lose one.

use std::path::PathBuf;

use checkers::{Position, Route, engine::Level};

use super::{Damage, Error, FileName, Store, Stored, Write, disk};
use crate::model::{Attempt, AttemptKind, Name};

const MOST_BYTES: u64 = 32 << 20;

impl Store {
    pub(super) fn lock_the_progress(&self) -> Option<std::fs::File> {
        disk::lock(&self.progress_path())
    }

    pub(super) fn progress_path(&self) -> PathBuf {
        self.folder.join("puzzles.txt")
    }

    /// With those still to be saved, and with what could not be understood, which stays in the file.
    pub fn attempts(&self) -> (Vec<Attempt>, Option<Error>) {
        let file = || FileName::of(&self.progress_path());
        let (lines, mut fault) = match disk::lines(&self.progress_path(), MOST_BYTES) {
            Ok(lines) => (lines, None),
            Err(cause) => (Vec::new(), Some(Error::Skipped(file(), Damage::Unreadable(cause)))),
        };
        let mut attempts = Vec::new();
        for (number, line) in (1..).zip(&lines).filter(|(_, line)| !line.trim_ascii().is_empty()) {
            match str::from_utf8(line).ok().and_then(read) {
                Some(attempt) => attempts.push(attempt),
                None => _ = fault.get_or_insert_with(|| Error::UnknownLine(file(), number)),
            }
        }
        for write in self.unsaved() {
            match write {
                Write::Attempts(new) => attempts.extend_from_slice(new),
                Write::Claim(name) => {
                    for attempt in &mut attempts {
                        attempt.player.get_or_insert_with(|| name.clone());
                    }
                }
                _ => {}
            }
        }
        (attempts, fault)
    }

    /// A mistake that is already there is not added again.
    pub(super) fn record(&self, new: &[Attempt]) -> Result<(), Error> {
        let is_a_mistake = |attempt: &Attempt| matches!(attempt.event, AttemptKind::Mistake(_));
        let known = if new.iter().any(is_a_mistake) { self.attempts().0 } else { Vec::new() };
        let lines: Vec<_> =
            new.iter().filter(|attempt| !known.contains(attempt)).map(write).collect();
        let _lock = disk::lock(&self.progress_path());
        disk::append(&self.progress_path(), &lines)
            .map_err(|error| Stored::Progress.not_saved(error))
    }

    /// Gives `name` the progress that was made under no name.
    pub(super) fn claim(&self, name: &Name) -> Result<(), Error> {
        let _lock = self.lock_the_progress();
        let Some(bytes) = self.renamed_progress(None, name)? else { return Ok(()) };
        disk::replace(&self.progress_path(), &bytes)
            .map_err(|error| Stored::Progress.not_saved(error))
    }

    /// Adds the lines that `other` has more often than we do. Returns how many.
    pub(super) fn import_progress(&self, other: &Self) -> Result<usize, Error> {
        let _lock = self.lock_the_progress();
        let lines = |store: &Self| {
            disk::lines(&store.progress_path(), MOST_BYTES).map_err(|cause| {
                Error::Skipped(FileName::whole(&store.progress_path()), Damage::Unreadable(cause))
            })
        };
        // A line is the same whichever release wrote it, and whatever its child was then called.
        let renames = Self::renames(&[self, other]);
        let meaning = |line: &[u8]| match str::from_utf8(line).ok().and_then(read) {
            Some(attempt) => {
                let player = attempt.player.as_ref().map(|name| renames.applied_to(name));
                write(&Attempt { player, ..attempt }).into_bytes()
            }
            None => line.to_vec(),
        };
        let mut ours = std::collections::HashMap::<_, usize>::new();
        for line in lines(self)? {
            *ours.entry(meaning(&line)).or_default() += 1;
        }
        let is_new = |line: &Vec<u8>| match ours.get_mut(&meaning(line)) {
            Some(count @ 1..) => {
                *count -= 1;
                false
            }
            _ => !line.trim_ascii().is_empty(),
        };
        let new: Vec<_> = lines(other)?
            .into_iter()
            .filter(is_new)
            .filter_map(|line| String::from_utf8(line).ok())
            .collect();
        disk::append(&self.progress_path(), &new)
            .map(|()| new.len())
            .map_err(|error| Stored::Progress.not_saved(error))
    }

    /// The whole file with `new` in place of `old`, if `old` has any lines. The others stay as they are.
    pub(super) fn renamed_progress(
        &self,
        old: Option<&Name>,
        new: &Name,
    ) -> Result<Option<Vec<u8>>, Error> {
        let path = self.progress_path();
        let mut lines =
            disk::lines(&path, MOST_BYTES).map_err(|cause| Stored::Progress.not_saved(cause))?;
        let mut is_found = false;
        for line in &mut lines {
            if let Some(attempt) = str::from_utf8(line).ok().and_then(read)
                && attempt.is_by(old)
            {
                *line = write(&Attempt { player: Some(new.clone()), ..attempt }).into_bytes();
                is_found = true;
            }
        }
        lines.push(Vec::new());
        Ok(is_found.then(|| lines.join(&b'\n')))
    }
}

fn write(Attempt { player, rules, position, event }: &Attempt) -> String {
    let event = match event {
        AttemptKind::Helped => "helped".into(),
        AttemptKind::Hinted => "hinted".into(),
        AttemptKind::Won(level) => format!("won {level}"),
        AttemptKind::Lost(level) => format!("lost {level}"),
        AttemptKind::Learnt => "learnt".into(),
        AttemptKind::Drilled(number) => format!("ending {number}"),
        AttemptKind::Played(level) => format!("played {level}"),
        AttemptKind::Solved => "solved".into(),
        AttemptKind::Missed => "missed".into(),
        AttemptKind::Mistake(moves) => {
            moves.iter().fold("mistake".to_owned(), |text, good| format!("{text} {good}"))
        }
    };
    format!("3\t{}\t{rules}\t{position}\t{event}", player.as_ref().map_or("", Name::as_str))
}

fn read(line: &str) -> Option<Attempt> {
    let ["1" | "2" | "3", player, rules, position, event] =
        line.trim_end().split('\t').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let (rules, position): (_, Position) = (rules.parse().ok()?, position.parse().ok()?);
    let event = match event.split_once(' ') {
        None if event == "solved" => AttemptKind::Solved,
        None if event == "missed" => AttemptKind::Missed,
        None if event == "helped" => AttemptKind::Helped,
        None if event == "learnt" => AttemptKind::Learnt,
        Some(("ending", number)) => AttemptKind::Drilled(number.parse().ok()?),
        None if event == "hinted" => AttemptKind::Hinted,
        Some(("played", name)) => AttemptKind::Played(Level::named(name)?),
        Some(("won", name)) => AttemptKind::Won(Level::named(name)?),
        Some(("lost", name)) => AttemptKind::Lost(Level::named(name)?),
        Some(("mistake", moves)) => {
            let find = |text: &str| position.find(rules, &text.parse::<Route>().ok()?).ok();
            AttemptKind::Mistake(moves.split(' ').map(find).collect::<Option<_>>()?)
        }
        _ => return None,
    };
    Some(Attempt { player: Name::new(player), rules, position, event })
}
