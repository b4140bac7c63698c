//! Runs the program in a home of its own.

use std::{
    io::{Read, Write},
    path::Path,
    process::{Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_checkers");
pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(20);

/// A data folder of the test's own.
pub struct Home(TempDir);

pub struct Finished {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn run(&self, args: &[&str], input: impl AsRef<[u8]>) -> Finished {
        let mut command = Command::new(PROGRAM);
        command.args(args).env("CHECKERS_HOME", self.path()).env("LC_ALL", "C");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
        thread::spawn(move || stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        Finished {
            status: output.status.code().unwrap(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    pub fn command(&self, program: &str, args: &[&str]) -> CommandBuilder {
        let mut command = CommandBuilder::new(program);
        command.args(args);
        command.env("CHECKERS_HOME", self.path());
        command.env("TERM", "xterm-256color");
        command.env("COLORTERM", "truecolor");
        for name in [
            "NO_COLOR",
            "STY",
            "ZELLIJ",
            "TERM_PROGRAM",
            "WT_SESSION",
            "TMUX",
            "KONSOLE_VERSION",
            "KITTY_WINDOW_ID",
            "VTE_VERSION",
            "XTERM_VERSION",
            "LANGUAGE",
            "LC_ALL",
            "LC_MESSAGES",
            "LANG",
            "COLUMNS",
            "LINES",
        ] {
            command.env_remove(name);
        }
        command
    }

    /// Opens the game at 80x24, and waits for its first picture.
    pub fn window(&self, args: &[&str]) -> Window {
        let mut window = Window::open(self.command(PROGRAM, args));
        window.expect("Esc");
        window
    }
}

pub struct Window {
    pub master: Box<dyn MasterPty + Send>,
    pub child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    /// Each piece of output, with the time when it came.
    pub output: Receiver<(Instant, Vec<u8>)>,
    parser: vt100::Parser,
    /// All the output that has been put on the screen.
    pub bytes: Vec<u8>,
}

impl Window {
    pub fn open(command: CommandBuilder) -> Self {
        Self::with_cell(command, (0, 0))
    }

    /// With cells of so many pixels across and down, which the system then reports.
    pub fn with_cell(command: CommandBuilder, (width, height): (u16, u16)) -> Self {
        let size =
            PtySize { pixel_width: 80 * width, pixel_height: 24 * height, ..PtySize::default() };
        let pty = native_pty_system().openpty(size).unwrap();
        let child = pty.slave.spawn_command(command).unwrap();
        let mut reader = pty.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send((Instant::now(), chunk[..length].to_vec()));
            }
        });
        let keyboard = pty.master.take_writer().unwrap();
        let parser = vt100::Parser::new(24, 80, 0);
        Self { master: pty.master, child, keyboard, output, parser, bytes: Vec::new() }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn expect(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |screen| screen.contents().contains(text))
    }

    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        self.wait_for(what, |window| holds(window.screen()))
    }

    pub fn wait_for(&mut self, what: &str, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self) {
            let is_alive = self.read_until(deadline);
            assert!(is_alive, "never saw {what:?} in:\n{}", self.screen().contents());
        }
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows, cols);
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -s {name} {}", self.child.process_id().unwrap());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self
    }

    /// Waits until the window's own process is stopped.
    #[cfg(unix)]
    pub fn wait_for_stopped(&self) {
        use rustix::process::{Pid, WaitOptions, waitpid};
        let pid = Pid::from_raw(self.child.process_id().unwrap().try_into().unwrap());
        assert!(waitpid(pid, WaitOptions::UNTRACED).unwrap().unwrap().1.stopped());
    }

    /// Reads the rest of the output, and waits for the program to end.
    pub fn finish(&mut self) -> ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        while self.read_until(deadline) {}
        assert!(Instant::now() < deadline, "still running:\n{}", self.screen().contents());
        self.child.wait().unwrap()
    }

    fn read_until(&mut self, deadline: Instant) -> bool {
        let wait = deadline.saturating_duration_since(Instant::now());
        let Ok((_, chunk)) = self.output.recv_timeout(wait) else { return false };
        self.parser.process(&chunk);
        self.bytes.extend(chunk);
        true
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}
