//! Bytes in, keys out. The time is given, so nothing waits.

use std::time::{Duration, Instant};

use checkers::{
    app::{Input, Key},
    model::Graphics,
    runtime::{
        Event, Reply,
        terminal::{
            decoder::{Decoder, Token},
            graphics::{Inquiry, Protocol},
            input::translate_burst,
        },
    },
};
use terminput::{KeyCode, KeyEvent, KeyModifiers};

const LEFT: &[u8] = b"\x1b[D";
const KITTY: &[u8] = b"\x1b_Gi=31;OK\x1b\\";
const PASTE: &[u8] = b"\x1b[200~quit\x1b[201~";

/// What comes of bytes that each arrive so many milliseconds after the last.
fn read(pieces: &[(u64, &[u8])]) -> String {
    let (mut decoder, mut now, mut tokens) = (Decoder::new(true), Instant::now(), Vec::new());
    for &(gap, bytes) in pieces.iter().chain([&(5000, &b""[..])]) {
        now += Duration::from_millis(gap);
        while let Some(deadline) = decoder.deadline().filter(|&deadline| deadline < now) {
            tokens.extend(decoder.expire(deadline));
        }
        tokens.extend(decoder.feed(bytes, now));
    }
    let name = |token| match token {
        Token::Event(terminput::Event::Key(KeyEvent { code: KeyCode::Char(c), .. })) => {
            c.to_string()
        }
        Token::Event(terminput::Event::Key(key)) => format!("{:?}", key.code),
        Token::Event(terminput::Event::Mouse(mouse)) => format!("{},{}", mouse.column, mouse.row),
        Token::Event(other) => format!("{other:?}"),
        Token::Reply(reply) => format!("{reply:?}"),
    };
    tokens.into_iter().map(name).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_start_of_a_sequence_does_not_spoil_the_next_key() {
    for start in [
        &b"\x1b["[..],
        b"\x1bO",
        b"\xe9",
        b"\x1b[3$",
        b"\x1b[<0;1",
        b"\x1b[M ",
        b"\x1b_Gi=31",
        b"\x1b[?62;",
    ] {
        for gap in [0, 50, 900, 3000] {
            assert_eq!(read(&[(0, start), (gap, LEFT)]), "Left", "{start:?}");
        }
        assert_eq!(read(&[(0, start), (0, b"\x03")]), "c");
    }
}

#[test]
fn a_paste_with_no_end_is_given_up_though_keys_keep_coming() {
    let mut pieces = vec![(0, &b"\x1b[200~quit"[..])];
    pieces.extend([(200, LEFT); 9]);
    assert_eq!(read(&pieces), "Left Left");
}

#[test]
fn a_long_paste_over_a_slow_link_is_one_paste() {
    let mut pieces = vec![(0, &b"\x1b[200~"[..])];
    pieces.extend([(1000, &[b'q'; 16][..]); 9]);
    pieces.push((1000, b"\x1b[201~"));
    assert_eq!(read(&pieces), format!("Paste({:?})", "q".repeat(144)));
}

#[test]
fn the_rest_of_a_sequence_is_part_of_it_or_else_nothing() {
    for whole in [LEFT, b"\x1bOD", PASTE, KITTY, b"\x1b[?62;4c", b"\x1b[<0;5;6M"] {
        let meant = read(&[(0, whole)]);
        for cut in 1..whole.len() {
            for gap in [30, 90, 150, 250] {
                let found = read(&[(0, &whole[..cut]), (gap, &whole[cut..])]);
                let is_an_answer = meant.starts_with(['K', 'A']);
                match (cut, gap) {
                    (1, 150..) if is_an_answer => assert_eq!(found, format!("Esc {meant}")),
                    (1, 150..) => assert_eq!(found, "Esc"),
                    _ => assert_eq!(found, meant),
                }
            }
        }
    }
}

#[test]
fn esc_and_a_key_are_two_keys() {
    for gap in [0, 50, 200, 900] {
        assert_eq!(
            read(&[(0, b"\x1b"), (gap, b"u"), (gap, b"\x1b"), (gap, b"\x1b"), (gap, LEFT)]),
            "Esc u Esc Esc Left"
        );
    }
    assert_eq!(read(&[(0, b"\x1b[1;3D\x1b\t\x1b[3~")]), "Left Tab Delete");
}

#[test]
fn a_click_is_a_click_in_any_column_and_column_0_is_nothing() {
    assert_eq!(read(&[(0, b"\x1b[M t?\x1b[M \xf0!")]), "83,30 207,0");
    assert_eq!(read(&[(0, b"\x1b[<0;0;5M\x1b[<0;5;0m\x1b[32;0;0M\x1b[M  !\x1b[M \0!q")]), "q");
}

#[test]
fn any_bytes_are_followed_by_recovery() {
    let mut random = fastrand::Rng::with_seed(1);
    let parts: Vec<_> = "\x1b \x1b[ \x1b[< \x1b[M \x1bO \x1b_G \x1b[200~ \x1b[201~ ; ; : 0 1 32 65536 + M m ~ u t $ ?".split(' ').collect();
    for _ in 0..30_000 {
        let mut bytes = Vec::new();
        for _ in 0..random.usize(1..10) {
            if random.u8(..5) == 0 {
                bytes.push(random.u8(..));
            } else {
                bytes.extend(random.choice(&parts).unwrap().bytes());
            }
        }
        let alone = read(&[(0, &bytes)]);
        assert_eq!(
            read(&[(0, &bytes), (1600, b"a"), (0, LEFT)]).trim(),
            format!("{alone} a Left").trim(),
            "{bytes:?}"
        );
    }
}

#[test]
fn on_windows_a_burst_of_text_is_a_paste_and_altgr_types() {
    let burst = |text: &str, modifiers| {
        translate_burst(
            text.chars()
                .map(|c| {
                    terminput::Event::Key(KeyEvent::new(KeyCode::Char(c)).modifiers(modifiers))
                })
                .collect(),
        )
    };
    assert!(
        matches!(&burst("quit", KeyModifiers::NONE)[..], [Event::Input(Input::Paste(text))] if text == "quit")
    );
    assert_eq!(burst("uuuu", KeyModifiers::NONE).len(), 4);
    assert!(matches!(
        burst("لا", KeyModifiers::NONE)[..],
        [Event::Input(Input::Key(Key::Char('\u{fefb}')))]
    ));
    assert!(matches!(
        burst("@", KeyModifiers::CTRL | KeyModifiers::ALT)[..],
        [Event::Input(Input::Key(Key::Char('@')))]
    ));
    for c in ["C", "ؤ"] {
        assert!(matches!(burst(c, KeyModifiers::CTRL)[..], [Event::End(_)]));
    }
}

#[test]
fn only_an_answer_that_comes_in_time_switches_pictures_on() {
    let protocol = |replies: &[Reply], millis| {
        let (mut inquiry, now) = (Inquiry::default(), Instant::now());
        inquiry.ask(now);
        for &reply in replies {
            inquiry.note(reply, now + Duration::from_millis(millis));
        }
        inquiry.protocol(Graphics::Auto)
    };
    let konsole = [Reply::Kitty, Reply::Attributes { has_sixel: true }];
    let xterm = [Reply::SixelColours(16), Reply::Attributes { has_sixel: true }];
    assert_eq!(
        [protocol(&konsole, 150), protocol(&xterm, 150)],
        [Some(Protocol::Kitty), Some(Protocol::Sixel { colours: 16 })]
    );
    assert_eq!(
        [
            protocol(&konsole, 250),
            protocol(&xterm, 250),
            protocol(&[Reply::Attributes { has_sixel: false }], 0)
        ],
        [None; 3]
    );
}

#[test]
fn a_letter_typed_with_alt_and_the_keypad_is_pressed_once_and_no_other_twice() {
    use crossterm::event::{
        Event, KeyCode, KeyEvent,
        KeyEventKind::{Press, Release},
        KeyModifiers,
    };

    let mut held = checkers::runtime::terminal::input::HeldKeys::default();
    let keys = [
        ('é', Release),
        ('è', Press),
        ('à', Press),
        ('è', Release),
        ('à', Release),
        ('2', Press),
        ('é', Release),
        ('ë', Release),
    ];
    let events = keys.map(|(c, kind)| {
        held.note(Event::Key(KeyEvent::new_with_kind(KeyCode::Char(c), KeyModifiers::NONE, kind)))
    });
    let typed: String =
        events.iter().filter_map(|event| event.as_key_press_event()?.code.as_char()).collect();
    assert_eq!(typed, "éèà2ë");
}
