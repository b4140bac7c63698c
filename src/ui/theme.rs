//! Colours: three themes, and what each kind of terminal gets.

use checkers::{BySide, Side};
use ratatui::style::{Color, Modifier, Style};

use super::{board::Mark, glyphs::Glyphs};
use crate::{app::Tone, model::Theme};

/// What a terminal can show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Display {
    pub colours: Colours,
    pub glyphs: Glyphs,
}

impl Display {
    pub fn is_ascii(self) -> bool {
        self.glyphs == Glyphs::Ascii
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Colours {
    #[default]
    Any,
    Palette256,
    Named16,
    /// The 16 of the Linux console, which has a brown, and no bright backgrounds.
    Console,
    None,
}

/// With no colour, a cell is written in the terminal's own two. These stand for them, and a
/// background of `LIT` is sent as reverse video.
pub const LIT: Color = Color::White;
pub const UNLIT: Color = Color::Reset;

/// The colours of one side's discs.
#[derive(Clone, Copy, PartialEq)]
pub struct Disc {
    pub body: Color,
    /// Its edge, and the line between a king's two.
    pub shade: Color,
    /// What is written on it.
    pub label: Color,
    pub alarm: Color,
}

#[derive(Clone, PartialEq)]
pub struct Palette {
    pub glyphs: Glyphs,
    pub light: Color,
    pub dark: Color,
    /// Dark squares that mean something. Both sides' pieces must stand out on each.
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
    /// Crowns, and good news.
    pub gold: Color,
    /// The panel has a background of its own, so it reads alike on light and dark terminals.
    pub paper: Color,
    pub ink: Color,
    pub faint: Color,
    pub warning: Color,
}

impl Palette {
    pub fn new(theme: Theme, display: Display) -> Self {
        let palette = match display.colours {
            Colours::Any => Self::themed(theme, |rgb, _| Color::from_u32(rgb)),
            Colours::Palette256 => Self::themed(theme, |_, index| Color::Indexed(index)),
            Colours::Named16 => Self::named(8, 12),
            Colours::Console => Self::named(3, 2),
            Colours::None => Self::monochrome(),
        };
        Self { glyphs: display.glyphs, ..palette }
    }

    /// Each colour is chosen twice, since the nearest of the 256 is often not a good one.
    fn themed(theme: Theme, pick: fn(u32, u8) -> Color) -> Self {
        let wood = Self {
            glyphs: Glyphs::Full,
            light: pick(0xe2cba4, 180),
            dark: pick(0x8b623f, 94),
            picked: pick(0x1f8277, 30),
            last_move: pick(0x7c742e, 242),
            must_jump: pick(0xc04a26, 160),
            number: pick(0xe8d2ae, 230),
            mark: pick(0xffffff, 231),
            cursor_on_dark: pick(0xffee55, 227),
            cursor_on_light: pick(0x1f3fa8, 19),
            discs: BySide {
                black: Disc {
                    body: pick(0x1d1b1a, 232),
                    shade: pick(0x554f4a, 239),
                    label: pick(0x8ff0e0, 123),
                    alarm: pick(0xff8a66, 209),
                },
                white: Disc {
                    body: pick(0xf7f3ea, 231),
                    shade: pick(0xb9af9a, 249),
                    label: pick(0x0b5f56, 23),
                    alarm: pick(0xb3240c, 124),
                },
            },
            gold: pick(0xffd65a, 227),
            paper: pick(0x382f29, 236),
            ink: pick(0xf1e8d8, 255),
            faint: pick(0xb8a893, 248),
            warning: pick(0xff9d73, 216),
        };
        match theme {
            Theme::Wood => wood,
            Theme::Green => Self {
                light: pick(0xeadfb4, 187),
                dark: pick(0x3d7a4c, 29),
                picked: pick(0x2f72c2, 26),
                last_move: pick(0x8c6d1f, 94),
                number: pick(0xcfe3c4, 194),
                paper: pick(0x26352c, 236),
                faint: pick(0xa3b8a6, 248),
                ..wood
            },
            // Greys, with the blue, vermilion and purple that most colour-blind players tell apart.
            Theme::HighContrast => Self {
                light: pick(0xe6e6e6, 254),
                dark: pick(0x6c6c6c, 242),
                picked: pick(0x0072b2, 26),
                last_move: pick(0x96569b, 96),
                must_jump: pick(0xbd4f00, 130),
                number: pick(0xffffff, 231),
                cursor_on_light: pick(0x000000, 16),
                discs: BySide {
                    black: Disc {
                        body: pick(0x000000, 16),
                        label: pick(0xffffff, 231),
                        ..wood.discs.black
                    },
                    white: Disc {
                        body: pick(0xffffff, 231),
                        label: pick(0x000000, 16),
                        ..wood.discs.white
                    },
                },
                paper: pick(0x262626, 235),
                ink: pick(0xffffff, 231),
                faint: pick(0xd0d0d0, 252),
                ..wood
            },
        }
    }

    /// Few of the 16 lie well between black and white, so there is one board: its dark squares,
    /// and those that are tinted.
    fn named(dark: u8, tint: u8) -> Self {
        let [black, red, blue, grey, dark, tint] = [0, 1, 4, 7, dark, tint].map(Color::Indexed);
        let [dim, yellow, cyan, white] = [8, 11, 14, 15].map(Color::Indexed);
        Self {
            glyphs: Glyphs::Console,
            light: grey,
            dark,
            picked: tint,
            last_move: dark,
            must_jump: tint,
            number: white,
            mark: white,
            cursor_on_dark: yellow,
            cursor_on_light: blue,
            discs: BySide {
                black: Disc { body: black, shade: dim, label: cyan, alarm: yellow },
                white: Disc { body: white, shade: dim, label: blue, alarm: red },
            },
            gold: yellow,
            paper: black,
            ink: white,
            faint: grey,
            warning: cyan,
        }
    }

    /// Black's pieces are hollow and White's solid, and the light squares are shaded.
    fn monochrome() -> Self {
        let disc = Disc { body: LIT, shade: UNLIT, label: LIT, alarm: LIT };
        Self {
            glyphs: Glyphs::Full,
            light: UNLIT,
            dark: UNLIT,
            picked: UNLIT,
            last_move: UNLIT,
            must_jump: UNLIT,
            number: LIT,
            mark: LIT,
            cursor_on_dark: LIT,
            cursor_on_light: LIT,
            discs: BySide::from_fn(|_| disc),
            gold: LIT,
            paper: UNLIT,
            ink: LIT,
            faint: LIT,
            warning: LIT,
        }
    }

    pub fn is_monochrome(&self) -> bool {
        self.ink == LIT
    }

    /// The colour of a dark square.
    pub fn ground(&self, mark: Option<Mark>) -> Color {
        match mark {
            Some(Mark::Picked | Mark::Destination | Mark::Advised) => self.picked,
            Some(Mark::Jumper | Mark::Mistake) => self.must_jump,
            Some(Mark::Departure(_) | Mark::Arrival) => self.last_move,
            _ => self.dark,
        }
    }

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
        // Bold black is grey on the console.
        let base = if self.glyphs == Glyphs::Console { self.text() } else { self.strong() };
        base.fg(self.paper).bg(self.gold)
    }

    /// A bar in one side's colour.
    pub fn banner(&self, side: Side) -> Style {
        match side {
            Side::White => self.highlight().bg(self.discs.white.body),
            Side::Black if self.is_monochrome() => self.strong(),
            Side::Black => self.strong().bg(self.discs.black.body),
        }
    }

    /// A man as one glyph, to be shown on a dark square.
    pub fn token(&self, side: Side) -> (char, Style) {
        let glyph = match (self.glyphs, side) {
            (Glyphs::Full, Side::Black) if self.is_monochrome() => '○',
            (Glyphs::Full, _) => '●',
            (_, Side::Black) => '#',
            (_, Side::White) => 'O',
        };
        (glyph, Style::new().fg(self.discs[side].body).bg(self.dark))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As xterm shows them.
    fn channels(colour: Color) -> [u8; 3] {
        let named =
            [0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5];
        let bright =
            [0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff];
        match colour {
            Color::Rgb(red, green, blue) => [red, green, blue],
            Color::Indexed(index @ 0..16) => {
                channels(Color::from_u32([named, bright].concat()[usize::from(index)]))
            }
            Color::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
            Color::Indexed(cube) => [36, 6, 1]
                .map(|step| [0, 95, 135, 175, 215, 255][usize::from((cube - 16) / step % 6)]),
            other => panic!("{other:?} is not a colour that can be sent"),
        }
    }

    /// The contrast ratio of WCAG 2.
    fn contrast(one: Color, other: Color) -> f64 {
        let [one, other] = [one, other].map(|colour| {
            let [red, green, blue] =
                channels(colour).map(|channel| match f64::from(channel) / 255.0 {
                    low @ ..0.04045 => low / 12.92,
                    high => ((high + 0.055) / 1.055).powf(2.4),
                });
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        });
        one.max(other) / one.min(other)
    }

    #[test]
    fn every_piece_and_marker_stands_out_from_what_it_is_on() {
        assert!((contrast(Color::Indexed(16), Color::Rgb(255, 255, 255)) - 21.0).abs() < 1e-9);
        let mut faults = Vec::new();
        for colours in [Colours::Any, Colours::Palette256, Colours::Named16] {
            for theme in Theme::ALL {
                let it = Palette::new(theme, Display { colours, ..Display::default() });
                let BySide { black, white } = it.discs;
                let mut pairs = vec![(it.cursor_on_light, it.light, 3.0)];
                for square in [it.dark, it.picked, it.last_move, it.must_jump] {
                    let on_it =
                        [black.body, white.body, it.gold, it.mark, it.number, it.cursor_on_dark];
                    pairs.extend(on_it.map(|front| (front, square, 3.0)));
                }
                for disc in [black, white] {
                    pairs.extend([disc.label, disc.alarm].map(|front| (front, disc.body, 3.0)));
                }
                pairs.extend(
                    [it.ink, it.faint, it.gold, it.warning].map(|front| (front, it.paper, 4.5)),
                );
                let failing =
                    pairs.into_iter().filter(|&(front, back, least)| contrast(front, back) < least);
                faults.extend(
                    failing.map(|(front, back, _)| format!("{theme:?}: {front} on {back}")),
                );
            }
        }
        assert_eq!(faults, [""; 0]);
    }
}
