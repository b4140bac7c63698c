//! Whatever cannot be stored is said at once, kept, asked about, and stored once that is possible.

use std::{fs, path::Path};

use checkers::store::Store;

use super::*;

/// Puts a file where the data folder was, as if its disk had been pulled out.
fn pull(home: &Path) {
    fs::rename(home, home.with_extension("away")).unwrap();
    fs::write(home, "").unwrap();
}

fn put_back(home: &Path) {
    fs::remove_file(home).unwrap();
    fs::rename(home.with_extension("away"), home).unwrap();
}

fn check(run: Harness, change: impl Fn(Harness) -> Harness, is_stored: impl Fn(&Store) -> bool) {
    let home = run.home().to_owned();
    pull(&home);
    let run = change(run);
    let said = run.said();
    assert!(run.app().save_failure().is_some() && run.app().farewell().is_none(), "{said}");
    assert!(said.contains("not") && !said.contains("Recorded") && !said.contains("kept"), "{said}");
    let run = run.after("q");
    assert!(!run.has_quit() && run.lines().contains(&Message::YesQuit));
    put_back(&home);
    assert!(!is_stored(&Store::at(home.clone())));
    // No key is needed.
    let wait = run.app().next_tick().unwrap();
    let run = run.given(Input::Time(wait));
    assert!(is_stored(&Store::at(home)) && run.app().save_failure().is_none());
}

#[test]
fn a_clubs_results() {
    let has_both =
        |store: &Store| store.evening(1).unwrap().round(1).all(|game| game.result.is_some());
    check(
        club::evening_of("Amel Sami Zoe Adam"),
        |run| run.after("1 Enter Down 2 Enter").waiting(2000),
        has_both,
    );
}

#[test]
fn a_new_evening_with_its_first_result() {
    let roll = club::roll_call(start()).after("Amel Enter Sami Enter Down");
    let has_a_winner = |store: &Store| store.evening(1).is_ok_and(|evening| evening.is_over());
    check(roll, |run| run.after("Enter 1 Enter"), has_a_winner);
}

#[test]
fn progress() {
    check(
        start().learning(Unit::Rules),
        |run| run.after("11-15 Enter"),
        |store| store.attempts().0.len() == 1,
    );
}

#[test]
fn a_setting() {
    check(start(), |run| run.after("F2 F2 F2"), |store| store.settings().0.language.is_some());
}

#[test]
fn a_problem() {
    let keep = |run: Harness| run.choosing(&Message::KeepAsAProblem).thinking();
    check(study::setting_up(), keep, |store| store.problems_path().exists());
}

#[test]
fn a_finished_game_and_the_next() {
    check(
        start(),
        |run| run.after("11-15 Enter").resigning().after("n 9-13 Enter"),
        |store| store.list().len() == 2,
    );
}
