//! Colours: three themes, and what each kind of terminal gets.

use checkers::{BySide, Side};
use ratatui::{
    layout::Size,
    style::{Color, Modifier, Style},
};

use super::{face::Ground, glyphs::Glyphs};
use crate::{
    app::{App, Interruption, Tone},
    model::{Reordering, Theme},
};

/// What a terminal can show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Capabilities {
    pub colours: Colours,
    pub glyphs: Glyphs,
    pub reordering: Reordering,
    pub pixels: Option<Pixels>,
    /// Whether it leaves a line unpainted under a block that its font draws, as xterm does.
    pub has_seams: bool,
}

/// A terminal that shows pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pixels {
    pub cell: Size,
    /// Whether a picture on the last row would scroll the screen.
    pub spares_last_row: bool,
    /// Of the largest picture that it takes. The board must fit in one.
    pub longest_side: u16,
}

impl Capabilities {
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
pub struct DiscColours {
    pub body: Color,
    pub crown: Color,
    /// For the ring on a piece that may move.
    pub mark: Color,
}

#[derive(Clone, PartialEq)]
pub struct Palette {
    pub glyphs: Glyphs,
    pub has_seams: bool,
    light: Color,
    dark: Color,
    /// Dark squares that mean something. Both sides' pieces must stand out on each.
    played: Color,
    must_jump: Color,
    chosen: Color,
    cursor: Color,
    /// What is written on a dark square: quietly, and so as to be noticed.
    pub number: Color,
    pub sign: Color,
    /// A destination, and the arrow of a good move.
    pub dot: Color,
    pub discs: BySide<DiscColours>,
    /// Good news.
    pub gold: Color,
    /// The panel has a background of its own, so it reads alike on light and dark terminals.
    pub paper: Color,
    /// A player's card, and the same while it is their turn.
    pub card: Color,
    pub lit: Color,
    pub ink: Color,
    pub faint: Color,
    pub warning: Color,
}

impl Palette {
    /// In the app's theme, with a board of another colour while nobody can move on it.
    pub fn of(app: &App, capabilities: Capabilities) -> Self {
        let palette = Self::new(app.settings().theme, capabilities);
        match app.board().and_then(|board| board.interruption) {
            Some(Interruption::Pause) => palette.paused(),
            Some(Interruption::Past(_)) => palette.past(),
            None => palette,
        }
    }

    pub fn new(theme: Theme, capabilities: Capabilities) -> Self {
        let palette = match capabilities.colours {
            Colours::Any => Self::themed(theme, |rgb, _| Color::from_u32(rgb)),
            Colours::Palette256 => Self::themed(theme, |_, index| Color::Indexed(index)),
            Colours::Named16 => Self::named(8, 12),
            Colours::Console => Self::named(3, 2),
            Colours::None => Self::monochrome(),
        };
        Self { glyphs: capabilities.glyphs, has_seams: capabilities.has_seams, ..palette }
    }

    /// Each colour is chosen twice, since the nearest of the 256 is often not a good one.
    fn themed(theme: Theme, pick: fn(u32, u8) -> Color) -> Self {
        let wood = Self {
            glyphs: Glyphs::default(),
            has_seams: false,
            light: pick(0xecd5ac, 223),
            dark: pick(0xa67b52, 137),
            played: pick(0x96892f, 100),
            must_jump: pick(0xd9622b, 166),
            chosen: pick(0x3f9159, 29),
            cursor: pick(0x3d86e8, 32),
            number: pick(0x3a2616, 234),
            sign: pick(0xffffff, 231),
            dot: pick(0xc4ffd6, 194),
            discs: BySide {
                black: DiscColours {
                    body: pick(0x1d1b1a, 232),
                    crown: pick(0xffd65a, 220),
                    mark: pick(0x9a948c, 246),
                },
                white: DiscColours {
                    body: pick(0xf7f3ea, 231),
                    crown: pick(0xb57a00, 136),
                    mark: pick(0x857b6a, 244),
                },
            },
            gold: pick(0xffd65a, 228),
            paper: pick(0x382f29, 236),
            card: pick(0x463b33, 237),
            lit: pick(0x6b5420, 94),
            ink: pick(0xf1e8d8, 255),
            faint: pick(0xb8a893, 248),
            warning: pick(0xff9d73, 216),
        };
        match theme {
            Theme::Wood => wood,
            Theme::Green => Self {
                light: pick(0xebe8c8, 187),
                dark: pick(0x5f8a5a, 65),
                played: pick(0xa08428, 136),
                chosen: pick(0x9a6cc0, 98),
                number: pick(0x16281a, 234),
                paper: pick(0x26352c, 236),
                card: pick(0x314338, 237),
                faint: pick(0xa3b8a6, 248),
                ..wood
            },
            // Greys, with the blue, vermilion and purple that most colour-blind players tell apart.
            Theme::HighContrast => Self {
                light: pick(0xe6e6e6, 254),
                dark: pick(0x808080, 244),
                played: pick(0xa868b0, 133),
                chosen: pick(0x2a9088, 30),
                number: pick(0x000000, 16),
                discs: BySide {
                    black: DiscColours { body: pick(0x000000, 16), ..wood.discs.black },
                    white: DiscColours { body: pick(0xffffff, 231), ..wood.discs.white },
                },
                paper: pick(0x262626, 235),
                card: pick(0x3a3a3a, 237),
                ink: pick(0xffffff, 231),
                faint: pick(0xd0d0d0, 252),
                ..wood
            },
        }
    }

    /// Few of the 16 lie well between black and white, so there is one board: its dark squares, the
    /// cursor, and magenta for the other tints.
    fn named(dark: u8, cursor: u8) -> Self {
        let [black, blue, magenta, grey, dark, cursor] =
            [0, 4, 5, 7, dark, cursor].map(Color::Indexed);
        let [yellow, cyan, white] = [11, 14, 15].map(Color::Indexed);
        Self {
            glyphs: Glyphs::default(),
            has_seams: false,
            light: grey,
            dark,
            played: dark,
            must_jump: magenta,
            chosen: magenta,
            cursor,
            number: white,
            sign: white,
            dot: cyan,
            discs: BySide {
                black: DiscColours { body: black, crown: yellow, mark: grey },
                white: DiscColours { body: white, crown: blue, mark: black },
            },
            gold: yellow,
            paper: black,
            card: black,
            lit: blue,
            ink: white,
            faint: grey,
            warning: cyan,
        }
    }

    /// Only the cursor's square is lit, and the light squares are shaded.
    fn monochrome() -> Self {
        Self {
            glyphs: Glyphs::default(),
            has_seams: false,
            light: UNLIT,
            dark: UNLIT,
            played: UNLIT,
            must_jump: UNLIT,
            chosen: UNLIT,
            cursor: LIT,
            number: LIT,
            sign: LIT,
            dot: LIT,
            discs: BySide::from_fn(|_| DiscColours { body: LIT, crown: LIT, mark: LIT }),
            gold: LIT,
            paper: UNLIT,
            card: UNLIT,
            lit: UNLIT,
            ink: LIT,
            faint: LIT,
            warning: LIT,
        }
    }

    pub fn paused(self) -> Self {
        self.with_board([(0xb4b4b4, 249), (0x555555, 240)])
    }

    pub fn past(self) -> Self {
        self.with_board([(0xcfdcec, 153), (0x6b86ad, 67)])
    }

    /// With other light and dark squares. Of the 16 colours none is spare.
    fn with_board(self, squares: [(u32, u8); 2]) -> Self {
        let [light, dark] = match self.light {
            Color::Rgb(..) => squares.map(|(rgb, _)| Color::from_u32(rgb)),
            Color::Indexed(16..) => squares.map(|(_, index)| Color::Indexed(index)),
            _ => [self.light, self.dark],
        };
        Self { light, dark, ..self }
    }

    pub fn is_monochrome(&self) -> bool {
        self.ink == LIT
    }

    pub fn ground(&self, ground: Ground) -> Color {
        match ground {
            Ground::Light => self.light,
            Ground::Dark => self.dark,
            Ground::Played => self.played,
            Ground::Warning => self.must_jump,
            Ground::Chosen => self.chosen,
            Ground::Cursor => self.cursor,
        }
    }

    pub fn inked(front: Color, back: Color) -> Style {
        Style::new().fg(if back == LIT { UNLIT } else { front }).bg(back)
    }

    /// What an empty square is filled with. With no colour, that is all that tells a light one.
    pub fn texture(&self, ground: Ground) -> char {
        if self.is_monochrome() && ground == Ground::Light { '░' } else { ' ' }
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
            Tone::Plain | Tone::Spoken => self.text(),
            Tone::News => self.strong().fg(self.gold),
            Tone::Warning => self.strong().fg(self.warning),
        }
    }

    /// For the chosen line of a list, and for the result of a game.
    pub fn highlight(&self) -> Style {
        // Bold black is grey on the console.
        let base = if self.glyphs < Glyphs::Eighths { self.text() } else { self.strong() };
        base.fg(self.paper).bg(self.gold)
    }

    /// For a chosen line that must not compete with the result of a game.
    pub fn soft_highlight(&self) -> Style {
        if self.is_monochrome() { self.highlight() } else { self.strong().bg(self.lit) }
    }

    /// In the colour of the board while it shows the past.
    pub fn looking_back(&self) -> Style {
        self.highlight().bg(if self.is_monochrome() { LIT } else { self.light })
    }

    /// For a clock that is running out.
    pub fn alarm(&self) -> Style {
        self.highlight().bg(self.warning)
    }

    /// A bar in one side's colour. With no colour, a solid one would be white on some terminals and
    /// black on others.
    pub fn banner(&self, side: Side) -> Style {
        match side {
            _ if self.is_monochrome() => self.strong(),
            Side::White => self.highlight().bg(self.discs.white.body),
            Side::Black => self.strong().bg(self.discs.black.body),
        }
    }

    /// A man as one glyph, to be shown on a dark square.
    pub fn token(&self, side: Side) -> (char, Style) {
        let glyph = match (self.is_monochrome(), self.glyphs, side) {
            (true, _, Side::Black) => 'b',
            (true, _, Side::White) => 'w',
            (false, Glyphs::Eighths | Glyphs::Diagonals, _) => '●',
            (false, _, Side::Black) => '#',
            (false, _, Side::White) => 'O',
        };
        (glyph, Style::new().fg(self.discs[side].body).bg(self.dark))
    }
}
