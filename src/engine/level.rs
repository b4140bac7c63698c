//! How each level plays: what it sees, how often it is careless, and what it aims at.

use std::fmt;

use crate::{Move, Position, Square};

/// How strong a player is. The weaker ones see less, and are sometimes careless.
///
/// It displays as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Heads for the crown and for the other side's pieces, and seldom looks at the answer.
    Beginner,
    /// Counts pieces, three moves ahead and through any exchange, but is sometimes careless.
    Easy,
    /// Also judges where pieces stand, but only two moves ahead. From here up, solved endings are
    /// played perfectly.
    Medium,
    /// Judges four moves ahead, and sees further to hunt down the last pieces.
    Hard,
    /// Sees as far as it can within its limit.
    Master,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Sight {
    pub depth: i32,
    /// Whether it follows jumps past its depth.
    pub sees_exchanges: bool,
    /// Whether it has the network, or only counts pieces.
    pub judges_position: bool,
}

impl Sight {
    pub const FULL: Self = Self { depth: 100, sees_exchanges: true, judges_position: true };

    const fn counting(depth: i32) -> Self {
        Self { depth, sees_exchanges: depth > 2, judges_position: false }
    }
}

impl Level {
    /// From the weakest to the strongest.
    pub const ALL: &[Self] = &[Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Master];

    /// What it sees for this one move.
    pub(super) fn sight(self, position: Position, random: &mut fastrand::Rng) -> Sight {
        let (own, enemy) = (position.own.len(), position.enemy.len());
        if own > enemy && enemy <= self.hunts_down() {
            return Sight::FULL;
        }
        // A careless move is chosen without looking at the answer.
        let mut is_careless = |percent| random.i32(0..100) < percent;
        match self {
            Self::Beginner if is_careless(65) => Sight::counting(1),
            Self::Beginner => Sight::counting(2),
            Self::Easy if is_careless(7) => Sight::counting(1),
            Self::Easy => Sight::counting(3),
            Self::Medium => Sight { depth: 2, ..Sight::FULL },
            Self::Hard => Sight { depth: 4, ..Sight::FULL },
            Self::Master => Sight::FULL,
        }
    }

    /// What it adds to a move's score, in hundredths of a man: a little for variety, and a little
    /// for a move with a purpose that its search is too short to see.
    pub(super) fn liking(
        self,
        position: Position,
        played: Move,
        random: &mut fastrand::Rng,
    ) -> i32 {
        let is_ahead = position.own.len() > position.enemy.len();
        let (variety, purpose) = match self {
            Self::Beginner => (12, 8),
            Self::Easy => (12, 5),
            Self::Medium => (20, if is_ahead { 10 } else { 0 }),
            Self::Hard => (12, if is_ahead { 10 } else { 0 }),
            Self::Master => (4, 0),
        };
        random.i32(0..=variety) + purpose * eagerness(position, played)
    }

    /// Against so few pieces it does its utmost, so that a won game comes to an end.
    const fn hunts_down(self) -> usize {
        match self {
            Self::Beginner | Self::Easy => 1,
            Self::Medium => 2,
            Self::Hard | Self::Master => 3,
        }
    }

    pub(super) fn knows_endings(self) -> bool {
        self >= Self::Medium
    }
}

/// From 0 for a king that runs away, to 4 for a piece that comes right up to the other side.
fn eagerness(position: Position, played: Move) -> i32 {
    let gap = |square: Square| {
        let steps = |other: Square| {
            let (here, there) = (square.cell(), other.cell());
            here.row().abs_diff(there.row()).max(here.column().abs_diff(there.column()))
        };
        position.enemy.iter().map(steps).min().unwrap_or(0)
    };
    let (before, after) = (gap(played.from()), gap(played.to()));
    match after {
        1 => 4,
        _ if after < before => 3,
        _ if !position.kings().contains(played.from()) => 2,
        _ => i32::from(after == before),
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Master => "master",
        })
    }
}
