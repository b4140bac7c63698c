//! From sitting down to the rematch: the form, the clocks, looking back, and the end.

use std::time::Duration;

use super::*;
use checkers::{
    app::{Shown, Target},
    ui::{Capabilities, Colours},
};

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
fn the_computer_has_a_line_of_its_own_and_left_in_a_name_moves_the_cursor() {
    let players = |keys: &str| {
        let form = timed(named("Amel", "Sami")).choosing(&Message::OpenNewGame);
        form.after(keys).after("PageUp PageUp Down Down Enter").session().players.clone()
    };
    let computer = "Down Down Down Down Down Right Down Right";
    assert_eq!(
        players(computer),
        Players { computer: computer_as(Side::White).computer, ..named("Amel", "") }
    );
    assert_eq!(players(&format!("{computer} PageUp Down Z")), named("Amel", "Z"));
    assert_eq!(players("Down Left r"), named("Amel", "Samri"));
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
    let run = (0..8).fold(run, |run, _| run.waiting(300).after("Enter"));
    assert!(run.session().is_over());
    let run = run.waiting(1500).after("Enter");
    assert_eq!((&run.session().players, run.history()), (&named("Sami", "Amel"), String::new()));

    let ended = || match_of_two().resigning().waiting(1000);
    assert!(matches!(ended().after("Down Enter").app().shown(), Shown::Replay(_)));
    assert!(matches!(ended().after("Up Enter").app().dialog(), Some(Dialog::NewGame(_))));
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
    assert!(match_of_two().after("d").screen(150, 48).contains("Amel offers a draw. Sami,"));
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
fn a_low_clock_rings_once_and_has_a_sign_where_there_is_no_colour() {
    let bare = Capabilities { colours: Colours::None, ..Capabilities::default() };
    let screen = |run: &Harness| harness::text_of(&run.drawn(bare, 80, 24));
    let mut run = timed(Players::default()).after("11-15 Enter").waiting(40_000);
    assert!(screen(&run).contains(" 0:20") && !run.take_bell());
    let mut run = run.waiting(1000);
    assert!(
        screen(&run).contains("!0:19!") && !run.screen(80, 24).contains('!') && run.take_bell()
    );
    let mut run = run.after("23-19 Enter 9-13 Enter").waiting(11_000);
    assert_eq!((run.app().next_tick(), run.take_bell()), (Some(Duration::from_millis(100)), false));
    let run = run.waiting(650);
    assert!(screen(&run).contains("!0:09.4!") && run.waiting(10_000).take_bell());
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
    let run = run.after("PageUp PageUp PageUp PageUp PageDown");
    assert_eq!(run.saved(), saved);
    let run = run.waiting(5000);
    // The running clock is saved, just as in a game that was left alone.
    let left_alone = match_of_two().waiting(5000);
    let [saved, expected] = [&run, &left_alone].map(|run| {
        run.saved()
            .iter()
            .map(|saved| (saved.game().clone(), saved.clock().copied()))
            .collect::<Vec<_>>()
    });
    assert_eq!((shown_moves(&run), run.clock_times(), saved), (1, [64, 57], expected));
    let shown = run.screen(80, 24);
    assert!(shown.contains("Looking back") && shown.contains("White to move"), "{shown}");
    let run = run.clicking(Target::Move(2));
    assert_eq!(shown_moves(&run), 2);
    assert_eq!(shown_moves(&run.after("End").choosing(&Message::LookBack).after("Wait Enter")), 1);
}

#[test]
fn in_the_past_the_arrows_step_and_enter_esc_or_a_move_returns() {
    let present = match_of_two().board().entry.cloned();
    let past = || match_of_two().after("PageUp");
    assert_eq!(shown_moves(&past().after("Left Left Left Right")), 1);
    for run in ["Enter", "Space", "Esc", "Right"]
        .map(|key| past().after(key))
        .into_iter()
        .chain([past().clicking_square(25)])
    {
        assert_eq!((shown_moves(&run), run.board().entry), (3, present.as_ref()));
        assert!(run.app().dialog().is_none());
    }
    assert_eq!(shown_moves(&past().after("25x18 Enter")), 4);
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

fn best_of(games: u16) -> Harness {
    let terms = checkers::model::Terms { games: games.try_into().ok(), ..Default::default() };
    Harness::with(Session::on_terms(Rules::SingleJump, named("Amel", "Sami"), None, terms))
}

#[test]
fn a_match_ends_once_it_is_decided_and_survives_a_closed_window() {
    // Amel wins as Black, and then as White.
    let run = best_of(3).after("11-15 Enter").resigning().restarted();
    assert!(
        run.screen(80, 24).contains("Game 2 of 3") && !run.screen(80, 24).contains("the match")
    );
    let run = run.resigning().restarted();
    for (width, height) in [(40, 12), (80, 24), (170, 48)] {
        let shown = run.screen(width, height);
        assert!(shown.contains("White wins") && shown.contains("Amel wins the"), "{shown}");
    }
    let run = run.after("n");
    assert!(run.screen(80, 24).contains("Game 1 of 3") && run.session().score().games() == 0);
    assert!(
        best_of(2)
            .resigning()
            .after("n 11-15 Enter 22-18 Enter")
            .resigning()
            .screen(80, 24)
            .contains("The match is drawn")
    );
}

#[test]
fn the_form_takes_any_time_for_each_player_and_it_follows_them() {
    let form = || start().choosing(&Message::OpenNewGame).after("Down Down Down");
    let run = form()
        .after("20+0 Enter Down Down Down Down 3+5 Enter Wait Enter 11-15 Enter 23-19 Enter")
        .restarted();
    assert_eq!(run.clock_times(), [1200, 185]);
    assert_eq!(run.resigning().after("n").clock_times(), [180, 1200]);
    assert!(form().after("2o Enter").screen(80, 24).contains("Type the minutes"));
}

#[test]
fn two_players_cannot_have_one_name() {
    for (line, keys) in [
        (Message::OpenNewGame, "Amel Enter amel Enter Wait Enter"),
        (Message::OpenNames, "Amel Enter amel Enter"),
    ] {
        let run = start().choosing(&line).after(keys);
        assert!(
            run.screen(80, 24).contains("Both players are called") && run.app().dialog().is_some()
        );
    }
}

#[test]
fn a_reopened_game_waits_for_a_key() {
    let run = match_of_two().restarted().waiting(600_000);
    assert!(run.said().contains("The clock waits") && run.clock_times() == [64, 62]);
    assert_eq!(run.after("Left").waiting(2000).clock_times(), [64, 60]);
}

#[test]
fn undo_gives_no_free_thinking() {
    let run = match_of_two().waiting(10_000).after("u").waiting(5000);
    assert_eq!(run.clock_times(), [57, 52]);
    assert_eq!(run.after("r u r").clock_times(), [59, 52]);
}

#[test]
fn a_doubled_n_in_a_review_starts_no_game() {
    assert_eq!(blundered().after("v").thinking().after("n n").app().subject(), Subject::Review);
}

#[test]
fn a_long_ending_is_counted_towards_its_forty_moves() {
    let shuffle = |count| "1-5 Enter 32-28 Enter 5-1 Enter 28-32 Enter ".repeat(count);
    let run = at(Rules::SingleJump, "B:WK32:BK1").after(&shuffle(4)).after("1-6 Enter 32-27 Enter");
    assert!(!run.said().contains("of the 40"));
    assert!(run.after("6-10 Enter 27-23 Enter").said().contains("10 of the 40"));
}

#[test]
fn two_names_have_a_record_that_counts_each_game_once() {
    // Amel's win is taken back, and the game is drawn instead. She wins the next.
    let run = match_of_two().resigning().after("u y d y n").resigning();
    assert!(!run.screen(150, 48).contains("All their games"));
    let run = run.choosing(&Message::OpenNewGame).after("sami Enter amel Enter Down Enter");
    assert!(
        run.screen(150, 48).contains("All their games: amel 1, sami 0, 1 drawn."),
        "{}",
        run.screen(150, 48)
    );
}

#[test]
fn a_saved_game_is_written_to_a_file_and_removed_with_undo() {
    let run = match_of_two().resigning().after("n 9-13 Enter g");
    assert!(run.screen(80, 24).contains(" Game 1"), "{}", run.screen(80, 24));
    let target = run.home().join("copy.txt");
    let write = |run: Harness| {
        run.after("Left")
            .choosing(&Message::WriteToAFile)
            .given(Input::Key(Key::ClearLine))
            .pasting(target.to_str().unwrap())
            .after("Enter")
    };
    let run = write(write(run));
    assert!(
        run.said().contains("there already")
            && std::fs::read_to_string(&target).unwrap().contains("1. 9-13")
    );
    let before = run.files();
    let run = run.after("Delete Delete").closed();
    assert!(
        run.files().is_empty()
            && std::fs::read_dir(run.home().join("removed")).unwrap().count() == 2
    );
    assert_eq!(run.after("u u").files(), before);
}

#[test]
fn left_and_right_change_a_setting() {
    use checkers::model::Theme;
    let theme = |keys| start().choosing(&Message::OpenSettings).after(keys).app().settings().theme;
    assert_eq!(
        ["Enter", "Left", "Right", "Wait Enter Left"].map(theme),
        [Theme::Wood, Theme::HighContrast, Theme::Green, Theme::Wood]
    );
}
