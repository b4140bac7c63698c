//! The computer's moves, and hints.

use std::time::Duration;

use super::*;

fn against_the_computer(side: Side) -> Harness {
    Harness::with(Session::new(Game::new(Rules::SingleJump), computer_as(side), None))
}

fn moves(run: &Harness) -> usize {
    run.game().moves().len()
}

#[test]
fn nothing_is_thought_about_unasked() {
    let run = start().after("11-15 Enter");
    assert_eq!((run.app().is_thinking(), run.app().next_tick()), (false, None));
}

#[test]
fn the_computers_move_comes_slowly_enough_to_follow() {
    let run =
        against_the_computer(Side::White).after("11-15 Enter 22-18 Enter").thinking().waiting(500);
    assert_eq!((moves(&run), run.app().next_tick()), (1, Some(Duration::from_millis(400))));
    let run = run.waiting(400);
    assert_eq!((moves(&run), run.app().is_thinking()), (2, false));
}

#[test]
fn undo_against_the_computer_takes_back_a_whole_turn() {
    let run = against_the_computer(Side::Black).thinking().waiting(900).after("u");
    assert_eq!(moves(&run), 1);
    let run = run.after("Tab Enter Tab Enter").thinking().waiting(900).after("u");
    assert_eq!((moves(&run), run.app().is_thinking()), (1, false));
    assert_eq!(moves(&run.after("r")), 3);
}

#[test]
fn an_undo_and_redo_around_an_answer_do_not_leave_the_computer_thinking() {
    let run = against_the_computer(Side::White).after("11-15 Enter");
    assert_eq!(moves(&run.thinking().after("u r").thinking().waiting(900)), 2);

    let run = against_the_computer(Side::White).after("11-15 Enter");
    let late = run.next_finding();
    let run = run.after("u 9-13 Enter").given(late);
    assert!(run.app().is_thinking());
    assert_eq!(moves(&run.thinking().waiting(900)), 2);
}

#[test]
fn a_person_may_be_called_computer() {
    let run = timed(named("Computer (easy)", "")).after("11-15 Enter 22-18 Enter").restarted();
    assert_eq!(run.session().players, named("Computer (easy)", ""));
    assert!(!run.app().is_thinking());
}

#[test]
fn asking_for_a_hint_puts_the_piece_down() {
    let held = |keys| start().after(keys).board().entry.unwrap().held().len();
    assert_eq!((held("Enter"), held("Enter i")), (1, 0));
}

#[test]
fn a_move_drops_the_hint() {
    let run = start().after("i");
    assert!(run.app().is_thinking());
    assert!(!run.after("11-15 Enter").app().is_thinking());
}

#[test]
fn the_computer_does_not_pay_for_holding_its_move_back() {
    let run = timed(computer_as(Side::White)).after("11-15 Enter");
    assert_eq!(run.thinking().waiting(900).clock_times(), [62, 62]);
}

#[test]
fn the_computer_hurries_when_its_time_is_short() {
    let control = TimeControl::from_minutes("0.1");
    let session = Session::new(Game::new(Rules::SingleJump), computer_as(Side::White), control);
    let run = Harness::with(session).after("11-15 Enter").waiting(100);
    assert_eq!(run.session().time_to_think(), Duration::from_millis(200));
}

#[test]
fn the_computers_move_leaves_a_half_typed_one() {
    let run = against_the_computer(Side::White).after("9-13 Enter 1").thinking().waiting(900);
    assert_eq!((moves(&run), run.board().entry.unwrap().typed()), (2, Some("1")));
}

#[test]
fn the_menu_holds_still_while_the_computer_moves() {
    let run = against_the_computer(Side::White).after("9-13 Enter Esc Enter");
    assert_eq!(run.lines(), run.thinking().waiting(900).lines());
}

#[test]
fn a_hint_puts_the_cursor_on_its_piece() {
    let run = at(Rules::SingleJump, "B:W5,23:B1,10,14").after("i").thinking();
    assert_eq!(run.after("i Enter").board().entry.unwrap().held()[0].number(), 14);
}
