//! The commands that read and write PDN.

use std::{
    io::{self, BufWriter, Write},
    num::NonZeroUsize,
    path::Path,
    process::ExitCode,
};

use anyhow::{Context, Result};
use checkers::{Rules, pdn::Record};

use super::explain;
use crate::{
    app::Answer,
    store::{
        self, Store,
        collection::{self, Contents},
    },
};

pub fn check(path: &Path) -> Result<ExitCode> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut status = ExitCode::SUCCESS;
    for (number, game) in (1..).zip(collection::games(path).map_err(explain)?) {
        match game {
            Ok(record) => {
                writeln!(out, "{number}\tok\t{}", record.game.position())?;
                warn(&record, number)?;
            }
            Err(error) => {
                status = ExitCode::FAILURE;
                writeln!(out, "{number}\terror\t{error}")?;
            }
        }
    }
    out.flush()?;
    Ok(status)
}

pub fn warn(record: &Record, number: usize) -> io::Result<()> {
    let tell = |warning| writeln!(io::stderr(), "checkers: warning: game {number}: {warning}");
    record.warnings().iter().try_for_each(tell)
}

pub fn export() -> Result<()> {
    let (last, skipped) = Store::locate().last_played();
    for fault in skipped {
        writeln!(io::stderr(), "checkers: {}", explain(fault))?;
    }
    let (_, session) = last.context("there is no saved game yet")?;
    write!(io::stdout(), "{}", store::export(&session))?;
    if session.game().rules() == Rules::SingleJump {
        writeln!(
            io::stderr(),
            "checkers: this is a single-jump game. Other programs know only the English rules, \
             and will refuse it wherever a jump could have gone on."
        )?;
    }
    Ok(())
}

/// The file's one game, or the one asked for, or else its list.
pub fn open(path: &Path, number: Option<NonZeroUsize>, can_list: bool) -> Result<Answer> {
    let record = match number {
        Some(number) => collection::game(path, number.get()).map_err(explain)?,
        None if can_list => match collection::contents(path).map_err(explain)? {
            Contents::Game(record) => record,
            Contents::List(name, entries) => return Ok(Answer::Listed(Some(name), entries)),
        },
        None => collection::only_game(path)
            .map_err(explain)?
            .context("with --plain, choose one of the games by --game N")?,
    };
    Ok(Answer::Loaded(Box::new(record), None))
}
