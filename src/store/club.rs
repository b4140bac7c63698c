//! A club's evenings, one file each. Every change reads the file afresh under a lock and replaces
//! it whole, so that two windows add to one another's work.

use std::{
    fs::{self, File},
    path::PathBuf,
};

use super::{
    Damage, Error, FileName, Store, disk,
    evening_format::{decode, encode},
    read,
};
use crate::model::{Change, ClubFault, Evening, Name, Term};

const MOST_BYTES: u64 = 1 << 20;
/// Of the evenings, and of the saved games, whose players are offered.
pub(super) const MOST_RECALLED: usize = 60;

impl Store {
    fn evening_path(&self, number: u32) -> PathBuf {
        self.folder.join("club").join(format!("evening-{number}.txt"))
    }

    /// The latest first.
    pub fn evening_numbers(&self) -> Vec<u32> {
        let files = fs::read_dir(self.folder.join("club")).into_iter().flatten().flatten();
        let number = |file: fs::DirEntry| {
            let name = file.file_name();
            let number =
                name.to_str()?.strip_prefix("evening-")?.strip_suffix(".txt")?.parse().ok()?;
            (self.evening_path(number) == file.path() && number < u32::MAX).then_some(number)
        };
        let mut numbers: Vec<u32> = files.filter_map(number).collect();
        numbers.sort_unstable_by(|one, other| other.cmp(one));
        numbers
    }

    pub fn latest_evening(&self) -> Result<Evening, Error> {
        self.evening(*self.evening_numbers().first().ok_or(Error::NoEvening)?)
    }

    /// Those that can be read, the latest first.
    pub fn recent_evenings(&self) -> Vec<Evening> {
        self.evening_numbers()
            .into_iter()
            .take(MOST_RECALLED)
            .filter_map(|number| self.evening(number).ok())
            .collect()
    }

    /// Returns where it is.
    pub fn save_sheet(&self, number: u32, page: &str) -> Result<PathBuf, Error> {
        let path = self.evening_path(number).with_extension("html");
        disk::replace(&path, page.as_bytes()).map_err(|error| Error::ClubNotSaved(error.into()))?;
        Ok(std::path::absolute(&path).unwrap_or(path))
    }

    pub(super) fn lock_the_club(&self) -> Option<File> {
        disk::lock(&self.evening_path(0))
    }

    pub(super) fn write_evening(&self, evening: Evening) -> Result<Evening, Error> {
        let written =
            disk::replace(&self.evening_path(evening.number), encode(&evening).as_bytes());
        written.map(|()| evening).map_err(|error| Error::ClubNotSaved(error.into()))
    }

    /// Those who have played lately, each once.
    pub fn known_players(&self) -> Vec<Name> {
        let members = self
            .recent_evenings()
            .into_iter()
            .flat_map(|evening| evening.members)
            .map(|member| member.name);
        let saved = self.files().take(MOST_RECALLED).filter_map(|path| read(&path).ok());
        let players =
            saved.flat_map(|session| [session.players.names.black, session.players.names.white]);
        let solvers = self.attempts().0.into_iter().rev().map(|attempt| attempt.player);
        let mut known: Vec<Name> = Vec::new();
        for name in members.chain(players.chain(solvers).flatten()) {
            if !known.iter().any(|earlier| earlier.is_same_as(&name)) {
                known.push(name);
            }
        }
        known
    }

    pub fn evening(&self, number: u32) -> Result<Evening, Error> {
        let path = self.evening_path(number);
        let skipped = |damage| Error::Skipped(FileName::of(&path), damage);
        let lines = disk::read(&path, MOST_BYTES).and_then(|bytes| disk::split_lines(&bytes));
        decode(&lines.map_err(|cause| skipped(Damage::Unreadable(cause)))?, number).map_err(skipped)
    }

    /// The term of an evening, or else the latest, with the faults of the evenings that cannot be
    /// read and may belong to it.
    pub fn term_of(&self, evening: Option<u32>) -> (Term, Vec<Error>) {
        let read: Vec<_> =
            self.evening_numbers().into_iter().map(|number| self.evening(number)).collect();
        let term = term_among(read.iter().rev().flatten(), evening);
        let is_in_it = |number| term.evenings.iter().any(|evening| evening.number == number);
        let runs = read.split(|read| read.as_ref().is_ok_and(|evening| !is_in_it(evening.number)));
        let ours = runs.filter(|run| term.evenings.is_empty() || run.iter().any(Result::is_ok));
        let faults = ours.flatten().filter_map(|read| read.as_ref().err().cloned()).collect();
        (term, faults)
    }

    pub fn begin_evening(&self, evening: Evening, is_a_new_term: bool) -> Result<Evening, Error> {
        let _lock = self.lock_the_club();
        let number = self.evening_numbers().first().map_or(1, |latest| latest + 1);
        let (latest, _) = self.term_of(None);
        let term = latest
            .evenings
            .first()
            .map_or(1, |first| first.term.saturating_add(is_a_new_term.into()));
        let date = jiff::ZonedDateTime::now().strftime("%Y.%m.%d").to_string();
        let mut evening = Evening { number, term, date, ..evening };
        let so_far = if is_a_new_term { Term::default() } else { latest };
        so_far.begin(&mut evening);
        self.write_evening(evening)
    }

    pub fn change_evening(&self, number: u32, change: Change) -> Result<Evening, Error> {
        let _lock = self.lock_the_club();
        let mut evening = self.evening(number)?;
        evening.apply(change, &self.term_of(Some(number)).0).map_err(Error::Club)?;
        self.write_evening(evening)
    }

    /// Across an evening's term, and in the child's progress. If it is cut off, doing it again finishes it.
    pub fn rename(&self, evening: Option<u32>, old: &Name, new: &Name) -> Result<(), Error> {
        let _lock = self.lock_the_club();
        let (before, faults) = self.term_of(evening);
        if let Some(fault) = faults.into_iter().next() {
            return Err(fault);
        }
        let mut after = before.clone();
        after.rename(old, new).map_err(Error::Club)?;
        let had_progress = self.rename_in_progress(Some(old), new)?;
        if !had_progress && !before.names().any(|name| name.is_same_as(old)) {
            return Err(Error::Club(ClubFault::NoSuchPlayer(old.clone())));
        }
        for evening in
            after.evenings.into_iter().filter(|evening| !before.evenings.contains(evening))
        {
            self.write_evening(evening)?;
        }
        Ok(())
    }

    /// Whether the program should open on the latest evening.
    pub fn is_club_in_use(&self) -> bool {
        self.club_mark().exists()
    }

    /// If this fails, the program opens on the game last played.
    pub fn mark_club_in_use(&self, is_in_use: bool) {
        let mark = self.club_mark();
        let _ = if is_in_use {
            mark.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&mark, ""))
        } else {
            fs::remove_file(&mark)
        };
    }

    fn club_mark(&self) -> PathBuf {
        self.folder.join(disk::WORK_FOLDER).join("club-in-use")
    }
}

/// The term of the evening numbered `wanted`, or else the latest. `evenings` come oldest first.
///
/// A term's number never goes down, even after an evening that was begun while the file before it
/// could not be read.
fn term_among<'a>(evenings: impl Iterator<Item = &'a Evening>, wanted: Option<u32>) -> Term {
    let (mut term, mut number) = (Term::default(), 0);
    for evening in evenings {
        if evening.term > number {
            if wanted.is_some_and(|wanted| wanted < evening.number) && !term.evenings.is_empty() {
                break;
            }
            (term, number) = (Term::default(), evening.term);
        }
        term.evenings.push(evening.clone());
    }
    term
}
