//! Results, refusals, and moves and positions in words.

use checkers::{DrawReason, Illegal, Move, Outcome, Position, Side, Square, pdn::Verdict};

use crate::{
    model::{MatchScore, Player, Status},
    text::phrase::{ToValue, Value, list, phrase, variant},
};

impl ToValue for Status {
    fn to_value(&self) -> Value {
        match self {
            Self::ToMove(side) | Self::Won(side) => variant("status", self).with("side", side),
            Self::Drawn => variant("status", self),
        }
    }
}

impl ToValue for Verdict {
    fn to_value(&self) -> Value {
        match self {
            Self::Win(side) => variant("verdict", self).with("side", side),
            Self::Draw => variant("verdict", self),
        }
    }
}

impl ToValue for Illegal {
    fn to_value(&self) -> Value {
        let refusal = variant("refusal", self);
        match self {
            Self::NoPiece(square)
            | Self::OpponentsPiece(square)
            | Self::Occupied(square)
            | Self::JumpMustGoOn(square) => refusal.with("square", square),
            Self::Ambiguous(one, other) => refusal.with("one", one).with("other", other),
            _ => refusal,
        }
    }
}

pub fn outcome(outcome: Outcome, loser: Option<&Player>) -> Value {
    match outcome {
        Outcome::Win { winner, reason } => {
            variant("defeat", reason).with("player", loser.unwrap_or(&Player::Unnamed(!winner)))
        }
        Outcome::Draw(reason @ DrawReason::Claimed(claim)) => {
            variant("draw", reason).with("claim", claim)
        }
        Outcome::Draw(reason) => variant("draw", reason),
    }
}

pub fn score(score: MatchScore, side: Side) -> Value {
    phrase("score").with("wins", score.wins[side]).with("draws", score.draws)
}

pub fn played(before: Position, played: Move) -> Value {
    let piece = |square: Square| phrase("piece").with("is_king", before.kings().contains(square));
    let taken = |square| phrase("taken").with("piece", piece(square)).with("square", square);
    phrase(if played.is_jump() { "jump" } else { "step" })
        .with("crowns", before.crowns(played))
        .with("side", before.turn())
        .with("piece", piece(played.from()))
        .with("path", list("path", played.path()))
        .with("taken", list("all-of", played.captured().iter().map(taken)))
}

/// Where the men of `side` stand, and where its kings. `None` if it has neither.
pub fn groups(position: Position, side: Side) -> Option<Value> {
    let pieces = position.pieces(side);
    let groups = [("men", pieces - position.kings()), ("kings", pieces & position.kings())];
    let groups =
        groups.into_iter().filter(|(_, squares)| !squares.is_empty()).map(|(id, squares)| {
            phrase(id).with("count", squares.len()).with("squares", list("all-of", squares.iter()))
        });
    (!pieces.is_empty()).then(|| list("groups", groups))
}

pub fn winner(verdict: Verdict) -> Option<Side> {
    match verdict {
        Verdict::Win(side) => Some(side),
        Verdict::Draw => None,
    }
}
