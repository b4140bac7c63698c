//! The commands that read and write PDN.

use std::{
    io::{self, BufWriter, Write},
    num::NonZeroUsize,
    path::Path,
    process::ExitCode,
};

use anyhow::{Context, Result, ensure};
use checkers::Rules;

use crate::{
    app::{App, Entry, Library, Overlay, Source, Summary},
    pdn_file,
    store::Store,
};

pub fn check(path: &Path) -> Result<ExitCode> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut status = ExitCode::SUCCESS;
    for (number, game) in (1_u64..).zip(pdn_file::games(path)?) {
        match game {
            Ok(record) => writeln!(out, "{number}\tok\t{}", record.game.position())?,
            Err(error) => {
                status = ExitCode::FAILURE;
                writeln!(out, "{number}\terror\t{error}")?;
            }
        }
    }
    out.flush()?;
    Ok(status)
}

pub fn export() -> Result<()> {
    let last =
        Store::locate().last_played(|why| _ = writeln!(io::stderr(), "checkers: skipped {why}"));
    let (_, sitting) = last.context("there is no saved game yet")?;
    write!(io::stdout(), "{}", sitting.record)?;
    if sitting.game().rules() == Rules::SingleJump {
        writeln!(
            io::stderr(),
            "checkers: this is a single-jump game. Other programs know only the English rules, \
             and will refuse it wherever a jump could have gone on."
        )?;
    }
    Ok(())
}

/// Puts the file's one game, or the one asked for, on the board. Several games open as a list.
pub fn open(path: &Path, number: Option<NonZeroUsize>, app: &mut App) -> Result<()> {
    if let Some(number) = number {
        app.replay(pdn_file::game(path, number.get())?, None);
        return Ok(());
    }
    let mut games = pdn_file::games(path)?.peekable();
    let first = games.next();
    if let (Some(only), None) = (&first, games.peek()) {
        app.replay(only.clone().with_context(|| pdn_file::name(path))?, None);
        return Ok(());
    }
    // A game is read again when it is chosen, which a pipe does not allow.
    ensure!(
        path.is_file() && path != Path::new("-"),
        "only a file's games can be listed: choose one of these by --game N"
    );
    let entries = (1..).zip(first.into_iter().chain(games)).map(|(number, game)| Entry {
        source: Source::InFile(path.into(), number),
        summary: game.map(|record| Summary::of(&record)).map_err(|why| why.to_string()),
    });
    let name = pdn_file::name(path.file_name().map_or(path, Path::new));
    app.overlay = Some(Overlay::Library(Box::new(Library::new(Some(name), entries.collect()))));
    Ok(())
}
