//! Saved games on disk: one PDN file each, replaced whole or not at all.

mod format;
mod settings;

use std::{
    cmp::Reverse,
    env,
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use anyhow::{Context, Result};
use checkers::printable;

use crate::app::Sitting;

/// Holds the locks and the files that are being written, out of the way of the games.
const WORK_FOLDER: &str = ".work";

pub struct Store {
    folder: PathBuf,
    /// The game being played has none until its first move.
    slot: Option<Slot>,
}

/// A game's file, which no other window will write while this lasts.
struct Slot {
    path: PathBuf,
    /// The system drops the lock when the process dies. It is on a file of its own, because saving
    /// replaces the game's. That file is never deleted, or two windows could each lock their own.
    _lock: File,
    /// When a new game began.
    started: Option<jiff::civil::DateTime>,
    /// The game last played is the newest file, so a save must be newer than this even if the
    /// computer's date has gone back. It takes a look at every file, so it waits for the first save.
    newest: Option<SystemTime>,
}

impl Store {
    pub fn locate() -> Self {
        let chosen =
            env::var_os("CHECKERS_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let usual = || dirs::data_dir().unwrap_or_default().join("checkers");
        Self { folder: chosen.unwrap_or_else(usual), slot: None }
    }

    /// Every `.pdn` file, newest first. None is opened.
    pub fn files(&self) -> impl Iterator<Item = PathBuf> + use<> {
        self.dated_files().into_iter().map(|(_, path)| path)
    }

    /// The game last played, after passing each newer file that is not one of ours to `skip`.
    pub fn last_played(&self, mut skip: impl FnMut(String)) -> Option<(PathBuf, Sitting)> {
        self.files().find_map(|path| match read(&path) {
            Ok(sitting) => Some((path, sitting)),
            Err(why) => {
                skip(format!("{why:#}"));
                None
            }
        })
    }

    /// Makes `path` the file that saves go to. Returns `None` if another window has it.
    pub fn resume(&mut self, path: &Path) -> Result<Option<Sitting>> {
        let slot = match Self::claim(path) {
            Ok(None) => return Ok(None),
            // Where no lock can be made, the game goes on as a copy, in a file of its own.
            claimed => claimed.unwrap_or(None),
        };
        let sitting = read(path)?;
        self.slot = slot;
        Ok(Some(sitting))
    }

    pub fn is_current(&self, path: &Path) -> bool {
        self.slot.as_ref().is_some_and(|slot| slot.path == path)
    }

    pub fn release(&mut self) {
        self.slot = None;
    }

    pub fn save(&mut self, sitting: &Sitting) -> io::Result<()> {
        if sitting.game().moves().len() == 0 {
            return match self.slot.as_ref().map(|slot| fs::remove_file(&slot.path)) {
                Some(Err(error)) if error.kind() != io::ErrorKind::NotFound => Err(error),
                _ => Ok(()),
            };
        }
        let slot = match self.slot.take() {
            Some(slot) => slot,
            None => self.new_slot()?,
        };
        let newest = slot.newest.or_else(|| self.dated_files().first().map(|(time, _)| time.0));
        let modified = SystemTime::now()
            .max(newest.unwrap_or(SystemTime::UNIX_EPOCH) + Duration::from_millis(1));
        let slot = self.slot.insert(Slot { newest: Some(modified), ..slot });
        let mut record = format::encode(sitting);
        if let Some(started) = slot.started {
            record.set_tag("Date", &started.strftime("%Y.%m.%d").to_string());
            record.set_tag("Time", &started.strftime("%H:%M:%S").to_string());
        }
        replace(&slot.path, &record.to_string(), modified)
    }

    fn dated_files(&self) -> Vec<(Reverse<SystemTime>, PathBuf)> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let games = entries.filter_map(|entry| {
            let path = entry.path();
            path.extension().filter(|extension| extension.eq_ignore_ascii_case("pdn"))?;
            Some((Reverse(entry.metadata().ok()?.modified().ok()?), path))
        });
        let mut games: Vec<_> = games.collect();
        games.sort_unstable_by(|a, b| a.0.cmp(&b.0).then_with(|| b.1.cmp(&a.1)));
        games
    }

    fn new_slot(&self) -> io::Result<Slot> {
        let now = jiff::ZonedDateTime::now();
        let stamp = now.strftime("%Y-%m-%d-%H%M%S");
        let mut path = self.folder.join(format!("{stamp}.pdn"));
        for count in 2_u64.. {
            // Locked first, so that no other window can create it after this look.
            if let Some(slot) = Self::claim(&path)?.filter(|_| path.symlink_metadata().is_err()) {
                return Ok(Slot { started: Some(now.datetime()), ..slot });
            }
            path = self.folder.join(format!("{stamp}_{count}.pdn"));
        }
        Err(io::ErrorKind::AlreadyExists.into())
    }

    fn claim(path: &Path) -> io::Result<Option<Slot>> {
        let lock = File::options().append(true).create(true).open(work_file(path, "lock")?)?;
        match lock.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => return Ok(None),
            Err(TryLockError::Error(error)) => return Err(error),
        }
        Ok(Some(Slot { path: path.into(), _lock: lock, started: None, newest: None }))
    }
}

/// A saved game. The error names the file.
pub fn read(path: &Path) -> Result<Sitting> {
    let open = || {
        // Opening a named pipe would wait for ever.
        anyhow::ensure!(fs::metadata(path)?.is_file(), "it is not a file");
        format::decode(File::open(path)?)
    };
    open().with_context(|| printable(&path.file_name().unwrap_or_default().to_string_lossy()))
}

/// Puts `text` in `path` so that a crash at any moment leaves the old text or the new.
fn replace(path: &Path, text: &str, modified: SystemTime) -> io::Result<()> {
    let draft = work_file(path, "tmp")?;
    let write = || {
        let mut file = File::create(&draft)?;
        file.write_all(text.as_bytes())?;
        // Some file systems refuse this, and their own time will do.
        let _ = file.set_modified(modified);
        file.sync_all()?;
        fs::rename(&draft, path)
    };
    write().inspect_err(|_| _ = fs::remove_file(&draft))?;
    // This makes the rename survive a power cut, on systems that can sync a folder.
    let _ = path.parent().map(|folder| File::open(folder)?.sync_all());
    Ok(())
}

fn work_file(path: &Path, extension: &str) -> io::Result<PathBuf> {
    let folder = path.with_file_name(WORK_FOLDER);
    fs::create_dir_all(&folder)?;
    Ok(folder.join(path.file_name().unwrap_or_default()).with_extension(extension))
}
