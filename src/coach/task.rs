//! A position to solve: a lesson, a puzzle, or a mistake to put right.

use std::sync::atomic::AtomicBool;

use checkers::{
    Game, Move, Rules, Side,
    engine::Engine,
    pdn::{Reader, Record, Tree},
};

use super::{
    Advice, Brief, GameState, Idea, Lesson, Slip, problem::Problem, proof::HORIZON,
    review::punishment, tactics::Payoff,
};

const SINGLE_JUMP: &str = include_str!("puzzles/single-jump.pdn");
const ENGLISH: &str = include_str!("puzzles/english.pdn");

#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    /// With no moves yet.
    pub start: Game,
    pub goal: Goal,
    /// From 1 to 5.
    pub level: Option<u8>,
    pub theme: Option<Motif>,
    /// What it teaches, if it belongs to the path.
    pub idea: Option<Idea>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Goal {
    Lesson(&'static Lesson),
    /// These moves of both sides. If they win a piece or the game by force, so may others.
    Line(Vec<Move>),
    /// Any one of these.
    OneOf(Vec<Move>),
    Problem(Problem),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motif {
    Capture,
    Fork,
    Trap,
    Sacrifice,
    Finish,
}

/// How a task stands after some moves.
#[derive(Debug)]
pub enum TaskState {
    /// Who solves a problem, and to what end.
    Briefed(Brief),
    /// This move of either side comes next.
    Expects(Move),
    Solved,
    /// The solver's last move was wrong.
    Refuted(Refutation),
}

#[derive(Debug)]
pub struct Refutation {
    /// The number of moves to go back to.
    pub ply: usize,
    pub line: Vec<Move>,
    /// What the move threw away, if that is known.
    pub slip: Option<Slip>,
    /// Whether the move only leaves the book, and the coach cannot tell what comes of it.
    pub is_in_doubt: bool,
    /// What the line wins, if it wins something.
    pub punishment: Option<Advice>,
}

impl Refutation {
    fn of(before: &Game, tried: Move) -> Self {
        let state = GameState::of(before);
        let after = state.after(tried);
        let punishment = punishment(state, tried, true);
        let plain_answer =
            || after.best_move(3).map(|answer| after.line(answer, 1)).unwrap_or_default();
        let line = punishment.map_or_else(plain_answer, |answer| answer.line(after));
        Self { ply: before.moves().len(), line, slip: None, is_in_doubt: false, punishment }
    }
}

/// The puzzles that come with the game, as PDN.
pub fn puzzle_text(rules: Rules) -> &'static str {
    if rules == Rules::English { ENGLISH } else { SINGLE_JUMP }
}

pub fn puzzles(rules: Rules) -> Vec<Task> {
    let records = Reader::new(puzzle_text(rules).as_bytes()).into_iter().flatten().flatten();
    records.map(|record| Task::of_puzzle(&record)).collect()
}

impl Task {
    pub fn new(rules: Rules, position: checkers::Position, goal: Goal) -> Self {
        Self {
            start: Game::from_position(rules, position),
            goal,
            level: None,
            theme: None,
            idea: None,
        }
    }

    /// `None` for a whole game, or a position with no move.
    pub fn of_problem(tree: Tree) -> Option<Self> {
        let record = tree.main_record();
        let (rules, start) = (tree.rules(), record.game.start());
        if start == checkers::Position::START || start.legal_moves(rules).is_empty() {
            return None;
        }
        let puzzle = Self::of_puzzle(&record);
        // One of our own, as `--export` prints them.
        let is_a_puzzle =
            puzzle.theme.is_some() && (1..=HORIZON).contains(&record.game.moves().len());
        Some(if is_a_puzzle {
            puzzle
        } else {
            Self::new(rules, start, Goal::Problem(Problem::new(tree)))
        })
    }

    fn of_puzzle(record: &Record) -> Self {
        let game = &record.game;
        let theme = match record.tag("Theme") {
            Some("capture") => Some(Motif::Capture),
            Some("fork") => Some(Motif::Fork),
            Some("trap") => Some(Motif::Trap),
            Some("sacrifice") => Some(Motif::Sacrifice),
            Some("finish") => Some(Motif::Finish),
            _ => None,
        };
        let level = record
            .tag("Level")
            .and_then(|level| level.parse().ok())
            .filter(|level| (1..=5).contains(level));
        Self {
            level,
            theme,
            ..Self::new(game.rules(), game.start(), Goal::Line(game.moves().collect()))
        }
    }

    pub fn brief(&self) -> Option<Brief> {
        if let Goal::Problem(problem) = &self.goal { problem.brief } else { None }
    }

    pub fn solver(&self) -> Side {
        self.brief().map_or(self.start.position().turn(), |brief| brief.solver)
    }

    /// How it stands in `game`, if that takes no search.
    pub fn state_as_written(&self, game: &Game) -> Option<TaskState> {
        let played = game.moves().len();
        let next = match &self.goal {
            Goal::Lesson(lesson) => lesson.answers(game).first().copied(),
            Goal::OneOf(moves) => match game.moves().next() {
                None => Some(*moves.first()?),
                Some(first) if moves.contains(&first) => None,
                Some(_) => return None,
            },
            Goal::Line(line) if game.moves().eq(line.iter().copied().take(played)) => {
                line.get(played).copied()
            }
            Goal::Line(_) => return None,
            Goal::Problem(problem) => return problem.state_as_written(game),
        };
        Some(next.map_or(TaskState::Solved, TaskState::Expects))
    }

    /// How it stands in any `game`. `None` if it is stopped.
    pub(super) fn state(
        &self,
        game: &Game,
        engine: &mut Engine,
        stop: &AtomicBool,
    ) -> Option<TaskState> {
        if let Some(state) = self.state_as_written(game) {
            return Some(state);
        }
        let line = match &self.goal {
            Goal::Line(line) => line,
            Goal::Problem(problem) => return problem.state(game, engine, stop),
            Goal::Lesson(_) | Goal::OneOf(_) => {
                return Some(TaskState::Refuted(Refutation::of(&self.start, game.moves().next()?)));
            }
        };
        let mut before = game.clone();
        before.undo();
        if let Some(tried) =
            game.moves().last().filter(|_| before.position().turn() == self.solver())
            && self.expected(line, &before) != Some(tried)
            && !self.also_works(line, &before, tried)
        {
            return Some(TaskState::Refuted(Refutation::of(&before, tried)));
        }
        Some(self.expected(line, game).map_or(TaskState::Solved, TaskState::Expects))
    }

    /// The next move of either side. There is none once the task is done.
    fn expected(&self, line: &[Move], game: &Game) -> Option<Move> {
        let played = game.moves().len();
        if game.moves().eq(line.iter().copied().take(played)) {
            return line.get(played).copied();
        }
        let left = line.len().saturating_sub(played);
        let is_settled = left == 0 && game.position().jumpers().is_empty();
        if is_settled || self.has_gained(game) {
            None
        } else {
            GameState::of(game).best_move(left.min(HORIZON))
        }
    }

    /// Whether `tried` comes to as much as the written solution, in no more moves.
    fn also_works(&self, line: &[Move], game: &Game, tried: Move) -> bool {
        let (start, state) = (GameState::of(&self.start), GameState::of(game));
        let left = line.len().saturating_sub(game.moves().len());
        let mut solved = self.start.clone();
        if solved.play_all(line.iter().copied()).is_ok()
            && solved.last_move().is_some_and(|(at, last)| at.crowns(last) && !last.is_jump())
            && self.theme.is_none()
        {
            return state.forces_a_king(tried, left.div_ceil(2));
        }
        let reached = state.payoff(tried, left.min(HORIZON));
        let first = line.first().filter(|_| line.len() <= HORIZON);
        let wanted = match first.map(|&first| start.payoff(first, line.len())) {
            // A puzzle with a theme says that its aim is one piece.
            Some(Payoff::Pieces(1..)) if self.theme.is_some() => 1,
            Some(Payoff::Pieces(gain @ 1..)) => gain,
            _ => return reached == Payoff::Win,
        };
        reached >= Payoff::Pieces(wanted + start.lead() - state.lead())
    }

    /// The solver has just moved, is a piece up on the start, and can lose none at once.
    fn has_gained(&self, game: &Game) -> bool {
        let (start, state) = (GameState::of(&self.start), GameState::of(game));
        state.position.turn() != self.solver()
            && -state.lead() > start.lead()
            && state.position.jumpers().is_empty()
    }
}
