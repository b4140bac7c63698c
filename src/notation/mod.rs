//! Moves, positions and names, to and from text.

mod fen;
mod names;
pub mod pdn;
mod route;

pub use fen::FenError;
pub use names::UnknownRules;
pub use route::{Route, RouteError};

/// `text` as one line that is safe to show: each run of white space becomes one space, and control
/// codes and changes of writing direction are dropped.
///
/// ```
/// assert_eq!(checkers::printable(" Zoë\n\u{202e}\x07 K. "), "Zoë K.");
/// ```
pub fn printable(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for c in text.chars() {
        if !c.is_whitespace() {
            line.extend(Some(c).filter(|&c| is_printable(c)));
        } else if !line.is_empty() && !line.ends_with(' ') {
            line.push(' ');
        }
    }
    line.truncate(line.trim_end().len());
    line
}

/// The start of some text, fit to quote in an error: short, and with no control code.
fn excerpt(text: &str) -> String {
    const LENGTH: usize = 40;
    let shown = text.chars().take(LENGTH).map(|c| if is_printable(c) { c } else { '\u{fffd}' });
    shown.chain(text.chars().nth(LENGTH).map_or("", |_| "...").chars()).collect()
}

/// Control codes, line separators and changes of writing direction are not.
fn is_printable(c: char) -> bool {
    let steers = matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    !c.is_control() && !steers
}

/// Hyphens, dashes and the minus sign, which word processors put for one another.
fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}
