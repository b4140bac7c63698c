//! Reading games from a PDN file that the user names. It is never written.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use checkers::pdn::{self, Record};

use super::{Entry, Error, FileName, Source};
use crate::model::{Players, Summary};

/// What a file has in it.
pub enum Contents {
    Game(Record),
    List(FileName, Vec<Entry>),
}

/// The games of a file, or of standard input for `-`. There is at least one, good or bad.
pub fn games(
    path: &Path,
) -> Result<impl Iterator<Item = Result<Record, pdn::Error>> + use<>, Error> {
    let file = || FileName::whole(path);
    if path.is_dir() {
        return Err(Error::Folder(file()));
    }
    let open = || -> io::Result<Box<dyn Read>> {
        Ok(if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
    };
    let reader = open().and_then(pdn::Reader::new);
    let mut games = reader.map_err(|error| Error::Unreadable(file(), error.into()))?.peekable();
    if games.peek().is_none() { Err(Error::NoGames(file())) } else { Ok(games) }
}

/// One game, counting from 1.
pub fn game(path: &Path, number: usize) -> Result<Record, Error> {
    let file = FileName::whole(path);
    let mut last = 0;
    for game in games(path)? {
        last += 1;
        if last == number {
            return game.map_err(|fault| Error::BadGame(file, Some(number), Box::new(fault)));
        }
    }
    Err(Error::NoSuchGame { file, number, last })
}

pub fn contents(path: &Path) -> Result<Contents, Error> {
    let bad_game = |fault| Error::BadGame(FileName::whole(path), None, Box::new(fault));
    let mut games = games(path)?.peekable();
    let first = games.next();
    if let (Some(only), None) = (&first, games.peek()) {
        return only.clone().map(Contents::Game).map_err(bad_game);
    }
    let entries = (1..).zip(first.into_iter().chain(games)).map(|(number, game)| Entry {
        source: Source::InFile(path.into(), number),
        summary: game.map(|game| Summary::of(&game, Players::named_in(&game))).map_err(bad_game),
    });
    Ok(Contents::List(FileName::of(path), entries.collect()))
}
