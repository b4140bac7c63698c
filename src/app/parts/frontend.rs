//! What the front end can do, and what its players have been seen to use.

use std::path::Path;

#[derive(Clone, Copy)]
pub struct Frontend {
    pub arabic: ArabicSupport,
    /// Whether it has colours enough for the themes.
    pub has_themes: bool,
    /// Whether sentences call the players by their names. Scripts expect their colours.
    pub uses_names: bool,
    /// Shows a web page, and returns whether it could.
    pub browse: fn(&Path) -> bool,
}

impl Default for Frontend {
    fn default() -> Self {
        Self { arabic: ArabicSupport::Yes, has_themes: true, uses_names: true, browse: |_| false }
    }
}

/// Whether the terminal can show Arabic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ArabicSupport {
    #[default]
    Yes,
    /// Its font may have no Arabic letters, so the way to another language is always shown.
    Unknown,
    No,
}

/// What the players have been seen to use.
#[derive(Default)]
pub struct Devices {
    /// A digit has come from AZERTY's number row without Shift, whose 6 is a hyphen.
    pub has_azerty: bool,
    /// Prompts speak of the mouse only once it has been used.
    pub has_clicked: bool,
}
