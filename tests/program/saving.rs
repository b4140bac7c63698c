//! No game is lost: the real program is killed, run twice at once, and denied its disk.
#![cfg(unix)]

use std::{fs, path::PathBuf};

use crate::support::{DOWN, Home, PROGRAM, RIGHT, Window};

const FIRST_FORMAT: &str = include_str!("../data/format-1.pdn");

fn games(home: &Home) -> Vec<PathBuf> {
    let paths = fs::read_dir(home.path()).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "pdn")).collect()
}

#[test]
fn a_killed_game_comes_back_with_its_moves_rules_names_and_clocks() {
    let home = Home::new();
    let mut first = home.window(&[
        "--rules",
        "english",
        "--black",
        "Zoë \"Z\"",
        "--white",
        "李",
        "--clock",
        "90+5",
    ]);
    first.press("11-15\r22-18\r").expect("A jump is compulsory").signal("KILL").finish();

    let mut second = home.window(&[]);
    second
        .expect("resumed")
        .expect("22-18")
        .expect("English")
        .expect("Zoë \"Z\"")
        .expect("李")
        .expect("1:30:0");
    second.press("u").expect("White to move").signal("KILL").finish();

    let mut third = home.window(&[]);
    third.expect("White to move").press("u").expect("English rules").signal("KILL").finish();
    home.window(&[]).press("rr").expect("1. 11-15").expect("22-18");
}

#[test]
fn a_kill_in_the_middle_of_saving_loses_nothing_that_was_shown() {
    let shuffle = ["1-5\r", "32-28\r", "5-1\r", "28-32\r"];
    for shown in 1..8 {
        let home = Home::new();
        let mut window = home.window(&["--fen", "B:WK32:BK1"]);
        window.press(&shuffle.concat().repeat(shown)).expect(&format!("{}. 5-1", 2 * shown));
        for keys in shuffle.iter().cycle().take(40) {
            window.press(keys);
        }
        window.signal("KILL").finish();
        let saved = home.run(&["export"], "");
        assert!(saved.out.contains(&format!("{}. 5-1", 2 * shown)), "{}{}", saved.out, saved.err);
    }
}

#[test]
fn the_first_format_opens_whole() {
    let home = Home::new();
    fs::write(home.path().join("kept.pdn"), FIRST_FORMAT).unwrap();
    let mut window = home.window(&[]);
    for text in [
        "White to move",
        "Single-jump",
        "Zoë \"Z\"",
        "★ 2",
        "李",
        "★ 0",
        "15x22",
        "paused",
        "4:52",
        "4:41",
    ] {
        window.expect(text);
    }
    window.press("u").expect("4:49");
}

#[test]
fn after_a_finished_game_comes_the_rematch_with_the_score() {
    let home = Home::new();
    let mut first = home.window(&["--fen", "B:W15:B11", "--black", "First", "--white", "Second"]);
    first.press("11x18\r").expect("Black wins").press("q").finish();
    for keys in ["11-15\rq", "q"] {
        let mut next = home.window(&[]);
        next.wait_until("First at the top, with a win", |screen| {
            screen.rows(50, 30).take(12).any(|row| row.contains("First") && row.contains("1 win"))
        });
        next.press(keys).finish();
    }
    assert_eq!(games(&home).len(), 2);
}

#[test]
fn two_windows_never_share_a_game() {
    let home = Home::new();
    let mut first = home.window(&[]);
    first.press("11-15\r").expect("White to move");
    let mut second = home.window(&[]);
    second.expect("another window").press("9-13\r").expect("White to move");
    second.press("g").expect("1 of 2").press(DOWN).press("\r").expect("open in another window");
    first.signal("KILL").finish();
    second.press("\r").expect("1. 11-15");
    assert_eq!(games(&home).len(), 2);
}

#[test]
fn a_damaged_or_foreign_file_is_named_and_left_alone() {
    let cut_short = FIRST_FORMAT.split("2. ").next().unwrap();
    let newer = FIRST_FORMAT.replace("CheckersFormat \"1\"", "CheckersFormat \"99\"");
    for text in ["", "1. 11-18 *", "1. 11-15 *", cut_short, &newer] {
        let home = Home::new();
        let odd = home.path().join("odd.pdn");
        fs::write(&odd, text).unwrap();
        let mut window = home.window(&[]);
        window.expect("Skipped odd.pdn").press("9-13\r").expect("White to move");
        window.press("g").expect("Skipped odd.pdn").press("\x03").finish();
        assert_eq!((fs::read_to_string(odd).unwrap().as_str(), games(&home).len()), (text, 2));
    }
}

#[test]
fn a_failed_save_is_shown_and_tried_again() {
    let home = Home::new();
    let folder = home.path().join("games");
    fs::write(&folder, "in the way").unwrap();
    let mut command = home.command(PROGRAM, &[]);
    command.env("CHECKERS_HOME", &folder);
    let mut window = Window::open(command);
    window
        .expect("Esc")
        .press("11-15\rq")
        .expect("not saved: Not a")
        .expect("Yes, quit")
        .press("\r");
    window.expect("1. 11-15");
    fs::remove_file(&folder).unwrap();
    window.press("23-19\r").expect("23-19 ");
    assert!(!window.screen().contents().contains("not saved"));
    assert!(window.press("q").finish().success());
}

#[test]
fn a_burst_of_keys_does_not_skip_the_question_about_an_unsaved_game() {
    let home = Home::new();
    let script = "ulimit -f 0; exec \"$0\" --fen B:W15:B11";
    let mut window = Window::open(home.command("sh", &["-c", script, PROGRAM]));
    window.expect("Esc").press("11x18\rnq").expect("Yes,").expect("not saved");
}

#[test]
fn a_full_disk_keeps_the_last_good_save() {
    let home = Home::new();
    home.window(&[]).press("11-15\rq").finish();
    let mut window = Window::open(home.command("sh", &["-c", "ulimit -f 0; exec \"$0\"", PROGRAM]));
    window.expect("resumed").press("23-19\r").expect("not saved: File too").press("\x03").finish();
    assert!(home.run(&["export"], "").out.ends_with("1. 11-15 *\n"));
}

#[test]
fn a_clock_that_runs_out_ends_the_game_by_itself() {
    let home = Home::new();
    home.window(&["--clock", "0.02+0"])
        .press("11-15\r")
        .expect("Black wins")
        .expect("ran out of time");
    let saved = home.run(&["export"], "");
    assert!(saved.out.contains("[Result \"1-0\"]") && saved.err.contains("Other programs"));
}

#[test]
fn an_opened_file_is_listed_replayed_and_played_on_but_never_changed() {
    let (home, elsewhere) = (Home::new(), Home::new());
    let file = elsewhere.path().join("club.pdn");
    let text = "[Black \"Other\"] 9-13 *\n".repeat(3000)
        + "[Black \"quiet\"] 11-15 {A fine start} 23-19 *";
    fs::write(&file, &text).unwrap();
    let mut window = home.window(&["open", file.to_str().unwrap()]);
    window.expect("1 of 3001").press("qui").expect("1 of 1").press("\r").expect("Replay of 1 move");
    window.press(RIGHT).expect("A fine start").press("\r").press(DOWN).press("\r").press("22-18\r");
    window.expect("A jump is compulsory").press("q").finish();
    assert!(home.run(&["export"], "").out.ends_with("1. 11-15 22-18 *\n"));
    assert_eq!(fs::read_to_string(file).unwrap(), text);
}

#[test]
fn a_game_with_the_computer_is_resumed_and_the_computer_moves() {
    let home = Home::new();
    home.window(&["--computer", "white", "--level", "master"]).press("11-15\rq").finish();
    let mut window = home.window(&[]);
    window.expect("Computer (master)").expect("Black to move").press("ii").expect("Hint: ");
}

#[test]
fn playing_on_from_a_saved_game_keeps_its_computer() {
    let home = Home::new();
    home.window(&["--computer", "white", "--level", "1"]).press("11-15\rq").finish();
    let mut window = home.window(&["--new"]);
    window.press("g").press(RIGHT).press(RIGHT).press("\r").press(DOWN).press("\r");
    window.expect("thinking").expect("Black to move");
}
