//! Reading games from a file that the user names.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, Result, bail, ensure};
use checkers::{pdn, printable};

pub fn name(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// The games of a file, or of standard input for `-`. There is at least one, good or bad.
pub fn games(path: &Path) -> Result<impl Iterator<Item = Result<pdn::Record, pdn::Error>> + use<>> {
    let name = name(path);
    ensure!(!path.is_dir(), "{name} is a folder, not a PDN file");
    let open = || -> io::Result<Box<dyn Read>> {
        Ok(if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
    };
    let reader =
        open().and_then(pdn::Reader::new).with_context(|| format!("cannot read {name}"))?;
    let mut games = reader.peekable();
    ensure!(games.peek().is_some(), "{name} has no games in it: it is empty, or not PDN");
    Ok(games)
}

/// One game, counting from 1.
pub fn game(path: &Path, number: usize) -> Result<pdn::Record> {
    let mut count = 0;
    for game in games(path)? {
        count += 1;
        if count == number {
            return game.with_context(|| format!("game {number} of {}", name(path)));
        }
    }
    bail!("{} has no game {number}: its last is game {count}", name(path))
}
