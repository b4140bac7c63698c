//! PDN as it is specified, and as it is found.

use std::{
    io::{self, Read},
    time::Duration,
};

use checkers::{
    Game, Rules, Side,
    pdn::{Reader, Record, Verdict},
};

/// After `11-15 22-18 15x22 25x18`.
const EXCHANGED: &str = "B:W18,21,23,24,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12";

/// Each game's last position, or its error.
fn check(input: impl Read) -> Vec<String> {
    let games = Reader::new(input).unwrap();
    games
        .map(|game| game.map_or_else(|why| why.to_string(), |ok| ok.game.position().to_string()))
        .collect()
}

fn only(text: &str) -> Record {
    let games: Vec<_> = Reader::new(text.as_bytes()).unwrap().collect();
    let [Ok(record)] = &games[..] else { panic!("{text}\n{games:?}") };
    record.clone()
}

#[test]
fn one_game_reads_in_all_its_spellings() {
    for text in [
        "11-15 22-18 15x22 25x18",
        "1.11-15 22-18 2.15-22 25:18 1-0",
        "1. 11x15, 22x18; 2. 15X22 2... 25×18 ½-½",
        "1) 11–15 22—18\u{a0}2) 15 x 22 2. ... 25x 18 1 - 0",
        "1 11-15 22-18 2 15x22 25x18 0-0",
        "1. c3-d4 f6e5 2. d4xf6 G7xE5 *",
        "1. 11-15! 22-18?! $4 2. 15x22* 25x18(!) *",
        "{first} 11-15 {a ( [Event \"x\"] 1-0 *} 22-18 (9-13 (or {not )} this) prose) 15x22 25x18",
        "11-15 {outer {inner} outer} 22-18 {one { only} 15x22 {\n[Event \"quoted\"]\n} 25x18",
        "% remark\n11-15 22-18 % 9-13\n15x22\n25x18 White wins.",
        "11-15 22-18 15x22 25x18Redranoutoftime. 0-1",
        "Club games 1946-1991, round 2: 1-0\n=====\n\n[Event \"x\"]\n11-15 22-18 15x22 25x18\n*\n*",
        "Game one: 1. 11-15 22-18 2. 15x22 25x18",
        "[gametype \"21,B,8,8,N1,0\"][ FEN \"B:B1-12:W21-32.\" ] 11-15 22-18 15x22 25x18",
        "[Event “Curly”]\n[Variant \"American/English\"]\n[FEN \"\"]\n11-15 22-18 15x22 25x18",
        "\u{feff}[Event \"x\"]\r11-15 22-18\r\n15x22 25x18\r\n\x1a",
    ] {
        assert_eq!(check(text.as_bytes()), [EXCHANGED], "{text}");
    }
}

#[test]
fn old_encodings_read() {
    let text = "[Black \"Zoë\"]\n11–15 22-18 15×22 25x18";
    let windows = b"[Black \"Zo\xeb\"]\n11\x9615 22-18 15\xd722 25x18".to_vec();
    let units = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
    let little = units().flat_map(u16::to_le_bytes).collect();
    let big = units().flat_map(u16::to_be_bytes).collect();
    for bytes in [windows, little, big] {
        assert_eq!(Reader::new(&bytes[..]).unwrap().collect::<Vec<_>>(), [Ok(only(text))]);
    }
}

#[test]
fn games_end_at_a_star_a_result_or_the_next_tags() {
    let moves = "11-15 22-18 15x22 25x18";
    let text = format!(
        "{moves} * {moves} 2-0 {moves}\n\nRound 2\n[Event \"b\"] {moves}\n[Event \"c\"] {moves} 1-1"
    );
    assert_eq!(check(text.as_bytes()), [EXCHANGED; 5]);
    let problems = "[Event \"a\"]\n[FEN \"W:W5:B1\"]\n[Event \"b\"]\n[FEN \"B:W6:B2\"]";
    assert_eq!(check(problems.as_bytes()), ["W:W5:B1", "B:W6:B2"]);
}

#[test]
fn jumps_read_however_they_are_written() {
    for (fen, moves, reached) in [
        ("B:W14,23,32:B9", "09x27", "W:W32:B27"),
        ("B:W14,23,32:B9", "9x18 18x27", "W:W32:B27"),
        ("W:W32:B1,2", "5... 32-28 6. 1-6", "W:W28:B2,6"),
        ("B:W6,32:B1", "1-10 1-0", "W:W32:B10"),
        // Only the path by 9 leaves a piece on 15.
        ("B:W6,7,14,15:B2", "2x18 15-11", "B:W7,11:B18"),
    ] {
        assert_eq!(check(format!("[FEN \"{fen}\"] {moves}").as_bytes()), [reached], "{moves}");
    }
}

#[test]
fn a_game_is_english_unless_its_tag_says_otherwise() {
    let game = "[FEN \"B:W6,15:B1\"] 1x10";
    assert!(check(game.as_bytes())[0].contains("the jump must go on"));
    assert_eq!(check(format!("[Rules \"single-jump\"] {game}").as_bytes()), ["W:W15:B10"]);
}

#[test]
fn a_bad_game_names_its_fault_and_does_not_hide_the_next() {
    for (text, error) in [
        ("11-15\r\n22-18\r\n9-13 *", "line 3: Black cannot play 9-13: a jump is compulsory"),
        ("11-15 22-l8 9-13", "line 1: cannot read \"22-l8\""),
        ("11-35", "no square 35"),
        ("11-15\nwhat\n22-18", "line 2: cannot read \"what\""),
        ("11-15 23-19\nll-16 24-20 1-0", "line 2: cannot read \"ll-16\""),
        ("11-15 23-19\nwhat 24-20 1-0", "line 2: cannot read \"what\""),
        ("ll-15 22-18 *", "line 1: cannot read \"ll-15\""),
        ("11-15 22", "cannot read \"22\""),
        ("[GameType \"20\"] 32-28 19-23 37-32", "international draughts, 10x10"),
        ("[Variant \"Russian\"] c3-d4", "Russian"),
        ("[Rules \"giveaway\"] 11-15", "\"giveaway\" is not a rule set"),
        ("[Event \"a\"]\n[FEN \"B:W33:B1\"] *", "line 2: bad FEN"),
        ("[Event \"a\n11-15", "cannot read the tag"),
        ("11-15 /FEN \"B:W5:B1\"/ 1-6", "set-up in mid-game"),
        ("11-15 {no end\n22-18", "line 1: this { is never closed"),
        ("11-15 (no end\n22-18", "line 1: this ( is never closed"),
        ("[FEN \"B:W6,7,14,15,32:B2\"] 2x18 32-28", "2x11x18 or 2x9x18"),
        ("[FEN \"B:W6,7,14,15:B2\"] 2x18 32-28", "2x11x18 or 2x9x18"),
    ] {
        let file = format!("{text}\n\n[Event \"next\"]\n11-15 {{fine}} 22-18 15x22 25x18");
        let games = check(file.as_bytes());
        assert!(games.len() == 2 && games[0].contains(error) && games[1] == EXCHANGED, "{games:?}");
    }
}

#[test]
fn each_limit_is_named() {
    let deep = "11-15 ".as_bytes().chain(io::repeat(b'(').take(1_000_000));
    assert_eq!(check(deep), ["line 1: side lines nest deeper than the limit of 100"]);
    let too_large = ["line 1: this game is over the limit of 1 MiB, so reading stops here"];
    assert_eq!(check("11-15 {".as_bytes().chain(io::repeat(b'a'))), too_large);
    assert_eq!(check(io::repeat(0)), too_large);
    let long_note = format!("11-15 {{{}}}", "a".repeat(1 << 20));
    assert!(Reader::new(long_note.as_bytes()).unwrap().with_limit(2).next().unwrap().is_ok());
    assert_eq!(check("11-15 *\n".repeat(200_000).as_bytes()).len(), 200_000);
}

#[test]
fn the_last_good_clock_of_a_note_is_its_clock() {
    let record = only("11-15 {[%clk soon] a [%clk 0:00:09] b} {[%clk 0:00:07]}");
    let note = record.note(1).unwrap();
    assert_eq!((&*note.text, note.clock), ("[%clk soon] a b", Some(Duration::from_secs(7))));
}

#[test]
fn tags_notes_and_results_are_kept() {
    let record = only(concat!(
        r#"[P1 "A \"B\" C"] [Comment "C:\new\games"] [Site "D:\"]"#,
        "\n[Event \"\x1b[2J\u{202e}x\"] {Intro} 11-15?? {[%clk 0:04:58] Hm} (9-13) 0-2",
    ));
    let tags = ["black", "Comment", "Site", "Event"].map(|name| record.tag(name).unwrap());
    assert_eq!(tags, [r#"A "B" C"#, r"C:\new\games", r"D:\", "[2Jx"]);
    let note = record.note(1).unwrap();
    assert_eq!((&*note.mark, &*note.text), ("??", "Hm (9-13)"));
    assert_eq!(note.clock, Some(Duration::from_secs(298)));
    assert_eq!(record.note(0).unwrap().text, "Intro");
    assert_eq!(record.verdict(), Some(Verdict::Win(Side::White)));
}

#[test]
fn a_game_is_written_as_the_standard_asks() {
    let mut record = only("[FEN \"W:W6,7,14,15,K32:B2,23\"] 32-27 2x9x18 27-32 18-22");
    record.game.resign(Side::White).unwrap();
    record.set_tag("Black", "a\"] [b\\");
    let expected = r#"[Black "a\"] [b\ "]
[Result "1-0"]
[Termination "resigned"]
[GameType "21"]
[FEN "W:W6,7,14,15,K32:B2,23"]

1... 32-27 2. 2x9x18 27-32 3. 18-22 *
"#;
    assert_eq!(record.to_string(), expected);
    assert!(only("[FEN \"B:W14,23:B9\"] 9x18x27").to_string().ends_with("1. 9x27 *\n"));
}

#[test]
fn what_is_written_reads_back_the_same() {
    let mut random = fastrand::Rng::with_seed(11);
    for rules in [Rules::SingleJump, Rules::English].repeat(300) {
        let mut record = Record::new(Game::new(rules));
        let parts = ["\\", "\"", "]", "[", " ", "é", "“", "”", "\n", "*"];
        let name: String = (0..random.usize(..7)).map(|_| random.choice(parts).unwrap()).collect();
        record.set_tag("Black", &name);
        for _ in 0..random.usize(1..150) {
            if let Some(chosen) = random.choice(record.game.legal_moves().to_vec()) {
                record.game.play(chosen).unwrap();
            }
        }
        record.note_mut(1).text = "a (note) 1-0 % [Event \"x\"]".into();
        let _ = match random.u8(..4) {
            0 => record.game.resign(Side::Black),
            1 => record.game.lose_on_time(Side::White),
            2 => record.game.agree_draw(),
            _ => record.game.claim_draw(),
        };
        assert_eq!(only(&record.to_string()), record);
    }
}

#[test]
fn arbitrary_input_gives_clean_errors_or_games_that_read_back() {
    let mut random = fastrand::Rng::with_seed(12);
    let parts = "11-15|22-18|1.|[Event \"|[FEN \"|\"]|{|}|(|)|*|1-0|!|$2|\\|\n|\r| | |%|é|\x1b|x|-|9|[%clk |]";
    let parts: Vec<_> = parts.split('|').map(str::as_bytes).chain([&b"\xff"[..]]).collect();
    for _ in 0..30_000 {
        let bytes: Vec<u8> = (0..random.usize(..14))
            .flat_map(|_| parts[random.usize(..parts.len())])
            .copied()
            .collect();
        for game in Reader::new(&bytes[..]).unwrap() {
            match game {
                Ok(record) => assert_eq!(only(&record.to_string()).game, record.game),
                Err(why) => assert!(!why.to_string().contains(char::is_control)),
            }
        }
    }
}

#[test]
fn a_round_trip_either_way_and_moves_with_no_separator_are_read() {
    let length = |text: &str| {
        checkers::pdn::Reader::new(text.as_bytes())
            .unwrap()
            .next()
            .unwrap()
            .unwrap()
            .game
            .moves()
            .len()
    };
    assert_eq!(length("[FEN \"B:W14,15,22,23,32:BK10\"] 1. 10x10 *"), 1);
    assert_eq!(length("1. 1115 2319 2. 0811\n2217 *"), 4);
    assert_eq!(length("Played 12.1.2016\n1. 11-15 *"), 1);
}
