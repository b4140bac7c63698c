//! Which games are saved, and which was played last.

use std::{
    cmp::Reverse,
    collections::HashMap,
    ffi::OsStr,
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use checkers::Rules;

use super::{
    Damage, Error, Store, disk, read,
    study::{Study, read_study},
};
use crate::model::Name;

use crate::model::{Players, Session, Summary};

/// Names the game last played. File times cannot: some disks keep them to two seconds, and an old
/// laptop's date can go back.
const LAST_PLAYED: &str = "last-played";
const LONGEST_FILE_NAME: u64 = 4096;

/// What a file of the data folder holds.
pub enum Saved {
    Game(Box<Session>),
    Study(Study),
}

impl Saved {
    pub fn read(path: &Path) -> Result<Self, Error> {
        match read(path) {
            Err(Error::Skipped(_, Damage::Study)) => {
                read_study(path).map(|(_, study)| Self::Study(study))
            }
            session => session.map(|session| Self::Game(Box::new(session))),
        }
    }
}

const LEARNING: &str = "learning";

impl Store {
    /// The game last played, and the faults of the files that were passed over to reach it.
    pub fn last_played(&self) -> (Option<(PathBuf, Session)>, Vec<Error>) {
        let mut skipped = Vec::new();
        for path in self.files() {
            match read(&path) {
                Ok(session) => return (Some((path, session)), skipped),
                Err(Error::Skipped(_, Damage::Study)) => {}
                Err(error) => skipped.push(error),
            }
        }
        (None, skipped)
    }

    /// The latest first, with the games of a match together.
    pub fn list(&self) -> Vec<(PathBuf, Result<Summary, Error>)> {
        let summary = |saved, path: &Path| match saved {
            Saved::Game(session) => {
                let place = session.match_id.map(|id| (id, session.number()));
                Summary { place, ..Summary::of(&session.record, session.players) }
            }
            Saved::Study(study) => {
                let record = study.tree.main_record();
                let of_the_game = Summary::of(&record, Players::named_in(&record));
                // Its own date tells two studies of one game apart.
                let date = date_in_name(path).map_or(of_the_game.date.clone(), Into::into);
                Summary { is_a_study: true, date, ..of_the_game }
            }
        };
        let mut list: Vec<_> = self
            .files()
            .map(|path| (path.clone(), Saved::read(&path).map(|saved| summary(saved, &path))))
            .collect();
        let mut first_seen = HashMap::new();
        let mut index = 0;
        list.sort_by_cached_key(|(_, summary)| {
            index += 1;
            let place = summary.as_ref().ok().and_then(|summary| summary.place);
            place.map_or((index, Reverse(0)), |(id, number)| {
                (*first_seen.entry(id).or_insert(index), Reverse(number))
            })
        });
        list
    }

    /// By the time when each was begun, which is in its name.
    pub fn oldest_first(&self) -> Vec<PathBuf> {
        let mut paths = self.newest_first();
        paths.reverse();
        paths.sort_by_cached_key(|path| {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            let (stamp, count) = name.split_once('_').unwrap_or((&name, "1"));
            // A file that someone has renamed keeps its place among the others like it, ahead of all.
            stamp
                .starts_with(|c: char| c.is_ascii_digit())
                .then(|| (stamp.to_owned(), count.parse::<u64>().ok()))
        });
        paths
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

    /// The child and the rules, if the program should open on Learn.
    pub fn learning_in_use(&self) -> Option<(Option<Name>, Rules)> {
        let text = fs::read_to_string(self.club_mark().with_file_name(LEARNING)).ok()?;
        let (rules, name) = text.split_once('\t')?;
        Some((Name::new(name), rules.parse().ok()?))
    }

    /// If this fails, the program opens on the game last played.
    pub fn mark_learning(&self, learning: Option<&(Option<Name>, Rules)>) {
        let text = learning
            .map(|(child, rules)| format!("{rules}\t{}", child.as_ref().map_or("", Name::as_str)));
        mark(&self.club_mark().with_file_name(LEARNING), text.as_deref());
    }

    /// Whether the program should open on the latest evening.
    pub fn is_club_in_use(&self) -> bool {
        self.club_mark().exists()
    }

    /// If this fails, the program opens on the game last played.
    pub fn mark_club_in_use(&self, is_in_use: bool) {
        mark(&self.club_mark(), is_in_use.then_some(""));
    }

    fn club_mark(&self) -> PathBuf {
        self.folder.join(disk::WORK_FOLDER).join("club-in-use")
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

/// `2026-12-25-160533.pdn` was begun at `2026.12.25 16:05`.
fn date_in_name(path: &Path) -> Option<String> {
    let stamp = path.file_stem()?.to_str()?.get(..15)?;
    let is_a_stamp = stamp.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-');
    is_a_stamp
        .then(|| format!("{} {}:{}", stamp[..10].replace('-', "."), &stamp[11..13], &stamp[13..]))
}

/// Writes a small file, or with no text removes it.
fn mark(path: &Path, text: Option<&str>) {
    let _ = match text {
        Some(text) => {
            path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, text))
        }
        None => fs::remove_file(path),
    };
}
