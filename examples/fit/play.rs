//! The engine against itself, from random openings.

use std::{io::Write, sync::atomic::AtomicBool};

use anyhow::Result;
use checkers::{
    Game, Rules, Side,
    engine::{Engine, Limit, Score},
};

use crate::model;

/// A lead that ends a game once it has stood for several moves.
const WINNING: i16 = 450;
/// Moves without a capture that end a game.
const BLOODLESS: usize = 50;

pub fn games(rules: Rules, count: u64, nodes: u64, seed: u64, out: &mut impl Write) -> Result<()> {
    let (mut engine, mut random) = (Engine::new(), fastrand::Rng::with_seed(seed));
    let never = AtomicBool::new(false);
    for _ in 0..count {
        let mut game = Game::new(rules);
        // Most random moves are near the best, so that most games are close. The rest show the
        // lopsided positions that a search meets all the time.
        let (opening, tolerance) =
            (random.usize(3..24), if random.u8(..3) == 0 { 200 } else { 35 });
        let (mut samples, mut decisive, mut bloodless) = (Vec::new(), 0, 0);
        let mut lead = 0;
        while decisive < 4 && bloodless < BLOODLESS && game.claim().is_none() {
            let (position, moves) = (game.position(), game.legal_moves());
            let mut search = |game: &Game, nodes| engine.analyse(game, Limit::Nodes(nodes), &never);
            let mut chosen = match *moves {
                [] => break,
                [only] => only,
                _ => {
                    let Some(found) = search(&game, nodes) else { break };
                    let score = hundredths(found.score());
                    lead = if position.turn() == Side::Black { score } else { -score };
                    decisive = if lead.abs() >= WINNING { decisive + 1 } else { 0 };
                    if position.jumpers().is_empty() && !model::is_a_hunt(position) {
                        samples.push((position, score));
                    }
                    found.best()
                }
            };
            if game.moves().len() < opening && moves.len() > 1 {
                let other = moves[random.usize(..moves.len())];
                game.play(other)?;
                let reply = search(&game, 1).map_or(-WINNING, |found| hundredths(found.score()));
                game.undo();
                let best = if position.turn() == Side::Black { lead } else { -lead };
                chosen = if best + reply <= tolerance { other } else { chosen };
            }
            bloodless = if chosen.is_jump() { 0 } else { bloodless + 1 };
            game.play(chosen)?;
        }
        let for_black = result_for_black(&game, lead);
        for (position, score) in samples {
            let result = if position.turn() == Side::Black { for_black } else { 1.0 - for_black };
            writeln!(out, "{position} {score} {result:.2}")?;
        }
    }
    Ok(())
}

fn hundredths(score: Score) -> i16 {
    match score {
        Score::Win(_) => 1000,
        Score::Lead(lead) => lead,
        Score::Loss(_) => -1000,
    }
}

/// So quick a search often fails to finish a won game, so a piece more counts as most of a win.
fn result_for_black(game: &Game, lead: i16) -> f32 {
    let [black, white] = Side::BOTH.map(|side| game.position().pieces(side).len());
    match game.outcome().and_then(checkers::Outcome::winner) {
        Some(winner) => f32::from(winner == Side::Black),
        None if lead.abs() >= WINNING => f32::from(lead > 0),
        None if black > white && lead > 40 => 0.93,
        None if white > black && lead < -40 => 0.07,
        None => 0.5,
    }
}
