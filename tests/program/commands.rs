//! The commands that print.

use std::process::Command;

use crate::support::{Home, PROGRAM};

#[test]
fn moves_prints_each_full_path_and_nothing_else() {
    let fen = "B:W14,16,23:B9,12";
    assert_eq!(Home::new().run(&["moves", "--fen", fen], "").out, "9x18\n12x19\n");
    let english = Home::new().run(&["moves", "--rules", "english", "--fen", fen], "");
    assert_eq!((english.status, &*english.out, &*english.err), (0, "9x18x27\n12x19x26\n", ""));
}

#[test]
fn perft_prints_the_count() {
    assert_eq!(Home::new().run(&["perft", "7"], "").out, "180018\n");
    assert_eq!(Home::new().run(&["perft", "0", "--rules", "english"], "").out, "1\n");
}

#[test]
fn a_failure_has_its_status_and_its_cause() {
    for (args, status, cause) in [
        (&["moves", "--fen", "B:W33:B1"][..], 1, "\"33\" is not a square"),
        (&["moves", "--rules", "russian"], 2, "single-jump or english"),
        (&["--\x1b[2J\x07"], 2, "'--[2J'"),
        (&["perft"], 2, "DEPTH"),
        (&[], 1, "terminal"),
    ] {
        let run = Home::new().run(args, "");
        assert_eq!((run.status, &*run.out), (status, ""), "{args:?}");
        assert!(run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let run = Command::new(PROGRAM).arg("moves").stdout(writer).output().unwrap();
    assert!(run.status.success() && run.stderr.is_empty());
}

#[test]
fn check_prints_a_line_for_each_game() {
    let run = Home::new().run(&["check", "-"], "11-18 *\n[FEN \"B:W15,32:B11\"] 11x18 *");
    let expected = "1\terror\tline 1: Black cannot play 11-18: that is too far\n2\tok\tW:W32:B18\n";
    assert_eq!((run.status, &*run.out), (1, expected));
    assert_eq!(Home::new().run(&["check", "-"], "11-15").status, 0);
}

#[test]
fn what_is_not_pdn_gets_a_clear_message() {
    for (args, input, cause) in [
        (&["check", "no-such-file"][..], &b""[..], "cannot read no-such-file"),
        (&["check", "."], b"", "is a folder"),
        (&["check", "-"], b"", "no games"),
        (&["check", "-"], b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (&["open", "-", "--game", "2"], b"11-15", "no game 2"),
        (&["open", "-", "--plain"], b"11-15 * 9-13 *", "--game N"),
        (&["export"], b"", "no saved game"),
    ] {
        let run = Home::new().run(args, input);
        assert!(run.status == 1 && run.out.is_empty() && run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn best_prints_the_move_the_score_and_the_line() {
    let run = Home::new().run(&["best", "--fen", "B:W5,23:B1,10,14"], "");
    assert_eq!(run.out, "14-18\twin:3\t14-18 23x14 10x17\n");
    let over = Home::new().run(&["best", "--fen", "W:W5:B1"], "");
    assert!(over.status == 1 && over.out.is_empty() && over.err.contains("no move"));
}

#[test]
fn review_marks_and_explains_a_turning_point() {
    let game = "[FEN \"W:W21,25,27,28,29:B1,4,5,9,14\"] 27-23 {Hm.} 14-17 21x14 9x27 1-0";
    let run = Home::new().run(&["review", "-"], game);
    assert!(run.out.contains("27-23??") && run.out.contains("{Hm. It allows 14-17"), "{}", run.out);
    assert_eq!(Home::new().run(&["review", "-"], &run.out).out, run.out);
    assert_eq!(
        Home::new().run(&["check", "-"], run.out).out,
        Home::new().run(&["check", "-"], game).out
    );
}

#[test]
fn a_list_of_too_many_games_is_refused_with_the_limit() {
    let run = Home::new().run(&["open", "-"], "11-15 *\n".repeat(500_001));
    assert!(run.status == 1 && run.err.contains("limit of 500000"), "{}", run.err);
}

#[test]
fn completions_name_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(Home::new().run(&["completions", shell], "").out.contains("perft"), "{shell}");
    }
    assert_eq!(Home::new().run(&["completions", "csh"], "").status, 2);
}

#[test]
fn a_game_that_may_be_russian_is_read_with_a_warning() {
    let run = Home::new().run(&["check", "-"], "1. c3-d4 f6-e5 1-0");
    assert!(
        run.status == 0 && run.out.starts_with("1\tok") && run.err.contains("taken as English")
    );
}

#[test]
fn a_users_note_does_not_keep_a_mark_away() {
    let game =
        "[FEN \"W:W21,25,27,28,29:B1,4,5,9,14\"] 27-23 {Better was tea.} 14-17 21x14 9x27 1-0";
    assert!(Home::new().run(&["review", "-"], game).out.contains("27-23??"));
}

#[test]
fn the_exported_puzzles_can_be_checked_and_set_again() {
    let home = Home::new();
    let text = home.run(&["puzzles", "--export", "--rules", "english"], "").out;
    assert!(home.run(&["check", "-"], &text).out.matches("\tok\t").count() >= 200);
    assert!(home.run(&["puzzles", "-", "--plain"], &text).out.contains("Problem 1 of"));
    assert!(home.run(&["puzzles", "-", "--plain"], "11-15 *").err.contains("no problems"));
}

#[test]
fn review_keeps_side_lines_marks_and_the_result() {
    let moves = "1. 11-15 $14 23-19 $1 $2 (1... 22-18 {sharp} 2. 15x22) *\n";
    let run = Home::new().run(&["review", "-"], format!("[Result \"0-0\"] {moves}"));
    assert!(run.out.contains("[Result \"0-0\"]") && run.out.ends_with(moves), "{}", run.out);
}

#[test]
fn export_all_prints_every_game_and_study_oldest_first() {
    let home = Home::new();
    home.run(&["--plain"], "9-13\n");
    home.run(&["setup", "--plain"], "study\n10-14\nnote\nquit\n");
    home.run(&["--plain"], "11-15\n");
    let all = home.run(&["export", "--all"], "").out;
    let moves: Vec<_> = all.lines().filter(|line| line.starts_with("1.")).collect();
    assert_eq!(moves, ["1. 9-13 *", "1. 10-14 {quit} *", "1. 11-15 *"]);
}

#[test]
fn solve_prints_what_is_certain_and_refuses_five_pieces() {
    let solve = |fen| Home::new().run(&["solve", "--rules", "english", "--fen", fen], "");
    assert_eq!(solve("B:WK13:BK1").out, "1-6\twin:11\n");
    assert_eq!(solve("B:WK22:BK29").out, "29-25\tloss:2\n");
    assert!(solve("B:WK32:BK1").out.ends_with("\tdraw\n"));
    let refused = solve("B:WK28,K32:BK1,K2,K4");
    assert!(refused.status == 1 && refused.err.contains("has 5 pieces"));
}

#[test]
fn a_second_review_adds_nothing_in_any_language_and_contradicts_no_mark() {
    let game = "[FEN \"W:W21,25,27,28,29:B1,4,5,9,14\"] 27-23 $1 14-17 21x14 9x27 1-0";
    let review =
        |language, text: &str| Home::new().run(&["review", "-", "--lang", language], text).out;
    for (first, second) in [("en", "ar"), ("ar", "fr"), ("fr", "en")] {
        let reviewed = review(first, game);
        assert!(reviewed.contains("27-23 $1") && reviewed.contains('{'), "{reviewed}");
        assert_eq!(review(second, &reviewed), reviewed);
    }
}

#[test]
fn a_problem_refuses_an_answer_that_takes_less_than_its_solution() {
    let home = Home::new();
    let file = home.path().join("problem.txt");
    std::fs::write(&file, "[FEN \"B:W14,15,22,32:B10\"] 10x17x26 *").unwrap();
    let is_solved_by = |answer| {
        home.run(&["puzzles", file.to_str().unwrap(), "--plain"], answer)
            .out
            .contains("You solved it")
    };
    assert!(!is_solved_by("10x19\n") && is_solved_by("10x26\n"));
}
