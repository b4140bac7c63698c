//! The commands that think.

use std::{
    collections::BTreeSet,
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
    store,
    text::{Message, Translator},
};

/// The tag that lists the moves, counted from 1, to which a review has added its note.
const REVIEWED: &str = "Reviewed";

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
    let (record, line) = (tree.main_record(), tree.main_line());
    let job = Job::Review(Arc::new(record.game.clone()), store::computer_of(&record));
    job.run(&mut Engine::new(), &AtomicBool::new(false), |finding| {
        let Finding::TurningPoints(points) = finding else { return };
        let listed = tree.tag(REVIEWED).unwrap_or_default().split(' ');
        let mut reviewed: BTreeSet<usize> = listed.filter_map(|ply| ply.parse().ok()).collect();
        for point in points {
            let ply = point.ply + 1;
            let Some(&at) = line.get(ply) else { continue };
            let note = tree.annotation(at).text();
            let has_our_note = reviewed.contains(&ply) && !note.is_empty();
            if !has_our_note {
                annotate(&mut tree, at, &point, translator);
                reviewed.insert(ply);
            }
        }
        let plies: Vec<_> = reviewed.iter().map(ToString::to_string).collect();
        tree.set_tag(REVIEWED, &plies.join(" "));
    });
    Ok(write!(io::stdout(), "{tree}")?)
}

fn annotate(tree: &mut Tree, node: NodeId, point: &TurningPoint, translator: Translator) {
    let judgement = Message::Judgement(Box::new(point.clone()));
    let better = point.mistake().map(|mistake| Message::BetterWas(mistake.better, point.mover));
    let annotation = tree.annotation(node).clone();

    // The file's own `$1` to `$6` are kept, and would contradict our mark.
    if annotation.full_mark() == annotation.mark() {
        tree.set_mark(node, point.mark());
    }
    let explanation: Vec<_> = [judgement].into_iter().chain(better).collect();
    tree.set_text(node, &format!("{} {}", annotation.text(), translator.line(&explanation)));
}
