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
KeyHome = Home
KeyEnd = End
KeyPageUp = PgUp
KeyPageDown = PgDn
KeyF2 = F2
KeyMouse = Mouse
KeyDigits = 11-15

## What keys do

Pick = Pick
PlayMove = Play
Next = Next
Later = Later
Earlier = Earlier
PutBack = Put back
OtherField = Other line
Computer = The computer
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
OfferADraw = Offer a draw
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
time-control = { $minutes } min + { $seconds } s
Language = Language
OpenArabicSamples = Arabic looks wrong...
PickASample = Which line reads right?
# This is Arabic in every language.
ArabicSample = { $number }. { ISOLATE("هيا نلعب الداما معا!") }
OpenSettings = Settings...
Settings = Settings
ThemeChoice = Theme: { $theme }
theme =
    .Wood = wood
    .Green = green
    .HighContrast = high contrast
ThemesNeedColours = Themes need 256 colours
NumbersChoice = Square numbers: { $switch }
TurningChoice = Turn for each player: { $switch }
AnimationChoice = Animation: { $switch }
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

## Questions, and their answers

AskResign = { $player }, do you give up this game?
AskDraw = { $offering } offers a draw. { $asked }, do you agree?
AskDrawOfComputer = Offer the computer a draw?
AskClaim = End this game as a draw?
AskUndoResult = Take back the result, and play on?
AskRedoResult = End the game again, with the same result?
AskClaimByMove = Play { $repeating }, and end this game as a draw?
AskPlayOn = Start a new game from this position?
AskNewGame = Start a new game? This one stays saved.
    .is_unsaved = Start a new game? This one is not saved yet.
AskQuit = Quit the game? Everything is saved.
AskQuitUnsaved = { Trouble } Quit and lose it?
AskNames = Who is playing?
NoPlayOn = No, play on
NoKeepTheResult = No, keep the result
NoKeepLooking = No, keep looking
YesResign = Yes, resign
YesPlayOn = Yes, play on
YesEndIt = Yes, end it
YesOffer = Yes, offer it
YesDraw = Yes, it is a draw
YesNewGame = Yes, start a new game
YesQuit = Yes, quit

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
Captures = took { $count }
MatchScore =
    { $wins ->
        [0] { $draws } drawn
       *[other] { score }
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
PickTheOnlyPiece = Only this piece can move. Press Enter to pick it.
EnterJumpsTo = Enter jumps to { $square }.
EnterMovesTo = Enter moves it to { $square }.
JumpOnTo = Jump on, to { $squares }.
NowGoTo = Now go to { $squares } with the arrows.
OnlyWay = Now go to { $squares }. Just press Enter.
ChooseAmong = It has a choice. Go to { $squares } with the arrows, then press Enter.
ClickAJumper = Click the marked piece that must jump.
ClickAPiece = Click a marked piece.
ClickOn = Now click { $squares }.
PressForThePresent = This is an earlier position. Esc returns to the game.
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
Rematch = A rematch! Swap colours: { $player } is Black now.
    .no-player = A rematch! Swap colours.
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

## Refusals

Illegal = { $refusal }
    .OpponentsPiece = That piece is { $other }'s. It is { $mover }'s turn.
    .JumpCompulsory = A jump is compulsory. You can take a piece, so you must: jump from { $squares }.
# Why a move is illegal, on the board or in a file.
refusal = That is not allowed.
    .NoPiece = There is no piece on { $square }.
    .Blocked = That piece is blocked: it has nowhere to go.
    .LightSquare = Pieces stay on the dark squares.
    .NotDiagonal = Pieces move diagonally, corner to corner.
    .TooFar = Too far. Step one square, or jump over a piece.
    .Backward = Only kings move backward.
    .Occupied = Square { $square } is taken. Land on an empty one.
    .JumpsOwnPiece = You cannot jump over your own piece.
    .OneJumpATurn = One jump a turn. After a jump, the other side moves.
    .JumpMustGoOn = The jump must go on: take more from { $square }.
    .CrowningEndsTurn = Being crowned ends the turn.
    .Ambiguous = Which way? Type { $one } or { $other }.
    .GameOver = The game is over.
    .NoClaim = No draw can be claimed now.
HopByHop = Make a long jump one hop at a time.
NotThatWay = It cannot go that way. Esc puts it back.
NotYourPiece = That piece is { $owner }'s. It is { $mover }'s turn.
NoSuchSquare = There is no square { $square }. They go from 1 to 32.
TypeFromAndTo = Type where from and where to, like 11-15.
WaitFor = Wait for { $side } to move.
PasteIgnored = Pasted text was ignored. Only moves can be pasted here.
PasteNotPlayed = Nothing was played: pasted move { $number } is not allowed.
NothingToUndo = There is nothing to undo.
NothingToRedo = There is nothing to redo.
NothingLater = This is the game as it stands now.
NothingEarlier = This is where the game began.
NoReviewNow = A review is for a game that has been played and is over.
DrawDeclined = The computer thinks that it can win, and plays on.
NoHintNow = A hint is for your own turn in a game.
NoHintInLessons = Lessons have no hints. Just try: a wrong move does no harm.
NoClockRunning = No clock is running.
NoPositionToPlayOn = There is no position to play on from here.
GameStillGoing = This game is still going. For a new one, press Esc.
NotNow = That cannot be done now.

## Files

Trouble = { CAPITAL($error) }.
FileTrouble = { CAPITAL($error) }.
Failure = { $error }
FileFailure = { $error }
# Each is a clause: it follows the program's name, or becomes a sentence.
failure =
    .TooLong = game not saved: it is longer than the limit of 1 MiB
    .NoEvening = there is no club evening yet: checkers club begins one
    .TooDeep = study not saved: its side lines nest deeper than the limit of 100
    .InUse = that game is open in another window
    .CutShort = { $name } is cut short: some of its moves are missing
    .Skipped = skipped { $name }: { $why }
    .UnknownLine = line { $line } of { $name } is not understood, and is kept as it is
    .Unreadable = cannot read { $name }: { $why }
    .Folder = { $name } is a folder, not a PDN file
    .NoGames = { $name } has no games in it: it is empty, or not PDN
    .TooManyGames = { $name } has more games than the limit of { $most } for a list: choose one by --game N
    .PipeTooLong = { $name } has more than the limit of { $most } MiB for a pipe: give it as a file
    .NoSuchGame = { $name } has no game { $number }: its last is game { $last }
    .LostLetters = { $name } has lost some letters, and has ? in their place: save it again as CSV UTF-8
    .WhichColumn = which column of { $name } has the names? Choose it by --column. They begin: { $columns }
    .Unwritable = cannot write { $name }: { $why }
not-saved =
    .Game = game not saved: { $why }
    .Study = study not saved: { $why }
    .Setting = that setting could not be stored: { $why }
    .Progress = your progress was not saved: { $why }
    .Evening = the evening was not saved: { $why }
    .Problem = the problem was not saved: { $why }
StrictGameInPlay = That game has no hints, so it is replayed only once it is over.
bad-game = game { $number } of { $name }: { $why }
    .no-number = { $name }: { $why }
club-fault =
    .NamedTwice = { $name } is named twice: add a letter to tell them apart
    .TooFew = an evening needs at least 2 players, and has { $count }
    .TooMany = { $count } players are too many: { $most } is the most
    .NoSuchGame = the evening has no game { $number }
    .NoSuchPlayer = nobody here is called { $name }
    .TooManyRounds = an evening has { $most } rounds at most
    .OtherResult = game { $number } has been given another result
    .TwoChildren = { $one } and { $other } played in the same round, so they are two children
column = { $number } "{ $cell }"
damage =
    .Line = line { $line } is damaged or missing
    .Study = it is a study
    .NoGame = it has no game in it
    .SeveralGames = it has more than one game in it
    .Newer = a newer version of checkers saved it
    .Foreign = it was not saved here (checkers open can show it)
    .Tag = its { $name } tag does not fit the rest
    .Encoding = line { $line } is not in UTF-8: save the file again with that encoding
cause =
    .NotAFile = it is not a file
    .NotText = not a text file
    .TooLarge = it is too large
system-error = { $english }
Rescued =
    .Changed = Something else changed this game's file. That is kept, and your game is now in { $file }.
    .Deleted = This game's file was deleted, so it was saved again, in { $file }.
Doubt = Take care: { $warning }.
doubt = { $english }

## Commands

GameFault = { $error }
pdn-error = { $english }
GameDoubt = warning: game { $number }: { $warning }
BadFen = bad FEN: { $error }
fen-error = { $english }
HasNoMove = { $side } has no move: the game is over
TooManyToSolve = this position has { $count } pieces, and only endings of up to { $most } are solved
NoSavedGame = there is no saved game yet
OnlyWeKnowSingleJump = this is a single-jump game. Other programs know only the English rules, and will refuse it wherever a jump could have gone on.
ChooseByNumber = with --plain, choose one of the games by --game N
NeedsATerminal = the board needs a terminal for its input and its output; --plain plays without one
PressToClose = Press Enter to close this window.
CannotDrawHere = this terminal cannot draw the board; --plain plays in words

## Lists of games

FileTitle = { $name }
PlaceInList = { $place } of { $total }
TypeToFind = Type to find a name or a date
Find = Find:
NoGamesYet = No games yet. Each is saved as you play.
NoGameMatches = No game matches.
GameDetails = { $rules }. { $date } { $event }
Verdict = { $verdict }
    .no-verdict = unfinished
verdict =
    .Win = { $side } won
    .Draw = drawn
MoveCount = { moves }

## Replays

ReplayOf = Replay of { moves }.
ReplayAt = Replay: move { $number } of { $length }.
GameStopsHere = The game stops here.
Result =
    .Win = Result: { $side } won.
    .Draw = Result: drawn.

## The coach

LookingForAHint = Looking for a hint...
HintPiece = Hint: look at the piece on { $square }. Ask again to see its move.
HintMove = Hint: { $best }. { $because }
Because = { $because }
because = This { $effect }.
    .OnlyMove = It is the only move.
    .Sacrifice = Give { pieces-given }, then take { in-words }.
    .HoldsOut = Against best play every move loses, but this lasts longest. Play on: people slip.
answer = { $other } then takes { pieces-in-words }, by { $jump }.
follow-up = Next comes { $follow-up }.
situation =
    .Bad = The position stays hard.
    .Hopeless = The game is nearly lost.
    .Calm = Nothing is under attack.
    .Tricky = Careful: most moves lose a piece.
    .Lost = Against best play, the game is still lost.
# What a move does. It follows "this move".
effect =
    .WinsGame =
        { $count ->
            [1] wins the game
           *[other] wins the game in { $count } moves
        }
    .Gains =
        { $gives ->
            [0] takes { pieces-in-words } for nothing
           *[other] gives { pieces-given } and takes { in-words }
        }
    .Fork = attacks { $squares } at once, and wins a piece
    .Trap = attacks the piece on { $square }, and wins a piece whatever the answer
    .WinsPiece = wins a piece within { moves }
    .Crowns = crowns a king
    .LeadsToKing = gets a king within { $count } moves, and cannot be stopped
    .TakesBack = takes a piece back, the one on { $square }
    .Saves = saves the piece on { $square }, which is under attack
    .Threatens = threatens to take the piece on { $square }
    .TakesCentre = takes the centre, where a piece has most room
    .ReachesDoubleCorner = reaches the double corner, where a king is hardest to catch
    .Approaches = brings the king closer to the piece on { $square }
    .KeepsTheDraw = keeps the draw
    .Takes =
        { $count ->
            [1] takes the piece on { $squares }
           *[other] takes the pieces on { $squares }
        }
    .OnlyMove = is the only move
    .Parries = stops the threat of { $threat }, which would win a piece
    .OnlySafeMove = is the only move that does not lose a piece
    .Swaps =
        { $lead ->
            [0] gives a piece away, and takes one straight back
           *[other] gives a piece and takes one back: swap when you have more
        }
    .SwapsAKing = gives a king away, and takes only a man back
    .WinsItBack = gives a piece away, and wins one back a little later
    .IsBackedBy = moves up with the piece on { $square } behind it as a guard
    .NearsCentre = heads for the centre, where a piece has most room
    .KeepsBackRow = leaves the back row at home, to keep kings out
    .ReachesEdge = goes to the edge, where a piece cannot be jumped
    .KeepsTheWin = leads to a win, whatever the defence
    .HoldsOut = resists best in a lost game
    .CannotSaveAll = is the best try: every move loses a piece
    .LesserEvil = costs a piece, but the other moves end worse
    .TakesEvenly = takes on { $squares }, and loses no more than it takes
    .Prepares = prepares { $threat }, which would win a piece
    .KeepsTogether = brings a piece up safely, next to its friends: pieces together guard each other
    .BacksUp = fills the square behind the piece on { $square }, before it is attacked
    .Advances = runs for the crown, { rows } away: the way is open now
    .StaysOutOfReach = is a safe waiting move: it leaves nothing to be taken
Judgement = { $point }
fine-move = Well found! It { $effect }.
missed-chance = It misses a chance to win a piece.
    .WinsGame = It misses a chance to win the game.
    .Crowns = It misses a chance to get a king.
    .LeadsToKing = { missed-chance.Crowns }
deep-mistake = The game turns here, though the harm shows only later.
ItAllows = It allows { $best }: { $side } { $effect }.
NoTurningPoint = No move turned this game: I found no mistake to show.
TurningPoints = This game has { turning-points }.
ShowMe = Show me
ShowBetter = Show what was better
Answer = Answer
FindIt = Find it
Watch = Watch
NothingToShow = There is nothing to show here.
FindABetterMove = Find a better move.
TypeABetterMove = Find a better move and type it, or type show, better or point.
ThatIsBetter = Yes! That is a better move.
BackToTheReview = Back to the review
PressToPlayOnOrReview = Press Enter to play on, or n to go back to the review.
TypeToPlayOnOrReview = Type play to play on, or next to go back to the review.
Reviewing = Reviewing... { $percent }%
WhoStoodBetter = Who stood better
TurningPoint = Move { $number }, { $mover }: { $played }{ $mark }
BetterWas = { $better }
better = Better was { $best }, which { $effect }.

## Lessons

LessonTitle = Lesson { $number } of { $count }
LessonRule =
    .Step = Pieces step one square diagonally forward.
    .Jump = You take a piece by jumping over it.
    .CompulsoryJump = If you can jump, you must.
    .OneJump = A jump ends your turn.
    .MultipleJump = A piece jumps on while it can.
    .Crown = A piece on the far row becomes a king.
    .KingGoesBack = A king may also go backward.
    .WinByCapture = Take the last piece and you win.
    .WinByBlocking = You also win if the other side cannot move.
    .TrapTrick = White must jump too, and you can use that.
    .TwoForOneTrick = White must jump too, and you can use that.
LessonTask =
    .Step = Move your black piece one step.
    .Jump = Jump over the white piece next to yours.
    .CompulsoryJump = Find the one piece that may move.
    .OneJump = Jump once, and see.
    .MultipleJump = Take two pieces, one hop at a time.
    .Crown = Move a piece to the far row.
    .KingGoesBack = Move your king back toward your side.
    .WinByCapture = Jump backward with your king.
    .WinByBlocking = Block the white piece so it cannot step or jump.
    .TrapTrick = Step up so that White has to take you.
    .TwoForOneTrick = Give one piece away, then take two.
LessonPraise =
    .Step = That is a move!
    .Jump = Got it! A jumped piece leaves the board.
    .CompulsoryJump = Right. The others had to wait.
    .OneJump = One jump a turn: you could take more, but now White moves.
    .MultipleJump = Two in one turn!
    .Crown = Crowned! Now it is a king.
    .KingGoesBack = Well done! That is what makes a king strong.
    .WinByCapture = White has no pieces left. You win!
    .WinByBlocking = White cannot move. You win!
    .TrapTrick = You gave a piece and won the game: White's last one is blocked.
    .TwoForOneTrick = Two for one! Look for that in your games.
LessonWrongTry = That is allowed, but try another move.
    .Crown = That piece is far from a crown. Go to 26 with the arrows.
    .KingGoesBack = That is forward. Try 18 or 19.
    .WinByBlocking = White could still move. Fill 8, and keep 3 behind it.
    .TrapTrick = White could go where it likes. Try 14 to 18.
    .TwoForOneTrick = That wins nothing. Try 14 to 17.
Solved = Well done!
WhiteHasToJump = Now White has to jump...
JumpBack = White took it. Now jump back!
PressToGoOn = Press Enter to go on.
PressToPlay = Press Enter to play a game.
Graduated = Now you know the rules. Enjoy your game!
PressForPuzzlesOrComputer = Or press z for puzzles, or c to play the computer.
TypeForPuzzlesOrComputer = Or type puzzles, or play to play the computer.
TryThePuzzles = Try the puzzles
PlayTheComputer = Play the computer
IdeaRule =
    .SafeStep = Before you step, look: can your piece be jumped there?
    .BackUp = A piece cannot be jumped if the square behind it is filled.
    .Rescue = When a piece is attacked, move it to a safe square.
    .Swap = When you have more pieces, give one and take one back.
    .TwoForOne = White must jump, so a gift can pull a piece where you want it.
    .Fork = Attack two pieces at once: only one can run.
    .Trap = Attack a piece that has no safe square and no friend to help.
    .Race = Run with the man that nobody can catch.
    .Hunt = Leave the last king only squares where it will be taken.
IdeaTask =
    .SafeStep = Only one step is safe. Find it.
    .BackUp = White wants to jump. Fill the square where it would land.
    .Rescue = One of your pieces is attacked. Save it.
    .Swap = Offer a piece, so that you can take one back.
    .TwoForOne = Give one piece, and win two.
    .Fork = Attack two pieces with one move.
    .Trap = Attack the piece that cannot get away.
    .Race = Get a king in two moves.
    .Hunt = Catch the king in two moves.
IdeaTitle = { $idea } { $number }/{ $count }
ShowExample = Example
UnitName = { $unit }
UnitAbout = { $about }
UnitIsDone = ★ done
UnitProgress = { $done }/{ $count }
UnitLine = { $number }. { $unit }, { $done } of { $count }.
TypeAUnit = Type a number, an empty line for step { $number }, or + and a name.
LearnTitle = Learn · { $name }
    .no-name = Learn
Learner = Not { $name }? Change the name...
    .no-name = Give your name...
WhoIsLearning = Who is learning?
ChangeChild = Another name
YesMine = Yes, keep them
AskClaimProgress = Did { $name } do these steps?
GoOnLearning = Next step
PuzzlesSolved = { $name }: { $count } solved { $stars }
    .no-name = { $count } solved { $stars }
Aim =
    .Win = You have { $side }. Play to win.
    .Draw = You have { $side }. Play to draw.
    .Best = You have { $side }. Find the best move.
AcceptResignation = Accept the win
OffersToResign = The computer offers to resign. Press a to accept, or play on.
TypeToAcceptResignation = The computer offers to resign. Type yes to accept, or play on.
unit-about =
    .Rules = Learn the rules by playing them, in about three minutes.
    .Opponent = Play one game against the computer. Hints are allowed.
    .Puzzles = Find the winning move. They get harder as you get better.
    .Endings = Win or save a game when few pieces are left.
unit =
    .Rules = The rules
    .Opponent = A game: { $level } opponent
    .Puzzles = Solve { $count } puzzles
    .Endings = Endings
idea =
    .SafeStep = Step where it is safe
    .BackUp = Back a piece up
    .Rescue = Save a piece
    .Swap = The swap
    .TwoForOne = Two for one
    .Fork = The fork
    .Trap = The trap
    .Race = The race to the crown
    .Hunt = Hunting with kings

## Puzzles

Puzzles = Puzzles
NextPuzzle = Next puzzle
ChangePlayer = Who is solving...
YourName = Name
PuzzleTitle = Puzzle, level { $level }
ProblemTitle = Problem { $number } of { $count }
FromYourGame = From the game
PuzzleTask = Win a piece in { moves }.
    .Capture =
        { $count ->
            [1] Take the right piece.
           *[other] { PuzzleTask }
        }
    .Finish = Win the game in { moves }.
FindTheBestMove = Find the best move.
FindTheNextMove = Now find the next move.
HintIdea =
    .Capture = Hint: after each jump, can a piece be taken back?
    .Fork = Hint: attack two pieces at once.
    .Trap = Hint: attack a piece that cannot get away.
    .Sacrifice = Hint: give a piece away, to get more back.
    .Finish = Hint: leave the other side with no move.
HintPlay = Hint: play { $answer }.
GoodSoFar = Good! Now the reply...
LetUsSee = Let us see what happens...
WinsNothing = That does not win in time.
ThereIsBetter = There is a better move.
LookAgain = Try again.
PuzzleSolved = You solved it!
Stars = { $name } { Stars.no-name }
    .no-name = { $stars } { $count }/{ $most }
NoProblems = { $name } has no problems in it: a problem is a game with a FEN tag
TooManyProblems = { $name } has more problems than the limit of { $most }

## Endings

Endings = Endings
NextEnding = Next ending
AnotherPosition = Another like this one
EndingTitle = Ending { $number } of { $count }
EndingIdea =
    .TwoKings = Bring both kings close, and push the lone king to the edge. Giving one king can trap it.
    .OutOfTheCorner = Step into the double corner to push the king out, then trap it with your other king.
    .IntoTheCorner = Reach a double corner (1, 5, 28 or 32), where one king cannot catch you.
    .HoldTheDraw = Before each move, look: could one of your pieces be trapped?
    .Race = Crown first, then come back behind White's men.
    .ThreeKings = Keep your kings together, and swap one for one. Two kings beat one.
SettingTheEnding = Setting up the pieces...
Certain =
    .Win = You can win in { moves }.
    .Draw = This is a draw with best play.
    .Loss = With best play, you lose in { moves }.
TooFarToCount = The end is too far away to count.
HoldFor = Hold the draw for { moves }.
Closer = Closer!
NoCloser = No closer.
FurtherAway = Further away.
Slipped = { $slip }
slip =
    .Win = That move let the win slip.
    .Draw = That move let the draw slip.
PressToTakeItBack = Press Enter to take it back.
DrawHeld = You held the draw!

## Fair games

OddsFor = Head start: { $weaker }
    .no-weaker = Head start: none
OddsSize =
    .Men =
        { $count ->
            [one] The other gives up { $count } man
           *[other] The other gives up { $count } men
        }
    .Time = { $count } times as much time
NotInAStrictGame = Hints and undo are off in this game.
KnownName = Known name
Won = { $winner } won

## The club

OpenClub = Club...
BackToTheClub = To the club
ResultIsRecorded = The result is recorded.
NewEvening = New evening
OtherEvenings = Other evenings
EveningLine = { $number }: { $date }
EveningOf = Checkers club, { $date }
EnterTheNames = Type each new name and press Enter. Untick whoever is away.
TypeTheNames = Players so far: { $count }. Type a name, or an empty line to start.
StartEvening = Start, with { players }
EveningHasBegun = the evening has { $players } players and { rounds }
TakenAsTitle = "{ $line }" is taken as a heading, and not as a name
Round = Round { $number } of { $count }
Rounds = Rounds
NextRound = Next round
PreviousRound = Previous round
RoundIsDone = Every game of this round has its result.
Resting = Resting: { $names }.
EnterResult = Result
PlayHere = Play here
HasAResult = That game has a result. To play it here, take that away first.
KeyScore = 1-0
ScoreHelp = Or 0-1, 1-1; then Enter
Record = Record it
TypeAScore = Type 1-0 (Black won), 0-1 (White won) or 1-1, then Enter.
TypedScore = Score: { $text }_  Enter records: { $score }.
    .no-score = Score: { $text }_
FinishTheScore = Not recorded yet. Press Enter, or Esc to drop it.
NotAScore = That is not a score, so nothing is recorded. Type 1-0, 0-1 or 1-1.
ScoreStands = It stands: { $score }.
ScoreIsRecorded = Recorded: { $score }. Press u to take it back.
Score = { CAPITAL($score) }
AskReplaceScore = It says: { $old }. Change that to: { $new }?
YesReplace = Yes, change it
UndoResult = Undo result
ResultIsOverruled = Another result was entered by hand, and that one stands.
ResultIsWaiting = The result is not recorded yet. It will be when it can be.
RoundOf = { Round } · { $date }
AddRound = Add a round
RoundIsAdded = Round { $number } is added.
AllPlayAll = Rounds: all play all
RoundsChoice = Rounds: { $count }
TermChoice = Term: the same one
    .is_new = Term: begin a new one
TermTable = The term
TermSince = The term, since { $date }
ColumnEvenings = Evenings
ColumnBoard = Board
ColumnGame = No.
WhoIsNew = Add a name
WhoIsHere = Here today
PasteOneColumn = Which column has the names? Paste that one alone.
AskDropTheRoll = Leave without starting? These names will be lost.
NoGoOnWithIt = No, go on
YesDropIt = Yes, leave
AskSameChild = Is { $typed } the same child as { $known }?
NoAnotherChild = No, another child
YesSameChild = Yes, the same child
LooksLike = warning: { $typed } looks like { $known }. If they are one child: checkers club rename "{ $typed }" "{ $known }"
NamesTaken = the players are: { $names }
AskReopen = This evening is over. Go on with it, for { $name }?
NoLeaveIt = No, change nothing
YesReopen = Yes, go on with it
AskLeaving = Is { $name } leaving? Their results stay.
    .is_playing = Is { $name } leaving? Their game of this round has no result, and is struck out.
YesLeaving = Yes, leaving
HasJoined = Welcome, { $name }! The rounds to come are paired again.
HaveLeft = Left: { $names }.
HasLeft = (left)
OpenRename = Rename a child...
Rename = Rename a child
OldName = The name now
NewName = The right name
TwoNamesNeeded = Nothing is renamed: both names are needed.
AskMerge = Are { $old } and { $new } one child? Their points are joined for good.
Renamed = { $old } is now { $new }.
SheetOpens = Print the sheet from your browser. If none opens, it is in { $path }
not-played = no result for { $black } and { $white }
drew = a draw between { $black } and { $white }
beat = { $winner } beat { $loser }
SomeoneJoins = Someone joins...
WhoHasCome = Who has come?
SomeoneLeaves = Someone leaves...
WhoIsLeaving = Who is leaving?
StopEvening = End the evening now
    .is_stopped = Go on with the evening
Standings = Standings
FinalStandings = Final standings
CrossTable = Cross-table
HowPointsCount = Two points for a win, and one for a draw.
Winners = First place: { $names }. Well played, everyone!
ColumnRank = Rank
ColumnPlayed = Played
ColumnWon = Won
ColumnDrawn = Drawn
ColumnLost = Lost
ColumnPoints = Points
Sheet = Sheet
SaveTheSheet = Print the sheet
SheetSaved = To print the sheet, open this in a browser: { $path }
PairingLine = Game { $number }: { $black } against { $white }, { $result }.
StandingLine = { $rank }. { $name }, { points }.
TypeForTheClub = Type 3 to play game 3, 3 1-0 for its result, + or - and a name, A > B to rename, or next.

## Studies

KeySpace = Space
OpenStudy = Study...
Study = Study
TryAMove = Try a move
Engine = Ask the engine
    .is_on = Hide the engine
EngineIsThinking = Thinking...
Prospect = { $prospect }
prospect =
    .Win = wins in { $count }
    .Loss = loses in { $count }
    .Draw = draw
EngineLine = { $prospect }: { $moves }.
OtherLine = Other line
BackToTheGame = Back to the main line
WriteANote = Write a note
Note = Note
MarkTheMove = Mark it good or bad
PromoteLine = Promote this line
DeleteLine = Delete this line
AskDeleteLine = Delete this side line, with its notes?
YesDelete = Yes, delete it
NoSideLineHere = There is no side line here.
InASideLine = A side line.
MakeAMove = Press Space, or type a move.
StudyBegun = Your study is kept with the saved games.

## Setting up

OpenSetUp = Set up a position
SetUp = Setting up
Piece = Piece
NextKindOfPiece = Change what stands here
Place = A man or king for { $side }
Remove = Remove
FirstMover = { $side } moves first
ClearTheBoard = Clear the board
UsualStart = The usual start
PlayIt = Play it
StudyIt = Study it
KeepAsAProblem = Keep it as a problem
PressWhenSetUp = Press p to play it, or s to study it.
TypeAFen = Type a FEN, or play, computer, study or keep.
TwelveAtMost = A side has 12 pieces at most.
CrownedOnTheFarRow = A man on the far row is a king.
NeedsAPiece = { $side } needs at least one piece.
CannotMove = { $side } cannot move, so the game would be over.
EnterTheSolution = I see no quick win. Play the solution, then keep it from the Study menu.
ProblemKept = Kept. To set it: checkers puzzles { $path }

## The help

RuleOfSteps = Black moves first. A piece steps one square diagonally forward.
RuleOfJumps = Jump over an enemy piece, onto the empty square behind, to take it.
RuleOfCompulsion = A jump is compulsory: if you can jump, you must. You choose which.
RuleOfOneJump = One jump a turn, even if the piece could jump again.
RuleOfLongJumps = A piece jumps on while it can, unless it has just been crowned.
RuleOfKings = The far row crowns a king, which also steps and jumps backward.
RuleOfWinning = You win when the other side cannot move: all taken, or all blocked.
RuleOfDraws = Claim a draw on a third repeat, or after 40 king moves each with no jump.
Keys = Keys

## The game in words alone

Greeting = Checkers, { $code } rules.
PlaysSide = { $player } is { $side }.
TypeHelp = Type help for the rules and the words.
HowToType = The dark squares are numbered 1 to 32, four to a row, from Black's near right corner. Type a move by its squares, such as 11-15 or 15x22, or one of these words.
WordHelp = { FIRST($word) }: { $meaning }.
# What a player may type, separated by commas. The help gives the first. Released words must stay.
spellings =
    .Board = board, b
    .Moves = moves, m
    .History = history
    .Undo = undo, u
    .Redo = redo, r
    .Draw = draw
    .Resign = resign
    .BlackResigns = black resigns
    .WhiteResigns = white resigns
    .Pause = pause, p
    .Hint = hint, i
    .Review = review, v
    .Next = next, new, new game, again
    .Play = play
    .Learn = learn
    .Leave = leave
    .Show = show, show me, s
    .Better = better
    .Point = point
    .Puzzles = puzzles
    .Club = club
    .Standings = standings
    .Sheet = sheet
    .Stop = end
    .Other = other
    .Main = main
    .Note = note
    .Mark = mark
    .Promote = promote
    .Delete = delete
    .Keep = keep
    .Setup = setup
    .Study = study
    .Computer = computer
    .Endings = endings
    .Language = language
    .Yes = yes, y, accept, agree
    .No = no, n, decline
    .Help = help, ?, rules
    .Quit = quit, q, exit
    .Term = term
    .Round = round
    .Path = path
    .Evening = evening
meaning =
    .Board = where the pieces stand
    .Moves = what may be played
    .History = what has been played
    .Undo = take a move back
    .Redo = play it again
    .Draw = offer or claim a draw
    .Resign = give up the game
    .BlackResigns = Black gives up, whoever is to move
    .WhiteResigns = White gives up, whoever is to move
    .Pause = stop or start the clocks
    .Hint = a piece worth moving; again, its move
    .Review = the turning points of a finished game
    .Next = the next game or lesson, or the next move of a replay
    .Play = play on from this position of a replay or review
    .Learn = short lessons in the rules
    .Leave = leave a replay, a review or the lessons
    .Show = play out a hint or a turning point
    .Better = what was better than a mistake
    .Point = the next turning point
    .Puzzles = positions to solve
    .Club = the club's evening
    .Standings = the standings, or back to the round
    .Sheet = save a sheet to print
    .Stop = end the evening now, or go on with it
    .Other = the other line from here
    .Main = back from a side line to the game
    .Note = write a note on this move
    .Mark = the next mark for this move
    .Promote = promote this side line
    .Delete = delete this side line
    .Keep = keep the position as a problem
    .Setup = set up a position
    .Study = study this position
    .Computer = play this position against the computer
    .Endings = endings to practise
    .Language = go to the next language
    .Yes = agree to a question
    .No = refuse
    .Help = the rules and these words
    .Quit = stop; the game is saved
    .Term = every child's points over the term
    .Round = add one more round
    .Path = the steps from the rules to real skill
    .Evening = begin a new evening
# The word between the squares of a typed move: 11 to 15.
to = to
Played = { $played }
step = { $side }'s { $piece } moves from { $path }.
    .crowns = { $side }'s man moves from { $path }, and is crowned king.
jump = { $side }'s { $piece } jumps from { $path }, takes { $taken }.
    .crowns = { $side }'s man jumps from { $path }, takes { $taken }, and is crowned king.
piece = man
    .is_king = king
taken = the { $piece } on { $square }
OneJumpATurn = One jump a turn.
Pieces = { $side } has { pieces }: { $groups }.
    .no-groups = { $side } has 0 pieces.
men =
    { $count ->
        [1] a man on { $squares }
       *[other] men on { $squares }
    }
kings =
    { $count ->
        [1] a king on { $squares }
       *[other] kings on { $squares }
    }
CanPlay = { $side } can play { $moves }.
MustPlay = Play { $moves }.
History = So far: { $moves }.
    .no-moves = No moves yet.
MatchStands = In the match, { $black } has { $blacks }; { $white } has { $whites }.
TimeLeft = Black has { $black }, White { $white }.
TypeForNextGame = Type next for the next game, or undo to go back.
TypeForNextGameOrReview = Type next for the next game, review to learn from this one, or undo to go back.
TheGame = Main line
HasAStudy = You have a study of this game, among the saved games.
TypeTheText = Type it on one line. An empty line keeps the old text, and - removes it.
TypeToGoToTheClub = Type next to go back to the club.
TypeToStartRematch = Type next to start.
TypeToReviewLastGame = Type review to learn from the last game.
TypeToClaim = Type draw to claim it.
TypeToStep = Type next or undo to step, play to play on from here, or leave.
TypeYesOrNo = Type yes or no.
PlayGoesOn = Play goes on.
NotAMove = That is not a move. Type one like 11-15, or help.
EndTheGameFirst = This game is still going. Resign or draw it first.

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
