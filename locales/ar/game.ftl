### Arabic, model-written. docs/languages.md explains the format.
###
### Use simple Modern Standard Arabic, with Western digits.
### An order would have to choose between a girl and a boy, so say "let us" and "we press".
### For the same reason, a name is never the subject of a verb.

## Text that is not ours

Quoted = { $text }
Typed = { $text }
Date = { $date }
date = { $year }/{ $month }/{ $day }{ $time }
Languages = { $languages }
PlayerName = { $player }
SideName = { $side }
side =
    .Black = الأسود
    .White = الأبيض
player =
    .Named = { $name }
    .Computer = الحاسوب ({ $level })
    .Unnamed = { $side }
level =
    .Beginner = مبتدئ
    .Easy = سهل
    .Medium = متوسط
    .Hard = صعب
    .Master = خبير
    .Auto = القوة { $strength }

## Keys

KeyLetter = { $letter }
KeyArrows = الأسهم
KeyUpAndDown = { ISOLATE("↑↓") }
KeySideways = { ISOLATE("←→") }
KeyUp = ↑
KeyDown = ↓
KeyLeft = ←
KeyRight = →
KeyEnter = Enter
KeyEsc = Esc
KeyTab = Tab
KeyBackTab = Shift-Tab
KeyBackspace = Backspace
KeyDelete = Del
KeyHome = Home
KeyEnd = End
KeyPageUp = PgUp
KeyPageDown = PgDn
KeyF2 = F2
KeyMouse = الفأرة
KeyDigits = 11-15
KeyClock = 20+0

## What keys do

Pick = اختيار
PlayMove = لعب
Next = التالي
PutBack = إرجاع
OtherField = سطر آخر
MoreActions = المزيد
TypeATime = وقت آخر
Change = تغيير
Step = النقلات
Skip = تخطي
Done = تم
Back = رجوع
Cancel = إلغاء
Choose = اختيار
Menu = القائمة
About =
    .Game = نلعب بالدور: نختار قطعة، ثم نختار مكانها الجديد.
    .Replay = نتنقل بين النقلات بالسهمين. لتجربة نقلة أخرى نضغط المسافة أو نكتبها، وتبقى المباراة كما هي.
    .Review = هذه هي النقلات التي غيرت المباراة. علامة الاستفهام للخطأ، وعلامة التعجب للنقلة الجيدة. عند الخطأ نضغط Enter ونبحث عن نقلة أفضل.
    .Lesson = كل درس يشرح قاعدة واحدة. نفعل ما تطلبه الجملة بجانب الرقعة، والخطأ لا يضر.
    .Puzzle = نبحث عن النقلة المطلوبة. إذا أخطأنا نرى ما يحدث، ثم نحاول من جديد.
    .Ending = نحاول بلوغ الهدف ضد أقوى دفاع. بعد كل نقلة نعرف هل اقتربنا منه.
    .Demo = نشاهد النقلات على الرقعة، ومباراتنا لا تتغير.
    .Position = نضع القطع على المربعات الداكنة، ثم نلعب من هنا أو ندرس الرقعة أو نحفظها لغزا.
    .RollCall = نكتب كل اسم ثم نضغط Enter، أو نعلم على الأسماء المعروفة، ثم نبدأ.
    .GameList = نختار مباراة لنكملها أو لنشاهدها. للبحث نكتب جزءا من اسم أو تاريخ.
    .Evening = كل سطر رقعة. نختارها ونكتب النتيجة بدءا بالأسود ثم نضغط Enter، أو نلعب المباراة هنا.
    .Path = كل سطر خطوة. الخطوة التالية جاهزة، فيكفي أن نضغط Enter، ويمكن اختيار غيرها. التقدم يحفظ بالاسم.
OpenSubject = { $subject }...
Subject = { $subject }
subject =
    .Game = هذه المباراة
    .Replay = هذه المشاهدة
    .Review = هذه المراجعة
    .Lesson = هذا الدرس
    .Puzzle = هذا اللغز
    .Ending = هذه النهاية
    .Demo = عرض النقلات
    .Position = هذه الرقعة
    .Evening = هذه الحصة
    .RollCall = حصة جديدة
    .GameList = قائمة المباريات
    .Path = هذا المسار
GoOn = متابعة
Start = بدء
Resume = إكمال
Replay = مشاهدة
PlayOn = لعب
TryAgain = محاولة
NextPoint = التالية
NextLanguage = تغيير اللغة
MorePages = المزيد ({ $page }/{ $pages })
MoveTheCursor = تحريك المؤشر
PickOrMove = اختيار قطعة أو نقلها
NextPieceOrSquare = القطعة أو المربع التالي
TypeAMove = كتابة نقلة ثم Enter
CancelOrMenu = إلغاء، أو القائمة
ClickOrDrag = النقر على قطعة أو سحبها
ScrollTheNote = قراءة بقية التعليق

## The menu

BackToMyGame = العودة إلى مباراتي
NextGame = مباراة أخرى
PlayGame = إلى المباراة { $number }
AnotherMatch = منافسة أخرى
NewPlayers = لاعبان آخران
NextLesson = الدرس التالي
Review = مراجعة
PlayOnFromHere = اللعب من هنا
TryAgainFromHere = محاولة جديدة من هنا
Hint = تلميح
Undo = تراجع
Redo = إعادة النقلة
LookBack = نقلة سابقة
LookForward = نقلة لاحقة
BackToThePresent = عودة
StepBack = النقلة السابقة
StepForward = النقلة التالية
GoToTheStart = إلى البداية
GoToTheEnd = إلى النهاية
Pause = إيقاف الساعة
    .is_paused = تشغيل الساعة
TurnTheBoard = تدوير الرقعة
OfferADraw = اقتراح التعادل: { $player }
    .no-player = اقتراح التعادل
ClaimADraw = إعلان التعادل
Resign = استسلام: { $player }
    .no-player = استسلام
OpenNames = الأسماء...
SavedGames = المباريات المحفوظة
ListOfGames = قائمة المباريات
LearnToPlay = لنتعلم القواعد
OpenLearn = لنتعلم...
Help = مساعدة
Quit = خروج
OpenNewGame = مباراة جديدة...
NewGame = مباراة جديدة
TypeAName = نكتب الاسم هنا
FromAPosition = نضع القطع بأنفسنا...
HintsAndUndo = التلميح والتراجع
MoreChoices = خيارات أخرى
ClockChoice = الساعة: { $control }
    .no-control = الساعة: بلا حد للوقت
MinutesAndSeconds = الدقائق + الثواني
LevelChoice = المستوى: { $level }
ComputerAtYourLevel = الحاسوب
YourOwnLevel = المستوى: يناسبنا
ComputerChoice = الحاسوب: يلعب { $side }
    .no-side = الحاسوب: لا يلعب
GamesChoice = عدد المباريات: { $games }
    .no-games = عدد المباريات: بلا حد
OwnTimeChoice = الأبيض: { $control }
    .no-control = الأبيض: الوقت نفسه
time-control = { $minutes } د + { $seconds } ث
Language = اللغة
OpenArabicSamples = العربية غير واضحة...
PickASample = أي سطر يظهر صحيحا؟
# This is Arabic in every language.
ArabicSample = { $number }. { ISOLATE("هيا نلعب الداما معا!") }
OpenSettings = الإعدادات...
Settings = الإعدادات
DataFolder = مجلد البيانات...
CopyTo = نسخ إلى مجلد...
ImportFrom = إضافة من مجلد...
ThemeChoice = الألوان: { $theme }
theme =
    .Wood = خشبية
    .Green = خضراء
    .HighContrast = شديدة الوضوح
ThemesNeedColours = الألوان غير متاحة هنا
NumbersChoice = أرقام المربعات: { $switch }
TurningChoice = تدوير الرقعة كل دور: { $switch }
AnimationChoice = الرسوم المتحركة: { $switch }
SoundChoice = جرس الساعة: { $switch }
switch = لا
    .is_on = نعم
CursorChoice =
    .Pieces = المؤشر: من قطعة إلى قطعة
    .Squares = المؤشر: مربعا مربعا
GraphicsChoice =
    .Auto = الصور: تلقائيا
    .Kitty = الصور: kitty
    .Sixel = الصور: sixel
    .Off = الصور: لا

## How a game stands

Status = { $status }
status =
    .ToMove = دور { $side }
    .Won = فاز { $side }
    .Drawn = تعادل
Ended = { $ending }
defeat = خسر { $player }.
    .NoPieces = لم تبق قطع عند { $player }.
    .Blocked =
        { $player-kind ->
            [Named] كل قطع { $player } محاصرة.
           *[other] { $player } محاصر ولا يستطيع التحرك.
        }
    .Resigned =
        { $player-kind ->
            [Named] انتهت المباراة باستسلام { $player }.
           *[other] استسلم { $player }.
        }
    .OutOfTime = انتهى وقت { $player }.
draw = لم يفز أحد.
    .Agreed = اتفق اللاعبان على التعادل.
    .Claimed = السبب: { $claim }.
ClaimIsOpen = يمكنك إعلان التعادل: { $claim }.
claim =
    .Repetition = تكررت الرقعة نفسها ثلاث مرات
    .FortyMoves = مرت 40 نقلة لكل لاعب بلا تقدم
ClaimByMoveIsOpen = يمكنك إعلان التعادل: النقلة { $repeating } تعيد الرقعة نفسها للمرة الثالثة.
JumpIsCompulsory = القفز إجباري.
ClocksArePaused = الساعة متوقفة.
ClockWaits = الساعة تنتظر حتى نضغط أي مفتاح.
QuietMoves = بلا تقدم: { $count } من 40 نقلة للتعادل.
Paused = توقف مؤقت
PauseHint = إيقاف
LookingBack = نقلات سابقة
Thinking = الحاسوب يفكر...
ThisIsPractice = هذا تدريب، ولا يدخل في النتيجة.
RulesName = { $rules }
rules =
    .SingleJump = قواعد القفزة الواحدة
    .English = القواعد الإنجليزية
CursorSquare = المربع { $square }
MatchScore =
    { $wins ->
        [0] التعادل: { $draws }
       *[other] { score }
    }
GameOfMatch = المباراة { $number } من { $games }
    .no-games = المباراة { $number }
WinsTheMatch = الفوز بالمنافسة: { $player }
MatchIsDrawn = انتهت المنافسة بالتعادل
HeadToHead = كل المباريات: { $first } { $wins }، { $second } { $losses }{ $draws ->
        [0] {"."}
       *[other] ، التعادل { $draws }.
    }
score =
    { $draws ->
        [0] الفوز: { $wins }
       *[other] الفوز: { $wins }، التعادل: { $draws }
    }
WindowTooSmall = يرجى تكبير النافذة إلى 40x12. مباراتك محفوظة.

## What to do next

TypedMove = نقلتك: { $text }_
PickAJumper = نختار قطعة تستطيع القفز، ثم نضغط Enter.
PickAPiece = نختار قطعة بالأسهم، ثم نضغط Enter.
PickTheOnlyPiece = هذه القطعة وحدها تتحرك. نضغط Enter لاختيارها.
EnterJumpsTo = نضغط Enter للقفز إلى { $square }.
EnterMovesTo = نضغط Enter لنقلها إلى { $square }.
JumpOnTo = نواصل القفز إلى { $squares }.
NowGoTo = والآن إلى { $squares } بالأسهم.
OnlyWay = والآن إلى { $squares }. يكفي أن نضغط Enter.
ChooseAmong = أمامها أكثر من طريق. نذهب بالأسهم إلى { $squares } ثم نضغط Enter.
ClickAJumper = لننقر على القطعة التي يجب أن تقفز.
ClickAPiece = لننقر على قطعة عليها سهم.
ClickOn = والآن ننقر على { $squares }.
PressForThePresent = نضغط Esc لنعود إلى اللعب.
PressToEndThePause = الساعة متوقفة. نضغط Enter لنواصل.
PressToClaim = نضغط d لإعلان التعادل: { $claim }.
PressToStartRematch = نضغط Enter لنبدأ.
PressToReviewLastGame = نضغط v لمراجعة المباراة السابقة.

## What has just happened

Welcome = أول مرة مع الداما؟ نضغط Esc ثم نختار «لنتعلم».
PressForLanguages = F2: { $languages }
NoArabicHere = لا يمكن عرض العربية هنا.
GoodLuck = مباراة جديدة. بالتوفيق!
NewMatch = لاعبان جديدان ومنافسة جديدة. بالتوفيق!
Rematch = مباراة أخرى! نتبادل الألوان: الأسود الآن مع { $player }.
    .no-player = مباراة أخرى! نتبادل الألوان.
Resumed = أهلا من جديد. نكمل المباراة.
NewBecauseInUse = مباراة جديدة: السابقة مفتوحة في نافذة أخرى.
TakenBack = تراجعنا خطوة.
Crowned = تتويج! صار عند { $player } ملك في المربع { $square }.
StopsAfterOneJump = قفزة واحدة في الدور، لذلك تقف قطعة { $player } في المربع { $square }.
Took =
    { $player-kind ->
        [Unnamed] أكل { $player } { pieces }.
       *[other] أكلت { pieces } يا { $player }.
    }
WellPlayed = أحسنت يا { $player }!
GoodTry = محاولة جيدة! كل مباراة تزيدك مهارة.
Goodbye = كل شيء محفوظ. للعب مرة أخرى نشغل checkers.
GameIsSaved = المباراة محفوظة. للعودة إليها نشغل checkers من جديد.

## Counted nouns

pieces =
    { PLURAL($count) ->
        [one] قطعة واحدة
        [two] قطعتين
        [few] { $count } قطع
       *[other] { $count } قطعة
    }
pieces-given =
    { PLURAL($gives) ->
        [one] قطعة واحدة
        [two] قطعتين
        [few] { $gives } قطع
       *[other] { $gives } قطعة
    }
moves =
    { PLURAL($count) ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $count } نقلات
       *[other] { $count } نقلة
    }
puzzles =
    { PLURAL($count) ->
        [few] { $count } ألغاز
       *[other] { $count } لغزا
    }
rows =
    { PLURAL($count) ->
        [one] خطوة واحدة
        [two] خطوتين
        [few] { $count } خطوات
       *[other] { $count } خطوة
    }
turning-points =
    { PLURAL($count) ->
        [one] نقطة تحول واحدة
        [two] نقطتي تحول
        [few] { $count } نقاط تحول
       *[other] { $count } نقطة تحول
    }

## Lists: each entry joins what comes before to the next item

any-of = { $before } أو { $next }
# The و is attached to an Arabic word, and stands apart from a number or a Latin name.
all-of =
    { SCRIPT($next) ->
        [arabic] { $before } و{ $next }
       *[other] { $before } و { $next }
    }
path = { $before } إلى { $next }
line = { $before }، { $next }
groups = { $before }؛ { $next }
sentences = { $before } { $next }
