//! Checkers for two people at one terminal.

mod app;
mod cli;
mod coach;
mod commands;
mod events;
mod host;
mod pdn_file;
mod plain;
mod store;
mod terminal;
mod ui;
mod words;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;

fn main() -> ExitCode {
    let cli = match cli::Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => {
            // It quotes the arguments, which may hold control codes.
            let _ = writeln!(
                io::stderr(),
                "{}",
                error.to_string().trim_end().replace(|c: char| c.is_control() && c != '\n', "")
            );
            return ExitCode::from(2);
        }
        Err(help) => help.exit(),
    };
    commands::run(cli).unwrap_or_else(|error| {
        let cause = error.downcast_ref::<io::Error>().map(io::Error::kind);
        if cause == Some(io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        // Not `eprintln!`, which panics when the window has closed.
        let _ = writeln!(io::stderr(), "checkers: {error:#}");
        ExitCode::FAILURE
    })
}
