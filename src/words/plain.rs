//! The game in sentences, for `--plain`.

use checkers::{Game, Move, Position, Rank, Side};

use super::{
    NO_TURNING_POINT, Tone, answer, counted, dial, explanation, lesson_title, listed, match_score,
    name_or_side, rules_in_force, standing, status, turning_point_name,
};
use crate::app::{Action, App, Mode, Notice, player_name, sorted_moves};

/// A line of input that is not a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Word {
    Board,
    Moves,
    History,
    Undo,
    Redo,
    Draw,
    Resign,
    Pause,
    Hint,
    Review,
    Next,
    Play,
    Learn,
    Leave,
    Yes,
    No,
    Help,
    Quit,
}

/// Each word, its other spellings, and what the help says of it.
const WORDS: &[(Word, &[&str], &str)] = &[
    (Word::Board, &["board", "b"], "where the pieces stand"),
    (Word::Moves, &["moves", "m"], "what may be played"),
    (Word::History, &["history"], "what has been played"),
    (Word::Undo, &["undo", "u"], "take a move back"),
    (Word::Redo, &["redo", "r"], "play it again"),
    (Word::Draw, &["draw"], "offer or claim a draw"),
    (Word::Resign, &["resign"], "give up the game"),
    (Word::Pause, &["pause", "p"], "stop or start the clocks"),
    (Word::Hint, &["hint", "i"], "a piece worth moving; again, its move"),
    (Word::Review, &["review", "v"], "the turning points of a finished game"),
    (
        Word::Next,
        &["next", "new", "new game", "again"],
        "the next game or lesson, or the next move of a replay",
    ),
    (Word::Play, &["play"], "play on from this position of a replay or review"),
    (Word::Learn, &["learn"], "short lessons in the rules"),
    (Word::Leave, &["leave"], "leave a replay, a review or the lessons"),
    (Word::Yes, &["yes", "y", "accept", "agree"], "agree to a question"),
    (Word::No, &["no", "n", "decline"], "refuse"),
    (Word::Help, &["help", "?", "rules"], "the rules and these words"),
    (Word::Quit, &["quit", "q", "exit"], "stop; the game is saved"),
];

pub const YES_OR_NO: &str = "Type yes or no.";
const IN_A_REPLAY: &str = "Type next or undo to step, play to play on from here, or leave.";
pub const PLAY_ON: &str = "Play goes on.";

pub fn word(line: &str) -> Option<Word> {
    let line = line.to_lowercase();
    WORDS.iter().find(|(_, spellings, _)| spellings.contains(&&*line)).map(|&(word, ..)| word)
}

pub fn greeting(app: &App) -> String {
    let players = Side::BOTH
        .map(|side| player_name(app.record(), side).map(|name| format!(" {name} is {side}.")));
    let players: String = players.into_iter().flatten().collect();
    format!(
        "Checkers, {} rules.{players} Type help for the rules and the words.",
        app.game().rules()
    )
}

pub fn plain_help(game: &Game) -> String {
    let mut lines = rules_in_force(game.rules()).map(String::from).to_vec();
    lines.push(
        "The dark squares are numbered 1 to 32, four to a row, from Black's near right corner. \
         Type a move by its squares, such as 11-15 or 15x22, or one of these words."
            .into(),
    );
    lines.extend(WORDS.iter().map(|(_, spellings, does)| format!("{}: {does}.", spellings[0])));
    lines.join("\n")
}

/// The answer to a line of input, and how things now stand.
pub fn narration(app: &App) -> String {
    let game = app.game();
    if let (Some(review), None) = (app.review(), &app.notice) {
        let points = review.points().iter().map(|point| {
            format!("{}. {}", turning_point_name(point, game), explanation(point).join(" "))
        });
        return points
            .reduce(|all, point| all + "\n" + &point)
            .unwrap_or_else(|| NO_TURNING_POINT.into())
            + "\n"
            + IN_A_REPLAY;
    }
    let mut said = Vec::new();
    said.extend(app.notice.as_ref().and_then(|notice| match notice {
        Notice::Played => game.last_move().map(|(before, played)| told(before, played)),
        Notice::Unreadable(checkers::RouteError::Malformed) => {
            Some("That is not a move. Type one like 11-15, or help.".into())
        }
        Notice::Unavailable(Action::NextGame) => {
            Some("This game is still going. Resign or draw it first.".into())
        }
        other => answer(other, app).map(|(_, text)| text),
    }));
    if let (Some(Notice::Played), Some(last)) = (&app.notice, game.moves().next_back())
        && matches!(app.mode, Mode::Play)
        && game.check_start(last.to()) == Err(checkers::Illegal::OneJumpATurn)
    {
        said.push("One jump a turn.".into());
    }
    if let Mode::Lesson(course) = &app.mode
        && course.turns_played() == 0
    {
        said.push(format!(
            "{}. {}",
            lesson_title(course),
            board(game.position()).replace('\n', " ")
        ));
    }
    said.push(status(game) + ".");
    said.extend(standing(app).into_iter().map(|(_, text): (Tone, _)| text));
    match app.mode {
        Mode::Play => said.extend(after_the_status(app)),
        Mode::Replay(_) => said.push(IN_A_REPLAY.into()),
        Mode::Lesson(_) => {}
    }
    said.join(" ")
}

fn after_the_status(app: &App) -> Vec<String> {
    let (game, mut said) = (app.game(), Vec::new());
    if game.outcome().is_some() {
        let [black, white] = Side::BOTH.map(|side| match_score(app.sitting.score(), side));
        let [first, second] = Side::BOTH.map(|side| name_or_side(app, side));
        said.push(format!("In the match, {first} has {black}; {second} has {white}."));
        let review =
            if app.offers(Action::Review) { ", review to learn from this one" } else { "" };
        said.push(format!("Type next for the next game{review}, or undo to go back."));
    } else if !game.position().jumpers().is_empty() && app.takes_moves() {
        said.push(format!("Play {}.", listed(sorted_moves(game), "or")));
    }
    if game.claim().is_some() {
        said.push("Type draw to claim it.".into());
    }
    if let Some(clock) = app.sitting.clock {
        let [black, white] = Side::BOTH.map(|side| dial(clock.shown(side)));
        said.push(format!("Black has {black}, White {white}."));
    }
    said
}

fn told(before: Position, played: Move) -> String {
    let noun = |square| match before.piece_at(square).map(|piece| piece.rank) {
        Some(Rank::King) => "king",
        _ => "man",
    };
    let verb = if played.is_jump() { "jumps" } else { "moves" };
    let path: Vec<_> = played.path().map(|square| square.to_string()).collect();
    let mut text =
        format!("{}'s {} {verb} from {}", before.turn(), noun(played.from()), path.join(" to "));
    if played.is_jump() {
        let taken =
            played.captured().iter().map(|square| format!("the {} on {square}", noun(square)));
        text = format!("{text}, takes {}", listed(taken, "and"));
    }
    text + if before.crowns(played) { ", and is crowned king." } else { "." }
}

pub fn board(position: Position) -> String {
    let sides = Side::BOTH.map(|side| {
        let pieces = position.pieces(side);
        let groups = [
            ("man", "men", pieces - position.kings()),
            ("king", "kings", pieces & position.kings()),
        ];
        let groups = groups.into_iter().filter_map(|(one, many, squares)| match squares.len() {
            0 => None,
            1 => Some(format!("a {one} on {}", listed(squares.iter(), "and"))),
            _ => Some(format!("{many} on {}", listed(squares.iter(), "and"))),
        });
        let groups = groups.collect::<Vec<_>>().join("; ");
        format!(
            "{side} has {}{}{groups}.",
            counted(pieces.len(), "piece"),
            if pieces.is_empty() { "" } else { ": " }
        )
    });
    sides.join("\n")
}

pub fn legal_moves(game: &Game) -> String {
    match &sorted_moves(game)[..] {
        [] => "The game is over.".into(),
        moves => format!("{} can play {}.", game.position().turn(), listed(moves, "or")),
    }
}

pub fn history(game: &Game) -> String {
    match game.moves().len() {
        0 => "No moves yet.".into(),
        _ => format!("So far: {}.", listed(game.moves(), "and")),
    }
}
