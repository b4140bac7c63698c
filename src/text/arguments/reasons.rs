//! Why a move is good or bad.

use checkers::{
    Side,
    engine::{Score, Solution},
};

use crate::{
    coach::{
        Advice, Fault, Judgement, Prospect, Reason, Situation, TurningPoint, proof::given_and_taken,
    },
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
            Self::Parries(threat) | Self::Prepares(threat) | Self::Forbids(threat) => {
                effect.with("threat", threat)
            }
            Self::Takes(squares) | Self::TakesEvenly(squares) => {
                effect.with("count", squares.len()).with("squares", list("all-of", squares.iter()))
            }
            Self::Fork(squares) => effect.with("squares", list("all-of", squares.iter())),
            Self::Swaps(count, gain) => {
                effect.with("count", count).with("gain", variant("swap-gain", gain))
            }
            Self::Trap(square)
            | Self::TakesBack(square)
            | Self::Saves(square)
            | Self::Threatens(square)
            | Self::BacksUp(square)
            | Self::IsBackedBy(square)
            | Self::Approaches(square) => effect.with("square", square),
            _ => effect,
        }
    }
}

/// The sentences that follow a hinted move.
pub fn because(advice: Advice, side: Side) -> Value {
    let because = match advice.reason {
        Reason::Gains { gives: gives @ 1.., takes } if !advice.best.is_jump() => phrase("because")
            .with("case", Value::Case("Sacrifice".into()))
            .with("gives", gives)
            .with("count", takes),
        reason => variant("because", reason).with("effect", reason),
    };
    let warning = match advice.situation {
        Situation::Pitfall { tempting, answer } => {
            Some(phrase("pitfall").with("tempting", tempting).with("answer", answer))
        }
        _ => None,
    };
    list("sentences", [because].into_iter().chain(caveats(advice, side)).chain(warning))
}

pub fn better_was(advice: Advice, side: Side) -> Value {
    let better = phrase("better").with("best", advice.best).with("effect", advice.reason);
    list("sentences", [better].into_iter().chain(caveats(advice, side)))
}

fn caveats(advice: Advice, side: Side) -> impl Iterator<Item = Value> {
    let follow_up = advice.follow_up.map(|next| phrase("follow-up").with("follow-up", next));
    let (answer, follow_up) =
        match (advice.answer.filter(|_| advice.tally.is_none()), advice.follow_up) {
            (Some(jump), _) if jump.is_jump() => {
                let answer = phrase("answer").with("other", !side).with("jump", jump);
                (Some(answer.with("count", jump.captured().len())), follow_up)
            }
            (Some(step), Some(next)) => {
                (Some(phrase("if-then").with("answer", step).with("follow-up", next)), None)
            }
            _ => (None, None),
        };
    let tally = advice
        .tally
        .map(|(gives, takes)| phrase("tally").with("gives", gives).with("count", takes));
    let is_bad = matches!(advice.situation, Situation::Bad | Situation::Hopeless | Situation::Lost);
    answer
        .into_iter()
        .chain(follow_up)
        .chain(tally)
        .chain(is_bad.then(|| variant("situation", advice.situation)))
}

impl ToValue for TurningPoint {
    fn to_value(&self) -> Value {
        let mistake = match &self.judgement {
            &Judgement::Fine(advice) => {
                let praise = phrase("fine-move").with("effect", advice.reason);
                return list("sentences", [praise].into_iter().chain(caveats(advice, self.mover)));
            }
            Judgement::Mistake(mistake) => mistake,
        };
        let allows = |Advice { best, reason, .. }| {
            phrase("ItAllows").with("side", !self.mover).with("best", best).with("effect", reason)
        };
        match mistake.fault {
            Fault::Slip(slip, None) => slip.to_value(),
            Fault::Slip(slip, Some(answer)) => list("sentences", [slip.to_value(), allows(answer)]),
            Fault::Allows(answer) => allows(answer),
            Fault::MissesAChance => variant("missed-chance", mistake.better.reason),
            Fault::TooDeep => match (given_and_taken(&self.line), self.line.get(1)) {
                ((gives, takes), Some(&answer)) if gives > takes => {
                    phrase("late-loss").with("answer", answer).with("count", self.line.len() / 2)
                }
                _ => phrase("deep-mistake"),
            },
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
