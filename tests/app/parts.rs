//! The move entry, lists and forms behave alike on every screen.

use super::*;
use checkers::{
    app::{Suggestion, Target},
    coach,
};

#[test]
fn any_move_at_a_reviews_question_is_an_answer_and_no_study() {
    let asked = || blundered().after("v").thinking();
    for run in [
        asked().pasting("28-24"),
        asked().after("28-24 Enter"),
        asked().after("Space 28 Enter Wait Enter"),
        asked().clicking_square(28).clicking_square(24),
    ] {
        assert!(run.said().starts_with("Yes!") && run.files().len() == 1, "{}", run.said());
    }
}

#[test]
fn the_right_move_can_be_pasted_while_a_wrong_try_is_shown() {
    let run = blundered().after("v").thinking().after("27-23 Enter").thinking().waiting(900);
    assert!(run.pasting("28-24").said().starts_with("Yes!"));

    let run = start().given(Input::Action(checkers::app::Action::Puzzles(None)));
    let tasks = coach::puzzles(Rules::SingleJump);
    let task = tasks.iter().find(|task| task.start.position() == run.game().start()).unwrap();
    let right = expected_in(task, run.game()).unwrap();
    let wrong = *run.game().legal_moves().iter().find(|&&legal| legal != right).unwrap();
    let run = run.pasting(&wrong.to_string()).thinking().pasting(&right.to_string());
    assert_eq!(run.history(), right.to_string());
}

#[test]
fn digits_typed_during_the_reply_in_an_ending_are_kept() {
    let run = endings::practising(Rules::English, 0).after("i i");
    let [Suggestion::GoodMove(best)] = run.board().advice[..] else { panic!("no hint") };
    let run = run.after(&format!("{best} Enter 12")).thinking().waiting(900);
    assert_eq!((run.game().moves().len(), run.board().entry.unwrap().typed()), (2, Some("12")));
}

#[test]
fn a_replays_keys_work_after_space() {
    let choosing = || start().after("11-15 Enter g Right Space");
    assert!(matches!(choosing().after("?").app().dialog(), Some(Dialog::Help(_))));
    let turned = choosing().after("t");
    assert!(turned.board().is_turned && turned.board().entry.is_some());
}

#[test]
fn end_goes_to_the_last_line_of_the_roll_call_and_the_last_page_of_the_help() {
    let roll = club::roll_call(start()).after("Amel Enter Sami Enter End");
    assert!(roll.screen(80, 24).contains("▸ [x] Sami"));
    let help = start().after("? End");
    assert!(
        help.screen(40, 12).contains("quit") && !help.after("Up").screen(40, 12).contains("quit")
    );
}

#[test]
fn every_up_moves_in_long_standings() {
    let names: Vec<_> = ('A'..='X').map(|letter| format!("{letter}x")).collect();
    let mut run = club::evening_of(&names.join(" ")).after("s End");
    for _ in 0..23 {
        let before = run.screen(80, 24);
        run = run.after("Up");
        assert_ne!(run.screen(80, 24), before);
    }
}

#[test]
fn the_help_explains_the_screen_in_view() {
    for (run, words) in [
        (start(), "Black moves first"),
        (start().after("11-15 Enter g"), "Choose a game"),
        (start().after("11-15 Enter g Right"), "Step through"),
        (blundered().after("v"), "turned the game"),
        (start().learning(Unit::Rules), "Each lesson"),
        (start().given(Input::Action(checkers::app::Action::Puzzles(None))), "Find the move"),
        (start().learning(Unit::Endings), "best defence"),
        (study::setting_up(), "Put pieces"),
        (club::roll_call(start()), "Type each player"),
        (club::evening_of("Amel Sami"), "one board"),
    ] {
        let shown = run.after("?").screen(80, 24);
        assert!(shown.contains(words), "{shown}");
    }
}

#[test]
fn the_key_hints_take_two_rows_and_always_have_esc() {
    let mut random = fastrand::Rng::with_seed(8);
    let mut run = start();
    for _ in 0..600 {
        run = if run.has_quit() { run.restarted() } else { random_input(run, &mut random) };
        let shown = run.screen(80, 24);

        assert!(shown.lines().skip(22).any(|row| row.contains("Esc")), "{shown}");
    }
}

#[test]
fn a_review_and_a_replay_show_the_moves_and_a_click_goes_to_one() {
    let replay = start().after("11-15 Enter 23-19 Enter g Right");
    assert!(replay.screen(80, 24).contains("23-19"));
    assert_eq!(replay.clicking(Target::Move(2)).history(), "11-15 23-19");
    let review = blundered().after("v").thinking().after("End");
    assert!(review.screen(80, 24).contains("27-23??") && review.screen(80, 24).contains("21x14"));
    assert!(review.clicking(Target::Move(1)).said().contains("Find a better move"));
}

#[test]
fn setting_up_has_undo() {
    let run = study::setting_up();
    let first = run.game().clone();
    let run = run.after("b r m c u u u u");
    assert!(*run.game() == first && run.app().subject() == Subject::Position);
    assert!(run.after("u").said().starts_with("There is nothing to undo."));
}

#[test]
fn a_doubled_enter_in_the_menu_falls_on_a_harmless_line() {
    let run = club::evening_of("Amel Sami Zoe");
    let before = run.screen(80, 24);
    let run = run
        .after("Wait Enter Enter Esc Esc Enter Enter Esc Esc")
        .choosing(&Message::SomeoneLeaves)
        .after("Enter Esc Esc Esc");
    assert_eq!(run.screen(80, 24), before);
}

#[test]
fn a_text_field_has_a_cursor_that_goes_where_the_arrow_points() {
    for (keys, name, shown) in [
        ("Aml Left e", "Amel", "Ame|l"),
        ("mel Home A End x Left Delete", "Amel", "Amel_"),
        ("Le\u{301}a Left Left Right Backspace", "La", "L|a"),
        ("أمد Right Right ح", "أحمد", "ﺪﻤ|ﺣﺃ"),
        ("حمد Home أ Left Delete", "أحد", "ﺪ|ﺣﺃ"),
    ] {
        let run = start().choosing(&Message::OpenNames).after(keys);
        assert!(run.screen(80, 24).contains(shown), "{}", run.screen(80, 24));
        assert_eq!(run.after("Enter Enter").session().players, named(name, ""));
    }
}
