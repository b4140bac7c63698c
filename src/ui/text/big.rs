//! Numbers several rows high, to be read across a table.

use super::left_to_right;

/// Five rows of three dots each, the top left dot highest.
const DIGITS: [u16; 10] =
    [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717];
const COLON: u16 = 0o02020;
const POINT: u16 = 0o00002;
const DASH: u16 = 0o00700;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Big {
    /// A dot is half a cell.
    Single,
    /// A dot is two cells.
    Double,
}

impl Big {
    pub fn rows(self) -> usize {
        if self == Self::Single { 3 } else { 5 }
    }

    pub fn width(self, text: &str) -> usize {
        ratatui::text::Span::raw(self.row(text, 0)).width()
    }

    /// One row of `text`, which is digits, colons, points and dashes.
    pub fn row(self, text: &str, row: usize) -> String {
        let character = |c: char| {
            let (dots, columns) = match (c.to_digit(10), c) {
                (Some(digit), _) => (DIGITS[digit as usize], 0..3),
                (None, '-') => (DASH, 0..3),
                (None, '.') => (POINT, 1..2),
                (None, _) => (COLON, 1..2),
            };
            let is_lit = |y: usize, x: usize| y < 5 && dots >> (14 - 3 * y - x) & 1 == 1;
            let cells = |x| match self {
                Self::Double => {
                    if is_lit(row, x) {
                        "██"
                    } else {
                        "  "
                    }
                }
                Self::Single => [" ", "▄", "▀", "█"]
                    [2 * usize::from(is_lit(2 * row, x)) + usize::from(is_lit(2 * row + 1, x))],
            };
            columns.map(cells).collect::<String>()
        };
        left_to_right(&text.chars().map(character).collect::<Vec<_>>().join(" "))
    }
}
