//! Why a move is good or bad.

use super::{colour, counted};
use crate::coach::{Advice, Reason, TurningPoint};

pub fn because(advice: Advice) -> String {
    match (advice.reason, effect(advice.reason)) {
        (_, Some(effect)) => format!("Ce coup {effect}."),
        (Reason::OnlyMove, None) => "C'est le seul coup.".into(),
        (_, None) => "Pas d'astuce ici : c'est le meilleur coup que je vois.".into(),
    }
}

/// What a move does, to follow its name.
fn effect(reason: Reason) -> Option<String> {
    Some(match reason {
        Reason::WinsGame { moves: 1 } => "gagne la partie".into(),
        Reason::WinsGame { moves } => format!("gagne la partie en {moves} coups"),
        Reason::HoldsOut => "résiste le plus longtemps".into(),
        Reason::Gains { gives: 0, takes } => {
            format!("prend {} sans rien perdre", counted(takes, "pièce"))
        }
        Reason::Gains { gives, takes } => {
            format!("donne {} et en prend {takes}", counted(gives, "pièce"))
        }
        Reason::Crowns => "fait une dame".into(),
        Reason::Saves(square) => format!("sauve la pièce en {square}"),
        Reason::WinsPiece { moves } => format!("gagne une pièce en {}", counted(moves, "coup")),
        Reason::LeadsToKing { moves } => format!("fait une dame en {moves} coups"),
        Reason::Swaps(count) => format!("échange {} contre {count}", counted(count, "pièce")),
        Reason::OnlyMove | Reason::NothingSharp => return None,
    })
}

pub fn what_went_wrong(point: &TurningPoint) -> String {
    match point.punishment().and_then(|answer| Some((answer.best, effect(answer.reason)?))) {
        Some((answer, effect)) => {
            format!("Les {} répondent {answer}, qui {effect}.", colour(!point.mover))
        }
        None => format!("Il aide les {} pour la suite.", colour(!point.mover)),
    }
}

pub fn better_was(better: Advice) -> String {
    let Some(why) = effect(better.reason) else {
        return format!("Il valait mieux jouer {}.", better.best);
    };
    format!("Il valait mieux jouer {}, qui {why}.", better.best)
}
