//! What opens over a screen and takes its keys. The screen's clocks run on.

mod form;
mod help;
mod menu;
mod question;

pub use form::{Field, Form, OpenForm};
pub use help::{Help, rules_in_force};
pub use menu::{Menu, Page};
pub use question::{Question, Wording};

use super::{Command, Controller};
use crate::text::Message;

pub enum Dialog {
    Menu(Menu),
    Question(Box<Question>),
    Help(Help),
    Form(OpenForm),
}

/// A menu or a question, as it is drawn.
pub struct Choices {
    pub title: Message,
    pub items: Vec<Choice>,
    pub selected: usize,
}

pub struct Choice {
    pub name: Message,
    pub key: Option<Message>,
    pub is_available: bool,
}

impl Dialog {
    pub(super) fn controller(&self) -> &dyn Controller {
        match self {
            Self::Menu(menu) => menu,
            Self::Question(question) => &**question,
            Self::Help(help) => help,
            Self::Form(form) => form,
        }
    }

    pub(super) fn controller_mut(&mut self) -> &mut dyn Controller {
        match self {
            Self::Menu(menu) => menu,
            Self::Question(question) => &mut **question,
            Self::Help(help) => help,
            Self::Form(form) => form,
        }
    }

    /// Follows the screen behind it, which time can change. Returns whether it is still to the point.
    pub(super) fn refresh(&mut self, commands: Vec<Command>) -> bool {
        match self {
            Self::Menu(menu) => menu.refresh(commands),
            Self::Question(question) => question.stands(&commands),
            Self::Form(form) => form.stands(&commands),
            Self::Help(_) => true,
        }
    }
}
