//! What the screen behind is for, and its keys.

use checkers::Rules;

use crate::{
    app::{Action, Binding, Controller, Key, Shared},
    text::Message,
};

#[derive(Default)]
pub struct Help {
    /// Only the drawing knows how many there are, so it counts round them: -1 is the last.
    pub page: isize,
}

pub fn rules_in_force(rules: Rules) -> [Message; 7] {
    [
        Message::RuleOfSteps,
        Message::RuleOfJumps,
        Message::RuleOfCompulsion,
        if rules == Rules::SingleJump { Message::RuleOfOneJump } else { Message::RuleOfLongJumps },
        Message::RuleOfKings,
        Message::RuleOfWinning,
        Message::RuleOfDraws,
    ]
}

impl Controller for Help {
    fn bindings(&self, _: &Shared) -> Vec<Binding> {
        vec![Binding::new(Message::Back, Action::Dismiss).key(Key::Esc).in_footer()]
    }
    fn press(&mut self, key: Key, shared: &mut Shared) {
        match key {
            Key::Down | Key::Right | Key::PageDown => self.page += 1,
            Key::Up | Key::Left | Key::PageUp => self.page -= 1,
            Key::Home => self.page = 0,
            Key::End => self.page = -1,
            _ => shared.go(Action::Dismiss),
        }
    }

    /// The page has no room for the word that says why nothing happened.
    fn paste(&mut self, _: &str, shared: &mut Shared) {
        shared.go(Action::Dismiss);
        shared.warn(Message::PasteIgnored);
    }
}
