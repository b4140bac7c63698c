//! Digits and letters three rows high, to be read across a table.

/// Five rows of three dots each, the top left dot highest.
const DIGITS: [u16; 10] =
    [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717];
/// `A` to `H`.
const LETTERS: [u16; 8] = [0o25755, 0o65656, 0o34443, 0o65556, 0o74647, 0o74644, 0o34553, 0o55755];
const COLON: u16 = 0o02020;
const POINT: u16 = 0o00002;
const ALARM: u16 = 0o22202;

pub const BIG_ROWS: usize = 3;

/// One row of `text`, which is digits, letters up to H, colons, points and exclamation marks.
pub fn big_row(text: &str, row: usize) -> String {
    let mut line = String::new();
    for c in text.chars() {
        let digit =
            c.to_digit(18).and_then(|digit| DIGITS.iter().chain(&LETTERS).nth(digit as usize));
        let dots = match (digit, c) {
            (Some(&dots), _) => dots,
            (None, '.') => POINT,
            (None, '!') => ALARM,
            (None, _) => COLON,
        };
        let is_lit = |y: usize, x: usize| y < 5 && dots >> (14 - 3 * y - x) & 1 == 1;
        for x in if digit.is_some() { 0..3 } else { 1..2 } {
            line.push(match (is_lit(2 * row, x), is_lit(2 * row + 1, x)) {
                (true, true) => '█',
                (true, false) => '▀',
                (false, true) => '▄',
                (false, false) => ' ',
            });
        }
        line.push(' ');
    }
    line
}
