//! The fewest arrows and Enters that play a move, found by trying them on the app.
//!
//! `benches/keys.rs` uses this too.

use std::{collections::VecDeque, time::Duration};

use checkers::{Game, Move};

use checkers::{
    app::{App, Frontend, Input, Key, Opening},
    model::{CursorMode, Language, Session, Settings},
    store::Store,
};

/// The board as its players have it.
#[derive(Clone, Copy, Default)]
pub struct Seat {
    pub cursor: CursorMode,
    pub language: Language,
    pub is_turned: bool,
}

fn app_after(game: &Game, seat: Seat, keys: &[Key]) -> App {
    let settings = Settings { cursor: seat.cursor, is_animated: false, ..Settings::default() };
    // Nothing is flushed, so the folder is never made.
    let store = Store::at(std::env::temp_dir().join("checkers-keys"));
    let opening = Opening::of(Session::casual(game.clone()));
    let mut app = App::new(store, opening, settings, seat.language, Frontend::default());
    for &key in seat.is_turned.then_some(&Key::Char('t')).into_iter().chain(keys) {
        app.update(Input::Time(Duration::from_secs(1)));
        app.update(Input::Key(key));
    }
    app
}

/// Each move that the keys can play in `game`, with the fewest that do.
pub fn shortest(game: &Game, seat: Seat) -> Vec<(Move, Vec<Key>)> {
    let mut found: Vec<(Move, Vec<Key>)> = Vec::new();
    let mut seen = Vec::new();
    let mut queue = VecDeque::from([Vec::new()]);
    while let Some(keys) = queue.pop_front() {
        let app = app_after(game, seat, &keys);
        let board = app.board().unwrap();
        if let Some(played) = board.game.moves().nth(game.moves().len()) {
            if found.iter().all(|&(known, _)| known != played) {
                found.push((played, keys));
            }
        } else if let Some(entry) = board.entry.filter(|&entry| !seen.contains(entry)) {
            seen.push(entry.clone());
            let next = [Key::Enter, Key::Left, Key::Right, Key::Up, Key::Down];
            queue.extend(next.map(|key| [&keys[..], &[key]].concat()));
        }
    }
    found
}

/// The arrows that someone needs who presses the one that points most nearly at the piece that they
/// want. Someone who never arrives gives up after 12.
pub fn arrows_towards(game: &Game, wanted: Move) -> u32 {
    let (mut app, goal) = (app_after(game, Seat::default(), &[]), wanted.from().cell());
    for presses in 0..12 {
        let cursor = app.board().unwrap().entry.unwrap().cursor;
        let (right, up) = (
            i16::from(goal.column()) - i16::from(cursor.column()),
            i16::from(goal.row()) - i16::from(cursor.row()),
        );
        app.update(Input::Key(match (right, up) {
            (0, 0) => return presses,
            (1.., _) if right.abs() >= up.abs() => Key::Right,
            _ if right.abs() >= up.abs() => Key::Left,
            (_, 1..) => Key::Up,
            _ => Key::Down,
        }));
    }
    12
}
