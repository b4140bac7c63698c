//! Taking the terminal over, and handing it back on every way out.

use std::{
    io, panic, process,
    sync::atomic::{AtomicBool, AtomicU32, Ordering},
};

use crossterm::{
    cursor, event, execute,
    style::{Attribute, Print, SetAttribute},
    terminal,
};

/// Shared with the panic hook, which may run on any thread.
static TAKEN: AtomicBool = AtomicBool::new(false);
static KITTY_IMAGES: AtomicU32 = AtomicU32::new(0);

/// So many are deleted when the terminal is handed back.
pub fn note_kitty_images(count: u32) {
    KITTY_IMAGES.store(count, Ordering::SeqCst);
}

/// What is changed in the terminal, besides raw mode.
#[derive(Clone, Copy, Default)]
pub struct Modes {
    pub has_mouse: bool,
    pub is_mlterm: bool,
}

/// Holds the terminal in raw mode, on its alternate screen, until it is dropped.
pub struct Guard(Modes);

impl Modes {
    /// The codes that stop the terminal reordering Arabic, and that let it again.
    fn reordering(self) -> [&'static str; 2] {
        if self.is_mlterm {
            ["\x1b]5379;use_ctl=false\x07", "\x1b]5379;use_ctl=true\x07"]
        } else {
            ["\x1b[8l", "\x1b[8h"]
        }
    }
}

impl Guard {
    pub fn take(modes: Modes) -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            hand_back(modes);
            report(panic);
            // After a panic on another thread, the game must not run on in a cooked terminal.
            process::exit(101);
        }));
        let guard = Self(modes);
        guard.take_again()?;
        Ok(guard)
    }

    pub fn is_held(&self) -> bool {
        TAKEN.load(Ordering::SeqCst)
    }

    pub fn release(&self) {
        hand_back(self.0);
    }

    /// After a stop that we could not see coming, the shell has set its own modes.
    pub fn take_again(&self) -> io::Result<()> {
        if self.is_held() {
            // Or crossterm would think that there is nothing to do.
            terminal::disable_raw_mode()?;
        }
        terminal::enable_raw_mode()?;
        TAKEN.store(true, Ordering::SeqCst);
        let mut out = io::stdout();
        if self.0.has_mouse {
            // Presses and drags only: crossterm's own command also reports every movement.
            #[cfg(unix)]
            execute!(out, Print("\x1b[?1000h\x1b[?1002h\x1b[?1006h"))?;
            #[cfg(not(unix))]
            execute!(out, event::EnableMouseCapture)?;
        }
        // On Windows, crossterm would read the brackets as keys.
        #[cfg(unix)]
        execute!(out, event::EnableBracketedPaste)?;
        execute!(out, Print(self.0.reordering()[0]))?;
        execute!(out, terminal::EnterAlternateScreen, terminal::DisableLineWrap, cursor::Hide)
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        self.release();
    }
}

/// Errors are ignored: they mean that the window has closed.
fn hand_back(modes: Modes) {
    if !TAKEN.swap(false, Ordering::SeqCst) {
        return;
    }
    let mut out = io::stdout();
    if modes.has_mouse {
        let _ = execute!(out, event::DisableMouseCapture);
    }
    #[cfg(unix)]
    let _ = execute!(out, event::DisableBracketedPaste);
    let _ = execute!(out, SetAttribute(Attribute::Reset), terminal::EnableLineWrap);
    let _ =
        execute!(out, Print(super::graphics::kitty::deletion(KITTY_IMAGES.load(Ordering::SeqCst))));
    // For sixel pictures, and for a terminal that has no alternate screen.
    let _ = execute!(out, terminal::Clear(terminal::ClearType::All), cursor::MoveTo(0, 0));
    let _ =
        execute!(out, terminal::LeaveAlternateScreen, cursor::Show, Print(modes.reordering()[1]));
    // What was meant for the game must not run in the shell.
    #[cfg(unix)]
    let _ = rustix::termios::tcflush(&out, rustix::termios::QueueSelector::IFlush);
    let _ = terminal::disable_raw_mode();
}
