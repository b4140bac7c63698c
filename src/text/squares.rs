//! Which squares a sentence names, so that the board can show their numbers.

use checkers::{Illegal, Move, Square, Squares};

use super::Message;
use crate::coach::{Advice, Judgement, Reason};

impl Message {
    pub fn named_squares(&self) -> Squares {
        let path = |named: Move| named.path().collect::<Squares>();
        let advised = |Advice { best, reason, answer, follow_up, .. }| {
            let named = match reason {
                Reason::Saves(square)
                | Reason::Trap(square)
                | Reason::TakesBack(square)
                | Reason::Threatens(square)
                | Reason::BacksUp(square)
                | Reason::IsBackedBy(square)
                | Reason::Approaches(square) => square.into(),
                Reason::Fork(squares) | Reason::Takes(squares) | Reason::TakesEvenly(squares) => {
                    squares
                }
                Reason::Parries(threat) | Reason::Prepares(threat) => path(threat),
                _ => Squares::EMPTY,
            };
            [answer, follow_up]
                .into_iter()
                .flatten()
                .fold(path(best) | named, |all, other| all | path(other))
        };
        match *self {
            Self::EnterJumpsTo(square)
            | Self::EnterMovesTo(square)
            | Self::Crowned(_, square)
            | Self::StopsAfterOneJump(_, square)
            | Self::HintPiece(square) => square.into(),
            Self::OnlyWay(squares)
            | Self::JumpOnTo(squares)
            | Self::NowGoTo(squares)
            | Self::ClickOn(squares)
            | Self::ChooseAmong(squares) => squares,
            Self::HintPlay(named)
            | Self::Played(_, named)
            | Self::ClaimByMoveIsOpen(named)
            | Self::AskClaimByMove(named) => path(named),
            Self::HintMove(advice, _)
            | Self::Because(advice, _)
            | Self::ItAllows(_, advice)
            | Self::BetterWas(advice, _) => advised(advice),
            Self::TurningPoint(_, _, ref point) => path(point.played),
            Self::Judgement(ref point) => match &point.judgement {
                Judgement::Fine(advice) => advised(*advice),
                Judgement::Mistake(mistake) => {
                    mistake.punishment().map(advised).unwrap_or_default()
                }
            },
            Self::Illegal(why, position) => match why {
                Illegal::NoPiece(square)
                | Illegal::Occupied(square)
                | Illegal::JumpMustGoOn(square) => square.into(),
                Illegal::JumpCompulsory => position.jumpers(),
                Illegal::Ambiguous(one, other) => path(one) | path(other),
                _ => Squares::EMPTY,
            },
            // Whoever types a move may need any of them.
            Self::TypedMove(_)
            | Self::LessonWrongTry(_)
            | Self::TypeFromAndTo
            | Self::NoSuchSquare(_) => Square::all().collect(),
            _ => Squares::EMPTY,
        }
    }
}
