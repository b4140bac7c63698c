//! What each command does.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;

use crate::{
    app::App,
    cli::{Cli, Command},
    terminal,
};

pub fn run(cli: Cli) -> Result<ExitCode> {
    match cli.command {
        None => terminal::play(App::new(cli.setup.game()?))?,
        Some(Command::Moves(setup)) => {
            let mut moves = setup.game()?.legal_moves().to_vec();
            moves.sort_by(|a, b| a.path().cmp(b.path()));
            moves.iter().try_for_each(|legal| writeln!(io::stdout(), "{legal}"))?;
        }
        Some(Command::Perft { depth, setup }) => {
            let game = setup.game()?;
            writeln!(io::stdout(), "{}", game.position().perft(game.rules(), depth))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
