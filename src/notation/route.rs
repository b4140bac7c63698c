use std::{ops::Deref, str::FromStr};

use arrayvec::ArrayVec;

use super::{excerpt, is_dash};
use crate::{Cell, Square};

/// The squares of a written move, before any position has judged it.
///
/// The separator carries no meaning, so `9x27`, `9-27`, `9:27` and `09×27` are one route.
/// Lettered squares count from `a1`, Black's near left corner.
///
/// ```
/// use checkers::{Position, Route, Rules};
///
/// let route: Route = "c3-d4".parse()?;
/// assert_eq!(Position::START.find(Rules::English, &route)?.to_string(), "11-15");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route(ArrayVec<Square, 10>);

/// Why some text is not a [`Route`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RouteError {
    /// It is not two or more squares with separators between them.
    #[error("a move is written like 11-15 or 15x22")]
    Malformed,
    /// It names this square, which is not one of the 32.
    #[error("there is no square {0} to play on: they go from 1 to 32")]
    NoSuchSquare(String),
    /// It has more than the nine hops that the board has room for.
    #[error("no jump is that long")]
    TooLong,
}

impl FromStr for Route {
    type Err = RouteError;

    fn from_str(text: &str) -> Result<Self, RouteError> {
        let mut route = Self(ArrayVec::new());
        for part in text.split(is_separator).map(str::trim) {
            // Lettered squares need no separator.
            let lettered = part.is_ascii() && part.starts_with(char::is_alphabetic);
            let (first, second) =
                part.split_at(if lettered { part.len().min(2) } else { part.len() });
            route.push(square(first)?)?;
            if !second.is_empty() {
                route.push(lettered_square(second)?)?;
            }
        }
        if route.len() < 2 { Err(RouteError::Malformed) } else { Ok(route) }
    }
}

impl Route {
    pub(super) fn between(from: Square, to: Square) -> Self {
        Self([from, to].into_iter().collect())
    }

    pub(super) fn push(&mut self, square: Square) -> Result<(), RouteError> {
        self.0.try_push(square).map_err(|_| RouteError::TooLong)
    }
}

impl Deref for Route {
    type Target = [Square];

    fn deref(&self) -> &[Square] {
        &self.0
    }
}

pub(super) fn is_separator(c: char) -> bool {
    matches!(c, 'x' | 'X' | '×' | ':') || is_dash(c)
}

/// A square by its number or its letter and digit.
pub(super) fn square(text: &str) -> Result<Square, RouteError> {
    let number = text
        .chars()
        .try_fold(0_u8, |number, c| Some(number.saturating_mul(10).saturating_add(digit(c)?)));
    match number {
        Some(number) if !text.is_empty() => {
            Square::new(number).ok_or_else(|| RouteError::NoSuchSquare(excerpt(text)))
        }
        _ => lettered_square(text),
    }
}

fn lettered_square(text: &str) -> Result<Square, RouteError> {
    let &[letter @ (b'a'..=b'h' | b'A'..=b'H'), row @ b'1'..=b'8'] = text.as_bytes() else {
        return Err(RouteError::Malformed);
    };
    Cell::new(letter.to_ascii_lowercase() - b'a', row - b'1')
        .and_then(|cell| cell.square().ok())
        .ok_or_else(|| RouteError::NoSuchSquare(excerpt(text)))
}

/// Western, Arabic-Indic, Persian and full-width digits.
fn digit(c: char) -> Option<u8> {
    ['0', '٠', '۰', '０'].into_iter().find_map(|zero| {
        u8::try_from(u32::from(c).checked_sub(zero.into())?).ok().filter(|&value| value < 10)
    })
}
