//! Why a move is good or bad.

use super::{MOVE, PIECE, colour, counted};
use crate::coach::{Advice, Reason, TurningPoint};

pub fn because(advice: Advice) -> String {
    match (advice.reason, effect(advice.reason)) {
        (_, Some(effect)) => format!("هذه النقلة {effect}."),
        (Reason::OnlyMove, None) => "إنها النقلة الوحيدة.".into(),
        (_, None) => "لا توجد خدعة هنا، لكنها أفضل نقلة أراها.".into(),
    }
}

/// What a move does, to follow its name.
fn effect(reason: Reason) -> Option<String> {
    Some(match reason {
        Reason::WinsGame { moves: 1 } => "تحقق الفوز".into(),
        Reason::WinsGame { moves } => format!("تحقق الفوز في {}", counted(moves, MOVE)),
        Reason::HoldsOut => "تصمد أطول وقت".into(),
        Reason::Gains { gives: 0, takes } => format!("تأكل {} بلا مقابل", counted(takes, PIECE)),
        Reason::Gains { gives, takes } => {
            format!("تعطي {} وتأكل {}", counted(gives, PIECE), counted(takes, PIECE))
        }
        Reason::Crowns => "تصنع ملكا".into(),
        Reason::Saves(square) => format!("تنقذ القطعة في المربع {square}"),
        Reason::WinsPiece { moves } => format!("تربح قطعة خلال {}", counted(moves, MOVE)),
        Reason::LeadsToKing { moves } => format!("تصنع ملكا في {}", counted(moves, MOVE)),
        Reason::Swaps(count) => format!("تعطي {} وتأكل مثلها", counted(count, PIECE)),
        Reason::OnlyMove | Reason::NothingSharp => return None,
    })
}

pub fn what_went_wrong(point: &TurningPoint) -> String {
    match point.punishment().and_then(|answer| Some((answer.best, effect(answer.reason)?))) {
        Some((answer, effect)) => format!("تسمح للخصم بالنقلة {answer} التي {effect}."),
        None => format!("تمنح {} فرصا أفضل لاحقا.", colour(!point.mover)),
    }
}

pub fn better_was(better: Advice) -> String {
    let why = effect(better.reason).unwrap_or_else(|| "تحفظ وضعية أفضل".into());
    format!("كان الأفضل {}، فهي {why}.", better.best)
}
