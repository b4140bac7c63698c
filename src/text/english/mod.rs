//! English: one sentence for each message.

mod coach;
mod files;
mod game;
mod lessons;
mod words;

use files::{failure, trouble};
use game::{
    briefly, called, ending, ground, refusal, result, rules_name, score, status_words, theme_name,
};
pub use words::spellings;

use super::{Message as M, arabic_sample, dial, file, isolated, listed, own_names, stars};
use crate::store::Interference;

#[expect(clippy::too_many_lines, reason = "an arm for each message")]
pub fn sentence(message: &M) -> String {
    match *message {
        // Text that is not ours.
        M::Quoted(ref text) => text.clone(),
        M::Typed(ref text) => isolated(text),
        M::Date(ref date) => date.clone(),
        M::Languages(ref languages) => own_names(languages),
        M::PlayerName(ref player) => called(player),
        M::SideName(side) => side.to_string(),

        // Keys.
        M::KeyLetter(letter) => letter.into(),
        M::KeyArrows => "Arrows".into(),
        M::KeyUp => "Up".into(),
        M::KeyDown => "Down".into(),
        M::KeyLeft => "Left".into(),
        M::KeyRight => "Right".into(),
        M::KeyEnter => "Enter".into(),
        M::KeyEsc => "Esc".into(),
        M::KeyTab => "Tab".into(),
        M::KeyBackTab => "Shift-Tab".into(),
        M::KeyBackspace => "Backspace".into(),
        M::KeyHome => "Home".into(),
        M::KeyEnd => "End".into(),
        M::KeyPageUp => "PgUp".into(),
        M::KeyPageDown => "PgDn".into(),
        M::KeyF2 => "F2".into(),
        M::KeyMouse => "Mouse".into(),
        M::KeyDigits => "11-15".into(),

        // What keys do.
        M::Move => "Move".into(),
        M::Pick => "Pick".into(),
        M::PlayMove => "Play".into(),
        M::Next => "Next".into(),
        M::Back => "Back".into(),
        M::Cancel => "Cancel".into(),
        M::Choose => "Choose".into(),
        M::Menu => "Menu".into(),
        M::GoOn => "Go on".into(),
        M::Start => "Start".into(),
        M::Resume => "Resume".into(),
        M::Replay => "Replay".into(),
        M::PlayOn => "Play on".into(),
        M::TryAgain => "Try again".into(),
        M::NextPoint => "Next point".into(),
        M::NextLanguage => "Next language".into(),
        M::Games => "Games".into(),
        M::MorePages(page, pages) => format!("More ({page}/{pages})"),
        M::MoveTheCursor => "Move the cursor".into(),
        M::PickOrMove => "Pick, or move there".into(),
        M::NextPieceOrSquare => "Next piece or square".into(),
        M::TypeAMove => "Type a move, then Enter".into(),
        M::CancelOrMenu => "Cancel, or the menu".into(),
        M::ClickOrDrag => "Click, or drag a piece".into(),
        M::ScrollTheNote => "Scroll a long note".into(),

        // The menu.
        M::BackToTheBoard => "Back to the board".into(),
        M::BackToMyGame => "Back to my game".into(),
        M::NextGame => "Next game".into(),
        M::NextLesson => "Next lesson".into(),
        M::Review => "Review".into(),
        M::PlayOnFromHere => "Play on from here".into(),
        M::TryAgainFromHere => "Try again from here".into(),
        M::Hint => "Hint".into(),
        M::Undo => "Undo".into(),
        M::Redo => "Redo".into(),
        M::StepBack => "Step back".into(),
        M::StepForward => "Step forward".into(),
        M::GoToTheStart => "Go to the start".into(),
        M::GoToTheEnd => "Go to the end".into(),
        M::Pause(is_paused) => if is_paused { "Start the clocks" } else { "Pause" }.into(),
        M::TurnTheBoard => "Turn the board".into(),
        M::OfferADraw => "Offer a draw".into(),
        M::ClaimADraw => "Claim a draw".into(),
        M::Resign => "Resign".into(),
        M::OpenNames => "Names...".into(),
        M::SavedGames => "Saved games".into(),
        M::ListOfGames => "List of games".into(),
        M::LearnToPlay => "Learn to play".into(),
        M::Help => "Help".into(),
        M::Quit => "Quit".into(),
        M::OpenNewGame => "New game...".into(),
        M::NewGame => "New game".into(),
        M::StartSingleJump => "Start: one jump a turn".into(),
        M::StartEnglish => "Start: English rules".into(),
        M::ComputerChoice(level) => level.map_or("Computer: off".into(), |level| format!("Computer: {level}")),
        M::ComputerSide(side) => format!("It plays {side}"),
        M::ClockChoice(control) => control.map_or("Clock: none".into(), |control| format!("Clock: {control}")),
        M::OpenMore => "More...".into(),
        M::More => "More".into(),
        M::Language => "Language".into(),
        M::OpenArabicSamples => "Arabic looks wrong...".into(),
        M::PickASample => "Which line reads right?".into(),
        M::ArabicSample(number) => arabic_sample(number),
        M::OpenSettings => "Settings...".into(),
        M::Settings => "Settings".into(),
        M::ThemeChoice(theme) => format!("Theme: {}", theme_name(theme)),
        M::ThemesNeedColours => "Themes need 256 colours".into(),
        M::NumbersChoice(is_on) => format!("Square numbers: {}", switch(is_on)),
        M::TurningChoice(is_on) => format!("Turn for each player: {}", switch(is_on)),
        M::AnimationChoice(is_on) => format!("Animation: {}", switch(is_on)),

        // Questions, and their answers.
        M::AskResign(side) => format!("{side}, do you give up this game?"),
        M::AskDraw(side) => format!("{side} offers a draw. {}, do you agree?", !side),
        M::AskDrawOfComputer => "Offer the computer a draw?".into(),
        M::AskClaim => "End this game as a draw?".into(),
        M::AskClaimByMove(repeating) => format!("Play {repeating}, and end this game as a draw?"),
        M::AskPlayOn => "Start a new game from this position?".into(),
        M::AskNewGame => "Start a new game? This one stays saved.".into(),
        M::AskQuitUnsaved(ref error) => format!("{} Quit and lose it?", trouble(error)),
        M::AskLeaveUnsaved(ref error) => format!("{} Start another and lose it?", trouble(error)),
        M::AskNames => "Who is playing?".into(),
        M::NoPlayOn => "No, play on".into(),
        M::NoKeepLooking => "No, keep looking".into(),
        M::YesResign => "Yes, resign".into(),
        M::YesOffer => "Yes, offer it".into(),
        M::YesDraw => "Yes, it is a draw".into(),
        M::YesNewGame => "Yes, start a new game".into(),
        M::YesQuit => "Yes, quit".into(),

        // How a game stands.
        M::Status(status) => status_words(status),
        M::Ended(outcome) => ending(outcome),
        M::ClaimIsOpen(claim) => format!("You may claim a draw: {}.", ground(claim)),
        M::ClaimByMoveIsOpen(repeating) => format!("You may claim a draw: {repeating} would bring the same position a third time."),
        M::JumpIsCompulsory => "A jump is compulsory.".into(),
        M::ClocksArePaused => "The clocks are paused.".into(),
        M::Thinking => "The computer is thinking...".into(),
        M::ThisIsPractice => "This is practice: it does not count.".into(),
        M::RulesName(rules) => rules_name(rules).into(),
        M::CursorSquare(square) => format!("Square {square}"),
        M::Captures(count) => format!("took {count}"),
        M::MatchScore(wins, draws) => score(wins, draws),
        M::NoMovesYet => "No moves yet".into(),
        M::WindowTooSmall => "Please make the window bigger (40x12). Your game is kept.".into(),

        // What to do next.
        M::TypedMove(ref text) => format!("Your move: {text}_"),
        M::PickAJumper => "Pick the marked piece that must jump.".into(),
        M::PickAPiece => "Pick a marked piece, and press Enter.".into(),
        M::EnterJumpsTo(square) => format!("Enter jumps to {square}."),
        M::EnterMovesTo(square) => format!("Enter moves it to {square}."),
        M::JumpOnTo(squares) => format!("Jump on, to {}.", either(squares.iter())),
        M::NowGoTo(squares) => format!("Now go to {}.", either(squares.iter())),
        M::OnlyWay(squares) => format!("Now go to {}. Just press Enter.", either(squares.iter())),
        M::ChooseAmong(squares) => format!("It has a choice. Go to {} with the arrows, then press Enter.", either(squares.iter())),
        M::ClickAJumper => "Click the marked piece that must jump.".into(),
        M::ClickAPiece => "Click a marked piece.".into(),
        M::ClickOn(squares) => format!("Now click {}.", either(squares.iter())),
        M::PressForNextGame => "Press n for the next game.".into(),
        M::PressForNextGameOrReview => "Press n for the next game, or v to review this one.".into(),
        M::PressToStartRematch => "Press Enter to start.".into(),
        M::PressToReviewLastGame => "Press v to review the last game.".into(),

        // What has just happened.
        M::Welcome => "New to checkers? Press Esc, and choose Learn to play.".into(),
        M::PressForLanguages(ref languages) => format!("F2: {}", own_names(languages)),
        M::NoArabicHere => "Arabic cannot be shown here.".into(),
        M::GoodLuck => "A new game. Good luck!".into(),
        M::NewMatch => "New players, so a new match. Good luck!".into(),
        M::Rematch(ref black) => match black {
    Some(player) => format!("A rematch! Swap colours: {} is Black now.", briefly(player)),
    None => "A rematch! Swap colours.".into(),
  },
        M::Resumed => "Welcome back. Your game is resumed.".into(),
        M::NewBecauseInUse => "A new game: the last one is open in another window.".into(),
        M::TakenBack => "Taken back.".into(),
        M::Crowned(side, square) => format!("Crowned! {side} has a king on {square}."),
        M::StopsAfterOneJump(side, square) => format!("One jump a turn, so {side} stops on {square}."),
        M::Took(side, count) => format!("{side} took {}.", counted(count, "piece")),
        M::DrawDeclined => "The computer has more pieces, and plays on.".into(),
        M::WellPlayed(ref player) => format!("Well played, {}!", briefly(player)),
        M::GoodTry => "Good try! Every game makes you better.".into(),

        // Refusals.
        M::Illegal(why, position) => refusal(why, position),
        M::HopByHop => "Make a long jump one hop at a time.".into(),
        M::NoSuchSquare(ref square) => format!("There is no square {square}. They go from 1 to 32."),
        M::TypeFromAndTo => "Type where from and where to, like 11-15.".into(),
        M::WaitFor(side) => format!("Wait for {side} to move."),
        M::ThisIsAReplay => "This is a replay.".into(),
        M::PasteIgnored => "Pasted text was ignored. Only moves can be pasted here.".into(),
        M::PasteNotPlayed(number) => format!("Nothing was played: pasted move {number} is not allowed."),
        M::NothingToUndo => "There is nothing to undo.".into(),
        M::NothingToRedo => "There is nothing to redo.".into(),
        M::NoReviewNow => "A review is for a game that has been played and is over.".into(),
        M::NoHintNow => "A hint is for your own turn in a game.".into(),
        M::NoHintInLessons => "Lessons have no hints. Just try: a wrong move does no harm.".into(),
        M::NoClockRunning => "No clock is running.".into(),
        M::NoPositionToPlayOn => "There is no position to play on from here.".into(),
        M::GameStillGoing => "This game is still going. For a new one, press Esc.".into(),
        M::NotNow => "That cannot be done now.".into(),

        // Files.
        M::Trouble(ref error) => trouble(error),
        M::Failure(ref error) => failure(error),
        M::Rescued(ref rescue) => match rescue.cause {
    Interference::Changed => format!("Something else changed this game's file. That is kept, and your game is now in {}.", file(&rescue.file)),
    Interference::Deleted => format!("This game's file was deleted, so it was saved again, in {}.", file(&rescue.file)),
  },
        M::Doubt(warning) => format!("Take care: {warning}."),

        // Commands.
        M::GameFault(ref error) => error.to_string(),
        M::GameDoubt(number, warning) => format!("warning: game {number}: {warning}"),
        M::BadFen(ref error) => format!("bad FEN: {error}"),
        M::HasNoMove(side) => format!("{side} has no move: the game is over"),
        M::NoSavedGame => "there is no saved game yet".into(),
        M::OnlyWeKnowSingleJump => "this is a single-jump game. Other programs know only the English rules, and will refuse it wherever a jump could have gone on.".into(),
        M::ChooseByNumber => "with --plain, choose one of the games by --game N".into(),
        M::NeedsATerminal => "the board needs a terminal for its input and its output; --plain plays without one".into(),
        M::CannotDrawHere => "this terminal cannot draw the board; --plain plays in words".into(),

        // Lists of games.
        M::FileTitle(ref name) => file(name),
        M::PlaceInList(place, total) => format!("{place} of {total}"),
        M::TypeToFind => "Type to find a name or a date".into(),
        M::Finding(ref text) => format!("Find: {}_", isolated(text)),
        M::NoGamesYet => "No games yet. Each is saved as you play.".into(),
        M::NoGameMatches => "No game matches.".into(),
        M::GameDetails(ref game) => format!("{}. {} {}", rules_name(game.rules), game.date, game.event),
        M::Verdict(verdict) => verdict.map_or("unfinished".into(), result),
        M::MoveCount(count) => counted(count, "move"),

        // Replays.
        M::ReplayOf(length) => format!("Replay of {}.", counted(length, "move")),
        M::ReplayAt(number, length) => format!("Replay: move {number} of {length}."),
        M::GameStopsHere => "The game stops here.".into(),
        M::Result(verdict) => format!("Result: {}.", result(verdict)),

        // The coach.
        M::LookingForAHint => "Looking for a hint...".into(),
        M::HintPiece(square) => format!("Hint: look at the piece on {square}. Ask again to see its move."),
        M::HintMove(advice, side) => format!("Hint: {}. {}", advice.best, coach::because(advice, side)),
        M::Because(advice, side) => coach::because(advice, side),
        M::Judgement(ref point) => coach::judgement(point),
        M::ItAllows(side, answer) => coach::it_allows(side, answer),
        M::NoTurningPoint => "No move turned this game: I found no mistake to show.".into(),
        M::TurningPoints(count) => format!("This game has {}.", counted(count, "turning point")),
        M::ShowMe => "Show me".into(),
        M::ShowBetter => "Show what was better".into(),
        M::Answer => "Answer".into(),
        M::FindIt => "Find it".into(),
        M::Watch => "Watch".into(),
        M::NothingToShow => "There is nothing to show here.".into(),
        M::FindABetterMove => "Find a better move.".into(),
        M::TypeABetterMove => "Find a better move and type it, or type show, better or point.".into(),
        M::ThatIsBetter => "Yes! That is a better move.".into(),
        M::BackToTheReview => "Back to the review".into(),
        M::PressToPlayOnOrReview => "Press Enter to play on, or n to go back to the review.".into(),
        M::TypeToPlayOnOrReview => "Type play to play on, or next to go back to the review.".into(),
        M::Reviewing(percent) => format!("Reviewing... {percent}%"),
        M::WhoStoodBetter => "Who stood better".into(),
        M::TurningPoint(number, ref point) => format!("Move {number}, {}: {}{}", point.mover, point.played, point.mark()),
        M::BetterWas(advice) => coach::better_was(advice),

        // Lessons.
        M::LessonTitle(number, count) => format!("Lesson {number} of {count}"),
        M::LessonRule(skill) => lessons::script(skill).rule.into(),
        M::LessonTask(skill) => lessons::script(skill).task.into(),
        M::LessonPraise(skill) => lessons::script(skill).praise.into(),
        M::LessonWrongTry(skill) => lessons::wrong_try(skill).into(),
        M::Solved => "Well done!".into(),
        M::WhiteHasToJump => "Now White has to jump...".into(),
        M::JumpBack => "White took it. Now jump back!".into(),
        M::PressToGoOn => "Press Enter to go on.".into(),
        M::PressToPlay => "Press Enter to play a game.".into(),
        M::Graduated => "Now you know the rules. Enjoy your game!".into(),
        M::PressForPuzzlesOrComputer => "Or press z for puzzles, or c to play the computer.".into(),
        M::TypeForPuzzlesOrComputer => "Or type puzzles, or play to play the computer.".into(),
        M::TryThePuzzles => "Try the puzzles".into(),
        M::PlayTheComputer => "Play the computer".into(),

        // Puzzles.
        M::Puzzles => "Puzzles".into(),
        M::NextPuzzle => "Next puzzle".into(),
        M::ChangePlayer => "Who is solving...".into(),
        M::YourName => "Name".into(),
        M::PuzzleTitle(level) => format!("Puzzle, level {level}"),
        M::ProblemTitle(number, count) => format!("Problem {number} of {count}"),
        M::FromYourGame => "From the game".into(),
        M::PuzzleTask(theme, moves) => coach::task(theme, moves),
        M::FindTheBestMove => "Find the best move.".into(),
        M::FindTheNextMove => "Now find the next move.".into(),
        M::HintIdea(theme) => coach::idea(theme).into(),
        M::HintPlay(answer) => format!("Hint: play {answer}."),
        M::GoodSoFar => "Good! Now the answer...".into(),
        M::LetUsSee => "Let us see what happens...".into(),
        M::WinsNothing => "That does not win in time.".into(),
        M::ThereIsBetter => "There is a better move.".into(),
        M::LookAgain => "Try again.".into(),
        M::PuzzleSolved => "You solved it!".into(),
        M::Stars(ref name, count) => stars(name.as_deref(), count),
        M::NoProblems(ref name) => format!("{} has no problems in it: a problem is a game with a FEN tag", file(name)),
        M::TooManyProblems(ref name, most) => format!("{} has more problems than the limit of {most}", file(name)),

        // The help.
        M::RuleOfSteps => "Black moves first. A piece steps one square diagonally forward.".into(),
        M::RuleOfJumps => "Jump over an enemy piece, onto the empty square behind, to take it.".into(),
        M::RuleOfCompulsion => "A jump is compulsory: if you can jump, you must. You choose which.".into(),
        M::RuleOfOneJump => "One jump a turn, even if the piece could jump again.".into(),
        M::RuleOfLongJumps => "A piece jumps on while it can, unless it has just been crowned.".into(),
        M::RuleOfKings => "The far row crowns a king, which also steps and jumps backward.".into(),
        M::RuleOfWinning => "You win when the other side cannot move: all taken, or all blocked.".into(),
        M::RuleOfDraws => "Claim a draw on a third repeat, or after 40 king moves each with no jump.".into(),
        M::Keys => "Keys".into(),

        // The game in words alone.
        M::Greeting(rules) => format!("Checkers, {rules} rules."),
        M::PlaysSide(ref player, side) => format!("{} is {side}.", called(player)),
        M::TypeHelp => "Type help for the rules and the words.".into(),
        M::HowToType => "The dark squares are numbered 1 to 32, four to a row, from Black's near right corner. Type a move by its squares, such as 11-15 or 15x22, or one of these words.".into(),
        M::WordHelp(word) => format!("{}: {}.", words::spellings(word)[0], words::meaning(word)),
        M::Played(before, played) => words::played(before, played),
        M::OneJumpATurn => "One jump a turn.".into(),
        M::Pieces(position, side) => words::pieces(position, side),
        M::CanPlay(side, ref moves) => format!("{side} can play {}.", either(moves)),
        M::MustPlay(ref moves) => format!("Play {}.", either(moves)),
        M::History(ref moves) => if moves.is_empty() { "No moves yet.".into() } else { format!("So far: {}.", all(moves)) },
        M::MatchStands(ref players, standing) => format!("In the match, {} has {}; {} has {}.", called(&players.black), score(standing.wins.black, standing.draws), called(&players.white), score(standing.wins.white, standing.draws)),
        M::TimeLeft(seconds) => format!("Black has {}, White {}.", dial(seconds.black), dial(seconds.white)),
        M::TypeForNextGame => "Type next for the next game, or undo to go back.".into(),
        M::TypeForNextGameOrReview => "Type next for the next game, review to learn from this one, or undo to go back.".into(),
        M::TypeToStartRematch => "Type next to start.".into(),
        M::TypeToReviewLastGame => "Type review to learn from the last game.".into(),
        M::TypeToClaim => "Type draw to claim it.".into(),
        M::TypeToStep => "Type next or undo to step, play to play on from here, or leave.".into(),
        M::TypeYesOrNo => "Type yes or no.".into(),
        M::PlayGoesOn => "Play goes on.".into(),
        M::NotAMove => "That is not a move. Type one like 11-15, or help.".into(),
        M::EndTheGameFirst => "This game is still going. Resign or draw it first.".into(),
    }
}

/// `1 piece`, `2 pieces`.
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn either(items: impl IntoIterator<Item = impl ToString>) -> String {
    listed(items, ", ", " or ")
}

fn all(items: impl IntoIterator<Item = impl ToString>) -> String {
    listed(items, ", ", " and ")
}

fn switch(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}
