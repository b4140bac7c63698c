//! The languages that the game speaks.

macro_rules! languages {
    ($($language:ident: $code:literal, $name:literal, $direction:ident;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Language {
            $($language),+
        }

        impl Language {
            pub const ALL: [Self; [$($code),+].len()] = [$(Self::$language),+];

            /// The code used in flags, files and locales.
            pub fn code(self) -> &'static str {
                [$($code),+][self as usize]
            }

            /// The language's name in its own letters.
            pub fn name(self) -> &'static str {
                [$($name),+][self as usize]
            }

            pub fn is_right_to_left(self) -> bool {
                [$(Direction::$direction),+][self as usize] == Direction::RightToLeft
            }

            /// The Fluent source of its sentences.
            /// Its parts, beginning with what every game needs.
            pub fn catalogue(self) -> [&'static str; 4] {
                [$([
                    include_str!(concat!("../../locales/", $code, "/game.ftl")),
                    include_str!(concat!("../../locales/", $code, "/other.ftl")),
                    include_str!(concat!("../../locales/", $code, "/coach.ftl")),
                    include_str!(concat!("../../locales/", $code, "/club.ftl")),
                ]),+][self as usize]
            }
        }
    };
}

// A new language is one line here, and its catalogue in `locales/`.
languages! {
    English: "en", "English", LeftToRight;
    French: "fr", "Français", LeftToRight;
    Arabic: "ar", "العربية", RightToLeft;
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Direction {
    LeftToRight,
    RightToLeft,
}

#[expect(clippy::derivable_impls, reason = "the macro declares the variants")]
impl Default for Language {
    fn default() -> Self {
        Self::English
    }
}

impl Language {
    /// The language of a code, or of a locale such as `ar-DZ` or `fr_FR.UTF-8`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.', '@']).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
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
