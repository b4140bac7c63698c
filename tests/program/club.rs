//! The club's commands.

use std::thread;

use crate::support::Home;

#[test]
fn an_evening_is_run_from_a_script() {
    let home = Home::new();
    assert_eq!(home.run(&["club", "new", "-"], "1. =1+1\n2. <b>x</b>\n3. أمل\n").status, 0);
    let pairings = home.run(&["club", "pairings"], "").out;
    assert_eq!(pairings, "1\t1\tأمل\t<b>x</b>\t*\n2\t2\t=1+1\tأمل\t*\n3\t3\t<b>x</b>\t=1+1\t*\n");
    home.run(&["club", "result", "1", "1-0"], "");
    let csv = home.run(&["club", "standings", "--format", "csv"], "").out;
    assert_eq!(
        csv,
        "\u{feff}rank,name,played,won,drawn,lost,points\n1,أمل,1,1,0,0,2\n2,'=1+1,0,0,0,0,0\n2,<b>x</b>,1,0,0,1,0\n"
    );
    let html = home.run(&["club", "standings", "--format", "html", "--lang", "ar"], "").out;
    assert!(html.contains("dir=\"rtl\"") && html.contains("&lt;b&gt;x") && !html.contains("<b>"));
}

#[test]
fn a_fault_says_which() {
    let many: Vec<_> = (0..65).map(|number| format!("P{number}")).collect();
    let many = many.join("\n");
    for (args, input, status, cause) in [
        (&["club", "new", "-"][..], "Amel\nSami\namel", 1, "amel is named twice"),
        (&["club", "new", "-"], "Amel", 1, "at least 2"),
        (&["club", "new", "-"], &many, 1, "65 players"),
        (&["club", "pairings"], "", 1, "no club evening"),
        (&["club", "result", "1", "2-0"], "", 2, "1/2-1/2"),
    ] {
        let run = Home::new().run(args, input);
        assert!(run.status == status && run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn names_come_in_the_encodings_of_old_programs() {
    let utf16: Vec<u8> =
        "\u{feff}Zoë\r\nSami\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [&utf16[..], b"Zo\xeb\rSami\r\x1a"] {
        let home = Home::new();
        home.run(&["club", "new", "-"], bytes);
        assert_eq!(home.run(&["club", "pairings"], "").out, "1\t1\tZoë\tSami\t*\n");
    }
}

#[test]
fn results_that_are_entered_at_once_are_all_kept() {
    let home = Home::new();
    home.run(&["club", "new", "-"], "A\nB\nC\nD\nE");
    thread::scope(|scope| {
        for number in 1..=10 {
            let home = &home;
            scope.spawn(move || home.run(&["club", "result", &number.to_string(), "0-1"], ""));
        }
    });
    assert_eq!(home.run(&["club", "pairings"], "").out.matches("0-1").count(), 10);
}

#[test]
fn an_evening_is_run_in_words() {
    let said = Home::new().run(&["club", "--plain"], "Amel\nSami\n\n1\nresign\nnext\n").out;
    assert!(
        said.contains("Game 1: Amel against Sami") && said.contains("First place: Sami."),
        "{said}"
    );
}

#[test]
fn a_strict_game_has_no_hints_and_no_undo() {
    let said = Home::new().run(&["--strict", "--plain"], "11-15\nundo\nhint\n").out;
    assert_eq!(said.matches("Hints and undo are off in this game. White to move.").count(), 2);
}

#[test]
fn in_words_a_name_may_spell_a_word_and_a_strict_game_cannot_be_studied() {
    let lines = "Mark\nYes\n\n1\n11-15\nclub\nsetup\n";
    let home = Home::new();
    assert!(home.run(&["club", "--plain"], lines).out.contains("Hints and undo are off"));
    let pairings = home.run(&["club", "pairings"], "").out;
    assert!(pairings.contains("Mark") && pairings.contains("Yes"), "{pairings}");
}

#[test]
fn a_term_adds_up_its_evenings_and_a_child_can_be_renamed_across_it() {
    let home = Home::new();
    home.run(&["club", "new", "-"], "أحمد\nSami");
    home.run(&["club", "result", "1", "1-0"], "");
    let second = home.run(&["club", "new", "-", "--rounds", "2"], "احمد\nSami");
    assert!(
        second.status == 0
            && second.err.contains("club rename")
            && second.err.contains("احمد; Sami")
    );
    home.run(&["club", "result", "2", "1/2-1/2"], "");
    assert_eq!(home.run(&["club", "rename", "احمد", "أحمد"], "").status, 0);
    let table = "\u{feff}rank,name,played,won,drawn,lost,points,evenings\n1,أحمد,2,1,1,0,3,2\n2,Sami,2,0,1,1,1,2\n";
    assert_eq!(home.run(&["club", "term", "--format", "csv"], "").out, table);
    assert!(home.run(&["club", "rename", "Nobody", "X"], "").err.contains("nobody"));

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("term.csv");
    let run =
        home.run(&["club", "term", "--format", "csv", "--output", file.to_str().unwrap()], "");
    assert_eq!((run.out.as_str(), std::fs::read_to_string(file).unwrap().as_str()), ("", table));

    home.run(&["club", "new", "-", "--new-term"], "Zoe\nSami");
    assert!(!home.run(&["club", "term"], "").out.contains("أحمد"));
}

#[test]
fn a_rename_takes_the_childs_puzzles_with_it() {
    let home = Home::new();
    home.run(&["puzzles", "--plain", "--player", "Amal"], "next\n");
    assert_eq!(home.run(&["club", "rename", "Amal", "Amel"], "").status, 0);
    assert_eq!(home.run(&["club", "rename", "Amal", "Amel"], "").status, 1);
}

#[test]
fn an_uncertain_column_is_refused_with_the_columns_and_the_flag() {
    let (home, list) = (Home::new(), "Kid,Town\nAmel,Sfax\nSami,Tunis");
    let refused = home.run(&["club", "new", "-"], list);
    assert!(
        refused.status == 1
            && refused.err.contains("--column")
            && refused.err.contains("2 \"Town\"")
    );
    assert!(
        home.run(&["club", "new", "-", "--column", "Kid"], list).err.contains("are: Amel; Sami\n")
    );
}
