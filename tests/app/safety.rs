//! No key loses or rewrites a game that was played.

use std::{collections::BTreeMap, fs, path::PathBuf};

use checkers::{BySide, pdn::Reader};

use super::*;
use checkers::{
    app::{Action, Opening, Shown},
    model::{MatchScore, Setting, Theme},
    runtime::Launch,
    store::{self, Store},
};

/// Amel has beaten Sami, who resigned.
fn finished() -> Harness {
    timed(named("Amel", "Sami")).after("11-15 Enter 22-18 Enter 15x22 Enter").resigning()
}

fn on_disk(run: &Harness) -> BTreeMap<PathBuf, Vec<u8>> {
    run.files().into_iter().map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

fn still_has(run: &Harness, earlier: &BTreeMap<PathBuf, Vec<u8>>) -> bool {
    earlier.iter().all(|(path, bytes)| {
        fs::read(path).ok().as_ref() == Some(bytes) && path.starts_with(run.home())
    })
}

#[test]
fn undo_after_the_end_works_on_a_copy() {
    for (keys, history) in
        [("u Down Enter u u u u u q", ""), ("u Down Enter u u 23-19 Enter", "11-15 23-19")]
    {
        let run = finished();
        let original = on_disk(&run);
        let run = run.after(keys).waiting(500).restarted();
        assert!(still_has(&run, &original));
        assert_eq!((run.history(), run.files().len()), (history.into(), 2));
    }
}

#[test]
fn a_copy_that_is_redone_to_the_same_end_is_not_kept() {
    let run = finished();
    let original = on_disk(&run);
    assert_eq!(on_disk(&run.after("u Down Enter u u r r r Down Enter")), original);
}

#[test]
fn a_flag_never_takes_away_moves_that_could_be_redone() {
    let run = timed(Players::default()).after("11-15 Enter 22-18 Enter u").waiting(600_000);
    assert!(run.session().is_over());
    assert_eq!(run.after("g Down Enter r").history(), "11-15 22-18");
}

#[test]
fn redo_survives_a_restart_with_its_clocks_and_its_end() {
    let run = timed(Players::default()).after("11-15 Enter").waiting(9000).after("22-18 Enter");
    let run = run.resigning().after("u Down Enter u u q").restarted();
    assert_eq!(run.history(), "");
    let exported = store::export(run.session()).to_string();
    assert!(exported.ends_with("\n*\n") && !exported.contains("22-18"), "{exported}");
    let run = run.after("r r");
    assert_eq!((run.history(), run.clock_times()), ("11-15 22-18".into(), [62, 53]));
    assert!(run.after("r Down Enter").said().starts_with("Black resigned."));
}

#[test]
fn new_names_after_a_game_begin_a_new_match() {
    for keys in ["", "n"] {
        let run = finished();
        let original = on_disk(&run);
        let run = run.after(keys).choosing(&Message::OpenNames).after("x Enter y Enter");
        assert_eq!((run.session().score(), run.history()), (MatchScore::default(), String::new()));
        assert_eq!(on_disk(&run), original);
    }
}

#[test]
fn a_retry_is_practice_and_the_match_waits() {
    let retried = || finished().after("v Home Right Enter").resigning();
    for run in [retried().after("n"), retried().restarted()] {
        let session = run.session();
        assert_eq!(
            (session.score().wins, run.clock_times()),
            (BySide { black: 0, white: 1 }, [60, 60])
        );
        assert_eq!(session.players, named("Sami", "Amel"));
    }
}

#[test]
fn a_resignation_before_the_first_move_is_on_disk() {
    let run = finished().after("n").resigning();
    assert_eq!(run.session().score().wins.white, 2);
    assert_eq!(run.restarted().session().score().wins.black, 2);
}

#[test]
fn a_rematch_waits_for_a_key_and_the_review_is_one_key_away() {
    let lost = timed(computer_as(Side::White)).after("11-15 Enter").resigning();
    let run = lost.restarted().waiting(5000);
    assert!(!run.app().is_thinking() && run.history().is_empty() && run.files().len() == 1);
    let run = run.after("v");
    assert!(matches!(run.app().shown(), Shown::Replay(replay) if replay.review.is_some()));
    assert_eq!(run.history(), "11-15");
    let run = run.after("q").restarted().after("Enter").thinking().waiting(900);
    assert_eq!((run.game().moves().len(), run.files().len()), (1, 2));
}

#[test]
fn playing_on_from_a_file_makes_the_users_own_game() {
    let text = "[Black \"Tinsley\"] [White \"Computer (easy)\"] [Computer \"White easy\"] 11-15 *";
    let record = Reader::new(text.as_bytes()).unwrap().trees().next().unwrap().unwrap();
    let run = start().opened_on(Action::OpenGame(Box::new(record)), Rules::default());
    let run = run.after("End Enter Down Enter 22-18 Enter");
    assert_eq!(
        (run.history(), &run.saved()[0].players),
        ("11-15 22-18".into(), &Players::default())
    );
}

#[test]
fn a_file_that_something_else_replaces_is_kept_beside_ours() {
    let run = start().after("11-15 Enter");
    let [file] = &run.files()[..] else { panic!() };
    fs::write(file, "1. 9-13 *").unwrap();
    let run = run.after("22-18 Enter");
    assert!(run.said().contains("Something else changed"), "{}", run.said());
    assert_eq!(fs::read_to_string(file).unwrap(), "1. 9-13 *");
    assert_eq!(run.restarted().history(), "11-15 22-18");
}

#[test]
fn a_deleted_file_or_folder_is_saved_again_on_the_way_out() {
    for run in [start().after("11-15 Enter"), finished()] {
        let game = run.game().clone();
        fs::remove_dir_all(run.home()).unwrap();
        let run = run.after("q");
        assert!(run.has_quit() && run.said().contains("was deleted"));
        assert_eq!(run.saved().iter().map(Session::game).collect::<Vec<_>>(), [&game]);
    }
}

#[test]
fn a_setting_that_is_not_understood_is_named_and_kept_and_the_rest_apply() {
    let run = start();
    let file = run.home().join("settings.txt");
    fs::write(&file, "sound = loud\r\ntheme = green # ours\r\n").unwrap();
    let run = run.restarted();
    assert!(run.said().contains("Line 1 of settings.txt"), "{}", run.said());
    assert_eq!(run.app().settings().theme, Theme::Green);
    Store::at(run.home().into()).remember(Setting::Theme(Theme::Wood)).unwrap();
    assert_eq!(fs::read_to_string(file).unwrap(), "sound = loud\ntheme = wood # ours\n");
}

#[test]
fn every_game_that_ever_ended_is_still_on_disk() {
    let mut endings = 0;
    for seed in 0..24 {
        let mut random = fastrand::Rng::with_seed(seed);
        let fresh = |random: &mut fastrand::Rng| {
            let fen = random.choice([START, "B:W18,23:B10,11", "W:WK15:B7,K22"]).unwrap();
            let players =
                if random.u8(..4) == 0 { computer_as(Side::White) } else { named("Amel", "Sami") };
            let control = TimeControl::from_minutes("1+2").filter(|_| random.bool());
            Session::new(game_at(Rules::English, fen), players, control)
        };
        let mut run = Harness::with(fresh(&mut random));
        let mut ended = BTreeMap::new();
        for _ in 0..400 {
            run = match random.u8(..40) {
                _ if run.has_quit() => run.restarted(),
                0 => run.restarted(),
                1 => {
                    let opening = Opening::of(fresh(&mut random));
                    run.relaunched(Launch { opening, ..Launch::default() })
                }
                _ => random_input(run, &mut random),
            };
            assert!(still_has(&run, &ended), "seed {seed}");
            if let Some(shown) = run.played().filter(|session| session.is_over()) {
                let is_it = |saved: &Session| {
                    saved.game() == shown.game()
                        && saved.players == shown.players
                        && saved.score() == shown.score()
                };
                let path = run
                    .files()
                    .into_iter()
                    .find(|path| store::read(path).is_ok_and(|saved| is_it(&saved)));
                let path = path.unwrap_or_else(|| panic!("seed {seed}: {shown:?}"));
                ended.insert(path.clone(), fs::read(path).unwrap());
            }
        }
        endings += ended.len();
    }
    assert!(endings > 40, "only {endings} games ended");
}

#[test]
fn a_name_that_is_being_corrected_as_the_flag_falls_begins_no_new_match() {
    let run = timed(named("Amel", "Bne")).after("11-15 Enter").choosing(&Message::OpenNames);
    let run = run.after("x").waiting(100_000).after("Enter Enter");
    assert!(run.session().is_over() && run.app().dialog().is_none());
}
