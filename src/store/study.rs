//! Studies, each a PDN file of its own beside the saved games, and the problems that are kept.

use std::path::Path;

use checkers::{
    Game,
    pdn::{Reader, Record, Tree, Visit},
};

use super::{Damage, Error, FileName, GameFile, Rescue, Saved, Store, disk, format};

/// So that opening a game stays quick in a folder of thousands.
const MOST_SEARCHED: usize = 200;

/// Counts the moves of every line, since a file that is cut short is still good PDN.
const MOVE_COUNT: &str = "StudyMoves";

pub struct Study {
    pub tree: Tree,
    /// Whether its file has lost some of its moves.
    pub is_cut_short: bool,
}

impl Store {
    /// Later saves of a study go to this file, unless another window has it.
    pub fn open_study(&mut self, path: &Path) -> Result<Study, Error> {
        self.study = None;
        let (bytes, study) = read_study(path)?;
        // A damaged file is left as it is, and later changes go to a new one.
        self.study = GameFile::adopt(path, bytes).ok().filter(|_| !study.is_cut_short);
        Ok(study)
    }

    /// Whether one of the latest files is a study that has all the game's moves as one of its lines.
    pub fn has_a_study_of(&self, game: &Game) -> bool {
        let has_the_line = |tree: &Tree| {
            let follow = |node, next| tree.child(node, next);
            tree.position(tree.root()) == game.start()
                && game.moves().try_fold(tree.root(), follow).is_some()
        };
        let mut latest = self.files().take(MOST_SEARCHED).map(|path| Saved::read(&path));
        latest.any(|saved| matches!(saved, Ok(Saved::Study(study)) if has_the_line(&study.tree)))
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
        let _lock = disk::lock(&path);
        let mut lines = disk::lines(&path, format::MOST_BYTES_READ).map_err(Error::NotSaved)?;
        lines.extend([problem.to_string().into_bytes(), Vec::new()]);
        disk::replace(&path, &lines.join(&b'\n')).map_err(|error| Error::NotSaved(error.into()))?;
        Ok(FileName::whole(&std::path::absolute(&path).unwrap_or(path)))
    }
}

fn of_a_study(error: Error) -> Error {
    if let Error::NotSaved(cause) = error { Error::StudyNotSaved(cause) } else { error }
}

pub(super) fn read_study(path: &Path) -> Result<(Vec<u8>, Study), Error> {
    let skipped = |damage| Error::Skipped(FileName::of(path), damage);
    let bytes = disk::read(path, format::MOST_BYTES_READ)
        .map_err(|cause| skipped(Damage::Unreadable(cause)))?;
    let study = decode(&bytes).map_err(skipped)?;
    Ok((bytes, study))
}

pub fn encode(tree: &Tree) -> Result<Vec<u8>, Error> {
    let mut tree = tree.clone();
    for name in format::SESSION_TAGS {
        tree.set_tag(name, "");
    }
    tree.set_tag(format::FORMAT, format::STUDY);
    tree.set_tag(MOVE_COUNT, &move_count(&tree).to_string());
    let bytes = tree.to_string().into_bytes();
    if !tree.fits_the_nesting_limit() {
        return Err(Error::TooDeep);
    }
    if bytes.len() > format::MOST_BYTES_WRITTEN { Err(Error::TooLong) } else { Ok(bytes) }
}

pub fn decode(bytes: &[u8]) -> Result<Study, Damage> {
    let mut trees = Reader::new(bytes).map_err(|error| Damage::Unreadable(error.into()))?.trees();
    let mut tree =
        trees.next().ok_or(Damage::NoGame)?.map_err(|fault| Damage::Pdn(Box::new(fault)))?;
    if trees.next().is_some() {
        return Err(Damage::SeveralGames);
    }
    let written = tree.tag(MOVE_COUNT).and_then(|count| count.parse::<usize>().ok());
    // A study with no count shows its damage only by the lack of a result at its end.
    let is_cut_short =
        written.map_or_else(|| !ends_with_a_result(bytes), |count| move_count(&tree) < count);
    tree.set_tag(MOVE_COUNT, "");
    Ok(Study { tree, is_cut_short })
}

fn move_count(tree: &Tree) -> usize {
    tree.visits().iter().filter(|visit| matches!(visit, Visit::Move(_))).count()
}

fn ends_with_a_result(bytes: &[u8]) -> bool {
    let text = disk::split_lines(bytes).unwrap_or_default().join(&b' ');
    let text = String::from_utf8_lossy(&text);
    matches!(
        text.split_whitespace().next_back(),
        Some("*" | "1-0" | "0-1" | "1/2-1/2" | "2-0" | "0-2" | "1-1" | "0-0")
    )
}
