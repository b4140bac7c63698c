//! How well a side stands, on one scale for searches and solved endings.

use checkers::engine::{Score, Solution};

/// Worths are in hundredths of a man.
pub const MAN: i32 = 100;
pub const WON: i32 = 2000;

/// Beyond this, the end of the game has been seen.
pub const DECIDED: i32 = WON - 300;
/// What a mistake throws away at least.
pub const MISTAKE: i32 = 45;
/// A lead that usually wins.
pub const WINNING: i32 = 120;

/// A search's score, or the certain draw that only a solved ending can give.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prospect {
    Score(Score),
    Draw,
}

impl From<Solution> for Prospect {
    fn from(solution: Solution) -> Self {
        match solution {
            Solution::Win(moves) => Self::Score(Score::Win(moves)),
            Solution::Draw => Self::Draw,
            Solution::Loss(moves) => Self::Score(Score::Loss(moves)),
        }
    }
}

pub fn worth_of(prospect: Prospect) -> i32 {
    match prospect {
        Prospect::Score(Score::Win(moves)) => WON - i32::from(moves),
        Prospect::Score(Score::Lead(lead)) => lead.into(),
        Prospect::Score(Score::Loss(moves)) => i32::from(moves) - WON,
        Prospect::Draw => 0,
    }
}

/// Of the chances, from 0 to 1.
pub fn share(worth: i32) -> f32 {
    let worth = f32::from(i16::try_from(worth).unwrap_or(0));
    // `f32::exp` would load the system's maths library, which is a fifteenth of the memory in use.
    let exponential = (0..10).fold(1.0 - worth / 110.0 / 1024.0, |power: f32, _| power * power);
    1.0 / (1.0 + exponential)
}
