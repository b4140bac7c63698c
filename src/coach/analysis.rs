//! The best few moves of a position, looked at ever more deeply.

use std::{
    cmp::Reverse,
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use checkers::{
    Game, Move,
    engine::{Engine, Limit, Score, Solution},
};

use super::{
    Finding, GameState,
    worth::{Prospect, share, worth_of},
};

const SHOWN: usize = 3;
/// No deeper look is begun after this long. The last takes about as long as all before it.
const PATIENCE: Duration = Duration::from_secs(2);
const MOST_NODES: u64 = 1 << 24;
const LONGEST_SOLVED_LINE: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// For the side to move.
    pub prospect: Prospect,
    pub moves: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BestLines {
    pub state: GameState,
    /// The best first.
    pub lines: Vec<Line>,
    pub is_final: bool,
}

impl BestLines {
    /// Black's share of the chances, from 0 to 1.
    pub fn share(&self) -> f32 {
        let best = self.lines.first().map_or(Solution::Loss(0).into(), |line| line.prospect);
        let own = share(worth_of(best));
        if self.state.position.turn() == checkers::Side::Black { own } else { 1.0 - own }
    }
}

/// Returns the last, unless it is stopped.
pub(super) fn run(
    state: GameState,
    engine: &mut Engine,
    stop: &AtomicBool,
    report: &mut impl FnMut(Finding),
) -> Option<BestLines> {
    if let Some(solved) = engine.solve_moves(state.rules, state.position, stop) {
        let mut lines = Vec::new();
        for (first, solution) in solved.into_iter().take(SHOWN) {
            let rest = perfect_line(state.after(first), LONGEST_SOLVED_LINE, engine, stop)?;
            lines.push(Line { prospect: solution.into(), moves: [vec![first], rest].concat() });
        }
        return Some(BestLines { state, lines, is_final: true });
    }
    let started = Instant::now();
    let mut nodes = 1000;
    loop {
        let mut lines: Vec<_> = state
            .moves()
            .filter_map(|(first, _)| line(state, first, nodes, engine, stop))
            .collect();
        if stop.load(Ordering::Relaxed) {
            return None;
        }
        lines.sort_by_key(|line| Reverse(worth_of(line.prospect)));
        lines.truncate(SHOWN);
        nodes *= 2;
        let analysis = BestLines {
            state,
            lines,
            is_final: started.elapsed() > PATIENCE || nodes > MOST_NODES,
        };
        if analysis.is_final {
            return Some(analysis);
        }
        report(Finding::BestLines(analysis));
    }
}

fn line(
    state: GameState,
    first: Move,
    nodes: u64,
    engine: &mut Engine,
    stop: &AtomicBool,
) -> Option<Line> {
    let mut game = Game::from_position(state.rules, state.position);
    game.play(first).ok()?;
    let Some(answer) = engine.analyse(&game, Limit::Nodes(nodes), stop) else {
        return Some(Line { prospect: Solution::Win(1).into(), moves: vec![first] });
    };
    let score = match answer.score() {
        Score::Win(moves) => Score::Loss(moves + 1),
        Score::Lead(lead) => Score::Lead(-lead),
        Score::Loss(moves) => Score::Win(moves + 1),
    };
    Some(Line { prospect: Prospect::Score(score), moves: [&[first], answer.line()].concat() })
}

/// Best play in a solved ending. `None` if it is stopped.
pub(super) fn perfect_line(
    mut state: GameState,
    plies: usize,
    engine: &mut Engine,
    stop: &AtomicBool,
) -> Option<Vec<Move>> {
    let mut line = Vec::new();
    while line.len() < plies {
        let solved = engine.solve_moves(state.rules, state.position, stop)?;
        let Some(&(best, _)) = solved.first() else { break };
        line.push(best);
        state = state.after(best);
    }
    Some(line)
}
