//! English perft 12, by the real program.
//!
//! `cargo bench --bench perft -- COMMAND` times another program's count too, in turns with ours.
#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

use std::{
    env,
    process::Command,
    time::{Duration, Instant},
};

const COUNT: u32 = 388_623_673;

fn time(command: &str) -> Duration {
    let started = Instant::now();
    let output = Command::new("sh").args(["-c", command]).output().unwrap();
    assert!(
        String::from_utf8_lossy(&output.stdout).contains(&COUNT.to_string()),
        "{command} miscounts"
    );
    started.elapsed()
}

fn main() {
    let ours = format!("'{}' perft 12 --rules english", env!("CARGO_BIN_EXE_checkers"));
    let peer = env::args().skip(1).find(|arg| arg != "--bench");
    for _ in 0..5 {
        let own_time = time(&ours);
        print!("{:.0} million a second", f64::from(COUNT) / 1e6 / own_time.as_secs_f64());
        if let Some(peer) = &peer {
            print!(", {:.2} times the other's speed", time(peer).div_duration_f64(own_time));
        }
        println!();
    }
}
