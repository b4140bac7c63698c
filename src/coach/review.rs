//! Who stood better through a game, and where that changed.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use checkers::{
    Game, Move, Side,
    engine::{Analysis, Engine, Limit, Score},
};

use super::{Advice, Finding};

/// For a first look at every position, shared among them.
const SURVEY: Duration = Duration::from_millis(2200);
const LONGEST_GLANCE: Duration = Duration::from_millis(50);
/// For each of the two positions round a suspect move.
const SECOND_LOOK: Limit = Limit::Time(Duration::from_millis(70));
/// As far back as a draw can be claimed.
const REMEMBERED_MOVES: usize = 80;
const SUSPECTS: usize = 6;
const MOST_TURNING_POINTS: usize = 3;
/// The share of the chances that a `?` and a `??` throw away.
const MISTAKE: f32 = 0.12;
const BLUNDER: f32 = 0.3;

#[derive(Clone, Debug, PartialEq)]
pub struct TurningPoint {
    /// The number of moves before it.
    pub ply: usize,
    pub mover: Side,
    pub played: Move,
    pub is_blunder: bool,
    pub better: Advice,
    /// What the other side could do about it, unless the game was over.
    pub answer: Option<Advice>,
}

impl TurningPoint {
    /// The other side's answer, if it gains something.
    pub fn punishment(&self) -> Option<Advice> {
        use super::Reason::{Crowns, Gains, LeadsToKing, WinsGame, WinsPiece};
        self.answer.filter(|answer| {
            matches!(
                answer.reason,
                WinsGame { .. } | Gains { .. } | WinsPiece { .. } | Crowns | LeadsToKing { .. }
            )
        })
    }

    pub fn mark(&self) -> &'static str {
        if self.is_blunder { "??" } else { "?" }
    }
}

/// What has been found so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// Black's share of the chances in each position.
    pub shares: Vec<Option<f32>>,
    /// How many of them are known.
    surveyed: usize,
    /// In the order of the game. `None` until the review is done.
    turning_points: Option<Vec<TurningPoint>>,
}

impl Review {
    pub fn new(moves: usize) -> Self {
        Self { shares: vec![None; moves + 1], surveyed: 0, turning_points: None }
    }

    pub fn take(&mut self, finding: Finding) {
        match finding {
            Finding::Share(ply, share) => {
                if let Some(known) = self.shares.get_mut(ply) {
                    self.surveyed += usize::from(known.replace(share).is_none());
                }
            }
            Finding::TurningPoints(points) => self.turning_points = Some(points),
            Finding::Hint(_) | Finding::Move(_) => {}
        }
    }

    /// In hundredths, until it is done.
    pub fn progress(&self) -> Option<usize> {
        self.turning_points.is_none().then(|| 95 * self.surveyed / self.shares.len())
    }

    pub fn points(&self) -> &[TurningPoint] {
        self.turning_points.as_deref().unwrap_or_default()
    }

    pub fn point_at(&self, ply: usize) -> Option<&TurningPoint> {
        self.points().iter().find(|point| point.ply == ply)
    }
}

/// Returns `None` if it was stopped.
pub(super) fn run(
    mut game: Game,
    engine: &mut Engine,
    stop: &AtomicBool,
    report: &mut impl FnMut(Finding),
) -> Option<Vec<TurningPoint>> {
    let moves: Vec<_> = game.moves().collect();
    let glance = (SURVEY / u32::try_from(moves.len() + 1).ok()?).min(LONGEST_GLANCE);
    let mut look = |game: &mut Game, ply: usize, limit| {
        game.go_to(ply);
        let found = engine.analyse(&recent_part(game), limit, stop);
        let share = mover_share(found.as_ref());
        report(Finding::Share(
            ply,
            if game.position().turn() == Side::Black { share } else { 1.0 - share },
        ));
        (!stop.load(Ordering::Relaxed))
            .then(|| (share, found.map(|found| Advice::of(game, &found))))
    };
    // A move throws away what its player had before it, less what is left to them after it.
    let thrown_away = |before: f32, after: f32| before - (1.0 - after);

    // From the end, so that what came of a position is known when it is judged.
    let (mut suspects, mut after) =
        (Vec::new(), look(&mut game, moves.len(), Limit::Time(glance))?.0);
    for (ply, &played) in moves.iter().enumerate().rev() {
        let (before, advice) = look(&mut game, ply, Limit::Time(glance))?;
        if advice?.best != played && thrown_away(before, after) > MISTAKE / 2.0 {
            suspects.push((thrown_away(before, after), ply));
        }
        after = before;
    }
    suspects.sort_by(|a, b| b.0.total_cmp(&a.0));

    let mut points = Vec::new();
    for &(_, ply) in suspects.iter().take(SUSPECTS) {
        let (after, answer) = look(&mut game, ply + 1, SECOND_LOOK)?;
        let (before, better) = look(&mut game, ply, SECOND_LOOK)?;
        let (loss, better, played) = (thrown_away(before, after), better?, moves[ply]);
        if loss >= MISTAKE && better.best != played {
            points.push((
                loss,
                TurningPoint {
                    ply,
                    mover: game.position().turn(),
                    played,
                    is_blunder: loss >= BLUNDER,
                    better,
                    answer,
                },
            ));
        }
    }
    points.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut points: Vec<_> =
        points.into_iter().take(MOST_TURNING_POINTS).map(|(_, point)| point).collect();
    points.sort_by_key(|point| point.ply);
    Some(points)
}

/// With no analysis, the side to move has no move.
fn mover_share(found: Option<&Analysis>) -> f32 {
    match found.map(Analysis::score) {
        Some(Score::Win(_)) => 1.0,
        Some(Score::Lead(lead)) => 1.0 / (1.0 + (-f32::from(lead) / 90.0).exp()),
        Some(Score::Loss(_)) | None => 0.0,
    }
}

/// The search counts back through every quiet move, which would make a long review quadratic.
fn recent_part(game: &Game) -> Game {
    let count = game.moves().len().min(REMEMBERED_MOVES);
    let start = game.positions().rev().take(count + 1).last().unwrap_or(game.start());
    let mut recent = Game::from_position(game.rules(), start);
    let latest: Vec<_> = game.moves().rev().take(count).collect();
    for &played in latest.iter().rev() {
        let _ = recent.play(played);
    }
    recent
}
