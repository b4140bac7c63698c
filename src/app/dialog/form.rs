//! A few lines of text to fill in.

use crate::{
    app::{
        Binding, Bindings, Command, Controller, Gesture, Key, Shared, Step, Target,
        binding::CommandId, key::paste_into,
    },
    model::{LONGEST_NAME, Name},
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
    /// Whether the known players are offered.
    pub is_a_name: bool,
}

impl Field {
    pub fn name(label: Message, name: Option<&Name>) -> Self {
        Self {
            label,
            text: name.map(|name| name.as_str().into()).unwrap_or_default(),
            longest: LONGEST_NAME,
            is_a_name: true,
        }
    }
}

pub struct OpenForm {
    /// The players who have played here before.
    pub(in crate::app) known: Vec<Name>,
    pub form: Form,
    pub editing: usize,
    /// The command that is given the fields.
    command: CommandId,
}

impl OpenForm {
    pub(in crate::app) fn new(form: Form, command: CommandId) -> Self {
        Self { form, editing: 0, command, known: Vec::new() }
    }

    pub(super) fn stands(&self, commands: &[Command]) -> bool {
        commands.iter().any(|command| command.id() == self.command && command.is_available())
    }

    /// The known names that begin as the field does. A field that holds a whole one is offered those
    /// after it, so that one key goes through them all.
    pub fn offers(&self) -> Vec<&Name> {
        let Some(Field { text, is_a_name: true, .. }) = self.form.fields.get(self.editing) else {
            return Vec::new();
        };
        let mut offers: Vec<_> = self.known.iter().collect();
        match offers.iter().position(|name| name.as_str() == text) {
            Some(place) => offers.rotate_left(place + 1),
            None => offers.retain(|name| name.begins_with(text)),
        }
        offers.retain(|name| self.form.fields.iter().all(|field| field.text != name.as_str()));
        offers
    }

    fn take_offer(&mut self, place: usize) {
        let offer = self.offers().get(place).map(|name| name.as_str().to_owned());
        if let (Some(offer), Some(field)) = (offer, self.form.fields.get_mut(self.editing)) {
            field.text = offer;
        }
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
            Binding::new(Message::KnownName, |form: &mut Self, _| form.take_offer(0))
                .key(Key::Right)
                .hint_if(!self.offers().is_empty(), 3),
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

    /// In words, each line fills a field. An empty one leaves it as it is, and `-` empties it.
    fn read(&mut self, line: &str, shared: &mut Shared) {
        if let Some(field) = self.form.fields.get_mut(self.editing).filter(|_| !line.is_empty()) {
            field.text.clear();
        }
        if line != "-" {
            self.paste(line, shared);
        }
        self.next(shared);
    }

    fn paste(&mut self, text: &str, _: &mut Shared) {
        if let Some(field) = self.form.fields.get_mut(self.editing) {
            paste_into(&mut field.text, text, field.longest);
        }
    }

    fn point(&mut self, gesture: Gesture, _: &mut Shared) {
        let Gesture::Press(Target::Item(index)) = gesture else { return };
        match index.checked_sub(self.form.fields.len()) {
            Some(place) => self.take_offer(place),
            None => self.editing = index,
        }
    }
}
