//! A few lines of text to fill in.

use crate::{
    app::{
        Binding, Bindings, Controller, Gesture, Key, Shared, Step, Target, binding::CommandId,
        key::paste_into,
    },
    text::Message,
};

#[derive(Clone)]
pub struct Form {
    pub title: Message,
    pub fields: Vec<Field>,
}

#[derive(Clone)]
pub struct Field {
    pub label: Message,
    pub text: String,
    /// In characters.
    pub longest: usize,
}

pub struct OpenForm {
    pub form: Form,
    pub editing: usize,
    /// The command that is given the fields.
    command: CommandId,
}

impl OpenForm {
    pub(in crate::app) fn new(form: Form, command: CommandId) -> Self {
        Self { form, editing: 0, command }
    }

    fn next(&mut self, shared: &mut Shared) {
        if self.editing + 1 < self.form.fields.len() {
            self.editing += 1;
            return;
        }
        let texts = self.form.fields.iter().map(|field| field.text.clone()).collect();
        shared.go(Step::Dismiss);
        shared.go(Step::Confirm(self.command, texts));
    }
}

impl Bindings for OpenForm {
    fn bindings(&self, _: &Shared) -> Vec<Binding<Self>> {
        vec![
            Binding::new(Message::Next, Self::next).key(Key::Enter).hint(1),
            Binding::new(Message::Cancel, |_, shared| shared.go(Step::Dismiss))
                .key(Key::Esc)
                .hint(2),
        ]
    }
}

impl Controller for OpenForm {
    fn takes_text(&self) -> bool {
        true
    }

    fn press(&mut self, key: Key, _: &mut Shared) {
        let count = self.form.fields.len();
        let Some(field) = self.form.fields.get_mut(self.editing) else { return };
        match key {
            Key::Tab | Key::Down => self.editing = (self.editing + 1) % count,
            Key::BackTab | Key::Up => self.editing = (self.editing + count - 1) % count,
            _ => key.edit(&mut field.text, field.longest),
        }
    }

    fn paste(&mut self, text: &str, _: &mut Shared) {
        if let Some(field) = self.form.fields.get_mut(self.editing) {
            paste_into(&mut field.text, text, field.longest);
        }
    }

    fn point(&mut self, gesture: Gesture, _: &mut Shared) {
        if let Gesture::Press(Target::Item(index)) = gesture
            && index < self.form.fields.len()
        {
            self.editing = index;
        }
    }
}
