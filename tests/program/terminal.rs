//! Whole games in a pseudo-terminal, and every way out of one.
#![cfg(unix)]

use std::{io::Read, process::Command};

use checkers::{Game, Rules, Side, Square, Squares};
use portable_pty::{PtySize, native_pty_system};

use crate::support::{DOWN, Home, LEFT, PROGRAM, RIGHT, UP, Window};

/// The square that the panel says the cursor is on.
fn cursor_on(screen: &vt100::Screen) -> Option<u8> {
    screen.contents().split("Square ").nth(1)?.split_whitespace().next()?.parse().ok()
}

#[test]
fn a_whole_game_is_played_by_arrows_and_enter_alone_from_the_form_to_the_rematch() {
    let home = Home::new();
    std::fs::write(home.path().join("settings.txt"), "animation = off").unwrap();
    // With no colour, the panel says where the cursor is.
    let mut command = home.command(PROGRAM, &[]);
    command.env("NO_COLOR", "1");
    let mut window = Window::open(command);
    window
        .expect("Esc")
        .press("\x1b")
        .expect("Menu")
        .press(DOWN)
        .press("\rAmel\rSami\r")
        .press(DOWN)
        .press("\r");
    let (mut game, mut random) = (Game::new(Rules::SingleJump), fastrand::Rng::with_seed(2));
    while let Some(chosen) = random.choice(game.legal_moves().to_vec()) {
        let turn = game.position().turn();
        let name = if turn == Side::Black { "Amel" } else { "Sami" };
        window.expect(&format!("{turn} to move · {name}")).expect("Enter pick");
        let movers: Squares = game.legal_moves().iter().map(|legal| legal.from()).collect();
        let is_on_a_mover = |screen: &_| {
            cursor_on(screen).and_then(Square::new).is_some_and(|at| movers.contains(at))
        };
        window.wait_until("the cursor", is_on_a_mover);
        while let Some(at) = cursor_on(window.screen()).filter(|&at| at != chosen.from().number()) {
            window.press("\t").wait_until("the next piece", |screen| cursor_on(screen) != Some(at));
        }
        let (from, to) = (chosen.from().cell(), chosen.to().cell());
        let across = if to.column() > from.column() { RIGHT } else { LEFT };
        // An Enter that follows an arrow need not wait.
        window.press(&format!(
            "\t\x1b[Z\r{}{across}\r",
            if to.row() > from.row() { UP } else { DOWN }
        ));
        game.play(chosen).unwrap();
    }
    window.expect(&format!("{} wins", game.outcome().unwrap().winner().unwrap()));
    window.expect("Enter choose").press("\r").expect("Black to move · Sami");
    assert!(window.press("q").expect("Run checkers").finish().success());
}

#[test]
fn by_squares_a_whole_game_is_played_as_it_always_was() {
    for rules in [Rules::SingleJump, Rules::English] {
        let home = Home::new();
        std::fs::write(home.path().join("settings.txt"), "cursor = squares").unwrap();
        let mut window = home.window(&["--rules", &rules.to_string()]);
        let (mut game, mut random) = (Game::new(rules), fastrand::Rng::with_seed(2));
        while let Some(chosen) = random.choice(game.legal_moves().to_vec()) {
            window.expect(&format!("{} to move", game.position().turn()));
            for cell in chosen.path().map(Square::cell) {
                let to_the_corner = [LEFT, DOWN].concat().repeat(7);
                let onward = RIGHT.repeat(cell.column().into()) + &UP.repeat(cell.row().into());
                window.press(&format!("{to_the_corner}{onward}\r"));
            }
            game.play(chosen).unwrap();
        }
        window.expect(&format!("{} wins", game.outcome().unwrap().winner().unwrap()));
        let has_a_multiple_jump = game.moves().any(|played| played.captured().len() > 1);
        assert_eq!(has_a_multiple_jump, rules == Rules::English);
        window.press("n").expect("Black to move");
    }
}

#[test]
fn quitting_says_that_the_game_is_saved_and_how_to_come_back() {
    let home = Home::new();
    let mut window = home.window(&[]);
    window.press("11-15\rq").finish();
    assert_eq!(
        window.screen().contents().trim(),
        "Your game is saved. Run checkers again to come back to it."
    );
}

fn is_handed_back(window: &Window) -> bool {
    let untouched = native_pty_system().openpty(PtySize::default()).unwrap();
    let screen = window.screen();
    !screen.alternate_screen()
        && !screen.hide_cursor()
        && window.bytes.windows(4).rfind(|code| code.starts_with(b"\x1b[8")) == Some(b"\x1b[8h")
        && !screen.bracketed_paste()
        && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
        && window.master.get_termios() == untouched.master.get_termios()
}

#[test]
fn every_way_out_hands_the_terminal_back() {
    for way in ["q", "\x03", "TERM", "INT", "HUP", "QUIT"] {
        let home = Home::new();
        let mut window = home.window(&[]);
        assert!(!is_handed_back(&window));
        let is_key = way.len() == 1;
        if is_key {
            window.press(way)
        } else {
            window.signal(way)
        };
        assert_eq!(window.finish().success(), is_key, "{way:?}");
        assert!(is_handed_back(&window), "{way:?}");
    }
}

#[test]
fn ctrl_z_hands_the_terminal_to_the_shell_and_fg_takes_it_again() {
    let home = Home::new();
    let script = "set -m; \"$0\"; echo in the shell; read line; fg";
    let mut window = Window::open(home.command("sh", &["-c", script, PROGRAM]));
    window.expect("Black to move").press("11-15\r").expect("White to move");
    window.press("\x1a").expect("in the shell");
    assert!(is_handed_back(&window));
    window.press("\r").expect("White to move").press("22-18\r").expect("A jump is compulsory");
}

#[test]
fn closing_the_window_ends_the_process() {
    let home = Home::new();
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut child = pty.slave.spawn_command(home.command(PROGRAM, &[])).unwrap();
    pty.master.try_clone_reader().unwrap().read_exact(&mut [0; 500]).unwrap();
    drop(pty);
    let (sender, ended) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(child.wait()));
    let status = ended.recv_timeout(std::time::Duration::from_secs(30)).unwrap().unwrap();
    // It may meet the end of its input or the signal first. Neither is an error or a panic.
    assert!(status.success() || status.signal() == Some("Hangup"), "{status}");
}

#[test]
fn a_burst_of_keys_loses_none() {
    let home = Home::new();
    let mut window = home.window(&["--fen", "B:WK32:BK1"]);
    let burst = "1-5\r32-28\r5-1\r28-32\r".repeat(620);
    assert!(burst.len() > 12 * 1024);
    window.press(&burst).press("1-6\r").expect("1241. 1-6");
}

#[test]
fn the_game_follows_a_resize_and_survives_a_tiny_window() {
    let home = Home::new();
    let mut window = home.window(&[]);
    window.press("11-15\r").expect("White to move").resize(20, 5).expect("bigger");
    window.resize(200, 60).expect("White to move").expect("1. 11-15");
}

#[test]
fn esc_and_a_key_in_one_read_are_two_keys() {
    let home = Home::new();
    home.window(&[]).press("9-\x1b11-15\r").expect("White to move");
}

#[test]
fn a_paste_is_not_keys_and_nothing_runs_on_in_the_shell() {
    let home = Home::new();
    let script = "\"$0\"; echo gone; read line; echo \"read <$line>\"";
    let mut window = Window::open(home.command("sh", &["-c", script, PROGRAM]));
    window.expect("Esc").wait_until("pastes to be bracketed", vt100::Screen::bracketed_paste);
    window.press("11-15\r\x1b[200~our usual quiz\x1b[201~").expect("ignored").expect("1. 11-15");
    window.press(&format!("q{}", "x".repeat(3000))).expect("gone").press("\r").expect("read <>");
}

#[test]
fn ctrl_z_stops_a_wrapper_script_too() {
    let home = Home::new();
    let script = "set -m; sh -c '\"$0\"; true' \"$0\"; echo in the shell; \
                  until [ \"$line\" = go ]; do read line || exit; done; fg";
    let mut window = Window::open(home.command("sh", &["-c", script, PROGRAM]));
    window.expect("Black to move").press("\x1a").expect("in the shell");

    // The wrapper can stop a moment before the game, whose waiting read then takes one line.
    window.press("\rgo\r").expect("Black to move").press("11-15\r").expect("White to move");
}

#[test]
fn ctrl_z_with_no_shell_to_come_back_from_does_nothing() {
    Home::new().window(&[]).press("\x1a11-15\r").expect("White to move");
}

#[test]
fn a_stop_from_outside_hands_the_terminal_back_and_takes_it_again() {
    let home = Home::new();
    let mut window = home.window(&[]);
    window.signal("TSTP").wait_until("the shell's screen", |screen| !screen.alternate_screen());
    window.wait_for_stopped();
    assert!(is_handed_back(&window));
    window.signal("CONT").expect("Black to move").press("11-15\r").expect("White to move");
}

#[test]
fn after_a_stop_that_cannot_be_caught_the_keys_work_again() {
    let home = Home::new();
    let script = "set -m; sh -c 'echo $$ > \"$CHECKERS_HOME/pid\"; exec \"$0\"' \"$0\"; \
                  stty sane; printf '\\033[2Jin the shell'; read line; fg";
    let mut window = Window::open(home.command("sh", &["-c", script, PROGRAM]));
    window.expect("Black to move");
    let stop = format!("kill -s STOP $(cat {}/pid)", home.path().display());
    assert!(Command::new("sh").args(["-c", &stop]).status().unwrap().success());
    window.expect("in the shell").press("\r").expect("Black to move").press("?").expect("Keys");
}

#[test]
fn a_dumb_terminal_is_pointed_to_plain() {
    let home = Home::new();
    let mut command = home.command(PROGRAM, &[]);
    command.env("TERM", "dumb");
    let mut window = Window::open(command);
    assert!(!window.expect("--plain").finish().success() && !window.bytes.contains(&0x1b));
}

#[test]
fn a_terminal_with_no_size_is_taken_to_be_80_by_24() {
    let home = Home::new();
    let script = "stty rows 0 cols 0; exec \"$0\"";
    Window::open(home.command("sh", &["-c", script, PROGRAM]))
        .expect("Black to move")
        .expect("i hint");
}

#[test]
fn the_linux_console_is_left_clear() {
    let home = Home::new();
    let mut command = home.command(PROGRAM, &[]);
    command.env("TERM", "linux");
    command.env("NO_COLOR", "1");
    let mut window = Window::open(command);
    window.expect("Esc").press("\x1b\t").expect("Square 12").press("q").finish();
    assert!(String::from_utf8_lossy(&window.bytes).contains("\x1b[2J\x1b[1;1H\x1b[?1049l"));
}

#[test]
fn games_from_a_pipe_are_listed_and_replayed() {
    let home = Home::new();
    let script = "echo '11-15 * 9-13 22-18 *' | \"$0\" open -";
    let mut window = Window::open(home.command("sh", &["-c", script, PROGRAM]));
    window.expect("1 of 2").press(DOWN).press("\r").press(RIGHT).expect("1. 9-13");
    assert!(window.press("q").finish().success() && is_handed_back(&window));
}

#[test]
fn a_long_jump_sends_at_most_30_kilobytes() {
    let home = Home::new();
    let mut window = home.window(&["--rules", "english", "--fen", "B:W6,15,23,13,32:B1,4"]);
    window.press("1x10x19x26").expect("x26_");
    let before = window.bytes.len();
    // The rings of the pieces that may move come back when the slide is over.
    window.press("\r").expect("White to move").expect("()");
    let sent = window.bytes.len() - before;
    assert!((1000..30_000).contains(&sent), "{sent}");
}

#[test]
fn a_terminal_that_does_not_read_stops_neither_a_save_nor_a_signal() {
    let home = Home::new();
    let pty = native_pty_system()
        .openpty(PtySize { rows: 200, cols: 600, ..PtySize::default() })
        .unwrap();
    let mut child = pty.slave.spawn_command(home.command(PROGRAM, &["--graphics", "off"])).unwrap();
    // The first frame is far larger than what the system holds for a reader.
    pty.master.try_clone_reader().unwrap().read_exact(&mut [0; 500]).unwrap();
    let mut keyboard = pty.master.take_writer().unwrap();
    // More than the system holds, so that the move has been read once this returns.
    std::io::Write::write_all(&mut keyboard, format!("11-15\r{}", "\0".repeat(200_000)).as_bytes())
        .unwrap();
    let kill = format!("kill {}", child.process_id().unwrap());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    assert_eq!(child.wait().unwrap().signal(), Some("Terminated"));
    assert!(home.run(&["export"], "").out.contains("1. 11-15"));
}

#[test]
fn quitting_with_anything_unsaved_asks_and_then_fails() {
    let home = Home::new();
    std::fs::create_dir(home.path().join("settings.txt")).unwrap();
    let mut window = home.window(&[]);
    window
        .press("\x1bOQ\x1bOQ\x1bOQ")
        .expect("That setting could not")
        .press("q")
        .expect("Quit and");
    assert_eq!(window.press(DOWN).press("\r").finish().exit_code(), 1);
    assert!(window.screen().contents().starts_with("checkers: That setting could not be stored"));
    assert_eq!(home.run(&["--plain"], "language\n").status, 1);
}

#[test]
fn the_screens_options_work_before_a_command_and_after_it() {
    for args in [["--plain", "learn"], ["learn", "--plain"]] {
        assert!(Home::new().run(&args, "").out.contains("Lesson 1"));
    }
    assert_eq!(Home::new().run(&["--ascii", "moves"], "").status, 2);
}
