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
    pdn::{NodeId, Tree},
};

use crate::{
    coach::{Finding, Job, TurningPoint},
    model::Language,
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
            if let Some(&node) = line.get(point.ply + 1) {
                annotate(&mut tree, node, &point, translator);
            }
        }
    });
    Ok(write!(io::stdout(), "{tree}")?)
}

fn annotate(tree: &mut Tree, node: NodeId, point: &TurningPoint, translator: Translator) {
    let judgement = Message::Judgement(Box::new(point.clone()));
    let better = point.mistake().map(|mistake| Message::BetterWas(mistake.better));
    let annotation = tree.annotation(node).clone();
    if says_the_like(annotation.text(), better.as_ref().unwrap_or(&judgement)) {
        return;
    }
    // The file's own `$1` to `$6` are kept, and would contradict our mark.
    if annotation.full_mark() == annotation.mark() {
        tree.set_mark(node, point.mark());
    }
    let explanation: Vec<_> = [judgement].into_iter().chain(better).collect();
    tree.set_text(node, &format!("{} {}", annotation.text(), translator.line(&explanation)));
}

/// Whether an earlier review has left this sentence, in any language and about any move.
fn says_the_like(text: &str, sentence: &Message) -> bool {
    Language::ALL.into_iter().any(|language| {
        let said = checkers::printable(&Translator { language, is_ascii: false }.text(sentence));
        let opening = said.split(char::is_numeric).next().unwrap_or(&said);
        text.split(opening).skip(1).any(|rest| !rest.starts_with(char::is_alphabetic))
    })
}
