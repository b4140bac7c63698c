//! Solved endings in hints, reviews and studies, and the endings to practise.

use super::*;
use crate::{app::Suggestion, coach::Drill};

pub fn practising(rules: Rules, place: usize) -> Table {
    let puzzles = at(rules, START).learning(Unit::Puzzles(30));
    puzzles.after("e").after(&"n ".repeat(place)).thinking()
}

fn playing(table: Table, chosen: checkers::Move) -> Table {
    table.after(&format!("{chosen} Enter")).thinking().waiting(900)
}

#[test]
fn each_solved_ending_is_fresh_and_its_hints_reach_its_aim() {
    for rules in [Rules::SingleJump, Rules::English] {
        let mut table = practising(rules, 0);
        for drill in Drill::ALL.into_iter().filter(|&drill| drill != Drill::ThreeKings) {
            let mut starts = std::collections::HashSet::new();
            for _ in 0..10 {
                table = table.after("e").thinking();
                starts.insert(table.game().position());
            }
            assert!(starts.len() > 2, "{rules} {drill:?}");
            while !table.board().is_solved {
                assert!(
                    !table.game().can_undo()
                        || drill.is_for_a_draw()
                        || table.said().contains("Closer!")
                );
                assert!(table.game().moves().len() <= 21, "{rules} {drill:?}");
                table = table.after("i i");
                let [Suggestion::GoodMove(best)] = table.board().advice[..] else {
                    panic!("{}", table.said())
                };
                table = playing(table, best);
            }
            table = table.after("Wait Enter").thinking();
        }
        assert!(table.files().is_empty() && table.game().position().kings().len() == 5);
    }
}

#[test]
fn a_draw_that_slips_is_taken_back() {
    let mut table = practising(Rules::English, 2);
    let mut slips = 0;
    for &legal in table.game().legal_moves().iter() {
        table = playing(table, legal);
        let has_slipped = table.said().contains("That move let the draw slip.");
        slips += usize::from(has_slipped);
        table = table.after(if has_slipped { "Wait Enter" } else { "u" });
        assert!(
            table.history().is_empty() && table.said().contains("This is a draw with best play.")
        );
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
    let table =
        at(Rules::English, "B:WK22:BK1,K14").after("14-18 Enter").resigning().after("v").thinking();
    assert!(table.said().contains("That move let the win slip."), "{}", table.said());
}

#[test]
fn the_study_board_tells_a_certain_draw_from_an_even_game() {
    let table = at(Rules::English, "B:WK32:BK1").after("1-5 Enter g Right e").thinking();
    assert!(table.screen(80, 24).contains("draw 1-"), "{}", table.screen(80, 24));
}

#[test]
fn the_computer_answers_an_offer_by_how_it_stands_and_not_by_its_pieces() {
    let agrees = |fen: &str| {
        let game = game_at(Rules::SingleJump, fen);
        let table = Table::with(Session::new(game, computer_as(Side::White), None));
        let table = table.choosing(&Message::OfferADraw).choosing(&Message::YesOffer).thinking();
        assert_eq!(table.said().contains("plays on"), table.game().outcome().is_none());
        table.game().outcome().is_some()
    };
    assert!(!agrees("B:WK22:BK29") && !agrees("B:W21-32:B1-10"));
    assert!(agrees(START) && agrees("B:WK29:BK22,K1"));
    // White has more, and is trapped.
    assert!(agrees("B:WK3,K6:BK2"));
}
