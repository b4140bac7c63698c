//! The commands that open the puzzles, and print the children's progress.

use std::path::Path;

use anyhow::{Result, ensure};
use checkers::Rules;
use clap::{Args, ValueEnum};

use crate::{
    app::{Action, PuzzleSet},
    coach::{Idea, Task, headway},
    exchange::{collection, table},
    model::Name,
    store::{FileError, FileName, Store},
    text::{Message, Translator},
};

/// Far more than any book has.
const MOST_PROBLEMS: usize = 20_000;

#[derive(Args)]
pub struct Progress {
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[command(flatten)]
    output: super::output::Output,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Csv,
}

pub fn progress(Progress { format, output }: &Progress, translator: Translator) -> Result<()> {
    let store = Store::locate();
    store.check_the_folder()?;
    let (attempts, fault) = store.attempts();
    if let Some(fault) = fault {
        super::files::remark(&Message::Failure(fault), translator)?;
    }
    output.write(&match format {
        Format::Text => table::headway_text(&headway(&attempts), translator).into_bytes(),
        Format::Csv => table::headway_csv(&headway(&attempts))?,
    })
}

pub fn open(
    rules: Rules,
    player: Option<Name>,
    file: Option<&Path>,
    idea: Option<Idea>,
    translator: Translator,
) -> Result<Action> {
    let file = file.map(|path| problems(path, translator)).transpose()?;
    Ok(Action::Puzzles(Some(Box::new(PuzzleSet {
        rules,
        player,
        file,
        ideas: Vec::from_iter(idea),
        target: None,
    }))))
}

/// A bad one is named, and does not hide the rest.
fn problems(path: &Path, translator: Translator) -> Result<Vec<Task>> {
    let file = || FileName::whole(path);
    let mut tasks = Vec::new();
    for (number, game) in (1..).zip(collection::trees(path)?) {
        ensure!(number <= MOST_PROBLEMS, Message::TooManyProblems(file(), MOST_PROBLEMS));
        match game {
            Ok(tree) => tasks.extend(Task::of_problem(tree)),
            Err(fault) => {
                let error = FileError::BadGame(file(), Some(number), Box::new(fault));
                super::files::remark(&Message::FileFailure(error), translator)?;
            }
        }
    }
    ensure!(!tasks.is_empty(), Message::NoProblems(file()));
    Ok(tasks)
}
