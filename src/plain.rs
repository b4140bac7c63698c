//! The game as lines of text, for screen readers, dumb terminals and scripts.

use std::{
    io::{self, BufRead, Read, Write},
    sync::mpsc::{self, Sender},
    thread,
};

use anyhow::Result;

use crate::{
    app::{Action, App, Menu, Mode, Overlay, Topic},
    events::{Event, Inbox},
    host::Host,
    words::{self, Word},
};

/// The rest of a longer line is dropped. No move or word comes near it.
const LONGEST_LINE: u64 = 1024;

pub fn play(mut app: App, mut host: Host, is_ascii: bool) -> Result<()> {
    let mut inbox = Inbox::open()?;
    let ending = converse(&mut app, &mut host, &mut inbox, is_ascii);
    host.settle(&mut app);
    Host::report_loss(&app);
    ending?.leave()
}

fn converse(app: &mut App, host: &mut Host, inbox: &mut Inbox, is_ascii: bool) -> Result<Event> {
    let ask_for_line = read_lines(inbox.sender());
    let mut is_asked = false;
    let say = |app: &App, text: String| {
        let is_unfit = |c: char| is_ascii && !c.is_ascii() && !app.is_in_a_name(&c.to_string());
        writeln!(io::stdout(), "{}", text.replace(is_unfit, "?"))
    };
    say(app, words::greeting(app) + "\n" + &words::narration(app))?;
    loop {
        // A script's next line waits for the answer to its last.
        let is_busy = |app: &App| app.awaits_reply() || app.job().is_some();
        if !is_asked && !is_busy(app) {
            is_asked = ask_for_line.send(()).is_ok();
        }
        let progress = |app: &App| (app.game().moves().len(), app.game().outcome(), is_busy(app));
        let before = progress(app);
        let mut reply = None;
        let has_news = match inbox.wait(app) {
            Event::Line(line) => {
                is_asked = false;
                reply =
                    obey(app, line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}'));
                // A hint or a review is told when it is ready.
                app.awaits_reply() || !is_busy(app)
            }
            Event::Found(worker, finding) => {
                inbox.deliver(worker, finding, app);
                progress(app) != before
            }
            ending if ending.is_an_ending() => return Ok(ending),
            _ => progress(app) != before,
        };
        if host.serve(app).is_break() {
            return Ok(Event::Stop);
        }
        host.flush(app);
        if has_news {
            say(app, reply.or_else(|| question(app)).unwrap_or_else(|| words::narration(app)))?;
        }
    }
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
        let _ = events.send(Event::Stop);
    });
    ask
}

/// Does what the line says. Returns the reply, if it is not just how things now stand.
fn obey(app: &mut App, line: &str) -> Option<String> {
    let asked = match app.overlay.take() {
        Some(Overlay::Menu(Menu { topic: Topic::Confirm(action), .. })) => Some(action),
        _ => None,
    };
    app.notice = None;
    let game = app.game();
    match (words::word(line), asked) {
        (Some(Word::Yes), Some(action)) | (Some(Word::Draw), Some(action @ Action::OfferDraw)) => {
            app.perform(action)
        }
        (Some(Word::No), Some(_)) => {
            return Some(format!("{} {}", words::PLAY_ON, words::narration(app)));
        }
        (Some(Word::Board), _) => {
            return Some(format!("{}\n{}.", words::board(game.position()), words::status(game)));
        }
        (Some(Word::Moves), _) if !app.has_solved_a_lesson() => {
            return Some(words::legal_moves(game));
        }
        (Some(Word::History), _) => return Some(words::history(game)),
        (Some(Word::Help), _) => return Some(words::plain_help(game)),
        // A whole typed word is confirmation enough, and undo takes it back.
        (Some(Word::Draw), _) if app.offers(Action::ClaimDraw) => app.perform(Action::ClaimDraw),
        (Some(Word::Resign), _) if app.offers(Action::Resign) => app.perform(Action::Resign),
        (Some(Word::Resign), _) => app.request(Action::Resign),
        (Some(Word::Draw), _) => app.request(Action::OfferDraw),
        (Some(Word::Undo), _) => app.request(Action::Undo),
        (Some(Word::Redo), _) => app.request(Action::Redo),
        (Some(Word::Hint), _) => app.request(Action::Hint),
        (Some(Word::Review), _) => app.request(Action::Review),
        (Some(Word::Pause), _) => app.request(Action::Pause),
        (Some(Word::Next), _) => app.request(match app.mode {
            Mode::Play => Action::NextGame,
            Mode::Replay(_) => Action::Redo,
            Mode::Lesson(_) => Action::NextLesson,
        }),
        (Some(Word::Play), _) if app.offers(Action::PlayOn) && app.save_failure.is_none() => {
            app.perform(Action::PlayOn)
        }
        (Some(Word::Play), _) => app.request(Action::PlayOn),
        (Some(Word::Learn), _) => app.request(Action::Learn),
        (Some(Word::Leave), _) => app.request(Action::Leave),
        (Some(Word::Quit), _) => app.request(Action::Quit),
        (None, _) if !line.is_empty() => app.enter_move(&as_written(line)),
        (None, _) if app.has_solved_a_lesson() => app.request(Action::NextLesson),
        _ => {}
    }
    None
}

/// Moves are told as "11 to 15", so they may be typed that way.
fn as_written(line: &str) -> String {
    let line = line.trim_end_matches('.');
    let squares: Vec<_> =
        line.split_whitespace().filter(|word| !word.eq_ignore_ascii_case("to")).collect();
    let is_spoken = squares.iter().all(|square| square.chars().all(char::is_numeric));
    if is_spoken { squares.join("-") } else { line.into() }
}

fn question(app: &App) -> Option<String> {
    let Some(Overlay::Menu(menu)) = &app.overlay else { return None };
    Some(format!("{} {}", words::menu_title(app, menu.topic), words::YES_OR_NO))
}
