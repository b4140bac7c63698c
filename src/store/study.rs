//! Studies, each a PDN file of its own beside the saved games, and the problems that are kept.

use std::{
    cell::RefCell,
    path::{Path, PathBuf},
    rc::Rc,
};

use checkers::{
    Game,
    pdn::{Reader, Record, Tree, Visit},
};

use super::{
    Cause, Damage, Document, Error, FileName, GameFile, Rescue, Saved, Store, Stored, disk, format,
};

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
        self.release_study();
        let (bytes, study) = read_study(path)?;
        // A damaged file is left as it is, and later changes go to a new one.
        let open = GameFile::adopt(path, bytes).ok().filter(|_| !study.is_cut_short);
        self.study = Rc::new(RefCell::new(Document { open, ..Document::default() }));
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
        self.study = Rc::default();
    }

    pub(super) fn write_study(
        &self,
        document: &mut Document,
        tree: &Tree,
    ) -> Result<Option<Rescue>, Error> {
        let not_saved = |cause| Stored::Study.not_saved(cause);
        let bytes = encode(tree)?;
        let (file, interference) = document.writable(&self.folder).map_err(not_saved)?;
        file.write_bytes(bytes).map_err(not_saved)?;
        Ok(interference.map(|cause| Rescue { cause, file: FileName::of(&file.path) }))
    }

    pub fn problems_path(&self) -> PathBuf {
        let path = self.folder.join("problems").join("problems.pdn");
        std::path::absolute(&path).unwrap_or(path)
    }

    pub fn keep_problem(&self, problem: &Record) -> Result<(), Error> {
        let not_saved = |cause: Cause| Stored::Problem.not_saved(cause);
        let path = self.problems_path();
        let _lock = disk::lock(&path);
        let mut lines = disk::lines(&path, format::MOST_BYTES_READ).map_err(not_saved)?;
        lines.extend([problem.to_string().into_bytes(), Vec::new()]);
        disk::replace(&path, &lines.join(&b'\n')).map_err(|error| not_saved(error.into()))
    }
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
