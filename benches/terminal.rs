//! What the game costs in an 80x24 pseudo-terminal, with each painter. Linux only, as it reads `/proc`.
//!
//! `cargo bench --bench terminal -- PROGRAM KEYS` measures another program in the same run.
//! `KEYS` takes it to its board, with `/` for Enter.
#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/program/support.rs"]
mod support;

use std::{
    env, fs,
    time::{Duration, Instant},
};

use support::{Home, LEFT, PROGRAM, RIGHT, Window};

struct Subject {
    name: String,
    window: Window,
    delays: Vec<Duration>,
    most_bytes: usize,
    /// What each move took, with its animation.
    move_bytes: Vec<usize>,
}

impl Subject {
    fn start(home: &Home, program: &str, args: &[&str], keys: &str) -> Self {
        let window = Window::with_cell(home.command(program, args), (11, 23));
        let name = [&[program.rsplit('/').next().unwrap()], args].concat().join(" ");
        let mut subject =
            Self { name, window, delays: Vec::new(), most_bytes: 0, move_bytes: Vec::new() };
        subject.drain(Duration::from_secs(1));
        for key in keys.replace('/', "\r").chars() {
            subject.window.press(&key.to_string());
            subject.drain(Duration::from_millis(300));
        }
        subject
    }

    /// The output of the next `period`.
    fn drain(&self, period: Duration) -> Vec<(Instant, Vec<u8>)> {
        std::thread::sleep(period);
        self.window.output.try_iter().collect()
    }

    fn time(&mut self, key: &str) {
        self.drain(Duration::ZERO);
        let pressed = Instant::now();
        self.window.press(key);
        let output = self.drain(Duration::from_millis(15));
        self.delays.extend(output.last().map(|&(came, _)| came.saturating_duration_since(pressed)));
        self.most_bytes = self.most_bytes.max(output.iter().map(|(_, bytes)| bytes.len()).sum());
    }

    fn play(&mut self, typed: &str) {
        self.window.press(typed);
        self.drain(Duration::from_millis(400));
        self.window.press("\r");
        let output = self.drain(Duration::from_secs(1));
        self.move_bytes.push(output.iter().map(|(_, bytes)| bytes.len()).sum());
    }

    /// A field of each thread's status.
    fn status(&self, field: &str) -> Vec<u64> {
        let threads = format!("/proc/{}/task", self.window.child.process_id().unwrap());
        let read = |thread: std::io::Result<fs::DirEntry>| {
            let status = fs::read_to_string(thread.ok()?.path().join("status")).ok()?;
            let line = status.lines().find_map(|line| line.strip_prefix(field))?;
            line.split_whitespace().next()?.parse().ok()
        };
        fs::read_dir(threads).unwrap().filter_map(read).collect()
    }

    fn report(mut self) -> Duration {
        let wake_ups = || self.status("voluntary_ctxt_switches:").iter().sum::<u64>();
        self.drain(Duration::from_millis(600));
        let before = wake_ups();
        let idle: usize =
            self.drain(Duration::from_secs(3)).iter().map(|(_, bytes)| bytes.len()).sum();
        let woken = wake_ups() - before;
        self.delays.sort();
        let median = self.delays[self.delays.len() / 2];
        println!("{}", self.name);
        println!("  key to last byte   {median:.2?} (median of {})", self.delays.len());
        println!("  cursor move        at most {} bytes", self.most_bytes);
        if let Some(most) = self.move_bytes.iter().max() {
            println!("  move               at most {most} bytes");
        }
        println!("  idle for 3 s       {woken} wake-ups, {idle} bytes");
        println!("  peak memory        {} kB", self.status("VmHWM:")[0]);
        median
    }
}

fn main() {
    let home = Home::new();
    let args: Vec<_> = env::args().skip(1).filter(|arg| arg != "--bench").collect();
    // A few moves first, so that the memory is that of a game.
    let painted = |graphics| {
        let mut subject =
            Subject::start(&home, PROGRAM, &["--new", "--graphics", graphics], "11-15/24-20/");
        for typed in ["15-19", "23x16", "12x19", "22-18"] {
            subject.play(typed);
        }
        subject
    };
    let mut subjects = Vec::from(["kitty", "sixel", "off"].map(painted));
    if let [program, keys] = &args[..] {
        subjects.push(Subject::start(&home, program, &[], keys));
    }
    // In turns, so that both meet the same noise.
    for key in [RIGHT, RIGHT, LEFT, LEFT].repeat(80) {
        for subject in &mut subjects {
            subject.time(key);
        }
    }
    let medians: Vec<_> = subjects.into_iter().map(Subject::report).collect();
    if let [_, _, ours, theirs] = medians[..] {
        println!(
            "In cells, checkers answers {:.2} times as quickly",
            theirs.div_duration_f64(ours)
        );
    }
}
