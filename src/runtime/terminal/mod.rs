//! The game on a full screen.

mod guard;
mod input;
mod screen;

use std::{
    env,
    io::{self, IsTerminal},
};

use anyhow::{Result, ensure};

use super::{
    Launch, Runtime,
    inbox::{Ending, Event, Inbox},
};
use crate::{
    app::{Input, Medium},
    store::Store,
    text::Translator,
    ui::{Colours, Display},
};
use guard::Guard;
use screen::Screen;

pub fn play(launch: Launch, translator: Translator, has_mouse: bool) -> Result<()> {
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        "the board needs a terminal for its input and its output; --plain plays without one"
    );
    let colours = colours();
    let has_themes = matches!(colours, Colours::Any | Colours::Palette256);
    let mut inbox = Inbox::open()?;
    let mut store = Store::locate();
    let app = launch.app(&mut store, if has_themes { Medium::Screen } else { Medium::BasicScreen });
    let mut runtime = Runtime::new(app, store, inbox.sender());
    let guard = Guard::take(has_mouse)?;
    input::forward(inbox.sender());
    let screen = Screen::new(Display { colours, is_ascii: translator.is_ascii });
    let ending = run(&mut runtime, screen, &guard, &mut inbox);
    runtime.settle();
    drop(guard);
    runtime.report_trouble(translator);
    match ending {
        // The window has closed, which is no fault.
        Err(_) if !io::stdout().is_terminal() => Ok(()),
        ending => ending?.leave(),
    }
}

#[cfg_attr(not(unix), expect(unused_variables, reason = "only Ctrl-Z needs the guard"))]
fn run(
    runtime: &mut Runtime,
    mut screen: Screen,
    guard: &Guard,
    inbox: &mut Inbox,
) -> Result<Ending> {
    while !runtime.has_quit() {
        // A burst of keys is saved and drawn once, but a click is aimed at a picture.
        let waiting = inbox.waiting();
        if matches!(waiting, None | Some(Event::Mouse(_))) {
            runtime.flush();
            screen.show(runtime.app())?;
        }
        match waiting.unwrap_or_else(|| inbox.wait(runtime)) {
            Event::Input(input) => runtime.send(input),
            Event::Mouse(mouse) => {
                if let Some(gesture) = screen.view().and_then(|view| input::gesture(mouse, view)) {
                    runtime.send(Input::Pointer(gesture));
                }
            }
            Event::Redraw => screen.forget(),
            #[cfg(unix)]
            Event::Suspend => {
                runtime.settle();
                guard.suspend()?;
                screen.forget();
                inbox.skip_time();
            }
            Event::End(ending) => return Ok(ending),
            Event::Line(_) | Event::Tick => {}
        }
    }
    Ok(Ending::Quit)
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
