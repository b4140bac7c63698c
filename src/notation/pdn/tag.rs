//! One `[Name "value"]`, to and from text.
//!
//! A backslash is itself, except in a run that ends at a quote: there each pair is one backslash,
//! and one left over escapes the quote.

use crate::printable;

const OPENING_QUOTES: [char; 3] = ['"', '“', '„'];

/// A tag as it was read, with the lines where it begins and ends.
pub struct Tag {
    pub name: String,
    pub value: String,
    pub line: usize,
    pub last_line: usize,
}

/// The name, and the text after the opening quote, if `text` begins like a tag.
pub fn opening(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('[')?.trim_start();
    let (name, rest) = text.split_at(text.find(|c: char| !is_name_char(c))?);
    rest.trim_start()
        .strip_prefix(OPENING_QUOTES)
        .filter(|_| !name.is_empty())
        .map(|rest| (name, rest))
}

/// The name and value of the tag that `text` begins with, and the text after it.
pub fn read(text: &str) -> Option<(&str, String, &str)> {
    let (name, body) = opening(text)?;
    let mut value = String::new();
    // Other programs end a value in a backslash, which is no escape if no later quote closes.
    let mut fallback = None;
    let is_curly = !text[..text.len() - body.len()].ends_with('"');
    let mut rest = body;
    while let Some(at) = rest.find(|c| c == '"' || (is_curly && matches!(c, '”' | '“'))) {
        let plain = rest[..at].trim_end_matches('\\');
        let backslashes = at - plain.len();
        value.extend([plain, &"\\".repeat(backslashes / 2)]);
        let mut after = rest[at..].chars();
        after.next();
        rest = after.as_str();
        match rest.trim_start().strip_prefix(']') {
            Some(rest) if backslashes.is_multiple_of(2) => {
                return Some((name, printable(&value), rest));
            }
            Some(rest) => fallback = Some((value.len(), rest)),
            None => {}
        }
        value.push('"');
    }
    fallback.map(|(length, rest)| (name, printable(&format!("{}\\", &value[..length])), rest))
}

pub fn write(name: &str, value: &str) -> String {
    let mut text = format!("[{name} \"");
    for part in value.split_inclusive('"') {
        match part.strip_suffix('"') {
            Some(before) => {
                let backslashes = &before[before.trim_end_matches('\\').len()..];
                text.extend([before, backslashes, "\\\""]);
            }
            None => text.push_str(part),
        }
    }
    // Readers disagree on `\\"`, so a final backslash is kept away from the quote.
    text + if value.ends_with('\\') { " \"]" } else { "\"]" }
}

/// `name` as the standard allows it: letters, digits and `_`, beginning with a capital.
pub fn valid_name(name: &str) -> String {
    let mut name: String = name.chars().filter(|&c| is_name_char(c)).collect();
    match name.get_mut(..1).filter(|first| first.starts_with(char::is_alphabetic)) {
        Some(first) => first.make_ascii_uppercase(),
        None => name.insert(0, 'X'),
    }
    name
}

fn is_name_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

pub fn get<'a>(tags: &'a [(String, String)], name: &str) -> Option<&'a str> {
    let found = tags.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
    found.map(|(_, value)| value.as_str())
}

/// An empty value removes the tag.
pub fn set(tags: &mut Vec<(String, String)>, name: &str, value: &str) {
    let (name, value) = (valid_name(name), printable(value));
    match tags.iter_mut().find(|(known, _)| known.eq_ignore_ascii_case(&name)) {
        Some((_, old)) => *old = value,
        None => tags.push((name, value)),
    }
    tags.retain(|(_, value)| !value.is_empty());
}
