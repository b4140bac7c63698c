//! Plays two players against each other, from three-move openings, each from both sides.
//!
//! A player is `engine`, the name of a level, `auto`, `look N`, or a shell command. `look N` counts pieces N moves ahead, and chooses
//! at random among equals. `auto` meets a new person every 16 games, and only the last eight of those count.
//! For each move, a command gets one
//! line: the milliseconds allowed, then the FEN of every position of the game so far. It answers
//! with one line: its move, or the FEN after it. A draw is claimed as soon as it can be.

use std::{
    collections::HashSet,
    io::{BufRead, BufReader, Write},
    process::{ChildStdin, ChildStdout, Command, Stdio},
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use checkers::{
    Game, Move, Position, Route, Rules, Side,
    engine::{Engine, Level, Limit},
};
use clap::Parser;

#[derive(Parser)]
struct Options {
    first: String,
    second: String,
    #[arg(long, default_value_t = Rules::English)]
    rules: Rules,
    /// Each is played twice. There are 216
    #[arg(long, default_value_t = 216)]
    openings: usize,
    /// Milliseconds for each move
    #[arg(long, default_value_t = 20)]
    time: u64,
    /// Accept a level's offer to resign
    #[arg(long)]
    resign: bool,
}

enum Player {
    Engine(Engine),
    Level(Engine, Level),
    /// With the other player's results.
    Auto(Engine, Vec<(Level, bool)>),
    Looking(u8),
    Command(ChildStdin, BufReader<ChildStdout>),
}

impl Player {
    fn named(name: &str) -> Result<Self> {
        if name == "engine" {
            return Ok(Self::Engine(Engine::new()));
        } else if name == "auto" {
            return Ok(Self::Auto(Engine::new(), Vec::new()));
        } else if let Some(plies) = name.strip_prefix("look ") {
            return Ok(Self::Looking(plies.parse()?));
        } else if let Some(level) = Level::named(name) {
            return Ok(Self::Level(Engine::new(), level));
        }
        let child = Command::new("sh")
            .args(["-c", name])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let (input, output) = child.stdin.zip(child.stdout).context("no pipes")?;
        Ok(Self::Command(input, BufReader::new(output)))
    }

    fn choose(&mut self, game: &Game, time: u64, seed: u64) -> Result<Move> {
        let (limit, never) = (Limit::Time(Duration::from_millis(time)), AtomicBool::new(false));
        match self {
            Self::Engine(engine) => engine.analyse(game, limit, &never).map(|found| found.best()),
            Self::Level(engine, level) => engine.choose(game, *level, limit, seed, &never),
            Self::Auto(engine, results) => {
                engine.choose(game, Level::suited_to(results.clone()), limit, seed, &never)
            }
            Self::Looking(plies) => looking(game, *plies, seed),
            Self::Command(input, output) => {
                let positions: Vec<_> =
                    game.positions().map(|position| position.to_string()).collect();
                input.write_all(format!("{time} {}\n", positions.join(" ")).as_bytes())?;
                let mut answer = String::new();
                output.read_line(&mut answer)?;
                match answer.parse() {
                    Ok(position) => successors(game)
                        .find(|next| next.position() == position)
                        .and_then(|next| next.moves().next_back()),
                    Err(_) => Some(game.find(&answer.parse::<Route>()?)?),
                }
            }
        }
        .with_context(|| format!("no legal move was given in {}", game.position()))
    }
}

fn looking(game: &Game, plies: u8, seed: u64) -> Option<Move> {
    let mut moves: Vec<_> = game.position().successors(game.rules()).collect();
    fastrand::Rng::with_seed(seed).shuffle(&mut moves);
    let best = moves
        .into_iter()
        .min_by_key(|&(_, after)| lead(after, game.rules(), plies.saturating_sub(1), 100));
    best.map(|(legal, _)| legal)
}

/// In pieces, for the side to move. It stops looking once it has `enough`.
fn lead(position: Position, rules: Rules, plies: u8, enough: isize) -> isize {
    if plies == 0 {
        let [own, other] = [position.turn(), !position.turn()]
            .map(|side| position.pieces(side).len().cast_signed());
        return own - other;
    }
    let mut best = -50 - isize::from(plies);
    for (_, after) in position.successors(rules) {
        best = best.max(-lead(after, rules, plies - 1, -best));
        if best >= enough {
            break;
        }
    }
    best
}

fn successors(game: &Game) -> impl Iterator<Item = Game> + use<> {
    let game = game.clone();
    game.legal_moves().to_vec().into_iter().filter_map(move |legal| {
        let mut next = game.clone();
        next.play(legal).ok().map(|()| next)
    })
}

fn main() -> Result<()> {
    let options = Options::parse();
    let mut players = [Player::named(&options.first)?, Player::named(&options.second)?];
    let mut random = fastrand::Rng::with_seed(1);
    let mut openings = vec![Game::new(options.rules)];
    for _ in 0..3 {
        let mut seen = HashSet::new();
        openings = openings
            .iter()
            .flat_map(successors)
            .filter(|game| seen.insert(game.position()))
            .collect();
    }
    random.shuffle(&mut openings);

    // For the first player: losses, draws and wins, and the share of the points of each opening.
    let (mut tally, mut shares) = ([0_u32; 3], Vec::new());
    // The games that took 100 moves of both sides or fewer, and the draws with one side two pieces up.
    let (mut short, mut unfinished) = (0, 0);
    let mut thought = [(Duration::ZERO, 0_u32); 2];
    for (place, opening) in openings.iter().take(options.openings).enumerate() {
        let (mut points, mut counts) = (0, true);
        for player in &mut players {
            if let Player::Auto(_, results) = player {
                counts = place % 8 >= 4;
                results.retain(|_| place % 8 > 0);
            }
        }
        for first_plays in Side::BOTH {
            let mut game = opening.clone();
            while game.outcome().is_none() && game.claim().is_none() {
                let (player, started) =
                    (usize::from(game.position().turn() != first_plays), Instant::now());
                if let (Player::Level(engine, _), true) = (&mut players[player], options.resign)
                    && engine.is_hopeless(&game, &AtomicBool::new(false))
                {
                    game.resign(game.position().turn())?;
                    break;
                }
                if let [only] = *game.legal_moves() {
                    game.play(only)?;
                    continue;
                }
                game.play(players[player].choose(&game, options.time, random.u64(..))?)?;
                thought[player] = (thought[player].0 + started.elapsed(), thought[player].1 + 1);
            }
            let winner = game.outcome().and_then(checkers::Outcome::winner);
            let result = winner.map_or(1, |winner| 2 * u8::from(winner == first_plays));
            for (player, side) in players.iter_mut().zip([first_plays, !first_plays]) {
                if let (Player::Auto(_, results), Some(winner)) = (player, winner) {
                    results.push((Level::suited_to(results.clone()), winner != side));
                }
            }
            if !counts {
                continue;
            }
            let [black, white] = Side::BOTH.map(|side| game.position().pieces(side).len());
            short += u32::from(game.moves().len() <= 100);
            unfinished += u32::from(winner.is_none() && black.abs_diff(white) >= 2);
            tally[usize::from(result)] += 1;
            points += result;
        }
        shares.extend(counts.then(|| f64::from(points) / 4.0));
    }

    let pairs = f64::from(tally.iter().sum::<u32>()) / 2.0;
    let mean = shares.iter().sum::<f64>() / pairs;
    let variance = shares.iter().map(|share| (share - mean).powi(2)).sum::<f64>() / (pairs - 1.0);
    let [first, second] = thought.map(|(time, moves)| time / moves.max(1));
    let ([lost, drawn, won], margin) = (tally, 196.0 * (variance / pairs).sqrt());
    println!(
        "+{won} ={drawn} -{lost}: {:.1}% ± {margin:.1} (95%); {first:.1?} and {second:.1?} a move",
        100.0 * mean
    );
    println!("{short} over within 100 moves; {unfinished} drawn with a lead of two pieces");
    Ok(())
}
