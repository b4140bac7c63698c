//! The lessons in the rules.

use checkers::{Illegal, Outcome, Side, WinReason};

use checkers::{
    Game, Rules,
    coach::{Lesson, Skill},
};

#[test]
fn every_lesson_is_played_through_the_rules() {
    for rules in [Rules::SingleJump, Rules::English] {
        for lesson in Lesson::all(rules) {
            let mut game = lesson.start(rules);
            for turn in lesson.line {
                let answers = lesson.answers(&game);
                assert_eq!(answers.len(), turn.len(), "{:?}", lesson.skill);
                let has_no_choice = game.legal_moves().len() == 1;
                assert!(game.position().turn() == Side::Black || has_no_choice);
                game.play(answers[0]).unwrap();
            }
            assert!(shows_its_skill(lesson.skill, &game), "{:?}", lesson.skill);
        }
    }
}

fn shows_its_skill(skill: Skill, game: &Game) -> bool {
    let (before, last) = game.last_move().unwrap();
    let wins_by = |reason| game.outcome() == Some(Outcome::Win { winner: Side::Black, reason });
    let taken = Side::BOTH.map(|side| game.captures(side));
    match skill {
        Skill::Step => !last.is_jump(),
        Skill::Jump => taken == [1, 0],
        Skill::CompulsoryJump => {
            before.jumpers().len() < before.pieces(Side::Black).len() && last.is_jump()
        }
        Skill::OneJump => game.check_start(last.to()) == Err(Illegal::OneJumpATurn),
        Skill::MultipleJump => taken == [2, 0],
        Skill::Crown => before.crowns(last),
        Skill::KingGoesBack => last.to() < last.from(),
        Skill::WinByCapture => wins_by(WinReason::NoPieces),
        Skill::WinByBlocking => wins_by(WinReason::Blocked),
        Skill::TrapTrick => taken == [1, 1] && wins_by(WinReason::Blocked),
        Skill::TwoForOneTrick => taken == [2, 1],
    }
}
