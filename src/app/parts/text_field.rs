//! One line of text that is being typed.

use checkers::printable;
use unicode_normalization::UnicodeNormalization;

use crate::{
    app::Key,
    model::{LONGEST_NAME, Name},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextField {
    text: String,
    /// In characters.
    longest: usize,
    /// Whether typing replaces the text, as it does a remembered name.
    is_suggested: bool,
}

impl TextField {
    pub fn new(text: &str, longest: usize) -> Self {
        Self { text: text.into(), longest, is_suggested: false }
    }

    pub fn name(name: Option<&Name>) -> Self {
        Self { is_suggested: true, ..Self::new(name.map_or("", Name::as_str), LONGEST_NAME) }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// Whether someone has begun to type here.
    pub fn is_begun(&self) -> bool {
        !self.is_suggested && !self.is_empty()
    }

    pub fn clear(&mut self) {
        self.text.clear();
    }

    pub fn is_edited_by(key: Key) -> bool {
        matches!(key, Key::Char(_) | Key::Backspace | Key::ClearWord | Key::ClearLine)
    }

    pub fn press(&mut self, key: Key) {
        match key {
            Key::Char(' ') => self.insert(" "),
            // One key of the Arabic layouts has two letters.
            Key::Char(pair @ '\u{fef5}'..='\u{fefc}') => {
                self.paste(&pair.nfkc().collect::<String>())
            }
            Key::Char(c) => self.paste(&c.to_string()),
            Key::Backspace => _ = self.text.pop(),
            Key::ClearWord => {
                self.text.truncate(self.text.trim_end().trim_end_matches(|c| c != ' ').len())
            }
            Key::ClearLine => self.clear(),
            _ => return,
        }
        self.is_suggested = false;
    }

    /// Several lines become one.
    pub fn paste(&mut self, text: &str) {
        self.insert(&printable(text));
    }

    fn insert(&mut self, text: &str) {
        if self.is_suggested {
            self.clear();
        }
        self.is_suggested = false;
        let room = self.longest.saturating_sub(self.text.chars().count());
        self.text.extend(text.chars().take(room));
    }
}
