//! How good each move of a position is.

use std::sync::atomic::{AtomicBool, Ordering};

use checkers::{
    Game, Move,
    engine::{Engine, Limit, Score, Solution},
};

use super::worth::{DECIDED, Prospect, WINNING, WON, worth_of};

/// A move this close to the best is as good.
const MARGIN: i32 = 12;
const HOPELESS: i32 = 400;
/// As far back as a draw can be claimed.
const REMEMBERED_MOVES: usize = 80;

#[derive(Clone, Debug, PartialEq)]
pub struct Ranking {
    pub best: Move,
    /// What the search of the whole position makes of it, for the side to move.
    worth: i32,
    /// For the side to move, worst first.
    worths: Vec<(Move, i32)>,
    /// The best first. Empty unless the ending is solved.
    solved: Vec<(Move, Solution)>,
}

impl Ranking {
    /// It gives `nodes` to the position, and as many again to its moves. `None` if it is stopped, or
    /// there is no move.
    pub fn of(game: &Game, nodes: u64, engine: &mut Engine, stop: &AtomicBool) -> Option<Self> {
        let mut game = recent_part(game)?;
        let found = engine.analyse(&game, Limit::Nodes(nodes), stop)?;
        let liked = found.best();
        let solved = engine.solve_moves(game.rules(), game.position(), stop).unwrap_or_default();
        let moves = game.legal_moves();
        let mut worths = Vec::new();
        for &legal in moves.iter() {
            game.play(legal).ok()?;
            worths.push((legal, -worth(&game, nodes / moves.len() as u64, engine, stop)?));
            game.undo();
        }
        worths.sort_by_key(|&(_, worth)| worth);
        // In a solved ending, the search only chooses between equals.
        let perfect = solved.iter().max_by_key(|&&(legal, solution)| (solution, legal == liked));
        let prospect =
            perfect.map_or(Prospect::Score(found.score()), |&(_, solution)| solution.into());
        Some(Self {
            best: perfect.map_or(liked, |&(best, _)| best),
            worth: worth_of(prospect),
            worths,
            solved,
        })
    }

    pub fn is_won(&self) -> bool {
        self.worth.max(self.worth_of(self.best)) >= DECIDED
    }

    pub fn is_lost(&self) -> bool {
        self.worth <= -DECIDED || self.worths.iter().all(|&(_, worth)| worth <= -DECIDED)
    }

    pub fn is_hopeless(&self) -> bool {
        self.worth.max(self.worth_of(self.best)) <= -HOPELESS
    }

    pub fn is_bad(&self) -> bool {
        self.worth.min(self.worth_of(self.best)) <= -WINNING
    }

    pub fn solution_of(&self, played: Move) -> Option<Solution> {
        self.solved.iter().find(|&&(legal, _)| legal == played).map(|&(_, solution)| solution)
    }

    pub fn worth_of(&self, played: Move) -> i32 {
        self.worths.iter().find(|&&(legal, _)| legal == played).map_or(-WON, |&(_, worth)| worth)
    }

    /// The best first. The further ahead or behind one is, the less a small difference matters.
    pub fn as_good(&self) -> Vec<Move> {
        let best = self.worth_of(self.best);
        let least = best - MARGIN - best.abs() / 20;
        let others = self
            .worths
            .iter()
            .rev()
            .filter(|&&(legal, worth)| legal != self.best && worth >= least);
        [self.best].into_iter().chain(others.map(|&(legal, _)| legal)).collect()
    }

    /// Those that are worse at all, worst first.
    pub fn worse(&self) -> impl Iterator<Item = Move> {
        let best = self.worth_of(self.best);
        self.worths.iter().filter(move |&&(_, worth)| worth < best).map(|&(legal, _)| legal)
    }
}

/// For the side to move. `None` if it is stopped.
pub fn worth(game: &Game, nodes: u64, engine: &mut Engine, stop: &AtomicBool) -> Option<i32> {
    if let Some(solution) = engine.solve(game.rules(), game.position(), stop) {
        return Some(worth_of(solution.into()));
    }
    let found = engine.analyse(&recent_part(game)?, Limit::Nodes(nodes), stop);
    let score = found.map_or(Score::Loss(0), |found| found.score());
    (!stop.load(Ordering::Relaxed)).then(|| worth_of(Prospect::Score(score)))
}

/// The search counts back through every quiet move, which would make a long review quadratic.
fn recent_part(game: &Game) -> Option<Game> {
    let count = game.moves().len().min(REMEMBERED_MOVES);
    let start = game.positions().rev().take(count + 1).last().unwrap_or(game.start());
    let mut recent = Game::from_position(game.rules(), start);
    let latest: Vec<_> = game.moves().rev().take(count).collect();
    recent.play_all(latest.into_iter().rev()).ok()?;
    Some(recent)
}
