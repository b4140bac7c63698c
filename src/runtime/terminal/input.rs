//! The keyboard and the mouse, in the app's terms.

use std::{io, thread};

use terminput::{
    KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
    ScrollDirection,
};

use crate::{
    app::{Gesture, Input, Key, Target},
    runtime::event::{Event, Events, Exit},
    ui::Drawn,
};

/// Nobody types so many different characters in one instant.
const SHORTEST_PASTE: usize = 3;
/// Each kind of alef, and its ligature with lam.
const LAM_ALEF: [(char, char); 4] =
    [('ا', '\u{fefb}'), ('أ', '\u{fef7}'), ('إ', '\u{fef9}'), ('آ', '\u{fef5}')];

/// The thread is never joined: once the window has closed, a read may not return.
pub fn forward(events: Events, is_linux_console: bool) {
    thread::spawn(move || {
        let _ = read_all(is_linux_console, |event| events.send(event));
        events.send(Event::End(Exit::Quit));
    });
}

#[cfg(unix)]
fn read_all(is_linux_console: bool, send: impl Fn(Event)) -> io::Result<()> {
    use super::decoder::{Decoder, Token};

    super::reader::read_all(Decoder::new(is_linux_console), |tokens| {
        let events = tokens.into_iter().filter_map(|token| match token {
            Token::Event(event) => translate(event),
            Token::Reply(reply) => Some(Event::Reply(reply)),
        });
        with_lam_alef_joined(events).into_iter().for_each(&send);
    })
}

#[cfg(not(unix))]
fn read_all(_: bool, send: impl Fn(Event)) -> io::Result<()> {
    use crossterm::event;
    let mut held = HeldKeys::default();
    loop {
        let mut burst = vec![event::read()?];
        // A long paste comes in pieces, so the wait is longer once one may have begun.
        let gap = |events: usize| std::time::Duration::from_millis(if events > 4 { 20 } else { 2 });
        while event::poll(gap(burst.len()))? {
            burst.push(event::read()?);
        }
        let burst = burst
            .into_iter()
            .map(|event| held.note(event))
            .flat_map(terminput_crossterm::to_terminput)
            .collect();
        translate_burst(burst).into_iter().for_each(&send);
    }
}

/// Windows reports a letter that is typed with Alt and the keypad as a release with no press.
#[derive(Default)]
pub struct HeldKeys(Vec<crossterm::event::KeyCode>);

impl HeldKeys {
    /// Turns such a release into a press.
    pub fn note(&mut self, mut event: crossterm::event::Event) -> crossterm::event::Event {
        use crossterm::event::{Event, KeyCode, KeyEventKind};

        let Event::Key(key) = &mut event else { return event };
        let place = self.0.iter().position(|&held| held == key.code);
        if key.kind != KeyEventKind::Release {
            self.0.extend(place.is_none().then_some(key.code));
        } else if !self.0.is_empty() {
            // If Shift was let go first, the key is released under another name.
            self.0.remove(place.unwrap_or(0));
        } else if matches!(key.code, KeyCode::Char(c) if c.is_alphabetic() && !c.is_ascii()) {
            key.kind = KeyEventKind::Press;
        }
        event
    }
}

pub fn gesture(mouse: MouseEvent, view: &Drawn) -> Option<Gesture> {
    let target = view.target_at((mouse.column, mouse.row).into());
    let cell = if let Some(Target::Square(cell)) = target { Some(cell) } else { None };
    let scroll = |is_up| Some(Gesture::Scroll { is_up, hidden_rows: view.hidden_move_rows });
    match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => target.map(Gesture::Press),
        MouseEventKind::Down(MouseButton::Right) => Some(Gesture::Press(Target::Key(Key::Esc))),
        MouseEventKind::Drag(MouseButton::Left) => cell.map(Gesture::DragOver),
        MouseEventKind::Up(MouseButton::Left) => Some(Gesture::Release(cell)),
        MouseEventKind::Scroll(ScrollDirection::Up) => scroll(true),
        MouseEventKind::Scroll(ScrollDirection::Down) => scroll(false),
        _ => None,
    }
}

/// In xterm and on Windows, the Arabic layout's B key sends two letters, which sit on G and H.
fn with_lam_alef_joined(events: impl Iterator<Item = Event>) -> Vec<Event> {
    let mut joined = Vec::new();
    for event in events {
        let ligature = match event {
            Event::Input(Input::Key(Key::Char(alef))) => {
                LAM_ALEF.iter().find(|(second, _)| *second == alef)
            }
            _ => None,
        };
        match (joined.last_mut(), ligature) {
            (Some(Event::Input(Input::Key(Key::Char(lam @ 'ل')))), Some(&(_, ligature))) => {
                *lam = ligature
            }
            _ => joined.push(event),
        }
    }
    joined
}

/// Windows marks no paste, so text that comes all at once is taken for one.
pub fn translate_burst(burst: Vec<terminput::Event>) -> Vec<Event> {
    let events: Vec<_> = burst.into_iter().filter_map(translate).collect();
    let character = |event: &Event| match event {
        Event::Input(Input::Key(Key::Char(c))) => Some(*c),
        Event::Input(Input::Key(Key::Enter)) => Some('\n'),
        Event::Input(Input::Key(Key::Tab)) => Some('\t'),
        _ => None,
    };
    match events.iter().map(character).collect::<Option<String>>() {
        // A key that is held down repeats one character.
        Some(text)
            if text.chars().count() >= SHORTEST_PASTE
                && !text.chars().all(|c| text.starts_with(c)) =>
        {
            vec![Event::Input(Input::Paste(text))]
        }
        _ => with_lam_alef_joined(events.into_iter()),
    }
}

fn translate(event: terminput::Event) -> Option<Event> {
    match event {
        terminput::Event::Resize { .. } => Some(Event::Redraw),
        terminput::Event::Mouse(mouse) if mouse.kind != MouseEventKind::Moved => {
            Some(Event::Mouse(mouse))
        }
        terminput::Event::Paste(text) => Some(Event::Input(Input::Paste(text))),
        terminput::Event::Key(key) if key.kind != KeyEventKind::Release => translate_press(key),
        _ => None,
    }
}

fn translate_press(key: KeyEvent) -> Option<Event> {
    if key.code == KeyCode::Tab && key.modifiers.contains(KeyModifiers::SHIFT) {
        return Some(Event::Input(Input::Key(Key::BackTab)));
    }
    // On Windows, AltGr arrives as Control and Alt.
    let has_control =
        key.modifiers.contains(KeyModifiers::CTRL) && !key.modifiers.contains(KeyModifiers::ALT);
    translate_key(key.code, has_control)
}

fn translate_key(code: KeyCode, has_control: bool) -> Option<Event> {
    let key = match code {
        // Where a letter's key depends on the layout, it is not taken for Ctrl-Z or Ctrl-W.
        KeyCode::Char(c) if has_control && Key::Char(c).readings().is_some() => return None,
        KeyCode::Char(c) if has_control => match Key::latin(c) {
            'c' => return Some(Event::End(Exit::Quit)),
            'l' => return Some(Event::Redraw),
            #[cfg(unix)]
            'z' => return Some(Event::Suspend),
            'u' => Key::ClearLine,
            'w' => Key::ClearWord,
            // A line that is typed ahead ends in Ctrl-J, and some terminals send Ctrl-H for Backspace.
            'j' => Key::Enter,
            'h' => Key::Backspace,
            _ => return None,
        },
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::Enter => Key::Enter,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::F(2) => Key::F2,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    };
    Some(Event::Input(Input::Key(key)))
}
