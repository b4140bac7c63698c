//! An action has the same effect by key and by word.

use std::fs;

use checkers::store::Store;

use super::*;

/// All that is stored, and the board in view.
fn effect(run: &Harness) -> String {
    let store = Store::at(run.home().into());
    let games: Vec<_> = run
        .saved()
        .iter()
        .map(|saved| (saved.game().clone(), saved.players.clone(), saved.is_paused()))
        .collect();
    let board = run.app().board().map(|board| board.game.position());
    let evenings: Vec<_> = store
        .recent_evenings()
        .into_iter()
        .map(|evening| checkers::model::Evening { id: 0, ..evening })
        .collect();
    format!("{:?}", (run.app().subject(), board, games, evenings, store.attempts()))
}

fn assert_alike(prepare: fn() -> Harness, keys: &str, lines: &str) {
    let by_key = effect(&prepare().restarted().after(keys).closed());
    assert_eq!(by_key, effect(&prepare().in_words().saying(lines)), "{lines}");
    assert_ne!(by_key, effect(&prepare().restarted()), "{lines} does nothing");
}

#[test]
fn in_a_game() {
    let game = || timed(named("Amel", "Sami")).after("11-15 Enter 23-19 Enter");
    for (keys, lines) in [
        ("9-13 Enter", "9 to 13"),
        ("u u r", "undo,undo,redo"),
        ("p", "pause"),
        ("g Delete Esc", "games,1 remove,leave"),
        ("d Down Enter", "draw,yes"),
        ("d Enter u", "draw,no,undo"),
        ("d Down Enter n 9-13 Enter", "draw,draw,next,9-13"),
        ("d Down Enter u Down Enter u", "draw,yes,undo,undo"),
    ] {
        assert_alike(game, keys, lines);
    }
    assert_eq!(effect(&game().resigning()), effect(&game().in_words().saying("resign")));
}

#[test]
fn in_the_club() {
    let evening = || club::evening_of("Zoë Sami Amel").closed();
    for (keys, lines) in [
        ("0-1 Enter", "1 0-1"),
        ("0-1 Enter 1-0 Enter Down Enter", "1 0-1,1 1-0"),
        ("p 11-15 Enter", "1,11-15"),
        ("a Lina Enter", "+ Lina"),
        ("a Zoe Enter Wait Enter", "+ Zoe,no"),
        // A script that does not answer gets what a no gets.
        ("a Zoe Enter Wait Enter", "+ Zoe"),
        ("a Zoe Enter Down Enter 1 Enter", "+ Zoe,yes,1 1-0"),
    ] {
        assert_alike(evening, keys, lines);
    }
}

#[test]
fn in_learn() {
    let learner = || start().learning(Unit::Rules).after("11-15 Enter");
    // It opens again on the path.
    assert_alike(learner, "p Amel Enter Down Enter", "path,+ Amel,yes");
    let by_key = learner().restarted().after("p Amel Enter Wait Enter").closed();
    assert_eq!(effect(&by_key), effect(&learner().in_words().saying("path,+ Amel,no")));
    let run = learner().in_words().saying("path,+ Amel,yes");
    assert!(fs::read_to_string(run.home().join("puzzles.txt")).unwrap().contains("Amel"));
}
