//! The event loop. It sleeps until something happens, so an idle game costs nothing.

mod events;
mod guard;
mod screen;

use std::{
    io::{self, IsTerminal},
    iter,
    sync::mpsc,
};

use anyhow::{Result, ensure};

use crate::{
    app::{App, Effect},
    ui::View,
};
use events::Event;
use guard::Guard;
use screen::Screen;

pub fn play(mut app: App) -> Result<()> {
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        "the board needs a terminal for its input and its output"
    );
    let (sender, events) = mpsc::channel();
    #[cfg(unix)]
    events::forward_signals(sender.clone())?;
    let guard = Guard::take()?;
    events::forward_keys(sender);
    let (mut screen, mut view) = (Screen::default(), View::default());
    loop {
        screen.show(&mut view, &app)?;
        // A burst of keys is drawn once.
        for event in iter::once(events.recv()?).chain(events.try_iter()) {
            match event {
                Event::Key(key) => app.press(key),
                Event::Redraw => screen.forget(),
                #[cfg(unix)]
                Event::Suspend => {
                    guard.suspend()?;
                    screen.forget();
                }
                Event::Stop => return Ok(()),
                #[cfg(unix)]
                Event::Signal(signal) => {
                    drop(guard);
                    return Ok(signal_hook::low_level::emulate_default_handler(signal)?);
                }
            }
            if app.take_effects().contains(&Effect::Quit) {
                return Ok(());
            }
        }
    }
}
