//! The status, and what is said beside the board during a game.

use checkers::{
    Cell, Claim, DrawReason, Game, Illegal, Outcome, RouteError, Rules, Side, WinReason,
};

use super::{
    THINKING, counted, hint_message, lesson_messages, listed, replay_messages, unreadable,
    wrong_try,
};
use crate::app::{Action, App, Hand, MatchScore, Mode, Notice, player_name};

pub const MORE_ROOM: &str = "Please make the window bigger (40x12). Your game is kept.";
pub const NO_MOVES_YET: &str = "No moves yet";

/// How a sentence should catch the eye.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    News,
    Warning,
}

pub fn status(game: &Game) -> String {
    match game.outcome().map(Outcome::winner) {
        None => format!("{} to move", game.position().turn()),
        Some(Some(winner)) => format!("{winner} wins"),
        Some(None) => "Draw".into(),
    }
}

/// All that there is to say beside the board, most pressing first.
pub fn messages(app: &App) -> Vec<(Tone, String)> {
    let is_over = app.game().outcome().is_some();
    let answer = app.notice.as_ref().and_then(|notice| answer(notice, app));
    let mut said = standing(app);
    // The reason for a result comes straight after it.
    let pressing = usize::from(app.save_failure.is_some()) + usize::from(is_over);
    said.splice(pressing.min(said.len())..pressing.min(said.len()), answer);
    match (&app.mode, &app.hand) {
        (_, Hand::Typing(_)) => said.insert(0, (Tone::Plain, prompt(app))),
        (Mode::Play, _) if is_over => {
            said.extend(praise(app).map(|praise| (Tone::News, praise)));
            let review = if app.offers(Action::Review) { ", or v to review this one" } else { "" };
            said.push((Tone::Plain, format!("Press n for the next game{review}.")));
        }
        (Mode::Lesson(_), Hand::Empty) => {}
        (_, Hand::Empty) if app.thought.hint.is_some() => {}
        _ if app.takes_moves() => said.push((Tone::Plain, prompt(app))),
        (Mode::Play, _) if app.awaits_reply() => said.push((Tone::Plain, THINKING.into())),
        _ => {}
    }
    said
}

/// What holds whatever was last done, on the screen and in plain words alike.
pub(super) fn standing(app: &App) -> Vec<(Tone, String)> {
    let game = app.game();
    let mut said = Vec::new();
    said.extend(app.save_failure.as_deref().map(|cause| (Tone::Warning, not_saved(cause))));
    if let Mode::Lesson(course) = &app.mode {
        let is_corrected = app.notice.as_ref().is_some_and(|notice| *notice != Notice::Played);
        return [said, lesson_messages(course, is_corrected)].concat();
    }
    said.extend(game.outcome().map(|outcome| (Tone::News, reason(outcome))));
    said.extend(app.skipped.iter().take(2).map(|why| (Tone::Warning, unreadable(why) + ".")));
    if let Mode::Replay(replay) = &app.mode {
        said.extend(replay_messages(replay));
    } else if game.outcome().is_none() {
        if app.sitting.clock.is_some_and(|clock| clock.is_paused) {
            said.push((Tone::News, "The clocks are paused.".into()));
        }
        let already_told = app.notice == Some(Notice::Refused(Illegal::JumpCompulsory));
        if !game.position().jumpers().is_empty() && app.held().len() < 2 && !already_told {
            said.push((Tone::Warning, "A jump is compulsory.".into()));
        }
        said.extend(app.thought.hint.as_ref().map(|hint| (Tone::News, hint_message(hint))));
        said.extend(game.claim().map(|claim| (Tone::News, claim_is_open(claim))));
    }
    said
}

fn praise(app: &App) -> Option<String> {
    let winner = app.game().outcome()?.winner()?;
    if app.sitting.partner.is_some_and(|partner| partner.side == winner) {
        return Some("Good try! Every game makes you better.".into());
    }
    Some(format!("Well played, {}!", shortened(player_name(app.record(), winner)?)))
}

fn prompt(app: &App) -> String {
    let choices = app.choices();
    let aimed_at = app.cursor.square().ok().filter(|&square| choices.contains(square));
    let is_jump = !app.game().position().jumpers().is_empty();
    match (&app.hand, aimed_at) {
        (Hand::Typing(text), _) => format!("Your move: {text}_"),
        (Hand::Empty, _) if is_jump => "Pick a piece marked with !".into(),
        (Hand::Empty, _) => "Pick a marked piece, and press Enter.".into(),
        (Hand::Holding(_), Some(to)) if is_jump => format!("Enter jumps to {to}."),
        (Hand::Holding(_), Some(to)) => format!("Enter moves it to {to}."),
        (Hand::Holding(path), None) if path.len() > 1 => {
            format!("Jump on, to {}.", listed(choices.iter(), "or"))
        }
        (Hand::Holding(_), None) => format!("Now go to {}.", listed(choices.iter(), "or")),
    }
}

pub fn not_saved(cause: &str) -> String {
    let cause = cause.split(" (os error").next().unwrap_or(cause);
    format!("Game not saved: {cause}.")
}

pub fn name_or_side(app: &App, side: Side) -> String {
    player_name(app.record(), side).map_or_else(|| side.to_string(), Into::into)
}

fn shortened(name: &str) -> String {
    name.chars().take(24).collect()
}

pub(super) fn answer(notice: &Notice, app: &App) -> Option<(Tone, String)> {
    let game = app.game();
    Some(match notice {
        Notice::Played if !matches!(app.mode, Mode::Play) => return None,
        Notice::Played => (Tone::News, news(game)?),
        Notice::Welcome => {
            (Tone::News, "New to checkers? Press Esc, and choose Learn to play.".into())
        }
        Notice::Wait if app.has_solved_a_lesson() => return None,
        Notice::Wait if matches!(app.mode, Mode::Replay(_)) => {
            (Tone::Warning, "This is a replay.".into())
        }
        Notice::Wait => (Tone::Warning, format!("Wait for {} to move.", game.position().turn())),
        Notice::DrawDeclined => (Tone::News, "The computer has more pieces, and plays on.".into()),
        Notice::Undone => (Tone::Plain, "Taken back.".into()),
        Notice::NewGame => (Tone::News, "A new game. Good luck!".into()),
        Notice::Rematch => (
            Tone::News,
            match player_name(app.record(), Side::Black) {
                Some(name) => format!("A rematch! Swap colours: {} is Black now.", shortened(name)),
                None => "A rematch! Swap colours.".into(),
            },
        ),
        Notice::Resumed => (Tone::News, "Welcome back. Your game is resumed.".into()),
        Notice::NewBecauseInUse => {
            (Tone::News, "A new game: the last one is open in another window.".into())
        }
        Notice::InUse => (Tone::Warning, "That game is open in another window.".into()),
        Notice::WrongTry(skill) => (Tone::Warning, wrong_try(*skill).into()),
        Notice::Graduated => (Tone::News, "Now you know the rules. Enjoy your game!".into()),
        Notice::Trouble(why) => (Tone::Warning, format!("{why}.")),
        Notice::Refused(why) => (Tone::Warning, refusal(*why, game)),
        Notice::HopByHop => (Tone::Warning, "Make a long jump one hop at a time.".into()),
        Notice::Unreadable(RouteError::NoSuchSquare(square)) => {
            (Tone::Warning, format!("There is no square {square}. They go from 1 to 32."))
        }
        Notice::Unreadable(_) => {
            (Tone::Warning, "Type where from and where to, like 11-15.".into())
        }
        Notice::Unavailable(Action::Hint) if matches!(app.mode, Mode::Lesson(_)) => {
            (Tone::Plain, "Lessons have no hints. Just try: a wrong move does no harm.".into())
        }
        Notice::Unavailable(action) => (Tone::Warning, unavailable(*action).into()),
    })
}

/// What is worth remarking on in the last move.
fn news(game: &Game) -> Option<String> {
    let (before, played) = game.last_move().filter(|_| game.outcome().is_none())?;
    let mover = before.turn();
    if before.crowns(played) {
        Some(format!("Crowned! {mover} has a king on {}.", played.to()))
    } else if game.check_start(played.to()) == Err(Illegal::OneJumpATurn) {
        Some(format!("One jump a turn, so {mover} stops on {}.", played.to()))
    } else {
        let taken = counted(played.captured().len(), "piece");
        played.is_jump().then(|| format!("{mover} took {taken}."))
    }
}

fn refusal(why: Illegal, game: &Game) -> String {
    let turn = game.position().turn();
    match why {
        Illegal::NoPiece(square) => format!("There is no piece on {square}."),
        Illegal::OpponentsPiece(_) => format!("That piece is {}'s. It is {turn}'s turn.", !turn),
        Illegal::Blocked(_) => "That piece is blocked: it has nowhere to go.".into(),
        Illegal::LightSquare => "Pieces stay on the dark squares.".into(),
        Illegal::NotDiagonal => "Pieces move diagonally, corner to corner.".into(),
        Illegal::TooFar => "Too far. Step one square, or jump over a piece.".into(),
        Illegal::Backward => "Only kings move backward.".into(),
        Illegal::Occupied(square) => format!("Square {square} is taken. Land on an empty one."),
        Illegal::JumpsOwnPiece => "You cannot jump over your own piece.".into(),
        Illegal::JumpCompulsory => format!(
            "A jump is compulsory. You can take a piece, so you must: jump from {}.",
            listed(game.position().jumpers().iter(), "or")
        ),
        Illegal::OneJumpATurn => "One jump a turn. After a jump, the other side moves.".into(),
        Illegal::JumpMustGoOn(square) => format!("The jump must go on: take more from {square}."),
        Illegal::CrowningEndsTurn => "Being crowned ends the turn.".into(),
        Illegal::Ambiguous(one, other) => format!("Which way? Type {one} or {other}."),
        Illegal::GameOver => "The game is over.".into(),
        other => format!("Not now: {other}."),
    }
}

fn unavailable(action: Action) -> &'static str {
    match action {
        Action::Undo => "There is nothing to undo.",
        Action::Redo => "There is nothing to redo.",
        Action::Review => "A review is for a game that has been played and is over.",
        Action::Hint => "A hint is for your own turn in a game.",
        Action::Pause => "No clock is running.",
        Action::PlayOn => "There is no position to play on from here.",
        Action::NextGame => "This game is still going. For a new one, press Esc.",
        _ => "That cannot be done now.",
    }
}

fn reason(outcome: Outcome) -> String {
    match outcome {
        Outcome::Win { winner, reason } => {
            let what = match reason {
                WinReason::NoPieces => "has no pieces left",
                WinReason::Blocked => "is blocked and cannot move",
                WinReason::Resigned => "resigned",
                WinReason::OutOfTime => "ran out of time",
                _ => "lost",
            };
            format!("{} {what}.", !winner)
        }
        Outcome::Draw(DrawReason::Agreed) => "Both players agreed.".into(),
        Outcome::Draw(DrawReason::Claimed(claim)) => format!("Claimed: {}.", ground(claim)),
        Outcome::Draw(_) => "Nobody won.".into(),
    }
}

fn claim_is_open(claim: Claim) -> String {
    format!("You may claim a draw: {}.", ground(claim))
}

fn ground(claim: Claim) -> &'static str {
    match claim {
        Claim::Repetition => "the same position three times",
        Claim::FortyMoves => "40 moves each with no progress",
    }
}

pub fn rules_name(rules: Rules) -> &'static str {
    match rules {
        Rules::SingleJump => "Single-jump rules",
        Rules::English => "English rules",
        _ => "Other rules",
    }
}

pub fn cursor_place(cursor: Cell) -> String {
    cursor.square().map_or(String::new(), |square| format!("Square {square}"))
}

pub fn captures(game: &Game, side: Side) -> String {
    format!("took {}", game.captures(side))
}

/// Nothing until a game of the match has ended.
pub fn match_score(score: MatchScore, side: Side) -> String {
    match (score == MatchScore::default(), score.draws) {
        (true, _) => String::new(),
        (false, 0) => counted(score.wins[side].into(), "win"),
        (false, draws) => format!("{}, {draws} drawn", counted(score.wins[side].into(), "win")),
    }
}

pub fn dial(seconds: u64) -> String {
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}
