//! Looking back through the game. The record and the clocks are not touched.

use super::Play;
use crate::{
    app::{Binding, Key, Page, PlayAction, Shared, TakesMoves},
    text::Message,
};

impl Play {
    pub fn shown_ply(&self) -> usize {
        self.past.as_ref().unwrap_or(self.game()).moves().len()
    }

    /// The last move, or any later, is the present.
    pub(super) fn look_at(&mut self, ply: usize, shared: &mut Shared) {
        self.entry.clear();
        shared.rows_scrolled = 0;
        let mut past = self.game().clone();
        past.go_to(ply);
        self.past = Some(past).filter(|_| ply < self.game().moves().len());
    }

    pub(super) fn return_to_the_present(&mut self, shared: &mut Shared) {
        self.look_at(usize::MAX, shared);
    }

    /// Left and Right step, as they do in a replay.
    pub(super) fn past_bindings(&self) -> Vec<Binding> {
        let look = |name, ply, key| Binding::new(name, PlayAction::LookAt(ply)).key(key);
        let back = |key| look(Message::BackToThePresent, usize::MAX, key);
        vec![
            Binding::label(Message::KeySideways, Message::Step).in_footer().in_help(),
            look(Message::StepBack, self.shown_ply().saturating_sub(1), Key::Left),
            look(Message::StepForward, self.shown_ply() + 1, Key::Right),
            look(Message::GoToTheStart, 0, Key::Home).in_help(),
            back(Key::Enter).key(Key::End).in_help(),
            back(Key::Esc).in_footer(),
        ]
    }

    /// The menu stays open on them, for a keyboard that has no such keys.
    pub(super) fn looking(&self) -> [Binding; 2] {
        let (ply, is_past) = (self.shown_ply(), self.past.is_some());
        let step = |name, key, to: usize| {
            Binding::new(name, PlayAction::LookAt(to)).key(key).in_help().choice_on(Page::Screen)
        };
        [
            step(Message::LookBack, Key::PageUp, ply.saturating_sub(1))
                .only_if(ply > 0, Message::NothingEarlier),
            step(Message::LookForward, Key::PageDown, ply + 1)
                .only_if(is_past, Message::NothingLater),
        ]
    }
}
