### Arabic, model-written. docs/languages.md explains the format.
###
### Use simple Modern Standard Arabic, with Western digits.
### An order would have to choose between a girl and a boy, so say "let us" and "we press".
### For the same reason, a name is never the subject of a verb.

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
AskNextGame = هل نترك المراجعة ونبدأ المباراة التالية؟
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
BadClock = نكتب الدقائق ثم + ثم الثواني لكل نقلة: 20+0.
OneNameForTwo = للاعبين الاسم نفسه: { $name }. نضيف حرفا إلى أحدهما.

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
    .Folder = هذا مجلد وليس ملفا: { $name }
    .NoGames = لا مباريات في { $name }: إنه فارغ أو ليس بصيغة PDN
    .TooManyGames = عدد المباريات في { $name } يتجاوز حد القائمة، وهو { $most }. يمكن اختيار واحدة بالخيار { ISOLATE("--game N") }
    .PipeTooLong = حجم { $name } يتجاوز { $most } ميغابايت، فيجب فتحه من ملف
    .NoSuchGame = لا توجد مباراة رقمها { $number } في { $name }: رقم الأخيرة { $last }
    .Garbled = في «{ $garbled }» من { $name } حروف خاطئة. نعطي الجدول نفسه أو { ISOLATE("CSV UTF-8") } أو نصحح الاسم
    .WhichSheet = أي ورقة في { $name } فيها الأسماء؟ نختارها بالخيار { ISOLATE("--sheet") }: { $columns }
    .WhichColumn = أي عمود في { $name } فيه الأسماء؟ نختاره بالخيار { ISOLATE("--column") }. الأعمدة: { $columns }
    .Unwritable = تعذرت كتابة { $name }: { $why }
    .NotMoved = تعذر نقل { $name }: { $why }
    .Missing = الملف { $name } مفقود، فنقاطه غير محسوبة
    .ChangedSince = تغير { $name } من مكان آخر، فلا يمكن التراجع
    .NoFolder = مجلد البيانات { $name } مفقود: نوصل الذاكرة أو نغيره في الإعدادات
    .NoData = لا يوجد مجلد بيانات في { $name }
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
    .HasPlayed = لمباراة { $name } نتيجة في هذه الجولة
    .NothingToUndo = لا يوجد تغيير نتراجع عنه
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
GameIsRemoved = أزيلت. ملفها في المجلد removed قرب المباريات المحفوظة.
FileIsThere = { $name } موجود من قبل. نختار اسما آخر.
GameIsWritten = كتبت في { $name }.
FileLabel = الملف
WriteToAFile = كتابة في ملف...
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
    .Games = مباريات
    .Remove = إزالة
    .Write = كتابة
    .Previous = السابق
    .Cancel = إلغاء الحصة
    .Group = مجموعة
    .Import = استيراد
    .Backup = نسخ
meaning =
    .Board = أماكن القطع
    .Moves = ما يمكن لعبه
    .History = ما لعبناه حتى الآن
    .Undo = إلغاء آخر نقلة، أو آخر تغيير في النادي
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
    .Games = المباريات المحفوظة
    .Remove = بعد رقمها، إزالة مباراة من القائمة
    .Write = بعد رقمها، كتابة مباراة في ملف
    .Previous = الجولة السابقة في النادي
    .Cancel = إلغاء هذه الحصة أو إعادتها
    .Group = الذهاب إلى مجموعة باسمها أو إنشاؤها
    .Import = إضافة مجلد بيانات آخر إلى هذا
    .Backup = إضافة مجلد البيانات هذا إلى آخر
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
TypeForAGame = نكتب رقم المباراة لفتحها، أو الرقم ثم كتابة أو إزالة.
GameLine = { $number }: { $black } ضد { $white }، { $result }، { $date }.
ClockWaitsForALine = الساعة تنتظر حتى نكتب سطرا.
PlayGoesOn = نواصل اللعب.
NotAMove = هذه ليست نقلة. نكتب نقلة مثل 11-15، أو «مساعدة».
EndTheGameFirst = المباراة لم تنته بعد. ننهيها أولا بالاستسلام أو التعادل.
