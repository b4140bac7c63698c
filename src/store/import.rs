//! Adding another data folder to this one. Nothing is lost, and twice is the same as once.

use std::{collections::HashSet, io::Cursor, path::Path};

use checkers::pdn::{Reader, Record};

use super::{
    Damage, Error, FileName, Store, Stored, disk, format, read,
    removal::{REMOVED, free_name},
};

/// What an import has added.
#[derive(Debug, Default, PartialEq)]
pub struct Imported {
    pub games: usize,
    pub evenings: usize,
    pub attempts: usize,
    /// Each evening whose two copies disagree: our number, and the number that theirs now has.
    pub disputed: Vec<(u32, u32)>,
    /// What could not be read, and so was left where it is.
    pub faults: Vec<Error>,
}

impl Store {
    /// Adds this data folder to another, which is made only inside a folder that is there. A
    /// mistyped path, or a stick that is not plugged in, must not pass for a backup.
    pub fn copy_to(&self, folder: &Path) -> Result<Imported, Error> {
        let folder = std::path::absolute(folder).unwrap_or_default();
        if !folder.parent().unwrap_or(&folder).is_dir() {
            return Err(Error::NoData(FileName::whole(&folder)));
        }
        self.check_the_folder()?;
        Self::at(folder).import(&self.folder)
    }

    pub fn import(&self, folder: &Path) -> Result<Imported, Error> {
        let other = Self::at(folder.into());
        let has_data = other.files().next().is_some()
            || other.progress_path().exists()
            || folder.join("club").is_dir()
            || other.problems_path().exists();
        if !has_data {
            return Err(Error::NoData(FileName::whole(folder)));
        }
        let mut imported = Imported::default();
        self.import_evenings(&other, &mut imported)?;
        imported.attempts = self.import_progress(&other)?;
        self.import_games(&other, &mut imported)?;
        self.import_problems(&other, &mut imported)?;
        Ok(imported)
    }

    fn import_games(&self, other: &Self, imported: &mut Imported) -> Result<(), Error> {
        let bytes = |path: &Path| disk::read(path, format::MOST_BYTES_READ);
        // A game that was removed here does not come back.
        let removed = Self::at(self.folder.join(REMOVED));
        let mut known: HashSet<_> =
            self.files().chain(removed.files()).filter_map(|path| bytes(&path).ok()).collect();
        let last_played = self.files().next();
        for path in other.oldest_first() {
            let text = match bytes(&path) {
                Ok(text) => text,
                Err(cause) => {
                    imported
                        .faults
                        .push(Error::Skipped(FileName::of(&path), Damage::Unreadable(cause)));
                    continue;
                }
            };
            let namesake = self.folder.join(path.file_name().unwrap_or_default());
            if known.contains(&text) || has_gone_on(&namesake, &path) {
                continue;
            }
            disk::replace(&free_name(&path, &self.folder), &text)
                .map_err(|error| Stored::Game.not_saved(error))?;
            known.insert(text);
            imported.games += 1;
        }
        if let Some(path) = last_played {
            self.mark_last_played(&path);
        }
        Ok(())
    }

    fn import_problems(&self, other: &Self, imported: &mut Imported) -> Result<(), Error> {
        let (ours, _) = self.problems();
        let (theirs, faults) = other.problems();
        imported.faults.extend(faults);
        theirs
            .iter()
            .filter(|problem| !ours.contains(problem))
            .try_for_each(|problem| self.keep_problem(problem))
    }

    /// With those that cannot be read.
    fn problems(&self) -> (Vec<Record>, Vec<Error>) {
        let path = self.problems_path();
        let skipped = |damage| Error::Skipped(FileName::of(&path), damage);
        let bytes = match disk::read(&path, format::MOST_BYTES_READ) {
            Err(cause) if disk::is_missing(cause) => Ok(Vec::new()),
            read => read,
        };
        let (mut problems, mut faults) = (Vec::new(), Vec::new());
        match bytes.and_then(|bytes| Ok(Reader::new(Cursor::new(bytes))?)) {
            Err(cause) => faults.push(skipped(Damage::Unreadable(cause))),
            Ok(reader) => {
                for read in reader {
                    match read {
                        Ok(problem) => problems.push(problem),
                        Err(fault) => faults.push(skipped(Damage::Pdn(Box::new(fault)))),
                    }
                }
            }
        }
        (problems, faults)
    }
}

/// Whether `ours` is the same game as the unfinished `theirs`, at a later point.
fn has_gone_on(ours: &Path, theirs: &Path) -> bool {
    let (Ok(ours), Ok(theirs)) = (read(ours), read(theirs)) else { return false };
    let moves = theirs.game().moves();
    !theirs.is_over()
        && ours.match_id == theirs.match_id
        && ours.players == theirs.players
        && ours.game().moves().take(moves.len()).eq(moves)
}
