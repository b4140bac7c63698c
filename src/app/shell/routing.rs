//! Passing an input to the screen or dialog in front.

use super::App;
use crate::{
    app::{
        Command, Controller, Departure, Dialog, Gesture, Key, MoveInput, Screen, Shared, Step,
        Target, Wording,
    },
    text::{Message, Word},
};

impl App {
    pub(super) fn screen(&self) -> &dyn Screen {
        self.screens.last().map_or(&self.play, |screen| &**screen)
    }

    /// Of the screen in view, whatever dialog is over it.
    pub fn commands(&self) -> Vec<Command> {
        self.screen().commands(&self.shared)
    }

    pub(super) fn front(&self) -> &dyn Controller {
        self.dialog.as_ref().map_or(self.screen(), Dialog::controller)
    }

    pub(super) fn on_screen<T>(
        &mut self,
        act: impl FnOnce(&mut dyn Controller, &mut Shared) -> T,
    ) -> T {
        match self.screens.last_mut() {
            Some(screen) => act(&mut **screen, &mut self.shared),
            None => act(&mut self.play, &mut self.shared),
        }
    }

    pub(super) fn in_front<T>(
        &mut self,
        act: impl FnOnce(&mut dyn Controller, &mut Shared) -> T,
    ) -> T {
        match &mut self.dialog {
            Some(dialog) => act(dialog.controller_mut(), &mut self.shared),
            None => self.on_screen(act),
        }
    }

    pub(super) fn press(&mut self, key: Key) {
        self.shared.enter_guard.note_key(key);
        let takes_text = self.front().takes_text();
        // Space is Enter, unless the screen has a use of its own for it.
        if key == Key::Char(' ')
            && self.dialog.is_none()
            && !takes_text
            && self.request(|command| command.keys.contains(&key))
        {
            return;
        }
        self.shared.devices.has_azerty |= !takes_text && key.azerty_digit().is_some();
        let key = match key.readings().filter(|_| !takes_text) {
            None if takes_text => key,
            None => key.as_command(),
            Some(readings) => {
                let commands = self.commands();
                let bound_to = |key| commands.iter().find(|command| command.keys.contains(&key));
                match readings.into_iter().find_map(|key| Some((key, bound_to(key)?))) {
                    // It may have been meant as another letter.
                    Some((_, command)) if command.words.contains(&Word::Quit) => {
                        let wording = Wording {
                            text: Message::AskQuit,
                            no: Message::NoGoOnWithIt,
                            yes: Message::YesQuit,
                        };
                        return self.shared.ask(wording, Step::Leave(Departure::Quit));
                    }
                    found => found.map_or(key, |(key, _)| key),
                }
            }
        };
        let is_text = takes_text && matches!(key, Key::Char(_));
        let is_bound = |command: &Command| command.keys.contains(&key);
        let is_taken = self.enter_move(MoveInput::Typed(key))
            || self.in_front(|front, shared| front.request(&is_bound, shared))
            || (self.dialog.is_some()
                && !is_text
                && self.request(|command| command.is_global && is_bound(command)));
        if !is_taken {
            self.in_front(|front, shared| front.press(key, shared));
        }
    }

    pub(super) fn paste(&mut self, text: &str) {
        if !self.enter_move(MoveInput::Paste(text)) {
            self.in_front(|front, shared| front.paste(text, shared));
        }
    }

    /// Gives `input` to the move entry of the screen in view. Returns whether it was for that.
    pub(super) fn enter_move(&mut self, input: MoveInput) -> bool {
        if self.dialog.is_some() {
            return false;
        }
        let is_wanted = self.on_screen(|screen, shared| {
            let mover = screen.mover().filter(|mover| input.is_for(mover.entry()))?;
            Some(mover.make_way(input, shared))
        });
        if is_wanted == Some(true) {
            self.settle();
            self.on_screen(|screen, shared| screen.mover().map(|mover| mover.take(input, shared)));
        }
        is_wanted.is_some()
    }

    /// The second half of a double click would land on whatever the first has opened.
    pub(super) fn point(&mut self, gesture: Gesture) {
        let Gesture::Press(target) = gesture else { return self.pass_on_gesture(gesture) };
        if self.shared.enter_guard.is_a_double_click() && !matches!(target, Target::Square(_)) {
            return self.shared.keep_notice();
        }
        self.shared.devices.has_clicked = true;
        let page = |app: &Self| (app.subject(), app.dialog.as_ref().map(Dialog::identity));
        let before = page(self);
        self.pass_on_gesture(gesture);
        self.settle();
        if page(self) != before {
            self.shared.enter_guard.note_opening_click();
        }
    }

    fn pass_on_gesture(&mut self, gesture: Gesture) {
        match gesture {
            Gesture::Press(Target::Key(key)) => self.press(key),
            Gesture::Scroll { is_up, hidden_rows: Some(hidden) } => {
                let rows = self.shared.rows_scrolled.min(hidden);
                self.shared.rows_scrolled =
                    if is_up { hidden.min(rows + 1) } else { rows.saturating_sub(1) };
            }
            Gesture::Scroll { is_up, hidden_rows: None } => {
                if self.dialog.is_some() || self.front().board(&self.shared).is_none() {
                    self.press(if is_up { Key::Up } else { Key::Down });
                }
            }
            _ if self.enter_move(MoveInput::Gesture(gesture)) => {}
            _ => self.in_front(|front, shared| front.point(gesture, shared)),
        }
    }

    pub(super) fn request(&mut self, fits: impl Fn(&Command) -> bool) -> bool {
        self.on_screen(|screen, shared| screen.request(&fits, shared))
    }
}
