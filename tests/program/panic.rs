//! A panic must not leave the terminal in raw mode.
#![cfg(unix)]

use std::{env, io::Read, thread};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use checkers::runtime::terminal::guard::{Guard, Modes};

#[test]
fn a_panic_on_any_thread_hands_the_terminal_back() {
    // The test runs itself again, inside a pseudo-terminal, to do the panicking.
    const INSIDE: &str = "CHECKERS_TEST_PANIC";
    if env::var_os(INSIDE).is_some() {
        let _guard = Guard::take(Modes { has_mouse: true, ..Modes::default() }).unwrap();
        let _ = thread::spawn(|| panic!("on purpose")).join();
        return;
    }
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let modes = pty.master.get_termios();
    let mut command = CommandBuilder::new(env::current_exe().unwrap());
    command.args(["--nocapture", "a_panic_on_any_thread"]);
    command.env(INSIDE, "1");
    command.env("RUST_BACKTRACE", "0");
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let mut output = String::new();
    pty.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();

    assert_eq!(child.wait().unwrap().exit_code(), 101);
    assert_eq!(pty.master.get_termios(), modes);
    let (before, afterwards) = output.split_once("\x1b[?1049l\x1b[?25h").unwrap();
    assert!(before.contains("\x1b[?1000l") && afterwards.contains("on purpose"));
}
