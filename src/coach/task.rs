//! A position to solve: a lesson, a puzzle, or a mistake to put right.

use checkers::{
    Game, Move, Rules, Side,
    pdn::{Reader, Record},
};

use super::{Lesson, Spot, reason::HORIZON, tactics::Yield};

const SINGLE_JUMP: &str = include_str!("puzzles/single-jump.pdn");
const ENGLISH: &str = include_str!("puzzles/english.pdn");

#[derive(Clone)]
pub struct Task {
    /// With no moves yet.
    pub start: Game,
    pub goal: Goal,
    /// From 1 to 5.
    pub level: Option<u8>,
    pub theme: Option<Motif>,
}

#[derive(Clone)]
pub enum Goal {
    Lesson(&'static Lesson),
    /// These moves of both sides. If they win a piece or the game by force, so may others.
    Line(Vec<Move>),
    /// Any one of these. There are none until the coach has looked.
    OneOf(Vec<Move>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motif {
    Capture,
    Fork,
    Trap,
    Sacrifice,
    Finish,
}

/// The puzzles that come with the game, as PDN.
pub fn puzzle_text(rules: Rules) -> &'static str {
    if rules == Rules::English { ENGLISH } else { SINGLE_JUMP }
}

pub fn puzzles(rules: Rules) -> Vec<Task> {
    let records = Reader::new(puzzle_text(rules).as_bytes()).into_iter().flatten().flatten();
    records.filter_map(|record| Task::of_problem(&record)).collect()
}

impl Task {
    pub fn new(rules: Rules, position: checkers::Position, goal: Goal) -> Self {
        Self { start: Game::from_position(rules, position), goal, level: None, theme: None }
    }

    /// `None` for a whole game, or a position with no move.
    pub fn of_problem(record: &Record) -> Option<Self> {
        let (game, start) = (&record.game, record.game.start());
        if start == checkers::Position::START || start.legal_moves(game.rules()).is_empty() {
            return None;
        }
        let solution: Vec<_> = game.moves().collect();
        let goal = if solution.is_empty() { Goal::OneOf(Vec::new()) } else { Goal::Line(solution) };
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
        Some(Self { level, theme, ..Self::new(game.rules(), start, goal) })
    }

    pub fn solver(&self) -> Side {
        self.start.position().turn()
    }

    /// The move that is expected in `game`, of either side. There is none once the task is done.
    pub fn expected(&self, game: &Game) -> Option<Move> {
        let played = game.moves().len();
        match &self.goal {
            Goal::Lesson(lesson) => lesson.answers(game).first().copied(),
            Goal::OneOf(moves) => moves.first().copied().filter(|_| played == 0),
            Goal::Line(line) if game.moves().eq(line.iter().copied().take(played)) => {
                line.get(played).copied()
            }
            Goal::Line(line) => {
                let left = line.len().saturating_sub(played);
                let is_settled = left == 0 && game.position().jumpers().is_empty();
                Spot::of(game).best_move(left).filter(|_| !is_settled && !self.has_gained(game))
            }
        }
    }

    pub fn accepts(&self, game: &Game, tried: Move) -> bool {
        match &self.goal {
            Goal::Lesson(lesson) => lesson.answers(game).contains(&tried),
            Goal::OneOf(moves) => moves.contains(&tried),
            Goal::Line(line) => {
                self.expected(game) == Some(tried) || self.also_works(line, game, tried)
            }
        }
    }

    /// Whether `tried` comes to as much as the written solution, in no more moves.
    fn also_works(&self, line: &[Move], game: &Game, tried: Move) -> bool {
        let (start, spot) = (Spot::of(&self.start), Spot::of(game));
        let left = line.len().saturating_sub(game.moves().len());
        let reached = spot.yield_of(tried, left.min(HORIZON));
        let first = line.first().filter(|_| line.len() <= HORIZON);
        let wanted = match first.map(|&first| start.yield_of(first, line.len())) {
            // A puzzle with a theme says that its aim is one piece.
            Some(Yield::Pieces(1..)) if self.theme.is_some() => 1,
            Some(Yield::Pieces(gain @ 1..)) => gain,
            _ => return reached == Yield::Win,
        };
        reached >= Yield::Pieces(wanted + start.lead() - spot.lead())
    }

    /// The solver has just moved, is a piece up on the start, and can lose none at once.
    fn has_gained(&self, game: &Game) -> bool {
        let (start, spot) = (Spot::of(&self.start), Spot::of(game));
        spot.position.turn() != self.solver()
            && -spot.lead() > start.lead()
            && spot.position.jumpers().is_empty()
    }
}
