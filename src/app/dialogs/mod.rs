//! What opens over a screen and takes its keys. The screen's clocks run on.

mod help;
mod menu;
mod new_game;
mod prompt;
mod question;

use std::mem::{self, Discriminant};

pub use help::{Help, rules_in_force};
pub use menu::{Menu, Page};
pub use new_game::NewGame;
pub use prompt::{Prompt, PromptKind};
pub use question::{OpenQuestion, Question, Wording};

use crate::{
    app::{Binding, Controller, Form, List},
    text::Message,
};

pub enum Dialog {
    Menu(Menu),
    Question(Box<OpenQuestion>),
    Help(Help),
    Prompt(Box<Form<Prompt>>),
    NewGame(Box<Form<NewGame>>),
}

/// Lines to choose from, as it is drawn.
pub struct Choices {
    pub title: Option<Message>,
    pub items: Vec<Choice>,
    pub list: List,
}

pub struct Choice {
    pub name: Message,
    pub key: Option<Message>,
    pub is_available: bool,
}

impl Dialog {
    /// Tells one kind of dialog, or one page of the menu, from another.
    pub fn identity(&self) -> (Discriminant<Self>, Option<Page>) {
        let page = if let Self::Menu(menu) = self { Some(menu.page) } else { None };
        (mem::discriminant(self), page)
    }

    pub fn controller(&self) -> &dyn Controller {
        match self {
            Self::Menu(menu) => menu,
            Self::Question(question) => &**question,
            Self::Help(help) => help,
            Self::Prompt(form) => &**form,
            Self::NewGame(form) => &**form,
        }
    }

    pub fn controller_mut(&mut self) -> &mut dyn Controller {
        match self {
            Self::Menu(menu) => menu,
            Self::Question(question) => &mut **question,
            Self::Help(help) => help,
            Self::Prompt(form) => &mut **form,
            Self::NewGame(form) => &mut **form,
        }
    }

    /// Follows the screen behind it, which time can change. Returns whether it is still to the point.
    pub fn refresh(&mut self, bindings: Vec<Binding>) -> bool {
        match self {
            Self::Menu(menu) => menu.refresh(bindings),
            Self::Question(open) => open.question.stands(&bindings),
            Self::Prompt(form) => form.fields.stands(&bindings),
            Self::Help(_) | Self::NewGame(_) => true,
        }
    }
}
