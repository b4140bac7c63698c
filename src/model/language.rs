//! The languages that the game speaks.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    French,
    Arabic,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::French, Self::Arabic];

    /// In flags, files and locales.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::French => "fr",
            Self::Arabic => "ar",
        }
    }

    /// Of a code, or of a locale such as `ar-DZ` or `fr_FR.UTF-8`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.', '@']).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    pub fn is_right_to_left(self) -> bool {
        self == Self::Arabic
    }
}

/// What a terminal does to Arabic that is already in the order to be seen. The drawing undoes it in
/// advance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reordering {
    #[default]
    Nothing,
    /// It reverses each word, with the punctuation that touches it, as kitty does.
    Words,
    /// It reverses what it can, unless a mark after each word stops it, as Konsole does.
    MarkedWords,
    /// The same, unless a mark follows every letter: VTE, under tmux.
    MarkedLetters,
    /// It reverses each run of words, as macOS Terminal does.
    Runs,
}

impl Reordering {
    pub const ALL: [Self; 5] =
        [Self::Nothing, Self::Words, Self::MarkedWords, Self::MarkedLetters, Self::Runs];

    /// In the settings file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Nothing => "nothing",
            Self::Words => "words",
            Self::MarkedWords => "marked-words",
            Self::MarkedLetters => "marked-letters",
            Self::Runs => "runs",
        }
    }
}
