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

    /// Each key that would make a move only returns.
    pub(super) fn past_bindings() -> Vec<Binding> {
        let back =
            |key| Binding::new(Message::BackToThePresent, PlayAction::LookAt(usize::MAX)).key(key);
        let start = Binding::new(Message::GoToTheStart, PlayAction::LookAt(0));
        let mut bindings = vec![back(Key::Enter).in_help(), start.key(Key::Home).in_help()];
        let others = [Key::Up, Key::Down, Key::Left, Key::Right, Key::Tab, Key::BackTab, Key::End];
        bindings.extend(others.map(back));
        bindings.push(back(Key::Esc).in_footer());
        bindings
    }

    /// The menu stays open on them, for a keyboard that has no such keys.
    pub(super) fn looking(&self) -> [Binding; 2] {
        let (ply, is_past) = (self.shown_ply(), self.past.is_some());
        let step = |name, short, key, to: usize| {
            Binding::new(name, PlayAction::LookAt(to))
                .key(key)
                .in_help()
                .choice_on(Page::Screen)
                .in_footer_as(short)
                .not_in_footer_if(!is_past)
        };
        [
            step(Message::LookBack, Message::Earlier, Key::PageUp, ply.saturating_sub(1))
                .only_if(ply > 0, Message::NothingEarlier),
            step(Message::LookForward, Message::Later, Key::PageDown, ply + 1)
                .only_if(is_past, Message::NothingLater),
        ]
    }
}
