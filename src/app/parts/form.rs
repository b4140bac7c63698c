//! A form: text fields, choices, ticks and buttons, with the same keys wherever it is used.

use crate::{
    app::{
        Action, Binding, Controller, Gesture, Key, Remark, Shared, Target,
        list::{Direction, List},
        text_field::TextField,
    },
    model::Name,
    text::Message,
};

/// One line of a form.
pub enum Field<'a> {
    Text(&'a TextField),
    /// Text, for which known players are offered.
    Name(&'a TextField),
    /// Left and Right change it.
    Choice(Message),
    Tick(Message, bool),
    Button(Message),
}

pub struct FormLine<'a> {
    /// Above the field.
    pub label: Option<Message>,
    pub field: Field<'a>,
    /// For a choice that can also be typed: an example, and what its key hint says.
    pub typing: Option<[Message; 2]>,
}

impl<'a> Field<'a> {
    pub fn line(self) -> FormLine<'a> {
        FormLine { label: None, field: self, typing: None }
    }

    pub fn labelled(self, label: Message) -> FormLine<'a> {
        FormLine { label: Some(label), ..self.line() }
    }

    pub fn text(&self) -> Option<&'a TextField> {
        match *self {
            Self::Text(text) | Self::Name(text) => Some(text),
            Self::Choice(_) | Self::Tick(..) | Self::Button(_) => None,
        }
    }
}

/// Where the selection goes after Enter.
pub enum Then {
    Stay,
    NextLine,
    FirstLine,
}

/// What one particular form holds, and what it is for.
#[expect(unused_variables, reason = "the names say what an implementation is given")]
pub trait Fields: Sized + 'static {
    type Id: Copy;

    fn title(&self) -> Message;
    /// The lines, as things stand.
    fn ids(&self) -> Vec<Self::Id>;
    fn line(&self, id: Self::Id) -> FormLine<'_>;
    /// Where typing goes while `id` is selected, if anywhere.
    fn text_mut(&mut self, id: Self::Id) -> Option<&mut TextField>;
    fn enter(&mut self, id: Self::Id, shared: &mut Shared) -> Then;
    /// What Enter does, for its key hint.
    fn enter_label(&self, id: Self::Id) -> Message;

    /// Takes the next value of a choice or a tick.
    fn change(&mut self, id: Self::Id, direction: Direction) {}

    /// Esc, and any other keys.
    fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        vec![Binding::new(Message::Cancel, Action::Dismiss).key(Key::Esc).in_footer()]
    }

    /// Returns whether it has taken a paste as something other than one field's text.
    fn take_paste(&mut self, text: &str, shared: &mut Shared) -> bool {
        false
    }

    fn perform(&mut self, action: Action, shared: &mut Shared) {}

    fn remarks(&self, shared: &Shared) -> Vec<Remark> {
        Vec::new()
    }
}

pub struct Form<F> {
    pub fields: F,
    list: List,
    /// The players who have played here before.
    known: Vec<Name>,
}

/// A form, as it is drawn.
pub struct FormView<'a> {
    pub title: Message,
    pub lines: Vec<FormLine<'a>>,
    pub list: List,
    /// Names for the selected field. A click on one is on the item after the lines.
    pub offers: Vec<&'a Name>,
}

impl<F: Fields> Form<F> {
    pub fn new(fields: F, known: Vec<Name>) -> Self {
        Self { fields, list: List::WRAPPING, known }
    }

    pub fn view(&self) -> FormView<'_> {
        let lines = self.fields.ids().into_iter().map(|id| self.fields.line(id)).collect();
        FormView { title: self.fields.title(), lines, list: self.list, offers: self.offers() }
    }

    fn selected(&self) -> Option<F::Id> {
        self.fields.ids().get(self.list.selected()).copied()
    }

    fn selected_line(&self) -> Option<FormLine<'_>> {
        self.selected().map(|id| self.fields.line(id))
    }

    fn select(&mut self, index: usize) {
        self.list.select(index, self.fields.ids().len());
    }

    /// The known names that begin as the field does. A field that holds a whole one is offered those
    /// after it, so that one key goes through them all.
    fn offers(&self) -> Vec<&Name> {
        let Some(FormLine { field: Field::Name(field), .. }) = self.selected_line() else {
            return Vec::new();
        };
        let mut offers: Vec<_> = self.known.iter().collect();
        match offers.iter().position(|name| name.as_str() == field.text()) {
            // Right moves the cursor there.
            _ if !field.is_at_the_end() => offers.clear(),
            Some(place) => offers.rotate_left(place + 1),
            None => offers.retain(|name| name.begins_with(field.text())),
        }
        for id in self.fields.ids() {
            let taken = self.fields.line(id).field.text().map(TextField::text);
            offers.retain(|name| Some(name.as_str()) != taken);
        }
        offers
    }

    fn take_offer(&mut self, place: usize) {
        let offer = self.offers().get(place).map(|&name| TextField::name(Some(name)));
        if let Some(offer) = offer {
            self.edit(|field| *field = offer);
        }
    }

    fn edit(&mut self, edit: impl FnOnce(&mut TextField)) {
        let Some(field) = self.selected().and_then(|id| self.fields.text_mut(id)) else { return };
        edit(field);
        // The selection follows the typing.
        if self
            .selected_line()
            .is_none_or(|line| line.field.text().is_none() && line.typing.is_none())
        {
            self.select(0);
        }
    }

    fn change(&mut self, direction: Direction) {
        if let Some(id) = self.selected() {
            self.fields.change(id, direction);
        }
    }

    fn enter(&mut self, shared: &mut Shared) {
        match self.selected().map(|id| self.fields.enter(id, shared)) {
            Some(Then::NextLine) => self.select(self.list.selected() + 1),
            Some(Then::FirstLine) => self.select(0),
            Some(Then::Stay) | None => {}
        }
    }

    /// What a click or Space does on a line that is not text.
    fn activate(&mut self, shared: &mut Shared) {
        match self.selected_line().map(|line| line.field) {
            Some(Field::Button(_)) => self.enter(shared),
            Some(Field::Choice(_) | Field::Tick(..)) => self.change(Direction::Next),
            Some(Field::Text(_) | Field::Name(_)) | None => {}
        }
    }
}

impl<F: Fields> Controller for Form<F> {
    fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        let mut bindings = Vec::new();
        if let Some(id) = self.selected() {
            let enter = Binding::new(self.fields.enter_label(id), Action::Choose);
            bindings.push(enter.key(Key::Enter).in_footer().in_help());
        }
        if !self.offers().is_empty() {
            let take = Binding::new(Message::KnownName, Action::TakeOffer);
            bindings.push(take.key(Key::Right).in_footer());
        } else if let Some(FormLine { field: Field::Choice(_), typing, .. }) = self.selected_line()
        {
            bindings.push(Binding::label(Message::KeySideways, Message::Change).in_footer());
            bindings
                .extend(typing.map(|[example, does]| Binding::label(example, does).in_footer()));
        }
        bindings.push(
            Binding::label(Message::KeyUpAndDown, Message::OtherField)
                .in_footer_if(self.fields.ids().len() > 1),
        );
        bindings.extend(self.fields.bindings(shared));
        bindings
    }

    fn remarks(&self, shared: &Shared) -> Vec<Remark> {
        self.fields.remarks(shared)
    }

    fn perform(&mut self, action: Action, shared: &mut Shared) {
        match action {
            Action::Choose => self.enter(shared),
            Action::TakeOffer => self.take_offer(0),
            other => self.fields.perform(other, shared),
        }
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn press(&mut self, key: Key, shared: &mut Shared) {
        let line = self.selected_line();
        let text = line.as_ref().and_then(|line| line.field.text());
        let is_on_text = text.is_some();

        match key {
            _ if text.is_some_and(|text| text.is_moved_by(key)) => {
                self.edit(|field| field.press(key))
            }
            Key::Left => self.change(Direction::Previous),
            Key::Right => self.change(Direction::Next),
            Key::Char(' ') if !is_on_text => self.activate(shared),
            _ if TextField::is_edited_by(key) => self.edit(|field| field.press(key)),
            _ => _ = self.list.press(key, self.fields.ids().len()),
        }
    }

    fn paste(&mut self, text: &str, shared: &mut Shared) {
        if self.fields.take_paste(text, shared) {
            self.select(0);
        } else {
            self.edit(|field| field.paste(text));
        }
    }

    fn point(&mut self, gesture: Gesture, shared: &mut Shared) {
        let Gesture::Press(Target::Item(index)) = gesture else { return };
        if let Some(place) = index.checked_sub(self.fields.ids().len()) {
            return self.take_offer(place);
        }
        self.list.click(index);
        self.activate(shared);
    }
}
