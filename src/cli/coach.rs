//! The commands that think.

use std::{
    io::{self, Write},
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use anyhow::{Result, ensure};
use checkers::{
    Game, Side,
    engine::{Engine, Limit, Solution},
    pdn::Tree,
};

use crate::{
    coach::{Finding, Job},
    store,
    text::{Message, Translator},
};

pub fn best(game: &Game, time: Duration) -> Result<()> {
    let found = Engine::new().analyse(game, Limit::Time(time), &AtomicBool::new(false));
    let found = found.ok_or(Message::HasNoMove(game.position().turn()))?;
    let line: Vec<_> = found.line().iter().map(ToString::to_string).collect();
    Ok(writeln!(io::stdout(), "{}\t{}\t{}", found.best(), found.score(), line.join(" "))?)
}

pub fn solve(game: &Game) -> Result<()> {
    let position = game.position();
    let count = (position.pieces(Side::Black) | position.pieces(Side::White)).len();
    ensure!(count <= Solution::MOST_PIECES, Message::TooManyToSolve(count));
    let solved = Engine::new().solve_moves(game.rules(), position, &AtomicBool::new(false));
    let best = solved.and_then(|solved| solved.first().copied());
    let (best, solution) = best.ok_or(Message::HasNoMove(position.turn()))?;
    Ok(writeln!(io::stdout(), "{best}\t{solution}")?)
}

pub fn review(mut tree: Tree, translator: Translator) -> Result<()> {
    let (record, line) = (tree.record_through(tree.root()), tree.line_through(tree.root()));
    let job = Job::Review(Arc::new(record.game.clone()), store::computer_of(&record));
    job.run(&mut Engine::new(), &AtomicBool::new(false), |finding| {
        let Finding::TurningPoints(points) = finding else { return };
        for point in points {
            let mut explanation = vec![Message::Judgement(Box::new(point.clone()))];
            explanation.extend(point.mistake().map(|mistake| Message::BetterWas(mistake.better)));
            let explanation = checkers::printable(&translator.line(&explanation));
            let Some(&node) = line.get(point.ply + 1) else { continue };
            tree.set_mark(node, point.mark());
            // A file that has been reviewed before already says it.
            let text = tree.annotation(node).text();
            if !text.contains(&explanation) {
                tree.set_text(node, &format!("{text} {explanation}"));
            }
        }
    });
    Ok(write!(io::stdout(), "{tree}")?)
}
