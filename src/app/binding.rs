//! One thing that a screen can do, and every way to ask for it: key, menu line, hint, help and word.

use std::mem::{self, Discriminant};

use arrayvec::ArrayVec;

use super::{Dialog, Effect, Form, Key, OpenForm, Page, Shared, Step, dialog::Wording};
use crate::text::{Message, Word};

pub struct Binding<S> {
    /// Boxed, since every step of building a binding moves it.
    command: Box<Command>,
    run: Action<S>,
}

/// It is given the fields of the command's form, if that has one.
type Action<S> = Box<dyn FnOnce(&mut S, &mut Shared, &[String])>;

/// A binding without what it does, so that every screen's are of one type.
#[derive(Clone)]
pub struct Command {
    pub name: Message,
    /// Among commands whose names are of one kind.
    number: u8,
    pub keys: ArrayVec<Key, 4>,
    /// How its keys are written, if not as the first of them.
    pub keys_name: Option<Message>,
    pub words: ArrayVec<Word, 2>,
    /// Its place among the key hints, most useful first, and what the hint says.
    pub hint: Option<(u8, Message)>,
    pub help: Option<Message>,
    pub page: Option<Page>,
    /// Whether its menu line stays, greyed, while it is refused.
    pub keeps_its_place: bool,
    /// Whether it changes a choice, which the menu stays open to show.
    pub is_a_choice: bool,
    /// Whether its key also works while a dialog is open.
    pub is_global: bool,
    /// Why it cannot be done now.
    pub refusal: Option<Message>,
    pub question: Option<Box<Wording>>,
    pub form: Option<Box<Form>>,
}

/// Finds a command again once the screen has changed, and its name's arguments with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CommandId(Discriminant<Message>, u8);

impl Command {
    pub fn id(&self) -> CommandId {
        CommandId(mem::discriminant(&self.name), self.number)
    }

    pub fn is_available(&self) -> bool {
        self.refusal.is_none()
    }

    pub fn key_label(&self) -> Option<Message> {
        self.keys_name.clone().or_else(|| self.keys.first().map(|key| key.name()))
    }

    pub fn is_listed_on(&self, page: Page) -> bool {
        self.page == Some(page) && (self.keeps_its_place || self.is_available())
    }
}

impl<S> Binding<S> {
    pub fn new(name: Message, run: impl FnOnce(&mut S, &mut Shared) + 'static) -> Self {
        Self::with_action(name, None, Box::new(|screen, shared, _| run(screen, shared)))
    }

    /// It opens `form`, and runs once that is filled in.
    pub fn with_form(
        name: Message,
        form: Form,
        run: impl FnOnce(&mut S, &mut Shared, &[String]) + 'static,
    ) -> Self {
        Self::with_action(name, Some(form), Box::new(run))
    }

    /// A line of the help about something that is not one key.
    pub fn described(keys_name: Message, help: Message) -> Self {
        Self::new(help.clone(), |_, _| {}).keys_name(keys_name).help_as(help)
    }

    fn with_action(name: Message, form: Option<Form>, run: Action<S>) -> Self {
        let command = Command {
            name,
            number: 0,
            keys: ArrayVec::new(),
            keys_name: None,
            words: ArrayVec::new(),
            hint: None,
            help: None,
            page: None,
            keeps_its_place: false,
            is_a_choice: false,
            is_global: false,
            refusal: None,
            question: None,
            form: form.map(Box::new),
        };
        Self { command: Box::new(command), run }
    }

    pub fn numbered(mut self, number: u8) -> Self {
        self.command.number = number;
        self
    }

    pub fn key(mut self, key: Key) -> Self {
        self.command.keys.push(key);
        self
    }

    /// A letter, which the help lists.
    pub fn letter(self, letter: char) -> Self {
        let name = self.command.name.clone();
        self.key(Key::Char(letter)).help_as(name)
    }

    pub fn keys_name(mut self, name: Message) -> Self {
        self.command.keys_name = Some(name);
        self
    }

    pub fn word(mut self, word: Word) -> Self {
        self.command.words.push(word);
        self
    }

    pub fn hint(self, rank: u8) -> Self {
        let name = self.command.name.clone();
        self.hint_as(rank, name)
    }

    pub fn hint_if(self, is_shown: bool, rank: u8) -> Self {
        if is_shown { self.hint(rank) } else { self }
    }

    pub fn hint_as(mut self, rank: u8, text: Message) -> Self {
        self.command.hint = Some((rank, text));
        self
    }

    pub fn help_as(mut self, text: Message) -> Self {
        self.command.help = Some(text);
        self
    }

    pub fn in_menu(self) -> Self {
        self.on_page(Page::Main)
    }

    pub fn on_page(mut self, page: Page) -> Self {
        self.command.page = Some(page);
        self
    }

    /// A line of `page` that changes a choice.
    pub fn choice_on(self, page: Page) -> Self {
        self.on_page(page).staying_open().keeping_its_place(true)
    }

    pub fn staying_open(mut self) -> Self {
        self.command.is_a_choice = true;
        self
    }

    /// So that the menu does not shift when the computer moves.
    pub fn keeping_its_place(mut self, keeps: bool) -> Self {
        self.command.keeps_its_place = keeps;
        self
    }

    pub fn global(mut self) -> Self {
        self.command.is_global = true;
        self
    }

    pub fn only_if(mut self, is_possible: bool, refusal: Message) -> Self {
        if !is_possible {
            self.command.refusal.get_or_insert(refusal);
        }
        self
    }

    pub fn asking(mut self, question: Option<Wording>) -> Self {
        self.command.question = question.map(Box::new);
        self
    }
}

/// The one list of what a screen or a dialog can do as things stand, in the order of its menu.
pub trait Bindings: Sized {
    fn bindings(&self, shared: &Shared) -> Vec<Binding<Self>>;
}

/// [`Bindings`], for whoever does not know the screen's type.
pub trait Commands {
    fn commands(&self, shared: &Shared) -> Vec<Command>;
    /// The commands that have a key hint now.
    fn hinted(&self, shared: &Shared) -> Vec<Command>;
    /// Runs the command that fits, or asks its question, or says why it cannot be run. Returns
    /// whether there is one.
    fn request(&mut self, fits: &dyn Fn(&Command) -> bool, shared: &mut Shared) -> bool;
    /// Runs a command whose question or form has been answered.
    fn confirm(&mut self, id: CommandId, fields: &[String], shared: &mut Shared);
}

impl<S: Bindings> Commands for S {
    fn commands(&self, shared: &Shared) -> Vec<Command> {
        self.bindings(shared).into_iter().map(|binding| *binding.command).collect()
    }

    fn hinted(&self, shared: &Shared) -> Vec<Command> {
        let commands = self.bindings(shared).into_iter().map(|binding| binding.command);
        commands
            .filter(|command| command.hint.is_some() && command.is_available())
            .map(|command| *command)
            .collect()
    }

    fn request(&mut self, fits: &dyn Fn(&Command) -> bool, shared: &mut Shared) -> bool {
        let fitting = self.bindings(shared).into_iter().filter(|binding| fits(&binding.command));
        let Some(Binding { command, run }) =
            fitting.min_by_key(|binding| !binding.command.is_available())
        else {
            return false;
        };
        let id = command.id();
        if let Some(refusal) = command.refusal {
            shared.warn(refusal);
        } else if let Some(wording) = command.question {
            shared.ask(*wording, Step::Confirm(id, Vec::new()));
        } else if let Some(form) = command.form {
            shared.effects.push(Effect::ListPlayers);
            shared.show(Dialog::Form(OpenForm::new(*form, id)));
        } else {
            run(self, shared, &[]);
        }
        true
    }

    fn confirm(&mut self, id: CommandId, fields: &[String], shared: &mut Shared) {
        let fits =
            |binding: &Binding<S>| binding.command.id() == id && binding.command.is_available();
        if let Some(binding) = self.bindings(shared).into_iter().find(fits) {
            (binding.run)(self, shared, fields);
        }
    }
}
