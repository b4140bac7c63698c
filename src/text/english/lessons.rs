//! What each lesson says.

use crate::{coach::Skill, text::Script};

pub fn script(skill: Skill) -> Script {
    let [rule, task, praise] = match skill {
        Skill::Step => [
            "Pieces step one square diagonally forward.",
            "Move your black piece one step.",
            "That is a move!",
        ],
        Skill::Jump => [
            "You take a piece by jumping over it.",
            "Jump over the white piece next to yours.",
            "Got it! A jumped piece leaves the board.",
        ],
        Skill::CompulsoryJump => [
            "If you can jump, you must.",
            "Find the one piece that may move.",
            "Right. The others had to wait.",
        ],
        Skill::OneJump => [
            "A jump ends your turn.",
            "Jump once, and see.",
            "One jump a turn: you could take more, but now White moves.",
        ],
        Skill::MultipleJump => [
            "A piece jumps on while it can.",
            "Take two pieces, one hop at a time.",
            "Two in one turn!",
        ],
        Skill::Crown => [
            "A piece on the far row becomes a king.",
            "Move a piece to the far row.",
            "Crowned! Now it is a king.",
        ],
        Skill::KingGoesBack => [
            "A king may also go backward.",
            "Move your king back toward your side.",
            "Well done! That is what makes a king strong.",
        ],
        Skill::WinByCapture => [
            "Take the last piece and you win.",
            "Jump backward with your king.",
            "White has no pieces left. You win!",
        ],
        Skill::WinByBlocking => [
            "You also win if the other side cannot move.",
            "Block the white piece so it cannot step or jump.",
            "White cannot move. You win!",
        ],
        Skill::TrapTrick => [
            "White must jump too, and you can use that.",
            "Step up so that White has to take you.",
            "You gave a piece and won the game: White's last one is blocked.",
        ],
        Skill::TwoForOneTrick => [
            "White must jump too, and you can use that.",
            "Give one piece away, then take two.",
            "Two for one! Look for that in your games.",
        ],
    };
    Script { rule, task, praise }
}

pub fn wrong_try(skill: Skill) -> &'static str {
    match skill {
        Skill::Crown => "That piece is far from a crown. Try the one on 26.",
        Skill::KingGoesBack => "That is forward. Try 18 or 19.",
        Skill::WinByBlocking => "White could still move. Fill 8, and keep 3 behind it.",
        Skill::TrapTrick => "White could go where it likes. Try 14 to 18.",
        Skill::TwoForOneTrick => "That wins nothing. Try 14 to 17.",
        _ => "That is allowed, but try another move.",
    }
}
