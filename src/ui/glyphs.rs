//! Which characters a terminal has.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Glyphs {
    #[default]
    Full,
    /// A console's font: half blocks, lines and little else.
    Console,
    Ascii,
}

impl Glyphs {
    /// What is shown for one of our own symbols. Any other character is itself.
    pub fn adapt(self, glyph: char) -> char {
        let (console, ascii) = match glyph {
            '↖' | '↘' => ('\\', '\\'),
            '↗' | '↙' => ('/', '/'),
            '★' => ('*', '*'),
            '▸' => ('>', '>'),
            '◂' => ('<', '<'),
            '●' => ('•', '*'),
            '░' => (glyph, ':'),
            '×' => (glyph, 'x'),
            '•' => (glyph, '*'),
            '·' => (glyph, '.'),
            '─' => (glyph, '-'),
            '█' => (glyph, '#'),
            '↑' => (glyph, '^'),
            '↓' => (glyph, 'v'),
            _ => return glyph,
        };
        match self {
            Self::Full => glyph,
            Self::Console => console,
            Self::Ascii => ascii,
        }
    }
}
