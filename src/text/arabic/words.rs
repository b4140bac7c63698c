//! The game in words alone: what a player types, and moves and positions as sentences.

use checkers::{Move, Position, Side};

use super::{PIECE, all, colour, counted};
use crate::text::Word;

/// The first is the one that the help gives.
pub fn spellings(word: Word) -> &'static [&'static str] {
    match word {
        Word::Board => &["رقعة", "الرقعة"],
        Word::Moves => &["نقلات", "النقلات"],
        Word::History => &["سجل", "السجل"],
        Word::Undo => &["تراجع"],
        Word::Redo => &["إعادة", "اعادة"],
        Word::Draw => &["تعادل"],
        Word::Resign => &["استسلام"],
        Word::BlackResigns => &["استسلام الأسود"],
        Word::WhiteResigns => &["استسلام الأبيض"],
        Word::Pause => &["إيقاف", "ايقاف"],
        Word::Hint => &["تلميح"],
        Word::Review => &["مراجعة"],
        Word::Next => &["التالي"],
        Word::Play => &["لعب"],
        Word::Learn => &["تعلم", "دروس"],
        Word::Leave => &["رجوع"],
        Word::Show => &["أرني", "ارني"],
        Word::Better => &["الأفضل", "الافضل"],
        Word::Point => &["نقطة"],
        Word::Puzzles => &["ألغاز", "الغاز"],
        Word::Club => &["نادي", "النادي"],
        Word::Standings => &["ترتيب", "الترتيب"],
        Word::Sheet => &["ورقة"],
        Word::Stop => &["إنهاء", "انهاء"],
        Word::Other => &["تفريع"],
        Word::Main => &["الأصل", "الاصل"],
        Word::Note => &["تعليق"],
        Word::Mark => &["علامة"],
        Word::Promote => &["ترقية"],
        Word::Delete => &["حذف"],
        Word::Keep => &["حفظ"],
        Word::Setup => &["وضعية"],
        Word::Study => &["دراسة"],
        Word::Computer => &["حاسوب"],
        Word::Endings => &["نهايات"],
        Word::Language => &["لغة", "اللغة"],
        Word::Yes => &["نعم"],
        Word::No => &["لا"],
        Word::Help => &["مساعدة", "؟"],
        Word::Quit => &["خروج"],
    }
}

pub fn meaning(word: Word) -> &'static str {
    match word {
        Word::Board => "أماكن القطع",
        Word::Moves => "ما يمكن لعبه",
        Word::History => "ما لعبناه حتى الآن",
        Word::Undo => "إلغاء آخر نقلة",
        Word::Redo => "لعبها من جديد",
        Word::Draw => "اقتراح التعادل أو إعلانه",
        Word::Resign => "ترك المباراة للخصم",
        Word::BlackResigns => "يستسلم الأسود ولو في غير دوره",
        Word::WhiteResigns => "يستسلم الأبيض ولو في غير دوره",
        Word::Pause => "إيقاف الساعة أو تشغيلها",
        Word::Hint => "قطعة يحسن تحريكها، وفي المرة الثانية نقلتها",
        Word::Review => "نقاط التحول في مباراة انتهت",
        Word::Next => "المباراة التالية أو الدرس التالي، أو النقلة التالية عند المشاهدة",
        Word::Play => "اللعب من هذه الوضعية",
        Word::Learn => "دروس قصيرة في القواعد",
        Word::Leave => "العودة إلى مباراتك",
        Word::Show => "عرض ما يلي التلميح أو نقطة التحول",
        Word::Better => "النقلة التي كانت أفضل من الخطأ",
        Word::Point => "نقطة التحول التالية",
        Word::Puzzles => "وضعيات نبحث عن حلها",
        Word::Club => "أمسية النادي",
        Word::Standings => "الترتيب، أو العودة إلى الجولة",
        Word::Sheet => "حفظ ورقة للطباعة",
        Word::Stop => "إنهاء الأمسية أو مواصلتها",
        Word::Other => "التفريع الآخر من هنا",
        Word::Main => "العودة من التفريع إلى المباراة",
        Word::Note => "كتابة تعليق على هذه النقلة",
        Word::Mark => "العلامة التالية لهذه النقلة",
        Word::Promote => "ترقية هذا التفريع",
        Word::Delete => "حذف هذا التفريع",
        Word::Keep => "حفظ الوضعية كمسألة",
        Word::Setup => "ترتيب وضعية",
        Word::Study => "دراسة هذه الوضعية",
        Word::Computer => "لعب هذه الوضعية ضد الحاسوب",
        Word::Endings => "نهايات نتدرب عليها",
        Word::Language => "الانتقال إلى اللغة التالية",
        Word::Yes => "الموافقة على سؤال",
        Word::No => "الرفض",
        Word::Help => "القواعد وهذه الكلمات",
        Word::Quit => "التوقف، والمباراة محفوظة",
    }
}

pub fn played(before: Position, played: Move) -> String {
    let noun = |square| if before.kings().contains(square) { "الملك" } else { "القطعة" };
    let (side, piece) = (colour(before.turn()), noun(played.from()));
    let path: Vec<_> = played.path().map(|square| square.to_string()).collect();
    let path = path.join(" إلى ");
    let taken = played.captured().iter().map(|square| format!("{} في {square}", noun(square)));
    let taken = taken.collect::<Vec<_>>().join(" و");
    match (played.is_jump(), before.crowns(played)) {
        (false, false) => format!("نقل {side} {piece} من {path}."),
        (false, true) => format!("نقل {side} القطعة من {path}، فصارت ملكا."),
        (true, false) => format!("قفز {side} ب{piece} من {path}، وأكل {taken}."),
        (true, true) => format!("قفز {side} بالقطعة من {path}، وأكل {taken}، وصارت قطعته ملكا."),
    }
}

pub fn pieces(position: Position, side: Side) -> String {
    let pieces = position.pieces(side);
    let groups =
        [("القطع العادية", pieces - position.kings()), ("الملوك", pieces & position.kings())];
    let groups = groups.into_iter().filter(|(_, squares)| !squares.is_empty());
    let groups: Vec<_> =
        groups.map(|(kind, squares)| format!("{kind} في {}", all(squares.iter()))).collect();
    match pieces.len() {
        0 => format!("لم تبق قطع عند {}.", colour(side)),
        count => format!("يملك {} {}: {}.", colour(side), counted(count, PIECE), groups.join("؛ ")),
    }
}
