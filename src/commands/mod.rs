//! What each command does.

mod coach;
mod files;

use std::{
    io::{self, IsTerminal, Write},
    process::ExitCode,
    time::Duration,
};

use anyhow::Result;
use checkers::Game;

use crate::{
    app::{Action, App, Sitting, sorted_moves},
    cli::{Cli, Command, Look},
    host::Host,
    pdn_file, plain,
    store::Store,
    terminal,
};

pub fn run(cli: Cli) -> Result<ExitCode> {
    let mut host = Host::new(Store::locate());
    match cli.command {
        None => {
            let is_a_script = cli.look.plain && !io::stdin().is_terminal();
            let is_new = cli.play.describes_a_game() || is_a_script;
            let app = if is_new { App::new(cli.play.sitting()?) } else { host.pick_up() };
            show(app, host, &cli.look)?;
        }
        Some(Command::Learn { rules, look }) => {
            let mut app = App::new(Sitting::new(Game::new(rules), None));
            app.perform(Action::Learn);
            show(app, host, &look)?;
        }
        Some(Command::Open { file, game, look }) => {
            let mut app = App::new(cli.play.sitting()?);
            files::open(&file, game, &mut app)?;
            anyhow::ensure!(
                !look.plain || app.overlay.is_none(),
                "with --plain, choose one of the games by --game N"
            );
            show(app, host, &look)?;
        }
        Some(Command::Best { setup, time }) => {
            coach::best(&setup.game()?, Duration::from_millis(time))?
        }
        Some(Command::Review { file, game }) => coach::review(pdn_file::game(&file, game.get())?)?,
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

fn show(mut app: App, host: Host, look: &Look) -> Result<()> {
    if look.plain {
        return plain::play(app, host, look.ascii);
    }
    host.recall_settings(&mut app);
    app.settings.theme = look.theme.unwrap_or(app.settings.theme);
    terminal::play(app, host, look.ascii, !look.no_mouse)
}
