//! Which language is spoken, to players and to scripts.
#![cfg(unix)]

use std::fs;

use crate::support::{Home, PROGRAM, Window};

const F2: &str = "\x1bOQ";
/// "Black's turn", joined and from left to right.
const ARABIC_STATUS: &str = "ﺩﻮﺳﻷﺍ ﺭﻭﺩ";

fn window(home: &Home, variables: &[(&str, &str)], args: &[&str]) -> Window {
    let mut command = home.command(PROGRAM, args);
    for (name, value) in variables {
        command.env(name, value);
    }
    Window::open(command)
}

#[test]
fn the_flag_wins_over_the_settings_which_win_over_the_locale() {
    let (home, french) = (Home::new(), [("LANG", "fr_DZ.UTF-8")]);
    window(&home, &french, &[])
        .expect("Aux Noirs de jouer")
        .press(F2)
        .press(F2)
        .expect(ARABIC_STATUS)
        .press("q")
        .finish();
    window(&home, &french, &[]).expect(ARABIC_STATUS);
    window(&home, &french, &["--lang", "en", "learn"]).expect("Lesson 1");
}

#[test]
fn where_arabic_cannot_be_shown_that_is_said_in_french() {
    let home = Home::new();
    window(&home, &[("TERM", "linux")], &["--lang", "ar"]).expect("L'arabe ne peut pas");
    let mut ascii = window(&home, &[], &["--lang", "ar", "--ascii"]);
    ascii.expect("L'arabe ne peut pas").expect("Echap").press("\x1b").expect("Reglages");
    assert!(ascii.bytes.is_ascii());
}

#[test]
fn a_script_reads_english_unless_it_asks() {
    let home = Home::new();
    fs::write(home.path().join("settings.txt"), "language = ar").unwrap();
    assert!(home.run(&["--plain"], "11-15\n").out.ends_with("White to move.\n"));
    assert!(
        home.run(&["--plain", "--lang", "fr"], "11 à 15\nundo\n")
            .out
            .ends_with("Coup annulé. Aux Noirs de jouer.\n")
    );
    assert!(home.run(&["--plain", "--lang", "ar"], "11-15\nتراجع\n").out.ends_with("دور الأسود.\n"));
    assert!(home.run(&["check", "-", "--lang", "fr"], "11-18").out.contains("Trop loin"));
}

#[test]
fn a_saved_game_is_the_same_in_every_language() {
    let saved = ["en", "fr", "ar"].map(|language| {
        let home = Home::new();
        home.run(&["--plain", "--lang", language, "--computer", "white"], "resign\n");
        let text = home.run(&["export"], "").out;
        text.lines()
            .filter(|line| !line.starts_with("[Time") && !line.starts_with("[Date"))
            .collect::<String>()
    });
    assert!(saved[0].contains("Computer (easy)") && saved.iter().all(|text| *text == saved[0]));
}

#[test]
fn a_locale_that_is_overruled_is_not_spoken() {
    window(&Home::new(), &[("LC_ALL", "de_DE.UTF-8"), ("LANG", "fr_FR.UTF-8")], &[])
        .expect("Black to move");
    window(&Home::new(), &[("LANGUAGE", "de:fr"), ("LANG", "de_DE.UTF-8")], &[])
        .expect("Aux Noirs");
}

#[test]
fn the_two_letters_of_one_key_are_not_two_shortcuts() {
    window(&Home::new(), &[], &["--clock", "٥+٣"])
        .expect("5:00")
        .press("لا11-15\r")
        .expect("White to move");
}

#[test]
fn the_completions_offer_values() {
    let script = Home::new().run(&["completions", "bash"], "").out;
    for values in
        ["beginner easy medium hard master", "single-jump english", "black white", "en fr ar"]
    {
        assert!(script.contains(values), "{values}");
    }
}
