//! What a change to the club was, so that undoing it can be put into words.

use super::{Change, Evening};

/// Its kind, and the names or the number that it was about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deed {
    /// One of [`KINDS`](Self::KINDS).
    pub kind: &'static str,
    pub about: Vec<String>,
}

impl Deed {
    /// As they are stored, and as the catalogues name them.
    pub const KINDS: [&str; 13] = [
        "Result", "Join", "Leave", "Round", "Stop", "Cancel", "Remove", "Game", "Swap", "Evening",
        "Term", "Rename", "Import",
    ];

    pub fn new(kind: &'static str, about: &[&str]) -> Self {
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
            Change::Result { game, .. } => of_game("Result", *game),
            Change::Strike(game) => of_game("Game", *game),
            Change::Join(name) => Self::new("Join", &[name.as_str()]),
            Change::Leave(name) => Self::new("Leave", &[name.as_str()]),
            Change::Remove(name) => Self::new("Remove", &[name.as_str()]),
            Change::AddRound => Self::new("Round", &[&(evening.rounds() + 1).to_string()]),
            Change::PairAgain(round) => Self::new("Round", &[&round.to_string()]),
            Change::Stop(_) => Self::new("Stop", &[&evening.number.to_string()]),
            Change::Cancel(_) => Self::new("Cancel", &[&evening.number.to_string()]),
            Change::AddGame(_, one, other) => Self::new("Game", &[one.as_str(), other.as_str()]),
            Change::Swap(_, one, other) => Self::new("Swap", &[one.as_str(), other.as_str()]),
        }
    }
}
