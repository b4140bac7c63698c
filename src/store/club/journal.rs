//! Changing several files as one, and taking that back.
//!
//! All that a change writes is first written to one file. Once that is on disk the change is made:
//! whoever next opens the club finishes it, if this program could not.

use std::{
    collections::BTreeSet,
    fs, io,
    path::{Component, Path, PathBuf},
};

use crate::{
    model::{ClubFault, Deed, DeedKind},
    store::{Cause, Damage, Error, FileName, Store, Stored, disk},
};

const HEADING: &str = "checkers-change";
const MOST_BYTES: u64 = 256 << 20;
/// So many changes can be undone.
const MOST_KEPT: u64 = 1000;

/// A file of the data folder, before a change and after it. `None` is no file.
#[derive(Clone)]
pub struct Edit {
    pub path: PathBuf,
    pub before: Option<Vec<u8>>,
    after: Option<Vec<u8>>,
}

fn encode(deed: &Deed, edits: &[Edit]) -> Vec<u8> {
    let mut bytes = format!("{HEADING}\t{:?}\t{}\n", deed.kind, deed.about.join("\t")).into_bytes();
    for Edit { path, before, after } in edits {
        let [old, new] = [before, after]
            .map(|text| text.as_ref().map_or("-".into(), |text| text.len().to_string()));
        bytes.extend(
            format!("{}\t{old}\t{new}\n", path.to_string_lossy().replace('\\', "/")).bytes(),
        );
        bytes.extend([before, after].into_iter().flatten().flatten());
    }
    bytes
}

fn decode(mut bytes: &[u8]) -> Option<(Deed, Vec<Edit>)> {
    fn line<'a>(bytes: &mut &'a [u8]) -> Option<Vec<&'a str>> {
        let line = bytes.split_off(..=bytes.iter().position(|&byte| byte == b'\n')?)?;
        Some(str::from_utf8(line).ok()?.trim_end_matches('\n').split('\t').collect())
    }
    let [HEADING, kind, ref about @ ..] = line(&mut bytes)?[..] else { return None };
    let deed =
        Deed::new(DeedKind::ALL.into_iter().find(|known| format!("{known:?}") == kind)?, about);
    let mut edits = Vec::new();
    while !bytes.is_empty() {
        let [path, before, after] = line(&mut bytes)?[..] else { return None };
        let mut text = |length: &str| match length {
            "-" => Some(None),
            _ => Some(Some(bytes.split_off(..length.parse().ok()?)?.to_vec())),
        };
        // It may have come on a memory stick, and must name nothing outside the data folder.
        let is_inside =
            Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
        edits.push(Edit {
            path: is_inside.then(|| path.into())?,
            before: text(before)?,
            after: text(after)?,
        });
    }
    Some((deed, edits))
}

fn not_saved(cause: impl Into<Cause>) -> Error {
    Stored::Evening.not_saved(cause)
}

impl Store {
    /// From the file as it is now.
    pub(in crate::store) fn edit(
        &self,
        path: &Path,
        after: Option<Vec<u8>>,
    ) -> Result<Edit, Error> {
        let before = match disk::read(path, MOST_BYTES) {
            Err(cause) if disk::is_missing(cause) => None,
            read => Some(read.map_err(not_saved)?),
        };
        Ok(Edit { path: path.strip_prefix(&self.folder).unwrap_or(path).into(), before, after })
    }

    fn unfinished_path(&self) -> PathBuf {
        self.folder.join("club").join("unfinished-change")
    }

    fn undo_path(&self, number: u64) -> PathBuf {
        self.club_folder().join("undo").join(format!("{number}.txt"))
    }

    fn change_numbers(&self) -> impl Iterator<Item = u64> {
        let files = fs::read_dir(self.club_folder().join("undo")).into_iter().flatten().flatten();
        files.filter_map(|file| file.file_name().to_str()?.strip_suffix(".txt")?.parse().ok())
    }

    fn last_change(&self) -> Option<u64> {
        self.change_numbers().max()
    }

    /// Those that can still be undone, oldest first.
    pub(super) fn changes(&self) -> impl Iterator<Item = (Deed, Vec<Edit>)> {
        let numbers: BTreeSet<_> = self.change_numbers().collect();
        numbers
            .into_iter()
            .filter_map(|number| decode(&disk::read(&self.undo_path(number), MOST_BYTES).ok()?))
    }

    pub fn can_undo(&self) -> bool {
        self.last_change().is_some()
    }

    /// The club must be locked.
    pub(in crate::store) fn commit(&self, deed: &Deed, mut edits: Vec<Edit>) -> Result<(), Error> {
        edits.retain(|edit| edit.before != edit.after);
        if edits.is_empty() {
            return Ok(());
        }
        let number = self.last_change().map_or(1, |last| last.saturating_add(1));
        edits.push(self.edit(&self.undo_path(number), Some(encode(deed, &edits)))?);
        if let Some(oldest) = number.checked_sub(MOST_KEPT) {
            let _ = fs::remove_file(self.undo_path(oldest));
        }
        self.write_all(deed, &edits)
    }

    fn write_all(&self, deed: &Deed, edits: &[Edit]) -> Result<(), Error> {
        disk::replace(&self.unfinished_path(), &encode(deed, edits)).map_err(not_saved)?;
        // It is safe by now. If the rest fails, the next change says so.
        let _ = self.finish_the_last_change();
        Ok(())
    }

    pub(super) fn has_an_unfinished_change(&self) -> bool {
        self.unfinished_path().exists()
    }

    /// The club must be locked.
    pub(super) fn finish_the_last_change(&self) -> Result<(), Error> {
        let path = self.unfinished_path();
        let bytes = match disk::read(&path, MOST_BYTES) {
            Err(cause) if disk::is_missing(cause) => return Ok(()),
            read => read.map_err(not_saved)?,
        };
        let (_, edits) =
            decode(&bytes).ok_or(Error::Skipped(FileName::of(&path), Damage::Line(1)))?;
        for Edit { path, before, after } in edits {
            let path = self.folder.join(path);
            let now = self.edit(&path, None)?.before;
            // Progress may have been added to the end of its file in the meantime.
            let added = now
                .as_ref()
                .zip(before.as_ref())
                .and_then(|(now, before)| now.strip_prefix(&before[..]));
            let written = match after {
                Some(after)
                    if added.is_none()
                        && now.as_ref().is_some_and(|now| now.starts_with(&after)) =>
                {
                    Ok(())
                }
                Some(after) if now.as_ref() == Some(&after) => Ok(()),
                Some(after) => disk::replace(&path, &[&after, added.unwrap_or_default()].concat()),
                None => fs::remove_file(&path).or_else(|error| {
                    if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) }
                }),
            };
            written.map_err(not_saved)?;
        }
        fs::remove_file(path).map_err(not_saved)
    }

    /// Takes back the group's last change, and returns what it was.
    pub fn undo(&self) -> Result<Deed, Error> {
        let _lock = self.lock_the_club()?;
        let path = self.undo_path(self.last_change().ok_or(Error::Club(ClubFault::NothingToUndo))?);
        let record = self.edit(&path, None)?;
        let (deed, done) = record
            .before
            .as_deref()
            .and_then(decode)
            .ok_or(Error::Skipped(FileName::of(&path), Damage::Line(1)))?;
        let mut edits = vec![record];
        for Edit { path, before, after } in done {
            let now = self.edit(&self.folder.join(&path), None)?.before;
            let is_as_it_was_left = now
                .as_ref()
                .zip(after.as_ref())
                .map_or(now == after, |(now, after)| now.starts_with(after));
            if !is_as_it_was_left {
                return Err(Error::ChangedSince(FileName::of(&path)));
            }
            edits.push(Edit { path, before: after, after: before });
        }
        self.write_all(&deed, &edits).map(|()| deed)
    }
}
