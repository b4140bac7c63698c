//! Reading the value of each argument.

use std::{error::Error, ffi::OsStr, str::FromStr};

use checkers::{Rules, Side, engine::Level, printable};
use clap::{
    Arg, Command,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
};

use crate::coach::Idea;
use crate::model::{
    Graphics, LONGEST_NAME, Language, MOST_ROUNDS, Theme, TimeControl, western_digits,
};

/// A parser with the values that a shell offers for it. It may accept other spellings too.
#[derive(Clone)]
pub struct Offering<P, const N: usize>(pub P, pub [&'static str; N]);

impl<P: TypedValueParser, const N: usize> TypedValueParser for Offering<P, N> {
    type Value = P::Value;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<P::Value, clap::Error> {
        self.0.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.1.iter().map(PossibleValue::new)))
    }
}

pub fn rules() -> impl TypedValueParser<Value = Rules> {
    Offering(Rules::from_str, ["single-jump", "english"])
}

pub const LEVELS: [&str; 6] = ["auto", "beginner", "easy", "medium", "hard", "master"];

/// In Western or Arabic-Indic digits.
pub fn number<T: FromStr<Err: Error>>(text: &str) -> Result<T, String> {
    western_digits(text).parse().map_err(|error: T::Err| error.to_string())
}

pub fn rounds(text: &str) -> Result<u32, String> {
    let count = number(text).ok().filter(|count| (1..=MOST_ROUNDS).contains(count));
    count.ok_or_else(|| format!("give a number from 1 to {MOST_ROUNDS}"))
}

pub fn theme() -> impl TypedValueParser<Value = Theme> {
    let value = |theme: Theme| PossibleValue::new(theme.names()[0]).aliases(&theme.names()[1..]);
    PossibleValuesParser::new(Theme::ALL.map(value))
        .map(|name| Theme::named(&name).unwrap_or_default())
}

pub fn graphics() -> impl TypedValueParser<Value = Graphics> {
    PossibleValuesParser::new(Graphics::ALL.map(Graphics::name))
        .map(|name| Graphics::named(&name).unwrap_or_default())
}

pub fn language(text: &str) -> Result<Language, &'static str> {
    Language::of_locale(text).ok_or("choose en, fr or ar")
}

pub fn clock(text: &str) -> Result<TimeControl, &'static str> {
    TimeControl::from_minutes(text).ok_or(
        "give the minutes for each side (a day at most) and the seconds a move adds, like 5+3",
    )
}

pub fn side(text: &str) -> Result<Side, &'static str> {
    Side::BOTH
        .into_iter()
        .find(|side| side.to_string().eq_ignore_ascii_case(text))
        .ok_or("choose black or white")
}

pub fn level(text: &str) -> Result<Level, &'static str> {
    if text.eq_ignore_ascii_case("auto") {
        return Ok(Level::FIRST_GUESS);
    }
    let is_named = |&(number, level): &(u8, Level)| {
        level.to_string().eq_ignore_ascii_case(text) || western_digits(text).parse() == Ok(number)
    };
    (1..)
        .zip(Level::ALL.iter().copied())
        .find(is_named)
        .map(|(_, level)| level)
        .ok_or("choose auto, beginner, easy, medium, hard or master")
}

pub fn idea(text: &str) -> Result<Idea, String> {
    let idea = Idea::ALL.into_iter().find(|idea| idea.name().eq_ignore_ascii_case(text));
    idea.ok_or_else(|| format!("choose one of {}", Idea::ALL.map(Idea::name).join(", ")))
}

pub fn name(text: &str) -> Result<String, String> {
    let name = Some(printable(text)).filter(|name| name.chars().count() <= LONGEST_NAME);
    name.ok_or_else(|| format!("a name has at most {LONGEST_NAME} characters"))
}
