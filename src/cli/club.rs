//! The club's commands, for scripts and for printing.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::Result;
use checkers::{Rules, pdn::Verdict};
use clap::{Args, Subcommand, ValueEnum};

use super::{
    files::remark,
    output::Output,
    values::{self, Offering},
};
use crate::{
    exchange::{self, ListSource, sheet, table::Table},
    model::{Change, ClubFault, Evening, Name, Schedule, TimeControl, western_digits},
    store::{self, Error, Store},
    text::{Message, Translator},
};

#[derive(Subcommand)]
pub enum ClubCommand {
    /// Begin an evening with the names in a file. Earlier evenings stay saved
    New(NewEvening),
    /// Print each game's number, round, players and result
    Pairings,
    /// Set or correct a result
    Result {
        /// The game's number, as pairings prints it
        #[arg(value_parser = values::number::<u32>)]
        number: u32,
        /// 1-0 (Black won), 0-1, 1/2-1/2, or * for none
        #[arg(value_parser = Offering(result, ["1-0", "0-1", "1/2-1/2"]), hide_possible_values = true)]
        result: GivenResult,
    },
    /// Print the evening's standings
    Standings(Printing),
    /// Print each child's games, points and evenings over the term
    Term(Printing),
    /// Take back the last change to the club. It can be repeated
    Undo,
    /// Set aside the latest evening, or evening N, so that it counts for nothing
    Cancel {
        #[arg(value_name = "N", value_parser = values::number::<u32>)]
        number: Option<u32>,
    },
    /// Rename a child, or merge two spellings of one, across the term and their puzzles
    Rename {
        #[arg(value_parser = name)]
        old: Name,
        #[arg(value_parser = name)]
        new: Name,
    },
}

#[derive(Args)]
pub struct Printing {
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[command(flatten)]
    output: Output,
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
    store::read_result(&western_digits(text)).map(GivenResult).ok_or("give 1-0, 0-1, 1/2-1/2 or *")
}

#[derive(Args)]
pub struct NewEvening {
    /// A name on each line, or a spreadsheet (.xlsx, .xls, .ods, .csv); - for standard input
    file: PathBuf,
    /// single-jump (a jump ends the turn) or english (the tournament game)
    #[arg(long, default_value_t, value_parser = values::rules(), hide_possible_values = true)]
    rules: Rules,
    /// Minutes each, and seconds more for every move
    #[arg(long, value_name = "5+3", value_parser = values::clock)]
    clock: Option<TimeControl>,
    /// Play so many rounds, paired by who has met least this term. Without it, all play all
    #[arg(long, value_name = "N", value_parser = values::rounds)]
    rounds: Option<u32>,
    /// The column of names, by its heading or its number from 1. Give it twice for two parts of a name
    #[arg(long, value_name = "C")]
    column: Vec<String>,
    /// The spreadsheet's sheet, by its name or its number from 1
    #[arg(long, value_name = "S")]
    sheet: Option<String>,
    /// Begin a new term with this evening. The old one stays
    #[arg(long)]
    new_term: bool,
}

fn name(text: &str) -> Result<Name, String> {
    Name::new(&values::name(text)?).ok_or("give a name".into())
}

/// With the group that is asked for in use. An empty name is the unnamed group.
pub fn store(group: Option<&str>) -> Result<Store> {
    let mut store = Store::locate();
    store.check_the_folder()?;
    if let Some(name) = group {
        store.use_group(Name::new(name))?;
    }
    Ok(store)
}

pub fn run(command: ClubCommand, group: Option<&str>, translator: Translator) -> Result<ExitCode> {
    let store = store(group)?;
    store.record_waiting_results();
    match command {
        ClubCommand::New(new) => begin(&new, &store, translator)?,
        ClubCommand::Pairings => pairings(&store.latest_evening()?)?,
        ClubCommand::Result { number, result } => {
            let evening = store.latest_evening()?;
            let old = evening.game(number).and_then(|game| game.result);
            let change = Change::Result { game: number, old, new: result.0 };
            // It replaces any result, so it is made again if another window has got in first.
            if let Err(error) = store.change_evening(evening.number, change) {
                if error != Error::Club(ClubFault::OtherResult(number)) {
                    return Err(error.into());
                }
                return run(ClubCommand::Result { number, result }, group, translator);
            }
        }
        ClubCommand::Standings(printing) => standings(&printing, &store, translator)?,
        ClubCommand::Term(printing) => return term(&printing, &store, translator),
        ClubCommand::Rename { old, new } => {
            let is_a_merge = store.rename(None, &old, &new)?;
            remark(&Message::Renamed(old.clone(), new.clone()), translator)?;
            if is_a_merge {
                remark(&Message::Merged(old, new), translator)?;
            }
        }
        ClubCommand::Undo => remark(&Message::Undone(store.undo()?), translator)?,
        ClubCommand::Cancel { number } => {
            let number =
                number.map_or_else(|| store.latest_evening().map(|latest| latest.number), Ok)?;
            store.cancel_evening(number)?;
            remark(&Message::EveningIsCancelled(number), translator)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn begin(new: &NewEvening, store: &Store, translator: Translator) -> Result<()> {
    let list = exchange::read_names(&ListSource {
        path: new.file.clone(),
        sheet: new.sheet.clone(),
        columns: new.column.clone(),
    })?;
    for title in list.left_out {
        remark(&Message::TakenAsTitle(title), translator)?;
    }
    if !list.names.is_empty() {
        remark(&Message::NamesTaken(list.names.clone()), translator)?;
    }
    let schedule = new.rounds.map_or(Schedule::AllPlayAll, Schedule::Rounds);
    let evening =
        Evening::new(list.names.clone(), new.rules, new.clock, schedule).map_err(Error::Club)?;
    let mut known = store.known_players();
    let evening = store.plan_evening(evening, new.new_term);
    store.add_evening(&evening)?;
    store.mark_club_in_use(true);
    remark(&Message::EveningHasBegun(evening.members.len(), evening.rounds()), translator)?;
    for name in list.names {
        if let Some(other) = name.other_spelling_among(&known) {
            remark(&Message::LooksLike(name.clone(), other.clone()), translator)?;
        }
        known.push(name);
    }
    Ok(())
}

fn pairings(evening: &Evening) -> io::Result<()> {
    let mut out = io::stdout().lock();
    let mut games = evening.games.clone();
    games.sort_by_key(|game| (game.round, game.number));
    games.iter().try_for_each(|game| {
        let (names, result) = (evening.names(game), store::result_text(game.result));
        let (black, white) = (names.black.as_str(), names.white.as_str());
        writeln!(out, "{}\t{}\t{black}\t{white}\t{result}", game.number, game.round)
    })
}

fn standings(printing: &Printing, store: &Store, translator: Translator) -> Result<()> {
    let evening = store.latest_evening()?;
    let (table, winners) = (Table::of_evening(&evening), evening.winners());
    printing.output.write(&match printing.format {
        Format::Text if winners.is_empty() => table.text(translator).into_bytes(),
        Format::Text => {
            let winners = translator.text(&Message::Winners(winners));
            format!("{}\n{winners}\n", table.text(translator)).into_bytes()
        }
        Format::Csv => table.csv()?,
        Format::Html => {
            let (term, faults) = store.term_of(None);
            sheet::of_evening(
                &evening,
                &term,
                &faults,
                &crate::coach::headway(&store.attempts().0),
                translator,
            )
            .into_bytes()
        }
    })
}

/// An evening that cannot be read is named, and the table is printed without it.
fn term(printing: &Printing, store: &Store, translator: Translator) -> Result<ExitCode> {
    let (term, faults) = store.term_of(None);
    if term.evenings.is_empty() {
        store.latest_evening()?;
    }
    for fault in &faults {
        remark(&Message::Failure(fault.clone()), translator)?;
    }
    printing.output.write(&match printing.format {
        Format::Text => Table::of_term(&term).text(translator).into_bytes(),
        Format::Csv => Table::of_term(&term).csv()?,
        Format::Html => sheet::of_term(&term, &faults, translator).into_bytes(),
    })?;
    Ok(if faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
