//! Why a move is good or bad.

use checkers::{
    Side,
    engine::{Score, Solution},
};

use crate::{
    coach::{Advice, Fault, Harm, Judgement, Prospect, Reason, TurningPoint},
    text::phrase::{ToValue, Value, list, phrase, variant, verbatim},
};

/// What a move does, to follow its name.
impl ToValue for Reason {
    fn to_value(&self) -> Value {
        let effect = variant("effect", self);
        match *self {
            Self::WinsGame { moves: count }
            | Self::WinsPiece { moves: count }
            | Self::LeadsToKing { moves: count }
            | Self::Advances { rows: count } => effect.with("count", count),
            Self::Gains { gives, takes } => effect.with("gives", gives).with("count", takes),
            Self::Fork(squares) => effect.with("squares", list("all-of", squares.iter())),
            Self::Swaps { is_ahead } => effect.with("lead", usize::from(is_ahead)),
            Self::Trap(square)
            | Self::TakesBack(square)
            | Self::Saves(square)
            | Self::Threatens(square)
            | Self::BacksUp(square)
            | Self::Approaches(square) => effect.with("square", square),
            _ => effect,
        }
    }
}

pub fn because(Advice { best, reason }: Advice, side: Side) -> Value {
    let because = |case: &str| phrase("because").with("case", Value::Case(case.into()));
    match reason {
        Reason::Gains { gives: gives @ 1.., takes } if !best.is_jump() => {
            because("Sacrifice").with("gives", gives).with("count", takes).with("effect", reason)
        }
        Reason::Avoids { rival, harm, has_equals } => {
            let answer = match harm {
                Harm::LosesPiece(answer) | Harm::LosesGame(answer) => answer,
                _ => rival,
            };
            let warning = variant("harm", harm)
                .with("rival", rival)
                .with("other", !side)
                .with("answer", answer);
            because(if has_equals { "Equals" } else { "Avoids" }).with("warning", warning)
        }
        _ => variant("because", reason).with("effect", reason),
    }
}

impl ToValue for TurningPoint {
    fn to_value(&self) -> Value {
        let mistake = match &self.judgement {
            Judgement::Fine(reason) => return phrase("fine-move").with("effect", reason),
            Judgement::Mistake(mistake) => mistake,
        };
        let allows = |Advice { best, reason }| {
            phrase("ItAllows").with("side", !self.mover).with("best", best).with("effect", reason)
        };
        match mistake.fault {
            Fault::Slip(slip, None) => slip.to_value(),
            Fault::Slip(slip, Some(answer)) => list("sentences", [slip.to_value(), allows(answer)]),
            Fault::Allows(answer) => allows(answer),
            Fault::MissesAChance => variant("missed-chance", mistake.better.reason),
            Fault::TooDeep => phrase("deep-mistake"),
        }
    }
}

impl ToValue for Prospect {
    fn to_value(&self) -> Value {
        match *self {
            Self::Score(score @ (Score::Win(plies) | Score::Loss(plies))) => {
                variant("prospect", score).with("count", plies.div_ceil(2))
            }
            Self::Score(lead) => verbatim(&lead.to_string()),
            Self::Draw => variant("prospect", self),
        }
    }
}

/// How many moves the side to move has left.
pub fn own_moves(solution: Solution) -> u16 {
    match solution {
        Solution::Win(plies) | Solution::Loss(plies) => plies.div_ceil(2),
        Solution::Draw => 0,
    }
}
