### English. docs/languages.md explains the format.

## Text that is not ours

Quoted = { $text }
Typed = { $text }
Date = { $date }
date = { $year }.{ $month }.{ $day }{ $time }
Languages = { $languages }
PlayerName = { $player }
SideName = { $side }
side =
    .Black = Black
    .White = White
player =
    .Named = { $name }
    .Computer = Computer ({ $level })
    .Unnamed = { $side }
level =
    .Beginner = beginner
    .Easy = easy
    .Medium = medium
    .Hard = hard
    .Master = master
    .Auto = strength { $strength }

## Keys

KeyLetter = { $letter }
KeyArrows = Arrows
KeyUpAndDown = ↑↓
KeySideways = ←→
KeyUp = Up
KeyDown = Down
KeyLeft = Left
KeyRight = Right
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
KeyMouse = Mouse
KeyDigits = 11-15
KeyClock = 20+0

## What keys do

Pick = Pick
PlayMove = Play
Next = Next
PutBack = Put back
OtherField = Other line
MoreActions = More
TypeATime = Any time
Change = Change
Step = Step
Skip = Skip
Done = Done
Back = Back
Cancel = Cancel
Choose = Choose
Menu = Menu
About =
    .Game = Take turns to choose a piece, and then where it goes.
    .Replay = Step through a game with Left and Right. To try another move, press Space or type it: the game itself stays as it was.
    .Review = The coach shows the moves that turned the game: ? is a mistake, ?? a big one, and ! a fine move. At a mistake, press Enter and look for a better move.
    .Lesson = Each lesson shows one rule. Do what the sentence beside the board asks. A wrong move does no harm.
    .Puzzle = Find the move that the sentence asks for. A wrong try is played out and taken back, and then you try again.
    .Ending = Reach the aim against the best defence. After each move you are told whether it is nearer.
    .Demo = The moves are played for you to watch. Your own game does not change.
    .Position = Put pieces on the dark squares to make a position. Then play it, study it or keep it as a problem.
    .RollCall = Type each player's name and press Enter, or tick those who are known. Then choose Start.
    .GameList = Choose a game to go on with it or to replay it. Type part of a name or a date to find one.
    .Evening = Each line is one board. Choose it, type its score with Black first, and press Enter. Or play the game here.
    .Path = Each line is one step. The next is chosen for you, so just press Enter. You may take any other. Progress is kept by name.
OpenSubject = { $subject }...
Subject = { $subject }
subject =
    .Game = This game
    .Replay = This replay
    .Review = This review
    .Lesson = This lesson
    .Puzzle = This puzzle
    .Ending = This ending
    .Demo = Show me
    .Position = This position
    .Evening = This evening
    .RollCall = New evening
    .GameList = List of games
    .Path = This path
GoOn = Go on
Start = Start
Resume = Resume
Replay = Replay
PlayOn = Play on
TryAgain = Try again
NextPoint = Next point
NextLanguage = Next language
MorePages = More ({ $page }/{ $pages })
MoveTheCursor = Move the cursor
PickOrMove = Pick, or move there
NextPieceOrSquare = Next piece or square
TypeAMove = Type a move, then Enter
CancelOrMenu = Cancel, or the menu
ClickOrDrag = Click, or drag a piece
ScrollTheNote = Scroll a long note

## The menu

BackToMyGame = Back to my game
NextGame = Rematch
PlayGame = Play game { $number }
AnotherMatch = Another match
NewPlayers = New players
NextLesson = Next lesson
Review = Review
PlayOnFromHere = Play on from here
TryAgainFromHere = Try again from here
Hint = Hint
Undo = Undo
Redo = Redo
LookBack = Look back
LookForward = Look forward
BackToThePresent = Return
StepBack = Step back
StepForward = Step forward
GoToTheStart = Go to the start
GoToTheEnd = Go to the end
Pause = Pause
    .is_paused = Start the clocks
TurnTheBoard = Turn the board
OfferADraw = Offer a draw: { $player }
    .no-player = Offer a draw
ClaimADraw = Claim a draw
Resign = Resign: { $player }
    .no-player = Resign
OpenNames = Names...
SavedGames = Saved games
ListOfGames = List of games
LearnToPlay = Learn the rules
OpenLearn = Learn...
Help = Help
Quit = Quit
OpenNewGame = New game...
NewGame = New game
TypeAName = Type a name
FromAPosition = From a position...
HintsAndUndo = Hints and undo
MoreChoices = More choices
ClockChoice = Clock: { $control }
    .no-control = Clock: none
MinutesAndSeconds = Minutes + seconds
LevelChoice = Level: { $level }
ComputerAtYourLevel = Computer
YourOwnLevel = Level: follows you
ComputerChoice = Computer: plays { $side }
    .no-side = Computer: no
GamesChoice = { $games ->
        [1] Match: one game
       *[other] Match: best of { $games }
    }
    .no-games = Match: keep playing
OwnTimeChoice = White: { $control }
    .no-control = White: the same time
time-control = { $minutes } min + { $seconds } s
Language = Language
OpenArabicSamples = Arabic looks wrong...
PickASample = Which line reads right?
# This is Arabic in every language.
ArabicSample = { $number }. { ISOLATE("هيا نلعب الداما معا!") }
OpenSettings = Settings...
Settings = Settings
DataFolder = Data folder...
CopyTo = Copy to a folder...
ImportFrom = Add from a folder...
ThemeChoice = Theme: { $theme }
theme =
    .Wood = wood
    .Green = green
    .HighContrast = high contrast
ThemesNeedColours = Themes need 256 colours
NumbersChoice = Square numbers: { $switch }
TurningChoice = Turn for each player: { $switch }
AnimationChoice = Animation: { $switch }
SoundChoice = Clock bell: { $switch }
switch = off
    .is_on = on
CursorChoice =
    .Pieces = Cursor: piece to piece
    .Squares = Cursor: square by square
GraphicsChoice =
    .Auto = Graphics: auto
    .Kitty = Graphics: kitty
    .Sixel = Graphics: sixel
    .Off = Graphics: off

## How a game stands

Status = { $status }
status =
    .ToMove = { $side } to move
    .Won = { $side } wins
    .Drawn = Draw
Ended = { $ending }
defeat = { $player } lost.
    .NoPieces = { $player } has no pieces left.
    .Blocked = { $player } is blocked and cannot move.
    .Resigned = { $player } resigned.
    .OutOfTime = { $player } ran out of time.
draw = Nobody won.
    .Agreed = Both players agreed.
    .Claimed = Claimed: { $claim }.
ClaimIsOpen = You may claim a draw: { $claim }.
claim =
    .Repetition = the same position three times
    .FortyMoves = 40 moves each with no progress
ClaimByMoveIsOpen = You may claim a draw: { $repeating } would bring the same position a third time.
JumpIsCompulsory = A jump is compulsory.
ClocksArePaused = The clocks are paused.
ClockWaits = The clock waits until you press a key.
QuietMoves = No progress: { $count } of the 40 moves for a draw.
Paused = Paused
PauseHint = Pause
LookingBack = Looking back
Thinking = The computer is thinking...
ThisIsPractice = This is practice: it does not count.
RulesName = { $rules }
rules =
    .SingleJump = Single-jump rules
    .English = English rules
CursorSquare = Square { $square }
MatchScore =
    { $wins ->
        [0] { $draws } drawn
       *[other] { score }
    }
GameOfMatch = Game { $number } of { $games }
    .no-games = Game { $number }
WinsTheMatch = { $player } wins the match
MatchIsDrawn = The match is drawn
HeadToHead = All their games: { $first } { $wins }, { $second } { $losses }{ $draws ->
        [0] {"."}
       *[other] , { $draws } drawn.
    }
score =
    { $draws ->
        [0] { wins }
       *[other] { wins }, { $draws } drawn
    }
wins =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }
WindowTooSmall = Please make the window bigger (40x12). Your game is kept.

## What to do next

TypedMove = Your move: { $text }_
PickAJumper = Choose a piece that can jump, and press Enter.
PickAPiece = Choose a piece with the arrows, and press Enter.
PickTheOnlyPiece = Only this piece can move. Enter picks it.
EnterJumpsTo = Enter jumps to { $square }.
EnterMovesTo = Enter moves it to { $square }.
JumpOnTo = Jump on, to { $squares }.
NowGoTo = Now go to { $squares } with the arrows.
OnlyWay = Now go to { $squares }. Just press Enter.
ChooseAmong = It has a choice. Go to { $squares } with the arrows, then press Enter.
ClickAJumper = Click the marked piece that must jump.
ClickAPiece = Click a marked piece.
ClickOn = Now click { $squares }.
PressForThePresent = Esc returns to the game.
PressToEndThePause = The clocks are paused. Press Enter to go on.
PressToClaim = Press d to claim a draw: { $claim }.
PressToStartRematch = Press Enter to start.
PressToReviewLastGame = Press v to review the last game.

## What has just happened

Welcome = New to checkers? Press Esc, and choose Learn.
PressForLanguages = F2: { $languages }
NoArabicHere = Arabic cannot be shown here.
GoodLuck = A new game. Good luck!
NewMatch = New players, so a new match. Good luck!
Rematch = Next game! Swap colours: { $player } is Black now.
    .no-player = Next game! Swap colours.
Resumed = Welcome back. Your game is resumed.
NewBecauseInUse = A new game: the last one is open in another window.
TakenBack = Taken back.
Crowned = Crowned! { $player } has a king on { $square }.
StopsAfterOneJump = One jump a turn, so { $player } stops on { $square }.
Took = { $player } took { pieces }.
WellPlayed = Well played, { $player }!
GoodTry = Good try! Every game makes you better.
Goodbye = Everything is saved. Run checkers to play again.
GameIsSaved = Your game is saved. Run checkers again to come back to it.

## Counted nouns

pieces =
    { $count ->
        [one] { $count } piece
       *[other] { $count } pieces
    }
pieces-given =
    { $gives ->
        [1] one piece
        [2] two pieces
        [3] three pieces
        [4] four pieces
       *[other] { $gives } pieces
    }
pieces-in-words =
    { $count ->
        [1] one piece
       *[other] { in-words } pieces
    }
in-words =
    { $count ->
        [1] one
        [2] two
        [3] three
        [4] four
       *[other] { $count }
    }
moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
rows =
    { $count ->
        [one] { $count } row
       *[other] { $count } rows
    }
turning-points =
    { $count ->
        [one] { $count } turning point
       *[other] { $count } turning points
    }
players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
rounds =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }

## Lists: each entry joins what comes before to the next item

any-of = { $before }, { $next }
    .last = { $before } or { $next }
all-of = { $before }, { $next }
    .last = { $before } and { $next }
path = { $before } to { $next }
line = { $before } { $next }
groups = { $before }; { $next }
sentences = { $before } { $next }
