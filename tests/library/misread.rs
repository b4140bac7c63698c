//! Files that are easily misread, above all those that could be misread in silence.

use std::{fs, path::Path, time::Duration};

use checkers::{
    Game, Illegal, Rules, Side,
    pdn::{Error, Fault, Reader, Record, Warning},
};

fn file(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/misread");
    fs::read_to_string(folder.join(name)).unwrap()
}

fn read(text: &str) -> Vec<Result<Record, Error>> {
    Reader::new(text.as_bytes()).unwrap().collect()
}

fn only(text: &str) -> Record {
    let games = read(text);
    let [Ok(record)] = &games[..] else { panic!("{text}\n{games:?}") };
    record.clone()
}

fn fault(text: &str) -> Fault {
    let games = read(text);
    let [Err(error)] = &games[..] else { panic!("{text}\n{games:?}") };
    error.fault().clone()
}

/// How many moves each game has.
fn lengths(text: &str) -> Vec<usize> {
    let games = read(text).into_iter();
    games.map(|game| game.expect(text).game.moves().len()).collect()
}

#[test]
fn each_file_reaches_its_listed_positions() {
    let table = file("expected.tsv");
    let rows: Vec<Vec<_>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    for rows in rows.chunk_by(|one, other| one[0] == other[0]) {
        // The two rows that are sentences have tests of their own.
        if rows[0][2].contains(' ') {
            continue;
        }
        let games = read(&file(rows[0][0])).into_iter();
        let reached: Vec<_> = games.map(|game| game.unwrap().game.position().to_string()).collect();
        let expected: Vec<_> = rows.iter().map(|row| row[2]).collect();
        assert_eq!(reached, expected, "{}", rows[0][0]);
    }
}

#[test]
fn another_game_is_refused_by_name() {
    assert_eq!(fault(&file("white-starts.pdn")), Fault::WhiteMovesFirst);
    assert_eq!(fault("[GameType \"21, w\"] 11-15"), Fault::WhiteMovesFirst);
    let value = "21,B,10,10".into();
    assert_eq!(fault("[GameType \"21,B,10,10\"] 11-15"), Fault::OtherGameType { value });
    let name = "Russian checkers".into();
    assert_eq!(fault("[Variant \"Russian checkers\"] c3-d4"), Fault::OtherVariant { name });
}

#[test]
fn lettered_squares_with_no_type_are_warned_of() {
    let record = only(&file("lettered-and-untyped.pdn"));
    assert_eq!(record.warnings(), [Warning::TakenAsEnglish]);
    let written = only(&record.to_string());
    assert!(written.warnings().is_empty());
    assert_eq!(written, record);
    assert_eq!(only("[FEN \"W:Wf6:Bc3\"]").warnings(), [Warning::TakenAsEnglish]);
    for text in ["[GameType \"21\"] c3d4", "[Variant \"English\"] c3d4", "[FEN \"b:w5:b1:H0:F1\"]"]
    {
        assert!(only(text).warnings().is_empty(), "{text}");
    }
}

#[test]
fn an_error_gives_its_fault_as_a_value() {
    let (written, reason) = ("9-13".into(), Illegal::JumpCompulsory);
    assert_eq!(
        fault("11-15 22-18 9-13"),
        Fault::IllegalMove { side: Side::Black, written, reason }
    );
}

#[test]
fn a_title_that_looks_like_a_move_is_warned_of() {
    for title in ["Rounds 1-5", "Played 10-12 May", "Boards 33-40"] {
        let record = only(&format!("{title}\n[Event \"x\"] 11-15"));
        assert_eq!(record.warnings(), [Warning::TakenAsTitle { line: 1 }]);
    }
    for title in ["Played 3-12-1990", "Won 3-0 [sic]", "Part 2: the end; 1946-1991"] {
        assert!(only(&format!("{title}\n[Event \"x\"] 11-15")).warnings().is_empty(), "{title}");
    }
    assert_eq!(read("Rounds 1-5\n[Event \"x\"] 11-18").len(), 2);
}

#[test]
fn moves_that_cannot_be_parted_from_a_label_are_an_error() {
    for text in ["Opening:11-15 *", "A |11-15|22-18|", "A [11-15]", "A 11-35 *", "A {\n11-15 *"] {
        fault(text);
    }
}

#[test]
fn a_glued_star_ends_a_game_only_where_another_begins() {
    for next in ["\n1. 9-13", " 1. 9-13", "\n9-13", "\n02 9-13", "\nGame 2: 9-13"] {
        assert_eq!(lengths(&format!("11-15 23-19!*{next}")), [2, 1], "{next}");
    }
    assert_eq!(lengths("1. 11-15* 1... 22-18*\n2. 15x22*\n25x18*\n3 8-11*"), [5]);
    assert_eq!(lengths("1. 11-15 23-19\n1. 9-13 22-17"), [2, 2]);
}

#[test]
fn a_semicolon_begins_a_note_unless_only_moves_follow() {
    let record = only("11-15; 23-19 ; 22-18 is (or was} sharper\n8-11; White wins");
    assert_eq!(record.game.moves().len(), 3);
    assert_eq!(record.note(2).unwrap().text, "22-18 is (or was} sharper");
    assert_eq!(record.warnings(), [Warning::TakenAsNote { line: 1 }]);
    assert!(matches!(fault("11-15; 22-l8"), Fault::UnreadableMove { .. }));
}

#[test]
fn a_percent_sign_in_a_side_line_begins_a_comment_unless_it_follows_a_number() {
    assert_eq!(lengths("11-15 (10-14 % a) or b)\n) 23-19 (wins 50% or 60 %) 8-11"), [3]);
}

#[test]
fn a_tag_may_be_split_or_repeated() {
    for tag in ["[\nEvent \"a b\"]", "[Event \"a\nb\"]", "[Event \"a b\"\n]"] {
        let record = only(&format!("[Event \"a b\"]\n{tag}\n{tag} [Site \"c\"] 11-15"));
        assert!(record.tags().map(|(_, value)| value).eq(["a b", "a b", "a b", "c"]));
    }
    assert_eq!(lengths("[FEN \"B:W5:B1\"]\n[FEN \"B:W5:B1\"]\n1-6"), [1]);
    let games = read("[Event \"a\"]\n[FEN \"B:W5:B1\"]\n\n[Black \"b\"]\n[Event \"b\"]\n11-15");
    let players: Vec<_> = games.iter().map(|game| game.as_ref().unwrap().tag("Black")).collect();
    assert_eq!(players, [None, Some("b")]);
}

#[test]
fn a_set_up_may_stand_before_the_first_move() {
    for setup in ["[Event \"a\"] /fen \"B:W21:B10\"/", "Problem 1 /B:W21:B10/"] {
        assert_eq!(only(&format!("{setup} 10-14")).game.position().to_string(), "W:W21:B14");
    }
    assert_eq!(fault("11-15 /B:W21:B10/"), Fault::MidGameSetup);
}

#[test]
fn a_clock_for_both_sides_gives_the_time_of_the_mover() {
    let record = only("11-15 {[%clock W0:05:00 b0:04:58]} 23-19 {a [%clock w0:04:50 B0:04:58]}");
    let clocks = [1, 2].map(|moves| record.note(moves).unwrap().clock);
    assert_eq!(clocks, [298, 290].map(|seconds| Some(Duration::from_secs(seconds))));
    assert_eq!(record.note(2).unwrap().text, "a");
}

/// A short game, and its moves on one line.
fn random_line(random: &mut fastrand::Rng) -> (Game, String) {
    let mut game = Game::new(Rules::English);
    let mut line = String::new();
    let is_numbered = random.bool();
    for index in 0..random.usize(1..7) {
        let chosen = random.choice(game.legal_moves().to_vec()).unwrap();
        game.play(chosen).unwrap();
        if is_numbered && index % 2 == 0 {
            line.extend([&(index / 2 + 1).to_string(), ". "]);
        }
        line.extend([&chosen.to_string(), random.choice([" ", ", ", "; "]).unwrap()]);
    }
    (game, line)
}

#[test]
fn each_labelled_line_is_a_game() {
    let mut random = fastrand::Rng::with_seed(13);
    let labels = "|01 |174 |7. |2: |Game 2: |#3 |Old Faithful; |White Doctor |A1 (new) |No [4] ";
    let labels: Vec<_> = labels.split('|').collect();
    for _ in 0..1000 {
        let (games, lines): (Vec<_>, Vec<_>) = (0..4).map(|_| random_line(&mut random)).unzip();
        let mut text = String::new();
        for line in &lines {
            let end = random.choice(["*\n", "1-0\n\n", "* "]).unwrap();
            text.extend([random.choice(&labels).unwrap(), line.as_str(), end]);
        }
        let found = read(&text).into_iter().map(|record| record.expect(&text).game);
        assert!(found.eq(games), "{text}");
    }
}

#[test]
fn moves_on_a_line_are_never_lost_without_a_word() {
    let mut random = fastrand::Rng::with_seed(14);
    // Only notes, side lines and `%` may hide a move, so none of these closes around one.
    let parts = "Game|White|2|01|1.|:|-|x|;|*|1-0|[|]|\"|/|{|(|é|!|$|[Event \"x\"]| | | |\n|\n";
    let parts: Vec<_> = parts.split('|').collect();
    for _ in 0..30_000 {
        let (game, line) = random_line(&mut random);
        let mut noise = || -> String {
            (0..random.usize(..5)).map(|_| *random.choice(&parts).unwrap()).collect()
        };
        let text = format!("{} {line}{}", noise(), noise());
        let is_accounted_for = read(&text).iter().any(|found| match found {
            Ok(record) => record.game.moves().eq(game.moves()) || !record.warnings().is_empty(),
            Err(_) => true,
        });
        assert!(is_accounted_for, "{text:?}");
    }
}
