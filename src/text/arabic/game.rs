//! Players, results and refusals.

use checkers::{
    Claim, DrawReason, Illegal, Outcome, Position, Rules, Side, WinReason, engine::Level,
    pdn::Verdict,
};

use super::either;
use crate::{
    model::{Player, Status, Theme},
    text::{isolated, shortened},
};

pub fn colour(side: Side) -> &'static str {
    if side == Side::Black { "الأسود" } else { "الأبيض" }
}

pub fn level_name(level: Level) -> &'static str {
    match level {
        Level::Beginner => "مبتدئ",
        Level::Easy => "سهل",
        Level::Medium => "متوسط",
        Level::Hard => "صعب",
        _ => "خبير",
    }
}

pub fn called(player: &Player) -> String {
    match player {
        Player::Named(name) => isolated(name.as_str()),
        Player::Computer(level) => format!("الحاسوب ({})", level_name(*level)),
        Player::Unnamed(side) => colour(*side).into(),
    }
}

pub fn briefly(player: &Player) -> String {
    player.name().map_or_else(|| called(player), shortened)
}

pub fn status_words(status: Status) -> String {
    match status {
        Status::ToMove(side) => format!("دور {}", colour(side)),
        Status::Won(side) => result(Verdict::Win(side)),
        Status::Drawn => result(Verdict::Draw),
    }
}

pub fn result(verdict: Verdict) -> String {
    match verdict {
        Verdict::Win(side) => format!("فاز {}", colour(side)),
        Verdict::Draw => "تعادل".into(),
    }
}

pub fn ending(outcome: Outcome, loser: Option<&Player>) -> String {
    match outcome {
        Outcome::Win { winner, reason } => {
            let is_named = loser.is_some_and(|loser| loser.name().is_some());
            let loser = briefly(loser.unwrap_or(&Player::Unnamed(!winner)));
            match reason {
                WinReason::Blocked if is_named => format!("كل قطع {loser} محاصرة."),
                WinReason::Resigned if is_named => format!("انتهت المباراة باستسلام {loser}."),
                WinReason::NoPieces => format!("لم تبق قطع عند {loser}."),
                WinReason::Blocked => format!("{loser} محاصر ولا يستطيع التحرك."),
                WinReason::Resigned => format!("استسلم {loser}."),
                WinReason::OutOfTime => format!("انتهى وقت {loser}."),
                _ => format!("خسر {loser}."),
            }
        }
        Outcome::Draw(DrawReason::Agreed) => "اتفق اللاعبان على التعادل.".into(),
        Outcome::Draw(DrawReason::Claimed(claim)) => format!("السبب: {}.", ground(claim)),
        Outcome::Draw(_) => "لم يفز أحد.".into(),
    }
}

pub fn ground(claim: Claim) -> &'static str {
    match claim {
        Claim::Repetition => "تكررت الوضعية ثلاث مرات",
        Claim::FortyMoves => "مرت 40 نقلة لكل لاعب بلا تقدم",
    }
}

/// As a table of results has it, so that no noun has to agree with a number.
pub fn score(wins: u16, draws: u16) -> String {
    if draws == 0 {
        format!("فوز {wins}")
    } else {
        format!("فوز {wins}، تعادل {draws}")
    }
}

pub fn rules_name(rules: Rules) -> &'static str {
    if rules == Rules::English {
        "القواعد الإنجليزية"
    } else {
        "قواعد القفزة الواحدة"
    }
}

pub fn theme_name(theme: Theme) -> &'static str {
    match theme {
        Theme::Wood => "خشبية",
        Theme::Green => "خضراء",
        Theme::HighContrast => "شديدة الوضوح",
    }
}

pub fn refusal(why: Illegal, position: Position) -> String {
    let (ours, theirs) = (colour(position.turn()), colour(!position.turn()));
    match why {
        Illegal::OpponentsPiece(_) => format!("هذه قطعة {theirs}، والآن دور {ours}."),
        Illegal::JumpCompulsory => format!(
            "القفز إجباري. يمكنك أكل قطعة، فعليك القفز من {}.",
            either(position.jumpers().iter())
        ),
        _ => broken_rule(why),
    }
}

/// With no position to go by, as in a file.
pub fn broken_rule(why: Illegal) -> String {
    match why {
        Illegal::NoPiece(square) => format!("لا توجد قطعة في المربع {square}."),
        Illegal::OpponentsPiece(square) => format!("القطعة في المربع {square} للخصم."),
        Illegal::Blocked(_) => "هذه القطعة محاصرة، ولا طريق أمامها.".into(),
        Illegal::LightSquare => "تبقى القطع على المربعات الداكنة.".into(),
        Illegal::NotDiagonal => "تتحرك القطع في اتجاه مائل، من زاوية إلى زاوية.".into(),
        Illegal::TooFar => "هذا بعيد. نتقدم مربعا واحدا، أو نقفز فوق قطعة.".into(),
        Illegal::Backward => "الملك وحده يرجع إلى الخلف.".into(),
        Illegal::Occupied(square) => format!("المربع {square} مشغول. لنختر مربعا فارغا."),
        Illegal::JumpsOwnPiece => "لا يمكنك القفز فوق قطعتك.".into(),
        Illegal::JumpCompulsory => "القفز إجباري.".into(),
        Illegal::OneJumpATurn => "قفزة واحدة في الدور، وبعدها يلعب الخصم.".into(),
        Illegal::JumpMustGoOn(square) => format!("يجب مواصلة القفز من المربع {square}."),
        Illegal::CrowningEndsTurn => "حين تصير القطعة ملكا ينتهي الدور.".into(),
        Illegal::Ambiguous(one, other) => format!("من أي طريق؟ نكتب {one} أو {other}."),
        Illegal::GameOver => "انتهت المباراة.".into(),
        Illegal::NoClaim => "لا يمكن إعلان التعادل الآن.".into(),
        _ => "هذا غير مسموح به.".into(),
    }
}

pub fn drawn(draws: u16) -> String {
    format!("تعادل {draws}")
}

// A name may be a girl's or a boy's, so it is never the subject of a verb.

pub fn ask_resign(player: &Player) -> String {
    match player {
        Player::Unnamed(side) => format!("هل يستسلم {} في هذه المباراة؟", colour(*side)),
        _ => format!("هل هذا استسلام يا {}؟", briefly(player)),
    }
}

pub fn ask_draw(both: &[Player; 2]) -> String {
    let [offering, asked] = both.each_ref().map(briefly);
    match both {
        [Player::Unnamed(_), Player::Unnamed(_)] => {
            format!("يقترح {offering} التعادل. هل يوافق {asked}؟")
        }
        _ => format!("اقتراح تعادل من {offering}. ما رأي {asked}؟"),
    }
}

pub fn took(player: &Player, pieces: &str) -> String {
    match player {
        Player::Unnamed(side) => format!("أكل {} {pieces}.", colour(*side)),
        _ => format!("أكلت {pieces} يا {}.", briefly(player)),
    }
}
