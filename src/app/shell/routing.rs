//! Turning a key, a paste or a click into an action of the screen or dialog in front.

use super::App;
use crate::{
    app::{
        Action, Binding, Controller, Dialog, Gesture, Key, MoveInput, Question, Screen, Shared,
        Target, Wording,
    },
    model::CursorMode,
    text::{Message, Word},
};

impl App {
    pub(super) fn screen(&self) -> &dyn Screen {
        self.screens.last().map_or(&self.play, |screen| &**screen)
    }

    /// Of the screen in view, whatever dialog is over it.
    pub fn bindings(&self) -> Vec<Binding> {
        self.screen().bindings(&self.shared)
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
        if let (Some(Dialog::Question(_)), Some(is_yes)) = (&self.dialog, key.as_answer()) {
            return self.perform(Action::Answer(is_yes));
        }
        let takes_text = self.front().takes_text();
        // Space is Enter, unless the screen has a use of its own for it.
        if key == Key::Char(' ')
            && self.dialog.is_none()
            && !takes_text
            && self.request(self.bindings(), |binding| binding.keys.contains(&key))
        {
            return;
        }
        self.shared.devices.has_azerty |= !takes_text && key.azerty_digit().is_some();
        let key = match key.readings().filter(|_| !takes_text) {
            None if takes_text => key,
            None => key.as_command(),
            Some(readings) => {
                let bindings = self.bindings();
                let bound_to = |key| bindings.iter().find(|binding| binding.keys.contains(&key));
                match readings.into_iter().find_map(|key| Some((key, bound_to(key)?))) {
                    // It may have been meant as another letter.
                    Some((_, binding)) if binding.words.contains(&Word::Quit) => {
                        if self.save_failure().is_some() {
                            return self.perform(Action::Quit);
                        }
                        let wording = Wording::guard(
                            Message::AskQuit,
                            Message::NoGoOnWithIt,
                            Message::YesQuit,
                        );
                        return self.shared.go(Question::new(wording, Action::Quit));
                    }
                    found => found.map_or(key, |(key, _)| key),
                }
            }
        };
        let is_text = takes_text && matches!(key, Key::Char(_));
        let is_bound = |binding: &Binding| binding.keys.contains(&key);
        let is_taken = self.offer_to_the_board(MoveInput::Typed(key))
            || self.request(self.front().bindings(&self.shared), is_bound)
            || (self.dialog.is_some()
                && !is_text
                && self.request(self.bindings(), |binding| binding.is_global && is_bound(binding)));
        if !is_taken {
            self.in_front(|front, shared| front.press(key, shared));
        }
    }

    /// Asks for the binding that fits. Returns whether there is one.
    pub(super) fn request(
        &mut self,
        bindings: Vec<Binding>,
        fits: impl Fn(&Binding) -> bool,
    ) -> bool {
        let Some(binding) = Binding::find(bindings, fits) else { return false };
        // Square by square, a held Enter stays on the piece that it has moved.
        let is_exempt = self.shared.settings.cursor == CursorMode::Squares
            && matches!(binding.action, Action::Move(_));
        let is_hasty = self.shared.enter_guard.is_hasty() && !is_exempt;
        if binding.is_guarded && is_hasty {
            self.shared.keep_notice();
        } else {
            self.perform(binding.request());
        }
        true
    }

    pub(super) fn paste(&mut self, text: &str) {
        if !self.offer_to_the_board(MoveInput::Paste(text.into())) {
            self.in_front(|front, shared| front.paste(text, shared));
        }
    }

    /// Returns whether `input` was for the move entry of the screen in view.
    fn offer_to_the_board(&mut self, input: MoveInput) -> bool {
        let is_for_it = self.dialog.is_none()
            && self.on_screen(|screen, _| {
                screen.mover().is_some_and(|mover| input.is_for(mover.entry()))
            });
        if is_for_it {
            self.perform(Action::Move(input));
        }
        is_for_it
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
            _ if self.offer_to_the_board(MoveInput::Gesture(gesture)) => {}
            _ => self.in_front(|front, shared| front.point(gesture, shared)),
        }
    }
}
