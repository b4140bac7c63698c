//! Why a move is good or bad.

use checkers::{Move, Side, engine::Solution};

use super::{all, counted};
use crate::coach::{Advice, Drill, Fault, Harm, Judgement, Motif, Reason, Slip, TurningPoint};

pub fn because(Advice { best, reason }: Advice, side: Side) -> String {
    match reason {
        Reason::OnlyMove => "It is the only move.".into(),
        Reason::Gains { gives: gives @ 1.., takes } if !best.is_jump() => {
            format!("Give {}, then take {}.", pieces(gives), number(takes))
        }
        Reason::Avoids { rival, harm, has_equals: true } => {
            format!("Other moves are as good. {}", warning(rival, harm, !side))
        }
        Reason::Avoids { rival, harm, has_equals: false } => warning(rival, harm, !side),
        _ => format!("This {}.", effect(reason)),
    }
}

fn warning(rival: Move, harm: Harm, other: Side) -> String {
    match harm {
        Harm::Taken => format!("If you play {rival}, {other} takes it."),
        Harm::LosesPiece(answer) => {
            format!("If you play {rival}, {other} wins at least a piece by {answer}.")
        }
        Harm::LosesGame(answer) => {
            format!("If you play {rival}, {other} wins the game by {answer}.")
        }
        Harm::LeavesBackRow => format!("Avoid {rival}: your back row keeps kings out."),
        Harm::GoesToEdge => format!("Avoid {rival}: a piece on the edge has fewer moves."),
    }
}

/// What a move does, to follow its name.
fn effect(reason: Reason) -> String {
    match reason {
        Reason::WinsGame { moves: 1 } => "wins the game".into(),
        Reason::WinsGame { moves } => format!("wins the game in {moves} moves"),
        Reason::Gains { gives: 0, takes } => format!("takes {} for nothing", pieces(takes)),
        Reason::Gains { gives, takes } => {
            format!("gives {} and takes {}", pieces(gives), number(takes))
        }
        Reason::Fork(squares) => {
            format!("attacks {} at once, and wins a piece", all(squares.iter()))
        }
        Reason::Trap(square) => {
            format!("attacks the piece on {square}, and wins a piece whatever the answer")
        }
        Reason::WinsPiece { moves } => format!("wins a piece within {}", counted(moves, "move")),
        Reason::Crowns => "crowns a king".into(),
        Reason::LeadsToKing { moves } => {
            format!("gets a king within {moves} moves, and cannot be stopped")
        }
        Reason::TakesBack(square) => format!("takes a piece back, the one on {square}"),
        Reason::Saves(square) => format!("saves the piece on {square}, which is under attack"),
        Reason::Threatens(square) => format!("threatens to take the piece on {square}"),
        Reason::Swaps { is_ahead: true } => "swaps pieces, which is good when you have more".into(),
        Reason::Swaps { is_ahead: false } => "is an even swap of pieces".into(),
        Reason::BacksUp(square) => format!("backs up the piece on {square} from behind"),
        Reason::TakesCentre => "takes the centre, where a piece has most room".into(),
        Reason::ReachesDoubleCorner => {
            "reaches the double corner, where a king is hardest to catch".into()
        }
        Reason::Approaches(square) => format!("brings the king closer to the piece on {square}"),
        Reason::Advances { rows } => {
            format!("brings a man within {} of a crown", counted(rows, "row"))
        }
        Reason::CannotSaveAll => "is the best try, though a piece is lost whatever you play".into(),
        Reason::KeepsTheWin => "keeps the win".into(),
        Reason::KeepsTheDraw => "keeps the draw".into(),
        Reason::LosesNothing => "loses nothing in the end".into(),
        Reason::OnlyMove | Reason::Avoids { .. } | Reason::Unclear => {
            "is the best that I can find".into()
        }
    }
}

fn number(count: usize) -> String {
    ["no", "one", "two", "three", "four"]
        .get(count)
        .map_or_else(|| count.to_string(), |&word| word.into())
}

fn pieces(count: usize) -> String {
    format!("{} piece{}", number(count), if count == 1 { "" } else { "s" })
}

pub fn it_allows(other: Side, answer: Advice) -> String {
    format!("It allows {}: {other} {}.", answer.best, effect(answer.reason))
}

pub fn judgement(point: &TurningPoint) -> String {
    match &point.judgement {
        Judgement::Fine(reason) => format!("Well found! It {}.", effect(*reason)),
        Judgement::Mistake(mistake) => match (mistake.fault, mistake.better.reason) {
            (Fault::Slip(slip, None), _) => slipped(slip).into(),
            (Fault::Slip(slip, Some(answer)), _) => {
                format!("{} {}", slipped(slip), it_allows(!point.mover, answer))
            }
            (Fault::TooDeep, _) => "The game turns here, though the harm shows only later.".into(),
            (Fault::Allows(answer), _) => it_allows(!point.mover, answer),
            (Fault::MissesAChance, Reason::WinsGame { .. }) => {
                "It misses a chance to win the game.".into()
            }
            (Fault::MissesAChance, Reason::Crowns | Reason::LeadsToKing { .. }) => {
                "It misses a chance to get a king.".into()
            }
            (Fault::MissesAChance, _) => "It misses a chance to win a piece.".into(),
        },
    }
}

pub fn better_was(better: Advice) -> String {
    format!("Better was {}, which {}.", better.best, effect(better.reason))
}

pub fn task(theme: Motif, moves: usize) -> String {
    match theme {
        Motif::Capture if moves == 1 => "Take the right piece.".into(),
        Motif::Finish => format!("Win the game in {}.", counted(moves, "move")),
        _ => format!("Win a piece in {}.", counted(moves, "move")),
    }
}

pub fn idea(theme: Motif) -> &'static str {
    match theme {
        Motif::Capture => "Hint: after each jump, can a piece be taken back?",
        Motif::Fork => "Hint: attack two pieces at once.",
        Motif::Trap => "Hint: attack a piece that cannot get away.",
        Motif::Sacrifice => "Hint: give a piece away, to get more back.",
        Motif::Finish => "Hint: leave the other side with no move.",
    }
}

pub fn slipped(slip: Slip) -> &'static str {
    match slip {
        Slip::Win => "That move let the win slip.",
        Slip::Draw => "That move let the draw slip.",
    }
}

pub fn certain(solution: Solution) -> String {
    let moves = |plies: u16| usize::from(plies.div_ceil(2));
    match solution {
        Solution::Win(plies) => format!("You can win in {}.", counted(moves(plies), "move")),
        Solution::Draw => "This is a draw with best play.".into(),
        Solution::Loss(plies) => {
            format!("With best play, you lose in {}.", counted(moves(plies), "move"))
        }
    }
}

pub fn drill(drill: Drill) -> &'static str {
    match drill {
        Drill::TwoKings => {
            "Bring both kings close, and push the lone king to the edge. Giving one king can trap it."
        }
        Drill::OutOfTheCorner => {
            "Step into the double corner to push the king out, then trap it with your other king."
        }
        Drill::IntoTheCorner => {
            "Reach a double corner (1, 5, 28 or 32), where one king cannot catch you."
        }
        Drill::HoldTheDraw => "Before each move, look: could one of your pieces be trapped?",
        Drill::Race => "Crown first, then come back behind White's men.",
        Drill::ThreeKings => "Keep your kings together, and swap one for one. Two kings beat one.",
    }
}
