//! Solved endings in hints, reviews and studies, and the endings to practise.

use super::*;
use checkers::{app::Suggestion, coach::Drill};

pub fn practising(rules: Rules, place: usize) -> Harness {
    let puzzles = at(rules, START).learning(Unit::Puzzles(30));
    puzzles.after("e").after(&"n ".repeat(place)).thinking()
}

fn playing(run: Harness, chosen: checkers::Move) -> Harness {
    run.after(&format!("{chosen} Enter")).thinking().waiting(900)
}

#[test]
fn each_solved_ending_is_fresh_and_its_hints_reach_its_aim() {
    for rules in [Rules::SingleJump, Rules::English] {
        let mut run = practising(rules, 0);
        for drill in Drill::ALL.into_iter().filter(|&drill| drill != Drill::ThreeKings) {
            let mut starts = std::collections::HashSet::new();
            for _ in 0..10 {
                run = run.after("e").thinking();
                starts.insert(run.game().position());
            }
            assert!(starts.len() > 2, "{rules} {drill:?}");
            while !run.board().is_solved {
                assert!(
                    !run.game().can_undo()
                        || drill.is_for_a_draw()
                        || run.said().contains("Closer!")
                );
                assert!(run.game().moves().len() <= 21, "{rules} {drill:?}");
                run = run.after("i i");
                let [Suggestion::GoodMove(best)] = run.board().advice[..] else {
                    panic!("{}", run.said())
                };
                run = playing(run, best);
            }
            run = run.after("Wait Enter").thinking();
        }
        assert!(run.files().is_empty() && run.game().position().kings().len() == 5);
    }
}

#[test]
fn a_draw_that_slips_is_taken_back() {
    let mut run = practising(Rules::English, 2);
    let mut slips = 0;
    for &legal in run.game().legal_moves().iter() {
        run = playing(run, legal);
        let has_slipped = run.said().contains("That move let the draw slip.");
        slips += usize::from(has_slipped);
        run = run.after(if has_slipped { "Wait Enter" } else { "u" });
        assert!(run.history().is_empty() && run.said().contains("This is a draw with best play."));
    }
    assert!(slips > 0);
}

#[test]
fn a_hint_says_what_is_certain() {
    let hint = |fen| at(Rules::English, fen).after("i").thinking().said();
    assert!(hint("B:WK14:BK1,K2").starts_with("You can win in 17 moves."));
    assert!(hint("B:WK32:BK1").starts_with("This is a draw with best play."));
    assert!(hint("B:WK22,K23:BK1").starts_with("With best play, you lose in"));
}

#[test]
fn a_review_names_the_move_that_let_the_win_slip() {
    let run =
        at(Rules::English, "B:WK22:BK1,K14").after("14-18 Enter").resigning().after("v").thinking();
    assert!(run.said().contains("That move let the win slip."), "{}", run.said());
}

#[test]
fn the_study_board_tells_a_certain_draw_from_an_even_game() {
    let run = at(Rules::English, "B:WK32:BK1").after("1-5 Enter g Right e").thinking();
    assert!(run.screen(80, 24).contains("draw 1-"), "{}", run.screen(80, 24));
}

#[test]
fn the_computer_answers_an_offer_by_how_it_stands_and_not_by_its_pieces() {
    let agrees = |fen: &str| {
        let game = game_at(Rules::SingleJump, fen);
        let run = Harness::with(Session::new(game, computer_as(Side::White), None));
        let run = run.choosing(&Message::OfferADraw(None)).choosing(&Message::YesOffer).thinking();
        assert_eq!(run.said().contains("plays on"), run.game().outcome().is_none());
        run.game().outcome().is_some()
    };
    assert!(!agrees("B:WK22:BK29") && !agrees("B:W21-32:B1-10"));
    assert!(agrees(START) && agrees("B:WK29:BK22,K1"));
    // White has more, and is trapped.
    assert!(agrees("B:WK3,K6:BK2"));
}
