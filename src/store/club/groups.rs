//! A club's groups. Each has its own folder of evenings, and the unnamed one has the club's.

use std::{fs, path::PathBuf};

use super::evening_format::fingerprint;
use crate::{
    model::Name,
    store::{Error, Store, Stored, disk, queue::Lane},
};

const NAME: &str = "name.txt";
const LAST_USED: &str = "last-group.txt";

fn name_in(path: &std::path::Path) -> Option<Name> {
    Name::new(&String::from_utf8_lossy(&disk::read(path, 4096).ok()?))
}

impl Store {
    pub fn group(&self) -> Option<&Name> {
        self.group.as_ref()
    }

    /// A name is never part of a path.
    pub(in crate::store) fn club_folder(&self) -> PathBuf {
        let club = self.folder.join("club");
        self.group.as_ref().map_or(club.clone(), |name| {
            club.join("groups").join(format!("{:x}", fingerprint(name.key())))
        })
    }

    /// Those that have a name.
    pub fn groups(&self) -> Vec<Name> {
        let folders =
            fs::read_dir(self.folder.join("club").join("groups")).into_iter().flatten().flatten();
        let mut names: Vec<_> =
            folders.filter_map(|folder| name_in(&folder.path().join(NAME))).collect();
        names.sort_by(|one, other| one.key().cmp(other.key()));
        names
    }

    /// The same data folder, as each group sees it. The unnamed one is first.
    pub(in crate::store) fn of_each_group(&self) -> impl Iterator<Item = Self> {
        [None]
            .into_iter()
            .chain(self.groups().into_iter().map(Some))
            .map(|group| self.of_group(group))
    }

    pub(in crate::store) fn of_group(&self, group: Option<Name>) -> Self {
        Self { group, ..Self::at(self.folder.clone()) }
    }

    pub(in crate::store) fn last_group(&self) -> Option<Name> {
        name_in(&self.folder.join("club").join(LAST_USED))
    }

    /// It stays in use after a restart, once it has an evening.
    pub fn use_group(&mut self, group: Option<Name>) -> Result<(), Error> {
        // What is still to be saved belongs to the group in use.
        if let Some(failure) = self.failure_in(&Lane::Club) {
            return Err(failure.clone());
        }
        self.group = group.map(|name| {
            self.groups().into_iter().find(|known| known.is_same_as(&name)).unwrap_or(name)
        });
        if self.club_folder().exists() { self.note_the_group() } else { Ok(()) }
    }

    pub(super) fn name_the_group(&self) -> Result<(), Error> {
        let Some(name) = self.group.as_ref().filter(|_| !self.club_folder().join(NAME).exists())
        else {
            return Ok(());
        };
        disk::replace(&self.club_folder().join(NAME), name.as_str().as_bytes())
            .map_err(|error| Stored::Evening.not_saved(error))
    }

    pub(super) fn note_the_group(&self) -> Result<(), Error> {
        if self.last_group() == self.group {
            return Ok(());
        }
        let name = self.group.as_ref().map_or("", Name::as_str);
        disk::replace(&self.folder.join("club").join(LAST_USED), name.as_bytes())
            .map_err(|error| Stored::Evening.not_saved(error))
    }
}
