//! Checkers for two people at one terminal.
//!
//! Imports point down this list, and on to the library: `cli`, `runtime`, `ui`, `app`, `exchange`,
//! `text`, `store`, `coach`, `model`.

mod app;
mod cli;
mod coach;
mod exchange;
mod model;

mod runtime;
mod store;
#[cfg(test)]
mod tests;
mod text;
mod ui;

fn main() -> std::process::ExitCode {
    cli::main()
}
