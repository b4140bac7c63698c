//! The path from the rules to real skill, and how far a child is along it.

use std::collections::HashSet;

use checkers::{Position, Rules, engine::Level};

use super::{Drill, Idea, Lesson};
use crate::model::{Attempt, AttemptKind, Progress};

/// One step of the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Rules,
    /// One game, won or not.
    Opponent(Level),
    Idea(Idea),
    /// Until so many are solved in all.
    Puzzles(usize),
    Endings,
}

pub const PATH: [Unit; 19] = [
    Unit::Rules,
    Unit::Opponent(Level::Beginner),
    Unit::Idea(Idea::SafeStep),
    Unit::Idea(Idea::BackUp),
    Unit::Idea(Idea::Rescue),
    Unit::Puzzles(4),
    Unit::Idea(Idea::Swap),
    Unit::Idea(Idea::TwoForOne),
    Unit::Opponent(Level::Easy),
    Unit::Idea(Idea::Fork),
    Unit::Idea(Idea::Trap),
    Unit::Puzzles(12),
    Unit::Idea(Idea::Race),
    Unit::Idea(Idea::Hunt),
    Unit::Endings,
    Unit::Opponent(Level::Medium),
    Unit::Puzzles(30),
    Unit::Opponent(Level::Hard),
    Unit::Opponent(Level::Master),
];

/// With or without help.
pub fn puzzles_solved(progress: &Progress) -> usize {
    let solved = progress
        .all()
        .filter(|attempt| matches!(attempt.event, AttemptKind::Solved | AttemptKind::Helped));
    solved.map(|attempt| attempt.position).collect::<HashSet<_>>().len()
}

impl Unit {
    /// Which of its parts `attempt` completes. Puzzles are counted, and have no parts.
    fn part_of(self, attempt: &Attempt, positions: &[Position]) -> Option<usize> {
        match (self, &attempt.event) {
            (Self::Opponent(level), &AttemptKind::Played(played)) if level == played => Some(0),
            (Self::Endings, &AttemptKind::Drilled(number)) => number.checked_sub(1),
            (_, AttemptKind::Learnt) => {
                positions.iter().position(|&position| position == attempt.position)
            }
            _ => None,
        }
    }

    fn positions(self, rules: Rules) -> Vec<Position> {
        match self {
            Self::Rules => {
                Lesson::all(rules).map(|lesson| lesson.start(rules).position()).collect()
            }
            Self::Idea(idea) => {
                idea.tasks(rules).iter().map(|task| task.start.position()).collect()
            }
            Self::Opponent(_) | Self::Puzzles(_) | Self::Endings => Vec::new(),
        }
    }

    /// For each of its parts, whether it is done.
    pub fn parts(self, progress: &Progress, rules: Rules) -> Vec<bool> {
        let positions = self.positions(rules);
        let count = match self {
            Self::Puzzles(target) => {
                let solved = puzzles_solved(progress);
                return (0..target).map(|place| place < solved).collect();
            }
            Self::Rules | Self::Idea(_) => positions.len(),
            Self::Opponent(_) => 1,
            Self::Endings => Drill::ALL.len(),
        };
        let done: Vec<_> =
            progress.all().filter_map(|attempt| self.part_of(attempt, &positions)).collect();
        (0..count).map(|part| done.contains(&part)).collect()
    }

    /// The place of the first unit that is not finished, from the one last worked on. So a child
    /// who has jumped ahead is not sent back.
    pub fn next(progress: &Progress, rules: Rules) -> usize {
        let positions = PATH.map(|unit| unit.positions(rules));
        let place_of = |attempt| {
            (0..PATH.len()).find(|&place| PATH[place].part_of(attempt, &positions[place]).is_some())
        };
        let last = progress.all().rev().find_map(place_of).unwrap_or(0);
        (last..PATH.len())
            .chain(0..last)
            .find(|&place| PATH[place].parts(progress, rules).contains(&false))
            .unwrap_or(last)
    }
}
