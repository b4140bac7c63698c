//! Colours.

use checkers::{BySide, Side};
use ratatui::style::{Color, Modifier, Style};

use crate::words::Tone;

/// The colours of one side's discs.
#[derive(Clone, Copy, PartialEq)]
pub struct Disc {
    pub body: Color,
    /// The edge and the groove.
    pub shade: Color,
    pub crown: Color,
    /// What is written on it.
    pub label: Color,
    pub alarm: Color,
}

#[derive(Clone, PartialEq)]
pub struct Palette {
    pub light: Color,
    pub dark: Color,
    /// Dark squares that mean something.
    pub picked: Color,
    pub last_move: Color,
    pub must_jump: Color,
    /// Square numbers.
    pub number: Color,
    /// Marks on dark squares.
    pub mark: Color,
    pub cursor_on_dark: Color,
    pub cursor_on_light: Color,
    pub discs: BySide<Disc>,
    /// The panel has a background of its own, so it reads alike on light and dark terminals.
    pub paper: Color,
    pub ink: Color,
    pub faint: Color,
    pub gold: Color,
    pub warning: Color,
}

const fn rgb(hex: u32) -> Color {
    Color::from_u32(hex)
}

impl Palette {
    pub const WOOD: Self = Self {
        light: rgb(0xe2cba4),
        dark: rgb(0x8b623f),
        picked: rgb(0x24857a),
        last_move: rgb(0x7f7730),
        must_jump: rgb(0xc4502a),
        number: rgb(0xddc19b),
        mark: rgb(0xffffff),
        cursor_on_dark: rgb(0xffee55),
        cursor_on_light: rgb(0x1f3fa8),
        discs: BySide {
            black: Disc {
                body: rgb(0x1d1b1a),
                shade: rgb(0x554f4a),
                crown: rgb(0xf2b632),
                label: rgb(0x8ff0e0),
                alarm: rgb(0xff8a66),
            },
            white: Disc {
                body: rgb(0xf7f3ea),
                shade: rgb(0xb9af9a),
                crown: rgb(0xb07400),
                label: rgb(0x0b5f56),
                alarm: rgb(0xc22a10),
            },
        },
        paper: rgb(0x382f29),
        ink: rgb(0xf1e8d8),
        faint: rgb(0xb8a893),
        gold: rgb(0xf7c548),
        warning: rgb(0xff9d73),
    };

    pub fn text(&self) -> Style {
        Style::new().fg(self.ink).bg(self.paper)
    }

    pub fn strong(&self) -> Style {
        self.text().add_modifier(Modifier::BOLD)
    }

    pub fn quiet(&self) -> Style {
        self.text().fg(self.faint)
    }

    pub fn tone(&self, tone: Tone) -> Style {
        match tone {
            Tone::Plain => self.text(),
            Tone::News => self.strong().fg(self.gold),
            Tone::Warning => self.strong().fg(self.warning),
        }
    }

    /// For the chosen line of a list, and for the result of a game.
    pub fn highlight(&self) -> Style {
        self.strong().fg(self.paper).bg(self.gold)
    }

    /// A bar in one side's colour.
    pub fn banner(&self, side: Side) -> Style {
        self.strong().fg(self.discs[!side].body).bg(self.discs[side].body)
    }

    /// A small disc on a scrap of board.
    pub fn token(&self, side: Side) -> Style {
        Style::new().fg(self.discs[side].body).bg(self.dark)
    }
}
