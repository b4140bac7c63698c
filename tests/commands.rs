//! The commands that print.
#![cfg(test)]

mod support;

use std::process::Command;

use support::{Home, PROGRAM};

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
