//! One game's file, guarded against other windows and other programs.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use super::{Cause, Damage, Error, FileName, Stored, disk, format};
use crate::model::Session;

pub struct GameFile {
    pub path: PathBuf,
    /// The system drops the lock when the process dies. It is on a file of its own, because saving
    /// replaces the game's. That file is never deleted, or two windows could each lock their own.
    _lock: Option<File>,
    /// When a new game began.
    started: Option<jiff::civil::DateTime>,
    /// What we last read or wrote, unless the file is still to be made.
    known: Option<Vec<u8>>,
    /// The game that those bytes hold, unless they are a study.
    session: Option<Session>,
}

/// What something else did to a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interference {
    Changed,
    Deleted,
}

impl GameFile {
    pub fn open(path: &Path) -> Result<(Self, Session), Error> {
        // Locked first, so that what is read is the last that another window wrote.
        let file = Self::adopt(path, Vec::new())?;
        let (bytes, session) = read_with_bytes(path)?;
        Ok((Self { known: Some(bytes), session: Some(session.clone()), ..file }, session))
    }

    /// Takes a file that has been read as `bytes`.
    pub fn adopt(path: &Path, bytes: Vec<u8>) -> Result<Self, Error> {
        let lock = disk::open_lock(path).ok();
        if lock.as_ref().is_some_and(|lock| is_taken(&lock.try_lock())) {
            return Err(Error::InUse);
        }
        Ok(Self {
            path: path.into(),
            _lock: lock,
            started: None,
            known: Some(bytes),
            session: None,
        })
    }

    /// Takes a name that no game has had. Making its lock file claims it, even with no locks.
    pub fn create(folder: &Path) -> Result<Self, Cause> {
        let now = jiff::ZonedDateTime::now();
        let stamp = now.strftime("%Y-%m-%d-%H%M%S");
        let mut path = folder.join(format!("{stamp}.pdn"));
        let mut count = 1_u64;
        loop {
            match disk::work_file(&path, "lock").and_then(File::create_new) {
                Ok(lock) if path.symlink_metadata().is_err() && !is_taken(&lock.try_lock()) => {
                    let started = Some(now.datetime());
                    return Ok(Self {
                        path,
                        _lock: Some(lock),
                        started,
                        known: None,
                        session: None,
                    });
                }
                Err(error) if !is_name_in_use(&error, folder) => {
                    return Err(error.into());
                }
                Ok(_) | Err(_) => count += 1,
            }
            path = folder.join(format!("{stamp}_{count}.pdn"));
        }
    }

    pub fn holds(&self, session: &Session) -> bool {
        self.session.as_ref().is_some_and(|saved| saved == session)
    }

    /// The same moves and end, by the same players, whatever their clocks show.
    pub fn holds_the_game_of(&self, session: &Session) -> bool {
        self.session
            .as_ref()
            .is_some_and(|saved| saved.game() == session.game() && saved.players == session.players)
    }

    /// This guards the game where a lock cannot: against other programs, and on disks with no locks.
    pub fn interference(&self) -> Result<Option<Interference>, Cause> {
        match (disk::read(&self.path, format::MOST_BYTES_READ), &self.known) {
            (Ok(found), Some(known)) if found == *known => Ok(None),
            (Err(cause), Some(_)) if disk::is_missing(cause) => Ok(Some(Interference::Deleted)),
            (Err(_), None) => Ok(None),
            // A file that cannot be read now may well be as we left it.
            (Err(cause @ Cause::System(..)), Some(_)) => Err(cause),
            _ => Ok(Some(Interference::Changed)),
        }
    }

    pub fn write(&mut self, session: &Session) -> Result<(), Error> {
        self.write_bytes(format::encode(session, self.started)?)
            .map_err(|cause| Stored::Game.not_saved(cause))?;
        self.session = Some(session.clone());
        Ok(())
    }

    pub fn write_bytes(&mut self, bytes: Vec<u8>) -> Result<(), Cause> {
        disk::replace(&self.path, &bytes)?;
        self.known = Some(bytes);
        Ok(())
    }

    /// Deletes the file, if all that it holds is ours.
    pub fn discard(self) {
        if self.interference() == Ok(None) {
            let _ = fs::remove_file(&self.path);
        }
    }
}

/// Any other failure means that this file system has no locks.
fn is_taken(attempt: &Result<(), TryLockError>) -> bool {
    matches!(attempt, Err(TryLockError::WouldBlock))
}

/// A file in the place of the work folder gives the same error as a lock file that is there.
fn is_name_in_use(error: &io::Error, folder: &Path) -> bool {
    error.kind() == io::ErrorKind::AlreadyExists && folder.join(disk::WORK_FOLDER).is_dir()
}

pub fn read(path: &Path) -> Result<Session, Error> {
    read_with_bytes(path).map(|(_, session)| session)
}

fn read_with_bytes(path: &Path) -> Result<(Vec<u8>, Session), Error> {
    let skipped = |damage| Error::Skipped(FileName::of(path), damage);
    let bytes = disk::read(path, format::MOST_BYTES_READ);
    let bytes = bytes.map_err(|cause| skipped(Damage::Unreadable(cause)))?;
    let session = format::decode(&bytes).map_err(skipped)?;
    Ok((bytes, session))
}
