use std::fmt;

use crate::Position;

/// How strong a player is. The weaker ones do their best, but see less.
///
/// It displays as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Counts pieces, and sees only its own move and the answer to it.
    Beginner,
    /// Counts pieces, three moves ahead and through any exchange.
    Easy,
    /// Also judges where pieces stand, but only two moves ahead. From here up, solved endings are
    /// played perfectly.
    Medium,
    /// Judges five moves ahead, and sees further to hunt down the last two pieces.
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
}

impl Level {
    /// From the weakest to the strongest.
    pub const ALL: &[Self] = &[Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Master];

    /// What it sees, and how many hundredths of a man it may give up for variety.
    pub(super) fn character(self, position: Position) -> (Sight, i32) {
        let (own, enemy) = (position.own.len(), position.enemy.len());
        if own > enemy && enemy <= self.hunts_down() {
            return (Sight::FULL, 0);
        }
        match self {
            Self::Beginner => {
                (Sight { depth: 2, sees_exchanges: false, judges_position: false }, 20)
            }
            Self::Easy => (Sight { depth: 3, judges_position: false, ..Sight::FULL }, 12),
            Self::Medium => (Sight { depth: 2, ..Sight::FULL }, 20),
            Self::Hard => (Sight { depth: 5, ..Sight::FULL }, 12),
            Self::Master => (Sight::FULL, 4),
        }
    }

    /// Against so few pieces it does its utmost, so that a won game comes to an end.
    const fn hunts_down(self) -> usize {
        match self {
            Self::Beginner | Self::Easy => 0,
            Self::Medium => 1,
            Self::Hard | Self::Master => 2,
        }
    }

    pub(super) fn knows_endings(self) -> bool {
        self >= Self::Medium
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
