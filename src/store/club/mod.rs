//! A club's evenings, one file each. Every change reads the file afresh under a lock and replaces
//! it whole, so that two windows add to one another's work.

pub mod evening_format;
mod results;
mod term;

use std::{
    fs::{self, File},
    path::PathBuf,
};

use evening_format::{decode, encode};
pub use results::Recording;
pub use term::ClubFiles;

use super::{Damage, Error, FileName, Store, Stored, Write, disk};
use crate::model::{Change, Evening};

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
        numbers.extend(self.unsaved_evenings().map(|evening| evening.number));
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
        disk::replace(&path, page.as_bytes()).map_err(|error| Stored::Evening.not_saved(error))?;
        Ok(std::path::absolute(&path).unwrap_or(path))
    }

    fn lock_the_club(&self) -> Option<File> {
        disk::lock(&self.evening_path(0))
    }

    fn write_evening(&self, evening: &Evening) -> Result<(), Error> {
        let written = disk::replace(&self.evening_path(evening.number), encode(evening).as_bytes());
        written.map_err(|error| Stored::Evening.not_saved(error))
    }

    fn unsaved_evenings(&self) -> impl Iterator<Item = &Evening> {
        self.unsaved().filter_map(|write| {
            if let Write::NewEvening(evening) = write { Some(&**evening) } else { None }
        })
    }

    fn next_number(&self) -> u32 {
        self.evening_numbers().first().map_or(1, |latest| latest + 1)
    }

    /// Under the first number that is free, which it returns.
    pub fn add_evening(&self, evening: &Evening) -> Result<u32, Error> {
        let _lock = self.lock_the_club();
        let number = self.next_number().max(evening.number);
        self.write_evening(&Evening { number, ..evening.clone() }).map(|()| number)
    }

    pub fn evening(&self, number: u32) -> Result<Evening, Error> {
        if let Some(unsaved) = self.unsaved_evenings().find(|evening| evening.number == number) {
            return Ok(unsaved.clone());
        }
        let path = self.evening_path(number);
        let skipped = |damage| Error::Skipped(FileName::of(&path), damage);
        let lines = disk::read(&path, MOST_BYTES).and_then(|bytes| disk::split_lines(&bytes));
        decode(&lines.map_err(|cause| skipped(Damage::Unreadable(cause)))?, number).map_err(skipped)
    }

    pub fn change_evening(&self, number: u32, change: Change) -> Result<(), Error> {
        let _lock = self.lock_the_club();
        let mut evening = self.evening(number).map_err(|error| match error {
            Error::Skipped(_, Damage::Unreadable(cause)) => Stored::Evening.not_saved(cause),
            other => other,
        })?;
        evening.apply(change, &self.term_of(Some(number)).0).map_err(Error::Club)?;
        self.write_evening(&evening)
    }
}
