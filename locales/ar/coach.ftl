### Arabic, model-written. docs/languages.md explains the format.
###
### Use simple Modern Standard Arabic, with Western digits.
### An order would have to choose between a girl and a boy, so say "let us" and "we press".
### For the same reason, a name is never the subject of a verb.

## The coach

LookingForAHint = أبحث عن تلميح...
HintPiece = تلميح: لننظر إلى القطعة في المربع { $square }. نطلب تلميحا آخر لنرى نقلتها.
HintMove = تلميح: { $best }. { $because }
Because = { $because }
because = هذه النقلة { $effect }.
    .OnlyMove = إنها النقلة الوحيدة.
    .Sacrifice = نعطي { pieces-given }، ثم نأكل { pieces }.
    .HoldsOut = كل النقلات تخسر. نجرب هذه، فقد يخطئ الخصم.
    .LosesAtOnce = كل النقلات تخسر المباراة فورا.
answer = ثم يأكل { $other } { pieces } بالنقلة { $jump }.
follow-up = وبعدها { $follow-up }.
if-then = إذا كان الرد { $answer } فبعده { $follow-up }.
pitfall = أما { $tempting } فيعاقبها الخصم بالنقلة { $answer }.
tally = بعد كل القفزات نخسر { $gives } ونأكل { $count }.
situation =
    .Bad = ويبقى الموقف صعبا.
    .Hopeless = والمباراة شبه خاسرة.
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
    .Fork = تهاجم القطعتين في { $squares } معا، وتربح قطعة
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
        { $count ->
            [1] تعطي قطعة وتأكل مثلها، { $gain }
           *[other] تبادل عدة قطع بمثلها، { $gain }
        }
    .SwapsAKing = تعطي ملكا ولا تأكل إلا قطعة عادية
    .WinsItBack = تعرض قطعة، ولا تخسر شيئا في النهاية
    .IsBackedBy = تتقدم وخلفها القطعة في { $square }، فلا تنزل قفزة هناك
    .NearsCentre = تتجه نحو الوسط، حيث المجال أوسع
    .KeepsBackRow = تترك الصف الخلفي في مكانه ليمنع التتويج
    .ReachesEdge = تذهب إلى الحافة، حيث لا تؤكل القطعة
    .KeepsTheWin = تقود إلى الفوز مهما كان الدفاع
    .HoldsOut = تستحق المحاولة في مباراة خاسرة
    .CannotSaveAll = أفضل محاولة، فكل النقلات تخسر قطعة
    .LesserEvil = ستكلف قطعة، لكن غيرها أسوأ
    .TakesEvenly = تأكل { pieces } في { $squares }، في تبادل متكافئ
    .Prepares = تمهد للنقلة { $threat } التي تربح قطعة
    .KeepsTogether = تقدم قطعة بجانب أخواتها، فالقطع المتقاربة يحمي بعضها بعضا
    .BacksUp = تسند القطعة في { $square } قبل أن يهاجمها الخصم
    .Advances = تجري نحو التتويج على بعد { rows }
    .StaysOutOfReach = نقلة انتظار آمنة، لا تترك شيئا للأكل
    .LosesAtOnce = تخسر فورا مثل غيرها
    .Resists = أفضل دفاع
    .GivesBackItsLead = تعيد القطعة الزائدة، لكن لا نتأخر في العدد
    .AvoidsThat = لا تسمح بذلك
    .EndsBetter = تنتهي إلى موقف أفضل
    .Forbids = تمنع النقلة { $threat }، فقد صارت تخسر قطعة
    .GetsValueLater = تتخلى عن قطعة الآن، وتسترد قيمتها لاحقا
Judgement = { $point }
fine-move = أحسنت! هذه النقلة { $effect }.
missed-chance = ضاعت هنا فرصة لربح قطعة.
    .WinsGame = ضاعت هنا فرصة للفوز.
    .Crowns = ضاعت هنا فرصة للتتويج.
    .LeadsToKing = { missed-chance.Crowns }
deep-mistake = هنا ضاعت المباراة، ولا يظهر الضرر إلا لاحقا.
late-loss = هنا ضاعت المباراة. بعد { $answer } تسقط قطعة خلال { moves } في أفضل لعب وجدته.
swap-gain =
    .Lead = فيزيد أثر القطعة الزائدة
    .EndsAnAttack = بدل أن تخسر قطعة بلا مقابل
    .OpensTheBackRow = لتزيل حارسا من الصف الخلفي للخصم
    .Room = ليضيق المجال على الخصم
    .Position = لتبقى بقية القطع في مواقع أفضل
    .ClearsTheCentre = لتبعد الخصم عن الوسط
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
MarksExplained = ? خطأ   ! نقلة جميلة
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
    .Centre = للقطعة في الوسط مجال أوسع. نذهب إليه إذا كان آمنا.
    .BackRow = القطع التي تبقى في الصف الخلفي تمنع الأبيض من التتويج.
    .Squeeze = على الأبيض أن يلعب. لا نترك له إلا نقلات تخسر قطعة.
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
    .Centre = لنتقدم بأمان إلى 14 أو 15 أو 18 أو 19.
    .BackRow = لنلعب دون أن نترك الأبيض يصنع ملكا.
    .Squeeze = لا نترك للأبيض نقلة آمنة.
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
Learner = اختيار طفل آخر غير { $name }...
    .no-name = نكتب الاسم...
WhoIsLearning = من سيتعلم؟
ChangeChild = اسم آخر
YesMine = نعم، نحتفظ بها
AskClaimProgress = هل هذه الخطوات من عمل { $name }؟
GoOnLearning = الخطوة التالية
WhyItWorked =
    .Capture = بعد هذه القفزة لا يسترد الخصم ما خسر.
    .Fork = هاجمنا قطعتين، ولم تهرب إلا واحدة.
    .Trap = لم يكن للقطعة المهددة نجاة.
    .Sacrifice = اضطر الخصم إلى أكل الهدية، فأخذنا أكثر.
    .Finish = لم تبق للخصم نقلة.
ColumnStrength = القوة
ColumnSteps = الخطوات
ColumnRules = القواعد
ChildLine = { $name }: { $steps } من { $count }
TypeToUndoOrGoOn = نكتب «تراجع» للتراجع، أو «التالي» للمواصلة.
PressToUndoOrGoOn = نضغط u للتراجع، أو Enter للمواصلة.
GivenAway = لننظر: قطعتنا في { $square } تؤكل بلا مقابل.
FirstTheWrongWay = أولا نقلة لا تنجح، ثم النقلة الصحيحة.
WrongWay = الطريقة الخاطئة
TheChanceIsGone = ضاعت الفرصة. والآن النقلة الصحيحة.
ThatLostAPiece = خسرنا قطعة. والآن النقلة الصحيحة.
CannotTell = لا أعرف هل تنجح هذه. في الكتاب نقلة أخرى.
DoneWithHelp = تم بمساعدة. نعيده لاحقا وحدنا لننال النجمة.
HintsUsed = التلميحات: { $count }. للنجمة { $most } على الأكثر.
PractiseMore = نضغط Enter لنتدرب أكثر على هذه الفكرة.
PathIsDone = أتممنا الطريق كله! نواصل بمباريات في مستوانا، فهو يرتفع معنا.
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
    .Opponent = نفوز على الحاسوب، ولنا ثلاثة تلميحات.
    .Puzzles = نبحث عن النقلة الرابحة. تزداد الألغاز صعوبة كلما تقدمنا.
    .Endings = نربح المباراة أو ننقذها حين تقل القطع.
unit =
    .Rules = القواعد
    .Opponent = مباراة ضد الحاسوب: { $level }
    .Puzzles = نحل { puzzles }
    .Endings = النهايات
own-level = نفوز بمباراة في مستوانا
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
    .Centre = الوسط
    .BackRow = الصف الخلفي
    .Squeeze = التضييق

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
    .HoldTheDraw = قبل كل نقلة ننظر: هل يمكن أن يحاصر الخصم إحدى قطعنا؟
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
