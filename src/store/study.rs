//! Studies, each a PDN file of its own beside the saved games, and the problems that are kept.

use std::path::Path;

use checkers::{
    Game,
    pdn::{NodeId, Reader, Record, Tree},
};

use super::{Damage, Error, FileName, GameFile, Rescue, Saved, Store, disk, format};

/// So that opening a game stays quick in a folder of thousands.
const MOST_SEARCHED: usize = 200;

impl Store {
    /// Later saves of a study go to this file, unless another window has it.
    pub fn open_study(&mut self, path: &Path) -> Result<Tree, Error> {
        self.study = None;
        let (bytes, tree) = read_study(path)?;
        self.study = GameFile::adopt(path, bytes).ok();
        Ok(tree)
    }

    /// Whether one of the latest files is a study that has all the game's moves as one of its lines.
    pub fn has_a_study_of(&self, game: &Game) -> bool {
        let has_the_line = |tree: &Tree| {
            let follow = |node: NodeId, next| {
                tree.children(node)
                    .iter()
                    .copied()
                    .find(|&child| tree.parent(child) == Some((node, next)))
            };
            tree.position(tree.root()) == game.start()
                && game.moves().try_fold(tree.root(), follow).is_some()
        };
        let mut latest = self.files().take(MOST_SEARCHED).map(|path| Saved::read(&path));
        latest.any(|saved| matches!(saved, Ok(Saved::Study(tree)) if has_the_line(&tree)))
    }

    /// Later saves are of another study.
    pub fn release_study(&mut self) {
        self.study = None;
    }

    pub fn save_study(&mut self, tree: &Tree) -> Result<Option<Rescue>, Error> {
        let bytes = encode(tree)?;
        let interference = self.study.as_ref().and_then(GameFile::interference);
        let untouched = self.study.take().filter(|_| interference.is_none());
        let file =
            untouched.map_or_else(|| GameFile::create(&self.folder), Ok).map_err(of_a_study)?;
        let file = self.study.insert(file);
        file.write_bytes(bytes).map_err(of_a_study)?;
        Ok(interference.map(|cause| Rescue { cause, file: FileName::of(&file.path) }))
    }

    /// In a new file, which later saves leave alone.
    pub fn save_study_apart(&self, tree: &Tree) -> Result<(), Error> {
        let bytes = encode(tree)?;
        GameFile::create(&self.folder)
            .and_then(|mut file| file.write_bytes(bytes))
            .map_err(of_a_study)
    }

    /// Adds it to the file of problems, and returns where that is.
    pub fn keep_problem(&self, problem: &Record) -> Result<FileName, Error> {
        let path = self.folder.join("problems").join("problems.pdn");
        disk::append(&path, &[problem.to_string()])
            .map_err(|error| Error::NotSaved(error.into()))?;
        Ok(FileName::whole(&std::path::absolute(&path).unwrap_or(path)))
    }
}

fn of_a_study(error: Error) -> Error {
    if let Error::NotSaved(cause) = error { Error::StudyNotSaved(cause) } else { error }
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
