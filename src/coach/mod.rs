//! Hints, reviews and the computer's moves: the engine's findings in a player's terms.

mod lesson;
mod reason;
mod review;
mod worker;

use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use checkers::{
    Game, Move,
    engine::{Engine, Level, Limit},
};

pub use lesson::{Lesson, Skill};
pub use reason::{Advice, Reason};
pub use review::{Review, TurningPoint};
pub use worker::{RequestId, Worker};

const HINT_TIME: Limit = Limit::Time(Duration::from_millis(400));

/// Something to think about.
#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    Hint(Game),
    Move(Game, Level, Duration),
    /// Shared, since it is asked for again after each of its findings.
    Review(Arc<Game>),
}

#[derive(Debug)]
pub enum Finding {
    Hint(Advice),
    Move(Move),
    /// Black's share of the chances after so many moves, from 0 to 1.
    Share(usize, f32),
    /// The end of a review.
    TurningPoints(Vec<TurningPoint>),
}

impl Finding {
    /// Whether its job is done.
    pub fn is_last(&self) -> bool {
        !matches!(self, Self::Share(..))
    }
}

impl Job {
    /// Thinks until it is done or `stop` is set, and reports as it goes.
    pub fn run(self, engine: &mut Engine, stop: &AtomicBool, mut report: impl FnMut(Finding)) {
        let last = match self {
            Self::Hint(game) => engine
                .analyse(&game, HINT_TIME, stop)
                .map(|found| Finding::Hint(Advice::of(&game, &found))),
            Self::Move(game, level, time) => engine
                .choose(&game, level, Limit::Time(time), fastrand::u64(..), stop)
                .map(Finding::Move),
            Self::Review(game) => {
                review::run(Arc::unwrap_or_clone(game), engine, stop, &mut report)
                    .map(Finding::TurningPoints)
            }
        };
        if let Some(last) = last {
            report(last);
        }
    }
}
