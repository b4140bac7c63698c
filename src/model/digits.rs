//! Digits as they are typed on other keyboards.

/// Arabic-Indic and Persian digits become Western ones.
pub fn western_digit(c: char) -> char {
    let value = |zero: char| {
        u32::from(c).checked_sub(zero.into()).and_then(|value| char::from_digit(value, 10))
    };
    ['٠', '۰'].into_iter().find_map(value).unwrap_or(c)
}

pub fn western_digits(text: &str) -> String {
    text.chars().map(western_digit).collect()
}
