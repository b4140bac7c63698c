//! The board in pixels, against terminals that answer as kitty and xterm do, late, or not at all.
#![cfg(unix)]

use std::fs;

use checkers::{Cell, Piece, Position, Rank, Side};
use portable_pty::PtySize;

use crate::{
    pictures::Pictures,
    support::{Home, PROGRAM, Window},
};

const KITTY: &str = "\x1b_Gi=31;OK\x1b\\\x1b[6;23;11t\x1b[?62;c";
const XTERM: &str = "\x1b[?1;0;16S\x1b[?63;1;2;4;6;9;15;22c";
const NO_PICTURES: &str = "\x1b[?65;1;9c";
const FEN: &str = "B:W18,21,22,K3,32:B5,K31,14,K15,12";

fn count(window: &Window, code: &str) -> usize {
    String::from_utf8_lossy(&window.bytes).matches(code).count()
}

/// Starts the game, and waits for its questions. Only xterm's size comes from the system.
fn asked(home: &Home, answer: &str, args: &[&str]) -> Window {
    let cell = if answer == XTERM { (11, 23) } else { (0, 0) };
    let mut window = Window::with_cell(home.command(PROGRAM, args), cell);
    window.wait_for("the questions", |window| count(window, "\x1b[c") == 1);
    window
}

/// Pictures are asked for by name, so that a busy machine's late answer still counts.
fn answering(home: &Home, answer: &str) -> Window {
    let protocol = if answer == KITTY { "kitty" } else { "sixel" };
    let mut window = asked(home, answer, &["--fen", FEN, "--graphics", protocol]);
    expect_position(window.press(answer), FEN, 23);
    window
}

/// Reads the pieces off the pictures, for cells that are `cell_height` pixels high.
fn position_shown(shown: &Pictures, turn: Side, cell_height: usize) -> Option<Position> {
    let cell = (
        match cell_height {
            23 => 11,
            20 => 10,
            _ => 8,
        },
        cell_height,
    );
    let [left, top, width, height] = shown.bounds(cell)?;
    let mut pieces = Vec::new();
    for (column, row) in (0..64).map(|place| (place % 8, place / 8)) {
        let at = |down| {
            shown.colour_at(
                (
                    left + width * (2 * usize::from(column) + 1) / 16,
                    top + height * (2 * usize::from(row) + 1) / 16 + down,
                ),
                cell,
            )
        };
        let side = match at(height / 32)? {
            [..90, ..90, ..90] => Side::Black,
            [190..=255, 190..=255, 170..=255] => Side::White,
            _ => continue,
        };
        let [red, _, blue] = at(0)?;
        let rank = if red.abs_diff(blue) > 100 { Rank::King } else { Rank::Man };
        pieces.extend(
            Cell::new(column, 7 - row)?.square().map(|square| (square, Piece { side, rank })),
        );
    }
    Position::new(turn, pieces).ok()
}

fn expect_position(window: &mut Window, fen: &str, cell_height: usize) {
    let position: Position = fen.parse().unwrap();
    window.wait_for(fen, |window| {
        count(window, "\x1b[?2026h") == count(window, "\x1b[?2026l")
            && position_shown(&Pictures::of(&window.bytes), position.turn(), cell_height)
                == Some(position)
    });
}

fn home() -> Home {
    let home = Home::new();
    fs::write(home.path().join("settings.txt"), "animation = off").unwrap();
    home
}

#[test]
fn the_pieces_are_on_their_squares_before_and_after_a_click() {
    for answer in [KITTY, XTERM] {
        let home = home();
        let mut window = answering(&home, answer);
        let click = |x, y| format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m");
        window.press(&click(33, 13)).press(&click(21, 8));
        expect_position(&mut window, "W:W21,22,K3,32:B5,K31,23,K15,12", 23);
        assert_eq!(count(&window, "\x1b[c"), 1);
        assert_eq!(count(&window, "a=p") > 0, answer == KITTY);
    }
}

#[test]
fn a_slide_leaves_nothing_behind() {
    let home = Home::new();
    let mut window = answering(&home, KITTY);
    window.press("14x23\r");
    expect_position(&mut window, "W:W21,22,K3,32:B5,K31,23,K15,12", 23);
}

#[test]
fn sixel_keeps_off_the_last_row_and_within_its_colours() {
    let home = home();
    let mut window = answering(&home, XTERM);
    assert!(
        Pictures::of(&window.bytes).shown.iter().all(|tile| tile.at.1 + tile.height() / 23 <= 23)
    );
    // Once this key has been seen, so has the answer.
    window.press("?").expect("Keys").bytes.clear();
    expect_position(window.press("\r"), FEN, 23);
    assert!(count(&window, "#15;2;") > 0 && count(&window, "#16;2;") == 0);
}

#[test]
fn a_cursor_key_sends_little() {
    for (answer, most) in [(KITTY, 2000), (XTERM, 25_000)] {
        let home = home();
        let mut window = answering(&home, answer);
        window.press("14x23\r");
        expect_position(&mut window, "W:W21,22,K3,32:B5,K31,23,K15,12", 23);
        let (before, frames) = (window.bytes.len(), count(&window, "\x1b[?2026l"));
        window.press("\t").wait_for("a frame", |window| count(window, "\x1b[?2026l") > frames);
        let frame = String::from_utf8_lossy(&window.bytes[before..]).into_owned();
        let frame = &frame[frame.find("\x1b[?2026h").unwrap()..frame.find("\x1b[?2026l").unwrap()];
        assert!((100..most).contains(&frame.len()), "{}", frame.len());
    }
}

#[test]
fn no_picture_outlasts_its_board() {
    let is_bare = |window: &Window| Pictures::of(&window.bytes).shown.is_empty();
    for answer in [KITTY, XTERM] {
        let home = home();
        let mut window = answering(&home, answer);
        for (keys, words) in [("?", "Keys"), ("g", "Saved games")] {
            assert!(is_bare(window.press(keys).expect(words)));
            expect_position(window.press("\x1b"), FEN, 23);
        }
        window.signal("TSTP").wait_until("the shell", |screen| !screen.alternate_screen());
        assert!(is_bare(&window));
        window.wait_for_stopped();
        expect_position(window.signal("CONT"), FEN, 23);
        // Here the menu lies over the board.
        assert!(is_bare(window.resize(40, 12).press("\x1b").expect("Quit")));

        for way in ["q", "\x03", "TERM", "HUP"] {
            let mut window = answering(&home, answer);
            if way.len() == 1 { window.press(way) } else { window.signal(way) }.finish();
            assert!(is_bare(&window) && Pictures::of(&window.bytes).held.is_empty(), "{way:?}");
        }
    }
}

#[test]
fn the_pictures_follow_a_change_of_font() {
    let home = home();
    let mut window = answering(&home, XTERM);
    window
        .master
        .resize(PtySize { pixel_width: 80 * 8, pixel_height: 24 * 17, ..PtySize::default() })
        .unwrap();
    expect_position(&mut window, FEN, 17);

    // Where the system has no size in pixels, the terminal is asked for that again.
    let mut window = answering(&home, KITTY);
    window.resize(100, 32).wait_for("the question", |window| count(window, "\x1b[16t") == 2);
    expect_position(window.press("\x1b[6;17;8t"), FEN, 17);
}

#[test]
fn keys_typed_before_the_answer_are_kept() {
    let home = home();
    asked(&home, KITTY, &[]).press("11-").press(KITTY).press("15\r").expect("1. 11-15");
}

#[test]
fn a_terminal_that_is_silent_late_or_without_pictures_gets_cells_and_no_keys() {
    for (prompt, late) in [("", ""), ("", KITTY), ("", XTERM), (NO_PICTURES, "")] {
        let home = home();
        let mut window = asked(&home, late, &["--new"]);
        window
            .press(prompt)
            .expect("Esc menu")
            .press("11-")
            .press(late)
            .press("15\r")
            .expect("1. 11-15");
        assert_eq!(count(&window, "\x1b[?2026h"), 0);
    }
}

#[test]
fn tmux_screen_and_the_flag_get_cells_without_a_question() {
    for (name, value, args) in [
        ("TMUX", "/tmp/tmux", &["--graphics", "kitty"][..]),
        ("TERM", "screen-256color", &[]),
        ("NO_COLOR", "1", &[]),
        ("ZELLIJ", "0", &[]),
        ("TERM", "xterm-kitty", &["--graphics", "off"]),
    ] {
        let home = home();
        let mut command = home.command(PROGRAM, args);
        command.env(name, value);
        let mut window = Window::open(command);
        assert_eq!(count(window.expect("Esc menu"), "\x1b_G"), 0, "{name}");
    }
}

#[test]
fn the_flag_and_the_settings_override_the_answer() {
    let home = home();
    let mut window = asked(&home, "", &["--graphics", "sixel", "--fen", FEN]);
    expect_position(window.press(NO_PICTURES), FEN, 20);

    let mut window = answering(&home, KITTY);
    window.press("\x1bkkk\rkkkkh").expect("Graphics: off");
    assert!(Pictures::of(&window.bytes).shown.is_empty());
    window.press("q").finish();
    assert_eq!(count(&home.window(&[]), "\x1b_G"), 0);
}

#[test]
fn an_answer_that_comes_after_q_does_not_reach_the_shell() {
    let home = home();
    let script = "\"$0\"; echo gone; read line; echo \"read <$line>\"";
    let mut window = Window::open(home.command("sh", &["-c", script, PROGRAM]));
    window.wait_for("the questions", |window| count(window, "\x1b[c") == 1);
    window.press("q").press(KITTY).expect("gone").press("\r").expect("read <>");
}

#[test]
fn with_kitty_a_jump_and_its_animation_send_under_10_kilobytes() {
    let home = Home::new();
    let mut window = answering(&home, KITTY);
    // The first time, the marks are sent too.
    window.press("14x23").expect("x23_").press("\r").expect("White to move").expect("()");
    expect_position(&mut window, "W:W21,22,K3,32:B5,K31,23,K15,12", 23);
    window.press("u").expect("Black to move");
    // Once a key has been seen, so has all that the answer brought about.
    window.press("14x23").expect("x23_");
    let before =
        window.wait_for("a whole frame", |window| window.bytes.ends_with(b"2026l")).bytes.len();
    window.press("\r").expect("White to move").expect("()");
    expect_position(&mut window, "W:W21,22,K3,32:B5,K31,23,K15,12", 23);
    assert!(window.bytes.len() - before < 10_000, "{}", window.bytes.len() - before);
}

#[test]
fn once_the_board_is_still_the_last_sixel_picture_is_the_whole_of_it() {
    let home = Home::new();
    let mut window = answering(&home, XTERM);
    for (keys, fen) in [("", FEN), ("14x23\r", "W:W21,22,K3,32:B5,K31,23,K15,12")] {
        let position: Position = fen.parse().unwrap();
        window.press(keys).wait_for(fen, |window| {
            let mut kept = Pictures::of(&window.bytes);
            let whole = kept.bounds((11, 23));
            kept.shown.drain(..kept.shown.len().saturating_sub(1));
            kept.bounds((11, 23)) == whole
                && position_shown(&kept, position.turn(), 23) == Some(position)
        });
    }
}
