//! Reading games from a PDN file that the user names, and writing a game to a new one.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use checkers::pdn::{self, Record, Tree};

use crate::{
    model::{Players, Summary},
    store::{self, FileError, FileName, Saved},
    text::Message,
};

/// In a list. The largest public collections have some tens of thousands.
const MOST_GAMES: usize = 500_000;
const MOST_MEBIBYTES_PIPED: u64 = 128;

/// A file whose games are listed, and read again when one is chosen.
#[derive(Debug, PartialEq, Eq)]
pub struct Collection {
    path: PathBuf,
    /// All that came through a pipe, which cannot be read twice.
    piped: Option<Vec<u8>>,
}

/// A line of a list of games. The game itself is read again once it is chosen.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub source: Source,
    /// Or else the sentence that says why it cannot be read.
    pub summary: Result<Summary, Box<Message>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Saved(PathBuf),
    /// With the game's number, from 1.
    InFile(Arc<Collection>, usize),
}

/// What a file has in it.
#[derive(Clone, Debug, PartialEq)]
pub enum Contents {
    Game(Tree),
    List(FileName, Vec<Entry>),
}

type Games<'a, T> = Box<dyn Iterator<Item = Result<T, pdn::Error>> + 'a>;

/// The games of a file, or of standard input for `-`. There is at least one, good or bad.
pub fn games(path: &Path) -> Result<Games<'static, Record>, FileError> {
    games_in(reader(open(path)?, path)?, path)
}

/// The same, with their side lines.
pub fn trees(path: &Path) -> Result<Games<'static, Tree>, FileError> {
    games_in(reader(open(path)?, path)?.trees(), path)
}

/// One game, counting from 1.
pub fn game(path: &Path, number: usize) -> Result<Tree, FileError> {
    numbered(reader(open(path)?, path)?, path, number)
}

/// The file's game, unless it has several.
pub fn only_game(path: &Path) -> Result<Option<Tree>, FileError> {
    only(reader(open(path)?, path)?, path)
}

pub fn contents(path: &Path) -> Result<Contents, FileError> {
    let collection = Arc::new(Collection::open(path)?);
    if let Some(game) = only(collection.reader()?, path)? {
        return Ok(Contents::Game(game));
    }
    let mut entries = Vec::new();
    for (number, game) in (1..).zip(collection.reader()?) {
        if number > MOST_GAMES {
            return Err(FileError::TooManyGames(FileName::whole(path), MOST_GAMES));
        }
        let summary = match game {
            Ok(game) => Ok(Summary::of(&game, Players::as_tagged(&game))),
            Err(fault) => {
                let error = FileError::BadGame(FileName::of(path), None, Box::new(fault));
                Err(Box::new(Message::FileTrouble(error)))
            }
        };
        entries.push(Entry { source: Source::InFile(Arc::clone(&collection), number), summary });
    }
    Ok(Contents::List(FileName::of(path), entries))
}

impl Collection {
    fn open(path: &Path) -> Result<Self, FileError> {
        if path.is_file() && !is_standard_input(path) {
            return Ok(Self { path: path.into(), piped: None });
        }
        let most = MOST_MEBIBYTES_PIPED << 20;
        let mut bytes = Vec::new();
        open(path)?.take(most).read_to_end(&mut bytes).map_err(|error| unreadable(path, error))?;
        if bytes.len() as u64 == most {
            return Err(FileError::PipeTooLong(FileName::whole(path), MOST_MEBIBYTES_PIPED));
        }
        Ok(Self { path: path.into(), piped: Some(bytes) })
    }

    fn reader(&self) -> Result<pdn::Reader<Box<dyn Read + '_>>, FileError> {
        match &self.piped {
            Some(bytes) => reader(Box::new(&bytes[..]), &self.path),
            None => reader(open(&self.path)?, &self.path),
        }
    }

    pub fn game(&self, number: usize) -> Result<Tree, FileError> {
        numbered(self.reader()?, &self.path, number)
    }
}

/// Where a copy of a saved game goes, unless the player says otherwise.
pub fn usual_place(saved: &Path) -> PathBuf {
    let folder = dirs::document_dir().or_else(dirs::home_dir).unwrap_or_default();
    folder.join(format!("checkers-{}", saved.file_name().unwrap_or_default().to_string_lossy()))
}

/// As `export` prints it. A file that is already there is never replaced.
pub fn write_copy(saved: &Path, target: &Path) -> Result<(), Box<Message>> {
    let text = match Saved::read(saved).map_err(Message::Trouble)? {
        Saved::Game(session) => store::export(&session).to_string(),
        Saved::Study(study) => study.tree.to_string(),
    };
    let written = File::create_new(target).and_then(|mut file| {
        let written = file.write_all(text.as_bytes()).and_then(|()| file.sync_all());
        written.inspect_err(|_| _ = std::fs::remove_file(target))
    });
    written.map_err(|error| {
        Box::new(match error.kind() {
            io::ErrorKind::AlreadyExists => Message::FileIsThere(FileName::whole(target)),
            _ => Message::FileTrouble(FileError::Unwritable(FileName::whole(target), error.into())),
        })
    })
}

pub fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

pub(super) fn open(path: &Path) -> Result<Box<dyn Read>, FileError> {
    if is_standard_input(path) {
        return Ok(Box::new(io::stdin()));
    }
    if path.is_dir() {
        return Err(FileError::Folder(FileName::whole(path)));
    }
    Ok(Box::new(File::open(path).map_err(|error| unreadable(path, error))?))
}

fn unreadable(path: &Path, error: io::Error) -> FileError {
    FileError::Unreadable(FileName::whole(path), error.into())
}

fn reader<R: Read>(input: R, path: &Path) -> Result<pdn::Reader<R>, FileError> {
    pdn::Reader::new(input).map_err(|error| unreadable(path, error))
}

fn games_in<'a, T: 'a>(
    games: impl Iterator<Item = Result<T, pdn::Error>> + 'a,
    path: &Path,
) -> Result<Games<'a, T>, FileError> {
    let mut games = games.peekable();
    if games.peek().is_none() {
        Err(FileError::NoGames(FileName::whole(path)))
    } else {
        Ok(Box::new(games))
    }
}

fn only(reader: pdn::Reader<impl Read>, path: &Path) -> Result<Option<Tree>, FileError> {
    let mut games = games_in(reader.trees(), path)?;
    let only = games.next().filter(|_| games.next().is_none());
    only.transpose()
        .map_err(|fault| FileError::BadGame(FileName::whole(path), None, Box::new(fault)))
}

fn numbered(
    mut reader: pdn::Reader<impl Read>,
    path: &Path,
    number: usize,
) -> Result<Tree, FileError> {
    let file = FileName::whole(path);
    let last = reader.by_ref().take(number.saturating_sub(1)).count();
    match reader.trees().next() {
        Some(game) => game.map_err(|fault| FileError::BadGame(file, Some(number), Box::new(fault))),
        None if last == 0 => Err(FileError::NoGames(file)),
        None => Err(FileError::NoSuchGame { file, number, last }),
    }
}
