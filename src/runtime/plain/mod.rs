//! The game as lines of text, for screen readers, dumb terminals and scripts.

mod dialogue;
mod lines;
mod speech;

use std::{
    io::{self, BufRead, IsTerminal, Read, Write},
    process::ExitCode,
    sync::mpsc::{self, Sender},
    thread,
};

use anyhow::Result;
pub use dialogue::Dialogue;

use super::{Event, Events, Exit, Launch, Runtime, inbox::Inbox};
use crate::{
    app::{App, ArabicSupport, Frontend},
    model::Settings,
    store::Store,
    text::{Message, Translator},
};

/// The rest of a longer line is dropped. The longest note fits, in any script.
const LONGEST_LINE: u64 = 8192;

/// Lines of sentences.
pub type Speech = Vec<Vec<Message>>;

pub fn play(launch: Launch) -> Result<ExitCode> {
    let is_ascii = launch.is_ascii;
    let mut inbox = Inbox::open()?;
    let mut runtime =
        Runtime::new(app(launch, Store::locate()), inbox.events.clone(), fastrand::u64(..));

    runtime.waits_for_history = true;
    let exit = converse(&mut runtime, &mut inbox, is_ascii);
    Dialogue::end(&mut runtime);
    runtime.save_everything();
    let status = runtime.leave(*exit.as_ref().unwrap_or(&Exit::Quit))?;
    // A reader that has gone away is no fault, but it must not hide a failure to save.
    if status == ExitCode::SUCCESS {
        exit?;
    }
    Ok(status)
}

/// Only the sound is set for words, so the faults of the settings are not reported.
pub fn app(launch: Launch, store: Store) -> App {
    let arabic = if launch.is_ascii { ArabicSupport::No } else { ArabicSupport::Yes };
    let frontend = Frontend { arabic, uses_names: false, ..Frontend::default() };
    let settings = Settings {
        is_animated: false,
        has_sound: store.settings().0.has_sound,
        ..Settings::default()
    };
    App::new(store, launch.opening, settings, launch.language, frontend)
}

fn converse(runtime: &mut Runtime, inbox: &mut Inbox, is_ascii: bool) -> Result<Exit> {
    let say = |speech: Speech, app: &App| {
        let translator = Translator { language: app.language(), is_ascii };
        speech.iter().try_for_each(|line| writeln!(io::stdout(), "{}", translator.line(line)))
    };
    let ask_for_line = read_lines(inbox.events.clone());
    let (mut dialogue, mut is_asked) = (Dialogue::default(), false);
    say(dialogue.begin(runtime), runtime.app())?;
    while !runtime.app().has_quit() {
        // A script's next line waits for the answer to its last.
        let app = runtime.app();
        if !is_asked && !app.awaits_reply() && !app.is_thinking() {
            is_asked = ask_for_line.send(()).is_ok();
        }
        match inbox.wait(runtime, None) {
            Event::Line(line) => {
                is_asked = false;
                dialogue.read(&line, runtime);
            }
            Event::Input(input) => runtime.send(input),
            #[cfg(unix)]
            Event::Stop => {
                runtime.save_everything();
                super::signals::stop()?;
            }
            Event::End(exit) => return Ok(exit),
            _ => {}
        }
        say(dialogue.news(runtime), runtime.app())?;
        if runtime.take_bell() && io::stdout().is_terminal() {
            write!(io::stdout(), "\x07").and_then(|()| io::stdout().flush())?;
        }
    }
    Ok(Exit::Quit)
}

/// Reads one line each time it is asked to.
fn read_lines(events: Events) -> Sender<()> {
    let (ask, asked) = mpsc::channel();
    thread::spawn(move || {
        let mut input = io::stdin().lock();
        for () in asked {
            let mut line = Vec::new();
            let Ok(1..) = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line) else {
                break;
            };
            if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
                let _ = input.skip_until(b'\n');
            }
            events.send(Event::Line(String::from_utf8_lossy(&line).into()));
        }
        events.send(Event::End(Exit::Quit));
    });
    ask
}
