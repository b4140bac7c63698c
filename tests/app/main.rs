//! Keys in, state and pictures out, with every effect served: a real data folder and a real coach.
#![cfg(test)]
#![cfg(feature = "terminal")]

mod club;
mod coaching;
mod computer;
mod cursor;
mod drawing;
mod endings;
mod harness;
mod keys;
mod languages;
mod learning;
mod matches;
mod motion;
mod parts;
mod playing;
mod safety;
mod screens;
mod study;
mod unsaved;
mod words;

use std::sync::atomic::AtomicBool;

use checkers::{
    Game, Move, Rules, Side,
    engine::{Engine, Level},
};

use checkers::{
    app::{Dialog, Input, Key},
    coach::{Finding, Job, Task, TaskState, Unit},
    model::{Computer, Name, Players, Session, TimeControl},
    text::{Message, Subject},
};
use harness::Harness;

const START: &str = "B:W21-32:B1-12";

fn game_at(rules: Rules, fen: &str) -> Game {
    Game::from_position(rules, fen.parse().unwrap())
}

fn at(rules: Rules, fen: &str) -> Harness {
    Harness::with(Session::casual(game_at(rules, fen)))
}

/// With the cursor that goes one square at a time.
fn by_squares(rules: Rules, fen: &str) -> Harness {
    Harness::with_settings(
        Session::casual(game_at(rules, fen)),
        "animation = off\ncursor = squares",
    )
}

fn start() -> Harness {
    at(Rules::SingleJump, START)
}

fn named(black: &str, white: &str) -> Players {
    Players {
        names: checkers::BySide { black: Name::new(black), white: Name::new(white) },
        computer: None,
    }
}

/// A minute each, and two seconds a move.
fn timed(players: Players) -> Harness {
    Harness::with(Session::new(
        Game::new(Rules::SingleJump),
        players,
        TimeControl::from_minutes("1+2"),
    ))
}

fn computer_as(side: Side) -> Players {
    Players { computer: Some(Computer { side, level: Level::Beginner }), ..Players::default() }
}

/// White throws away an even game with 27-23, which allows two for one.
fn blundered() -> Harness {
    let moves = "27-23 Enter 14-17 Enter 21x14 Enter 9x27 Enter";
    at(Rules::English, "W:W21,25,27,28,29:B1,4,5,9,14").after(moves).resigning()
}

fn state_of(task: &Task, game: &Game) -> TaskState {
    let mut found = None;
    let job = Job::Task(Box::new(task.clone()), game.clone());
    job.run(&mut Engine::new(), &AtomicBool::new(false), |finding| found = Some(finding));
    let Some(Finding::Task(state)) = found else { panic!("{found:?}") };
    state
}

fn expected_in(task: &Task, game: &Game) -> Option<Move> {
    if let TaskState::Expects(next) = state_of(task, game) { Some(next) } else { None }
}

/// One thing that a player might do. Moves are likeliest, so that games get played.
fn random_input(run: Harness, random: &mut fastrand::Rng) -> Harness {
    let keys = "Tab Enter Enter Wait Wait PageUp PageDown Up Down Down Left Right Esc Esc BackTab End Home Space u u u r r t n i i s b o m d c ! v g p ? 1 -";
    let pastes = ["our usual quiz", "11-15 22-18", "Amel", "\x1b[2J\nq\n", ""];
    match random.u8(..20) {
        0..5 => {
            let moves = run.app().board().map(|board| board.game.legal_moves().to_vec());
            let legal = random.choice(moves.unwrap_or_default());
            run.after(&legal.map_or("n".into(), |legal| format!("{legal} Enter")))
        }
        5 => run.given(Input::Paste(random.choice(pastes).unwrap().into())),
        6 => run.waiting(random.choice([300, 1000, 70_000]).unwrap()),
        7 if random.u8(..12) == 0 => run.thinking(),
        7 | 8 => match run.app().dialog() {
            Some(Dialog::Menu(_) | Dialog::Question(_)) => {
                run.after(&"Down ".repeat(random.usize(1..12))).given(Input::Key(Key::Enter))
            }
            _ => run.after("Esc"),
        },
        _ => run.after(random.choice(keys.split(' ').collect::<Vec<_>>()).unwrap()),
    }
}
