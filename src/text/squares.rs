//! Which squares a sentence names, so that the board can show their numbers.

use checkers::{Illegal, Move, Square, Squares};

use super::Message;
use crate::coach::{Advice, Reason};

impl Message {
    pub fn named_squares(&self) -> Squares {
        let path = |named: Move| named.path().collect::<Squares>();
        let advised = |Advice { best, reason }| match reason {
            Reason::Saves(square) => path(best) | square.into(),
            _ => path(best),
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
            Self::ClaimByMoveIsOpen(named) | Self::AskClaimByMove(named) => path(named),
            Self::HintMove(advice) | Self::BetterWas(advice) => advised(advice),
            Self::TurningPoint(_, ref point) => path(point.played),
            Self::WhatWentWrong(ref point) => point.answer.map(advised).unwrap_or_default(),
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
