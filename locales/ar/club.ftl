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
EveningLine = { $number }: { $date }، الموسم { $term }. اللاعبون { $players }، النتائج { $results }
    .no-results = { $number }: { $date }، ملغاة
EveningOf = نادي الداما، { ISOLATE($date) }
EnterTheNames = نكتب كل اسم جديد ثم Enter، ونزيل العلامة عن الغائبين.
TypeTheNames = عدد اللاعبين: { $count }. نكتب اسما، أو سطرا فارغا لنبدأ.
StartEvening = لنبدأ (عدد اللاعبين: { $count })
EveningHasBegun = بدأت الحصة. عدد اللاعبين: { $players }، وعدد الجولات: { $count }
TakenAsTitle = قد لا يكون «{ $line }» اسم طفل، فلم نسجله
LeftUnticked = أسطر مشكوك فيها: { $count }. نجدها في آخر القائمة، ونحدد منها أسماء الأطفال.
NoOtherColumn = لا عمود آخر
WhichOtherColumn = وأي عمود فيه الألقاب؟
WhichColumn = أي عمود فيه الأسماء؟
WhichSheet = أي ورقة؟
ListFileLabel = نكتب مسار الملف أو نسحبه
NamesFromAFile = أسماء من ملف...
Round = الجولة { $number } من { $count }
Rounds = الجولات
NextRound = الجولة التالية
PreviousRound = الجولة السابقة
RoundIsDone = انتهت كل مباريات هذه الجولة.
Resting = في استراحة: { $names }.
EnterResult = النتيجة
PlayHere = اللعب هنا
HasAResult = لهذه المباراة نتيجة. نمسح النتيجة لنلعب هنا.
KeyScore = 1
ScoreHelp = أو 2 أو 3، ثم Enter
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
ResultIsOverruled = لهذه المباراة نتيجة أخرى سجلناها باليد، وهي التي تبقى.
ResultIsWaiting = لم نسجل النتيجة بعد. سنسجلها حين يمكن ذلك.
RoundOf = { Round } · { ISOLATE($date) }
AddRound = إضافة جولة
RoundIsAdded = أضفنا الجولة { $number }.
GameIsAdded = أضفنا في الجولة { $round }: { $one } ضد { $other }. للتراجع نضغط u.
AreSwapped = بدلنا في الجولة { $round }: { $one }، { $other }. للتراجع نضغط u.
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
AskLeaving = مغادرة { $name }؟ تشطب المباريات ابتداء من الجولة { $round }.
    .no-round = مغادرة { $name }؟ تبقى كل المباريات.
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
        }{ $new } الشخص نفسه؟ سنجمع النقاط.
Renamed = غيرنا الاسم { $old } إلى { $new }.
FolderLabel = المجلد
FolderIsChosen = يستعمل هذا المجلد من التشغيل القادم.
Disputed = الحصة { $ours } مختلفة هناك. نسختها ملغاة برقم { $theirs }. نصحح الخطأ ثم نستورد من جديد.
Imported = تمت الإضافة. الحصص: { $evenings }، المباريات: { $games }، التمارين: { $attempts }.
NewEveningOf = حصة جديدة: { $name }
GroupName = { $name }
    .no-name = المجموعة الأولى
NewGroup = مجموعة أخرى...
Groups = المجموعات...
PairAgain = إعادة التوزيع من هذه الجولة
StrikeOut = شطب هذه المباراة
RemoveAName = حذف اسم...
AddAGame = إضافة مباراة...
SwapTwo = تبديل لاعبين...
Mend = تعديل...
YesDoIt = نعم، ننفذ
TypeToMend = A + B يضيف مباراة، و A <> B يبدل اثنين، و -- A يحذف اسما.
NoGameForThem = الجولات المعروضة تبقى. لإضافة مباراة نختار: تعديل.
AskNamesake = الاسم { $name } معروف من قبل. هل هو الشخص نفسه؟
AskPairAgain = هل نعيد التوزيع من الجولة { $round }؟ المباريات التي قد تتغير: { $count }.
AskRemove = هل نحذف { $name } من الحصة؟ النتائج التي تحذف: { $count }.
AskCancelEvening = هل نلغي هذه الحصة؟ النتائج التي لن تحسب: { $count }.
CancelEvening = إلغاء هذه الحصة
    .is_cancelled = إعادة هذه الحصة
FromAnEarlierDay = هذه حصة يوم { $date }. نضغط n لبدء حصة اليوم.
EveningIsCancelled = الحصة { $number } ملغاة ولا تحسب.
Merged = صار { $old } و{ $new } اسما واحدا. لفصلهما: club undo
Undone =
    .Result = تراجعنا عن نتيجة { $one } و{ $other }.
    .Join = تراجعنا عن وصول { $one }.
    .Leave = تراجعنا عن مغادرة { $one }.
    .Round = تراجعنا عن توزيع الجولة { $one }.
    .Stop = تراجعنا عن إنهاء الحصة { $one } أو استئنافها.
    .Cancel = تراجعنا عن إلغاء الحصة { $one } أو إعادتها.
    .Remove = تراجعنا عن حذف { $one }.
    .Game = تراجعنا عن تغيير مباراة { $one } و{ $other }.
    .Swap = تراجعنا عن تبديل { $one } و{ $other }.
    .Evening = تراجعنا عن بدء الحصة { $one }.
    .Term = تراجعنا عن الموسم الجديد مع الحصة { $one }.
    .Rename = تراجعنا عن تغيير الاسم { $one } إلى { $other }.
    .Import = تراجعنا عن استيراد الحصص.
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
