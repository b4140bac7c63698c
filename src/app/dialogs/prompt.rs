//! The text that a command asks for before it runs: a name or two, or a note.

use crate::{
    app::{
        Command, Shared, Step,
        binding::CommandId,
        form::{Field, Fields, FormLine, Then},
        text_field::TextField,
    },
    model::Name,
    text::Message,
};

#[derive(Clone)]
pub struct Prompt {
    title: Message,
    /// Each with its label.
    texts: Vec<(Message, TextField)>,
    asks_for_names: bool,
}

impl Prompt {
    pub fn names<'a>(
        title: Message,
        names: impl IntoIterator<Item = (Message, Option<&'a Name>)>,
    ) -> Self {
        let texts = names.into_iter().map(|(label, name)| (label, TextField::name(name)));
        Self { title, texts: texts.collect(), asks_for_names: true }
    }

    pub fn text(title: Message, label: Message, text: TextField) -> Self {
        Self { title, texts: vec![(label, text)], asks_for_names: false }
    }
}

pub struct OpenPrompt {
    pub prompt: Prompt,
    /// The command that is given the texts.
    pub command: CommandId,
}

impl OpenPrompt {
    pub(super) fn stands(&self, commands: &[Command]) -> bool {
        commands.iter().any(|command| command.id() == self.command && command.is_available())
    }

    fn is_last(&self, index: usize) -> bool {
        index + 1 == self.prompt.texts.len()
    }
}

impl Fields for OpenPrompt {
    type Id = usize;

    fn title(&self) -> Message {
        self.prompt.title.clone()
    }

    fn ids(&self) -> Vec<usize> {
        (0..self.prompt.texts.len()).collect()
    }

    fn line(&self, index: usize) -> FormLine<'_> {
        let (label, text) = &self.prompt.texts[index];
        let field = if self.prompt.asks_for_names { Field::Name(text) } else { Field::Text(text) };
        field.labelled(label.clone())
    }

    fn text_mut(&mut self, index: usize) -> Option<&mut TextField> {
        self.prompt.texts.get_mut(index).map(|(_, text)| text)
    }

    fn enter(&mut self, index: usize, shared: &mut Shared) -> Then {
        if self.is_last(index) {
            let texts = self.prompt.texts.iter().map(|(_, field)| field.text().into()).collect();
            shared.go(Step::Dismiss);
            shared.go(Step::Confirm(self.command, texts));
        }
        Then::NextLine
    }

    fn enter_label(&self, index: usize) -> Message {
        if self.is_last(index) { Message::Done } else { Message::Next }
    }

    /// Words reach only the prompt for a note. An empty line leaves it as it is, and `-` empties it.
    fn read(&mut self, line: &str, shared: &mut Shared) {
        if let Some(field) = self.text_mut(0).filter(|_| !line.is_empty()) {
            field.clear();
            field.paste(if line == "-" { "" } else { line });
        }
        self.enter(0, shared);
    }
}
