//! How far each player has got in learning. It is all derived from a list of what happened.

use checkers::{Move, Position, Rules, engine::Level};

use super::Name;

/// So many solved at the first try earn a level's star, and lead on to the next level.
const SOLVED_FOR_A_STAR: usize = 4;
/// So many other puzzles come before a missed one comes back.
const REST: usize = 3;
pub const LEVELS: u8 = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub player: Option<Name>,
    pub rules: Rules,
    pub position: Position,
    pub event: AttemptKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum AttemptKind {
    /// At the first try, with no hint.
    Solved,
    Missed,
    /// The player went wrong here in a game, and any of these moves would have done.
    Mistake(Vec<Move>),
    /// A puzzle was solved after a wrong try or a hint, in a release where that counted.
    Helped,
    /// Something was done after a wrong try or a hint, and is to be done again.
    Hinted,
    /// A lesson, or one of an idea's positions, was solved.
    Learnt,
    /// The ending of this number, from 1, was played to its aim.
    Drilled(usize),
    /// A game against this level was finished, in a release where that counted.
    Played(Level),
    /// A game against this level ended in the attempt's position.
    Won(Level),
    Lost(Level),
}

impl Attempt {
    pub fn is_by(&self, player: Option<&Name>) -> bool {
        match (&self.player, player) {
            (Some(one), Some(other)) => one.is_same_as(other),
            (one, other) => one.is_none() && other.is_none(),
        }
    }
}

impl AttemptKind {
    /// Whether it bears on which puzzle is set next.
    pub fn rates_a_puzzle(&self) -> bool {
        matches!(self, Self::Solved | Self::Missed | Self::Mistake(_))
    }
}

/// How far one child has come under one rule set.
#[derive(Clone, Debug, PartialEq)]
pub struct Headway {
    pub name: Name,
    pub rules: Rules,
    /// Of the path's steps: how many are done, and how many there are.
    pub steps: [usize; 2],
    pub puzzles: usize,
    pub opponent: Level,
}

/// One player's attempts under one rule set, oldest first.
pub struct Progress<'a> {
    all: Vec<&'a Attempt>,
    /// Those that bear on which puzzle is set next.
    rated: Vec<&'a Attempt>,
}

impl<'a> Progress<'a> {
    pub fn of(attempts: &'a [Attempt], player: Option<&Name>, rules: Rules) -> Self {
        let all: Vec<_> = attempts
            .iter()
            .filter(|attempt| attempt.rules == rules)
            .filter(|attempt| attempt.is_by(player))
            .collect();
        Self {
            rated: all.iter().copied().filter(|attempt| attempt.event.rates_a_puzzle()).collect(),
            all,
        }
    }

    pub fn all(&self) -> impl DoubleEndedIterator<Item = &'a Attempt> {
        self.all.iter().copied()
    }

    /// The opponent that suits them.
    pub fn opponent(&self) -> Level {
        let mut games: Vec<_> = self
            .all()
            .filter_map(|attempt| match attempt.event {
                AttemptKind::Won(level) => Some((attempt.position, level, true)),
                AttemptKind::Lost(level) => Some((attempt.position, level, false)),
                _ => None,
            })
            .collect();
        // An end that is undone and redone is one game.
        games.dedup();
        Level::suited_to(games.into_iter().map(|(_, level, has_won)| (level, has_won)))
    }

    /// The place of the latest attempt at a position.
    fn latest(&self, position: Position) -> Option<usize> {
        self.rated.iter().rposition(|attempt| attempt.position == position)
    }

    fn misses(&self, position: Position) -> usize {
        self.rated
            .iter()
            .filter(|attempt| attempt.position == position && attempt.event == AttemptKind::Missed)
            .count()
    }

    pub fn is_solved(&self, position: Position) -> bool {
        self.latest(position).is_some_and(|place| self.rated[place].event == AttemptKind::Solved)
    }

    /// Positions from the player's own games, each with its good moves.
    pub fn mistakes(&self) -> impl Iterator<Item = (Position, &'a [Move])> {
        self.rated.iter().filter_map(|&attempt| match &attempt.event {
            AttemptKind::Mistake(moves) => Some((attempt.position, &moves[..])),
            _ => None,
        })
    }

    /// One for each level of `puzzles` at which enough have been solved.
    pub fn stars(&self, puzzles: &[(Position, Option<u8>)]) -> usize {
        let solved = |level| {
            puzzles
                .iter()
                .filter(|&&(position, its)| its == Some(level) && self.is_solved(position))
                .count()
        };
        (1..=LEVELS).filter(|&level| solved(level) >= SOLVED_FOR_A_STAR).count()
    }

    /// It rises with each puzzle that is solved, and falls with each that is missed.
    fn level(&self) -> usize {
        let highest = usize::from(LEVELS) * SOLVED_FOR_A_STAR - 1;
        let steps = self.rated.iter().fold(0_usize, |steps, attempt| match attempt.event {
            AttemptKind::Solved => (steps + 1).min(highest),
            AttemptKind::Missed => steps.saturating_sub(1),
            _ => steps,
        });
        1 + steps / SOLVED_FOR_A_STAR
    }

    /// The place in `puzzles` of the one to set next: one that is due to come back, or else a new
    /// one at the player's level, or else the one left longest.
    pub fn next(&self, puzzles: &[(Position, Option<u8>)]) -> Option<usize> {
        let level = self.level();
        let urgency = |&(position, its): &(Position, Option<u8>)| {
            let Some(place) = self.latest(position) else {
                return (1, its.map_or(0, |its| level.abs_diff(its.into())));
            };
            let tried_since = self.rated[place + 1..]
                .iter()
                .filter(|later| !matches!(later.event, AttemptKind::Mistake(_)));
            match self.rated[place].event {
                AttemptKind::Mistake(_) => (0, place),
                // It comes back once, so that a child who is stuck on it moves on.
                AttemptKind::Missed
                    if self.misses(position) == 1 && tried_since.count() >= REST =>
                {
                    (0, place)
                }
                _ => (2, place),
            }
        };
        (0..puzzles.len()).min_by_key(|&index| urgency(&puzzles[index]))
    }
}
