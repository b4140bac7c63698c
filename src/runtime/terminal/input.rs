//! The keyboard and the mouse, in the app's terms.

use std::{sync::mpsc::Sender, thread};

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use crate::{
    app::{Gesture, Input, Key, Target},
    runtime::inbox::{Ending, Event},
    ui::View,
};

/// The thread is never joined: once the window has closed, `event::read` may not return.
pub fn forward(events: Sender<Event>) {
    thread::spawn(move || {
        while let Ok(event) = event::read() {
            for event in translate(event) {
                let _ = events.send(event);
            }
        }
        let _ = events.send(Event::End(Ending::Quit));
    });
}

pub fn gesture(mouse: MouseEvent, view: &View) -> Option<Gesture> {
    let target = view.target_at((mouse.column, mouse.row).into());
    let cell = if let Some(Target::Square(cell)) = target { Some(cell) } else { None };
    let scroll = |is_up| Some(Gesture::Scroll { is_up, hidden_rows: view.hidden_move_rows() });
    match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => target.map(Gesture::Press),
        MouseEventKind::Down(MouseButton::Right) => Some(Gesture::Press(Target::Key(Key::Esc))),
        MouseEventKind::Drag(MouseButton::Left) => cell.map(Gesture::DragOver),
        MouseEventKind::Up(MouseButton::Left) => Some(Gesture::Release(cell)),
        MouseEventKind::ScrollUp => scroll(true),
        MouseEventKind::ScrollDown => scroll(false),
        _ => None,
    }
}

fn translate(event: event::Event) -> impl Iterator<Item = Event> {
    let pressed = event.as_key_press_event();
    // Esc and another key in one read arrive as Alt and that key.
    let esc = pressed.filter(|key| key.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT);
    let main = match event {
        event::Event::Resize(..) => Some(Event::Redraw),
        event::Event::Mouse(mouse) if mouse.kind != MouseEventKind::Moved => {
            Some(Event::Mouse(mouse))
        }
        event::Event::Paste(text) => Some(Event::Input(Input::Paste(text))),
        _ => pressed.and_then(translate_key),
    };
    esc.map(|_| Event::Input(Input::Key(Key::Esc))).into_iter().chain(main)
}

fn translate_key(key: KeyEvent) -> Option<Event> {
    let control = key.modifiers.contains(KeyModifiers::CONTROL);
    let key = match (key.code, control) {
        (KeyCode::Char('c'), true) => return Some(Event::End(Ending::Quit)),
        (KeyCode::Char('l'), true) => return Some(Event::Redraw),
        #[cfg(unix)]
        (KeyCode::Char('z'), true) => return Some(Event::Suspend),
        // A line that is typed ahead ends in Ctrl-J, and some terminals send Ctrl-H for Backspace.
        (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => Key::Enter,
        (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => Key::Backspace,
        (KeyCode::Char(c), false) => Key::Char(c),
        (KeyCode::Up, _) => Key::Up,
        (KeyCode::Down, _) => Key::Down,
        (KeyCode::Left, _) => Key::Left,
        (KeyCode::Right, _) => Key::Right,
        (KeyCode::Esc, _) => Key::Esc,
        (KeyCode::Tab, _) => Key::Tab,
        (KeyCode::BackTab, _) => Key::BackTab,
        (KeyCode::Home, _) => Key::Home,
        (KeyCode::End, _) => Key::End,
        (KeyCode::PageUp, _) => Key::PageUp,
        (KeyCode::PageDown, _) => Key::PageDown,
        _ => return None,
    };
    Some(Event::Input(Input::Key(key)))
}
