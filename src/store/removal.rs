//! Taking a game off the list. Its file goes to a folder from which it can be recovered.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{Cause, Error, FileName, GameFile, Store};

pub(super) const REMOVED: &str = "removed";

impl Store {
    /// Whether the game being played is in `path`, and has not gone on in a copy.
    pub fn is_being_played(&self, path: &Path) -> bool {
        let game = self.game.borrow();
        game.open.as_ref().or(game.finished.as_ref()).is_some_and(|file| file.path == path)
    }

    /// Returns where it now is. A game that another window has stays.
    pub fn remove(&mut self, path: &Path) -> Result<PathBuf, Error> {
        self.release_study();
        let is_ours = {
            let game = self.game.borrow();
            game.open.iter().chain(&game.finished).any(|file| file.path == path)
        };
        let _lock = (!is_ours).then(|| GameFile::adopt(path, Vec::new())).transpose()?;
        move_into(path, &self.folder.join(REMOVED))
    }

    pub fn recover(&self, removed: &Path) -> Result<PathBuf, Error> {
        move_into(removed, &self.folder)
    }
}

/// The file's own name in `folder` or, if that is taken, the same with a number.
pub(super) fn free_name(path: &Path, folder: &Path) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut target = folder.join(path.file_name().unwrap_or_default());
    let mut count = 1_u64;
    while target.symlink_metadata().is_ok() {
        count += 1;
        target = folder.join(format!("{stem}_{count}.pdn"));
    }
    target
}

fn move_into(path: &Path, folder: &Path) -> Result<PathBuf, Error> {
    let target = free_name(path, folder);
    let moved = fs::create_dir_all(folder).and_then(|()| fs::rename(path, &target));
    moved.map(|()| target).map_err(|error| Error::NotMoved(FileName::of(path), Cause::from(error)))
}
