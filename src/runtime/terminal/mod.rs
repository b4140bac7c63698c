//! The game on a full screen.

mod cells;
pub mod detect;
mod graphics;
pub mod guard;
pub mod input;
#[cfg(unix)]
mod reader;
mod screen;

use std::io::{self, IsTerminal};

use anyhow::{Result, ensure};

use super::{
    Launch, Runtime,
    inbox::{Event, Exit, Inbox},
};
use crate::{
    app::{Input, Medium},
    store::Store,
    text::Message,
    ui::Colours,
};
use detect::Environment;
pub use graphics::Report;
use guard::{Guard, Modes};
use input::Keyboard;
use screen::Screen;

pub fn play(launch: Launch, has_mouse: bool) -> Result<()> {
    // Where a file has come through standard input, the keys are read from the terminal itself.
    ensure!(
        (io::stdin().is_terminal() || launch.has_read_input) && io::stdout().is_terminal(),
        Message::NeedsATerminal
    );
    let environment = Environment::real();
    ensure!(!environment.is_dumb() && takes_escape_codes(), Message::CannotDrawHere);
    let display = environment.display(launch.is_ascii, launch.theme.is_some());
    let has_themes = matches!(display.colours, Colours::Any | Colours::Palette256);
    let is_console = environment.is_linux_console();
    let can_have_pixels = has_themes && !display.is_ascii() && !environment.is_multiplexed();
    let keyboard = match (cfg!(windows), is_console) {
        (true, _) => Keyboard::Windows,
        (false, true) => Keyboard::LinuxConsole,
        (false, false) => Keyboard::Terminal,
    };

    let mut inbox = Inbox::open()?;
    let mut store = Store::locate();
    let app = launch.app(
        &mut store,
        if has_themes { Medium::Screen } else { Medium::BasicScreen },
        environment.arabic(),
    );
    let mut runtime = Runtime::new(app, store, inbox.sender(), fastrand::u64(..));
    runtime.opens_a_browser = true;
    let exit =
        Guard::take(Modes { has_mouse, is_mlterm: environment.is_mlterm() }).and_then(|guard| {
            input::forward(inbox.sender(), keyboard);
            let screen = Screen::new(display, environment.assumed_size(), can_have_pixels);
            let exit = run(&mut runtime, screen, &guard, &mut inbox);
            runtime.settle();
            exit
        });
    runtime.report_trouble();
    if let Ok(Exit::Quit) = exit {
        runtime.say_goodbye(display.is_ascii());
    }
    match exit {
        // The window has closed, which is no fault.
        Err(_) if !io::stdout().is_terminal() => Ok(()),
        exit => exit?.leave(),
    }
}

/// On Windows this also switches them on. Before Windows 10 there are none.
fn takes_escape_codes() -> bool {
    #[cfg(windows)]
    return crossterm::ansi_support::supports_ansi();
    #[cfg(not(windows))]
    true
}

fn run(
    runtime: &mut Runtime,
    mut screen: Screen,
    guard: &Guard,
    inbox: &mut Inbox,
) -> io::Result<Exit> {
    while !runtime.has_quit() {
        // A burst of keys is saved and drawn once, but a click is aimed at a picture.
        screen.ask_if_needed(runtime.app())?;
        let waiting =
            screen.deadline().map_or_else(|| inbox.waiting(), |deadline| inbox.before(deadline));
        if matches!(waiting, None | Some(Event::Mouse(_))) && guard.is_held() {
            runtime.flush();
            screen.show(runtime.app())?;
        }
        match waiting.unwrap_or_else(|| inbox.wait(runtime)) {
            Event::Input(Input::Key(key)) if screen.is_too_small() => {
                runtime.send(Input::UnseenKey(key))
            }
            Event::Input(Input::Paste(_)) if screen.is_too_small() => {}
            Event::Input(input) => runtime.send(input),
            Event::Mouse(mouse) => {
                if let Some(gesture) = screen.view().and_then(|view| input::gesture(mouse, view)) {
                    runtime.send(Input::Mouse(gesture));
                }
            }
            Event::Report(report) => screen.note(report),
            Event::Redraw => screen.forget(),
            #[cfg(unix)]
            Event::Suspend if super::signals::has_job_control() => {
                guard.release();
                // It comes back to us as `Stop`.
                super::signals::stop_the_job()?;
            }
            #[cfg(unix)]
            Event::Suspend => {}
            #[cfg(unix)]
            Event::Stop => {
                runtime.settle();
                guard.release();
                super::signals::stop()?;
            }
            #[cfg(unix)]
            Event::Continue => {
                guard.take_again()?;
                screen.forget();
            }
            Event::End(exit) => return Ok(exit),
            Event::Line(_) | Event::Tick => {}
        }
    }
    Ok(Exit::Quit)
}
