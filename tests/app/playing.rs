//! Making moves, ending games, and the clocks.

use std::time::Duration;

use checkers::{Outcome, Position, WinReason};

use super::*;
use checkers::app::{Gesture, Target};

#[test]
fn a_move_is_made_by_arrows_tab_or_typing() {
    for keys in [
        "Enter Up Right Enter",
        "Space k l Enter",
        "Enter Tab Tab Enter",
        "11-15 Enter",
        "١١-١٥ Enter",
        "11-16 Backspace 5 Enter",
    ] {
        assert_eq!(start().after(keys).history(), "11-15", "{keys}");
    }
}

#[test]
fn by_squares_the_cursor_stops_at_the_edge_as_seen_on_screen() {
    let far = "Left ".repeat(9) + &"Down ".repeat(9);
    assert_eq!(by_squares(Rules::SingleJump, START).after(&far).cursor(), 4);
    assert_eq!(by_squares(Rules::SingleJump, START).after("t").after(&far).cursor(), 29);
}

#[test]
fn tab_goes_round_the_pieces_that_can_move() {
    let stops = ["Tab", "Tab Tab", "Tab Tab Tab", "BackTab"];
    assert_eq!(stops.map(|keys| start().after(keys).cursor()), [10, 9, 12, 12]);
}

#[test]
fn an_only_move_is_not_played_for_the_player() {
    let run = at(Rules::SingleJump, "B:W15,32:B11").after("Tab Enter Tab");
    assert_eq!(run.history(), "");
    assert_eq!(run.after("Enter").history(), "11x18");
}

#[test]
fn by_squares_a_multiple_jump_is_entered_hop_by_hop() {
    let picked = || by_squares(Rules::English, "B:W6,15,32:B1,4").after("Enter");
    let skipped = picked().after("Up Up Up Up Left Left Left Left Enter");
    assert!(skipped.history().is_empty() && skipped.said().contains("one hop at a time"));
    let halfway = picked().after("Tab Enter Up Right Enter");
    assert!(halfway.said().contains("The jump must go on"));
    assert_eq!(halfway.after("Tab Enter").history(), "1x10x19");
}

#[test]
fn a_refused_move_keeps_the_piece_picked_and_the_board_as_it_was() {
    let run = by_squares(Rules::SingleJump, "B:W32:B15").after("Enter Down Left Enter");
    assert_eq!(run.said(), "Only kings move backward. Now go to 18 or 19 with the arrows.");
    assert_eq!(run.history(), "");
}

#[test]
fn by_squares_enter_on_another_piece_picks_it_instead() {
    assert_eq!(
        by_squares(Rules::SingleJump, START)
            .after("Enter Right Right Enter Up Right Enter")
            .history(),
        "10-14"
    );
}

#[test]
fn enter_clears_what_was_typed_even_if_refused() {
    assert_eq!(start().after("11-19 Enter 9-13 Enter").history(), "9-13");
}

#[test]
fn esc_cancels_before_it_opens_the_menu() {
    for keys in ["Enter Esc", "11- Esc"] {
        let run = start().after(keys);
        assert!(run.board().entry.unwrap().is_empty() && run.app().dialog().is_none());
        assert!(matches!(run.after("Esc").app().dialog(), Some(Dialog::Menu(_))));
    }
}

#[test]
fn ending_a_game_takes_a_confirmation() {
    let asked = start().after("11-15 Enter").choosing(&Message::Resign(None));
    let resigned = asked.after("Enter");
    assert_eq!(resigned.game().outcome(), None);
    let resigned = resigned.resigning();
    let win = Outcome::Win { winner: Side::Black, reason: WinReason::Resigned };
    assert_eq!(resigned.game().outcome(), Some(win));

    let asked = resigned
        .after("u Down Enter")
        .choosing(&Message::OpenNewGame)
        .after("Down Down Right Enter");
    assert_eq!((asked.history(), asked.game().outcome()), ("11-15".into(), None));
    assert_eq!(*asked.choosing(&Message::YesNewGame).game(), Game::new(Rules::English));
}

#[test]
fn one_key_starts_the_next_game_but_only_after_the_end() {
    assert_eq!(start().after("11-15 Enter n").history(), "11-15");
    let next = at(Rules::English, "B:W15:B11").after("11x18 Enter n");
    assert_eq!((next.game().position(), next.game().rules()), (Position::START, Rules::English));
}

#[test]
fn an_open_claim_takes_no_key() {
    let shuffle = "1-5 Enter 32-28 Enter 5-1 Enter 28-32 Enter ".repeat(2);
    let open = || at(Rules::SingleJump, "B:WK32:BK1").after(&shuffle);
    assert_eq!(open().after("1-6 Enter").game().moves().len(), 9);
    let claimed = open().choosing(&Message::ClaimADraw).choosing(&Message::YesDraw);
    assert!(matches!(claimed.game().outcome(), Some(Outcome::Draw(_))));
}

#[test]
fn clocks_start_with_the_first_move_and_each_move_adds_the_increment() {
    let run = timed(Players::default()).waiting(9000);
    assert_eq!((run.clock_times(), run.app().next_tick()), ([60, 60], None));
    let run = run.after("11-15 Enter").waiting(10_300);
    assert_eq!(
        (run.clock_times(), run.app().next_tick()),
        ([62, 50], Some(Duration::from_millis(700)))
    );
    assert_eq!(run.after("23-19 Enter").clock_times(), [62, 52]);
}

#[test]
fn a_crash_gives_back_less_than_five_seconds_of_a_long_think() {
    let run = timed(Players::default()).after("11-15 Enter");
    let run = (0..44).fold(run, |run, _| run.waiting(1000));
    assert_eq!(run.clock_times(), [62, 16]);
    assert_eq!(run.restarted().clock_times(), [62, 20]);
}

#[test]
fn a_paused_clock_stands_until_the_next_move() {
    let run = timed(Players::default()).after("11-15 Enter p").waiting(9000);
    assert_eq!((run.clock_times(), run.app().next_tick()), ([62, 60], None));
    assert_eq!(run.after("23-19 Enter").waiting(2000).clock_times(), [60, 62]);
}

#[test]
fn clocks_run_under_the_menu_and_stand_behind_a_list() {
    let run = timed(Players::default()).after("11-15 Enter Esc").waiting(5000);
    assert_eq!(run.after("g").waiting(9000).after("Esc").clock_times(), [62, 55]);
}

#[test]
fn running_out_loses_and_undo_gives_the_time_back() {
    let run = timed(Players::default()).after("11-15 Enter").waiting(60_000);
    let loss = Outcome::Win { winner: Side::Black, reason: WinReason::OutOfTime };
    assert_eq!(run.game().outcome(), Some(loss));
    let run = run.after("u").choosing(&Message::YesPlayOn);
    assert_eq!((run.game().outcome(), run.clock_times()), (None, [62, 60]));
    assert_eq!(run.after("r Down Enter").clock_times(), [62, 0]);
}

#[test]
fn a_question_lapses_when_the_flag_falls() {
    let asked = timed(Players::default()).after("11-15 Enter").choosing(&Message::Resign(None));
    assert!(asked.waiting(60_000).app().dialog().is_none());
}

#[test]
fn a_clock_is_minutes_and_seconds_within_reason() {
    let tag = |text: &str| TimeControl::from_minutes(text).map(TimeControl::tag);
    assert_eq!(["5+3", "0.5"].map(tag), [Some("300+3".into()), Some("30+0".into())]);
    for bad in ["", "0+3", "-1+0", "5+", "5+-1", "nan", "inf", "1e30", "5+99999999999"] {
        assert_eq!(tag(bad), None, "{bad}");
    }
}

#[test]
fn in_a_name_letters_are_only_letters() {
    let run = start().choosing(&Message::OpenNames).after("qu\u{202e}hjkl? Enter ر Enter");
    assert_eq!((&run.session().players, run.has_quit()), (&named("quhjkl?", "ر"), false));
}

#[test]
fn the_board_turns_for_each_player_only_when_asked() {
    let is_turned = |run: &Harness| run.board().is_turned;
    assert!(!is_turned(&start().after("11-15 Enter")));
    let run = start().choosing(&Message::OpenSettings).choosing(&Message::TurningChoice(false));
    let run = run.after("Esc Esc");
    assert!(!is_turned(&run) && is_turned(&run.after("11-15 Enter")));
}

#[test]
fn a_paste_is_moves_or_a_name_or_nothing() {
    let pasting = |run: Harness, text: &str| run.given(Input::Paste(text.into()));
    let run = pasting(start(), "1. 11-15 22-18\r\n2.15x22");
    assert_eq!(run.history(), "11-15 22-18 15x22");
    let run = pasting(run, "our usual quiz");
    assert!(run.said().contains("ignored") && !run.has_quit());
    let run = pasting(run, "25x18 1-2");
    assert!(run.said().contains("pasted move 2"));
    assert_eq!(run.history(), "11-15 22-18 15x22");
    let run = pasting(run.choosing(&Message::OpenNames), "Amel\nB.\x07").after("Enter Enter");
    assert_eq!(run.session().players, named("Amel B.", ""));
}

#[test]
fn a_letter_means_the_key_that_it_sits_on() {
    for undo in ["u", "U", "ع", "г", "Г"] {
        assert_eq!(start().after("11-15 Enter").after(undo).history(), "", "{undo}");
    }
    assert!(matches!(start().after("؟").app().dialog(), Some(Dialog::Help(_))));
    assert_eq!(start().after("11ء15 Enter").history(), "11-15");
}

#[test]
fn a_field_is_cleared_by_the_word_or_by_the_line() {
    let typed = |run: Harness, key| {
        run.after("Amel Space Ben Space").given(Input::Key(key)).after("x Enter")
    };
    let run = typed(typed(start().choosing(&Message::OpenNames), Key::ClearWord), Key::ClearLine);
    assert_eq!(run.session().players, named("Amel x", "x"));
}

#[test]
fn a_draw_is_claimed_on_a_move_that_would_repeat_a_third_time() {
    let shuffle = "1-5 Enter 32-28 Enter 5-1 Enter 28-32 Enter 1-5 Enter 32-28 Enter";
    let run = at(Rules::English, "B:WK32:BK1").after(shuffle);
    assert!(!run.said().contains("claim"));
    let run = run.after("5-1 Enter");
    assert!(run.said().contains("Press d") && run.game().claim().is_none());
    let run = run.choosing(&Message::ClaimADraw).choosing(&Message::YesDraw);
    assert!(matches!(run.saved()[0].game().outcome(), Some(Outcome::Draw(_))));
}

#[test]
fn enter_on_the_picked_piece_plays_its_one_move_or_says_what_to_do() {
    assert_eq!(
        by_squares(Rules::SingleJump, START).after("Left Left Enter Enter").history(),
        "12-16"
    );
    let run = start().after("Enter Wait Enter");
    assert!(run.history().is_empty() && run.said().starts_with("It has a choice. Go to 15 or 16"));
}

#[test]
fn prompts_speak_of_clicking_once_the_mouse_has_been_used() {
    let piece = Target::Square(checkers::Square::new(12).unwrap().cell());
    let run = start().given(Input::Mouse(Gesture::Press(piece)));
    assert_eq!(run.said(), "Now click 16.");
}
