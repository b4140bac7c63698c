//! The game as lines of text, for screen readers, dumb terminals and scripts.

use std::{
    io::{self, BufRead, Read, Write},
    sync::mpsc::{self, Sender},
    thread,
};

use anyhow::Result;

use super::{
    Launch, Runtime,
    inbox::{Event, Exit, Inbox},
};
use crate::{
    app::{ArabicSupport, Input, Medium, Speech},
    store::Store,
    text::Translator,
};

/// The rest of a longer line is dropped. The longest note fits, in any script.
const LONGEST_LINE: u64 = 8192;

pub fn play(launch: Launch) -> Result<()> {
    let is_ascii = launch.is_ascii;
    let mut inbox = Inbox::open()?;
    let mut store = Store::locate();
    let app = launch.app(&mut store, Medium::Words, ArabicSupport::Yes);
    let mut runtime = Runtime::new(app, store, inbox.sender(), fastrand::u64(..));
    let exit = converse(&mut runtime, &mut inbox, is_ascii);
    runtime.settle();
    runtime.report_trouble();
    exit?.leave()
}

fn converse(runtime: &mut Runtime, inbox: &mut Inbox, is_ascii: bool) -> Result<Exit> {
    let translator =
        |runtime: &Runtime| Translator { language: runtime.app().language(), is_ascii };
    let ask_for_line = read_lines(inbox.sender());
    let mut is_asked = false;
    say(&vec![runtime.app().greeting()], translator(runtime))?;
    say(&runtime.app().speech(), translator(runtime))?;
    loop {
        // A script's next line waits for the answer to its last.
        if !is_asked && !runtime.app().is_busy() {
            is_asked = ask_for_line.send(()).is_ok();
        }
        let before = runtime.app().snapshot();
        let mut has_read = false;
        match inbox.wait(runtime) {
            Event::Line(line) => {
                is_asked = false;
                has_read = true;
                let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
                runtime.send(
                    translator(runtime)
                        .word(line)
                        .filter(|&word| runtime.app().takes_word(word))
                        .map_or_else(|| Input::Line(line.into()), Input::Word),
                );
            }
            Event::Input(input) => runtime.send(input),
            #[cfg(unix)]
            Event::Stop => {
                runtime.settle();
                super::signals::stop()?;
            }
            Event::End(exit) => return Ok(exit),
            _ => {}
        }
        if runtime.has_quit() {
            return Ok(Exit::Quit);
        }
        runtime.flush();
        let app = runtime.app();
        // A hint or a review is told when it is ready.
        let has_news =
            if has_read { app.awaits_reply() || !app.is_busy() } else { app.snapshot() != before };
        if has_news {
            say(&app.speech(), translator(runtime))?;
        }
    }
}

fn say(speech: &Speech, translator: Translator) -> io::Result<()> {
    speech.iter().try_for_each(|line| writeln!(io::stdout(), "{}", translator.line(line)))
}

/// Reads one line each time it is asked to.
fn read_lines(events: Sender<Event>) -> Sender<()> {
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
            let _ = events.send(Event::Line(String::from_utf8_lossy(&line).into()));
        }
        let _ = events.send(Event::End(Exit::Quit));
    });
    ask
}
