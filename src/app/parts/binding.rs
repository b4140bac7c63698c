//! One thing that a screen can do, and every way to ask for it: key, menu line, hint, help and word.

use std::panic::Location;

use arrayvec::ArrayVec;

use crate::{
    app::{Dialog, Form, Key, OpenPrompt, Page, Prompt, Shared, Step, Wording},
    model::CursorMode,
    text::{Message, Word},
};

pub struct Binding<S> {
    /// Boxed, since every step of building a binding moves it.
    command: Box<Command>,
    run: Action<S>,
}

/// It is given the texts of the command's prompt, if that has one.
type Action<S> = Box<dyn FnOnce(&mut S, &mut Shared, &[String])>;

/// A binding without what it does, so that every screen's are of one type.
#[derive(Clone)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent")]
pub struct Command {
    pub name: Message,
    id: CommandId,
    pub keys: ArrayVec<Key, 4>,
    /// How its keys are written, if not as the first of them.
    pub keys_name: Option<Message>,
    pub words: ArrayVec<Word, 2>,
    /// What its key hint says, if it has one now.
    pub hint: Option<Message>,
    pub help: Option<Message>,
    pub page: Option<Page>,
    /// Whether its menu line stays, greyed, while it is refused.
    pub keeps_its_place: bool,
    /// Whether it changes a choice, which the menu stays open to show.
    pub is_a_choice: bool,
    /// Whether its key also works while a dialog is open.
    pub is_global: bool,
    /// Whether a held or doubled Enter does not run it.
    is_guarded: bool,
    /// Why it cannot be done now.
    pub refusal: Option<Message>,
    pub question: Option<Box<Wording>>,
    pub prompt: Option<Box<Prompt>>,
}

/// Finds a command again once the screen has changed. It does not depend on the command's label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CommandId {
    /// Where its binding is made.
    site: &'static Location<'static>,
    /// Given by [`Binding::numbered`].
    number: usize,
    /// Its place among the commands that have the same site and number.
    ordinal: usize,
}

impl Command {
    pub fn id(&self) -> CommandId {
        self.id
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
    #[track_caller]
    pub fn new(name: Message, run: impl FnOnce(&mut S, &mut Shared) + 'static) -> Self {
        Self::with_action(name, None, Box::new(|screen, shared, _| run(screen, shared)))
    }

    /// It opens `prompt`, and runs once that is filled in.
    #[track_caller]
    pub fn with_prompt(
        name: Message,
        prompt: Prompt,
        run: impl FnOnce(&mut S, &mut Shared, &[String]) + 'static,
    ) -> Self {
        Self::with_action(name, Some(prompt), Box::new(run))
    }

    /// It opens a page of the menu.
    #[track_caller]
    pub fn opening(name: Message, page: Page) -> Self {
        Self::new(name, move |_, shared| shared.go(Step::ShowMenu(page)))
    }

    /// Keys that are handled elsewhere, for a key hint or a line of the help.
    pub fn label(keys_name: Message, name: Message) -> Self {
        Self::new(name, |_, _| {}).keys_name(keys_name)
    }

    #[track_caller]
    fn with_action(name: Message, prompt: Option<Prompt>, run: Action<S>) -> Self {
        let command = Command {
            name,
            id: CommandId { site: Location::caller(), number: 0, ordinal: 0 },
            keys: ArrayVec::new(),
            keys_name: None,
            words: ArrayVec::new(),
            hint: None,
            help: None,
            page: None,
            keeps_its_place: false,
            is_a_choice: false,
            is_global: false,
            is_guarded: false,
            refusal: None,
            question: None,
            prompt: prompt.map(Box::new),
        };
        Self { command: Box::new(command), run }
    }

    /// For bindings that are made in a loop whose order or length can change while a dialog is open.
    pub fn numbered(mut self, number: usize) -> Self {
        self.command.id.number = number;
        self
    }

    pub fn key(mut self, key: Key) -> Self {
        self.command.keys.push(key);
        self
    }

    /// A letter, which the help lists.
    pub fn letter(self, letter: char) -> Self {
        self.key(Key::Char(letter)).in_help()
    }

    /// The help lists it.
    pub fn in_help(self) -> Self {
        let name = self.command.name.clone();
        self.help_as(name)
    }

    pub fn keys_name(mut self, name: Message) -> Self {
        self.command.keys_name = Some(name);
        self
    }

    pub fn word(mut self, word: Word) -> Self {
        self.command.words.push(word);
        self
    }

    /// It is among the key hints under the screen.
    pub fn in_footer(self) -> Self {
        let name = self.command.name.clone();
        self.in_footer_as(name)
    }

    pub fn in_footer_if(self, is_shown: bool) -> Self {
        if is_shown { self.in_footer() } else { self }
    }

    pub fn in_footer_as(mut self, text: Message) -> Self {
        self.command.hint = Some(text);
        self
    }

    pub fn not_in_footer_if(mut self, is_hidden: bool) -> Self {
        self.command.hint.take_if(|_| is_hidden);
        self
    }

    pub fn guarded(mut self) -> Self {
        self.command.is_guarded = true;
        self
    }

    pub fn help_as(mut self, text: Message) -> Self {
        self.command.help = Some(text);
        self
    }

    /// On the screen's own page of the menu.
    pub fn in_menu(self) -> Self {
        self.on_page(Page::Screen)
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

/// The one list of what a screen or a dialog can do as things stand, in the order of its menu and
/// of its key hints.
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
    /// Runs a command whose question or prompt has been answered.
    fn confirm(&mut self, id: CommandId, fields: &[String], shared: &mut Shared);
}

/// Gives each binding an id of its own.
fn identified<S>(bindings: Vec<Binding<S>>) -> impl Iterator<Item = Binding<S>> {
    let mut seen = Vec::new();
    bindings.into_iter().map(move |mut binding| {
        let id = binding.command.id;
        binding.command.id.ordinal = seen.iter().filter(|&&earlier| earlier == id).count();
        seen.push(id);
        binding
    })
}

impl<S: Bindings> Commands for S {
    fn commands(&self, shared: &Shared) -> Vec<Command> {
        identified(self.bindings(shared)).map(|binding| *binding.command).collect()
    }

    fn hinted(&self, shared: &Shared) -> Vec<Command> {
        let commands = self.bindings(shared).into_iter().map(|binding| binding.command);
        commands
            .filter(|command| command.hint.is_some() && command.is_available())
            .map(|command| *command)
            .collect()
    }

    fn request(&mut self, fits: &dyn Fn(&Command) -> bool, shared: &mut Shared) -> bool {
        let fitting = identified(self.bindings(shared)).filter(|binding| fits(&binding.command));
        let Some(Binding { command, run }) =
            fitting.min_by_key(|binding| !binding.command.is_available())
        else {
            return false;
        };
        let id = command.id();
        let is_hasty =
            shared.enter_guard.is_hasty() && shared.settings.cursor == CursorMode::Pieces;
        if command.is_guarded && is_hasty {
            shared.keep_notice();
            return true;
        }
        if let Some(refusal) = command.refusal {
            shared.warn(refusal);
        } else if let Some(wording) = command.question {
            shared.ask(*wording, Step::Confirm(id, Vec::new()));
        } else if let Some(prompt) = command.prompt {
            shared.show(Dialog::Prompt(Box::new(Form::new(OpenPrompt {
                prompt: *prompt,
                command: id,
            }))));
        } else {
            run(self, shared, &[]);
        }
        true
    }

    fn confirm(&mut self, id: CommandId, fields: &[String], shared: &mut Shared) {
        let fits =
            |binding: &Binding<S>| binding.command.id() == id && binding.command.is_available();
        if let Some(binding) = identified(self.bindings(shared)).find(fits) {
            (binding.run)(self, shared, fields);
        }
    }
}
