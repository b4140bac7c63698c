//! The game on a full screen.

mod guard;
mod input;
mod screen;

use std::{
    env,
    io::{self, IsTerminal},
};

use anyhow::{Result, ensure};

use crate::{
    app::App,
    events::{Event, Inbox},
    host::Host,
    ui::{Colours, Display, View},
};
use guard::Guard;
use screen::Screen;

pub fn play(mut app: App, mut host: Host, is_ascii: bool, has_mouse: bool) -> Result<()> {
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        "the board needs a terminal for its input and its output; --plain plays without one"
    );
    let colours = colours();
    app.has_themes = matches!(colours, Colours::Any | Colours::Palette256);
    let mut inbox = Inbox::open()?;
    let guard = Guard::take(has_mouse)?;
    input::forward(inbox.sender());
    let view = View::new(Display { colours, is_ascii });
    let ending = run(&mut app, &mut host, view, &guard, &mut inbox);
    host.settle(&mut app);
    drop(guard);
    Host::report_loss(&app);
    ending?.leave()
}

/// Returns the event that ended the game.
#[cfg_attr(not(unix), expect(unused_variables, reason = "only Ctrl-Z needs the guard"))]
fn run(
    app: &mut App,
    host: &mut Host,
    mut view: View,
    guard: &Guard,
    inbox: &mut Inbox,
) -> Result<Event> {
    let mut screen = Screen::default();
    loop {
        // A burst of keys is saved and drawn once, but a click is aimed at a picture.
        let waiting = inbox.waiting();
        if matches!(waiting, None | Some(Event::Mouse(_))) {
            host.flush(app);
            screen.show(&mut view, app)?;
        }

        match waiting.unwrap_or_else(|| inbox.wait(app)) {
            Event::Key(key) => app.press(key),
            Event::Mouse(mouse) => {
                if let Some(gesture) = input::gesture(mouse, &view, app) {
                    app.point(gesture);
                }
            }
            Event::Found(worker, finding) => inbox.deliver(worker, finding, app),
            Event::Redraw => screen.forget(),
            #[cfg(unix)]
            Event::Suspend => {
                host.settle(app);
                guard.suspend()?;
                screen.forget();
                inbox.skip_time();
            }
            ending if ending.is_an_ending() => return Ok(ending),
            _ => {}
        }
        if host.serve(app).is_break() {
            return Ok(Event::Stop);
        }
    }
}

fn colours() -> Colours {
    let variable = |name| env::var_os(name).unwrap_or_default().to_string_lossy().to_lowercase();
    if !variable("NO_COLOR").is_empty() {
        Colours::None
    } else if matches!(&*variable("COLORTERM"), "truecolor" | "24bit") {
        Colours::Any
    } else if ["256", "direct", "kitty", "alacritty", "foot"]
        .iter()
        .any(|part| variable("TERM").contains(part))
    {
        Colours::Palette256
    } else {
        Colours::Named16
    }
}
