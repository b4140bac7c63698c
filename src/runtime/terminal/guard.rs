//! Taking the terminal over, and handing it back on every way out.

use std::{
    io, panic, process,
    sync::atomic::{AtomicBool, Ordering},
};

use crossterm::{
    cursor, event, execute,
    style::{Attribute, SetAttribute},
    terminal,
};

/// Shared with the panic hook, which may run on any thread.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// Holds the terminal in raw mode, on its alternate screen, until it is dropped.
pub struct Guard {
    has_mouse: bool,
}

impl Guard {
    pub fn take(has_mouse: bool) -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            hand_back(has_mouse);
            report(panic);
            // After a panic on another thread, the game must not run on in a cooked terminal.
            process::exit(101);
        }));
        let guard = Self { has_mouse };
        guard.enter()?;
        Ok(guard)
    }

    /// Stops the process, as Ctrl-Z does outside raw mode, and returns when it is continued.
    #[cfg(unix)]
    pub fn suspend(&self) -> io::Result<()> {
        hand_back(self.has_mouse);
        signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
        self.enter()
    }

    fn enter(&self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        TAKEN.store(true, Ordering::SeqCst);
        if self.has_mouse {
            // Presses and drags only: crossterm's own command also reports every movement.
            #[cfg(unix)]
            execute!(io::stdout(), crossterm::style::Print("\x1b[?1000h\x1b[?1002h\x1b[?1006h"))?;
            #[cfg(not(unix))]
            execute!(io::stdout(), event::EnableMouseCapture)?;
        }
        // A console too old to know of it says so, and pastes as keys.
        let _ = execute!(io::stdout(), event::EnableBracketedPaste);
        execute!(
            io::stdout(),
            terminal::EnterAlternateScreen,
            terminal::DisableLineWrap,
            cursor::Hide
        )
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        hand_back(self.has_mouse);
    }
}

/// Errors are ignored: they mean that the window has closed.
fn hand_back(has_mouse: bool) {
    if TAKEN.swap(false, Ordering::SeqCst) {
        if has_mouse {
            let _ = execute!(io::stdout(), event::DisableMouseCapture);
        }
        let _ = execute!(io::stdout(), event::DisableBracketedPaste);
        let _ = execute!(
            io::stdout(),
            SetAttribute(Attribute::Reset),
            terminal::EnableLineWrap,
            terminal::LeaveAlternateScreen,
            cursor::Show
        );
        // What was meant for the game must not run in the shell.
        #[cfg(unix)]
        let _ = rustix::termios::tcflush(io::stdin(), rustix::termios::QueueSelector::IFlush);
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::{env, io::Read, thread};

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    #[test]
    fn a_panic_on_any_thread_hands_the_terminal_back() {
        // The test runs itself again, inside a pseudo-terminal, to do the panicking.
        const INSIDE: &str = "CHECKERS_TEST_PANIC";
        if env::var_os(INSIDE).is_some() {
            let _guard = Guard::take(true).unwrap();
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
}
