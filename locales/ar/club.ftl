### Arabic, model-written. docs/languages.md explains the format.
###
### Use simple Modern Standard Arabic, with Western digits.
### An order would have to choose between a girl and a boy, so say "let us" and "we press".
### For the same reason, a name is never the subject of a verb.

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
