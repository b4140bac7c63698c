//! Hints, reviews, puzzles and the computer's moves: the engine's findings in a player's terms.

mod advice;
mod analysis;
mod drill;
mod idea;
mod lesson;
mod path;
pub mod principle;
mod problem;
pub mod proof;
pub mod ranking;
pub mod reason;
pub mod review;
mod tactics;
mod task;
mod turning_point;
mod worker;
mod worth;

use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use checkers::{
    Game, Move, Rules, Side,
    engine::{Engine, Level, Limit, Solution},
};

pub use advice::{Advice, Situation};
pub use analysis::BestLines;
pub use drill::{Drill, MOVES_TO_HOLD, Outlook};
pub use idea::Idea;
pub use lesson::{Lesson, Skill};
pub use path::{PATH, Unit, headway, puzzles_solved};
pub use problem::{Aim, Brief};
use ranking::Ranking;
pub use reason::{Reason, SwapGain};
pub use tactics::{GameState, Payoff, rows_to_go};
pub use task::{Goal, Motif, Refutation, Task, TaskState, puzzle_text, puzzles};
pub use turning_point::{Fault, Judgement, Mistake, Review, Slip, TurningPoint};
pub use worker::{RequestId, Worker};
pub use worth::Prospect;

pub const HINT_NODES: u64 = 400_000;
const TIME_TO_WEIGH_RESIGNING: Duration = Duration::from_millis(500);
/// The computer plays on with a lead of this many hundredths of a man.
const WORTH_PLAYING_FOR: i32 = 30;

/// Something to think about.
#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    Hint(Game),
    /// How a task stands in this game.
    Task(Box<Task>, Game),
    WinningLine(GameState),
    Analyse(GameState),
    Move(Game, Level, Duration),
    /// Whether this side should take a draw.
    WeighADraw(Game, Side),
    SetDrill(Drill, Rules),
    /// Best play from another position of this kind.
    ShowDrill(Drill, Rules),
    Defend(Game),
    /// With the computer's side. The game is shared, since it is asked for again after each finding.
    Review(Arc<Game>, Option<Side>),
}

#[derive(Debug)]
pub enum Finding {
    Hint(Hint),
    Task(TaskState),
    WinningLine(Option<Vec<Move>>),
    BestLines(BestLines),
    /// The computer's move, and whether it offers to resign.
    Move {
        chosen: Move,
        is_hopeless: bool,
    },
    DrawAgreed,
    DrawDeclined,
    Drill(Game, Outlook),
    Example(Game),
    Defence(Move, Outlook),
    /// Black's share of the chances after so many moves, from 0 to 1.
    Share(usize, f32),
    /// The end of a review.
    TurningPoints(Vec<TurningPoint>),
}

#[derive(Debug)]
pub struct Hint {
    pub advice: Advice,
    /// The play that shows its reason.
    pub line: Vec<Move>,
    /// What is certain, in a solved ending.
    pub solution: Option<Solution>,
}

impl Finding {
    /// Whether its job is done.
    pub fn is_last(&self) -> bool {
        !matches!(self, Self::Share(..) | Self::BestLines(BestLines { is_final: false, .. }))
    }
}

impl Job {
    /// Thinks until it is done or `stop` is set, and reports as it goes.
    pub fn run(self, engine: &mut Engine, stop: &AtomicBool, mut report: impl FnMut(Finding)) {
        let last = match self {
            Self::Hint(game) => Ranking::of(&game, HINT_NODES, engine, stop).map(|ranking| {
                let advice = Advice::of(&game, &ranking);
                let line = advice.line(GameState::of(&game));
                Finding::Hint(Hint { advice, line, solution: ranking.solution_of(ranking.best) })
            }),
            Self::Task(task, game) => task.state(&game, engine, stop).map(Finding::Task),
            Self::WinningLine(state) => Some(Finding::WinningLine(proof::winning_line(state))),
            Self::Analyse(state) => {
                analysis::run(state, engine, stop, &mut report).map(Finding::BestLines)
            }
            Self::Move(game, level, time) => {
                let chosen =
                    engine.choose(&game, level, Limit::Time(time), fastrand::u64(..), stop);
                // Short of time, it does not stop to solve an ending.
                let is_hopeless =
                    time >= TIME_TO_WEIGH_RESIGNING && engine.is_hopeless(&game, stop);
                chosen.map(|chosen| Finding::Move { chosen, is_hopeless })
            }
            Self::WeighADraw(game, side) => {
                ranking::worth(&game, HINT_NODES, engine, stop).map(|worth| {
                    let lead = if game.position().turn() == side { worth } else { -worth };
                    if lead >= WORTH_PLAYING_FOR {
                        Finding::DrawDeclined
                    } else {
                        Finding::DrawAgreed
                    }
                })
            }
            Self::SetDrill(drill, rules) => drill
                .set(rules, fastrand::u64(..), engine, stop)
                .map(|(game, outlook)| Finding::Drill(game, outlook)),
            Self::ShowDrill(drill, rules) => {
                drill.example(rules, engine, stop).map(Finding::Example)
            }
            Self::Defend(game) => drill::defend(game, engine, stop)
                .map(|(reply, outlook)| Finding::Defence(reply, outlook)),
            Self::Review(game, computer) => {
                review::run(Arc::unwrap_or_clone(game), computer, engine, stop, &mut report)
                    .map(Finding::TurningPoints)
            }
        };
        if let Some(last) = last {
            report(last);
        }
    }
}
