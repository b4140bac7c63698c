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
KeyHome = Home
KeyEnd = End
KeyPageUp = PgUp
KeyPageDown = PgDn
KeyF2 = F2
KeyMouse = الفأرة
KeyDigits = 11-15

## What keys do

Pick = اختيار
PlayMove = لعب
Next = التالي
Later = بعدها
Earlier = قبلها
PutBack = إرجاع
OtherField = سطر آخر
Computer = الحاسوب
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
OfferADraw = اقتراح التعادل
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
time-control = { $minutes } د + { $seconds } ث
Language = اللغة
OpenArabicSamples = العربية غير واضحة...
PickASample = أي سطر يظهر صحيحا؟
# This is Arabic in every language.
ArabicSample = { $number }. { ISOLATE("هيا نلعب الداما معا!") }
OpenSettings = الإعدادات...
Settings = الإعدادات
ThemeChoice = الألوان: { $theme }
theme =
    .Wood = خشبية
    .Green = خضراء
    .HighContrast = شديدة الوضوح
ThemesNeedColours = الألوان غير متاحة هنا
NumbersChoice = أرقام المربعات: { $switch }
TurningChoice = تدوير الرقعة كل دور: { $switch }
AnimationChoice = الرسوم المتحركة: { $switch }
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

## Questions, and their answers

AskResign =
    { $player-kind ->
        [Unnamed] هل يستسلم { $player } في هذه المباراة؟
       *[other] هل هذا استسلام يا { $player }؟
    }
AskDraw =
    { $offering-kind ->
        [Unnamed] { $asked-kind ->
            [Unnamed] يقترح { $offering } التعادل. هل يوافق { $asked }؟
           *[other] { draw-offer }
        }
       *[other] { draw-offer }
    }
draw-offer = اقتراح تعادل من { $offering }. ما رأي { $asked }؟
AskDrawOfComputer = هل نقترح التعادل على الحاسوب؟
AskClaim = هل ننهي المباراة بالتعادل؟
AskUndoResult = هل نلغي النتيجة ونواصل اللعب؟
AskRedoResult = هل ننهي المباراة من جديد بالنتيجة نفسها؟
AskClaimByMove = هل نلعب { $repeating } وننهي المباراة بالتعادل؟
AskPlayOn = هل نبدأ مباراة جديدة من هنا؟
AskNewGame = هل نبدأ مباراة جديدة؟ ستبقى هذه محفوظة.
    .is_unsaved = هل نبدأ مباراة جديدة؟ هذه لم تحفظ بعد.
AskQuit = هل نخرج من اللعبة؟ كل شيء محفوظ.
AskQuitUnsaved = { Trouble } هل نخرج ونفقدها؟
AskNames = من سيلعب؟
NoPlayOn = لا، نواصل اللعب
NoKeepTheResult = لا، تبقى النتيجة
NoKeepLooking = لا، نواصل المشاهدة
YesResign = نعم، أستسلم
YesPlayOn = نعم، نواصل اللعب
YesEndIt = نعم، ننهيها
YesOffer = نعم، نقترحه
YesDraw = نعم، تعادل
YesNewGame = نعم، مباراة جديدة
YesQuit = نعم، نخرج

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
Captures = المأكول: { $count }
MatchScore =
    { $wins ->
        [0] التعادل: { $draws }
       *[other] { score }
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
PressForThePresent = هكذا كانت الرقعة قبل الآن. نضغط Esc لنعود إلى اللعب.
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

## Refusals

Illegal = { $refusal }
    .OpponentsPiece = هذه قطعة { $other }، والآن دور { $mover }.
    .JumpCompulsory = القفز إجباري. يمكنك أكل قطعة، فعليك القفز من { $squares }.
# Why a move is illegal, on the board or in a file.
refusal = هذا غير مسموح به.
    .NoPiece = لا توجد قطعة في المربع { $square }.
    .OpponentsPiece = القطعة في المربع { $square } للخصم.
    .Blocked = هذه القطعة محاصرة، ولا طريق أمامها.
    .LightSquare = تبقى القطع على المربعات الداكنة.
    .NotDiagonal = تتحرك القطع في اتجاه مائل، من زاوية إلى زاوية.
    .TooFar = هذا بعيد. نتقدم مربعا واحدا، أو نقفز فوق قطعة.
    .Backward = الملك وحده يرجع إلى الخلف.
    .Occupied = المربع { $square } مشغول. نختار مربعا فارغا.
    .JumpsOwnPiece = لا يمكنك القفز فوق قطعتك.
    .JumpCompulsory = القفز إجباري.
    .OneJumpATurn = قفزة واحدة في الدور، وبعدها يلعب الخصم.
    .JumpMustGoOn = يجب مواصلة القفز من المربع { $square }.
    .CrowningEndsTurn = حين تصير القطعة ملكا ينتهي الدور.
    .Ambiguous = من أي طريق؟ نكتب { $one } أو { $other }.
    .GameOver = انتهت المباراة.
    .NoClaim = لا يمكن إعلان التعادل الآن.
HopByHop = القفزات المتتالية نلعبها واحدة بعد واحدة.
NotThatWay = لا تذهب في هذا الاتجاه. نضغط Esc لإرجاعها.
NotYourPiece = هذه قطعة { $owner }، والآن دور { $mover }.
NoSuchSquare = لا يوجد مربع رقمه { $square }. الأرقام من 1 إلى 32.
TypeFromAndTo = نكتب رقم البداية ثم رقم الوصول، مثل 11-15.
WaitFor = لننتظر حتى يلعب { $side }.
PasteIgnored = تجاهلنا النص الملصق. هنا نلصق النقلات فقط.
PasteNotPlayed = لم نلعب شيئا: النقلة الملصقة رقم { $number } غير مسموح بها.
NothingToUndo = لا شيء نتراجع عنه.
NothingToRedo = لا شيء نعيده.
NothingLater = هكذا هي المباراة الآن.
NothingEarlier = هذه بداية المباراة.
NoReviewNow = المراجعة تكون بعد نهاية المباراة.
DrawDeclined = يرى الحاسوب أنه يستطيع الفوز، وسيواصل اللعب.
NoHintNow = يمكنك طلب تلميح حين يأتي دورك.
NoHintInLessons = لا تلميح في الدروس. لنجرب، فالخطأ لا يضر.
NoClockRunning = لا توجد ساعة تعمل.
NoPositionToPlayOn = لا يمكن اللعب من هنا.
GameStillGoing = المباراة لم تنته بعد. لبدء غيرها نضغط Esc.
NotNow = هذا غير ممكن الآن.

## Files

Trouble = { $error }.
FileTrouble = { $error }.
Failure = { $error }
FileFailure = { $error }
# Each is a clause: it follows the program's name, or becomes a sentence.
failure =
    .TooLong = تعذر حفظ المباراة: حجمها أكبر من ميغابايت واحد
    .NoEvening = لا توجد حصة بعد. الأمر checkers club يبدأ واحدة
    .TooDeep = تعذر حفظ الدراسة: تداخل التفريعات يتجاوز الحد، وهو 100
    .InUse = هذه المباراة مفتوحة في نافذة أخرى
    .CutShort = الملف { $name } ناقص: ضاعت بعض نقلاته
    .Skipped = تجاوزنا الملف { $name }: { $why }
    .UnknownLine = السطر { $line } من { $name } غير مفهوم، وتركناه كما هو
    .Unreadable = تعذرت قراءة { $name }: { $why }
    .Folder = هذا مجلد وليس ملف مباريات: { $name }
    .NoGames = لا مباريات في { $name }: إنه فارغ أو ليس بصيغة PDN
    .TooManyGames = عدد المباريات في { $name } يتجاوز حد القائمة، وهو { $most }. يمكن اختيار واحدة بالخيار { ISOLATE("--game N") }
    .PipeTooLong = حجم { $name } يتجاوز { $most } ميغابايت، فيجب فتحه من ملف
    .NoSuchGame = لا توجد مباراة رقمها { $number } في { $name }: رقم الأخيرة { $last }
    .LostLetters = ضاعت حروف من { $name } وصارت علامات استفهام. نحفظه من جديد بصيغة { ISOLATE("CSV UTF-8") }
    .WhichColumn = أي عمود في { $name } فيه الأسماء؟ نختاره بالخيار { ISOLATE("--column") }. الأعمدة: { $columns }
    .Unwritable = تعذرت كتابة { $name }: { $why }
not-saved =
    .Game = تعذر حفظ المباراة: { $why }
    .Study = تعذر حفظ الدراسة: { $why }
    .Setting = تعذر حفظ هذا الإعداد: { $why }
    .Progress = تعذر حفظ تقدمك: { $why }
    .Evening = تعذر حفظ الحصة: { $why }
    .Problem = لم تحفظ المسألة: { $why }
StrictGameInPlay = هذه مباراة بلا تلميح، ولا نشاهدها إلا بعد نهايتها.
bad-game = المباراة { $number } من { $name }: { $why }
    .no-number = الملف { $name }: { $why }
club-fault =
    .NamedTwice = الاسم { $name } في القائمة. إن كان لطفل آخر نضيف لقبه
    .TooFew = تحتاج الحصة إلى لاعبين اثنين على الأقل، والعدد الآن { $count }
    .TooMany = عدد اللاعبين { $count }، والحد الأقصى { $most }
    .NoSuchGame = لا توجد في الحصة مباراة رقمها { $number }
    .NoSuchPlayer = لا أحد هنا اسمه { $name }
    .TooManyRounds = الحد الأقصى لعدد الجولات { $most }
    .OtherResult = تغيرت نتيجة المباراة { $number }
    .TwoChildren = للاسمين { $one } و{ SCRIPT($other) ->
            [arabic] { "" }
           *[other] { " " }
        }{ $other } نتائج في الجولة نفسها، فهما شخصان
column = { $number } «{ $cell }»
damage =
    .Line = السطر { $line } تالف أو ناقص
    .Study = إنه دراسة
    .NoGame = ليس فيه مباراة
    .SeveralGames = فيه أكثر من مباراة
    .Newer = حفظته نسخة أحدث من اللعبة
    .Foreign = لم تحفظه هذه اللعبة، ويمكن عرضه بالأمر checkers open
    .Tag = الوسم { $name } لا يوافق بقية الملف
    .Encoding = السطر { $line } ليس بترميز UTF-8. نحفظ الملف من جديد بهذا الترميز
cause =
    .NotAFile = إنه ليس ملفا
    .NotText = إنه ليس ملف نص
    .TooLarge = الملف كبير جدا
system-error = { $code }
    .NotFound = الملف غير موجود
    .PermissionDenied = النظام لا يسمح بذلك
    .StorageFull = القرص ممتلئ
    .NotADirectory = يوجد ملف في مكان المجلد
    .FileTooLarge = الملف أكبر مما يقبله النظام
error-code = خطأ في النظام رقمه { $code }
    .no-code = خطأ في النظام
Rescued =
    .Changed = قام برنامج آخر بتغيير ملف هذه المباراة. تركناه كما هو، وحفظنا مباراتك في { $file }.
    .Deleted = اختفى ملف هذه المباراة، فحفظناها من جديد في { $file }.
Doubt = تنبيه: { $warning }.
doubt = ربما لم نقرأ هذه المباراة جيدا
    .TakenAsEnglish = نوع اللعبة غير مذكور، فقرأناها على أنها الداما الإنجليزية التي يبدأ فيها الأسود
    .TakenAsTitle = السطر { $line } يشبه النقلات، لكننا قرأناه على أنه عنوان
    .TakenAsNote = قرأنا النقلات بعد الفاصلة المنقوطة في السطر { $line } على أنها تعليق

## Commands

GameFault = { $error }
pdn-error = السطر { $line }: { $fault }
pdn-fault = تعذرت قراءة هذه المباراة
    .NoSuchSquare = لا يوجد مربع رقمه { $square }
    .UnreadableMove = «{ $written }» ليست نقلة مثل 11-15 أو 15x22
    .UnreadableTag = الوسم { $written } مكتوب بشكل خاطئ
    .Rules = هذه القواعد غير معروفة، والمعروف هو single-jump و english
    .OtherGameType = هذه لعبة أخرى نوعها { $written }، وليست الداما الإنجليزية
    .OtherVariant = هذه لعبة { $written }، وليست الداما الإنجليزية
    .WhiteMovesFirst = في هذه اللعبة يبدأ الأبيض، فهي ليست الداما الإنجليزية
    .MidGameSetup = لا يمكن وضع القطع من جديد في وسط المباراة
    .UnclosedNote = هنا تعليق بلا قوس يغلقه
    .UnclosedSideLine = هنا تفريع بلا قوس يغلقه
    .TooDeep = تداخل التفريعات يتجاوز الحد، وهو { $limit }
    .TooLarge = حجم المباراة يتجاوز { $mebibytes } ميغابايت، فتتوقف القراءة هنا
    .IllegalMove = لا يستطيع { $side } أن يلعب { $written }. { UNSTOPPED($refusal) }
    .Io = تتوقف القراءة هنا: { $why }
GameDoubt = تنبيه: المباراة { $number }: { $warning }
BadFen = { $error }
fen-error = صيغة FEN خاطئة: نكتب صاحب الدور ثم القطع، مثل { ISOLATE("B:W21,22,K5:B1,2") }
    .NoSuchSquare = صيغة FEN خاطئة: «{ $square }» ليس مربعا من 1 إلى 32
    .SquareUsedTwice = صيغة FEN خاطئة: المربع { $square } مذكور مرتين
    .TooManyPieces = صيغة FEN خاطئة: عند { $side } { $count } قطعة، والحد 12
HasNoMove = لا نقلة عند { $side }: انتهت المباراة
TooManyToSolve = على هذه الرقعة { pieces }، ولا نحل إلا نهايات من { $most } قطع أو أقل
NoSavedGame = لا توجد مباراة محفوظة بعد
OnlyWeKnowSingleJump = هذه مباراة بقاعدة القفزة الواحدة. البرامج الأخرى لا تعرف إلا القواعد الإنجليزية، وسترفضها حيث كان يمكن مواصلة القفز.
ChooseByNumber = مع { ISOLATE("--plain") } يجب اختيار مباراة واحدة بالخيار { ISOLATE("--game N") }
NeedsATerminal = الرقعة تحتاج إلى طرفية للإدخال والإخراج. الخيار { ISOLATE("--plain") } يعمل من دونها
PressToClose = نضغط Enter لإغلاق النافذة.
CannotDrawHere = هذه الطرفية لا ترسم الرقعة. الخيار { ISOLATE("--plain") } للعب بالكلمات

## Lists of games

FileTitle = { $name }
PlaceInList = { $place } من { $total }
TypeToFind = للبحث نكتب اسما أو تاريخا
Find = بحث:
NoGamesYet = لا مباريات بعد. نحفظ كل مباراة أثناء اللعب.
NoGameMatches = لم نجد مباراة كهذه.
GameDetails = { $rules }. { $date } { $event }
Verdict = { $verdict }
    .no-verdict = لم تنته
verdict =
    .Win = فاز { $side }
    .Draw = تعادل
MoveCount = النقلات: { $count }

## Replays

ReplayOf = مباراة من { moves }.
ReplayAt = النقلة { $number } من { $length }.
GameStopsHere = تتوقف المباراة هنا.
Result =
    .Win = النتيجة: فاز { $side }.
    .Draw = النتيجة: تعادل.

## The coach

LookingForAHint = أبحث عن تلميح...
HintPiece = تلميح: لننظر إلى القطعة في المربع { $square }. نطلب تلميحا آخر لنرى نقلتها.
HintMove = تلميح: { $best }. { $because }
Because = { $because }
because = هذه النقلة { $effect }.
    .OnlyMove = إنها النقلة الوحيدة.
    .Sacrifice = نعطي { pieces-given }، ثم نأكل { pieces }.
    .HoldsOut = كل النقلات تخسر، وهذه تصمد أطول. نواصل، فقد يخطئ الخصم.
answer = ثم يأكل { $other } { pieces } بالنقلة { $jump }.
follow-up = وبعدها { $follow-up }.
situation =
    .Bad = ويبقى الموقف صعبا.
    .Hopeless = والمباراة شبه خاسرة.
    .Calm = لا خطر الآن.
    .Tricky = لننتبه: أكثر النقلات تخسر قطعة.
    .Lost = لكن المباراة خاسرة إذا لم يخطئ الخصم.
# What a move does. It follows "this move".
effect =
    .WinsGame =
        { $count ->
            [1] تحقق الفوز
           *[other] تحقق الفوز في { moves }
        }
    .Gains =
        { $gives ->
            [0] تأكل { pieces } بلا مقابل
           *[other] تعطي { pieces-given } وتأكل { pieces }
        }
    .Fork = تهاجم { $squares } معا، وتربح قطعة
    .Trap = تهاجم القطعة في { $square }، وتربح قطعة مهما كان الرد
    .WinsPiece = تربح قطعة خلال { moves }
    .Crowns = تصنع ملكا
    .LeadsToKing = تصنع ملكا خلال { moves } مهما كان الرد
    .TakesBack = ترد على الخصم بأكل القطعة في { $square }
    .Saves = تنقذ القطعة المهددة في { $square }
    .Threatens = تهدد بأكل القطعة في { $square }
    .TakesCentre = تحتل الوسط، حيث المجال أوسع
    .ReachesDoubleCorner = تصل إلى الزاوية المزدوجة، حيث يصعب صيد الملك
    .Approaches = تقرب الملك من القطعة في { $square }
    .KeepsTheDraw = تحافظ على التعادل
    .Takes = تأكل { pieces } في { $squares }
    .OnlyMove = النقلة الوحيدة
    .Parries = تبطل خطر النقلة { $threat } التي تربح قطعة
    .OnlySafeMove = وحدها لا تخسر قطعة
    .Swaps =
        { $lead ->
            [0] تعطي قطعة وتأكل مثلها فورا
           *[other] تعطي قطعة وتأكل مثلها، وهذا جيد إذا كانت قطعنا أكثر
        }
    .SwapsAKing = تعطي ملكا ولا تأكل إلا قطعة عادية
    .WinsItBack = تعطي قطعة وتسترد مثلها بعد قليل
    .IsBackedBy = تتقدم وخلفها القطعة في { $square } تحميها
    .NearsCentre = تتجه نحو الوسط، حيث المجال أوسع
    .KeepsBackRow = تترك الصف الخلفي في مكانه ليمنع التتويج
    .ReachesEdge = تذهب إلى الحافة، حيث لا تؤكل القطعة
    .KeepsTheWin = تقود إلى الفوز مهما كان الدفاع
    .HoldsOut = تقاوم أكثر في مباراة خاسرة
    .CannotSaveAll = أفضل محاولة، فكل النقلات تخسر قطعة
    .LesserEvil = تكلف قطعة، لكن غيرها أسوأ
    .TakesEvenly = تأكل { pieces } في { $squares }، ولا تخسر أكثر مما تأكل
    .Prepares = تمهد للنقلة { $threat } التي تربح قطعة
    .KeepsTogether = تقدم قطعة بجانب أخواتها، فالقطع المتقاربة تحمي بعضها
    .BacksUp = تسند القطعة في { $square } قبل أن يهاجمها الخصم
    .Advances = تجري نحو التتويج على بعد { rows }، والطريق مفتوح الآن
    .StaysOutOfReach = نقلة انتظار آمنة، لا تترك شيئا للأكل
Judgement = { $point }
fine-move = أحسنت! هذه النقلة { $effect }.
missed-chance = ضاعت هنا فرصة لربح قطعة.
    .WinsGame = ضاعت هنا فرصة للفوز.
    .Crowns = ضاعت هنا فرصة للتتويج.
    .LeadsToKing = { missed-chance.Crowns }
deep-mistake = هنا تنقلب المباراة، ولا يظهر الضرر إلا لاحقا.
ItAllows = يرد { $side } بالنقلة { $best }، وهي { $effect }.
NoTurningPoint = لم أجد في هذه المباراة خطأ أعرضه.
TurningPoints = وجدت في هذه المباراة { turning-points }.
ShowMe = أرني
ShowBetter = أرني النقلة الأفضل
Answer = الجواب
FindIt = محاولة
Watch = لنشاهد
NothingToShow = لا شيء أعرضه هنا.
FindABetterMove = لنبحث عن نقلة أفضل.
TypeABetterMove = لنبحث عن نقلة أفضل ونكتبها، أو نكتب «أرني» أو «الأفضل» أو «نقطة».
ThatIsBetter = نعم! هذه نقلة أفضل.
BackToTheReview = العودة إلى المراجعة
PressToPlayOnOrReview = نضغط Enter لمواصلة اللعب، أو n للعودة إلى المراجعة.
TypeToPlayOnOrReview = نكتب «لعب» لمواصلة اللعب، أو «التالي» للعودة إلى المراجعة.
Reviewing = أراجع المباراة... { $percent }%
WhoStoodBetter = من كان متفوقا
TurningPoint = النقلة { $number }، { $mover }: { $played }{ $mark }
BetterWas = { $better }
better = كان الأفضل { $best }، فهي { $effect }.

## Lessons

LessonTitle = الدرس { $number } من { $count }
LessonRule =
    .Step = تتقدم القطعة مربعا واحدا في اتجاه مائل.
    .Jump = نأكل القطعة بالقفز فوقها.
    .CompulsoryJump = إذا كان القفز ممكنا فهو واجب.
    .OneJump = القفزة تنهي دورك.
    .MultipleJump = تواصل القطعة القفز ما استطاعت.
    .Crown = في الصف الأخير تصير القطعة ملكا.
    .KingGoesBack = يستطيع الملك أن يرجع إلى الخلف أيضا.
    .WinByCapture = من يأكل آخر قطعة يفوز.
    .WinByBlocking = الفوز يكون أيضا حين يعجز الخصم عن الحركة.
    .TrapTrick = الأبيض مجبر على القفز أيضا، وهذا يساعدنا.
    .TwoForOneTrick = الأبيض مجبر على القفز أيضا، وهذا يساعدنا.
LessonTask =
    .Step = لنحرك القطعة السوداء خطوة واحدة.
    .Jump = لنقفز فوق القطعة البيضاء التي بجانب قطعتنا.
    .CompulsoryJump = لنبحث عن القطعة الوحيدة التي يمكنها أن تلعب.
    .OneJump = لنقفز مرة واحدة وننظر.
    .MultipleJump = لنأكل قطعتين، قفزة بعد قفزة.
    .Crown = لنوصل قطعة إلى الصف الأخير.
    .KingGoesBack = لنرجع بالملك نحو جهتنا.
    .WinByCapture = لنقفز بالملك إلى الخلف.
    .WinByBlocking = لنحاصر القطعة البيضاء فلا تتقدم ولا تقفز.
    .TrapTrick = لنتقدم لنجبر الأبيض على أكل قطعتنا.
    .TwoForOneTrick = نعطي قطعة، ثم نأكل اثنتين.
LessonPraise =
    .Step = هذه نقلة!
    .Jump = أكلتها! القطعة المأكولة تخرج من الرقعة.
    .CompulsoryJump = صحيح. على القطع الأخرى أن تنتظر.
    .OneJump = قفزة واحدة في الدور: كان يمكن أكل المزيد، لكن الدور الآن للأبيض.
    .MultipleJump = قطعتان في دور واحد!
    .Crown = تتويج! صارت القطعة ملكا.
    .KingGoesBack = هذا ما يجعل الملك قويا.
    .WinByCapture = لم تبق قطع عند الأبيض. لقد فزت!
    .WinByBlocking = لا يستطيع الأبيض أن يتحرك. لقد فزت!
    .TrapTrick = أعطيت قطعة وفزت بالمباراة: آخر قطعة بيضاء محاصرة.
    .TwoForOneTrick = قطعتان مقابل واحدة! لنبحث عن هذه الحيلة في كل مباراة.
LessonWrongTry = هذه نقلة مسموح بها، لكن لنجرب غيرها.
    .Crown = هذه القطعة بعيدة عن التتويج. نذهب بالأسهم إلى 26.
    .KingGoesBack = هذا إلى الأمام. لنجرب 18 أو 19.
    .WinByBlocking = ما زال الأبيض يستطيع التحرك. لنضع قطعة في 8 ونترك أخرى خلفها في 3.
    .TrapTrick = سيذهب الأبيض حيث يشاء. لنجرب من 14 إلى 18.
    .TwoForOneTrick = هذه لا تربح شيئا. لنجرب من 14 إلى 17.
Solved = أحسنت!
WhiteHasToJump = الآن على الأبيض أن يقفز...
JumpBack = أكلها الأبيض. والآن دورك في القفز!
PressToGoOn = نضغط Enter للمتابعة.
PressToPlay = نضغط Enter لنلعب مباراة.
Graduated = الآن عرفت القواعد. مباراة ممتعة!
PressForPuzzlesOrComputer = أو z للألغاز، أو c للعب ضد الحاسوب.
TypeForPuzzlesOrComputer = أو نكتب «ألغاز»، أو «لعب» للعب ضد الحاسوب.
TryThePuzzles = لنجرب الألغاز
PlayTheComputer = اللعب ضد الحاسوب
IdeaRule =
    .SafeStep = قبل كل خطوة ننظر: هل تؤكل قطعتنا هناك؟
    .BackUp = لا تؤكل القطعة إذا كان المربع خلفها مشغولا.
    .Rescue = إذا هاجم الخصم قطعة نهرب بها إلى مربع آمن.
    .Swap = إذا كانت قطعنا أكثر نعطي قطعة ونأكل قطعة.
    .TwoForOne = القفز إجباري، فالهدية تجر قطعة الخصم حيث نريد.
    .Fork = نهاجم قطعتين معا، فلا تهرب إلا واحدة.
    .Trap = نهاجم قطعة لا مهرب لها ولا سند.
    .Race = نجري بالقطعة التي لا يلحقها أحد.
    .Hunt = لا نترك للملك الأخير إلا مربعات يؤكل فيها.
IdeaTask =
    .SafeStep = خطوة واحدة فقط آمنة. لنبحث عنها.
    .BackUp = يريد الأبيض أن يقفز. لنضع قطعة حيث سينزل.
    .Rescue = إحدى قطعنا في خطر. لننقذها.
    .Swap = نعطي قطعة لنأكل قطعة.
    .TwoForOne = نعطي قطعة ونربح اثنتين.
    .Fork = لنهاجم قطعتين بنقلة واحدة.
    .Trap = لنهاجم القطعة التي لا تستطيع الهرب.
    .Race = لنصنع ملكا في نقلتين.
    .Hunt = لنمسك الملك في نقلتين.
IdeaTitle = { $idea } { $number }/{ $count }
ShowExample = المثال
UnitName = { $unit }
UnitAbout = { $about }
UnitIsDone = ★ تم
UnitProgress = { $done }/{ $count }
UnitLine = { $number }. { $unit }، { $done } من { $count }.
TypeAUnit = نكتب رقما، أو سطرا فارغا للخطوة { $number }، أو + ثم اسما.
LearnTitle = لنتعلم · { $name }
    .no-name = لنتعلم
Learner = اسم آخر غير { $name }...
    .no-name = نكتب الاسم...
WhoIsLearning = من سيتعلم؟
ChangeChild = اسم آخر
YesMine = نعم، نحتفظ بها
AskClaimProgress = هل هذه الخطوات من عمل { $name }؟
GoOnLearning = الخطوة التالية
PuzzlesSolved = { $name }، ألغاز محلولة: { $count } { $stars }
    .no-name = ألغاز محلولة: { $count } { $stars }
Aim =
    .Win = نلعب ب{ $side }، والهدف الفوز.
    .Draw = نلعب ب{ $side }، والهدف التعادل.
    .Best = نلعب ب{ $side }. لنبحث عن أفضل نقلة.
AcceptResignation = قبول الفوز
OffersToResign = يعرض الحاسوب الاستسلام. نضغط a للقبول، أو نواصل.
TypeToAcceptResignation = يعرض الحاسوب الاستسلام. نكتب «نعم»، أو نواصل.
unit-about =
    .Rules = نتعلم القواعد باللعب، في نحو ثلاث دقائق.
    .Opponent = نلعب مباراة ضد الحاسوب، والتلميح مسموح.
    .Puzzles = نبحث عن النقلة الرابحة. تزداد الألغاز صعوبة كلما تقدمنا.
    .Endings = نربح المباراة أو ننقذها حين تقل القطع.
unit =
    .Rules = القواعد
    .Opponent = مباراة ضد الحاسوب: { $level }
    .Puzzles = نحل { puzzles }
    .Endings = النهايات
idea =
    .SafeStep = خطوة آمنة
    .BackUp = نسند القطعة
    .Rescue = ننقذ القطعة
    .Swap = التبادل
    .TwoForOne = اثنتان بواحدة
    .Fork = الهجوم المزدوج
    .Trap = الفخ
    .Race = السباق إلى التتويج
    .Hunt = الصيد بالملوك

## Puzzles

Puzzles = الألغاز
NextPuzzle = اللغز التالي
ChangePlayer = تغيير اللاعب...
YourName = الاسم
PuzzleTitle = لغز من المستوى { $level }
ProblemTitle = المسألة { $number } من { $count }
FromYourGame = من المباراة
PuzzleTask = لنربح قطعة في { moves }.
    .Capture =
        { $count ->
            [1] لنأكل القطعة الصحيحة.
           *[other] { PuzzleTask }
        }
    .Finish = لنربح المباراة في { moves }.
FindTheBestMove = لنبحث عن أفضل نقلة.
FindTheNextMove = والآن لنبحث عن النقلة التالية.
HintIdea =
    .Capture = تلميح: بعد كل قفزة، هل يستطيع الخصم أن يأكل قطعة؟
    .Fork = تلميح: لنهاجم قطعتين معا.
    .Trap = تلميح: لنهاجم قطعة لا تستطيع الهرب.
    .Sacrifice = تلميح: نعطي قطعة لنأخذ أكثر منها.
    .Finish = تلميح: لنترك الخصم بلا أي نقلة.
HintPlay = تلميح: لنلعب { $answer }.
GoodSoFar = جيد! والآن رد الخصم...
LetUsSee = نشاهد ما سيحدث...
WinsNothing = هذه النقلة لا تربح بعدد النقلات المطلوب.
ThereIsBetter = توجد نقلة أفضل.
LookAgain = لنحاول مرة أخرى.
PuzzleSolved = هذا هو الحل!
Stars = { $name } { Stars.no-name }
    .no-name = { $stars } { $count }/{ $most }
NoProblems = لا مسائل في { $name }: المسألة مباراة لها وسم FEN
TooManyProblems = عدد المسائل في { $name } يتجاوز الحد، وهو { $most }

## Endings

Endings = النهايات
NextEnding = النهاية التالية
AnotherPosition = نهاية أخرى مثلها
EndingTitle = النهاية { $number } من { $count }
EndingIdea =
    .TwoKings = لنقرب الملكين وندفع الملك الوحيد إلى الحافة. قد نعطي ملكا لنحاصره.
    .OutOfTheCorner = لندخل الزاوية المزدوجة حتى يخرج منها الملك، ثم نحاصره بالملك الآخر.
    .IntoTheCorner = نذهب إلى زاوية مزدوجة (1 أو 5 أو 28 أو 32)، فملك واحد لا يصيدنا فيها.
    .HoldTheDraw = قبل كل نقلة ننظر: هل يمكن أن تحاصر إحدى قطعنا؟
    .Race = نصنع ملكا أولا، ثم نعود خلف قطع الأبيض.
    .ThreeKings = نجمع ملوكنا معا، ونبادل ملكا بملك. ملكان يغلبان ملكا.
SettingTheEnding = أضع القطع...
Certain =
    .Win = يمكنك الفوز في { moves }.
    .Draw = النتيجة تعادل إذا لم يخطئ أحد.
    .Loss = يفوز الخصم في { moves } إذا لم يخطئ.
TooFarToCount = النهاية أبعد من أن أعد نقلاتها.
HoldFor = لنحافظ على التعادل لمدة { moves }.
Closer = اقتربنا!
NoCloser = لم نقترب.
FurtherAway = ابتعدنا.
Slipped = { $slip }
slip =
    .Win = ضاع الفوز بهذه النقلة.
    .Draw = ضاع التعادل بهذه النقلة.
PressToTakeItBack = نضغط Enter للتراجع عنها.
DrawHeld = حافظت على التعادل!

## Fair games

OddsFor = تسهيل: { $weaker }
    .no-weaker = تسهيل لأحد اللاعبين: لا
OddsSize =
    .Men = ينزع الخصم { pieces }
    .Time =
        { $count ->
            [2] بوقت مضاعف
           *[other] بوقت أطول { $count } مرات
        }
NotInAStrictGame = لا تلميح ولا تراجع في هذه المباراة.
KnownName = اسم معروف
Won = الفوز: { $winner }

## The club

OpenClub = النادي...
BackToTheClub = إلى النادي
ResultIsRecorded = سجلنا النتيجة.
NewEvening = حصة جديدة
OtherEvenings = حصص أخرى
EveningLine = { $number }: { $date }
EveningOf = نادي الداما، { ISOLATE($date) }
EnterTheNames = نكتب كل اسم جديد ثم Enter، ونزيل العلامة عن الغائبين.
TypeTheNames = عدد اللاعبين: { $count }. نكتب اسما، أو سطرا فارغا لنبدأ.
StartEvening = لنبدأ (عدد اللاعبين: { $count })
EveningHasBegun = بدأت الحصة. عدد اللاعبين: { $players }، وعدد الجولات: { $count }
TakenAsTitle = قرأنا «{ $line }» على أنه عنوان وليس اسما
Round = الجولة { $number } من { $count }
Rounds = الجولات
NextRound = الجولة التالية
PreviousRound = الجولة السابقة
RoundIsDone = انتهت كل مباريات هذه الجولة.
Resting = في استراحة: { $names }.
EnterResult = النتيجة
PlayHere = اللعب هنا
HasAResult = لهذه المباراة نتيجة. نمسح النتيجة لنلعب هنا.
KeyScore = 1-0
ScoreHelp = أو 1 أو 2 أو 3، ثم Enter
Record = تسجيل
TypeAScore = نكتب 1 لفوز الأسود، أو 2 لفوز الأبيض، أو 3 للتعادل، ثم Enter.
TypedScore = النتيجة: { $text }_  نضغط Enter لنسجل: { $score }.
    .no-score = النتيجة: { $text }_
FinishTheScore = لم نسجل بعد. نضغط Enter، أو Esc للإلغاء.
NotAScore = هذه ليست نتيجة، فلم نسجل شيئا. نكتب 1 أو 2 أو 3.
ScoreStands = النتيجة الآن: { $score }.
ScoreIsRecorded = سجلنا: { $score }. للتراجع نضغط u.
Score = { $score }
AskReplaceScore = النتيجة المسجلة: { $old }. هل نغيرها إلى: { $new }؟
YesReplace = نعم، نغيرها
UndoResult = إلغاء النتيجة
ResultIsOverruled = لهذه المباراة نتيجة أخرى سجلناها باليد، وهي التي تبقى.
ResultIsWaiting = لم نسجل النتيجة بعد. سنسجلها حين يمكن ذلك.
RoundOf = { Round } · { ISOLATE($date) }
AddRound = إضافة جولة
RoundIsAdded = أضفنا الجولة { $number }.
AllPlayAll = الجولات: الكل ضد الكل
RoundsChoice = الجولات: { $count }
TermChoice = الموسم: نواصل الحالي
    .is_new = الموسم: نبدأ موسما جديدا
TermTable = ترتيب الموسم
TermSince = ترتيب الموسم منذ { ISOLATE($date) }
ColumnEvenings = الحصص
ColumnBoard = الرقعة
ColumnGame = رقم
WhoIsNew = إضافة اسم
WhoIsHere = الحاضرون اليوم
PasteOneColumn = أي عمود فيه الأسماء؟ نلصقه وحده.
AskDropTheRoll = هل نخرج دون أن نبدأ؟ ستضيع هذه الأسماء.
NoGoOnWithIt = لا، نواصل
YesDropIt = نعم، نخرج
AskSameChild = هل { $typed } و{ SCRIPT($known) ->
            [arabic] { "" }
           *[other] { " " }
        }{ $known } الشخص نفسه؟
NoAnotherChild = لا، شخص آخر
YesSameChild = نعم، الشخص نفسه
LooksLike = تنبيه: الاسم { $typed } يشبه { $known }. لدمجهما: checkers club rename "{ $typed }" "{ $known }"
NamesTaken = اللاعبون: { $names }
AskReopen = انتهت هذه الحصة. هل نواصلها من أجل { $name }؟
NoLeaveIt = لا، لا نغير شيئا
YesReopen = نعم، نواصلها
AskLeaving = هل نسجل مغادرة { $name }؟ النتائج تبقى.
    .is_playing = هل نسجل مغادرة { $name }؟ مباراة هذه الجولة بلا نتيجة، وستلغى.
YesLeaving = نعم، نسجل المغادرة
HasJoined = أهلا يا { $name }! وزعنا الجولات القادمة من جديد.
HaveLeft = مغادرة: { $names }.
HasLeft = (خروج مبكر)
OpenRename = تصحيح اسم...
Rename = تصحيح اسم
OldName = الاسم الحالي
NewName = الاسم الصحيح
TwoNamesNeeded = لم نغير شيئا: نحتاج إلى الاسمين.
AskMerge = هل { $old } و{ SCRIPT($new) ->
            [arabic] { "" }
           *[other] { " " }
        }{ $new } الشخص نفسه؟ سنجمع النقاط، ولا يمكن التراجع.
Renamed = غيرنا الاسم { $old } إلى { $new }.
SheetOpens = نطبع الورقة من المتصفح. إذا لم يفتح فهي في: { $path }
not-played = لا نتيجة بين { $black } و{ SCRIPT($white) ->
            [arabic] { "" }
           *[other] { " " }
        }{ $white }
drew = تعادل بين { $black } و{ SCRIPT($white) ->
            [arabic] { "" }
           *[other] { " " }
        }{ $white }
beat = فوز { $winner } على { $loser }
SomeoneJoins = إضافة لاعب...
WhoHasCome = من وصل؟
SomeoneLeaves = مغادرة لاعب...
WhoIsLeaving = من سيغادر؟
StopEvening = إنهاء الحصة الآن
    .is_stopped = مواصلة الحصة
Standings = الترتيب
FinalStandings = الترتيب النهائي
CrossTable = جدول المواجهات
HowPointsCount = نقطتان للفوز، ونقطة للتعادل.
Winners = المركز الأول: { $names }. أحسنتم جميعا!
ColumnRank = المركز
ColumnPlayed = مباريات
ColumnWon = فوز
ColumnDrawn = تعادل
ColumnLost = خسارة
ColumnPoints = النقاط
Sheet = الورقة
SaveTheSheet = طباعة الورقة
SheetSaved = لطباعة الورقة نفتح هذا الملف في المتصفح: { $path }
PairingLine = المباراة { $number }: { $black } ضد { $white }، { $result }.
StandingLine = { $rank }. { $name }، النقاط: { $count }.
TypeForTheClub = نكتب 3 للعب المباراة 3، أو 3 ثم 1-0 لنتيجتها، أو + أو - ثم اسما، أو { ISOLATE("A > B") } لتصحيح اسم، أو «التالي».

## Studies

KeySpace = مسافة
OpenStudy = دراسة...
Study = دراسة
TryAMove = تجربة نقلة
Engine = رأي الحاسوب
    .is_on = إخفاء رأي الحاسوب
EngineIsThinking = أفكر...
Prospect = { $prospect }
prospect =
    .Win = فوز في { $count }
    .Loss = خسارة في { $count }
    .Draw = تعادل
EngineLine = { $prospect }: { $moves }.
OtherLine = تفريع آخر
BackToTheGame = العودة إلى الأصل
WriteANote = كتابة تعليق
Note = التعليق
MarkTheMove = تقييم النقلة
PromoteLine = ترقية هذا التفريع
DeleteLine = حذف هذا التفريع
AskDeleteLine = هل نحذف هذا التفريع مع تعليقاته؟
YesDelete = نعم، نحذفه
NoSideLineHere = لا يوجد تفريع هنا.
InASideLine = هذا تفريع.
MakeAMove = نضغط زر المسافة، أو نكتب نقلة.
StudyBegun = حفظنا دراستك مع المباريات المحفوظة.

## Setting up

OpenSetUp = نضع القطع بأنفسنا
SetUp = نضع القطع
Piece = قطعة
NextKindOfPiece = تغيير ما في هذا المربع
Place = قطعة أو ملك: { $side }
Remove = إزالة
FirstMover = يبدأ { $side }
ClearTheBoard = إفراغ الرقعة
UsualStart = رقعة البداية
PlayIt = اللعب بين لاعبين
StudyIt = دراستها
KeepAsAProblem = حفظها كمسألة
PressWhenSetUp = نضغط p لنلعبها، أو s لندرسها.
TypeAFen = نكتب صيغة FEN، أو «لعب» أو «حاسوب» أو «دراسة» أو «حفظ».
TwelveAtMost = لكل لاعب 12 قطعة على الأكثر.
CrownedOnTheFarRow = القطعة في الصف الأخير تصير ملكا.
NeedsAPiece = يحتاج { $side } إلى قطعة واحدة على الأقل.
CannotMove = لا يستطيع { $side } التحرك، فلا يمكن اللعب.
EnterTheSolution = لا أرى فوزا سريعا. لنلعب الحل ثم نحفظه من قائمة الدراسة.
ProblemKept = حفظناها. لعرضها: checkers puzzles { $path }

## The help

RuleOfSteps = يبدأ الأسود. تتقدم القطعة مربعا واحدا في اتجاه مائل.
RuleOfJumps = لأكل قطعة الخصم نقفز فوقها إلى المربع الفارغ خلفها.
RuleOfCompulsion = القفز إجباري كلما كان ممكنا. وإذا تعددت القفزات فلك الاختيار.
RuleOfOneJump = قفزة واحدة في الدور، حتى لو استطاعت القطعة أن تقفز مرة أخرى.
RuleOfLongJumps = تواصل القطعة القفز ما استطاعت، إلا إذا صارت ملكا في تلك القفزة.
RuleOfKings = في الصف الأخير تصير القطعة ملكا، والملك يتحرك ويقفز إلى الخلف أيضا.
RuleOfWinning = نفوز إذا أكلنا كل قطع الخصم، أو حاصرناها فلم يستطع أن يلعب.
RuleOfDraws = يمكن إعلان التعادل بتكرار الرقعة 3 مرات، أو بعد 40 نقلة ملك لكل لاعب بلا أكل.
Keys = المفاتيح

## The game in words alone

Greeting = الداما. { $rules }.
PlaysSide = { $side }: { $player }.
TypeHelp = نكتب «مساعدة» لمعرفة القواعد والكلمات.
HowToType = المربعات الداكنة مرقمة من 1 إلى 32، أربعة في كل صف، ابتداء من الزاوية اليمنى القريبة من الأسود. نكتب النقلة بأرقام مربعاتها، مثل 11-15 أو 15x22، أو نكتب إحدى هذه الكلمات.
WordHelp = { FIRST($word) }: { $meaning }.
# What a player may type, separated by commas. The help gives the first. Released words must stay.
spellings =
    .Board = رقعة, الرقعة
    .Moves = نقلات, النقلات
    .History = سجل, السجل
    .Undo = تراجع
    .Redo = إعادة, اعادة
    .Draw = تعادل
    .Resign = استسلام
    .BlackResigns = استسلام الأسود
    .WhiteResigns = استسلام الأبيض
    .Pause = إيقاف, ايقاف
    .Hint = تلميح
    .Review = مراجعة
    .Next = التالي
    .Play = لعب
    .Learn = تعلم, دروس
    .Leave = رجوع
    .Show = أرني, ارني
    .Better = الأفضل, الافضل
    .Point = نقطة
    .Puzzles = ألغاز, الغاز
    .Club = نادي, النادي
    .Standings = ترتيب, الترتيب
    .Sheet = ورقة
    .Stop = إنهاء, انهاء
    .Other = تفريع
    .Main = الأصل, الاصل
    .Note = تعليق
    .Mark = علامة
    .Promote = ترقية
    .Delete = حذف
    .Keep = حفظ
    .Setup = تجهيز, وضعية
    .Study = دراسة
    .Computer = حاسوب
    .Endings = نهايات
    .Language = لغة, اللغة
    .Yes = نعم
    .No = لا
    .Help = مساعدة, ؟
    .Quit = خروج
    .Term = الموسم, موسم
    .Round = جولة
    .Path = مسار, المسار
    .Evening = حصة
meaning =
    .Board = أماكن القطع
    .Moves = ما يمكن لعبه
    .History = ما لعبناه حتى الآن
    .Undo = إلغاء آخر نقلة
    .Redo = لعبها من جديد
    .Draw = اقتراح التعادل أو إعلانه
    .Resign = ترك المباراة للخصم
    .BlackResigns = يستسلم الأسود ولو في غير دوره
    .WhiteResigns = يستسلم الأبيض ولو في غير دوره
    .Pause = إيقاف الساعة أو تشغيلها
    .Hint = قطعة يحسن تحريكها، وفي المرة الثانية نقلتها
    .Review = نقاط التحول في مباراة انتهت
    .Next = المباراة التالية أو الدرس التالي، أو النقلة التالية عند المشاهدة
    .Play = اللعب من هنا
    .Learn = دروس قصيرة في القواعد
    .Leave = العودة إلى مباراتك
    .Show = عرض ما يلي التلميح أو نقطة التحول
    .Better = النقلة التي كانت أفضل من الخطأ
    .Point = نقطة التحول التالية
    .Puzzles = ألغاز نبحث عن حلها
    .Club = حصة النادي
    .Standings = الترتيب، أو العودة إلى الجولة
    .Sheet = حفظ ورقة للطباعة
    .Stop = إنهاء الحصة أو مواصلتها
    .Other = التفريع الآخر من هنا
    .Main = العودة من التفريع إلى المباراة
    .Note = كتابة تعليق على هذه النقلة
    .Mark = العلامة التالية لهذه النقلة
    .Promote = ترقية هذا التفريع
    .Delete = حذف هذا التفريع
    .Keep = حفظ الرقعة كمسألة
    .Setup = نضع القطع بأنفسنا
    .Study = دراسة هذه الرقعة
    .Computer = لعب هذه الرقعة ضد الحاسوب
    .Endings = نهايات نتدرب عليها
    .Language = الانتقال إلى اللغة التالية
    .Yes = الموافقة على سؤال
    .No = الرفض
    .Help = القواعد وهذه الكلمات
    .Quit = التوقف، والمباراة محفوظة
    .Term = نقاط الجميع في هذا الموسم
    .Round = إضافة جولة أخرى
    .Path = خطوات التعلم
    .Evening = بدء حصة جديدة
# The word between the squares of a typed move: 11 to 15.
to = إلى, الى
Played = { $played }
step = نقل { $side } { $piece } من { $path }.
    .crowns = نقل { $side } القطعة من { $path }، فصارت ملكا.
jump = قفز { $side } ب{ $piece } من { $path }، وأكل { $taken }.
    .crowns = قفز { $side } بالقطعة من { $path }، وأكل { $taken }، وصارت قطعته ملكا.
piece = القطعة
    .is_king = الملك
taken = { $piece } في { $square }
OneJumpATurn = قفزة واحدة في الدور.
Pieces = يملك { $side } { pieces }: { $groups }.
    .no-groups = لم تبق قطع عند { $side }.
men = القطع العادية في { $squares }
kings = الملوك في { $squares }
CanPlay = يستطيع { $side } أن يلعب { $moves }.
MustPlay = عليك لعب { $moves }.
History = النقلات حتى الآن: { $moves }.
    .no-moves = لا نقلات بعد.
MatchStands = النتيجة حتى الآن. { $black }: { $blacks }؛ { $white }: { $whites }.
TimeLeft = بقي للأسود { $black }، وللأبيض { $white }.
TypeForNextGame = نكتب «التالي» لمباراة أخرى، أو «تراجع» للعودة خطوة.
TypeForNextGameOrReview = نكتب «التالي» لمباراة أخرى، أو «مراجعة» لنتعلم من هذه، أو «تراجع» للعودة خطوة.
TheGame = الأصل
HasAStudy = عندك دراسة لهذه المباراة مع المباريات المحفوظة.
TypeTheText = نكتب النص في سطر واحد. السطر الفارغ يبقي النص القديم، والعلامة - تمحوه.
TypeToGoToTheClub = نكتب «التالي» للعودة إلى النادي.
TypeToStartRematch = نكتب «التالي» لنبدأ.
TypeToReviewLastGame = نكتب «مراجعة» لنتعلم من المباراة السابقة.
TypeToClaim = لإعلانه نكتب «تعادل».
TypeToStep = نكتب «التالي» أو «تراجع» للتنقل، أو «لعب» للعب من هنا، أو «رجوع».
TypeYesOrNo = نكتب «نعم» أو «لا».
PlayGoesOn = نواصل اللعب.
NotAMove = هذه ليست نقلة. نكتب نقلة مثل 11-15، أو «مساعدة».
EndTheGameFirst = المباراة لم تنته بعد. ننهيها أولا بالاستسلام أو التعادل.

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
