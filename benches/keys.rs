//! How many arrows and Enters a move takes: `cargo bench --bench keys -- GAMES.pdn`.
#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

#[path = "../tests/app/keys.rs"]
mod keys;

use std::{collections::BTreeMap, env, fs::File};

use checkers::{Game, pdn::Reader};

fn main() {
    let Some(path) = env::args().skip(1).find(|arg| arg != "--bench") else {
        return println!("Name a PDN file, to count the keys that its games take.");
    };
    // How many moves took each number of keys.
    let mut counts = BTreeMap::<u32, u32>::new();
    let mut arrows = 0;
    for record in Reader::new(File::open(path).unwrap()).unwrap().flatten() {
        let mut game = Game::from_position(record.game.rules(), record.game.start());
        for played in record.game.moves() {
            let found = keys::shortest(&game, keys::Seat::default());
            let (_, keys) = found.iter().find(|&&(found, _)| found == played).unwrap();
            *counts.entry(keys.len().try_into().unwrap()).or_default() += 1;
            arrows += keys::arrows_towards(&game, played);
            game.play(played).unwrap();
        }
    }
    for (keys, moves) in &counts {
        println!("{keys} keys: {moves} moves");
    }
    let moves: u32 = counts.values().sum();
    let keys: u32 = counts.iter().map(|(keys, moves)| keys * moves).sum();
    println!(
        "{:.2} keys a move at the fewest, over {moves} moves",
        f64::from(keys) / f64::from(moves)
    );
    println!(
        "{:.2} arrows to reach the piece, by pointing at it",
        f64::from(arrows) / f64::from(moves)
    );
}
