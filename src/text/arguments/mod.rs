//! How each type becomes an argument of a sentence.

mod faults;
pub mod game;
pub mod reasons;

use checkers::{Claim, Move, Rules, Side, Square, Squares, engine::Level, pdn::Verdict};

use super::{
    ClubResult, Subject, isolated,
    phrase::{ToValue, Value, case, list, phrase, variant, verbatim},
};
use crate::{
    coach::{Aim, Drill, Idea, Motif, Skill, Slip, Unit},
    model::{CursorMode, Graphics, LEVELS, Language, Name, Player, Theme, TimeControl},
    store::FileName,
};

/// The most characters of a name in a sentence that must stay short.
const BRIEF_NAME: usize = 24;

macro_rules! values {
    ($($($type:ty),+ => |$it:ident| $value:expr;)*) => {
        $($(impl ToValue for $type {
            fn to_value(&self) -> Value {
                let $it = self;
                $value
            }
        })+)*
    };
}

values! {
    Value => |value| value.clone();
    usize => |number| Value::Number(*number);
    u8, u16 => |number| Value::Number(usize::from(*number));
    u32, u64 => |number| Value::Number(usize::try_from(*number).unwrap_or(usize::MAX));
    char, Square, Move => |notation| Value::Text(notation.to_string());
    // Text from a player or a file keeps its own letters and its own direction.
    str, String => |text| Value::Text(isolated(text));
    Name, FileName => |name| name.as_str().to_value();
    bool => |is_so| Value::Flag(*is_so);
    Aim, CursorMode, Drill, Graphics, Idea, Motif, Skill => |which| case(which);
    Unit => |unit| match unit {
        Unit::Idea(idea) => variant("idea", idea),
        Unit::Opponent(Level::Auto(_)) => phrase("own-level"),
Unit::Opponent(level) => variant("unit", unit).with("level", level),
        Unit::Puzzles(count) => variant("unit", unit).with("count", count),
        Unit::Rules | Unit::Endings => variant("unit", unit),
    };
    Claim => |claim| variant("claim", claim);
    Level => |level| variant("level", level).with("strength", level.strength());
    Rules => |rules| variant("rules", rules);
    Side => |side| variant("side", side);
    Slip => |slip| variant("slip", slip);
    Subject => |subject| variant("subject", subject);
    Theme => |theme| variant("theme", theme);
    Squares => |squares| list("any-of", squares.iter());
    Vec<Name> => |names| list("all-of", names);
    Vec<Language> => |all| verbatim(&all.iter().map(|one| one.name()).collect::<Vec<_>>().join(" · "));
    TimeControl => |control| phrase("time-control")
        .with("minutes", verbatim(&control.minutes().to_string()))
        .with("seconds", control.increment.as_secs());
        ClubResult => |score| match score.result {
        Some(Verdict::Win(Side::Black)) => phrase("beat").with("winner", &score.black).with("loser", &score.white),
        Some(Verdict::Win(Side::White)) => phrase("beat").with("winner", &score.white).with("loser", &score.black),
        Some(Verdict::Draw) => phrase("drew").with("black", &score.black).with("white", &score.white),
        None => phrase("not-played").with("black", &score.black).with("white", &score.white),
    };
    Player => |player| match player.name() {
        Some(name) => variant("player", player).with("name", brief_name(name)),
        None => in_full(player),
    };
}

impl<T: ToValue + ?Sized> ToValue for &T {
    fn to_value(&self) -> Value {
        T::to_value(self)
    }
}

impl<T: ToValue> ToValue for Box<T> {
    fn to_value(&self) -> Value {
        T::to_value(self)
    }
}

impl<T: ToValue> ToValue for Option<T> {
    fn to_value(&self) -> Value {
        self.as_ref().map_or(Value::Absent, T::to_value)
    }
}

/// A long name loses whole words where it can.
pub fn brief_name(name: &str) -> Value {
    let Some((end, next)) = name.char_indices().nth(BRIEF_NAME) else { return name.to_value() };
    name[..name[..end + next.len_utf8()].rfind([' ', '-']).unwrap_or(end)].to_value()
}

pub fn in_full(player: &Player) -> Value {
    let phrase = variant("player", player);
    match player {
        Player::Named(name) => phrase.with("name", name),
        Player::Computer(level) => phrase.with("level", level),
        Player::Unnamed(side) => phrase.with("side", side),
    }
}

pub fn about(unit: Unit) -> Value {
    if let Unit::Idea(idea) = unit {
        variant("IdeaRule", idea)
    } else {
        variant("unit-about", unit)
    }
}

pub fn switch(is_on: bool) -> Value {
    phrase("switch").with("is_on", is_on)
}

pub fn stars(count: usize) -> Value {
    Value::Text((0..LEVELS.into()).map(|star| if star < count { '★' } else { '·' }).collect())
}

/// A PDN date, with any time after it: `2026.12.25 16:05`. Other text stays as it is.
pub fn date(text: &str) -> Value {
    let (day, time) = text.split_at_checked(10).unwrap_or_default();
    match day.split('.').collect::<Vec<_>>()[..] {
        [year, month, day] if year.len() == 4 => phrase("date")
            .with("year", verbatim(year))
            .with("month", verbatim(month))
            .with("day", verbatim(day))
            .with("time", verbatim(time)),
        _ => verbatim(text),
    }
}
