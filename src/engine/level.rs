//! One scale of strength: what a player sees at each point of it, and which point suits a person.

use std::{cmp::Ordering, fmt};

use crate::{Move, Position, Rules, Square};

/// How strong a player is: a point on one scale, from 0 to [`MOST_STRENGTH`](Self::MOST_STRENGTH).
///
/// It displays as its name in lower case, or as `auto 12`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Mostly sees that the piece which it moves could be taken, but never that another could.
    Beginner,
    /// Sees every answer, and sometimes the exchange that follows.
    Easy,
    /// Sees four moves ahead, and begins to judge where pieces stand. From here up, solved endings
    /// are played perfectly.
    Medium,
    /// Judges four moves ahead, and sees further to hunt down the last pieces.
    Hard,
    /// Sees as far as it can within its limit.
    Master,
    /// Any point of the scale, as [`suited_to`](Self::suited_to) chooses it.
    Auto(u8),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Sight {
    pub depth: i32,
    /// Whether it notices, even at depth 1, that the piece which it moves could be taken.
    sees_own_piece: bool,
    /// Whether it follows jumps past its depth.
    pub sees_exchanges: bool,
    /// Whether it has the network, or only counts pieces.
    pub judges_position: bool,
}

impl Sight {
    pub const FULL: Self =
        Self { depth: 100, sees_own_piece: false, sees_exchanges: true, judges_position: true };

    const fn counting(depth: i32) -> Self {
        Self { depth, sees_own_piece: false, sees_exchanges: depth > 2, judges_position: false }
    }
}

/// What is seen at every fifth point of the scale. Between two, each move is made with one of them.
const RUNGS: [Sight; 9] = [
    Sight::counting(1),
    Sight { sees_own_piece: true, ..Sight::counting(1) },
    Sight::counting(2),
    Sight::counting(3),
    Sight::counting(4),
    Sight { depth: 2, ..Sight::FULL },
    Sight { depth: 4, ..Sight::FULL },
    Sight { depth: 6, ..Sight::FULL },
    Sight::FULL,
];
const RUNG: u8 = 5;

/// How far each of a person's first results moves the estimate. Later ones move it as the last does.
const STEPS: [u8; 8] = [5, 5, 5, 4, 3, 3, 2, 1];

impl Level {
    /// The named ones, from the weakest to the strongest.
    pub const ALL: &[Self] = &[Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Master];
    /// The top of the scale.
    pub const MOST_STRENGTH: u8 = 40;
    /// For a person with no results yet.
    pub const FIRST_GUESS: Self = Self::Auto(3);

    /// Its place on the scale.
    pub fn strength(self) -> u8 {
        match self {
            Self::Beginner => 4,
            Self::Easy => 11,
            Self::Medium => 22,
            Self::Hard => 30,
            Self::Master => Self::MOST_STRENGTH,
            Self::Auto(strength) => strength.min(Self::MOST_STRENGTH),
        }
    }

    /// The level that displays as `text`.
    pub fn named(text: &str) -> Option<Self> {
        let mut every = Self::ALL.iter().copied().chain((0..=Self::MOST_STRENGTH).map(Self::Auto));
        every.find(|level| level.to_string() == text)
    }

    /// The level that a person should win against about as often as they lose. Each result is an
    /// opponent and whether the person won, oldest first. Draws are left out.
    ///
    /// ```
    /// use checkers::engine::Level;
    ///
    /// assert_eq!(Level::suited_to([]), Level::FIRST_GUESS);
    /// assert!(Level::suited_to([(Level::Easy, true)]) > Level::Easy);
    /// ```
    pub fn suited_to(results: impl IntoIterator<Item = (Self, bool)>) -> Self {
        let (mut estimate, mut steps) = (Self::FIRST_GUESS.strength(), STEPS.into_iter());
        for (opponent, has_won) in results {
            let met = opponent.strength();
            // A win against a weaker player tells nothing new, and nor does a loss to a stronger.
            if has_won && met >= estimate {
                estimate = (met + steps.next().unwrap_or(1)).min(Self::MOST_STRENGTH);
            } else if !has_won && met <= estimate {
                estimate = estimate.saturating_sub(steps.next().unwrap_or(1));
            }
        }
        Self::Auto(estimate)
    }

    /// What it sees for this one move.
    pub(super) fn sight(self, position: Position, random: &mut fastrand::Rng) -> Sight {
        let (own, enemy) = (position.own.len(), position.enemy.len());
        if own > enemy && enemy <= self.hunts_down() {
            return Sight::FULL;
        }
        let rung = match self.strength() {
            // A little care wins many games against none, so the first rung is climbed slowly.
            low @ ..RUNG => u8::from(random.u8(..RUNG * RUNG) < low * low),
            strength => (strength + random.u8(..RUNG)) / RUNG,
        };
        RUNGS[usize::from(rung).min(RUNGS.len() - 1)]
    }

    /// What it adds to a move's score, in hundredths of a man: a little for variety, and a little
    /// for a move with a purpose that its search is too short to see.
    pub(super) fn liking(
        self,
        position: Position,
        played: Move,
        rules: Rules,
        sight: Sight,
        random: &mut fastrand::Rng,
    ) -> i32 {
        if self.strength() == Self::MOST_STRENGTH {
            return random.i32(0..=4);
        }
        let purpose = match position.own.len().cmp(&position.enemy.len()) {
            Ordering::Greater if sight.depth > 1 || sight.sees_own_piece => 10,
            Ordering::Equal if !sight.judges_position && sight.depth > 1 => 3,
            // Whoever is behind does not run at the other side.
            _ => 0,
        };
        let can_be_taken = || {
            position
                .after(played)
                .legal_moves(rules)
                .iter()
                .any(|answer| answer.captured().contains(played.to()))
        };
        let danger = if sight.sees_own_piece && can_be_taken() { 80 } else { 0 };
        let variety = match sight.depth {
            // The lowest rung overlooks even a piece, or a player who sees nothing could not keep up.
            1 if !sight.sees_own_piece => 400,
            2 => 20,
            _ => 12,
        };
        random.i32(0..=variety) + purpose * eagerness(position, played) - danger
    }

    /// Against so few pieces it does its utmost, so that a won game comes to an end.
    fn hunts_down(self) -> usize {
        [Self::Beginner, Self::Medium, Self::Hard]
            .into_iter()
            .filter(|&level| self >= level)
            .count()
    }

    pub(super) fn knows_endings(self) -> bool {
        self >= Self::Medium
    }
}

impl Ord for Level {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |level: Self| {
            (level.strength(), if let Self::Auto(point) = level { Some(point) } else { None })
        };
        key(*self).cmp(&key(*other))
    }
}

impl PartialOrd for Level {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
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
            Self::Auto(_) => return f.pad(&format!("auto {}", self.strength())),
        })
    }
}
