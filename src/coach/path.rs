//! The path from the rules to real skill, and how far a child is along it.

use std::collections::HashSet;

use checkers::{Position, Rules, engine::Level};

use super::{Drill, Idea, Lesson};
use crate::model::{Attempt, AttemptKind, Headway, Name, Progress};

/// One step of the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Rules,
    /// A win against this level or a stronger one, or against any level if it is `Auto`.
    Opponent(Level),
    Idea(Idea),
    /// Until so many are solved in all.
    Puzzles(usize),
    Endings,
}

pub const PATH: [Unit; 22] = [
    Unit::Rules,
    Unit::Opponent(Level::FIRST_GUESS),
    Unit::Idea(Idea::SafeStep),
    Unit::Idea(Idea::BackUp),
    Unit::Idea(Idea::Rescue),
    Unit::Puzzles(4),
    Unit::Idea(Idea::Swap),
    Unit::Idea(Idea::TwoForOne),
    Unit::Opponent(Level::Easy),
    Unit::Idea(Idea::Fork),
    Unit::Idea(Idea::Trap),
    Unit::Idea(Idea::Centre),
    Unit::Idea(Idea::BackRow),
    Unit::Puzzles(12),
    Unit::Idea(Idea::Race),
    Unit::Idea(Idea::Hunt),
    Unit::Idea(Idea::Squeeze),
    Unit::Endings,
    Unit::Opponent(Level::Medium),
    Unit::Puzzles(30),
    Unit::Opponent(Level::Hard),
    Unit::Opponent(Level::Master),
];

/// So many other things are done before what was helped comes back.
const REST: usize = 6;

/// Of everyone who has a name and has begun, in the order of their names.
pub fn headway(attempts: &[Attempt]) -> Vec<Headway> {
    let mut learners: Vec<_> = attempts
        .iter()
        .filter_map(|attempt| Some((attempt.player.as_ref()?, attempt.rules)))
        .collect();
    learners.sort_by_key(|&(name, rules)| (name.key(), rules == Rules::English));
    learners.dedup_by_key(|&mut (name, rules)| (name.key(), rules));
    let of_one = |(name, rules): (&Name, Rules)| {
        let progress = Progress::of(attempts, Some(name), rules);
        let done =
            PATH.iter().filter(|unit| !unit.parts(&progress, rules).contains(&false)).count();
        Headway {
            name: name.clone(),
            rules,
            steps: [done, PATH.len()],
            puzzles: puzzles_solved(&progress),
            opponent: progress.opponent(),
        }
    };
    learners.into_iter().map(of_one).collect()
}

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
            (
                Self::Opponent(Level::Auto(_)),
                AttemptKind::Won(_) | AttemptKind::Played(Level::Beginner),
            ) => Some(0),
            (Self::Opponent(level), &AttemptKind::Played(played)) if level == played => Some(0),
            (Self::Opponent(level), &AttemptKind::Won(beaten)) if beaten >= level => Some(0),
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

    /// The ideas that the puzzles at this place of the path are to use.
    pub fn ideas_before(place: usize) -> Vec<Idea> {
        let since = PATH[..place]
            .rsplit(|unit| matches!(unit, Self::Puzzles(_)))
            .next()
            .unwrap_or_default();
        since
            .iter()
            .filter_map(|unit| if let &Self::Idea(idea) = unit { Some(idea) } else { None })
            .collect()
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

    /// The place of the first unit that is not finished, from the one last worked on, so a child who
    /// has jumped ahead is not sent back. What was helped rests, and then comes first.
    pub fn next(progress: &Progress, rules: Rules) -> usize {
        let positions = PATH.map(|unit| unit.positions(rules));
        let parts = PATH.map(|unit| unit.parts(progress, rules));
        // How many attempts ago a part that is not done was last helped.
        let helped = |place: usize, part: usize| {
            let position = *positions[place].get(part)?;
            progress.all().rev().position(|attempt| {
                attempt.event == AttemptKind::Hinted && attempt.position == position
            })
        };
        let left = |place: usize| -> Vec<_> {
            (0..parts[place].len())
                .filter(|&part| !parts[place][part])
                .map(|part| helped(place, part))
                .collect()
        };
        let place_of = |attempt: &Attempt| {
            (0..PATH.len()).find(|&place| {
                PATH[place].part_of(attempt, &positions[place]).is_some()
                    || positions[place].contains(&attempt.position)
            })
        };
        let last = progress.all().rev().find_map(place_of).unwrap_or(0);
        let onwards = || (last..PATH.len()).chain(0..last);
        let is_due = |&place: &usize| left(place).iter().flatten().any(|&ago| ago >= REST);
        let next = (0..PATH.len())
            .find(is_due)
            .or_else(|| onwards().find(|&place| left(place).contains(&None)));
        // After the end of the path, there is always the opponent that keeps pace.
        next.or_else(|| onwards().find(|&place| !left(place).is_empty())).unwrap_or(1)
    }
}
