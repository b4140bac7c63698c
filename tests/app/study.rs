//! The study board, and setting up a position.

use std::fs;

use checkers::pdn::Reader;

use super::*;
use checkers::{
    app::{Action, Gesture, Shown, Suggestion, Target},
    exchange::collection::{self, Contents},
    store::Saved,
};

fn replaying() -> Harness {
    start().after("11-15 Enter 23-19 Enter 8-11 Enter").resigning().after("g Enter Right")
}

pub fn studied() -> Harness {
    replaying().after("22-18 Enter 15x22 Enter")
}

pub fn setting_up() -> Harness {
    at(Rules::English, "B:W21,23,25:B5,9,14").choosing(&Message::OpenNewGame).after("End Enter")
}

/// The moves of the one study on disk.
fn study(run: &Harness) -> String {
    let texts = run.files().into_iter().filter_map(|path| match Saved::read(&path).unwrap() {
        Saved::Study(study) => {
            Some(study.tree.to_string().split_once("\n\n").unwrap().1.trim_end().replace('\n', " "))
        }
        Saved::Game(_) => None,
    });
    texts.collect::<Vec<_>>().join(" | ")
}

#[test]
fn a_move_by_cursor_by_typing_or_by_mouse_begins_a_side_line() {
    let runs = [
        replaying().after("Space Right Space Wait Space"),
        replaying().after("21-17 Enter"),
        replaying().clicking_square(21).clicking_square(17),
    ];
    for run in runs {
        assert_eq!(study(&run), "1. 11-15 23-19 (1... 21-17) 2. 8-11 *");
    }
}

#[test]
fn following_the_game_changes_nothing() {
    let run = replaying().after("23-19 Enter Left Right e e");
    assert_eq!((run.history(), run.files().len()), ("11-15 23-19".into(), 1));
}

#[test]
fn lines_are_entered_left_annotated_promoted_and_deleted() {
    let run = studied().after("m");
    assert_eq!(run.history(), "11-15");
    let run = run.after("o ! c sharp Enter");
    assert_eq!(study(&run), "1. 11-15 23-19 (1... 22-18! {sharp} 2. 15x22) 2. 8-11 *");
    let run = run.after("p");
    assert_eq!(study(&run), "1. 11-15 22-18! {sharp} (1... 23-19 2. 8-11 {1-0}) 2. 15x22 *");
    assert!(!run.said().contains("won"));
    assert_eq!(study(&run.after("o d Down Enter")), "1. 11-15 22-18! {sharp} 2. 15x22 *");
}

#[test]
fn a_click_on_the_move_list_goes_there() {
    let run = studied().after("m");
    assert!(run.screen(80, 24).contains("1...22-18 2.15x22"));
    assert_eq!(
        run.given(Input::Mouse(Gesture::Press(Target::Item(4)))).history(),
        "11-15 22-18 15x22"
    );
}

#[test]
fn a_study_survives_a_kill_goes_on_in_its_own_file_and_leaves_the_game_alone() {
    let run = replaying();
    let game = run.files().remove(0);
    let original = fs::read(&game).unwrap();
    let run = run.after("22-18 Enter").restarted().after("g Down");
    assert!(run.screen(80, 24).contains("Study") && !run.said().contains("Skipped"));
    let run = run.after("Enter Right Right Right 22-17 Enter");
    assert_eq!(study(&run), "1. 11-15 23-19 (1... 22-18) 2. 8-11 (2. 8-11 22-17) *");
    assert_eq!(fs::read(game).unwrap(), original);
}

#[test]
fn a_study_that_cannot_be_saved_asks_before_quitting() {
    let run = setting_up().after("s");
    fs::write(run.home().join(".work"), "in the way").unwrap();
    let run = run.after("14-17 Enter q");
    assert!(!run.has_quit() && run.app().dialog().is_some());
    fs::remove_file(run.home().join(".work")).unwrap();
    let run = run.after("Esc q");
    assert!(run.has_quit() && study(&run) == "1. 14-17 *");
}

#[test]
fn the_engine_shows_three_moves_follows_each_step_and_stops_by_itself() {
    let run = setting_up().after("s e").thinking();
    let Shown::Replay(replay) = run.app().shown() else { panic!("no replay") };
    assert_eq!(replay.best_lines().unwrap().lines.len(), 3);
    assert!(
        matches!(run.board().advice[..], [Suggestion::GoodMove(best)] if best.to_string() == "14-17")
    );
    let run = run.after("14-17 Enter");
    assert!(run.app().is_thinking() && run.board().advice.is_empty());
}

#[test]
fn a_position_is_set_up_by_keys_mouse_and_paste() {
    let fen = |run: &Harness| run.game().position().to_string();
    let run = setting_up().after("c w w m").clicking_square(29).clicking_square(1);
    assert_eq!(fen(&run), "W:WK15:B1,K29");
    assert!(run.said().ends_with("W:WK15:B1,K29"));
    let run = run.given(Input::Paste("[FEN \"B:W21-32:B1-12\"]".into())).after("Up Up Up Right b");
    assert!(run.said().starts_with("A side has 12 pieces at most."));
    assert!(run.given(Input::Paste("B:W33:B1".into())).said().contains("not a square"));
}

#[test]
fn an_impossible_position_is_explained_and_not_played() {
    let run = setting_up().after("c b p");
    assert!(run.said().starts_with("White needs at least one piece.") && run.played().is_none());
    assert!(run.screen(80, 24).contains("Black to move"));
}

#[test]
fn a_position_is_played_or_kept_with_its_solution() {
    let run = setting_up().choosing(&Message::KeepAsAProblem).thinking();
    let text = fs::read(run.home().join("problems/problems.pdn")).unwrap();
    let problem = Reader::new(&text[..]).unwrap().next().unwrap().unwrap().game;
    assert_eq!(problem.moves().next().unwrap().to_string(), "14-17");
    let run = run.choosing(&Message::PlayTheComputer);
    assert_eq!(
        (run.game().position(), run.session().players.computer.unwrap().side),
        (problem.start(), Side::White)
    );
}

#[test]
fn a_study_whose_save_failed_gets_its_own_file_in_the_end() {
    let run = setting_up().after("s 9-13 Enter c precious Enter");
    let run = run.choosing(&Message::OpenSetUp).after("s");
    let work = run.home().join(".work");
    fs::remove_dir_all(&work).unwrap();
    fs::write(&work, "in the way").unwrap();
    let run = run.after("21-17 Enter");
    assert!(run.said().starts_with("Study not saved") && !run.said().contains("is kept"));
    let run = run.after("g Enter");
    fs::remove_file(work).unwrap();
    assert_eq!(study(&run.closed()), "1. 9-13 {precious} * | 1... 21-17 *");
}

#[test]
fn stepping_back_out_of_a_side_line_returns_to_the_game() {
    assert_eq!(studied().after("Left Right").history(), "11-15 22-18 15x22");
    assert_eq!(studied().after("Left Left Right").history(), "11-15 23-19");
}

#[test]
fn a_game_from_a_file_says_that_it_has_a_study() {
    let opening = |run: Harness, text: &str| {
        let tree = Reader::new(text.as_bytes()).unwrap().trees().next().unwrap().unwrap();
        run.opened_on(Action::OpenGame(Box::new(tree)), Rules::default())
    };
    let run = opening(opening(start(), "11-15 23-19").after("9-13 Enter"), "11-15 23-19");
    assert!(run.said().starts_with("You have a study of this game"));
    assert!(!opening(run, "11-15 22-18").said().contains("study"));
}

fn book() -> Harness {
    let title = "The collected problems of the grand old masters of draughts, volume two, number";
    let problem = |number| {
        format!(
            "[Event \"{title} {number}\"][Black \"To play and win\"][FEN \"B:W18:B14\"] 14x23 1-0\n"
        )
    };
    let lettered = "[Black \"Léa\"][White \"أحمد\"] 1. c3-d4 f6-e5 1-0\n";
    let run = start();
    let path = run.home().join("book.txt");
    std::fs::write(&path, [&problem(71), &problem(72), lettered].concat()).unwrap();
    let Ok(Contents::List(name, entries)) = collection::contents(&path) else { panic!() };
    run.opened_on(Action::ListFile(name, entries), Rules::default())
}

#[test]
fn a_books_rows_can_be_told_apart_and_its_aims_are_not_players() {
    for width in [40, 80, 120] {
        let shown = book().screen(width, 24);
        assert!(shown.contains("er 71 ") && shown.contains("er 72 "), "{shown}");
        assert!(!shown.contains("win won") && !shown.contains("Black - White"), "{shown}");
    }
}

#[test]
fn a_problems_aim_is_its_caption_in_a_replay_and_never_its_winner() {
    let run = book().after("Enter");
    assert!(run.said().contains("number 71, To play and win"), "{}", run.said());
    let shown = run.after("End").screen(80, 24);
    assert!(shown.contains("14x23") && !shown.contains("To play"), "{shown}");
}

#[test]
fn a_name_is_found_without_its_accent_or_hamza_and_is_no_winner_while_its_side_is_in_doubt() {
    for typed in ["lea", "احمد"] {
        let run = book().pasting(typed);
        let shown = run.screen(80, 24);
        assert!(
            shown.contains("1 of 1") && shown.contains("1-0") && !shown.contains("won"),
            "{shown}"
        );
        let replayed = run.after("Enter End").screen(80, 24);
        assert!(replayed.contains("22-18") && !replayed.contains("Léa"), "{replayed}");
    }
}
