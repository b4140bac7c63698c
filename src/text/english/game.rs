//! Players, results and refusals.

use checkers::{Claim, DrawReason, Illegal, Outcome, Position, Rules, WinReason, pdn::Verdict};

use super::{counted, either};
use crate::{
    model::{Player, Status, Theme},
    text::{isolated, shortened},
};

pub fn called(player: &Player) -> String {
    match player {
        Player::Named(name) => isolated(name.as_str()),
        Player::Computer(level) => format!("Computer ({level})"),
        Player::Unnamed(side) => side.to_string(),
    }
}

pub fn briefly(player: &Player) -> String {
    player.name().map_or_else(|| called(player), shortened)
}

pub fn status_words(status: Status) -> String {
    match status {
        Status::ToMove(side) => format!("{side} to move"),
        Status::Won(side) => format!("{side} wins"),
        Status::Drawn => "Draw".into(),
    }
}

pub fn ending(outcome: Outcome, loser: Option<&Player>) -> String {
    match outcome {
        Outcome::Win { winner, reason } => {
            let loser = briefly(loser.unwrap_or(&Player::Unnamed(!winner)));
            match reason {
                WinReason::NoPieces => format!("{loser} has no pieces left."),
                WinReason::Blocked => format!("{loser} is blocked and cannot move."),
                WinReason::Resigned => format!("{loser} resigned."),
                WinReason::OutOfTime => format!("{loser} ran out of time."),
                _ => format!("{loser} lost."),
            }
        }
        Outcome::Draw(DrawReason::Agreed) => "Both players agreed.".into(),
        Outcome::Draw(DrawReason::Claimed(claim)) => format!("Claimed: {}.", ground(claim)),
        Outcome::Draw(_) => "Nobody won.".into(),
    }
}

pub fn ground(claim: Claim) -> &'static str {
    match claim {
        Claim::Repetition => "the same position three times",
        Claim::FortyMoves => "40 moves each with no progress",
    }
}

pub fn result(verdict: Verdict) -> String {
    match verdict {
        Verdict::Win(side) => format!("{side} won"),
        Verdict::Draw => "drawn".into(),
    }
}

pub fn score(wins: u16, draws: u16) -> String {
    let wins = counted(wins.into(), "win");
    if draws == 0 { wins } else { format!("{wins}, {draws} drawn") }
}

pub fn rules_name(rules: Rules) -> &'static str {
    if rules == Rules::English { "English rules" } else { "Single-jump rules" }
}

pub fn theme_name(theme: Theme) -> &'static str {
    match theme {
        Theme::Wood => "wood",
        Theme::Green => "green",
        Theme::HighContrast => "high contrast",
    }
}

pub fn refusal(why: Illegal, position: Position) -> String {
    let turn = position.turn();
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
            either(position.jumpers().iter())
        ),
        Illegal::OneJumpATurn => "One jump a turn. After a jump, the other side moves.".into(),
        Illegal::JumpMustGoOn(square) => format!("The jump must go on: take more from {square}."),
        Illegal::CrowningEndsTurn => "Being crowned ends the turn.".into(),
        Illegal::Ambiguous(one, other) => format!("Which way? Type {one} or {other}."),
        Illegal::GameOver => "The game is over.".into(),
        Illegal::NoClaim => "No draw can be claimed now.".into(),
        _ => "That is not allowed.".into(),
    }
}

pub fn drawn(draws: u16) -> String {
    format!("{draws} drawn")
}
