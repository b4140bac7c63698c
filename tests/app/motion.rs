//! Pieces on their way, with time as an input.

use super::*;
use checkers::app::Movement;

fn animated(fen: &str) -> Harness {
    let control = TimeControl::from_minutes("1");
    Harness::with_settings(
        Session::new(game_at(Rules::English, fen), Players::default(), control),
        "",
    )
}

/// Plays the motion out. Returns its stages, and how many different pictures were drawn.
fn watch(mut run: Harness) -> (Harness, Vec<String>, usize) {
    let (mut stages, mut pictures) = (Vec::new(), Vec::new());
    while let Some((phase, _)) = run.app().motion() {
        stages.push(match phase.movement {
            Movement::Sliding(from, to) => format!("{from}>{to}"),
            other => format!("{other:?}"),
        });
        pictures.push(run.screen(80, 24));
        let tick = run.app().next_tick().unwrap();
        run = run.given(Input::Time(tick));
    }
    stages.dedup();
    pictures.dedup();
    (run, stages, pictures.len())
}

#[test]
fn a_jump_goes_hop_by_hop_and_then_takes_and_crowns() {
    let run = animated("B:W18,26,12:B15").after("15x31 Enter");
    assert!(run.saved()[0].game().can_undo() && run.screen(80, 24).contains("White to move"));
    let (run, stages, pictures) = watch(run);
    assert_eq!(stages, ["15>22", "22>31", "Taking", "Crowning"]);
    assert!((8..=20).contains(&pictures), "{pictures}");
    assert_eq!(watch(run.after("u")).1, ["31>22", "22>15"]);
}

#[test]
fn a_slide_takes_a_fifth_of_a_second_and_none_of_it_from_the_clock() {
    let run = animated(START).after("11-15 Enter").waiting(150);
    assert!(run.app().motion().is_some());
    let run = run.waiting(1049);
    assert_eq!((run.app().motion(), run.clock_times()), (None, [60, 60]));
    assert_eq!(run.waiting(1).clock_times(), [60, 59]);
}

#[test]
fn any_key_cuts_it_short_and_is_obeyed() {
    let run = animated(START).after("11-15 Enter t");
    assert!(run.app().motion().is_none() && run.board().is_turned);
}

#[test]
fn replays_move_too_and_then_sleep() {
    let (run, stages, _) = watch(animated(START).after("11-15 Enter g Right Right"));
    assert_eq!((stages, run.app().next_tick()), (vec!["11>15".to_owned()], None));
}

#[test]
fn a_setting_turns_it_off() {
    let run =
        animated(START).choosing(&Message::OpenSettings).choosing(&Message::AnimationChoice(true));
    assert!(run.restarted().after("11-15 Enter").app().motion().is_none());
}
