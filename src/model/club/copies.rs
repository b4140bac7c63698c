//! Two copies of one evening, from two data folders.

use checkers::Side;

use super::{Evening, Pairing};

impl Evening {
    /// Whether they differ only in what each data folder gives its own copy.
    pub fn is_a_copy_of(&self, other: &Self) -> bool {
        let Self { number, term, is_imported, shown, .. } = *self;
        *self == Self { number, term, is_imported, shown, ..other.clone() }
    }

    /// The place of our game that is `game` of `other`. Each copy numbers its new games by itself.
    fn counterpart(&self, game: &Pairing, other: &Self) -> Option<usize> {
        self.games.iter().position(|ours| {
            let is_same = |side: Side| self.names(ours)[side].is_same_as(other.names(game)[side]);
            ours.round == game.round && Side::BOTH.into_iter().all(is_same)
        })
    }

    pub fn has_every_result_of(&self, other: &Self) -> bool {
        other.games.iter().filter(|game| game.result.is_some()).all(|game| {
            self.counterpart(game, other)
                .is_some_and(|place| self.games[place].result == game.result)
        })
    }

    /// With the results that `other` has for games that have none here.
    pub fn filled_from(&self, other: &Self) -> Self {
        let mut filled = self.clone();
        for game in &other.games {
            if let Some(place) = self.counterpart(game, other) {
                filled.games[place].result = self.games[place].result.or(game.result);
            }
        }
        if filled != *self {
            filled.revision = self.revision.max(other.revision).saturating_add(1);
        }
        filled
    }
}
