//! Studies, each a PDN file of its own beside the saved games, and the problems that are kept.

use std::path::Path;

use checkers::pdn::{Reader, Record, Tree};

use super::{Damage, Error, FileName, GameFile, Rescue, Store, disk, format};

impl Store {
    /// Later saves of a study go to this file, unless another window has it.
    pub fn open_study(&mut self, path: &Path) -> Result<Tree, Error> {
        self.study = None;
        let (bytes, tree) = read_study(path)?;
        self.study = GameFile::adopt(path, bytes).ok();
        Ok(tree)
    }

    /// Later saves are of another study.
    pub fn release_study(&mut self) {
        self.study = None;
    }

    pub fn save_study(&mut self, tree: &Tree) -> Result<Option<Rescue>, Error> {
        let bytes = encode(tree)?;
        let interference = self.study.as_ref().and_then(GameFile::interference);
        let untouched = self.study.take().filter(|_| interference.is_none());
        let file = self.study.insert(untouched.map_or_else(|| GameFile::create(&self.folder), Ok)?);
        file.write_bytes(bytes)?;
        Ok(interference.map(|cause| Rescue { cause, file: FileName::of(&file.path) }))
    }

    /// Adds it to the file of problems, and returns where that is.
    pub fn keep_problem(&self, problem: &Record) -> Result<FileName, Error> {
        let path = self.folder.join("problems").join("problems.pdn");
        disk::append(&path, &[problem.to_string()])
            .map_err(|error| Error::NotSaved(error.into()))?;
        Ok(FileName::whole(&std::path::absolute(&path).unwrap_or(path)))
    }
}

pub(super) fn read_study(path: &Path) -> Result<(Vec<u8>, Tree), Error> {
    let skipped = |damage| Error::Skipped(FileName::of(path), damage);
    let bytes = disk::read(path, format::MOST_BYTES_READ)
        .map_err(|cause| skipped(Damage::Unreadable(cause)))?;
    let tree = decode(&bytes).map_err(skipped)?;
    Ok((bytes, tree))
}

pub(super) fn encode(tree: &Tree) -> Result<Vec<u8>, Error> {
    let mut tree = tree.clone();
    for name in format::SESSION_TAGS {
        tree.set_tag(name, "");
    }
    tree.set_tag(format::FORMAT, format::STUDY);
    let bytes = tree.to_string().into_bytes();
    if !tree.fits_the_nesting_limit() {
        return Err(Error::TooDeep);
    }
    if bytes.len() > format::MOST_BYTES_WRITTEN { Err(Error::TooLong) } else { Ok(bytes) }
}

pub(super) fn decode(bytes: &[u8]) -> Result<Tree, Damage> {
    let mut trees = Reader::new(bytes).map_err(|error| Damage::Unreadable(error.into()))?.trees();
    let tree = trees.next().ok_or(Damage::NoGame)?.map_err(|fault| Damage::Pdn(Box::new(fault)))?;
    if trees.next().is_some() { Err(Damage::SeveralGames) } else { Ok(tree) }
}
