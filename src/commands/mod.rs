//! What each command does.

mod files;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;

use crate::{
    app::App,
    cli::{Cli, Command},
    host::Host,
    store::Store,
    terminal,
};

pub fn run(cli: Cli) -> Result<ExitCode> {
    let mut host = Host::new(Store::locate());
    match cli.command {
        None if cli.play.describes_a_game() => terminal::play(App::new(cli.play.sitting()?), host)?,
        None => terminal::play(host.pick_up(), host)?,
        Some(Command::Export) => files::export()?,
        Some(Command::Open { file, game }) => {
            let mut app = App::new(cli.play.sitting()?);
            files::open(&file, game, &mut app)?;
            terminal::play(app, host)?;
        }
        Some(Command::Moves(setup)) => {
            let mut moves = setup.game()?.legal_moves().to_vec();
            moves.sort_by(|a, b| a.path().cmp(b.path()));
            moves.iter().try_for_each(|legal| writeln!(io::stdout(), "{legal}"))?;
        }
        Some(Command::Check { file }) => return files::check(&file),
        Some(Command::Perft { depth, setup }) => {
            let game = setup.game()?;
            writeln!(io::stdout(), "{}", game.position().perft(game.rules(), depth))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
