//! The command that opens the puzzles.

use std::path::Path;

use anyhow::{Result, ensure};
use checkers::Rules;

use crate::{
    app::{Action, PuzzleSet},
    coach::Task,
    exchange::collection,
    model::Name,
    store::{FileError, FileName},
    text::{Message, Translator},
};

/// Far more than any book has.
const MOST_PROBLEMS: usize = 20_000;

pub fn open(
    rules: Rules,
    player: Option<Name>,
    file: Option<&Path>,
    translator: Translator,
) -> Result<Action> {
    let file = file.map(|path| problems(path, translator)).transpose()?;
    Ok(Action::Puzzles(Some(Box::new(PuzzleSet { rules, player, file, target: None }))))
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
