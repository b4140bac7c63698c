//! Yes or no, with no chosen at first.

use super::{Choice, Choices};
use crate::{
    app::{Binding, Bindings, Command, Controller, Gesture, Key, List, Shared, Step, Target},
    text::Message,
};

#[derive(Clone, PartialEq)]
pub struct Wording {
    pub text: Message,
    pub no: Message,
    pub yes: Message,
}

impl Wording {
    pub fn new(text: Message, yes: Message) -> Self {
        Self { text, no: Message::NoPlayOn, yes }
    }
}

pub struct Question {
    pub wording: Wording,
    /// What yes does. It is taken when the answer is given.
    step: Option<Step>,
    /// What no does, if it does more than Esc.
    pub otherwise: Option<Step>,
    list: List,
}

impl Question {
    pub fn new(wording: Wording, step: Step) -> Self {
        Self { wording, step: Some(step), otherwise: None, list: List::WRAPPING }
    }

    pub fn choices(&self) -> Choices {
        let Wording { text, no, yes } = self.wording.clone();
        let items = [no, yes].map(|name| Choice { name, key: None, is_available: true });
        Choices { title: Some(text), items: items.into(), list: self.list }
    }

    /// The command that asked it, if one did.
    pub fn asker<'a>(&self, commands: &'a [Command]) -> Option<&'a Command> {
        let Some(Step::Confirm(id, _)) = self.step else { return None };
        commands.iter().find(|command| command.id() == id)
    }

    /// A question about a game that has ended by itself is no longer to the point.
    pub(super) fn stands(&self, commands: &[Command]) -> bool {
        let is_a_commands = matches!(self.step, Some(Step::Confirm(..)));
        !is_a_commands || self.asker(commands).is_some_and(Command::is_available)
    }

    pub fn answer(&mut self, is_yes: bool, shared: &mut Shared) {
        shared.go(Step::Dismiss);
        shared.steps.extend(if is_yes { self.step.take() } else { self.otherwise.take() });
    }
}

impl Bindings for Question {
    fn bindings(&self, _: &Shared) -> Vec<Binding<Self>> {
        let answering = |name, is_yes| {
            Binding::new(name, move |question: &mut Self, shared| question.answer(is_yes, shared))
        };
        let choose =
            answering(Message::Choose, self.list.selected() == 1).key(Key::Enter).in_footer();
        vec![
            if self.otherwise.is_some() { choose.guarded() } else { choose },
            Binding::new(Message::Back, |_, shared| shared.go(Step::Dismiss))
                .key(Key::Esc)
                .in_footer(),
        ]
    }
}

impl Controller for Question {
    fn press(&mut self, key: Key, _: &mut Shared) {
        self.list.press(key, 2);
    }

    fn point(&mut self, gesture: Gesture, shared: &mut Shared) {
        match gesture {
            Gesture::Press(Target::Item(index)) => self.answer(index == 1, shared),
            Gesture::Press(Target::Square(_)) => shared.go(Step::Dismiss),
            _ => {}
        }
    }
}
