//! Every player on every terminal: colours, the mouse, settings, plain words and lessons.
#![cfg(unix)]

use std::fs;

use crate::support::{Home, PROGRAM, UP, Window};

/// All that the program writes over a few moves, a menu and the help.
fn output(variables: &[(&str, &str)], args: &[&str]) -> String {
    let home = Home::new();
    let mut command = home.command(PROGRAM, args);
    command.env_remove("COLORTERM");
    for (name, value) in variables {
        command.env(name, value);
    }
    let mut window = Window::open(command);
    window
        .expect("Esc")
        .press("11-15\r22-18\r\t\r")
        .expect("Enter jumps to")
        .press("?")
        .expect("Keys");
    window.press("q").finish();
    String::from_utf8(window.bytes.clone()).unwrap()
}

/// The first number of each part of each style, with the way it gives its colour if it does.
fn style_codes(output: &str) -> Vec<String> {
    let styles =
        output.split("\x1b[").filter_map(|code| code.split_once('m')).map(|(code, _)| code);
    let mut codes = Vec::new();
    for style in styles.filter(|code| code.chars().all(|c| c.is_ascii_digit() || c == ';')) {
        let mut parts = style.split(';');
        while let Some(part) = parts.next() {
            codes.push(
                match part {
                    "38" | "48" if parts.next() == Some("2") => {
                        parts.nth(2).map(|_| "rgb").unwrap()
                    }
                    "38" | "48" => parts.next().map(|_| "indexed").unwrap(),
                    "0" | "1" | "7" => continue,
                    _ => "named",
                }
                .to_owned(),
            );
        }
    }
    codes.sort();
    codes.dedup();
    codes
}

#[test]
fn each_terminal_gets_only_the_colours_that_it_has() {
    for (variables, expected) in [
        (&[("COLORTERM", "24bit")][..], &["rgb"][..]),
        (&[("NO_COLOR", "")], &["indexed"]),
        (&[("TERM", "linux")], &["named"]),
        (&[("NO_COLOR", "1"), ("COLORTERM", "truecolor")], &[]),
    ] {
        assert_eq!(style_codes(&output(variables, &[])), expected, "{variables:?}");
    }
    assert_eq!(style_codes(&output(&[("NO_COLOR", "1")], &["--theme", "green"])), ["indexed"]);
}

#[test]
fn the_linux_console_gets_only_the_characters_of_its_font() {
    for no_colour in ["", "1"] {
        let written = output(&[("TERM", "linux"), ("NO_COLOR", no_colour)], &[]);
        let strange: String = written
            .chars()
            .filter(|&c| !c.is_ascii() && !"█░▒─╔╗╚╩╝ç•·×←→↑↓".contains(c))
            .collect();
        assert_eq!(strange, "");
    }
}

#[test]
fn ascii_is_ascii_but_for_names() {
    let written = output(&[], &["--ascii", "--black", "Zoë"]);
    assert!(written.contains('ë') && written.replace('ë', "").is_ascii());
}

fn mouse(button: u8, (x, y): (u16, u16), edge: char) -> String {
    format!("\x1b[<{button};{x};{y}{edge}")
}

#[test]
fn a_piece_is_clicked_or_dragged() {
    let click = |at| mouse(0, at, 'M') + &mouse(0, at, 'm');
    let (eleven, fifteen, twenty_three, nineteen) = ((15, 17), (21, 14), (21, 8), (15, 11));
    let home = Home::new();
    let mut window = home.window(&[]);
    window.press(&click(eleven)).press(&click(fifteen)).expect("1. 11-15");
    window.press(&mouse(0, twenty_three, 'M')).press(&mouse(32, nineteen, 'M'));
    window.press(&mouse(0, nineteen, 'm')).expect("23-19");
    assert_eq!(window.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::ButtonMotion);
}

#[test]
fn the_wheel_scrolls_the_move_list() {
    let home = Home::new();
    let mut window = home.window(&["--fen", "B:WK32:BK1"]);
    window.press(&"1-5\r32-28\r5-1\r28-32\r".repeat(10)).expect("20. 5-1");
    window.press(&mouse(64, (60, 14), 'M').repeat(40)).expect(" 1. 1-5");
    assert!(!window.screen().contents().contains("20. 5-1"));
}

#[test]
fn no_mouse_leaves_the_mouse_alone() {
    assert!(output(&[], &[]).contains("\x1b[?1002h"));
    assert!(!output(&[], &["--no-mouse"]).contains("\x1b[?100"));
}

#[test]
fn settings_are_remembered_and_a_flag_wins_without_being_remembered() {
    let home = Home::new();
    let settings_after = |args: &[&str], keys: &str, shown: &str| {
        let mut window = home.window(args);
        window.press("\x1b").expect("Menu").press(&UP.repeat(3)).press("\r").expect("Theme");
        window.press("jk").press(keys).expect(shown).press("q").finish();
    };
    settings_after(&[], "\r", "Theme: green");
    settings_after(&["--theme", "wood"], "", "Theme: wood");
    settings_after(&["--theme", "wood"], "j\r", "numbers: off");
    settings_after(&[], "", "Theme: green");
    settings_after(&[], "", "numbers: off");
}

#[test]
fn a_damaged_line_of_the_settings_is_named_and_the_rest_apply() {
    let home = Home::new();
    fs::write(home.path().join("settings.txt"), b"numbers = off\n\xff\x1b[2J").unwrap();
    assert!(!home.window(&[]).expect("Line 2 of settings.txt").screen().contents().contains("19"));
}

fn plain(home: &Home, args: &[&str], input: &str) -> Vec<String> {
    let run = home.run(&[args, &["--plain"]].concat(), input);
    assert!(run.status == 0 && !run.out.contains('\x1b'), "{}", run.err);
    run.out.lines().skip(2).map(String::from).collect()
}

#[test]
fn a_whole_game_is_played_in_words_and_saved() {
    let home = Home::new();
    let input = "22-25\r\n\x1b[2J\nBOARD\nmoves\n22x31\n27-24\n31-27\nundo\n31-26\n24-19\nresign";
    assert_eq!(
        plain(&home, &["--fen", "B:W26,27:B22"], input),
        [
            "A jump is compulsory. You can take a piece, so you must: jump from 22. Black to move. Play 22x31.",
            "That is not a move. Type one like 11-15, or help. Black to move. A jump is compulsory. Play 22x31.",
            "Black has 1 piece: a man on 22.",
            "White has 2 pieces: men on 26 and 27.",
            "Black to move.",
            "Black can play 22x31.",
            "Black's man jumps from 22 to 31, takes the man on 26, and is crowned king. One jump a turn. White to move.",
            "White's man moves from 27 to 24. Black to move.",
            "Black's king moves from 31 to 27. White to move.",
            "Taken back. Black to move.",
            "Black's king moves from 31 to 26. White to move.",
            "White's man moves from 24 to 19. Black to move.",
            "White wins. Black resigned. In the match, Black has 0 wins; White has 1 win. Type next for the next game, review to learn from this one, or undo to go back.",
        ]
    );
    assert!(home.run(&["export"], "").out.ends_with("1. 22x31 27-24 2. 31-26 24-19 *\n"));
}

#[test]
fn a_draw_in_words_needs_the_other_player() {
    let said = plain(&Home::new(), &[], "11-15\ndraw\nno\ndraw\nyes\n");
    assert!(said[1].contains("do you agree?") && said[2].contains("White to move"));
    assert!(said[4].starts_with("Draw. Both players agreed."));
}

#[test]
fn a_move_may_be_typed_as_it_is_told() {
    let said = plain(&Home::new(), &[], "11 to 15\n23 19\n8 - 11.\nhistory\nlearn\n");
    assert_eq!(said[3], "So far: 11-15, 23-19 and 8-11.");
    assert!(said[4].starts_with("Lesson 1 of"), "{said:#?}");
}

#[test]
fn a_script_starts_a_new_game_but_a_terminal_resumes() {
    let home = Home::new();
    plain(&home, &[], "11-15\n");
    assert_eq!(plain(&home, &[], "history\n"), ["No moves yet."]);
    Window::open(home.command(PROGRAM, &["--plain"])).expect("resumed").expect("White to move");
}

#[test]
fn the_lessons_lead_to_a_game_and_count_on_the_path() {
    let home = Home::new();
    let moves = "11-15 11x18 10x17 11x18 26-30 23-18 23x16 4-8".replace(' ', "\n\n");
    let said = plain(&home, &["learn"], &format!("{moves}\n\n14-18\n10x17\n\n"));
    assert!(said.last().unwrap().starts_with("Now you know the rules."), "{said:#?}");
    assert!(plain(&home, &[], "path\n").concat().contains("The rules, 9 of 9"));
}

#[test]
fn a_script_waits_for_the_computer_and_the_coach() {
    let said =
        plain(&Home::new(), &["--computer", "white", "--level", "1"], "9-13\nhint\nhint\nundo\n");
    let starts = [
        "Black's man moves",
        "White's man moves",
        "Black to move.",
        "Black to move.",
        "Taken back. Black",
    ];
    assert!(
        said.len() == 5 && said.iter().zip(starts).all(|(line, start)| line.starts_with(start)),
        "{said:#?}"
    );
    assert!(said[2].contains("Hint: look at") && !said[3].contains("look at"));
}

#[test]
fn a_replay_in_words_steps_and_plays_on() {
    let home = Home::new();
    let file = home.path().join("game.txt");
    fs::write(&file, "11-15 {Très bien} 23-19 *").unwrap();
    let said = plain(&home, &["open", file.to_str().unwrap(), "--ascii"], "next\nplay\n22-17\n");
    assert!(
        said[0].contains("Tr?s bien") && said[2].starts_with("White's man moves from 22"),
        "{said:#?}"
    );
}
