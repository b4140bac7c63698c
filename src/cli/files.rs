//! The commands that read and write PDN.

use std::{
    io::{self, BufWriter, Write},
    num::NonZeroUsize,
    path::Path,
    process::ExitCode,
};

use anyhow::Result;
use checkers::{Rules, pdn::Record};

use crate::{
    app::Answer,
    store::{
        self, Store,
        collection::{self, Contents},
    },
    text::{Message, Translator},
};

pub fn check(path: &Path, translator: Translator) -> Result<ExitCode> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut status = ExitCode::SUCCESS;
    for (number, game) in (1..).zip(collection::games(path)?) {
        match game {
            Ok(record) => {
                writeln!(out, "{number}\tok\t{}", record.game.position())?;
                warn(&record, number, translator)?;
            }
            Err(error) => {
                status = ExitCode::FAILURE;
                writeln!(
                    out,
                    "{number}\terror\t{}",
                    translator.text(&Message::GameFault(Box::new(error)))
                )?;
            }
        }
    }
    out.flush()?;
    Ok(status)
}

pub fn warn(record: &Record, number: usize, translator: Translator) -> io::Result<()> {
    record
        .warnings()
        .iter()
        .try_for_each(|&doubt| remark(&Message::GameDoubt(number, doubt), translator))
}

pub fn remark(message: &Message, translator: Translator) -> io::Result<()> {
    writeln!(io::stderr(), "checkers: {}", translator.text(message))
}

pub fn export(translator: Translator) -> Result<()> {
    let (last, skipped) = Store::locate().last_played();
    for fault in skipped {
        remark(&Message::Failure(fault), translator)?;
    }
    let (_, session) = last.ok_or(Message::NoSavedGame)?;
    write!(io::stdout(), "{}", store::export(&session))?;
    if session.game().rules() == Rules::SingleJump {
        remark(&Message::OnlyWeKnowSingleJump, translator)?;
    }
    Ok(())
}

/// The file's one game, or the one asked for, or else its list.
pub fn open(path: &Path, number: Option<NonZeroUsize>, can_list: bool) -> Result<Answer> {
    let record = match number {
        Some(number) => collection::game(path, number.get())?,
        None if can_list => match collection::contents(path)? {
            Contents::Game(record) => record,
            Contents::List(name, entries) => return Ok(Answer::Listed(Some(name), entries)),
        },
        None => collection::only_game(path)?.ok_or(Message::ChooseByNumber)?,
    };
    Ok(Answer::Loaded(Box::new(record), None))
}
