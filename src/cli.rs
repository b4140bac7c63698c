//! The command line.

use checkers::{Game, Position, Rules};
use clap::{Args, Parser, Subcommand};

/// Checkers for two people at one terminal. With no command, it opens on the board.
#[derive(Parser)]
#[command(name = "checkers", version, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub setup: Setup,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print each legal move on its own line
    Moves(Setup),
    /// Count the move sequences of a given length
    Perft {
        /// How many moves, counting both sides'
        depth: u8,
        #[command(flatten)]
        setup: Setup,
    },
}

#[derive(Args)]
pub struct Setup {
    /// single-jump (the default: a jump ends the turn) or english (the tournament game)
    #[arg(long)]
    pub rules: Option<Rules>,
    /// The first position, such as B:W21,22,K5:B1,2
    #[arg(long)]
    pub fen: Option<String>,
}

impl Setup {
    pub fn game(&self) -> anyhow::Result<Game> {
        let start = self.fen.as_deref().map_or(Ok(Position::START), str::parse);
        let start = start.map_err(|fault| anyhow::anyhow!("bad FEN: {fault}"))?;
        Ok(Game::from_position(self.rules.unwrap_or_default(), start))
    }
}
