//! The engine against itself, with some random moves.

use std::{sync::atomic::AtomicBool, thread};

use anyhow::{Result, anyhow};
use checkers::engine::model;
use checkers::{
    Game, Move, Position, Rules, Side,
    engine::{Engine, Limit, Score},
};
use fastrand::Rng;

use crate::sample::{Sample, logit, sigmoid};

/// Not the machine's own number, so that the games are the same everywhere.
const THREADS: u32 = 4;
/// Positions to search for each move.
const NODES: u64 = 750;
/// A lead that ends a game once it has stood for three searches.
const WINNING: i16 = 330;
/// Kings' steps in a row that end a game.
const MOST_QUIET: usize = 20;
/// Searches in a row that end a game by finding an ending level.
const MOST_LEVEL: usize = 8;
/// How much of a position's target is the next position's. The rest is its own search's score.
const HINDSIGHT: f32 = 0.75;

/// A position where there was a choice.
struct Turn {
    position: Position,
    lead: i16,
    /// Whether the best move was played, so that the rest of the game tells of this position.
    was_followed: bool,
}

/// The samples from about `count` games, played with these weights.
pub fn games(rules: Rules, count: u32, weights: &[u8], random: &mut Rng) -> Result<Vec<Sample>> {
    let play = |mut random: Rng| -> Result<Vec<Sample>> {
        let mut engine = Engine::with_weights(weights);
        let mut samples = Vec::new();
        for _ in 0..count / THREADS {
            samples.extend(game(rules, &mut engine, &mut random)?);
        }
        Ok(samples)
    };
    thread::scope(|scope| {
        let seeds = (0..THREADS).map(|_| random.fork());
        let threads: Vec<_> = seeds.map(|random| scope.spawn(move || play(random))).collect();
        let mut samples = Vec::new();
        for thread in threads {
            samples.extend(thread.join().map_err(|_| anyhow!("a thread failed"))??);
        }
        Ok(samples)
    })
}

fn game(rules: Rules, engine: &mut Engine, random: &mut Rng) -> Result<Vec<Sample>> {
    let mut game = Game::new(rules);
    let opening = random.usize(4..24);
    // Most random moves are near the best, so that most games are close. The rest show the
    // lopsided positions that a search meets all the time.
    let tolerance = if random.u8(..4) == 0 { 200 } else { 40 };
    let mut turns = Vec::new();
    let mut decisive = 0;
    let mut quiet = 0;
    let mut level = 0;
    while decisive < 3 && quiet < MOST_QUIET && level < MOST_LEVEL && game.claim().is_none() {
        let position = game.position();
        let moves = game.legal_moves();
        let Some(&(mut chosen)) = random.choice(moves.iter()) else { break };
        if moves.len() > 1 && game.moves().len() >= 4 {
            let Some((best, lead)) = search(engine, &game, NODES) else { break };
            decisive = if lead.abs() >= WINNING { decisive + 1 } else { 0 };
            level = if lead.abs() <= 8 && model::phase(position) == 0 { level + 1 } else { 0 };
            let rarity = if game.moves().len() < opening { 2 } else { 16 };
            let is_tried = chosen != best && random.u8(..rarity) == 0;
            if !is_tried || lead - lead_after(engine, &mut game, chosen)? > tolerance {
                chosen = best;
            }
            turns.push(Turn { position, lead, was_followed: chosen == best });
            if model::is_a_hunt(position) {
                break;
            }
        }
        let is_quiet = !chosen.is_jump() && position.kings().contains(chosen.from());
        quiet = if is_quiet { quiet + 1 } else { 0 };
        game.play(chosen)?;
    }
    // So quick a search often fails to finish a won game, so with a piece more its score stands.
    let [black, white] = Side::BOTH.map(|side| game.position().pieces(side).len());
    let is_drawn = decisive == 0 && black == white && game.outcome().is_none();
    Ok(samples(&turns, is_drawn))
}

/// Works back from the end of the game: temporal-difference learning, with `HINDSIGHT` as lambda.
fn samples(turns: &[Turn], is_drawn: bool) -> Vec<Sample> {
    let mut samples = Vec::new();
    let mut later_for_black = is_drawn.then_some(0.5);
    for turn in turns.iter().rev() {
        let position = turn.position;
        let flip = |share: f32| if position.turn() == Side::Black { share } else { 1.0 - share };
        let mut target = sigmoid(logit(turn.lead));
        if let Some(later) = later_for_black.filter(|_| turn.was_followed) {
            target += HINDSIGHT * (flip(later) - target);
        }
        later_for_black = Some(flip(target));
        if position.jumpers().is_empty() && !model::is_a_hunt(position) {
            samples.push(Sample::new(position, target));
        }
    }
    samples
}

/// The mover's lead after a move, at a glance.
fn lead_after(engine: &mut Engine, game: &mut Game, chosen: Move) -> Result<i16> {
    game.play(chosen)?;
    let lead = search(engine, game, 1).map_or(WINNING, |(_, reply)| -reply);
    game.undo();
    Ok(lead)
}

fn search(engine: &mut Engine, game: &Game, nodes: u64) -> Option<(Move, i16)> {
    let found = engine.analyse(game, Limit::Nodes(nodes), &AtomicBool::new(false))?;
    let lead = match found.score() {
        Score::Win(_) => 1000,
        Score::Lead(lead) => lead,
        Score::Loss(_) => -1000,
    };
    Some((found.best(), lead))
}
