//! From sitting down to the rematch: the form, the clocks, looking back, and the end.

use std::time::Duration;

use super::*;
use checkers::app::{Shown, Target};

fn match_of_two() -> Harness {
    timed(named("Amel", "Sami")).after("11-15 Enter 22-18 Enter 15x22 Enter")
}

fn shown_moves(run: &Harness) -> usize {
    run.board().shown().moves().len()
}

#[test]
fn two_names_and_a_clock_take_at_most_twelve_keys_and_are_remembered() {
    let keys = "Esc Down Enter Amel Enter Sami Enter Down Right Right Enter Down Enter";
    assert!(keys.split(' ').count() - 2 <= 12);
    let run = start().after("9-13 Enter").after(keys).after("11-15 Enter").restarted();
    let run = run.choosing(&Message::OpenNewGame).after("Zoe Enter Down Enter Down Enter");
    assert_eq!(run.session().players, named("Zoe", "Sami"));
    assert_eq!((run.clock_times(), run.history()), ([300, 300], String::new()));
}

#[test]
fn the_computer_takes_one_side_and_typing_takes_it_back() {
    let players = |keys| {
        let form = timed(named("Amel", "Sami")).choosing(&Message::OpenNewGame);
        form.after(keys).after("Home Down Down Enter").session().players.clone()
    };
    assert_eq!(
        players("Down Right"),
        Players { computer: computer_as(Side::White).computer, ..named("Amel", "") }
    );
    assert_eq!(players("Down Right Up Right").computer, computer_as(Side::Black).computer);
    assert_eq!(players("Down Right Left"), named("Amel", "Sami"));
    assert_eq!(players("Zoe Left"), named("Zoe", "Sami"));
    assert_eq!(players("Down Left Z"), named("Amel", "Z"));
}

#[test]
fn a_held_enter_does_not_start_a_game_from_the_form() {
    let run = match_of_two().resigning().after("Esc Down Enter Enter Enter Enter Enter");
    assert!(run.session().is_over() && matches!(run.app().dialog(), Some(Dialog::NewGame(_))));
}

#[test]
fn a_position_that_is_set_up_keeps_the_forms_players_and_clock() {
    let run = timed(named("Amel", "Sami")).choosing(&Message::OpenNewGame).after("End Enter b p");
    assert!(run.said().starts_with("A new game"));
    assert_eq!((&run.session().players, run.clock_times()), (&named("Amel", "Sami"), [60, 60]));
}

#[test]
fn the_end_names_the_winner_and_enter_takes_the_rematch_after_a_moment() {
    let run = match_of_two().resigning();
    let shown = run.screen(80, 24);
    for words in ["Black wins · Amel", "Sami resigned.", "Rematch", "Review", "New players"] {
        assert!(shown.contains(words), "{shown}");
    }
    let run = run.waiting(700).after("Enter").clicking(Target::Item(0));
    assert!(run.session().is_over());
    let run = run.waiting(300).after("Enter");
    assert_eq!((&run.session().players, run.history()), (&named("Sami", "Amel"), String::new()));

    let ended = || match_of_two().resigning().waiting(1000);
    assert!(matches!(ended().after("Down Enter").app().shown(), Shown::Replay(_)));
    assert!(matches!(ended().after("Up Enter").app().dialog(), Some(Dialog::NewGame(_))));
}

#[test]
fn confetti_passes_and_the_computer_gets_none() {
    let resigned = |players| {
        let session = Session::new(Game::new(Rules::SingleJump), players, None);
        Harness::with_settings(session, "").resigning()
    };
    let run = resigned(Players::default());
    assert!(run.board().confetti.is_some());
    let run = run.waiting(1000);
    assert_eq!((run.board().confetti, run.app().next_tick()), (None, None));
    assert_eq!(resigned(computer_as(Side::White)).board().confetti, None);
}

#[test]
fn sentences_use_the_players_names() {
    assert!(match_of_two().said().starts_with("Amel took 1 piece."));
    assert!(
        match_of_two()
            .clicking_square(9)
            .said()
            .starts_with("That piece is Amel's. It is Sami's turn.")
    );
    assert!(
        match_of_two()
            .choosing(&Message::Resign(None))
            .screen(150, 48)
            .contains("Sami, do you give up")
    );
    assert!(match_of_two().after("d").screen(150, 48).contains("Sami offers a draw. Amel,"));
}

#[test]
fn either_player_resigns_and_undoing_that_asks_first() {
    let run = match_of_two().choosing(&Message::Resign(None)).after("Esc Esc Enter");
    let place = run.lines().iter().rposition(|line| matches!(line, Message::Resign(_))).unwrap();
    let run = run.clicking(Target::Item(place)).choosing(&Message::YesResign);
    assert!(run.said().starts_with("Amel resigned."));
    let run = run.after("u Enter");
    assert!(run.session().is_over());
    assert!(!run.after("u Down Enter").session().is_over());
    assert!(match_of_two().after("d Down Enter u").app().dialog().is_some());
}

#[test]
fn taking_back_a_resignation_gives_nobody_time_and_redoing_it_asks() {
    let run = match_of_two().waiting(30_000).resigning().after("u Down Enter");
    assert_eq!(run.clock_times(), [64, 32]);
    assert!(!run.after("r Enter").session().is_over());
}

#[test]
fn the_sentence_says_how_to_claim_a_draw() {
    let shuffle = "1-5 Enter 32-28 Enter 5-1 Enter 28-32 Enter ".repeat(2);
    let run = at(Rules::SingleJump, "B:WK32:BK1").after(&shuffle);
    assert!(run.screen(80, 24).contains("Press d to claim a draw"));
    assert!(run.after("d Down Enter").session().is_over());
}

#[test]
fn a_clock_that_runs_low_has_a_sign_and_then_tenths() {
    let run = timed(Players::default()).after("11-15 Enter").waiting(40_000);
    assert!(run.screen(80, 24).contains(" 0:20"));
    let run = run.waiting(1000);
    assert!(run.screen(80, 24).contains("!0:19!"));
    let run = run.waiting(9000);
    assert_eq!(run.app().next_tick(), Some(Duration::from_millis(100)));
    assert!(run.waiting(650).screen(80, 24).contains("!0:09.4!"));
}

#[test]
fn a_pause_says_how_to_go_on_and_asks_for_no_move() {
    let run = match_of_two().after("r p");
    assert_eq!(run.said(), "The clocks are paused. Press Enter to go on.");
    assert!(run.screen(40, 12).contains("Paused") && run.board().entry.is_none());
    let run = run.after("Enter");
    assert!(!run.session().is_paused() && run.board().entry.unwrap().is_empty());
}

#[test]
fn looking_back_touches_neither_the_record_nor_the_running_clock() {
    let run = match_of_two();
    let saved = run.saved();
    let run = run.after("PageUp PageUp PageUp PageUp PageDown").waiting(5000);
    assert_eq!((shown_moves(&run), run.clock_times(), run.saved()), (1, [64, 57], saved));
    let shown = run.screen(80, 24);
    assert!(shown.contains("Looking back") && shown.contains("White to move"), "{shown}");
    let run = run.clicking(Target::Move(2));
    assert_eq!(shown_moves(&run), 2);
    assert_eq!(shown_moves(&run.after("End").choosing(&Message::LookBack).after("Enter")), 1);
}

#[test]
fn any_move_key_returns_to_the_present_and_does_nothing_else() {
    let present = match_of_two().board().entry.cloned();
    let past = || match_of_two().after("PageUp");
    let by_key = ["Enter", "Space", "Left", "Up", "Tab", "2", "Esc"].map(|key| past().after(key));
    for run in by_key.into_iter().chain([past().clicking_square(25), past().pasting("25x18")]) {
        assert_eq!((shown_moves(&run), run.board().entry), (3, present.as_ref()));
        assert!(run.app().dialog().is_none());
    }
}

#[test]
fn twelve_pieces_taken_are_shown_whole_and_none_is_not_shown() {
    let (mut game, mut random) = (Game::new(Rules::English), fastrand::Rng::with_seed(1));
    while let Some(chosen) = random.choice(game.legal_moves().to_vec()) {
        game.play(chosen).unwrap();
    }
    let session = Session::new(game, named("Amel", "Sami"), TimeControl::from_minutes("5"));
    assert!(Harness::with(session).screen(80, 24).contains(&"●".repeat(12)));
    let shown = match_of_two().resigning().after("n").screen(80, 24);
    assert!(shown.contains("1 win") && !shown.contains("0 wins") && !shown.contains("took"));
}
