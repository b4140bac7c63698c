//! How quickly PDN is read and replayed.
//!
//! `cargo bench --bench pdn -- FILE` times that file. With none, it times games of its own making.
#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

use std::{env, fs, time::Instant};

use checkers::{
    Game, Rules,
    pdn::{Reader, Record},
};

fn random_game(seed: u64) -> String {
    let (mut game, mut random) = (Game::new(Rules::English), fastrand::Rng::with_seed(seed));
    while let Some(chosen) = random.choice(game.legal_moves().to_vec()) {
        game.play(chosen).unwrap();
    }
    Record::new(game).to_string()
}

fn main() {
    let text = match env::args().skip(1).find(|arg| arg != "--bench") {
        Some(path) => fs::read(path).unwrap(),
        None => (0..1000).map(random_game).collect::<String>().into_bytes(),
    };
    // If reading is linear, the rate does not fall as the file grows.
    for copies in [10, 100, 300] {
        let file = text.repeat(copies);
        let started = Instant::now();
        let games = Reader::new(&file[..]).unwrap().fold(0, |count, _| count + 1);
        println!(
            "{games:>7} games: {:.0} a second",
            f64::from(games) / started.elapsed().as_secs_f64()
        );
    }
}
