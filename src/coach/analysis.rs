//! The best few moves of a position, looked at ever more deeply.

use std::{
    cmp::Reverse,
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use checkers::{
    Game, Move,
    engine::{Engine, Limit, Score},
};

use super::{Finding, Spot, ranking::worth_of};

const SHOWN: usize = 3;
/// No deeper look is begun after this long. The last takes about as long as all before it.
const PATIENCE: Duration = Duration::from_secs(2);
const MOST_NODES: u64 = 1 << 24;

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// For the side to move.
    pub score: Score,
    pub moves: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub spot: Spot,
    /// The best first.
    pub lines: Vec<Line>,
    pub is_final: bool,
}

impl Analysis {
    /// Black's share of the chances, from 0 to 1.
    pub fn share(&self) -> f32 {
        let own = super::review::share(worth_of(self.lines.first().map(|line| line.score)));
        if self.spot.position.turn() == checkers::Side::Black { own } else { 1.0 - own }
    }
}

/// Returns the last, unless it is stopped.
pub(super) fn run(
    spot: Spot,
    engine: &mut Engine,
    stop: &AtomicBool,
    report: &mut impl FnMut(Finding),
) -> Option<Analysis> {
    let started = Instant::now();
    let mut nodes = 1000;
    loop {
        let mut lines: Vec<_> =
            spot.moves().filter_map(|(first, _)| line(spot, first, nodes, engine, stop)).collect();
        if stop.load(Ordering::Relaxed) {
            return None;
        }
        lines.sort_by_key(|line| Reverse(worth_of(Some(line.score))));
        lines.truncate(SHOWN);
        nodes *= 2;
        let analysis =
            Analysis { spot, lines, is_final: started.elapsed() > PATIENCE || nodes > MOST_NODES };
        if analysis.is_final {
            return Some(analysis);
        }
        report(Finding::Analysis(analysis));
    }
}

fn line(
    spot: Spot,
    first: Move,
    nodes: u64,
    engine: &mut Engine,
    stop: &AtomicBool,
) -> Option<Line> {
    let mut game = Game::from_position(spot.rules, spot.position);
    game.play(first).ok()?;
    let Some(answer) = engine.analyse(&game, Limit::Nodes(nodes), stop) else {
        return Some(Line { score: Score::Win(1), moves: vec![first] });
    };
    let score = match answer.score() {
        Score::Win(moves) => Score::Loss(moves + 1),
        Score::Lead(lead) => Score::Lead(-lead),
        Score::Loss(moves) => Score::Win(moves + 1),
    };
    Some(Line { score, moves: [&[first], answer.line()].concat() })
}
