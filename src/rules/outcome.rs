use super::Side;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// One side won.
    Win {
        /// Who won.
        winner: Side,
        /// What happened to the loser.
        reason: WinReason,
    },
    /// Nobody won.
    Draw(DrawReason),
}

impl Outcome {
    /// Who won, unless it is a draw.
    pub const fn winner(self) -> Option<Side> {
        match self {
            Self::Win { winner, .. } => Some(winner),
            Self::Draw(_) => None,
        }
    }
}

/// What happened to the loser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WinReason {
    /// Every piece was taken.
    NoPieces,
    /// No piece could move.
    Blocked,
    /// They gave up.
    Resigned,
    /// Their clock ran out.
    OutOfTime,
}

/// Why a game was drawn. No draw is ever imposed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DrawReason {
    /// The players agreed.
    Agreed,
    /// A player claimed it on this ground.
    Claimed(Claim),
}

/// A ground for claiming a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Claim {
    /// The position stands for the third time.
    Repetition,
    /// Each side has made 40 moves with no capture and no move of a man.
    FortyMoves,
}
