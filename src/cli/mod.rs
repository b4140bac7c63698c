//! The arguments, and what each command does.

mod args;
mod coach;
mod files;

use std::{
    io::{self, IsTerminal, Write},
    process::ExitCode,
    time::Duration,
};

use anyhow::{Result, anyhow};
use clap::{CommandFactory, Parser};

use crate::{
    app::Opening,
    model::sorted_moves,
    runtime::{Launch, plain, terminal},
    store::{self, collection},
    text::{Message, Translator},
};
use args::{Appearance, Cli, Command};

pub fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => {
            // It quotes the arguments, which may hold control codes.
            let text = error.to_string().replace(|c: char| c.is_control() && c != '\n', "");
            let _ = writeln!(io::stderr(), "{}", text.trim_end());
            return ExitCode::from(2);
        }
        Err(help) => help.exit(),
    };
    run(cli).unwrap_or_else(|error| {
        let cause = error.downcast_ref::<io::Error>().map(io::Error::kind);
        if cause == Some(io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        // Not `eprintln!`, which panics when the window has closed.
        let _ = writeln!(io::stderr(), "checkers: {error:#}");
        ExitCode::FAILURE
    })
}

fn run(cli: Cli) -> Result<ExitCode> {
    match cli.command {
        None => {
            let is_a_script = cli.appearance.plain && !io::stdin().is_terminal();
            let is_new = cli.play.describes_a_game() || is_a_script;
            let opening = if is_new { Some(Opening::New(cli.play.session()?)) } else { None };
            show(Launch { opening, ..Launch::default() }, &cli.appearance)?;
        }
        Some(Command::Learn { rules, appearance }) => {
            show(
                Launch { opening: Some(Opening::Lessons(rules)), ..Launch::default() },
                &appearance,
            )?;
        }
        Some(Command::Open { file, game, appearance }) => {
            let launch = Launch {
                opening: Some(Opening::New(cli.play.session()?)),
                file: Some(files::open(&file, game, !appearance.plain)?),
                has_read_input: collection::is_standard_input(&file),
                theme: None,
            };
            show(launch, &appearance)?;
        }
        Some(Command::Best { setup, time }) => {
            coach::best(&setup.game()?, Duration::from_millis(time))?;
        }
        Some(Command::Review { file, game }) => {
            let record = collection::game(&file, game.get()).map_err(explain)?;
            files::warn(&record, game.get())?;
            coach::review(record, Translator::default())?;
        }
        Some(Command::Completions { shell }) => {
            // It would panic on a closed pipe, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "checkers", &mut script);
            io::stdout().write_all(&script)?;
        }
        Some(Command::Export) => files::export()?,
        Some(Command::Check { file }) => return files::check(&file),
        Some(Command::Moves(setup)) => {
            for legal in sorted_moves(&setup.game()?) {
                writeln!(io::stdout(), "{legal}")?;
            }
        }
        Some(Command::Perft { depth, setup }) => {
            let game = setup.game()?;
            writeln!(io::stdout(), "{}", game.position().perft(game.rules(), depth))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn show(launch: Launch, appearance: &Appearance) -> Result<()> {
    let launch = Launch { theme: appearance.theme, ..launch };
    let translator = Translator { is_ascii: appearance.ascii };
    if appearance.plain {
        plain::play(launch, translator)
    } else {
        terminal::play(launch, translator, !appearance.no_mouse)
    }
}

fn explain(error: store::Error) -> anyhow::Error {
    anyhow!(Translator::default().text(&Message::Failure(error)))
}
