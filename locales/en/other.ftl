### English. docs/languages.md explains the format.

## Questions, and their answers

AskResign = { $player }, do you give up this game?
AskDraw = { $offering } offers a draw. { $asked }, do you agree?
AskDrawOfComputer = Offer the computer a draw?
AskClaim = End this game as a draw?
AskUndoResult = Take back the result, and play on?
AskRedoResult = End the game again, with the same result?
AskClaimByMove = Play { $repeating }, and end this game as a draw?
AskPlayOn = Start a new game from this position?
AskNextGame = Leave the review, and start the next game?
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
BadClock = Type the minutes, then + and the seconds for each move: 20+0.
OneNameForTwo = Both players are called { $name }. Add a letter to one.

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
    .Folder = { $name } is a folder, not a file
    .NoGames = { $name } has no games in it: it is empty, or not PDN
    .TooManyGames = { $name } has more games than the limit of { $most } for a list: choose one by --game N
    .PipeTooLong = { $name } has more than the limit of { $most } MiB for a pipe: give it as a file
    .NoSuchGame = { $name } has no game { $number }: its last is game { $last }
    .Garbled = "{ $garbled }" in { $name } has lost or wrong letters: give the spreadsheet itself or CSV UTF-8, or correct the name
    .WhichSheet = which sheet of { $name } has the names? Choose it by --sheet: { $columns }
    .WhichColumn = which column of { $name } has the names? Choose it by --column. They begin: { $columns }
    .Unwritable = cannot write { $name }: { $why }
    .NotMoved = cannot move { $name }: { $why }
    .Missing = { $name } is missing, so its points are not counted
    .ChangedSince = something else has changed { $name }, so that cannot be undone
    .NoFolder = the data folder { $name } is missing: plug its stick in, or change it in Settings
    .NoData = there is no data folder at { $name }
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
    .HasPlayed = { $name } has a result in that round
    .NothingToUndo = there is no change to undo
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
GameIsRemoved = Removed. Its file is in the folder "removed", beside the saved games.
FileIsThere = { $name } is there already. Give another name.
GameIsWritten = Written to { $name }.
FileLabel = File
WriteToAFile = Write to a file...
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
    .Games = games
    .Remove = remove
    .Write = write
    .Previous = previous
    .Cancel = cancel
    .Group = group
    .Import = import
    .Backup = backup
meaning =
    .Board = where the pieces stand
    .Moves = what may be played
    .History = what has been played
    .Undo = take back a move, or the club's last change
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
    .Games = the saved games
    .Remove = after its number, take a game off the list
    .Write = after its number, write a game to a file
    .Previous = the club's previous round
    .Cancel = set this evening aside, or count it again
    .Group = go to a group by its name, or begin one
    .Import = add another data folder to this one
    .Backup = add this data folder to another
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
TypeForAGame = Type a game's number to open it, or the number and write or remove.
GameLine = { $number }: { $black } against { $white }, { $result }, { $date }.
ClockWaitsForALine = The clock waits until you enter a line.
PlayGoesOn = Play goes on.
NotAMove = That is not a move. Type one like 11-15, or help.
EndTheGameFirst = This game is still going. Resign or draw it first.
