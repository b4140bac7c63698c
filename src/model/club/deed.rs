//! What a change to the club was, so that undoing it can be put into words.

use super::{Change, Evening};

/// Its kind, and the names or the number that it was about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deed {
    pub kind: DeedKind,
    pub about: Vec<String>,
}

/// The journal and the catalogues have these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeedKind {
    Result,
    Join,
    Leave,
    Round,
    Stop,
    Cancel,
    Remove,
    Game,
    Swap,
    Evening,
    Term,
    Rename,
    Import,
}

impl DeedKind {
    pub const ALL: [Self; 13] = [
        Self::Result,
        Self::Join,
        Self::Leave,
        Self::Round,
        Self::Stop,
        Self::Cancel,
        Self::Remove,
        Self::Game,
        Self::Swap,
        Self::Evening,
        Self::Term,
        Self::Rename,
        Self::Import,
    ];
}

impl Deed {
    pub fn new(kind: DeedKind, about: &[&str]) -> Self {
        Self { kind, about: about.iter().map(|&text| text.into()).collect() }
    }

    /// `evening` is as it was before the change.
    pub fn of(change: &Change, evening: &Evening) -> Self {
        let of_game = |kind, number| {
            let game =
                evening.games.iter().chain(&evening.struck).find(|game| game.number == number);
            game.map(|game| evening.names(game)).map_or(Self::new(kind, &[]), |names| {
                Self::new(kind, &[names.black.as_str(), names.white.as_str()])
            })
        };
        match change {
            Change::Result { game, .. } => of_game(DeedKind::Result, *game),
            Change::Strike(game) => of_game(DeedKind::Game, *game),
            Change::Join(name) => Self::new(DeedKind::Join, &[name.as_str()]),
            Change::Leave(name) => Self::new(DeedKind::Leave, &[name.as_str()]),
            Change::Remove(name) => Self::new(DeedKind::Remove, &[name.as_str()]),
            Change::AddRound => Self::new(DeedKind::Round, &[&(evening.rounds() + 1).to_string()]),
            Change::PairAgain(round) => Self::new(DeedKind::Round, &[&round.to_string()]),
            Change::Stop(_) => Self::new(DeedKind::Stop, &[&evening.number.to_string()]),
            Change::Cancel(_) => Self::new(DeedKind::Cancel, &[&evening.number.to_string()]),
            Change::AddGame(_, one, other) => {
                Self::new(DeedKind::Game, &[one.as_str(), other.as_str()])
            }
            Change::Swap(_, one, other) => {
                Self::new(DeedKind::Swap, &[one.as_str(), other.as_str()])
            }
        }
    }
}
