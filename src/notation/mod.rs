//! Moves, positions and names, to and from text.

mod fen;
mod names;
mod route;

pub use fen::FenError;
pub use names::UnknownRules;
pub use route::{Route, RouteError};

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
