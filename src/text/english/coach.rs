//! Why a move is good or bad.

use super::counted;
use crate::coach::{Advice, Reason, TurningPoint};

pub fn because(Advice { best, reason }: Advice) -> String {
    match reason {
        Reason::OnlyMove => "It is the only move.".into(),
        Reason::Gains { gives: gives @ 1.., takes } if !best.is_jump() => {
            format!("Give {}, then take {}.", pieces(gives), number(takes))
        }
        Reason::Saves(square) => format!("This keeps your piece on {square} safe."),
        Reason::NothingSharp => "There is no trick here: it is just the best move I see.".into(),
        _ => format!("This {}.", effect(reason).unwrap_or_default()),
    }
}

/// What a move does, to follow its name.
fn effect(reason: Reason) -> Option<String> {
    Some(match reason {
        Reason::WinsGame { moves: 1 } => "wins the game".into(),
        Reason::WinsGame { moves } => format!("wins the game in {moves} moves"),
        Reason::HoldsOut => "holds out longest".into(),
        Reason::Gains { gives: 0, takes } => format!("takes {} for nothing", pieces(takes)),
        Reason::Gains { gives, takes } => {
            format!("gives {} and takes {}", pieces(gives), number(takes))
        }
        Reason::Crowns => "crowns a king".into(),
        Reason::Saves(square) => format!("keeps the piece on {square} safe"),
        Reason::WinsPiece { moves } => format!("wins a piece within {}", counted(moves, "move")),
        Reason::LeadsToKing { moves } => format!("gets a king in {moves} moves"),
        Reason::Swaps(count) => format!("swaps {} for {}", pieces(count), number(count)),
        Reason::OnlyMove | Reason::NothingSharp => return None,
    })
}

fn number(count: usize) -> String {
    ["no", "one", "two", "three", "four"]
        .get(count)
        .map_or_else(|| count.to_string(), |&word| word.into())
}

fn pieces(count: usize) -> String {
    format!("{} piece{}", number(count), if count == 1 { "" } else { "s" })
}

pub fn what_went_wrong(point: &TurningPoint) -> String {
    let opponent = !point.mover;
    match point.punishment().and_then(|answer| Some((answer.best, effect(answer.reason)?))) {
        Some((answer, effect)) => format!("It allows {answer}: {opponent} {effect}."),
        None => format!("It gives {opponent} better chances later on."),
    }
}

pub fn better_was(better: Advice) -> String {
    let why = effect(better.reason).unwrap_or_else(|| "keeps a better position".into());
    format!("Better was {}, which {why}.", better.best)
}
