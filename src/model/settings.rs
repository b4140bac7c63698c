//! The choices that are remembered from one day to the next.

use super::{Language, Reordering};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Wood,
    Green,
    HighContrast,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::Wood, Self::Green, Self::HighContrast];

    /// In flags and files. The first is the one that is written.
    pub fn names(self) -> &'static [&'static str] {
        match self {
            Self::Wood => &["wood"],
            Self::Green => &["green", "tournament"],
            Self::HighContrast => &["high-contrast", "contrast"],
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.names().contains(&name))
    }
}

/// How the arrows move the cursor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CursorMode {
    /// From one choice to the next.
    #[default]
    Pieces,
    /// One square at a time.
    Squares,
}

impl CursorMode {
    pub const ALL: [Self; 2] = [Self::Pieces, Self::Squares];

    /// In the settings file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pieces => "pieces",
            Self::Squares => "squares",
        }
    }
}

/// How the board is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Graphics {
    /// In pixels, if the terminal says that it has them.
    #[default]
    Auto,
    Kitty,
    Sixel,
    /// In cells.
    Off,
}

impl Graphics {
    pub const ALL: [Self; 4] = [Self::Auto, Self::Off, Self::Kitty, Self::Sixel];

    /// In flags and files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Kitty => "kitty",
            Self::Sixel => "sixel",
            Self::Off => "off",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|graphics| graphics.name() == name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent")]
pub struct Settings {
    pub graphics: Graphics,
    pub cursor: CursorMode,
    pub theme: Theme,
    pub shows_numbers: bool,
    /// Whether the board turns to face whoever is to move.
    pub turns_for_each: bool,
    /// Whether pieces slide.
    pub is_animated: bool,
    /// Whether the bell rings for a clock.
    pub has_sound: bool,
    /// Until they are chosen, the locale and the kind of terminal decide these.
    pub language: Option<Language>,
    pub reordering: Option<Reordering>,
}

/// One choice. They are saved singly, so that a theme given by a flag is not saved with another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Cursor(CursorMode),
    Graphics(Graphics),
    Theme(Theme),
    ShowsNumbers(bool),
    TurnsForEach(bool),
    Animated(bool),
    Sound(bool),
    Language(Language),
    Reordering(Reordering),
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            cursor: CursorMode::default(),
            graphics: Graphics::default(),
            theme: Theme::default(),
            shows_numbers: true,
            turns_for_each: false,
            is_animated: true,
            has_sound: true,
            language: None,
            reordering: None,
        }
    }
}

impl Settings {
    pub fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Cursor(mode) => self.cursor = mode,
            Setting::Graphics(graphics) => self.graphics = graphics,
            Setting::Theme(theme) => self.theme = theme,
            Setting::ShowsNumbers(is_on) => self.shows_numbers = is_on,
            Setting::TurnsForEach(is_on) => self.turns_for_each = is_on,
            Setting::Animated(is_on) => self.is_animated = is_on,
            Setting::Sound(is_on) => self.has_sound = is_on,
            Setting::Language(language) => self.language = Some(language),
            Setting::Reordering(reordering) => self.reordering = Some(reordering),
        }
    }
}
