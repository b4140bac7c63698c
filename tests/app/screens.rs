//! Replays, reviews, lessons and lists.

use super::*;
use checkers::{
    app::{Action, Shown},
    coach::Lesson,
};

fn replaying() -> Harness {
    start().after("11-15 Enter 23-19 Enter 8-11 Enter g Right")
}

#[test]
fn a_replay_steps_and_jumps() {
    let run = replaying().after("Right Right Left");
    assert_eq!(run.history(), "11-15");
    let run = run.after("End");
    assert_eq!(run.history(), "11-15 23-19 8-11");
    assert_eq!(run.after("Home").history(), "");
}

#[test]
fn the_help_lists_the_keys_of_the_screen_in_view() {
    let help = replaying().after("?").screen(80, 24);
    assert!(help.contains("step forward") && !help.contains("pick, or"), "{help}");
}

#[test]
fn the_lessons_of_the_command_lead_to_a_game_and_save_none() {
    for rules in [Rules::SingleJump, Rules::English] {
        let mut run = start().opened_on(Action::Lessons, rules);
        for lesson in Lesson::all(rules) {
            while let Some(&answer) = lesson.answers(run.game()).first() {
                run = run.after(&format!("{answer} Enter")).waiting(1000);
            }
            run = run.after("Wait Enter");
        }
        assert!(matches!(run.app().shown(), Shown::Play(_)) && run.files().is_empty());
        assert!(run.said().starts_with("Now you know the rules."));
    }
}

#[test]
fn a_wrong_try_is_explained_and_offered_again() {
    let run = start().learning(Unit::Rules).after("n n n n 4-8 Enter");
    assert!(run.said().starts_with("That piece is far from a crown.") && run.history().is_empty());
    assert!(run.after("26-31 Enter").said().starts_with("Crowned!"));
}

#[test]
fn no_two_lines_of_a_page_share_an_action() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut run = start();
    for _ in 0..1500 {
        run = random_input(run, &mut random);
        let commands = run.app().bindings();
        for listed in commands.iter().filter(|command| command.page.is_some()) {
            let namesakes = commands
                .iter()
                .filter(|other| (other.page, &other.action) == (listed.page, &listed.action));
            assert_eq!(namesakes.count(), 1, "{:?}", listed.name);
        }
    }
}

#[test]
fn a_notice_ends_with_the_next_key_but_outlasts_a_move_of_the_cursor() {
    let refused = || timed(Players::default()).after("11-15 Enter r");
    assert!(refused().after("Left").said().contains("nothing to redo"));
    for key in ["p", "t", "PageUp", "i", "9"] {
        assert!(!refused().after(key).said().contains("nothing to redo"), "{key}");
    }
    assert!(!refused().waiting(70_000).said().contains("nothing to redo"));
}

#[test]
fn an_evening_has_no_board_and_teaches_its_own_rules() {
    let run = club::roll_call(start()).after("A Enter B Enter Down Down Down Right Up Up Enter");
    assert!(run.app().board().is_none() && run.app().rules() == Some(Rules::English));
    assert!(run.after("?").screen(100, 40).contains("jumps on while it can"));
}
