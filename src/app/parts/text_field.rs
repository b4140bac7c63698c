//! One line of text that is being typed, with its cursor.

use checkers::printable;
use unicode_bidi::{Direction, get_base_direction};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use crate::{
    app::Key,
    model::{LONGEST_NAME, Name},
};

const LONGEST_PATH: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextField {
    text: String,
    /// In bytes, from the start of the text.
    cursor: usize,
    /// In characters.
    longest: usize,
    /// Whether typing replaces the text, as it does a remembered name.
    is_suggested: bool,
    is_a_name: bool,
}

impl TextField {
    /// For the path of a file or a folder.
    pub fn of_path(text: &str) -> Self {
        Self::new(text, LONGEST_PATH)
    }

    pub fn new(text: &str, longest: usize) -> Self {
        Self {
            text: text.into(),
            cursor: text.len(),
            longest,
            is_suggested: false,
            is_a_name: false,
        }
    }

    pub fn name(name: Option<&Name>) -> Self {
        Self {
            is_suggested: true,
            is_a_name: true,
            ..Self::new(name.map_or("", Name::as_str), LONGEST_NAME)
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// What comes before the cursor, and what comes after it.
    pub fn halves(&self) -> (&str, &str) {
        self.text.split_at(self.cursor)
    }

    pub fn is_a_name(&self) -> bool {
        self.is_a_name
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub fn is_at_the_end(&self) -> bool {
        self.cursor == self.text.len()
    }

    pub fn clear(&mut self) {
        self.text.clear();
        self.cursor = 0;
    }

    pub fn is_edited_by(key: Key) -> bool {
        matches!(key, Key::Char(_) | Key::Backspace | Key::Delete | Key::ClearWord | Key::ClearLine)
    }

    /// Whether `key` would move the cursor.
    pub fn is_moved_by(&self, key: Key) -> bool {
        self.place_after(key) != self.cursor
    }

    /// An arrow goes the way that it points, so in Arabic Left goes towards the end.
    fn place_after(&self, key: Key) -> usize {
        let is_right_to_left = get_base_direction(self.text.as_str()) == Direction::Rtl;
        match (key, is_right_to_left) {
            (Key::Left, false) | (Key::Right, true) => self.previous(),
            (Key::Right, false) | (Key::Left, true) => self.next(),
            (Key::Home, _) => 0,
            (Key::End, _) => self.text.len(),
            _ => self.cursor,
        }
    }

    /// A letter and its accents are one step.
    fn previous(&self) -> usize {
        self.halves().0.rfind(|c| !is_combining_mark(c)).unwrap_or(0)
    }

    fn next(&self) -> usize {
        let mut later = self.halves().1.char_indices().skip(1);
        later
            .find(|&(_, c)| !is_combining_mark(c))
            .map_or(self.text.len(), |(at, _)| self.cursor + at)
    }

    pub fn press(&mut self, key: Key) {
        match key {
            Key::Char(' ') => self.insert(" "),
            // One key of the Arabic layouts has two letters.
            Key::Char(pair @ '\u{fef5}'..='\u{fefc}') => {
                self.paste(&pair.nfkc().collect::<String>())
            }
            Key::Char(c) => self.paste(&c.to_string()),
            Key::Backspace => self.remove(self.previous()..self.cursor),
            Key::Delete => self.remove(self.cursor..self.next()),
            Key::ClearWord => {
                let kept = self.halves().0.trim_end().trim_end_matches(|c| c != ' ').len();
                self.remove(kept..self.cursor);
            }
            Key::ClearLine => self.clear(),
            _ if self.is_moved_by(key) => self.cursor = self.place_after(key),
            _ => return,
        }
        self.is_suggested = false;
    }

    /// Several lines become one.
    pub fn paste(&mut self, text: &str) {
        self.insert(&printable(text));
    }

    fn remove(&mut self, part: std::ops::Range<usize>) {
        self.cursor = part.start;
        self.text.replace_range(part, "");
    }

    fn insert(&mut self, text: &str) {
        if self.is_suggested {
            self.clear();
        }
        self.is_suggested = false;
        let room = self.longest.saturating_sub(self.text.chars().count());
        let added: String = text.chars().take(room).collect();
        self.text.insert_str(self.cursor, &added);
        self.cursor += added.len();
    }
}
