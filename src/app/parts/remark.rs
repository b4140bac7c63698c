//! A sentence, and how it is said.

use crate::text::Message;

#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub tone: Tone,
    pub message: Message,
}

/// How a sentence should catch the eye.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    News,
    Warning,
    /// It tells what a screen shows without words, so a screen leaves it out.
    Spoken,
}

impl Remark {
    pub fn plain(message: Message) -> Self {
        Self { tone: Tone::Plain, message }
    }

    pub fn news(message: Message) -> Self {
        Self { tone: Tone::News, message }
    }

    pub fn warning(message: Message) -> Self {
        Self { tone: Tone::Warning, message }
    }

    pub fn spoken(message: Message) -> Self {
        Self { tone: Tone::Spoken, message }
    }
}
