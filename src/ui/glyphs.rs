//! Which characters a terminal has.

/// Each has all that those before it have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Glyphs {
    Ascii,
    /// What all of Debian's console fonts have: lines and the full block.
    Console,
    /// Half blocks, as in Windows' own console.
    Halves,
    /// Eighth and quarter blocks, and common symbols.
    #[default]
    Eighths,
    /// Blocks with slanting edges, which a terminal has to draw for itself.
    Diagonals,
}

impl Glyphs {
    /// What is shown for one of our own symbols. Any other character is itself.
    pub fn adapt(self, glyph: char) -> char {
        let (console, ascii) = match glyph {
            _ if self >= Self::Eighths => return glyph,
            '↖' | '↘' => ('\\', '\\'),
            '↗' | '↙' => ('/', '/'),
            '★' => ('*', '*'),
            '▸' => ('>', '>'),
            '◂' => ('<', '<'),
            '●' => ('•', '*'),
            '┏' => ('╔', '['),
            '┓' => ('╗', ']'),
            '┗' => ('╚', '['),
            '┛' => ('╝', ']'),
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
        if self == Self::Ascii { ascii } else { console }
    }
}
