//! Yes or no, with no chosen at first.

use super::{Choice, Choices};
use crate::{
    app::{Action, Binding, Controller, Gesture, Key, List, Shared, Target},
    text::Message,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Wording {
    pub text: Message,
    pub no: Message,
    pub yes: Message,
    /// Whether it only guards against a stray key. A whole typed word is confirmation enough.
    pub is_a_guard: bool,
}

impl Wording {
    pub fn new(text: Message, no: Message, yes: Message) -> Self {
        Self { text, no, yes, is_a_guard: false }
    }

    pub fn guard(text: Message, no: Message, yes: Message) -> Self {
        Self { text, no, yes, is_a_guard: true }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub wording: Wording,
    pub yes: Action,
    /// What no does, if it does more than Esc.
    pub otherwise: Option<Action>,
    /// Whether `yes` is the action of a binding, with which the question lapses.
    pub is_a_bindings: bool,
}

impl Question {
    pub fn new(wording: Wording, yes: impl Into<Action>) -> Self {
        Self { wording, yes: yes.into(), otherwise: None, is_a_bindings: false }
    }

    pub fn otherwise(self, no: impl Into<Action>) -> Self {
        Self { otherwise: Some(no.into()), ..self }
    }

    /// A question about a game that has ended by itself is no longer to the point.
    pub(super) fn stands(&self, bindings: &[Binding]) -> bool {
        !self.is_a_bindings
            || bindings.iter().any(|binding| binding.action == self.yes && binding.is_available())
    }
}

impl From<Question> for Action {
    fn from(question: Question) -> Self {
        Self::Ask(Box::new(question))
    }
}

pub struct OpenQuestion {
    pub question: Question,
    list: List,
}

impl OpenQuestion {
    pub fn new(question: Question) -> Self {
        Self { question, list: List::WRAPPING }
    }

    pub fn choices(&self) -> Choices {
        let Wording { text, no, yes, .. } = self.question.wording.clone();
        let items = [no, yes].map(|name| Choice { name, key: None, is_available: true });
        Choices { title: Some(text), items: items.into(), list: self.list }
    }
}

impl Controller for OpenQuestion {
    fn bindings(&self, _: &Shared) -> Vec<Binding> {
        let choose = Binding::new(Message::Choose, Action::Answer(self.list.selected() == 1));
        let choose = choose.key(Key::Enter).in_footer();
        vec![
            if self.question.otherwise.is_some() { choose.guarded() } else { choose },
            Binding::new(Message::Back, Action::Dismiss).key(Key::Esc).in_footer(),
        ]
    }

    fn press(&mut self, key: Key, _: &mut Shared) {
        self.list.press(key, 2);
    }

    fn point(&mut self, gesture: Gesture, shared: &mut Shared) {
        match gesture {
            Gesture::Press(Target::Item(index)) => shared.go(Action::Answer(index == 1)),
            Gesture::Press(Target::Square(_)) => shared.go(Action::Dismiss),
            _ => {}
        }
    }
}
