//! Keys and signals, from their own threads into one channel.

use std::{io, sync::mpsc::Sender, thread};

use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers};

use crate::app::{Arrow, Key};

pub enum Event {
    Key(Key),
    /// It is time for the screen to change by itself.
    Tick,
    /// The window changed size, or its picture may have been spoiled.
    Redraw,
    #[cfg(unix)]
    Suspend,
    /// Ctrl-C, or the end of input.
    Stop,
    #[cfg(unix)]
    Signal(i32),
}

/// The thread is never joined: once the window has closed, `event::read` may not return.
pub fn forward_keys(events: Sender<Event>) {
    thread::spawn(move || {
        while let Ok(event) = event::read() {
            translate(&event).for_each(|event| _ = events.send(event));
        }
        let _ = events.send(Event::Stop);
    });
}

#[cfg(unix)]
pub fn forward_signals(events: Sender<Event>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    // Caught, so that a limit on file size fails a save and does not kill the game.
    signal_hook::flag::register(SIGXFSZ, std::sync::Arc::default())?;
    let mut signals =
        signal_hook::iterator::Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::spawn(move || {
        for signal in signals.forever() {
            let _ =
                events.send(if signal == SIGCONT { Event::Redraw } else { Event::Signal(signal) });
        }
    });
    Ok(())
}

fn translate(event: &event::Event) -> impl Iterator<Item = Event> {
    let pressed = event.as_key_press_event();
    // Esc and another key in one read arrive as Alt and that key.
    let esc = pressed.filter(|key| key.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT);
    let main = match event {
        event::Event::Resize(..) => Some(Event::Redraw),
        _ => pressed.and_then(translate_key),
    };
    esc.map(|_| Event::Key(Key::Esc)).into_iter().chain(main)
}

fn translate_key(key: KeyEvent) -> Option<Event> {
    let control = key.modifiers.contains(KeyModifiers::CONTROL);
    Some(Event::Key(match (key.code, control) {
        (KeyCode::Char('c'), true) => return Some(Event::Stop),
        (KeyCode::Char('l'), true) => return Some(Event::Redraw),
        #[cfg(unix)]
        (KeyCode::Char('z'), true) => return Some(Event::Suspend),
        // A pasted line ends in Ctrl-J, and some terminals send Ctrl-H for Backspace.
        (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => Key::Enter,
        (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => Key::Backspace,
        (KeyCode::Char(c), false) => Key::Char(c),
        (KeyCode::Up, _) => Key::Arrow(Arrow::Up),
        (KeyCode::Down, _) => Key::Arrow(Arrow::Down),
        (KeyCode::Left, _) => Key::Arrow(Arrow::Left),
        (KeyCode::Right, _) => Key::Arrow(Arrow::Right),
        (KeyCode::Esc, _) => Key::Esc,
        (KeyCode::Tab, _) => Key::Tab,
        (KeyCode::BackTab, _) => Key::BackTab,
        (KeyCode::Home, _) => Key::Home,
        (KeyCode::End, _) => Key::End,
        (KeyCode::PageUp, _) => Key::PageUp,
        (KeyCode::PageDown, _) => Key::PageDown,
        _ => return None,
    }))
}
