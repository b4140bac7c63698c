//! A hint gives away a little more each time that it is asked for.

use checkers::Move;

use super::Suggestion;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HintStep {
    #[default]
    None,
    Idea,
    Piece,
    Move,
}

impl HintStep {
    pub fn advance(&mut self, has_an_idea: bool) {
        *self = match self {
            Self::None if has_an_idea => Self::Idea,
            Self::None | Self::Idea => Self::Piece,
            Self::Piece | Self::Move => Self::Move,
        };
    }

    /// What the board shows of `best` at this step.
    pub fn suggestion(self, best: Move) -> Option<Suggestion> {
        match self {
            Self::None | Self::Idea => None,
            Self::Piece => Some(Suggestion::GoodPiece(best.from())),
            Self::Move => Some(Suggestion::GoodMove(best)),
        }
    }
}
