//! The commands that read and write PDN.

use std::{
    io::{self, BufWriter, Write},
    num::NonZeroUsize,
    path::Path,
    process::ExitCode,
};

use anyhow::Result;
use checkers::{Rules, pdn::Warning};

use super::output::Output;
use crate::{
    app::Action,
    exchange::collection::{self, Contents},
    store::{self, FileName, Saved, Store},
    text::{Message, Translator},
};

pub fn check(path: &Path, translator: Translator) -> Result<ExitCode> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut status = ExitCode::SUCCESS;
    for (number, game) in (1..).zip(collection::games(path)?) {
        match game {
            Ok(record) => {
                writeln!(out, "{number}\tok\t{}", record.game.position())?;
                warn(record.warnings(), number, translator)?;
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

pub fn warn(warnings: &[Warning], number: usize, translator: Translator) -> io::Result<()> {
    warnings.iter().try_for_each(|&doubt| remark(&Message::GameDoubt(number, doubt), translator))
}

pub fn remark(message: &Message, translator: Translator) -> io::Result<()> {
    writeln!(io::stderr(), "checkers: {}", translator.text(message))
}

pub fn export(output: &Output, translator: Translator) -> Result<()> {
    let store = Store::locate();
    store.check_the_folder()?;
    let (last, skipped) = store.last_played();
    for fault in skipped {
        remark(&Message::Failure(fault), translator)?;
    }
    let (_, session) = last.ok_or(Message::NoSavedGame)?;
    output.write(store::export(&session).to_string().as_bytes())?;
    if session.game().rules() == Rules::SingleJump {
        remark(&Message::OnlyWeKnowSingleJump, translator)?;
    }
    Ok(())
}

/// Studies too. A file that cannot be read is named, and does not hide the rest.
pub fn export_all(output: &Output, translator: Translator) -> Result<ExitCode> {
    let store = Store::locate();
    store.check_the_folder()?;
    let mut status = ExitCode::SUCCESS;
    let mut out = Vec::new();
    let (mut count, mut has_single_jump) = (0, false);
    for path in store.oldest_first() {
        let (text, rules) = match Saved::read(&path) {
            Ok(Saved::Game(session)) => {
                (store::export(&session).to_string(), session.game().rules())
            }
            Ok(Saved::Study(study)) => {
                if study.is_cut_short {
                    remark(
                        &Message::Failure(store::Error::CutShort(FileName::of(&path))),
                        translator,
                    )?;
                }
                (study.tree.to_string(), study.tree.rules())
            }
            Err(fault) => {
                remark(&Message::Failure(fault), translator)?;
                status = ExitCode::FAILURE;
                continue;
            }
        };
        write!(out, "{}{text}", if count > 0 { "\n" } else { "" })?;
        count += 1;
        has_single_jump |= rules == Rules::SingleJump;
    }
    anyhow::ensure!(count > 0, Message::NoSavedGame);
    output.write(&out)?;
    if has_single_jump {
        remark(&Message::OnlyWeKnowSingleJump, translator)?;
    }
    Ok(status)
}

/// The file's one game, or the one asked for, or else its list.
pub fn open(path: &Path, number: Option<NonZeroUsize>, can_list: bool) -> Result<Action> {
    let record = match number {
        Some(number) => collection::game(path, number.get())?,
        None if can_list => match collection::contents(path)? {
            Contents::Game(record) => record,
            Contents::List(name, entries) => return Ok(Action::ListFile(name, entries)),
        },
        None => collection::only_game(path)?.ok_or(Message::ChooseByNumber)?,
    };
    Ok(Action::OpenGame(Box::new(record)))
}

pub fn import(folder: &Path, translator: Translator) -> Result<ExitCode> {
    let store = Store::locate();
    store.check_the_folder()?;
    let imported = store.import(folder)?;
    crate::app::account_of(&imported).iter().try_for_each(|line| remark(line, translator))?;
    Ok(if imported.faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
