### English. docs/languages.md explains the format.

## The coach

LookingForAHint = Looking for a hint...
HintPiece = Hint: look at the piece on { $square }. Ask again to see its move.
HintMove = Hint: { $best }. { $because }
Because = { $because }
because = This { $effect }.
    .OnlyMove = It is the only move.
    .Sacrifice = Give { pieces-given }, then take { in-words }.
    .HoldsOut = Best play beats every move. Try this one, since people slip.
    .LosesAtOnce = Every move loses the game at once.
answer = { $other } then takes { pieces-in-words }, by { $jump }.
follow-up = Next comes { $follow-up }.
if-then = If the answer is { $answer }, next comes { $follow-up }.
pitfall = Not { $tempting }: { $answer } would punish it.
tally = In the jumps that follow, it gives { $gives } and takes { $count }.
situation =
    .Bad = The position stays hard.
    .Hopeless = The game is nearly lost.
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
    .Saves = saves the attacked piece on { $square }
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
        { $count ->
            [1] swaps one piece for one, { $gain }
           *[other] swaps several pieces evenly, { $gain }
        }
    .SwapsAKing = gives a king away, and takes only a man back
    .WinsItBack = offers a piece, and loses nothing in the end
    .IsBackedBy = moves up with the piece on { $square } behind it, so no jump can land there
    .NearsCentre = heads for the centre, where a piece has most room
    .KeepsBackRow = leaves the back row at home, to keep kings out
    .ReachesEdge = goes to the edge, where a piece cannot be jumped
    .KeepsTheWin = leads to a win, whatever the defence
    .HoldsOut = is worth a try in a lost game
    .CannotSaveAll = is the best try: every move loses a piece
    .LesserEvil = will cost a piece, but the other moves end worse
    .TakesEvenly = takes on { $squares }, in an even exchange
    .Prepares = prepares { $threat }, which would win a piece
    .KeepsTogether = brings a piece up safely, next to its friends: pieces together guard each other
    .BacksUp = fills the square behind the piece on { $square }, before it is attacked
    .Advances = heads for the crown, which is { rows } away
    .StaysOutOfReach = is a safe waiting move: it leaves nothing to be taken
    .LosesAtOnce = loses at once, as every move does
    .Resists = is the best defence
    .GivesBackItsLead = cannot keep the extra piece, but does not fall behind
    .AvoidsThat = does not allow that
    .EndsBetter = comes out better in the end
    .Forbids = stops { $threat }, which would now lose a piece
    .GetsValueLater = lets a piece go for now, and gets its worth back later
Judgement = { $point }
fine-move = Well found! It { $effect }.
missed-chance = It misses a chance to win a piece.
    .WinsGame = It misses a chance to win the game.
    .Crowns = It misses a chance to get a king.
    .LeadsToKing = { missed-chance.Crowns }
deep-mistake = The game was lost here, though the harm shows only later.
late-loss = The game was lost here. After { $answer }, the best play that I found loses a piece within { moves }.
swap-gain =
    .Lead = so that the extra piece counts for more
    .EndsAnAttack = instead of losing one for nothing
    .OpensTheBackRow = to take a guard off the other side's back row
    .Room = so that the other side has less room to move
    .Position = to leave the rest better placed
    .ClearsTheCentre = to clear the other side out of the centre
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
MarksExplained = ? a mistake   ! a fine move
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
JumpBack = White took it. Now it is your jump!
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
    .Centre = A piece in the centre has most room. Go there when it is safe.
    .BackRow = Men that stay on your back row keep White from crowning.
    .Squeeze = White must move. Leave only moves that lose a piece.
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
    .Centre = Step safely to 14, 15, 18 or 19.
    .BackRow = Move, and do not let White get a king.
    .Squeeze = Leave White with no safe move.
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
Learner = Not { $name }? Choose another child...
    .no-name = Give your name...
WhoIsLearning = Who is learning?
ChangeChild = Another name
YesMine = Yes, keep them
AskClaimProgress = Did { $name } do these steps?
GoOnLearning = Next step
WhyItWorked =
    .Capture = That jump leaves nothing as good to take back.
    .Fork = Two were attacked, and only one could run.
    .Trap = The attacked piece could not be saved.
    .Sacrifice = The gift had to be taken, and you got more back.
    .Finish = The other side has no move left.
ColumnStrength = Strength
ColumnSteps = Steps
ColumnRules = Rules
ChildLine = { $name }: { $steps }/{ $count }
TypeToUndoOrGoOn = Type undo to take it back, or next to go on.
PressToUndoOrGoOn = Press u to take it back, or Enter to go on.
GivenAway = Look: your piece on { $square } can be taken for nothing.
FirstTheWrongWay = First, a move that does not work. Then the right one.
WrongWay = The wrong way
TheChanceIsGone = Too late: the chance is gone. Now the right move.
ThatLostAPiece = That lost a piece. Now the right move.
CannotTell = I cannot tell if that works. The book has another move.
DoneWithHelp = Done, with help. Do it alone later for the star.
HintsUsed = Hints used: { $count }. For the star, { $most } at most.
PractiseMore = Press Enter to practise this idea some more.
PathIsDone = You have walked the whole path! Go on with games at your own level: it rises as you do.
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
    .Opponent = Beat the computer. You may take three hints.
    .Puzzles = Find the winning move. They get harder as you get better.
    .Endings = Win or save a game when few pieces are left.
unit =
    .Rules = The rules
    .Opponent = Win a game: { $level } opponent
    .Puzzles = Solve { $count } puzzles
    .Endings = Endings
own-level = Win a game at your own level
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
    .Centre = The centre
    .BackRow = The back row
    .Squeeze = The squeeze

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
