//! The path, an opponent that a child can beat, and a leader's own problems.

use std::sync::atomic::AtomicBool;

use checkers::{
    WinReason,
    engine::{Engine, Limit},
    pdn::Reader,
};

use super::*;
use checkers::{
    app::{Action, PuzzleSet, Shown, Suggestion},
    coach::{Idea, Lesson, PATH},
};

fn next_unit(run: &Harness) -> Unit {
    let Shown::Learn(path) = run.app().shown() else { panic!("{}", run.said()) };
    PATH[path.selected().unwrap()]
}

/// Lets the coach and the other side do what they have to.
fn settled(mut run: Harness) -> Harness {
    run = run.thinking();
    while let Some(tick) = run.app().next_tick() {
        run = run.given(Input::Time(tick)).thinking();
    }
    run
}

fn playing(run: Harness, moves: &str) -> Harness {
    moves.split(' ').fold(run, |run, next| settled(run.after(next).after("Enter")))
}

/// An idea's position or a puzzle, by its written solution.
fn unaided(mut run: Harness) -> Harness {
    let (rules, start) = (run.game().rules(), run.game().start());
    let mut games = Idea::ALL.into_iter().flat_map(|idea| idea.games(rules));
    let Some(solved) = games.find(|game| game.start() == start) else {
        return following_the_hints(run);
    };
    for next in solved.moves().step_by(2) {
        run = playing(run, &next.to_string());
    }
    run
}

/// The child plays as `hard` does.
fn winning(mut run: Harness) -> Harness {
    let (mut engine, stop) = (Engine::new(), AtomicBool::new(false));
    while let Some(next) = engine.choose(run.game(), Level::Hard, Limit::Nodes(20_000), 1, &stop) {
        run = playing(run, &next.to_string());
        if run.said().contains("for nothing") {
            run = settled(run.after("Wait Enter"));
        }
        assert!(run.game().moves().len() < 400);
    }
    run
}

fn following_the_hints(mut run: Harness) -> Harness {
    while !run.board().is_solved {
        assert!(run.game().moves().len() < 80, "{}", run.history());
        let lesson = Lesson::all(run.game().rules())
            .find(|lesson| lesson.start(run.game().rules()).position() == run.game().start());
        run = run.after("i i i");
        let best = match (lesson, &run.board().advice[..]) {
            (Some(lesson), _) => lesson.answers(run.game())[0],
            (_, &[Suggestion::GoodMove(best)]) => best,
            _ => panic!("{}", run.said()),
        };
        run = playing(run, &best.to_string());
    }
    run
}

#[test]
fn enter_alone_leads_along_the_path() {
    for rules in [Rules::SingleJump, Rules::English] {
        let mut run = at(rules, START).choosing(&Message::OpenLearn);
        for unit in PATH.into_iter().take_while(|&unit| unit != Unit::Endings) {
            assert_eq!(next_unit(&run), unit);
            run = run.after("Wait Enter");
            for tasks in 0.. {
                if run.app().subject() == Subject::Path {
                    break;
                }
                assert!(tasks < 20, "{unit:?} {} {}", run.game().start(), run.said());
                run = match unit {
                    Unit::Opponent(_) => winning(playing(run, "11-15").restarted()).waiting(1500),
                    _ => unaided(settled(run)),
                };
                run = run.after("Wait Enter");
            }
        }
        assert_eq!(next_unit(&run.restarted().choosing(&Message::OpenLearn)), Unit::Endings);
    }
}

#[test]
fn progress_shows_from_the_first_success_and_is_each_childs_own() {
    let run = timed(named("Amel", "")).learning(Unit::Idea(Idea::Fork));
    assert!(run.app().subject() == Subject::Demo && run.said().contains("does not work"));
    let run = run.after("Right Right Right");
    assert!(run.said().contains("two pieces at once"), "{}", run.said());
    let run = unaided(settled(run)).choosing(&Message::OpenLearn);
    assert!(next_unit(&run) == Unit::Idea(Idea::Fork) && run.screen(80, 24).contains("1/3"));
    let run = run.after("p Sami Enter");
    assert!(next_unit(&run) == Unit::Rules && !run.screen(80, 24).contains("1/3"));
    assert!(unaided(run.learning(Unit::Puzzles(4))).said().contains("Sami: 1 solved"));
}

#[test]
fn the_second_format_of_progress_opens_whole() {
    let (run, text) = (start(), include_str!("../data/puzzles-2.txt"));
    std::fs::write(run.home().join("puzzles.txt"), text).unwrap();
    let shown = run.choosing(&Message::OpenLearn).screen(80, 30);
    assert!(
        ["1/9", "done", "1/4", "1/6"].iter().all(|progress| shown.contains(progress)),
        "{shown}"
    );
}

#[test]
fn a_hopeless_computer_offers_to_resign_and_the_child_may_play_on() {
    let offered = || {
        let game = game_at(Rules::SingleJump, "W:WK32:BK1,K2,K3");
        settled(Harness::with(Session::new(game, computer_as(Side::White), None)))
    };
    assert!(offered().said().contains("offers to resign"));
    assert_eq!(offered().after("1-5 Enter").game().outcome(), None);
    let resigned = checkers::Outcome::Win { winner: Side::Black, reason: WinReason::Resigned };
    assert_eq!(offered().after("a").game().outcome(), Some(resigned));
}

fn problem(text: &str) -> Harness {
    let tree = Reader::new(text.as_bytes()).unwrap().trees().next().unwrap().unwrap();
    let set = PuzzleSet {
        rules: Rules::English,
        player: None,
        file: Some(vec![Task::of_problem(tree).unwrap()]),
        ideas: Vec::new(),
        target: None,
    };
    settled(start().opened_on(Action::Puzzles(Some(Box::new(set))), Rules::default()))
}

#[test]
fn a_problem_has_its_title_note_and_aim_and_any_way_to_win_will_do() {
    let book = || problem(include_str!("../data/two-ways-to-win.pdn"));
    let said = book().said();
    assert!(
        ["Two kings against one", "Play to win.", "Drive the king out"]
            .iter()
            .all(|part| said.contains(part)),
        "{said}"
    );
    assert!(playing(book(), "14-9").said().contains("Just as good."));
    for first in ["14-10", "14-9", "15-10"] {
        let run = playing(book(), first);
        assert!(
            run.history().starts_with(first) && following_the_hints(run).game().outcome().is_some()
        );
    }
}

#[test]
fn a_problem_with_no_solution_is_played_out_to_its_point() {
    let run = playing(problem("[FEN \"W:W31,27,19:B17,12,5\"] 0-1"), "19-16");
    assert!(!run.board().is_solved && run.board().is_turned);
    assert_eq!(following_the_hints(run).game().captures(Side::White), 3);
    let wrong = playing(problem("[FEN \"W:W31,27,19:B17,12,5\"] 0-1"), "31-26");
    assert!(
        wrong.history().is_empty() && wrong.said().contains("let the win slip"),
        "{}",
        wrong.said()
    );
}

#[test]
fn the_solver_has_the_side_that_wins_or_saves_the_game() {
    let run = problem("[FEN \"B:WK22,K23:BK1\"] 0-1");
    assert!(run.game().moves().len() == 1 && run.said().contains("You have White. Play to win."));
    assert!(problem("[FEN \"B:W18:B1,2,3,14\"] 0-1").said().contains("You have Black."));
    let run = problem("[FEN \"W:WK28:BK1\"] 1/2-1/2");
    assert!(run.said().contains("You have White. Play to draw."));
    assert!(following_the_hints(run).game().outcome().is_none());
}

#[test]
fn a_move_off_a_long_solution_is_judged_by_the_coach_while_keys_still_work() {
    let run = problem(include_str!("../data/long-solution.pdn")).after("i 1-5 Enter");
    assert!(run.app().is_thinking() && run.screen(80, 24).contains("White to move"));
    assert!(run.after("q").has_quit());
}

fn stars(run: Harness) -> usize {
    run.choosing(&Message::OpenLearn).screen(80, 40).matches("done").count()
}

#[test]
fn resigning_and_copying_hints_earn_no_star_and_what_was_helped_comes_back() {
    assert_eq!(
        stars(playing(start().learning(Unit::Opponent(Level::Easy)), "11-15").resigning()),
        0
    );
    let mut run = start().learning(Unit::Idea(Idea::SafeStep));
    for _ in 0..3 {
        run = following_the_hints(settled(run)).after("Wait Enter");
    }
    for idea in [Idea::BackUp, Idea::Rescue] {
        assert_eq!(next_unit(&run), Unit::Idea(idea));
        run = (0..3)
            .fold(run.after("Wait Enter"), |run, _| unaided(settled(run)).after("Wait Enter"));
    }
    assert_eq!(next_unit(&run), Unit::Idea(Idea::SafeStep));
    assert_eq!(stars(run.restarted()), 2);
}

#[test]
fn the_third_format_of_progress_sets_the_level_and_is_listed_by_child() {
    let run = timed(named("Sami", ""));
    std::fs::write(run.home().join("puzzles.txt"), include_str!("../data/puzzles-3.txt")).unwrap();
    let run = run.choosing(&Message::OpenLearn).after("Home Enter");
    assert!(run.screen(80, 24).contains("Amel: 2/22"), "{}", run.screen(80, 24));
    let run = run.after("Wait Enter").restarted();
    assert!(run.screen(80, 24).contains("Learn · Amel"));
    let run = run.after("Home Down Down Enter");
    assert_eq!(run.session().players.level_of(Side::White), Some(Level::Auto(11)));
    let run = playing(run, "11-15").restarted().resigning().after("n");
    assert_eq!(run.session().players.level_of(Side::Black), Some(Level::Auto(7)));
}

#[test]
fn in_a_first_game_a_piece_given_away_waits_to_be_taken_back() {
    let given = |is_on_the_path| {
        let game = game_at(Rules::SingleJump, "B:W22,32:B5,14");
        let session = Session::new(game, computer_as(Side::White), None);
        playing(Harness::with(Session { is_on_the_path, ..session }), "14-18")
    };
    assert!(given(true).said().contains("on 18 can be taken for nothing"));
    assert_eq!(given(true).after("u").history(), "");
    assert_eq!(settled(given(true).after("Wait Enter")).history(), given(false).history());
}

#[test]
fn a_hinted_move_counts_once_however_it_is_shown_and_the_count_outlasts_a_restart() {
    let game = || start().learning(Unit::Opponent(Level::Easy));
    assert_eq!(game().after("i").thinking().session().hinted_moves, 0);
    assert!(game().after("i").thinking().after("i").said().contains("Hints used: 1."));
    for keys in ["i", "i i i", "s Esc"] {
        let run = playing(game().after("i").thinking().after(keys), "11-15");
        assert_eq!(run.restarted().session().hinted_moves, 1, "{keys}");
    }
}
