//! What went wrong with a file.

use std::io::ErrorKind;

use checkers::{
    FenError, RouteError, SetupError,
    pdn::{self, Fault, Warning},
};

use super::game::{broken_rule, colour};
use crate::{
    model::{ClubFault, MOST_PLAYERS},
    store::{Cause, Damage, Error},
    text::{file, isolated},
};

pub fn trouble(error: &Error) -> String {
    failure(error) + "."
}

pub fn failure(error: &Error) -> String {
    match error {
        Error::NotSaved(why) => format!("تعذر حفظ المباراة: {}", cause(*why)),
        Error::TooLong => "تعذر حفظ المباراة: حجمها أكبر من ميغابايت واحد".into(),
        Error::ProgressNotSaved(why) => format!("تعذر حفظ تقدمك: {}", cause(*why)),
        Error::NoEvening => "لا توجد أمسية بعد. الأمر checkers club يبدأ واحدة".into(),
        Error::ClubNotSaved(why) => format!("تعذر حفظ الأمسية: {}", cause(*why)),
        Error::StrictGameInPlay => "هذه مباراة بلا تلميح، ولا نشاهدها إلا بعد نهايتها".into(),
        Error::Club(ClubFault::NamedTwice(name)) => {
            format!("الاسم {} مكرر. نضيف حرفا للتمييز بينهما", isolated(name.as_str()))
        }
        Error::Club(ClubFault::TooFew(count)) => {
            format!("تحتاج الأمسية إلى لاعبين اثنين على الأقل، والعدد الآن {count}")
        }
        Error::Club(ClubFault::TooMany(count)) => {
            format!("عدد اللاعبين {count}، والحد الأقصى {MOST_PLAYERS}")
        }
        Error::Club(ClubFault::NoSuchGame(number)) => {
            format!("لا توجد في الأمسية مباراة رقمها {number}")
        }
        Error::Club(ClubFault::NoSuchPlayer(name)) => {
            format!("لا أحد هنا اسمه {}", isolated(name.as_str()))
        }
        Error::TooDeep => "تعذر حفظ الدراسة: تداخل التفريعات يتجاوز الحد، وهو 100".into(),
        Error::StudyNotSaved(why) => format!("تعذر حفظ الدراسة: {}", cause(*why)),
        Error::InUse => "هذه المباراة مفتوحة في نافذة أخرى".into(),
        Error::Skipped(name, why) => format!("تجاوزنا الملف {}: {}", file(name), damage(why)),
        Error::SettingNotSaved(why) => format!("تعذر حفظ هذا الإعداد: {}", cause(*why)),
        Error::UnknownLine(name, line) => {
            format!("السطر {line} من {} غير مفهوم، وتركناه كما هو", file(name))
        }
        Error::Unreadable(name, why) => format!("تعذرت قراءة {}: {}", file(name), cause(*why)),
        Error::Folder(name) => format!("هذا مجلد وليس ملف مباريات: {}", file(name)),
        Error::NoGames(name) => format!("لا مباريات في {}: إنه فارغ أو ليس بصيغة PDN", file(name)),
        Error::TooManyGames(name, most) => format!(
            "عدد المباريات في {} يتجاوز حد القائمة، وهو {most}. يمكن اختيار واحدة بالخيار {}",
            file(name),
            isolated("--game N")
        ),
        Error::PipeTooLong(name, most) => {
            format!("حجم {} يتجاوز {most} ميغابايت، فيجب فتحه من ملف", file(name))
        }
        Error::NoSuchGame { file: name, number, last } => {
            format!("لا توجد مباراة رقمها {number} في {}: رقم الأخيرة {last}", file(name))
        }
        Error::BadGame(name, Some(number), why) => {
            format!("المباراة {number} من {}: {}", file(name), pdn_error(why))
        }
        Error::BadGame(name, None, why) => format!("الملف {}: {}", file(name), pdn_error(why)),
    }
}

fn damage(damage: &Damage) -> String {
    match damage {
        Damage::Unreadable(why) => cause(*why),
        Damage::Pdn(why) => pdn_error(why),
        Damage::Line(line) => format!("السطر {line} تالف أو ناقص"),
        Damage::Study => "إنه دراسة".into(),
        Damage::NoGame => "ليس فيه مباراة".into(),
        Damage::SeveralGames => "فيه أكثر من مباراة".into(),
        Damage::Newer => "حفظته نسخة أحدث من اللعبة".into(),
        Damage::Foreign => "لم تحفظه هذه اللعبة، ويمكن عرضه بالأمر checkers open".into(),
        Damage::Tag(name) => format!("الوسم {name} لا يوافق بقية الملف"),
    }
}

fn cause(cause: Cause) -> String {
    match cause {
        Cause::System(ErrorKind::NotFound, _) => "الملف غير موجود".into(),
        Cause::System(ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem, _) => {
            "النظام لا يسمح بذلك".into()
        }
        Cause::System(ErrorKind::StorageFull | ErrorKind::QuotaExceeded, _) => "القرص ممتلئ".into(),
        Cause::System(ErrorKind::NotADirectory | ErrorKind::AlreadyExists, _) => {
            "يوجد ملف في مكان المجلد".into()
        }
        Cause::System(ErrorKind::FileTooLarge, _) | Cause::TooLarge => "الملف كبير جدا".into(),
        Cause::System(_, Some(code)) => format!("خطأ في النظام رقمه {code}"),
        Cause::System(_, None) => "خطأ في النظام".into(),
        Cause::NotAFile => "إنه ليس ملفا".into(),
        Cause::NotText => "إنه ليس ملف نص".into(),
    }
}

pub fn pdn_error(error: &pdn::Error) -> String {
    let fault = match error.fault() {
        Fault::IllegalMove { side, written, reason } => {
            let rule = broken_rule(*reason);
            format!(
                "لا يستطيع {} أن يلعب {}. {}",
                colour(*side),
                isolated(written),
                rule.trim_end_matches('.')
            )
        }
        Fault::UnreadableMove { reason: RouteError::NoSuchSquare(square), .. } => {
            format!("لا يوجد مربع رقمه {square}")
        }
        Fault::UnreadableMove { written, .. } => {
            format!("«{}» ليست نقلة مثل 11-15 أو 15x22", isolated(written))
        }
        Fault::UnreadableTag { written } => format!("الوسم {} مكتوب بشكل خاطئ", isolated(written)),
        Fault::Fen(why) => fen_error(why),
        Fault::Rules(_) => "هذه القواعد غير معروفة، والمعروف هو single-jump و english".into(),
        Fault::OtherGameType { value } => {
            format!("هذه لعبة أخرى نوعها {}، وليست الداما الإنجليزية", isolated(value))
        }
        Fault::OtherVariant { name } => {
            format!("هذه لعبة {}، وليست الداما الإنجليزية", isolated(name))
        }
        Fault::WhiteMovesFirst => "في هذه اللعبة يبدأ الأبيض، فهي ليست الداما الإنجليزية".into(),
        Fault::MidGameSetup => "لا يمكن ترتيب وضعية جديدة في وسط المباراة".into(),
        Fault::UnclosedNote => "هنا تعليق بلا قوس يغلقه".into(),
        Fault::UnclosedSideLine => "هنا تفريع بلا قوس يغلقه".into(),
        Fault::TooDeep { limit } => format!("تداخل التفريعات يتجاوز الحد، وهو {limit}"),
        Fault::TooLarge { mebibytes } => {
            format!("حجم المباراة يتجاوز {mebibytes} ميغابايت، فتتوقف القراءة هنا")
        }
        Fault::Io { kind, .. } => {
            format!("تتوقف القراءة هنا: {}", cause(Cause::System(*kind, None)))
        }
        _ => "تعذرت قراءة هذه المباراة".into(),
    };
    format!("السطر {}: {fault}", error.line())
}

pub fn fen_error(error: &FenError) -> String {
    match error {
        FenError::NoSuchSquare(square) => {
            format!("وضعية خاطئة: «{}» ليس مربعا من 1 إلى 32", isolated(square))
        }
        FenError::Setup(SetupError::SquareUsedTwice(square)) => {
            format!("وضعية خاطئة: المربع {square} مذكور مرتين")
        }
        FenError::Setup(SetupError::TooManyPieces(side, count)) => {
            format!("وضعية خاطئة: عند {} {count} قطعة، والحد 12", colour(*side))
        }
        _ => format!("وضعية خاطئة: نكتب صاحب الدور ثم القطع، مثل {}", isolated("B:W21,22,K5:B1,2")),
    }
}

pub fn doubt(warning: Warning) -> String {
    match warning {
        Warning::TakenAsEnglish => {
            "نوع اللعبة غير مذكور، فقرأناها على أنها الداما الإنجليزية التي يبدأ فيها الأسود".into()
        }
        Warning::TakenAsTitle { line } => {
            format!("السطر {line} يشبه النقلات، لكننا قرأناه على أنه عنوان")
        }
        Warning::TakenAsNote { line } => {
            format!("قرأنا النقلات بعد الفاصلة المنقوطة في السطر {line} على أنها تعليق")
        }
        _ => "ربما لم نقرأ هذه المباراة جيدا".into(),
    }
}
