//! A player for both rule sets.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use checkers::engine::{Engine, Limit, Score};
//! use checkers::{Game, Rules};
//!
//! let game = Game::from_position(Rules::English, "B:W12:B3,4".parse()?);
//! let stop = AtomicBool::new(false);
//! let found = Engine::new().analyse(&game, Limit::Nodes(10_000), &stop).ok_or("no move")?;
//! assert_eq!(found.best().to_string(), "4-8");
//! assert_eq!(found.score(), Score::Win(1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod endings;
mod evaluator;
mod level;
#[doc(hidden)]
pub mod model;
mod network;
mod search;
mod transposition;

use std::{
    fmt,
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use crate::{Game, Move, Position, Rules};
use endings::Endings;
pub use endings::Solution;
use evaluator::Evaluator;
pub use level::Level;
use level::Sight;
use network::Network;
use search::Search;
use transposition::TranspositionTable;

/// Searches for moves. It holds up to 12 MB of what it has learnt, and the endings that it has
/// solved, so keep one for a whole game.
pub struct Engine {
    table: TranspositionTable,
    endings: Endings,
    /// What the table's scores are of.
    subject: Option<(Rules, Sight)>,
    /// Takes the place of the built-in network.
    network: Option<Box<Network>>,
}

/// How much to search. One move ahead is always searched, whatever the limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// For at most this long.
    Time(Duration),
    /// About this many positions. A new engine then always gives the same answer.
    Nodes(u64),
}

/// How the side to move stands. It displays as `+0.35`, `win:7` or `loss:8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// It wins in this many moves, counting both sides'.
    Win(u16),
    /// It is ahead, or behind, by about this many hundredths of a man.
    Lead(i16),
    /// It loses in this many moves, counting both sides'.
    Loss(u16),
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    best: Move,
    line: Vec<Move>,
    score: Score,
}

impl Analysis {
    /// The move to play.
    pub const fn best(&self) -> Move {
        self.best
    }

    /// The play that is expected, beginning with the best move.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// How the side to move stands after it.
    pub const fn score(&self) -> Score {
        self.score
    }
}

impl Engine {
    /// An engine that has seen nothing yet.
    pub fn new() -> Self {
        Self {
            table: TranspositionTable::new(),
            endings: Endings::default(),
            subject: None,
            network: None,
        }
    }

    /// An engine that judges by other weights, for the program that fits them. Their format belongs
    /// to one release.
    #[doc(hidden)]
    pub fn with_weights(weights: &[u8]) -> Self {
        Self { network: Some(Box::new(Network::read(weights))), ..Self::new() }
    }

    /// Forgets all that it has seen, so that it answers as a new engine would.
    pub fn clear(&mut self) {
        self.table.clear();
        self.subject = None;
    }

    /// Searches the game's position until the limit, or until another thread sets `stop`. Going
    /// back to an earlier position of the game counts as a draw. Returns `None` if the game is over.
    pub fn analyse(&mut self, game: &Game, limit: Limit, stop: &AtomicBool) -> Option<Analysis> {
        self.search(game, Sight::FULL, limit, stop).run(|_| 0)
    }

    /// The move of a player of this level, who stops short at `limit`. Moves that seem about as good
    /// are chosen among by `seed`, so that games vary. Returns `None` if the game is over.
    ///
    /// From [`Level::Medium`] up it [solves](Self::solve) an ending, which counts against a limit of
    /// time but not against one of positions.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        limit: Limit,
        seed: u64,
        stop: &AtomicBool,
    ) -> Option<Move> {
        let (rules, position, started) = (game.rules(), game.position(), Instant::now());
        // Half the time is kept for a search. What has been solved by then is not lost.
        let is_late = || matches!(limit, Limit::Time(time) if started.elapsed() > time / 2);
        let must_stop = || stop.load(Ordering::Relaxed) || is_late();
        let may_solve = level.knows_endings() && game.outcome().is_none();
        let solved = may_solve.then(|| self.endings.solve_moves(rules, position, &must_stop));
        let perfect = the_best_of(&solved.flatten().unwrap_or_default());
        if let [only] = perfect[..] {
            return Some(only);
        }
        let mut random = fastrand::Rng::with_seed(seed);
        let sight = level.sight(position, &mut random);
        // Variety would only make a hunt longer.
        let is_hunting = sight == Sight::FULL && level < Level::Master;
        let limit = limit.less(started.elapsed());
        let liking = |legal| {
            if is_hunting { 0 } else { level.liking(position, legal, rules, sight, &mut random) }
        };
        let found = self.search(game, sight, limit, stop).run(liking)?.best;
        // Of several moves that draw, the search's is the most likely to trouble the other side.
        if perfect.is_empty() || perfect.contains(&found) {
            Some(found)
        } else {
            random.choice(perfect)
        }
    }

    /// Whether the side to move has at most half as many pieces as the other, and a short search
    /// finds no way back.
    ///
    /// ```
    /// # use std::sync::atomic::AtomicBool;
    /// use checkers::{Game, Rules, engine::Engine};
    ///
    /// let game = Game::from_position(Rules::English, "B:WK14,K15,K22:BK1".parse()?);
    /// assert!(Engine::new().is_hopeless(&game, &AtomicBool::new(false)));
    /// # Ok::<(), checkers::FenError>(())
    /// ```
    pub fn is_hopeless(&mut self, game: &Game, stop: &AtomicBool) -> bool {
        let position = game.position();
        if 2 * position.own.len() > position.enemy.len() {
            return false;
        }
        if let Some(solution) = self.solve(game.rules(), position, stop) {
            return solution < Solution::Draw;
        }
        let score = self.analyse(game, Limit::Nodes(5000), stop).map(|found| found.score);
        matches!(score, Some(Score::Loss(_) | Score::Lead(..=-200)))
    }

    /// What comes of a position with best play. Returns `None` if it has more than
    /// [`Solution::MOST_PIECES`], or if another thread sets `stop`.
    ///
    /// The first question about some pieces solves all that they can become, which may take a second.
    ///
    /// ```
    /// # use std::sync::atomic::AtomicBool;
    /// use checkers::{Rules, engine::{Engine, Solution}};
    ///
    /// let stop = AtomicBool::new(false);
    /// let found = Engine::new().solve(Rules::English, "B:WK14:BK1,K2".parse()?, &stop);
    /// assert_eq!(found, Some(Solution::Win(33)));
    /// # Ok::<(), checkers::FenError>(())
    /// ```
    pub fn solve(
        &mut self,
        rules: Rules,
        position: Position,
        stop: &AtomicBool,
    ) -> Option<Solution> {
        self.endings.solve(rules, position, &|| stop.load(Ordering::Relaxed))
    }

    /// Each legal move with what comes of it for its player, the best first. Returns `None` if any
    /// leads to a position that [`solve`](Self::solve) has no answer for.
    pub fn solve_moves(
        &mut self,
        rules: Rules,
        position: Position,
        stop: &AtomicBool,
    ) -> Option<Vec<(Move, Solution)>> {
        self.endings.solve_moves(rules, position, &|| stop.load(Ordering::Relaxed))
    }

    fn search<'a>(
        &'a mut self,
        game: &Game,
        sight: Sight,
        limit: Limit,
        stop: &'a AtomicBool,
    ) -> Search<'a> {
        let subject = (game.rules(), sight);
        // A short-sighted player must not see further by remembering.
        if self.subject.replace(subject).is_some_and(|last| last != subject || sight != Sight::FULL)
        {
            self.table.forget();
        }
        let network = self.network.as_deref().unwrap_or_else(|| Network::of(game.rules()));
        let evaluator = Evaluator::new(network, sight.judges_position);
        Search::new(game, sight, limit, stop, &mut self.table, evaluator)
    }
}

/// Of moves that are sorted, those that are as good as the first.
fn the_best_of(solved: &[(Move, Solution)]) -> Vec<Move> {
    let best = solved.iter().take_while(|(_, solution)| *solution == solved[0].1);
    best.map(|&(legal, _)| legal).collect()
}

impl Limit {
    fn less(self, spent: Duration) -> Self {
        match self {
            Self::Time(time) => Self::Time(time.saturating_sub(spent)),
            Self::Nodes(_) => self,
        }
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Win(moves) => write!(f, "win:{moves}"),
            Self::Lead(lead) => write!(f, "{:+.2}", f32::from(lead) / 100.0),
            Self::Loss(moves) => write!(f, "loss:{moves}"),
        }
    }
}
