//! Why a move is good or bad.

use checkers::{Move, Side, engine::Solution};

use super::{MOVE, PIECE, STEP, all, colour, counted};
use crate::coach::{Advice, Drill, Fault, Harm, Judgement, Motif, Reason, Slip, TurningPoint};

pub fn because(advice: Advice, side: Side) -> String {
    match advice.reason {
        Reason::OnlyMove => "إنها النقلة الوحيدة.".into(),
        Reason::Avoids { rival, harm, has_equals: true } => {
            format!("توجد نقلات جيدة أخرى. {}", warning(rival, harm, !side))
        }
        Reason::Avoids { rival, harm, has_equals: false } => warning(rival, harm, !side),
        reason => format!("هذه النقلة {}.", effect(reason)),
    }
}

fn warning(rival: Move, harm: Harm, other: Side) -> String {
    let other = colour(other);
    match harm {
        Harm::Taken => format!("إذا لعبت {rival} فسيأكل {other} قطعتك."),
        Harm::LosesPiece(answer) => {
            format!("إذا لعبت {rival} فسيربح {other} قطعة على الأقل بالنقلة {answer}.")
        }
        Harm::LosesGame(answer) => format!("إذا لعبت {rival} فسيفوز {other} بالنقلة {answer}."),
        Harm::LeavesBackRow => format!("لنتجنب {rival}، فصفك الخلفي يمنع الخصم من التتويج."),
        Harm::GoesToEdge => format!("لنتجنب {rival}، فنقلات القطعة على الحافة أقل."),
    }
}

/// What a move does, to follow its name.
fn effect(reason: Reason) -> String {
    match reason {
        Reason::WinsGame { moves: 1 } => "تحقق الفوز".into(),
        Reason::WinsGame { moves } => format!("تحقق الفوز في {}", counted(moves, MOVE)),
        Reason::Gains { gives: 0, takes } => format!("تأكل {} بلا مقابل", counted(takes, PIECE)),
        Reason::Gains { gives, takes } => {
            format!("تعطي {} وتأكل {}", counted(gives, PIECE), counted(takes, PIECE))
        }
        Reason::Fork(squares) => format!("تهاجم {} معا، وتربح قطعة", all(squares.iter())),
        Reason::Trap(square) => format!("تهاجم القطعة في {square}، وتربح قطعة مهما كان الرد"),
        Reason::WinsPiece { moves } => format!("تربح قطعة خلال {}", counted(moves, MOVE)),
        Reason::Crowns => "تصنع ملكا".into(),
        Reason::LeadsToKing { moves } => {
            format!("تصنع ملكا خلال {} مهما كان الرد", counted(moves, MOVE))
        }
        Reason::TakesBack(square) => format!("ترد على الخصم بأكل القطعة في {square}"),
        Reason::Saves(square) => format!("تنقذ القطعة المهددة في {square}"),
        Reason::Threatens(square) => format!("تهدد بأكل القطعة في {square}"),
        Reason::Swaps { is_ahead: true } => "تبادل القطع، وهذا جيد لمن قطعه أكثر".into(),
        Reason::Swaps { is_ahead: false } => "تبادل القطع بالتساوي".into(),
        Reason::BacksUp(square) => format!("تسند القطعة في {square} من الخلف"),
        Reason::TakesCentre => "تحتل الوسط، حيث المجال أوسع".into(),
        Reason::ReachesDoubleCorner => "تصل إلى الزاوية المزدوجة، حيث يصعب صيد الملك".into(),
        Reason::Approaches(square) => format!("تقرب الملك من القطعة في {square}"),
        Reason::Advances { rows } => {
            format!("تجعل القطعة على بعد {} من التتويج", counted(rows, STEP))
        }
        Reason::CannotSaveAll => "أفضل محاولة، مع أن قطعة ستضيع في كل حال".into(),
        Reason::KeepsTheWin => "تحافظ على الفوز".into(),
        Reason::KeepsTheDraw => "تحافظ على التعادل".into(),
        Reason::LosesNothing => "لا تخسر شيئا في النهاية".into(),
        Reason::OnlyMove | Reason::Avoids { .. } | Reason::Unclear => "أفضل ما وجدت".into(),
    }
}

pub fn it_allows(other: Side, answer: Advice) -> String {
    format!("يرد {} بالنقلة {}، وهي {}.", colour(other), answer.best, effect(answer.reason))
}

pub fn judgement(point: &TurningPoint) -> String {
    match &point.judgement {
        Judgement::Fine(reason) => format!("أحسنت! هذه النقلة {}.", effect(*reason)),
        Judgement::Mistake(mistake) => match (mistake.fault, mistake.better.reason) {
            (Fault::Slip(slip, None), _) => slipped(slip).into(),
            (Fault::Slip(slip, Some(answer)), _) => {
                format!("{} {}", slipped(slip), it_allows(!point.mover, answer))
            }
            (Fault::TooDeep, _) => "هنا تنقلب المباراة، ولا يظهر الضرر إلا لاحقا.".into(),
            (Fault::Allows(answer), _) => it_allows(!point.mover, answer),
            (Fault::MissesAChance, Reason::WinsGame { .. }) => "ضاعت هنا فرصة للفوز.".into(),
            (Fault::MissesAChance, Reason::Crowns | Reason::LeadsToKing { .. }) => {
                "ضاعت هنا فرصة للتتويج.".into()
            }
            (Fault::MissesAChance, _) => "ضاعت هنا فرصة لربح قطعة.".into(),
        },
    }
}

pub fn better_was(better: Advice) -> String {
    format!("كان الأفضل {}، فهي {}.", better.best, effect(better.reason))
}

pub fn task(theme: Motif, moves: usize) -> String {
    match theme {
        Motif::Capture if moves == 1 => "لنأكل القطعة الصحيحة.".into(),
        Motif::Finish => format!("لنفز بالمباراة في {}.", counted(moves, MOVE)),
        _ => format!("لنربح قطعة في {}.", counted(moves, MOVE)),
    }
}

pub fn idea(theme: Motif) -> &'static str {
    match theme {
        Motif::Capture => "تلميح: بعد كل قفزة، هل يستطيع الخصم أن يأكل قطعة؟",
        Motif::Fork => "تلميح: لنهاجم قطعتين معا.",
        Motif::Trap => "تلميح: لنهاجم قطعة لا تستطيع الهرب.",
        Motif::Sacrifice => "تلميح: لنعط قطعة لنأخذ أكثر منها.",
        Motif::Finish => "تلميح: لنترك الخصم بلا أي نقلة.",
    }
}

pub fn slipped(slip: Slip) -> &'static str {
    match slip {
        Slip::Win => "ضاع الفوز بهذه النقلة.",
        Slip::Draw => "ضاع التعادل بهذه النقلة.",
    }
}

pub fn certain(solution: Solution) -> String {
    let moves = |plies: u16| usize::from(plies.div_ceil(2));
    match solution {
        Solution::Win(plies) => format!("يمكنك الفوز في {}.", counted(moves(plies), MOVE)),
        Solution::Draw => "النتيجة تعادل إذا لم يخطئ أحد.".into(),
        Solution::Loss(plies) => {
            format!("يفوز الخصم في {} إذا لم يخطئ.", counted(moves(plies), MOVE))
        }
    }
}

pub fn drill(drill: Drill) -> &'static str {
    match drill {
        Drill::TwoKings => "لنقرب الملكين وندفع الملك الوحيد إلى الحافة. قد نعطي ملكا لنحاصره.",
        Drill::OutOfTheCorner => {
            "لندخل الزاوية المزدوجة حتى يخرج منها الملك، ثم نحاصره بالملك الآخر."
        }
        Drill::IntoTheCorner => {
            "لنصل إلى زاوية مزدوجة (1 أو 5 أو 28 أو 32)، فملك واحد لا يصيدنا فيها."
        }
        Drill::HoldTheDraw => "قبل كل نقلة ننظر: هل يمكن أن تحاصر إحدى قطعنا؟",
        Drill::Race => "لنصل إلى التتويج أولا، ثم نعود خلف قطع الأبيض.",
        Drill::ThreeKings => "لتبق ملوكنا معا، ولنبادل ملكا بملك. ملكان يغلبان ملكا.",
    }
}
