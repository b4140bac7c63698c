//! What the coach says.

use checkers::Game;

use super::{Tone, counted};
use crate::{
    app::{Hint, Replay},
    coach::{Advice, Reason, Review, TurningPoint},
};

pub const GRAPH_TITLE: &str = "Who stood better";
pub const REVIEW_MARKS: &str = "?? was played  ★★ was better";
pub const THINKING: &str = "The computer is thinking...";

pub(super) fn hint_message(hint: &Hint) -> String {
    match &hint.advice {
        None => "Looking for a hint...".into(),
        Some(advice) if hint.shows_move => format!("Hint: {}. {}", advice.best, because(advice)),
        Some(advice) => {
            format!("Hint: look at the piece on {}. Ask again to see its move.", advice.best.from())
        }
    }
}

fn because(&Advice { best, reason }: &Advice) -> String {
    match reason {
        Reason::OnlyMove => "It is the only move.".into(),
        Reason::Gains { gives: gives @ 1.., takes } if !best.is_jump() => {
            format!("Give {}, then take {}.", pieces(gives), number(takes))
        }
        Reason::Saves(square) => format!("This keeps your piece on {square} safe."),
        Reason::NothingSharp => "There is no trick here: it is just the best move I see.".into(),
        _ => format!("This {}.", effect(reason).unwrap_or_default()),
    }
}

/// What a move does, to follow its name.
fn effect(reason: Reason) -> Option<String> {
    Some(match reason {
        Reason::WinsGame { moves: 1 } => "wins the game".into(),
        Reason::WinsGame { moves } => format!("wins the game in {moves} moves"),
        Reason::HoldsOut => "holds out longest".into(),
        Reason::Gains { gives: 0, takes } => format!("takes {} for nothing", pieces(takes)),
        Reason::Gains { gives, takes } => {
            format!("gives {} and takes {}", pieces(gives), number(takes))
        }
        Reason::Crowns => "crowns a king".into(),
        Reason::Saves(square) => format!("keeps the piece on {square} safe"),
        Reason::WinsPiece { moves } => format!("wins a piece within {}", counted(moves, "move")),
        Reason::LeadsToKing { moves } => format!("gets a king in {moves} moves"),
        Reason::Swaps(count) => format!("swaps {} for {}", pieces(count), number(count)),
        Reason::OnlyMove | Reason::NothingSharp => return None,
    })
}

fn number(count: usize) -> String {
    ["no", "one", "two", "three", "four"]
        .get(count)
        .map_or_else(|| count.to_string(), |&word| word.into())
}

fn pieces(count: usize) -> String {
    format!("{} piece{}", number(count), if count == 1 { "" } else { "s" })
}

pub fn turning_point_name(point: &TurningPoint, game: &Game) -> String {
    let number = game.move_number(point.ply);
    format!("Move {number}, {}: {}{}", point.mover, point.played, point.mark())
}

/// What was wrong with the move, and what was better.
pub fn explanation(point: &TurningPoint) -> [String; 2] {
    let (opponent, better) = (!point.mover, &point.better);
    let wrong = match &point.answer {
        Some(Advice {
            best,
            reason:
                reason @ (Reason::WinsGame { .. }
                | Reason::Gains { .. }
                | Reason::WinsPiece { .. }
                | Reason::Crowns
                | Reason::LeadsToKing { .. }),
        }) => {
            format!("It allows {best}: {opponent} {}.", effect(*reason).unwrap_or_default())
        }
        _ => format!("It gives {opponent} better chances later on."),
    };
    let why = effect(better.reason).unwrap_or_else(|| "keeps a better position".into());
    [wrong, format!("{BETTER_WAS} {}, which {why}.", better.best)]
}

pub const BETTER_WAS: &str = "Better was";
pub const NO_TURNING_POINT: &str = "No move turned this game.";

pub(super) fn review_messages(replay: &Replay, review: &Review) -> Vec<(Tone, String)> {
    if review.turning_points.is_none() {
        let percent = 95 * review.shares.iter().flatten().count() / review.shares.len();
        return vec![(Tone::News, format!("Reviewing... {percent}%"))];
    }
    match replay.turning_point() {
        Some(point) => {
            let [wrong, better] = explanation(point);
            vec![
                (Tone::Warning, turning_point_name(point, &replay.record.game)),
                (Tone::Plain, wrong),
                (Tone::News, better),
            ]
        }
        None if review.points().is_empty() => vec![(Tone::News, NO_TURNING_POINT.into())],
        None => vec![(
            Tone::Plain,
            format!("This game has {}.", counted(review.points().len(), "turning point")),
        )],
    }
}
