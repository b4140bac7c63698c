//! Fits the engine's weights to its own games. `docs/engine.md` gives the command.

mod play;
mod sample;
mod train;
mod weights;

use std::{fs, path::PathBuf};

use anyhow::Result;
use checkers::Rules;
use clap::Parser;
use weights::Weights;

struct Round {
    /// Of all the games, in hundredths.
    share: u32,
    /// Over its own games and those kept from earlier rounds.
    passes: u16,
    /// The first games are too badly played to go on learning from.
    is_kept: bool,
}

const ROUNDS: [Round; 9] = [
    Round { share: 1, passes: 4, is_kept: false },
    Round { share: 2, passes: 4, is_kept: false },
    Round { share: 3, passes: 3, is_kept: false },
    Round { share: 4, passes: 3, is_kept: false },
    Round { share: 8, passes: 2, is_kept: true },
    Round { share: 16, passes: 2, is_kept: true },
    Round { share: 20, passes: 1, is_kept: true },
    Round { share: 22, passes: 1, is_kept: true },
    Round { share: 24, passes: 4, is_kept: true },
];

/// Plays games and fits the weights to them, in turn. The same arguments always give the same file
#[derive(Parser)]
struct Options {
    rules: Rules,
    /// Games to play in all
    games: u32,
    /// The file to write after each round
    weights: PathBuf,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let mut random = fastrand::Rng::with_seed(1);
    let mut weights = Weights::new(&mut random);
    let mut samples = Vec::new();
    for round in ROUNDS {
        let games = options.games / 100 * round.share;
        samples.extend(play::games(options.rules, games, &weights.to_bytes(), &mut random)?);
        train::fit(&mut weights, &mut samples, round.passes, &mut random);
        fs::write(&options.weights, weights.to_bytes())?;
        if !round.is_kept {
            samples.clear();
        }
    }
    Ok(())
}
