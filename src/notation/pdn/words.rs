//! Telling prose from moves, and from moves gone wrong, by their spelling alone.

use crate::{Square, notation::route::is_separator};

/// Words that stand bare among the moves, and cannot be a move gone wrong.
const REMARKS: [&str; 9] =
    ["black", "red", "white", "wins", "resigns", "draw", "drawn", "and", "etc"];

/// What carries no meaning between tokens.
pub fn is_filler(c: char) -> bool {
    c.is_whitespace()
        || c.is_control()
        || matches!(c, ',' | '.' | '…' | ')' | '\u{200b}' | '\u{feff}')
}

pub fn is_word_char(c: char) -> bool {
    c.is_ascii_alphanumeric()
        || !(is_filler(c) || matches!(c, '[' | '{' | '(' | '*' | '!' | '?' | '$' | '%' | ';'))
}

pub fn is_remark(word: &str) -> bool {
    REMARKS.iter().any(|remark| remark.eq_ignore_ascii_case(word))
}

/// Whether `text` has a word that is no part of a list of moves, even a mistyped one.
pub fn has_prose(text: &str) -> bool {
    let is_numeric = |word: &str| {
        let mut numbers = word.split(|c| is_separator(c) || c == '/');
        numbers.all(|number| number.len() <= 3 && number.chars().all(char::is_numeric))
    };
    let mut words = text.split(|c| !is_word_char(c));
    words.any(|word| !is_numeric(word) && !is_remark(word) && !may_be_a_move(word))
}

/// `11-35`, `22-l8` and `Opening:11-15` may be, but not `1946-1991`, `3-0`, `2:` or `12`.
pub fn may_be_a_move(word: &str) -> bool {
    let is_short = |part: &str| matches!(part.len(), 1 | 2) && part != "0";
    let is_number = |part: &str| part.parse::<u8>().is_ok();
    let parts = || word.split(is_separator);
    let is_mistyped = parts().count() > 1 && parts().all(is_short) && parts().any(is_number);
    is_mistyped || holds_a_move(word)
}

/// A looser test, for a word that stands where a move should: `11-155` and `11-` pass too.
pub fn begins_like_a_move(word: &str) -> bool {
    let Some((from, rest)) = word.split_once(is_separator) else { return false };
    let is_label = rest.is_empty() && word.ends_with(':');
    from.len() <= 2 && from.parse::<u8>().is_ok() && !is_label && !is_date(word)
}

/// Whether two squares are joined as a move anywhere in `text`.
pub fn holds_a_move(text: &str) -> bool {
    text.split(|c| !is_word_char(c)).any(|word| {
        let parts = || word.split(is_separator);
        let is_joined = parts().zip(parts().skip(1)).any(|(from, to)| are_squares(from, to));
        (is_joined && !is_date(word)) || is_lettered_pair(word)
    })
}

/// Whether a `%` after `text` is that of `50%`, and does not begin a comment.
pub fn ends_in_a_number(text: &str) -> bool {
    let text = text.trim_end();
    let before = text.trim_end_matches(|c: char| c.is_ascii_digit());
    before.len() < text.len() && !before.ends_with(is_separator)
}

/// Whether `from` ends in a square, and `to` begins with one.
fn are_squares(from: &str, to: &str) -> bool {
    let is_square = |digits: Option<&str>| {
        digits.and_then(|digits| digits.parse().ok()).and_then(Square::new).is_some()
    };
    let is_other = |c: char| !c.is_ascii_digit();
    let are_numbered =
        is_square(from.rsplit(is_other).next()) && is_square(to.split(is_other).next());
    let ends_lettered = from.as_bytes().last_chunk().is_some_and(|&end| is_lettered(end));
    let begins_lettered = to.as_bytes().first_chunk().is_some_and(|&start| is_lettered(start));
    are_numbered || (ends_lettered && begins_lettered)
}

/// `c3d4`, with anything but letters and digits around it.
fn is_lettered_pair(word: &str) -> bool {
    word.split(|c: char| !c.is_alphanumeric()).any(|part| {
        matches!(*part.as_bytes(), [a, b, c, d] if is_lettered([a, b]) && is_lettered([c, d]))
    })
}

fn is_lettered(square: [u8; 2]) -> bool {
    matches!(square, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8'])
}

/// `1990-12-03` or `3-12-1990`.
fn is_date(word: &str) -> bool {
    let is_year = |part: &str| part.len() == 4 && part.parse::<u16>().is_ok();
    let mut parts = word.split(is_separator);
    match (parts.next(), parts.nth(1), parts.next()) {
        (Some(first), Some(last), None) => is_year(first) || is_year(last),
        _ => false,
    }
}
