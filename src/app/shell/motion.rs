//! Pieces on their way. The game has already changed: this is only what the eye is shown.

use std::time::Duration;

use checkers::{Game, Move, Position, Square};

const HOP: Duration = Duration::from_millis(200);
const TAKING: Duration = Duration::from_millis(140);
const CROWNING: Duration = Duration::from_millis(300);
const FRAME: Duration = Duration::from_millis(16);
/// An undo against the computer takes back two moves.
const MOST_MOVES: usize = 2;

/// The end of a game, which is enough to tell how a later state came from it.
#[derive(PartialEq)]
pub struct Trace {
    position: Position,
    length: usize,
    /// Each with the position that it was played in, latest first.
    latest: Vec<(Position, Move)>,
}

impl Trace {
    pub fn of(game: &Game) -> Self {
        let latest = game.positions().rev().skip(1).zip(game.moves().rev()).take(MOST_MOVES);
        Self { position: game.position(), length: game.moves().len(), latest: latest.collect() }
    }

    /// The moves that led here from `earlier`, latest first.
    fn since(&self, earlier: &Self) -> Option<&[(Position, Move)]> {
        let moves = self.latest.get(..self.length.checked_sub(earlier.length)?)?;
        (moves.last()?.0 == earlier.position).then_some(moves)
    }
}

pub struct Motion {
    /// In order, each with how long it takes.
    phases: Vec<(Phase, Duration)>,
    elapsed: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Phase {
    /// The position before the move, whichever way that is being shown.
    pub before: Position,
    pub played: Move,
    pub movement: Movement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movement {
    Sliding(Square, Square),
    /// The piece has landed, and what it jumped is leaving.
    Taking,
    Crowning,
}

impl Motion {
    /// `None` unless the one is a move or two on from the other, or back.
    pub(super) fn between(old: &Trace, new: &Trace) -> Option<Self> {
        let phases: Vec<_> = match (new.since(old), old.since(new)) {
            (Some(made), _) => {
                made.iter().rev().flat_map(|&(at, made)| forward(at, made)).collect()
            }
            (None, Some(undone)) => {
                undone.iter().flat_map(|&(at, undone)| backward(at, undone)).collect()
            }
            (None, None) => return None,
        };
        Some(Self { phases, elapsed: Duration::ZERO })
    }

    fn length(&self) -> Duration {
        self.phases.iter().map(|&(_, length)| length).sum()
    }

    /// When the frame in view gives way to the next.
    fn frame_end(&self) -> Duration {
        let past = u32::try_from(self.elapsed.as_nanos() / FRAME.as_nanos()).unwrap_or(0);
        (FRAME * (past + 1)).min(self.length())
    }

    pub(super) fn until_next_frame(&self) -> Duration {
        self.frame_end().saturating_sub(self.elapsed)
    }

    /// Returns the time that is left over, once the motion has ended.
    pub(super) fn advance(&mut self, time: Duration) -> Option<Duration> {
        self.elapsed = self.elapsed.saturating_add(time);
        self.elapsed.checked_sub(self.length())
    }

    /// What is in view, and how far it has got, from 0 to 1.
    pub fn now(&self) -> Option<(Phase, f32)> {
        let mut time = self.frame_end().saturating_sub(FRAME / 2);
        for &(phase, length) in &self.phases {
            match time.checked_sub(length) {
                Some(later) => time = later,
                None => return Some((phase, time.div_duration_f32(length))),
            }
        }
        None
    }
}

fn slides(before: Position, played: Move, path: &[Square]) -> Vec<(Phase, Duration)> {
    let slide = |hop: &[Square]| {
        (Phase { before, played, movement: Movement::Sliding(hop[0], hop[1]) }, HOP)
    };
    path.windows(2).map(slide).collect()
}

fn forward(before: Position, played: Move) -> Vec<(Phase, Duration)> {
    let mut phases = slides(before, played, &played.path().collect::<Vec<_>>());
    if played.is_jump() {
        phases.push((Phase { before, played, movement: Movement::Taking }, TAKING));
    }
    if before.crowns(played) {
        phases.push((Phase { before, played, movement: Movement::Crowning }, CROWNING));
    }
    phases
}

fn backward(before: Position, played: Move) -> Vec<(Phase, Duration)> {
    let mut path: Vec<_> = played.path().collect();
    path.reverse();
    slides(before, played, &path)
}
