//! One thing that a screen can do, and every way to ask for it: key, menu line, hint, help and word.

use arrayvec::ArrayVec;

use crate::{
    app::{Action, Key, Page, Question, Wording},
    text::{Message, Word},
};

#[derive(Clone)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent")]
pub struct Binding {
    pub name: Message,
    pub action: Action,
    /// For a choice whose action takes its next value, what Left does.
    pub previous: Option<Box<Action>>,
    pub keys: ArrayVec<Key, 4>,
    /// How its keys are written, if not as the first of them.
    pub keys_name: Option<Message>,
    pub words: ArrayVec<Word, 2>,
    /// Whether an empty line asks for it too.
    pub needs_no_word: bool,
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
    pub is_guarded: bool,
    /// Why it cannot be done now.
    pub refusal: Option<Message>,
    question: Option<Box<Wording>>,
}

impl Binding {
    pub fn new(name: Message, action: impl Into<Action>) -> Self {
        Self {
            name,
            action: action.into(),
            previous: None,
            keys: ArrayVec::new(),
            keys_name: None,
            words: ArrayVec::new(),
            needs_no_word: false,
            hint: None,
            help: None,
            page: None,
            keeps_its_place: false,
            is_a_choice: false,
            is_global: false,
            is_guarded: false,
            refusal: None,
            question: None,
        }
    }

    /// Keys that are handled elsewhere, for a key hint or a line of the help.
    pub fn label(keys_name: Message, name: Message) -> Self {
        Self::new(name, Action::Nothing).keys_name(keys_name)
    }

    /// The first that fits and is available, or else the first that fits.
    pub fn find(bindings: Vec<Self>, fits: impl Fn(&Self) -> bool) -> Option<Self> {
        bindings.into_iter().filter(fits).min_by_key(|binding| !binding.is_available())
    }

    /// What asking for it does as things stand: its refusal, its question or its action.
    pub fn request(self) -> Action {
        match (self.refusal, self.question) {
            (Some(refusal), _) => Action::Warn(refusal),
            (None, Some(wording)) => {
                Question { is_a_bindings: true, ..Question::new(*wording, self.action) }.into()
            }
            (None, None) => self.action,
        }
    }

    pub fn without_a_word(mut self) -> Self {
        self.needs_no_word = true;
        self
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

    pub fn key(mut self, key: Key) -> Self {
        self.keys.push(key);
        self
    }

    /// A letter, which the help lists.
    pub fn letter(self, letter: char) -> Self {
        self.key(Key::Char(letter)).in_help()
    }

    /// The help lists it.
    pub fn in_help(self) -> Self {
        let name = self.name.clone();
        self.help_as(name)
    }

    pub fn keys_name(mut self, name: Message) -> Self {
        self.keys_name = Some(name);
        self
    }

    pub fn word(mut self, word: Word) -> Self {
        self.words.push(word);
        self
    }

    /// It is among the key hints under the screen.
    pub fn in_footer(self) -> Self {
        let name = self.name.clone();
        self.in_footer_as(name)
    }

    pub fn in_footer_if(self, is_shown: bool) -> Self {
        if is_shown { self.in_footer() } else { self }
    }

    pub fn in_footer_as(mut self, text: Message) -> Self {
        self.hint = Some(text);
        self
    }

    pub fn not_in_footer_if(mut self, is_hidden: bool) -> Self {
        self.hint.take_if(|_| is_hidden);
        self
    }

    pub fn guarded(mut self) -> Self {
        self.is_guarded = true;
        self
    }

    pub fn help_as(mut self, text: Message) -> Self {
        self.help = Some(text);
        self
    }

    /// On the screen's own page of the menu.
    pub fn in_menu(self) -> Self {
        self.on_page(Page::Screen)
    }

    pub fn on_page(mut self, page: Page) -> Self {
        self.page = Some(page);
        self
    }

    /// A line of `page` that changes a choice.
    pub fn choice_on(self, page: Page) -> Self {
        self.on_page(page).staying_open().keeping_its_place(true)
    }

    pub fn with_previous(mut self, action: impl Into<Action>) -> Self {
        self.previous = Some(Box::new(action.into()));
        self
    }

    pub fn staying_open(mut self) -> Self {
        self.is_a_choice = true;
        self
    }

    /// So that the menu does not shift when the computer moves.
    pub fn keeping_its_place(mut self, keeps: bool) -> Self {
        self.keeps_its_place = keeps;
        self
    }

    pub fn global(mut self) -> Self {
        self.is_global = true;
        self
    }

    pub fn only_if(mut self, is_possible: bool, refusal: Message) -> Self {
        if !is_possible {
            self.refusal.get_or_insert(refusal);
        }
        self
    }

    pub fn asking(mut self, question: Option<Wording>) -> Self {
        self.question = question.map(Box::new);
        self
    }
}
