//! A club's evenings, one file each. Every change reads the files afresh under a lock, so that two
//! windows add to one another's work, and goes through the journal, so that it can be undone.

pub mod evening_format;
mod groups;
mod import;
mod journal;
mod past;
mod results;
mod term;

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use evening_format::{decode, encode, fingerprint};
use journal::Edit;
pub use results::Recording;
pub use term::{ClubFiles, EveningLine, today};

use super::{Damage, Error, FileName, Store, Stored, Write, disk};
use crate::model::{Change, Deed, DeedKind, Evening, Term};

const MOST_BYTES: u64 = 1 << 20;
/// Of the evenings, and of the saved games, whose players are offered.
pub(super) const MOST_RECALLED: usize = 60;
/// It has the highest number that an evening has had, so that the loss of that one is noticed.
const LAST_NUMBER: &str = "last-evening.txt";

fn number_in(path: &Path) -> Option<u32> {
    str::from_utf8(&disk::read(path, 32).ok()?).ok()?.trim().parse().ok()
}

impl Store {
    fn evening_path(&self, number: u32) -> PathBuf {
        self.club_folder().join(format!("evening-{number}.txt"))
    }

    /// Of the files that are there, the highest first.
    pub fn evening_numbers(&self) -> Vec<u32> {
        if self.has_an_unfinished_change() {
            drop(self.lock_the_club());
        }
        let folder = self.club_folder();
        let number = |file: fs::DirEntry| {
            let name = file.file_name();
            let number: u32 =
                name.to_str()?.strip_prefix("evening-")?.strip_suffix(".txt")?.parse().ok()?;
            (name == *format!("evening-{number}.txt") && number < u32::MAX / 2).then_some(number)
        };
        let mut numbers: Vec<u32> =
            fs::read_dir(folder).into_iter().flatten().flatten().filter_map(number).collect();
        numbers.extend(self.unsaved_evenings().map(|evening| evening.number));
        numbers.sort_unstable_by(|one, other| other.cmp(one));
        numbers
    }

    fn unsaved_evenings(&self) -> impl Iterator<Item = &Evening> {
        self.unsaved().filter_map(|write| {
            if let Write::NewEvening(evening) = write { Some(&**evening) } else { None }
        })
    }

    fn last_number(&self) -> u32 {
        let noted = number_in(&self.club_folder().join(LAST_NUMBER))
            .filter(|&number| number < u32::MAX / 2);
        self.evening_numbers().first().copied().max(noted).unwrap_or(0)
    }

    /// Any change that was cut off is finished first.
    pub(in crate::store) fn lock_the_club(&self) -> Result<Option<File>, Error> {
        let lock = disk::lock(&self.folder.join("club").join("evening-0.txt"));
        self.finish_the_last_change().map(|()| lock)
    }

    pub fn evening(&self, number: u32) -> Result<Evening, Error> {
        if let Some(unsaved) = self.unsaved_evenings().find(|evening| evening.number == number) {
            return Ok(unsaved.clone());
        }
        let path = self.evening_path(number);
        let skipped = |damage| Error::Skipped(FileName::of(&path), damage);
        let lines = disk::read(&path, MOST_BYTES).and_then(|bytes| disk::split_lines(&bytes));
        let evening = decode(&lines.map_err(|cause| skipped(Damage::Unreadable(cause)))?, number)
            .map_err(skipped)?;
        Ok(Evening { shown: number_in(&self.shown_path(&evening)).unwrap_or(0), ..evening })
    }

    /// It is beside the evening's file, since looking at a round is no change that could be undone.
    fn shown_path(&self, evening: &Evening) -> PathBuf {
        self.club_folder().join("shown").join(format!("{:x}", evening.id))
    }

    /// It has the number that an evening was given here, and outlasts both its file and an undo.
    fn number_path(&self, evening: &Evening) -> PathBuf {
        self.club_folder().join("numbers").join(format!("{:x}", evening.id))
    }

    fn note_the_number(&self, evening: &Evening, number: u32) -> Result<(), Error> {
        disk::replace(&self.number_path(evening), number.to_string().as_bytes())
            .map_err(|error| Stored::Evening.not_saved(error))
    }

    pub fn note_shown(&self, evening: &Evening) -> Result<(), Error> {
        let path = self.shown_path(evening);
        if number_in(&path).unwrap_or(0).max(1) == evening.shown.max(1) {
            return Ok(());
        }
        disk::replace(&path, evening.shown.to_string().as_bytes())
            .map_err(|error| Stored::Evening.not_saved(error))
    }

    fn edit_of(&self, evening: &Evening) -> Result<Edit, Error> {
        self.edit(&self.evening_path(evening.number), Some(encode(evening).into_bytes()))
    }

    fn edit_of_the_last_number(&self, number: u32) -> Result<Edit, Error> {
        self.edit(&self.club_folder().join(LAST_NUMBER), Some(format!("{number}\n").into_bytes()))
    }

    /// Under the first number that is free, which it returns.
    pub fn add_evening(&self, evening: &Evening) -> Result<u32, Error> {
        let _lock = self.lock_the_club()?;
        self.name_the_group()?;
        self.note_the_group()?;
        let number = evening.number.max(self.last_number() + 1);
        self.note_the_number(evening, number)?;
        let begins_a_term =
            self.club_record().evenings.last().is_some_and(|latest| latest.term < evening.term);
        let deed = Deed::new(
            if begins_a_term { DeedKind::Term } else { DeedKind::Evening },
            &[&number.to_string()],
        );
        let edits = vec![
            self.edit_of(&Evening { number, ..evening.clone() })?,
            self.edit_of_the_last_number(number)?,
        ];
        self.commit(&deed, edits).map(|()| number)
    }

    pub fn change_evening(&self, number: u32, change: Change) -> Result<(), Error> {
        let _lock = self.lock_the_club()?;
        let evening = self.evening(number).map_err(|error| match error {
            Error::Skipped(_, Damage::Unreadable(cause)) => Stored::Evening.not_saved(cause),
            other => other,
        })?;
        self.change_locked(&evening, change)
    }

    fn change_locked(&self, before: &Evening, change: Change) -> Result<(), Error> {
        let (mut evening, deed) = (before.clone(), Deed::of(&change, before));
        let term = if let Change::Result { .. } = change {
            Term::default()
        } else {
            self.term_of(Some(before.number)).0
        };
        evening.apply(change, &term).map_err(Error::Club)?;
        if evening == *before {
            return Ok(());
        }
        self.note_shown(&evening)?;
        evening.revision += 1;
        self.commit(&deed, vec![self.edit_of(&evening)?])
    }

    /// An evening whose file is missing is set aside too, so that the gap is no longer named.
    pub fn cancel_evening(&self, number: u32) -> Result<(), Error> {
        if self.evening_path(number).exists() {
            return self.change_evening(number, Change::Cancel(true));
        }
        let _lock = self.lock_the_club()?;
        let latest = self
            .club_record()
            .evenings
            .pop()
            .filter(|_| (1..=self.last_number()).contains(&number));
        let latest = latest.ok_or(Error::Missing(FileName::of(&self.evening_path(number))))?;
        let blank = Evening {
            id: fastrand::u64(..),
            number,
            is_cancelled: true,
            members: Vec::new(),
            games: Vec::new(),
            struck: Vec::new(),
            ..latest
        };
        self.commit(
            &Deed::new(DeedKind::Cancel, &[&number.to_string()]),
            vec![self.edit_of(&blank)?],
        )
    }

    /// Returns where it is. Some browsers cannot read a hidden folder, which the data folder may be.
    pub fn save_sheet(&self, number: u32, page: &str) -> Result<PathBuf, Error> {
        let path = self.evening_path(number).with_extension("html");
        let path = std::path::absolute(&path).unwrap_or(path);
        let is_hidden = dirs::home_dir().is_some_and(|home| {
            path.strip_prefix(home).is_ok_and(|rest| rest.to_string_lossy().starts_with('.'))
        });
        let visible = dirs::document_dir().or_else(dirs::home_dir).filter(|_| is_hidden);
        let group = self.group.as_ref().map(|name| format!("-{:x}", fingerprint(name.key())));
        let name = format!("evening-{number}{}.html", group.unwrap_or_default());
        let path = visible.map_or(path, |folder| folder.join("checkers").join(name));
        let written =
            path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, page));
        written.map(|()| path).map_err(|error| Stored::Evening.not_saved(error))
    }
}
