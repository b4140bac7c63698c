//! The club's commands, for scripts and for printing.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Result;
use checkers::{Rules, pdn::Verdict};
use clap::{Subcommand, ValueEnum};

use crate::{
    exchange::{self, sheet},
    model::{Change, Evening, TimeControl},
    store::{self, Store},
    text::{Message, Translator},
};

#[derive(Subcommand)]
pub enum ClubCommand {
    /// Begin an evening with the names in a file. Earlier evenings stay saved
    New {
        /// A name on each line, or a spreadsheet's CSV; - for standard input
        file: PathBuf,
        /// single-jump (a jump ends the turn) or english (the tournament game)
        #[arg(long, default_value_t)]
        rules: Rules,
        /// Minutes each, and seconds more for every move
        #[arg(long, value_name = "5+3", value_parser = super::args::clock)]
        clock: Option<TimeControl>,
    },
    /// Print each game's number, round, players and result
    Pairings,
    /// Set or correct a result
    Result {
        /// The game's number, as pairings prints it
        number: u32,
        /// 1-0 (Black won), 0-1, 1/2-1/2, or * for none
        #[arg(value_parser = result)]
        result: GivenResult,
    },
    /// Print the standings
    Standings {
        #[arg(long, value_enum, default_value = "text")]
        format: Format,
    },
}

#[derive(Clone, Copy)]
pub struct GivenResult(Option<Verdict>);

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Text,
    Csv,
    Html,
}

fn result(text: &str) -> Result<GivenResult, &'static str> {
    store::read_result(text).map(GivenResult).ok_or("give 1-0, 0-1, 1/2-1/2 or *")
}

pub fn run(command: ClubCommand, translator: Translator) -> Result<()> {
    let store = Store::locate();
    let mut out = io::stdout().lock();
    match command {
        ClubCommand::New { file, rules, clock } => {
            let list = exchange::read_names(&file)?;
            if let Some(title) = list.title {
                super::files::remark(&Message::TakenAsTitle(title), translator)?;
            }
            let evening = store.begin_evening(
                Evening::new(list.names, rules, clock).map_err(store::Error::Club)?,
            )?;
            super::files::remark(
                &Message::EveningHasBegun(evening.members.len(), evening.rounds()),
                translator,
            )?;
        }
        ClubCommand::Pairings => {
            let evening = store.latest_evening()?;
            for game in &evening.games {
                let (names, result) = (evening.names(game), store::result_text(game.result));
                writeln!(
                    out,
                    "{}\t{}\t{}\t{}\t{result}",
                    game.number,
                    game.round,
                    names.black.as_str(),
                    names.white.as_str()
                )?;
            }
        }
        ClubCommand::Result { number, result } => {
            store
                .change_evening(store.latest_evening()?.number, Change::Result(number, result.0))?;
        }
        ClubCommand::Standings { format } => {
            let evening = store.latest_evening()?;
            out.write_all(&match format {
                Format::Text => sheet::text(&evening, translator).into_bytes(),
                Format::Csv => sheet::csv(&evening)?,
                Format::Html => sheet::html(&evening, translator).into_bytes(),
            })?;
        }
    }
    Ok(())
}
