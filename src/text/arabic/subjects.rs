//! What each screen is called, and what it is for.

use crate::text::Subject;

pub fn name(subject: Subject) -> &'static str {
    match subject {
        Subject::Game => "هذه المباراة",
        Subject::Replay => "هذه المشاهدة",
        Subject::Review => "هذه المراجعة",
        Subject::Lesson => "هذا الدرس",
        Subject::Puzzle => "هذا اللغز",
        Subject::Ending => "هذه النهاية",
        Subject::Demo => "عرض النقلات",
        Subject::Position => "هذه الرقعة",
        Subject::Evening => "هذه الحصة",
        Subject::RollCall => "حصة جديدة",
        Subject::GameList => "قائمة المباريات",
    }
}

pub fn about(subject: Subject) -> &'static str {
    match subject {
        Subject::Game => "نلعب بالدور: نختار قطعة، ثم نختار مكانها الجديد.",
        Subject::Replay => {
            "نتنقل بين النقلات بالسهمين. لتجربة نقلة أخرى نضغط المسافة أو نكتبها، وتبقى المباراة كما هي."
        }
        Subject::Review => {
            "هذه هي النقلات التي غيرت المباراة. علامة الاستفهام للخطأ، وعلامة التعجب للنقلة الجيدة. عند الخطأ نضغط Enter ونبحث عن نقلة أفضل."
        }
        Subject::Lesson => {
            "كل درس يشرح قاعدة واحدة. نفعل ما تطلبه الجملة بجانب الرقعة، والخطأ لا يضر."
        }
        Subject::Puzzle => "نبحث عن النقلة المطلوبة. إذا أخطأنا نرى ما يحدث، ثم نحاول من جديد.",
        Subject::Ending => "نحاول بلوغ الهدف ضد أقوى دفاع. بعد كل نقلة نعرف هل اقتربنا منه.",
        Subject::Demo => "نشاهد النقلات على الرقعة، ومباراتنا لا تتغير.",
        Subject::Position => {
            "نضع القطع على المربعات الداكنة، ثم نلعب من هنا أو ندرس الرقعة أو نحفظها لغزا."
        }
        Subject::Evening => {
            "كل سطر مباراة من الجولة. نختار مباراة لنسجل نتيجتها أو لنلعبها هنا. جدول الترتيب يجمع النقاط."
        }
        Subject::RollCall => "نكتب كل اسم ثم نضغط Enter، أو نعلم على الأسماء المعروفة، ثم نبدأ.",
        Subject::GameList => "نختار مباراة لنكملها أو لنشاهدها. للبحث نكتب جزءا من اسم أو تاريخ.",
    }
}
