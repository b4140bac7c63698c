//! Whose turn it is, or who won.

use checkers::{Game, Outcome, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    ToMove(Side),
    Won(Side),
    Drawn,
}

impl Status {
    pub fn of(game: &Game) -> Self {
        match game.outcome().map(Outcome::winner) {
            None => Self::ToMove(game.position().turn()),
            Some(Some(winner)) => Self::Won(winner),
            Some(None) => Self::Drawn,
        }
    }
}
