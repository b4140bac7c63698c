//! Show me, the review as a lesson, and puzzles.

use std::fs;

use super::*;
use checkers::coach;

const SHOT: &str = "B:W21,23,25,28,29:B1,4,5,9,14";

fn is_a_demo(run: &Harness) -> bool {
    run.app().subject() == Subject::Demo
}

/// Lets time pass for as long as something is about to happen. Returns all that was said.
fn watched(mut run: Harness) -> (Harness, String) {
    let mut said = String::new();
    while let Some(tick) = run.app().next_tick() {
        run = run.given(Input::Time(tick));
        said += &run.said();
    }
    (run, said)
}

#[test]
fn a_hint_is_shown_as_far_as_its_point_and_the_game_is_untouched() {
    let run = at(Rules::English, SHOT).after("i").thinking().after("s");
    assert!(is_a_demo(&run));
    let (run, said) = watched(run);
    assert!(said.contains("from 14 to 17") && said.contains("from 9 to 18 to 27, takes the man on 14 and the man on 23. Give one piece, then take two."), "{said}");
    assert!(!is_a_demo(&run) && run.history().is_empty() && run.files().is_empty());
}

#[test]
fn a_review_asks_first_and_shows_both_what_went_wrong_and_what_was_better() {
    let run = blundered().after("v").thinking();
    assert_eq!(
        run.said(),
        "Move 1, White: 27-23??. It allows 14-17: Black gives one piece and takes two. Find a better move."
    );
    assert_eq!(run.board().advice.len(), 1);
    let (run, said) = watched(run.after("s"));
    assert!(said.contains("from 9 to 18 to 27") && !run.said().contains("Better was"));
    let (run, _) = watched(run.after("b"));
    assert!(run.said().contains("Better was"));
}

#[test]
fn a_wrong_try_is_played_out_and_a_good_one_is_played_on_from() {
    let (run, _) = watched(blundered().after("v").thinking().after("27-23 Enter").thinking());
    assert!(run.history().is_empty() && run.said().starts_with("It allows 14-17"));
    let run = run.after("28-24 Enter");
    assert!(run.said().starts_with("Yes!"));
    let run = run.after("Wait Enter");
    assert!(run.session().is_practice() && run.history() == "28-24");
    assert_eq!(run.session().score().wins.black, 1);
}

fn puzzles(run: Harness) -> Harness {
    run.given(Input::Action(checkers::app::Action::Puzzles(None)))
}

fn solving(mut run: Harness) -> Harness {
    let tasks = coach::puzzles(run.game().rules());
    let task = tasks.iter().find(|task| task.start.position() == run.game().start()).unwrap();
    while let Some(next) = expected_in(task, run.game()) {
        run = watched(run.after(&format!("{next} Enter"))).0;
    }
    assert!(run.said().starts_with("You solved it!"), "{}", run.said());
    run.after("Wait Enter")
}

#[test]
fn progress_is_kept_by_name_and_the_level_follows_it() {
    let amel = puzzles(timed(named("Amel", "")));
    let amel = (0..4).fold(amel, |run, _| solving(run));
    let run = puzzles(amel.restarted()).after("p Sami Enter");
    assert!(run.screen(80, 24).contains("level 1") && !run.said().contains("solved"));
    let run = run.after("p AMEL Enter");
    assert!(run.screen(80, 24).contains("level 2") && run.said().ends_with("4 solved ★"));
}

#[test]
fn a_missed_puzzle_comes_back_later() {
    let run = puzzles(start());
    let missed = run.game().start();
    let run = run.after("i i");
    assert!(run.said().contains("look at the piece"));
    let run = solving(run);
    assert_ne!(run.game().start(), missed);
    assert_eq!((0..3).fold(run, |run, _| solving(run)).game().start(), missed);
}

#[test]
fn a_players_own_mistake_joins_their_puzzles_once() {
    let run =
        blundered().after("v").thinking().choosing(&Message::BackToMyGame).after("v").thinking();
    assert_eq!(fs::read_to_string(run.home().join("puzzles.txt")).unwrap().lines().count(), 1);
    let run = puzzles(run);
    assert!(
        run.screen(80, 24).contains("From the game") && run.game().position().turn() == Side::White
    );
}

#[test]
fn the_first_format_of_progress_opens_whole_beside_a_line_that_was_cut_short() {
    let run = at(Rules::English, START);
    let file = run.home().join("puzzles.txt");
    fs::write(&file, format!("{}1\tZo", include_str!("../data/puzzles-1.txt"))).unwrap();
    let run = puzzles(run).after("n");
    assert!(run.said().contains("Line 4 of puzzles.txt"), "{}", run.said());
    let (attempts, _) = checkers::store::Store::at(run.home().into()).attempts();
    assert_eq!((attempts.len(), attempts[0].player.clone()), (4, Name::new("Zoë")));
}

#[test]
fn every_later_move_that_also_works_is_accepted_and_leads_to_the_end() {
    let mut others = 0;
    for task in coach::puzzles(Rules::SingleJump) {
        let mut game = task.start.clone();
        while let Some(expected) = expected_in(&task, &game) {
            let is_solvers = game.position().turn() == task.solver();
            let works = |&other: &checkers::Move| {
                let mut tried = game.clone();
                tried.play(other).unwrap();
                is_solvers
                    && other != expected
                    && !matches!(state_of(&task, &tried), TaskState::Refuted(_))
            };
            let other = game.legal_moves().iter().copied().find(works);
            assert!(other.is_none() || game.can_undo(), "{}", game.position());
            others += usize::from(other.is_some());
            game.play(other.unwrap_or(expected)).unwrap();
        }
        assert!(
            game.outcome().is_some() || game.captures(Side::Black) > game.captures(Side::White),
            "{}",
            game.start()
        );
    }
    assert!(others > 0);
}

#[test]
fn show_me_keeps_the_board_as_it_is_turned() {
    let session = Session::casual(Game::new(Rules::SingleJump));
    let mut run = Harness::with(session).choosing(&Message::OpenSettings);
    run = run
        .choosing(&Message::TurningChoice(false))
        .after("Esc Esc 11-15 Enter i")
        .thinking()
        .after("s");
    assert!(run.app().subject() == Subject::Demo && run.board().is_turned);
}
