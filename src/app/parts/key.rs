//! Keys, whatever terminal they came from.

use crate::{model::western_digit, text::Message};

const LATIN_LAYOUT: &str = "qwertyuiopasdfghjklzxcvbnm";
/// The same keys, in the same order, on Arabic and Russian keyboards.
const OTHER_LAYOUTS: [&str; 2] = ["ضصثقفغعهخحشسيبلاتنمئءؤر\u{fefb}ىة", "йцукенгшщзфывапролдячсмить"];

/// Arabic letters that sit on one Latin letter's key on QWERTY, and on another's on AZERTY. Nothing
/// tells which layout is in use.
const TWO_PLACES: [(&str, [char; 2]); 3] =
    [("ضش", ['a', 'q']), ("صئ", ['w', 'z']), ("ةك", ['m', 'm'])];
/// AZERTY's number row without Shift, from 0. Its 6 is a hyphen, which is left as it is.
const AZERTY_DIGITS: &str = "à&é\"'(-è_ç";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    /// Ctrl-W.
    ClearWord,
    /// Ctrl-U.
    ClearLine,
    Home,
    End,
    PageUp,
    PageDown,
    F2,
    Char(char),
}

impl Key {
    pub fn name(self) -> Message {
        match self {
            Self::Up => Message::KeyUp,
            Self::Down => Message::KeyDown,
            Self::Left => Message::KeyLeft,
            Self::Right => Message::KeyRight,
            Self::Enter => Message::KeyEnter,
            Self::Esc => Message::KeyEsc,
            Self::Tab => Message::KeyTab,
            Self::BackTab => Message::KeyBackTab,
            Self::Delete => Message::KeyDelete,
            Self::Backspace | Self::ClearWord | Self::ClearLine => Message::KeyBackspace,
            Self::Home => Message::KeyHome,
            Self::End => Message::KeyEnd,
            Self::PageUp => Message::KeyPageUp,
            Self::PageDown => Message::KeyPageDown,
            Self::F2 => Message::KeyF2,
            Self::Char(letter) => Message::KeyLetter(letter),
        }
    }

    /// The small Latin letter of the key that `letter` sits on.
    pub fn latin(letter: char) -> char {
        let letter = letter.to_lowercase().next().unwrap_or(letter);
        let place =
            OTHER_LAYOUTS.iter().find_map(|layout| layout.chars().position(|c| c == letter));
        match (letter, place.and_then(|place| LATIN_LAYOUT.chars().nth(place))) {
            ('؟', _) => '?',
            (_, latin) => latin.unwrap_or(letter),
        }
    }

    /// The keys that this one may be, if that depends on the layout.
    pub fn readings(self) -> Option<[Self; 2]> {
        let Self::Char(c) = self else { return None };
        TWO_PLACES
            .iter()
            .find(|(letters, _)| letters.contains(c))
            .map(|(_, latin)| latin.map(Self::Char))
    }

    /// Yes or no, by the first letter of that word in any of the languages.
    pub fn as_answer(self) -> Option<bool> {
        match (self, self.as_command()) {
            (Self::Char('ن' | 'o' | 'O'), _) | (_, Self::Char('y')) => Some(true),
            (Self::Char('ل' | '\u{fefb}'), _) | (_, Self::Char('n')) => Some(false),
            _ => None,
        }
    }

    pub fn azerty_digit(self) -> Option<char> {
        let Self::Char(c) = self else { return None };
        ('0'..='9')
            .zip(AZERTY_DIGITS.chars())
            .find(|&(_, sent)| sent == c && c != '-')
            .map(|(digit, _)| digit)
    }

    /// What the key stands for outside a text field: Space is Enter, `hjkl` are arrows, and neither
    /// Caps Lock nor the layout matters.
    pub fn as_command(self) -> Self {
        let Self::Char(c) = self else { return self };
        match self.azerty_digit().unwrap_or(Self::latin(western_digit(c))) {
            ' ' => Self::Enter,
            'h' => Self::Left,
            'j' => Self::Down,
            'k' => Self::Up,
            'l' => Self::Right,
            c => Self::Char(c),
        }
    }
}
