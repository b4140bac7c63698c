use std::{fmt, str::FromStr};

use super::excerpt;
use crate::{Rules, Side};

/// The text names no rule set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a rule set: choose single-jump or english")]
pub struct UnknownRules(String);

/// Reads `single-jump` or `english`, in any letter case.
impl FromStr for Rules {
    type Err = UnknownRules;

    fn from_str(text: &str) -> Result<Self, UnknownRules> {
        [Self::SingleJump, Self::English]
            .into_iter()
            .find(|rules| rules.to_string().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| UnknownRules(excerpt(text)))
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::SingleJump => "single-jump",
            Self::English => "english",
        })
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Black => "Black",
            Self::White => "White",
        })
    }
}
