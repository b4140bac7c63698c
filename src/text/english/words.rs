//! The game in words alone: what a player types, and moves and positions as sentences.

use checkers::{Move, Position, Rank, Side};

use super::{all, counted};
use crate::text::Word;

/// The first is the one that the help gives.
pub fn spellings(word: Word) -> &'static [&'static str] {
    match word {
        Word::Board => &["board", "b"],
        Word::Moves => &["moves", "m"],
        Word::History => &["history"],
        Word::Undo => &["undo", "u"],
        Word::Redo => &["redo", "r"],
        Word::Draw => &["draw"],
        Word::Resign => &["resign"],
        Word::BlackResigns => &["black resigns"],
        Word::WhiteResigns => &["white resigns"],
        Word::Pause => &["pause", "p"],
        Word::Hint => &["hint", "i"],
        Word::Review => &["review", "v"],
        Word::Next => &["next", "new", "new game", "again"],
        Word::Play => &["play"],
        Word::Learn => &["learn"],
        Word::Leave => &["leave"],
        Word::Show => &["show", "show me", "s"],
        Word::Better => &["better"],
        Word::Point => &["point"],
        Word::Puzzles => &["puzzles"],
        Word::Club => &["club"],
        Word::Standings => &["standings"],
        Word::Sheet => &["sheet"],
        Word::Stop => &["end"],
        Word::Other => &["other"],
        Word::Main => &["main"],
        Word::Note => &["note"],
        Word::Mark => &["mark"],
        Word::Promote => &["promote"],
        Word::Delete => &["delete"],
        Word::Keep => &["keep"],
        Word::Setup => &["setup"],
        Word::Study => &["study"],
        Word::Computer => &["computer"],
        Word::Endings => &["endings"],
        Word::Language => &["language"],
        Word::Yes => &["yes", "y", "accept", "agree"],
        Word::No => &["no", "n", "decline"],
        Word::Help => &["help", "?", "rules"],
        Word::Quit => &["quit", "q", "exit"],
    }
}

pub fn meaning(word: Word) -> &'static str {
    match word {
        Word::Board => "where the pieces stand",
        Word::Moves => "what may be played",
        Word::History => "what has been played",
        Word::Undo => "take a move back",
        Word::Redo => "play it again",
        Word::Draw => "offer or claim a draw",
        Word::Resign => "give up the game",
        Word::BlackResigns => "Black gives up, whoever is to move",
        Word::WhiteResigns => "White gives up, whoever is to move",
        Word::Pause => "stop or start the clocks",
        Word::Hint => "a piece worth moving; again, its move",
        Word::Review => "the turning points of a finished game",
        Word::Next => "the next game or lesson, or the next move of a replay",
        Word::Play => "play on from this position of a replay or review",
        Word::Learn => "short lessons in the rules",
        Word::Leave => "leave a replay, a review or the lessons",
        Word::Show => "play out a hint or a turning point",
        Word::Better => "what was better than a mistake",
        Word::Point => "the next turning point",
        Word::Puzzles => "positions to solve",
        Word::Club => "the club's evening",
        Word::Standings => "the standings, or back to the round",
        Word::Sheet => "save a sheet to print",
        Word::Stop => "end the evening now, or go on with it",
        Word::Other => "the other line from here",
        Word::Main => "back from a side line to the game",
        Word::Note => "write a note on this move",
        Word::Mark => "the next mark for this move",
        Word::Promote => "promote this side line",
        Word::Delete => "delete this side line",
        Word::Keep => "keep the position as a problem",
        Word::Setup => "set up a position",
        Word::Study => "study this position",
        Word::Computer => "play this position against the computer",
        Word::Endings => "endings to practise",
        Word::Language => "go to the next language",
        Word::Yes => "agree to a question",
        Word::No => "refuse",
        Word::Help => "the rules and these words",
        Word::Quit => "stop; the game is saved",
    }
}

pub fn played(before: Position, played: Move) -> String {
    let noun = |square| match before.piece_at(square).map(|piece| piece.rank) {
        Some(Rank::King) => "king",
        _ => "man",
    };
    let (side, piece) = (before.turn(), noun(played.from()));
    let path: Vec<_> = played.path().map(|square| square.to_string()).collect();
    let path = path.join(" to ");
    let taken = played.captured().iter().map(|square| format!("the {} on {square}", noun(square)));
    let taken = all(taken);
    match (played.is_jump(), before.crowns(played)) {
        (false, false) => format!("{side}'s {piece} moves from {path}."),
        (false, true) => format!("{side}'s man moves from {path}, and is crowned king."),
        (true, false) => format!("{side}'s {piece} jumps from {path}, takes {taken}."),
        (true, true) => {
            format!("{side}'s man jumps from {path}, takes {taken}, and is crowned king.")
        }
    }
}

pub fn pieces(position: Position, side: Side) -> String {
    let pieces = position.pieces(side);
    let groups =
        [("man", "men", pieces - position.kings()), ("king", "kings", pieces & position.kings())];
    let groups = groups.into_iter().filter_map(|(one, many, squares)| match squares.len() {
        0 => None,
        1 => Some(format!("a {one} on {}", all(squares.iter()))),
        _ => Some(format!("{many} on {}", all(squares.iter()))),
    });
    let groups = groups.collect::<Vec<_>>().join("; ");
    match pieces.len() {
        0 => format!("{side} has 0 pieces."),
        count => format!("{side} has {}: {groups}.", counted(count, "piece")),
    }
}
