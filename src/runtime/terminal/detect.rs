//! What kind of terminal this is, from its environment.

use std::env;

use crate::ui::{Capabilities, Colours, Glyphs};
use crate::{app::ArabicSupport, model::Reordering};

/// Those that have no more than the 16 named colours, by how their names begin.
const OLD: [&str; 7] = ["vt1", "vt2", "vt3", "ansi", "cons", "sun", "xterm-color"];
/// Those that take any colour, though ssh drops the variable that says so.
const MODERN: [&str; 6] = ["direct", "kitty", "alacritty", "foot", "ghostty", "wezterm"];

pub struct Environment {
    variable: Box<dyn Fn(&str) -> String>,
    is_windows: bool,
}

impl Environment {
    pub fn real() -> Self {
        let variable =
            |name: &str| env::var_os(name).unwrap_or_default().to_string_lossy().to_lowercase();
        Self::new(variable, cfg!(windows))
    }

    /// `variable` gives a variable's value in lower case, or an empty string.
    pub fn new(variable: impl Fn(&str) -> String + 'static, is_windows: bool) -> Self {
        Self { variable: Box::new(variable), is_windows }
    }

    fn has(&self, name: &str) -> bool {
        !(self.variable)(name).is_empty()
    }

    fn term(&self) -> String {
        (self.variable)("TERM")
    }

    /// It cannot move its cursor.
    pub fn is_dumb(&self) -> bool {
        self.term() == "dumb"
    }

    pub fn is_linux_console(&self) -> bool {
        self.term().trim_start_matches("screen.").starts_with("linux")
    }

    /// For a terminal that reports no size, as on a serial line.
    pub fn assumed_size(&self) -> (u16, u16) {
        let given =
            |name| (self.variable)(name).parse().ok().filter(|size| (1..=1000).contains(size));
        (given("COLUMNS").unwrap_or(80), given("LINES").unwrap_or(24))
    }

    /// Windows Terminal looks the same when a double click opens it: it then sets no variable.
    fn may_be_windows_console(&self) -> bool {
        self.is_windows && !["WT_SESSION", "TERM", "TERM_PROGRAM"].iter().any(|name| self.has(name))
    }

    pub fn arabic(&self) -> ArabicSupport {
        if self.is_linux_console() {
            ArabicSupport::No
        } else if self.may_be_windows_console() {
            ArabicSupport::Unknown
        } else {
            ArabicSupport::Yes
        }
    }

    /// A theme that is asked for by name wins over `NO_COLOR`.
    pub fn capabilities(&self, is_ascii: bool, wants_colour: bool) -> Capabilities {
        let own = self.colours();
        let glyphs = match own {
            _ if is_ascii => Glyphs::Ascii,
            Colours::Console => Glyphs::Console,
            Colours::Named16 => Glyphs::Halves,
            // The fonts of Windows' own console have no fine blocks either.
            _ if self.may_be_windows_console() => Glyphs::Halves,
            _ if self.draws_diagonals() => Glyphs::Diagonals,
            _ => Glyphs::Eighths,
        };
        let colours = if self.has("NO_COLOR") && !wants_colour { Colours::None } else { own };
        let has_seams =
            self.has("XTERM_VERSION") && glyphs == Glyphs::Eighths && !self.is_multiplexed();
        Capabilities { colours, glyphs, reordering: self.reordering(), pixels: None, has_seams }
    }

    /// Under tmux, screen or Zellij, the variables and the answers may be of another terminal.
    pub fn is_multiplexed(&self) -> bool {
        self.has("TMUX")
            || self.has("STY")
            || self.has("ZELLIJ")
            || ["tmux", "screen"].iter().any(|name| self.term().starts_with(name))
    }

    /// These draw them themselves, whatever the font.
    fn draws_diagonals(&self) -> bool {
        let is_vte =
            (self.variable)("VTE_VERSION").parse().is_ok_and(|version: u32| version >= 7000);
        // A terminal that is started from another inherits its variables.
        let is_another = self.has("XTERM_VERSION") || self.has("KONSOLE_VERSION");
        !self.is_multiplexed() && ((is_vte && !is_another) || self.term() == "xterm-kitty")
    }

    /// xterm.js, as in VS Code, answers the kitty query, but cannot place an image that it already has.
    pub fn is_xterm_js(&self) -> bool {
        (self.variable)("TERM_PROGRAM") == "vscode"
    }

    pub fn is_mlterm(&self) -> bool {
        self.has("MLTERM")
    }

    fn reordering(&self) -> Reordering {
        if self.has("KONSOLE_VERSION") {
            Reordering::MarkedWords
        } else if self.has("KITTY_WINDOW_ID") || self.term() == "xterm-kitty" {
            Reordering::Words
        } else if self.has("TMUX") && self.has("VTE_VERSION") {
            // tmux swallows the code that stops it.
            Reordering::MarkedLetters
        } else if (self.variable)("TERM_PROGRAM") == "apple_terminal" {
            Reordering::Runs
        } else {
            Reordering::Nothing
        }
    }

    fn colours(&self) -> Colours {
        let term = self.term();
        let says_any = matches!(&*(self.variable)("COLORTERM"), "truecolor" | "24bit");
        if self.is_linux_console() {
            Colours::Console
        } else if self.has("STY") {
            // GNU screen inherits `COLORTERM`, and then drops the colours that it promises.
            Colours::Palette256
        } else if says_any
            || self.has("WT_SESSION")
            || MODERN.iter().any(|name| term.contains(name))
        {
            Colours::Any
        } else if OLD.iter().any(|name| term.starts_with(name)) || term.ends_with("-16color") {
            Colours::Named16
        } else {
            Colours::Palette256
        }
    }
}
