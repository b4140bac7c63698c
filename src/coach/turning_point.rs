//! What a review finds.

use checkers::{Move, Side, engine::Solution};

use super::{Advice, Finding, Ranking};

#[derive(Clone, Debug, PartialEq)]
pub struct TurningPoint {
    /// The number of moves before it.
    pub ply: usize,
    pub mover: Side,
    pub played: Move,
    pub judgement: Judgement,
    /// The move, and what it led to or could have.
    pub line: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Judgement {
    Mistake(Mistake),
    /// A move to be proud of.
    Fine(Advice),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub is_blunder: bool,
    /// Whether the game stayed lost after it.
    pub loses_the_game: bool,
    pub fault: Fault,
    pub better: Advice,
    /// The play that shows why that move is better.
    pub better_line: Vec<Move>,
    /// Every move that is as good as that one, which comes first.
    pub good_moves: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// With what it let the other side do, if that is quick to see.
    Slip(Slip, Option<Advice>),
    /// It let the other side do this.
    Allows(Advice),
    /// The better move's reason says what.
    MissesAChance,
    /// The search sees that it loses, but nothing that can be shown within a few moves.
    TooDeep,
}

impl Mistake {
    pub const fn punishment(&self) -> Option<Advice> {
        match self.fault {
            Fault::Allows(answer) => Some(answer),
            Fault::Slip(_, answer) => answer,
            Fault::MissesAChance | Fault::TooDeep => None,
        }
    }
}

/// What a move has thrown away for certain, in a solved ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    Win,
    Draw,
}

impl Slip {
    pub(super) fn of(played: Move, ranking: &Ranking) -> Option<Self> {
        match (ranking.solution_of(ranking.best)?, ranking.solution_of(played)?) {
            (Solution::Win(_), Solution::Draw | Solution::Loss(_)) => Some(Self::Win),
            (Solution::Draw, Solution::Loss(_)) => Some(Self::Draw),
            _ => None,
        }
    }
}

impl TurningPoint {
    pub fn mistake(&self) -> Option<&Mistake> {
        match &self.judgement {
            Judgement::Mistake(mistake) => Some(mistake),
            Judgement::Fine(_) => None,
        }
    }

    pub fn mark(&self) -> &'static str {
        self.mistake().map_or("!", |mistake| if mistake.is_blunder { "??" } else { "?" })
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
            _ => {}
        }
    }

    /// `None` once it is finished.
    pub fn percent_done(&self) -> Option<usize> {
        self.turning_points.is_none().then(|| 90 * self.surveyed / self.shares.len())
    }

    pub fn points(&self) -> &[TurningPoint] {
        self.turning_points.as_deref().unwrap_or_default()
    }

    pub fn point_at(&self, ply: usize) -> Option<&TurningPoint> {
        self.points().iter().find(|point| point.ply == ply)
    }
}
