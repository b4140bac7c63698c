//! Fits the engine's weights to its own games. `docs/engine.md` gives the recipe.

#[path = "../../src/engine/model.rs"]
mod model;
mod play;
mod train;

use std::{
    fs,
    io::{self, BufWriter, Write},
    path::PathBuf,
};

use anyhow::Result;
use checkers::{Piece, Position, Rank, Rules, Side, Square};
use clap::Parser;

#[derive(Parser)]
enum Command {
    /// Plays games with the weights that are built in, and prints a line for each quiet position:
    /// its FEN, the search's score and the game's result, both for the side to move
    Play {
        rules: Rules,
        games: u64,
        /// Positions to search for each move
        nodes: u64,
        seed: u64,
    },
    /// Fits new weights to such lines on standard input
    Train { epochs: u16, weights: PathBuf },
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Play { rules, games, nodes, seed } => {
            let mut out = BufWriter::new(io::stdout().lock());
            play::games(rules, games, nodes, seed, &mut out)?;
            out.flush()?;
        }
        Command::Train { epochs, weights } => {
            fs::write(weights, train::fit(io::stdin().lock(), epochs)?)?
        }
    }
    Ok(())
}
