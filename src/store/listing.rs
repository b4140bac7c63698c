//! Which games are saved, and which was played last.

use std::{
    cmp::Reverse,
    ffi::OsStr,
    fs,
    io::Write,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{Collection, Error, Store, disk, read};
use crate::model::{Session, Summary};

/// Names the game last played. File times cannot: some disks keep them to two seconds, and an old
/// laptop's date can go back.
const LAST_PLAYED: &str = "last-played";
const LONGEST_FILE_NAME: u64 = 4096;

/// A line of a list of games. The game itself is read again once it is chosen.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub source: Source,
    pub summary: Result<Summary, Error>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Saved(PathBuf),
    /// With the game's number, from 1.
    InFile(Arc<Collection>, usize),
}

impl Store {
    /// The game last played, and the faults of the files that were passed over to reach it.
    pub fn last_played(&self) -> (Option<(PathBuf, Session)>, Vec<Error>) {
        let mut skipped = Vec::new();
        for path in self.files() {
            match read(&path) {
                Ok(session) => return (Some((path, session)), skipped),
                Err(error) => skipped.push(error),
            }
        }
        (None, skipped)
    }

    pub fn list(&self) -> Vec<Entry> {
        let entry = |path: PathBuf| Entry {
            summary: read(&path).map(|saved| Summary::of(&saved.record, saved.players)),
            source: Source::Saved(path),
        };
        self.files().map(entry).collect()
    }

    /// If this fails, the game is still saved, and the newest file is taken for the last played.
    pub(super) fn mark_last_played(&self, path: &Path) {
        if self.marked_file().as_deref() == Some(path) {
            return;
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let _ = fs::File::create(self.mark()).and_then(|mut mark| {
            mark.write_all(name.as_bytes())?;
            mark.sync_all()
        });
    }

    fn mark(&self) -> PathBuf {
        self.folder.join(disk::WORK_FOLDER).join(LAST_PLAYED)
    }

    fn marked_file(&self) -> Option<PathBuf> {
        let name = String::from_utf8(disk::read(&self.mark(), LONGEST_FILE_NAME).ok()?).ok()?;
        Some(self.folder.join(Path::new(&name).file_name()?)).filter(|path| path.exists())
    }

    /// The game last played, and then the rest, newest first. The folder is read only for those.
    pub(super) fn files(&self) -> impl Iterator<Item = PathBuf> {
        let marked = self.marked_file();
        let rest = std::iter::once_with(|| self.newest_first()).flatten();
        marked.clone().into_iter().chain(rest.filter(move |path| Some(path) != marked.as_ref()))
    }

    fn newest_first(&self) -> Vec<PathBuf> {
        let is_pdn = |extension: &OsStr| extension.eq_ignore_ascii_case("pdn");
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
        paths.retain(|path| path.extension().is_some_and(is_pdn));
        paths.sort_by_cached_key(|path| {
            let modified = fs::metadata(path).and_then(|found| found.modified()).ok();
            Reverse((modified, path.clone()))
        });
        paths
    }
}
