/// A key, whatever terminal it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Arrow),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Home,
    End,
    PageUp,
    PageDown,
    Char(char),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Up,
    Down,
    Left,
    Right,
}

impl Key {
    /// Types into a text field, where letters are only letters.
    pub(super) fn edit(self, text: &mut String, longest: usize) {
        match self {
            Self::Backspace => _ = text.pop(),
            Self::Char(' ') if text.chars().count() < longest => text.push(' '),
            Self::Char(c) if text.chars().count() < longest => {
                text.push_str(&checkers::printable(&c.to_string()));
            }
            _ => {}
        }
    }

    /// What the key stands for outside a text field: Space is Enter, `hjkl` are arrows, and Caps
    /// Lock does not matter.
    pub(super) fn as_command(self) -> Self {
        let Self::Char(c) = self else { return self };
        match c.to_ascii_lowercase() {
            ' ' => Self::Enter,
            'h' => Self::Arrow(Arrow::Left),
            'j' => Self::Arrow(Arrow::Down),
            'k' => Self::Arrow(Arrow::Up),
            'l' => Self::Arrow(Arrow::Right),
            '؟' => Self::Char('?'),
            c => Self::Char(c),
        }
    }
}
