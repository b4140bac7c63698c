//! Arabic: one sentence for each message, in simple Modern Standard Arabic with Western digits.
//!
//! A command would have to choose between a girl and a boy, so it says "let us" and "we press".

mod coach;
mod files;
mod game;
mod lessons;
mod subjects;
mod words;

use files::{doubt, failure, fen_error, pdn_error, trouble};
use game::{
    briefly, called, colour, ending, ground, refusal, result, rules_name, score, status_words,
    theme_name,
};
pub use words::spellings;

use checkers::engine::{Score, Solution};

use super::{
    Message as M, arabic_sample, date_parts, dial, file, isolated, listed, own_names, shortened,
    stars,
};
use crate::{
    coach::Prospect,
    model::{CursorMode, Graphics, OddsSize},
    store::{Interference, result_text},
};

#[expect(clippy::too_many_lines, clippy::match_same_arms, reason = "an arm for each message")]
pub fn sentence(message: &M) -> String {
    match *message {
        // Text that is not ours.
        M::Quoted(ref text) => text.clone(),
        M::Typed(ref text) => isolated(text),
        M::Date(ref date) => written_date(date),
        M::Languages(ref languages) => own_names(languages),
        M::PlayerName(ref player) => called(player),
        M::SideName(side) => colour(side).into(),

        // Keys.
        M::KeyLetter(letter) => letter.into(),
        M::KeyArrows => "الأسهم".into(),
        M::KeyUpAndDown => isolated("↑↓"),
        M::KeySideways => isolated("←→"),
        M::KeyUp => "أعلى".into(),
        M::KeyDown => "أسفل".into(),
        M::KeyLeft => "يسار".into(),
        M::KeyRight => "يمين".into(),
        M::KeyEnter => "Enter".into(),
        M::KeyEsc => "Esc".into(),
        M::KeyTab => "Tab".into(),
        M::KeyBackTab => "Shift-Tab".into(),
        M::KeyBackspace => "Backspace".into(),
        M::KeyHome => "Home".into(),
        M::KeyEnd => "End".into(),
        M::KeyPageUp => "PgUp".into(),
        M::KeyPageDown => "PgDn".into(),
        M::KeyF2 => "F2".into(),
        M::KeyMouse => "الفأرة".into(),
        M::KeyDigits => "11-15".into(),

        // What keys do.
        M::Pick => "اختيار".into(),
        M::PlayMove => "لعب".into(),
        M::Next => "التالي".into(),
        M::Later => "بعدها".into(),
        M::Earlier => "قبلها".into(),
        M::PutBack => "إرجاع".into(),
        M::OtherField => "سطر آخر".into(),
        M::Computer => "الحاسوب".into(),
        M::Change => "تغيير".into(),
        M::Step => "النقلات".into(),
        M::Skip => "تخطي".into(),
        M::Done => "تم".into(),
        M::Back => "رجوع".into(),
        M::Cancel => "إلغاء".into(),
        M::Choose => "اختيار".into(),
        M::Menu => "القائمة".into(),
        M::About(subject) => subjects::about(subject).into(),
        M::OpenSubject(subject) => format!("{}...", subjects::name(subject)),
        M::Subject(subject) => subjects::name(subject).into(),
        M::GoOn => "متابعة".into(),
        M::Start => "بدء".into(),
        M::Resume => "إكمال".into(),
        M::Replay => "مشاهدة".into(),
        M::PlayOn => "لعب".into(),
        M::TryAgain => "محاولة".into(),
        M::NextPoint => "التالية".into(),
        M::NextLanguage => "تغيير اللغة".into(),
        M::MorePages(page, pages) => format!("المزيد ({page}/{pages})"),
        M::MoveTheCursor => "تحريك المؤشر".into(),
        M::PickOrMove => "اختيار قطعة أو نقلها".into(),
        M::NextPieceOrSquare => "القطعة أو المربع التالي".into(),
        M::TypeAMove => "كتابة نقلة ثم Enter".into(),
        M::CancelOrMenu => "إلغاء، أو القائمة".into(),
        M::ClickOrDrag => "النقر على قطعة أو سحبها".into(),
        M::ScrollTheNote => "قراءة بقية التعليق".into(),

        // The menu.
        M::BackToMyGame => "العودة إلى مباراتي".into(),
        M::NextGame => "مباراة أخرى".into(),
        M::NewPlayers => "لاعبان آخران".into(),
        M::NextLesson => "الدرس التالي".into(),
        M::Review => "مراجعة".into(),
        M::PlayOnFromHere => "اللعب من هنا".into(),
        M::TryAgainFromHere => "محاولة جديدة من هنا".into(),
        M::Hint => "تلميح".into(),
        M::Undo => "تراجع".into(),
        M::Redo => "إعادة النقلة".into(),
        M::LookBack => "نقلة سابقة".into(),
        M::LookForward => "نقلة لاحقة".into(),
        M::BackToThePresent => "عودة".into(),
        M::StepBack => "النقلة السابقة".into(),
        M::StepForward => "النقلة التالية".into(),
        M::GoToTheStart => "إلى البداية".into(),
        M::GoToTheEnd => "إلى النهاية".into(),
        M::Pause(is_paused) => if is_paused { "تشغيل الساعة" } else { "إيقاف الساعة" }.into(),
        M::TurnTheBoard => "تدوير الرقعة".into(),
        M::OfferADraw => "اقتراح التعادل".into(),
        M::ClaimADraw => "إعلان التعادل".into(),
        M::Resign(ref player) => player.as_ref().map_or("استسلام".into(), |player| format!("استسلام: {}", briefly(player))),
        M::OpenNames => "الأسماء...".into(),
        M::SavedGames => "المباريات المحفوظة".into(),
        M::ListOfGames => "قائمة المباريات".into(),
        M::LearnToPlay => "لنتعلم القواعد".into(),
        M::Learn => "لنتعلم".into(),
        M::OpenLearn => "لنتعلم...".into(),
        M::Help => "مساعدة".into(),
        M::Quit => "خروج".into(),
        M::OpenNewGame => "مباراة جديدة...".into(),
        M::NewGame => "مباراة جديدة".into(),
        M::TypeAName => "نكتب الاسم هنا".into(),
        M::FromAPosition => "نضع القطع بأنفسنا...".into(),
        M::HintsAndUndo => "التلميح والتراجع".into(),
        M::MoreChoices => "خيارات أخرى".into(),
        M::ClockChoice(control) => control.map_or("الساعة: بلا حد للوقت".into(), |control| format!("الساعة: {} د + {} ث", control.minutes(), control.increment.as_secs())),
        M::Language => "اللغة".into(),
        M::OpenArabicSamples => "العربية غير واضحة...".into(),
        M::PickASample => "أي سطر يظهر صحيحا؟".into(),
        M::ArabicSample(number) => arabic_sample(number),
        M::OpenSettings => "الإعدادات...".into(),
        M::Settings => "الإعدادات".into(),
        M::ThemeChoice(theme) => format!("الألوان: {}", theme_name(theme)),
        M::ThemesNeedColours => "الألوان غير متاحة هنا".into(),
        M::NumbersChoice(is_on) => format!("أرقام المربعات: {}", switch(is_on)),
        M::TurningChoice(is_on) => format!("تدوير الرقعة كل دور: {}", switch(is_on)),
        M::AnimationChoice(is_on) => format!("الرسوم المتحركة: {}", switch(is_on)),
        M::CursorChoice(mode) => if mode == CursorMode::Pieces { "المؤشر: من قطعة إلى قطعة" } else { "المؤشر: مربعا مربعا" }.into(),
        M::GraphicsChoice(graphics) => format!("الصور: {}", match graphics { Graphics::Auto => "تلقائيا", Graphics::Off => "لا", _ => graphics.name() }),

        // Questions, and their answers.
        M::AskResign(ref player) => game::ask_resign(player),
        M::AskDraw(ref both) => game::ask_draw(both),
        M::AskDrawOfComputer => "هل نقترح التعادل على الحاسوب؟".into(),
        M::AskClaim => "هل ننهي المباراة بالتعادل؟".into(),
        M::AskUndoResult => "هل نلغي النتيجة ونواصل اللعب؟".into(),
        M::AskRedoResult => "هل ننهي المباراة من جديد بالنتيجة نفسها؟".into(),
        M::AskClaimByMove(repeating) => format!("هل نلعب {repeating} وننهي المباراة بالتعادل؟"),
        M::AskPlayOn => "هل نبدأ مباراة جديدة من هذه الوضعية؟".into(),
        M::AskNewGame => "هل نبدأ مباراة جديدة؟ ستبقى هذه محفوظة.".into(),
        M::AskQuitUnsaved(ref error) => format!("{} هل نخرج ونفقدها؟", trouble(error)),
        M::AskLeaveUnsaved(ref error) => format!("{} هل نتركها ونفقدها؟", trouble(error)),
        M::AskNames => "من سيلعب؟".into(),
        M::NoPlayOn => "لا، نواصل اللعب".into(),
        M::NoKeepTheResult => "لا، تبقى النتيجة".into(),
        M::NoKeepLooking => "لا، نواصل المشاهدة".into(),
        M::YesResign => "نعم، أستسلم".into(),
        M::YesPlayOn => "نعم، نواصل اللعب".into(),
        M::YesEndIt => "نعم، ننهيها".into(),
        M::YesOffer => "نعم، نقترحه".into(),
        M::YesDraw => "نعم، تعادل".into(),
        M::YesNewGame => "نعم، مباراة جديدة".into(),
        M::YesQuit => "نعم، نخرج".into(),

        // How a game stands.
        M::Status(status) => status_words(status),
        M::Ended(outcome, ref loser) => ending(outcome, loser.as_ref()),
        M::ClaimIsOpen(claim) => format!("يمكنك إعلان التعادل: {}.", ground(claim)),
        M::ClaimByMoveIsOpen(repeating) => format!("يمكنك إعلان التعادل: النقلة {repeating} تعيد الوضعية نفسها للمرة الثالثة."),
        M::JumpIsCompulsory => "القفز إجباري.".into(),
        M::ClocksArePaused => "الساعة متوقفة.".into(),
        M::Paused => "توقف مؤقت".into(),
        M::PauseHint => "إيقاف".into(),
        M::LookingBack => "نقلات سابقة".into(),
        M::Thinking => "الحاسوب يفكر...".into(),
        M::ThisIsPractice => "هذا تدريب، ولا يدخل في النتيجة.".into(),
        M::RulesName(rules) => rules_name(rules).into(),
        M::CursorSquare(square) => format!("المربع {square}"),
        M::Captures(count) => format!("المأكول: {count}"),
        M::MatchScore(wins, draws) => if wins == 0 { game::drawn(draws) } else { score(wins, draws) },
        M::WindowTooSmall => "يرجى تكبير النافذة إلى 40x12. مباراتك محفوظة.".into(),

        // What to do next.
        M::TypedMove(ref text) => format!("نقلتك: {text}_"),
        M::PickAJumper => "نختار قطعة تستطيع القفز، ثم نضغط Enter.".into(),
        M::PickAPiece => "نختار قطعة بالأسهم، ثم نضغط Enter.".into(),
        M::PickTheOnlyPiece => "هذه القطعة وحدها تتحرك. نضغط Enter لاختيارها.".into(),
        M::EnterJumpsTo(square) => format!("نضغط Enter للقفز إلى {square}."),
        M::EnterMovesTo(square) => format!("نضغط Enter لنقلها إلى {square}."),
        M::JumpOnTo(squares) => format!("نواصل القفز إلى {}.", either(squares.iter())),
        M::NowGoTo(squares) => format!("والآن إلى {} بالأسهم.", either(squares.iter())),
        M::OnlyWay(squares) => format!("والآن إلى {}. يكفي أن نضغط Enter.", either(squares.iter())),
        M::ChooseAmong(squares) => format!("أمامها أكثر من طريق. نذهب بالأسهم إلى {} ثم نضغط Enter.", either(squares.iter())),
        M::ClickAJumper => "لننقر على القطعة التي يجب أن تقفز.".into(),
        M::ClickAPiece => "لننقر على قطعة عليها سهم.".into(),
        M::ClickOn(squares) => format!("والآن ننقر على {}.", either(squares.iter())),
        M::PressForThePresent => "هكذا كانت الرقعة قبل الآن. نضغط Esc لنعود إلى اللعب.".into(),
        M::PressToEndThePause => "الساعة متوقفة. نضغط Enter لنواصل.".into(),
        M::PressToClaim(claim) => format!("نضغط d لإعلان التعادل: {}.", ground(claim)),
        M::PressToStartRematch => "نضغط Enter لنبدأ.".into(),
        M::PressToReviewLastGame => "نضغط v لمراجعة المباراة السابقة.".into(),

        // What has just happened.
        M::Welcome => "أول مرة مع الداما؟ نضغط Esc ثم نختار «لنتعلم».".into(),
        M::PressForLanguages(ref languages) => format!("F2: {}", own_names(languages)),
        M::NoArabicHere => "لا يمكن عرض العربية هنا.".into(),
        M::GoodLuck => "مباراة جديدة. بالتوفيق!".into(),
        M::NewMatch => "لاعبان جديدان ومنافسة جديدة. بالتوفيق!".into(),
        M::Rematch(ref black) => match black {
    Some(player) => format!("مباراة أخرى! نتبادل الألوان: الأسود الآن مع {}.", briefly(player)),
    None => "مباراة أخرى! نتبادل الألوان.".into(),
  },
        M::Resumed => "أهلا بعودتك. نكمل مباراتك.".into(),
        M::NewBecauseInUse => "مباراة جديدة: السابقة مفتوحة في نافذة أخرى.".into(),
        M::TakenBack => "تراجعنا خطوة.".into(),
        M::Crowned(ref player, square) => format!("تتويج! صار عند {} ملك في المربع {square}.", briefly(player)),
        M::StopsAfterOneJump(ref player, square) => format!("قفزة واحدة في الدور، لذلك تقف قطعة {} في المربع {square}.", briefly(player)),
        M::Took(ref player, count) => game::took(player, &counted(count, PIECE)),
        M::WellPlayed(ref player) => format!("أحسنت يا {}!", briefly(player)),
        M::GoodTry => "محاولة جيدة! كل مباراة تزيدك مهارة.".into(),
        M::Goodbye => "كل شيء محفوظ. للعب مرة أخرى نشغل checkers.".into(),
        M::GameIsSaved => "مباراتك محفوظة. للعودة إليها نشغل checkers من جديد.".into(),

        // Refusals.
        M::Illegal(why, position) => refusal(why, position),
        M::HopByHop => "القفزات المتتالية نلعبها واحدة بعد واحدة.".into(),
        M::NotThatWay => "لا تذهب في هذا الاتجاه. نضغط Esc لإرجاعها.".into(),
        M::NotYourPiece(ref both) => format!("هذه قطعة {}، والآن دور {}.", briefly(&both[0]), briefly(&both[1])),
        M::NoSuchSquare(ref square) => format!("لا يوجد مربع رقمه {square}. الأرقام من 1 إلى 32."),
        M::TypeFromAndTo => "نكتب رقم البداية ثم رقم الوصول، مثل 11-15.".into(),
        M::WaitFor(side) => format!("لننتظر حتى يلعب {}.", colour(side)),
        M::PasteIgnored => "تجاهلنا النص الملصق. هنا نلصق النقلات فقط.".into(),
        M::PasteNotPlayed(number) => format!("لم نلعب شيئا: النقلة الملصقة رقم {number} غير مسموح بها."),
        M::NothingToUndo => "لا شيء نتراجع عنه.".into(),
        M::NothingToRedo => "لا شيء نعيده.".into(),
        M::NothingLater => "هكذا هي المباراة الآن.".into(),
        M::NothingEarlier => "هذه بداية المباراة.".into(),
        M::NoReviewNow => "المراجعة تكون بعد نهاية المباراة.".into(),
        M::DrawDeclined => "يرى الحاسوب أنه يستطيع الفوز، وسيواصل اللعب.".into(),
        M::NoHintNow => "يمكنك طلب تلميح حين يأتي دورك.".into(),
        M::NoHintInLessons => "لا تلميح في الدروس. لنجرب، فالخطأ لا يضر.".into(),
        M::NoClockRunning => "لا توجد ساعة تعمل.".into(),
        M::NoPositionToPlayOn => "لا يمكن اللعب من هذه الوضعية.".into(),
        M::GameStillGoing => "المباراة لم تنته بعد. لبدء غيرها نضغط Esc.".into(),
        M::NotNow => "هذا غير ممكن الآن.".into(),

        // Files.
        M::Trouble(ref error) => trouble(error),
        M::Failure(ref error) => failure(error),
        M::Rescued(ref rescue) => match rescue.cause {
    Interference::Changed => format!("قام برنامج آخر بتغيير ملف هذه المباراة. تركناه كما هو، وحفظنا مباراتك في {}.", file(&rescue.file)),
    Interference::Deleted => format!("اختفى ملف هذه المباراة، فحفظناها من جديد في {}.", file(&rescue.file)),
  },
        M::Doubt(warning) => format!("تنبيه: {}.", doubt(warning)),

        // Commands.
        M::GameFault(ref error) => pdn_error(error),
        M::GameDoubt(number, warning) => format!("تنبيه: المباراة {number}: {}", doubt(warning)),
        M::BadFen(ref error) => fen_error(error),
        M::HasNoMove(side) => format!("لا نقلة عند {}: انتهت المباراة", colour(side)),
        M::TooManyToSolve(count) => format!("في هذه الوضعية {}، ولا نحل إلا نهايات من {} قطع أو أقل", counted(count, PIECE), Solution::MOST_PIECES),
        M::NoSavedGame => "لا توجد مباراة محفوظة بعد".into(),
        M::OnlyWeKnowSingleJump => "هذه مباراة بقاعدة القفزة الواحدة. البرامج الأخرى لا تعرف إلا القواعد الإنجليزية، وسترفضها حيث كان يمكن مواصلة القفز.".into(),
        M::ChooseByNumber => format!("مع {} يجب اختيار مباراة واحدة بالخيار {}", isolated("--plain"), isolated("--game N")),
        M::NeedsATerminal => format!("الرقعة تحتاج إلى طرفية للإدخال والإخراج. الخيار {} يعمل من دونها", isolated("--plain")),
        M::CannotDrawHere => format!("هذه الطرفية لا ترسم الرقعة. الخيار {} للعب بالكلمات", isolated("--plain")),

        // Lists of games.
        M::FileTitle(ref name) => file(name),
        M::PlaceInList(place, total) => format!("{place} من {total}"),
        M::TypeToFind => "للبحث نكتب اسما أو تاريخا".into(),
        M::Finding(ref text) => format!("بحث: {}_", isolated(text)),
        M::NoGamesYet => "لا مباريات بعد. نحفظ كل مباراة أثناء اللعب.".into(),
        M::NoGameMatches => "لم نجد مباراة كهذه.".into(),
        M::GameDetails(ref game) => format!("{}. {} {}", rules_name(game.rules), written_date(&game.date), game.event),
        M::Verdict(verdict) => verdict.map_or("لم تنته".into(), result),
        M::MoveCount(count) => format!("النقلات: {count}"),

        // Replays.
        M::ReplayOf(length) => format!("مباراة من {}.", counted(length, MOVE)),
        M::ReplayAt(number, length) => format!("النقلة {number} من {length}."),
        M::GameStopsHere => "تتوقف المباراة هنا.".into(),
        M::Result(verdict) => format!("النتيجة: {}.", result(verdict)),

        // The coach.
        M::LookingForAHint => "أبحث عن تلميح...".into(),
        M::HintPiece(square) => format!("تلميح: لننظر إلى القطعة في المربع {square}. يمكنك طلب تلميح آخر لرؤية نقلتها."),
        M::HintMove(advice, side) => format!("تلميح: {}. {}", advice.best, coach::because(advice, side)),
        M::Because(advice, side) => coach::because(advice, side),
        M::Judgement(ref point) => coach::judgement(point),
        M::ItAllows(side, answer) => coach::it_allows(side, answer),
        M::NoTurningPoint => "لم أجد في هذه المباراة خطأ أعرضه.".into(),
        M::TurningPoints(count) => format!("وجدت في هذه المباراة {}.", counted(count, TURNING_POINT)),
        M::ShowMe => "أرني".into(),
        M::ShowBetter => "أرني النقلة الأفضل".into(),
        M::Answer => "الجواب".into(),
        M::FindIt => "محاولة".into(),
        M::Watch => "لنشاهد".into(),
        M::NothingToShow => "لا شيء أعرضه هنا.".into(),
        M::FindABetterMove => "لنبحث عن نقلة أفضل.".into(),
        M::TypeABetterMove => "لنبحث عن نقلة أفضل ونكتبها، أو نكتب «أرني» أو «الأفضل» أو «نقطة».".into(),
        M::ThatIsBetter => "نعم! هذه نقلة أفضل.".into(),
        M::BackToTheReview => "العودة إلى المراجعة".into(),
        M::PressToPlayOnOrReview => "نضغط Enter لمواصلة اللعب، أو n للعودة إلى المراجعة.".into(),
        M::TypeToPlayOnOrReview => "نكتب «لعب» لمواصلة اللعب، أو «التالي» للعودة إلى المراجعة.".into(),
        M::Reviewing(percent) => format!("أراجع المباراة... {percent}%"),
        M::WhoStoodBetter => "من كان متفوقا".into(),
        M::TurningPoint(number, ref mover, ref point) => format!("النقلة {number}، {}: {}{}", briefly(mover), point.played, point.mark()),
        M::BetterWas(advice) => coach::better_was(advice),

        // Lessons.
        M::LessonTitle(number, count) => format!("الدرس {number} من {count}"),
        M::LessonRule(skill) => lessons::script(skill).rule.into(),
        M::LessonTask(skill) => lessons::script(skill).task.into(),
        M::LessonPraise(skill) => lessons::script(skill).praise.into(),
        M::LessonWrongTry(skill) => lessons::wrong_try(skill).into(),
        M::Solved => "أحسنت!".into(),
        M::WhiteHasToJump => "الآن على الأبيض أن يقفز...".into(),
        M::JumpBack => "أكلها الأبيض. والآن دورك في القفز!".into(),
        M::PressToGoOn => "نضغط Enter للمتابعة.".into(),
        M::PressToPlay => "نضغط Enter لنلعب مباراة.".into(),
        M::Graduated => "الآن عرفت القواعد. مباراة ممتعة!".into(),
        M::PressForPuzzlesOrComputer => "أو z للألغاز، أو c للعب ضد الحاسوب.".into(),
        M::TypeForPuzzlesOrComputer => "أو نكتب «ألغاز»، أو «لعب» للعب ضد الحاسوب.".into(),
        M::TryThePuzzles => "لنجرب الألغاز".into(),
        M::PlayTheComputer => "اللعب ضد الحاسوب".into(),

        // Puzzles.
        M::Puzzles => "الألغاز".into(),
        M::NextPuzzle => "اللغز التالي".into(),
        M::ChangePlayer => "تغيير اللاعب...".into(),
        M::YourName => "الاسم".into(),
        M::PuzzleTitle(level) => format!("لغز من المستوى {level}"),
        M::ProblemTitle(number, count) => format!("المسألة {number} من {count}"),
        M::FromYourGame => "من المباراة".into(),
        M::PuzzleTask(theme, moves) => coach::task(theme, moves),
        M::FindTheBestMove => "لنبحث عن أفضل نقلة.".into(),
        M::FindTheNextMove => "والآن لنبحث عن النقلة التالية.".into(),
        M::HintIdea(theme) => coach::idea(theme).into(),
        M::HintPlay(answer) => format!("تلميح: لنلعب {answer}."),
        M::GoodSoFar => "جيد! والآن رد الخصم...".into(),
        M::LetUsSee => "لنر ما سيحدث...".into(),
        M::WinsNothing => "هذه النقلة لا تربح في الوقت المطلوب.".into(),
        M::ThereIsBetter => "توجد نقلة أفضل.".into(),
        M::LookAgain => "لنحاول مرة أخرى.".into(),
        M::PuzzleSolved => "هذا هو الحل!".into(),
        M::Stars(ref name, count) => stars(name.as_deref(), count),
        M::NoProblems(ref name) => format!("لا مسائل في {}: المسألة مباراة لها وسم FEN", file(name)),
        M::TooManyProblems(ref name, most) => format!("عدد المسائل في {} يتجاوز الحد، وهو {most}", file(name)),

        // Endings.
        M::Endings => "النهايات".into(),
        M::NextEnding => "النهاية التالية".into(),
        M::AnotherPosition => "وضعية أخرى مثلها".into(),
        M::EndingTitle(number, count) => format!("النهاية {number} من {count}"),
        M::EndingIdea(drill) => coach::drill(drill).into(),
        M::SettingTheEnding => "أرتب القطع...".into(),
        M::Certain(solution) => coach::certain(solution),
        M::TooFarToCount => "النهاية أبعد من أن أعد نقلاتها.".into(),
        M::HoldFor(moves) => format!("لنحافظ على التعادل لمدة {}.", counted(moves, MOVE)),
        M::Closer => "اقتربنا!".into(),
        M::NoCloser => "لم نقترب.".into(),
        M::FurtherAway => "ابتعدنا.".into(),
        M::Slipped(slip) => coach::slipped(slip).into(),
        M::PressToTakeItBack => "نضغط Enter للتراجع عنها.".into(),
        M::DrawHeld => "حافظت على التعادل!".into(),

        // Fair games.
        M::OddsFor(ref weaker) => weaker.as_ref().map_or("بلا مساعدة لأحد".into(), |weaker| format!("مساعدة: {}", briefly(weaker))),
        M::OddsSize(size) => match size { OddsSize::Men(count) => format!("بزيادة {}", counted(count.into(), PIECE)), OddsSize::Time(2) => "بوقت مضاعف".into(), OddsSize::Time(times) => format!("بوقت أطول {times} مرات") },
        M::NotInAStrictGame => "لا تلميح ولا تراجع في هذه المباراة.".into(),
        M::KnownName => "اسم معروف".into(),
        M::Won(ref winner) => format!("الفوز: {}", briefly(winner)),

        // The club.
        M::OpenClub => "النادي...".into(),
        M::BackToTheClub => "إلى النادي".into(),
        M::ResultIsRecorded => "سجلنا النتيجة.".into(),
        M::NewEvening => "أمسية جديدة".into(),
        M::OtherEvenings => "أمسيات أخرى".into(),
        M::EveningLine(number, ref date) => format!("{number}: {}", written_date(date)),
        M::EveningOf(ref date) => format!("نادي الداما، {}", isolated(&written_date(date))),
        M::EnterTheNames => "نكتب كل اسم ثم نضغط Enter، أو نختار من الأسماء المعروفة.".into(),
        M::TypeTheNames(count) => format!("عدد اللاعبين: {count}. نكتب اسما، أو سطرا فارغا لنبدأ."),
        M::StartEvening(count) => format!("لنبدأ (عدد اللاعبين: {count})"),
        M::EveningHasBegun(players, rounds) => format!("بدأت الأمسية. عدد اللاعبين: {players}، وعدد الجولات: {rounds}"),
        M::TakenAsTitle(ref line) => format!("قرأنا «{}» على أنه عنوان وليس اسما", isolated(line)),
        M::Round(number, count) => format!("الجولة {number} من {count}"),
        M::Rounds => "الجولات".into(),
        M::NextRound => "الجولة التالية".into(),
        M::PreviousRound => "الجولة السابقة".into(),
        M::RoundIsDone => "انتهت كل مباريات هذه الجولة.".into(),
        M::Resting(ref names) => format!("في استراحة: {}.", all(names.iter().map(|name| shortened(name.as_str())))),
        M::EnterResult => "النتيجة".into(),
        M::NoResult => "لا نتيجة بعد".into(),
        M::PlayHere => "اللعب هنا".into(),
        M::HasAResult => "لهذه المباراة نتيجة. نمسح النتيجة لنلعب هنا.".into(),
        M::SomeoneJoins => "إضافة لاعب...".into(),
        M::WhoHasCome => "من وصل؟".into(),
        M::SomeoneLeaves => "مغادرة لاعب...".into(),
        M::WhoIsLeaving => "من سيغادر؟".into(),
        M::StopEvening(is_stopped) => if is_stopped { "مواصلة الأمسية" } else { "إنهاء الأمسية الآن" }.into(),
        M::Standings => "الترتيب".into(),
        M::FinalStandings => "الترتيب النهائي".into(),
        M::CrossTable => "جدول المواجهات".into(),
        M::HowPointsCount => "نقطتان للفوز، ونقطة للتعادل.".into(),
        M::Winners(ref names) => format!("المركز الأول: {}. أحسنتم جميعا!", all(names.iter().map(|name| shortened(name.as_str())))),
        M::ColumnRank => "المركز".into(),
        M::ColumnPlayed => "لعب".into(),
        M::ColumnWon => "فوز".into(),
        M::ColumnDrawn => "تعادل".into(),
        M::ColumnLost => "خسارة".into(),
        M::ColumnPoints => "النقاط".into(),
        M::Sheet => "الورقة".into(),
        M::SaveTheSheet => "حفظ ورقة للطباعة".into(),
        M::SheetSaved(ref path) => format!("لطباعة الورقة نفتح هذا الملف في المتصفح: {}", file(path)),
        M::PairingLine(number, ref names, outcome) => format!("المباراة {number}: {} ضد {}، {}.", isolated(names.black.as_str()), isolated(names.white.as_str()), result_text(outcome)),
        M::StandingLine(rank, ref name, points) => format!("{rank}. {}، النقاط: {points}.", isolated(name.as_str())),
        M::TypeForTheClub => "نكتب 3 للعب المباراة 3، أو 3 ثم 1-0 لنتيجتها، أو + أو - ثم اسما، أو «التالي».".into(),

        // Studies.
        M::KeySpace => "مسافة".into(),
        M::OpenStudy => "دراسة...".into(),
        M::Study => "دراسة".into(),
        M::TryAMove => "تجربة نقلة".into(),
        M::Engine(is_on) => if is_on { "إخفاء رأي الحاسوب" } else { "رأي الحاسوب" }.into(),
        M::EngineIsThinking => "أفكر...".into(),
        M::Prospect(prospect) => match prospect { Prospect::Score(Score::Win(plies)) => format!("فوز في {}", plies.div_ceil(2)), Prospect::Score(Score::Loss(plies)) => format!("خسارة في {}", plies / 2), Prospect::Score(lead) => lead.to_string(), Prospect::Draw => "تعادل".into() },
        M::EngineLine(prospect, ref moves) => format!("{}: {}.", sentence(&M::Prospect(prospect)), listed(moves, "، ", "، ")),
        M::OtherLine => "تفريع آخر".into(),
        M::BackToTheGame => "العودة إلى الأصل".into(),
        M::WriteANote => "كتابة تعليق".into(),
        M::Note => "التعليق".into(),
        M::MarkTheMove => "تقييم النقلة".into(),
        M::PromoteLine => "ترقية هذا التفريع".into(),
        M::DeleteLine => "حذف هذا التفريع".into(),
        M::AskDeleteLine => "هل نحذف هذا التفريع مع تعليقاته؟".into(),
        M::YesDelete => "نعم، نحذفه".into(),
        M::NoSideLineHere => "لا يوجد تفريع هنا.".into(),
        M::InASideLine => "هذا تفريع.".into(),
        M::MakeAMove => "نضغط زر المسافة، أو نكتب نقلة.".into(),
        M::StudyBegun => "حفظنا دراستك مع المباريات المحفوظة.".into(),

        // Setting up.
        M::OpenSetUp => "ترتيب وضعية".into(),
        M::SetUp => "ترتيب وضعية".into(),
        M::Piece => "قطعة".into(),
        M::NextKindOfPiece => "تغيير ما في هذا المربع".into(),
        M::Place(side) => format!("قطعة أو ملك: {}", colour(side)),
        M::Remove => "إزالة".into(),
        M::FirstMover(side) => format!("يبدأ {}", colour(side)),
        M::ClearTheBoard => "إفراغ الرقعة".into(),
        M::UsualStart => "وضعية البداية".into(),
        M::PlayIt => "اللعب بين لاعبين".into(),
        M::StudyIt => "دراستها".into(),
        M::KeepAsAProblem => "حفظها كمسألة".into(),
        M::PressWhenSetUp => "نضغط p لنلعبها، أو s لندرسها.".into(),
        M::TypeAFen => "نكتب وضعية FEN، أو «لعب» أو «حاسوب» أو «دراسة» أو «حفظ».".into(),
        M::TwelveAtMost => "لكل لاعب 12 قطعة على الأكثر.".into(),
        M::CrownedOnTheFarRow => "القطعة في الصف الأخير تصير ملكا.".into(),
        M::NeedsAPiece(side) => format!("يحتاج {} إلى قطعة واحدة على الأقل.", colour(side)),
        M::CannotMove(side) => format!("لا يستطيع {} التحرك، فلا يمكن اللعب.", colour(side)),
        M::EnterTheSolution => "لا أرى فوزا سريعا. لنلعب الحل ثم نحفظه من قائمة الدراسة.".into(),
        M::ProblemKept(ref path) => format!("حفظناها. لعرضها: checkers puzzles {}", file(path)),

        // The help.
        M::RuleOfSteps => "يبدأ الأسود. تتقدم القطعة مربعا واحدا في اتجاه مائل.".into(),
        M::RuleOfJumps => "لأكل قطعة الخصم نقفز فوقها إلى المربع الفارغ خلفها.".into(),
        M::RuleOfCompulsion => "القفز إجباري كلما كان ممكنا. وإذا تعددت القفزات فلك الاختيار.".into(),
        M::RuleOfOneJump => "قفزة واحدة في الدور، حتى لو استطاعت القطعة أن تقفز مرة أخرى.".into(),
        M::RuleOfLongJumps => "تواصل القطعة القفز ما استطاعت، إلا إذا صارت ملكا في تلك القفزة.".into(),
        M::RuleOfKings => "في الصف الأخير تصير القطعة ملكا، والملك يتحرك ويقفز إلى الخلف أيضا.".into(),
        M::RuleOfWinning => "نفوز إذا أكلنا كل قطع الخصم، أو حاصرناها فلم يستطع أن يلعب.".into(),
        M::RuleOfDraws => "يمكن إعلان التعادل بتكرار وضعية 3 مرات، أو بعد 40 نقلة ملك لكل لاعب بلا أكل.".into(),
        M::Keys => "المفاتيح".into(),

        // The game in words alone.
        M::Greeting(rules) => format!("الداما. {}.", rules_name(rules)),
        M::PlaysSide(ref player, side) => format!("{}: {}.", colour(side), called(player)),
        M::TypeHelp => "نكتب «مساعدة» لمعرفة القواعد والكلمات.".into(),
        M::HowToType => "المربعات الداكنة مرقمة من 1 إلى 32، أربعة في كل صف، ابتداء من الزاوية اليمنى القريبة من الأسود. نكتب النقلة بأرقام مربعاتها، مثل 11-15 أو 15x22، أو نكتب إحدى هذه الكلمات.".into(),
        M::WordHelp(word) => format!("{}: {}.", words::spellings(word)[0], words::meaning(word)),
        M::Played(before, played) => words::played(before, played),
        M::OneJumpATurn => "قفزة واحدة في الدور.".into(),
        M::Pieces(position, side) => words::pieces(position, side),
        M::CanPlay(side, ref moves) => format!("يستطيع {} أن يلعب {}.", colour(side), either(moves)),
        M::MustPlay(ref moves) => format!("عليك لعب {}.", either(moves)),
        M::History(ref moves) => if moves.is_empty() { "لا نقلات بعد.".into() } else { format!("النقلات حتى الآن: {}.", all(moves)) },
        M::MatchStands(ref players, standing) => format!("النتيجة حتى الآن. {}: {}؛ {}: {}.", called(&players.black), score(standing.wins.black, standing.draws), called(&players.white), score(standing.wins.white, standing.draws)),
        M::TimeLeft(seconds) => format!("بقي للأسود {}، وللأبيض {}.", dial(seconds.black), dial(seconds.white)),
        M::TypeForNextGame => "نكتب «التالي» لمباراة أخرى، أو «تراجع» للعودة خطوة.".into(),
        M::TypeForNextGameOrReview => "نكتب «التالي» لمباراة أخرى، أو «مراجعة» لنتعلم من هذه، أو «تراجع» للعودة خطوة.".into(),
        M::TheGame => "الأصل".into(),
        M::HasAStudy => "عندك دراسة لهذه المباراة مع المباريات المحفوظة.".into(),
        M::TypeTheText => "نكتب النص في سطر واحد. السطر الفارغ يبقي النص القديم، والعلامة - تمحوه.".into(),
        M::TypeToGoToTheClub => "نكتب «التالي» للعودة إلى النادي.".into(),
        M::TypeToStartRematch => "نكتب «التالي» لنبدأ.".into(),
        M::TypeToReviewLastGame => "نكتب «مراجعة» لنتعلم من المباراة السابقة.".into(),
        M::TypeToClaim => "لإعلانه نكتب «تعادل».".into(),
        M::TypeToStep => "نكتب «التالي» أو «تراجع» للتنقل، أو «لعب» للعب من هنا، أو «رجوع».".into(),
        M::TypeYesOrNo => "نكتب «نعم» أو «لا».".into(),
        M::PlayGoesOn => "نواصل اللعب.".into(),
        M::NotAMove => "هذه ليست نقلة. نكتب نقلة مثل 11-15، أو «مساعدة».".into(),
        M::EndTheGameFirst => "المباراة لم تنته بعد. ننهيها أولا بالاستسلام أو التعادل.".into(),
    }
}

/// A feminine noun, as the object of a verb or after a preposition.
#[derive(Clone, Copy)]
struct Noun {
    one: &'static str,
    two: &'static str,
    few: &'static str,
}

const PIECE: Noun = Noun { one: "قطعة", two: "قطعتين", few: "قطع" };
const MOVE: Noun = Noun { one: "نقلة", two: "نقلتين", few: "نقلات" };
const STEP: Noun = Noun { one: "خطوة", two: "خطوتين", few: "خطوات" };
const TURNING_POINT: Noun =
    Noun { one: "نقطة تحول", two: "نقطتي تحول", few: "نقاط تحول" };

fn counted(count: usize, noun: Noun) -> String {
    match (count, count % 100) {
        (1, _) => format!("{} واحدة", noun.one),
        (2, _) => noun.two.into(),
        (_, 3..=10) => format!("{count} {}", noun.few),
        _ => format!("{count} {}", noun.one),
    }
}

fn either(items: impl IntoIterator<Item = impl ToString>) -> String {
    listed(items, " أو ", " أو ")
}

fn all(items: impl IntoIterator<Item = impl ToString>) -> String {
    listed(items, " و ", " و ")
}

fn switch(is_on: bool) -> &'static str {
    if is_on { "نعم" } else { "لا" }
}

fn written_date(date: &str) -> String {
    date_parts(date).map_or_else(
        || date.into(),
        |[year, month, day, time]| format!("{year}/{month}/{day}{time}"),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_noun_agrees_with_its_number() {
        let expected = ["نقلة واحدة", "نقلتين", "10 نقلات", "11 نقلة", "102 نقلة", "103 نقلات"];
        assert_eq!([1, 2, 10, 11, 102, 103].map(|count| counted(count, MOVE)), expected);
    }
}
