//! How two people have done against each other, derived from the saved games.

use std::collections::HashSet;

use checkers::{BySide, Side, pdn::Verdict};

use super::{Store, read};
use crate::model::{MatchScore, Name};

impl Store {
    /// By the sides that they have in `names`. It reads every saved game.
    pub fn history(&self, names: &BySide<Name>) -> MatchScore {
        let mut score = MatchScore::default();
        let mut counted = HashSet::new();
        for session in self.files().filter_map(|path| read(&path).ok()) {
            let Some(verdict) = session.record.verdict().filter(|_| !session.is_practice()) else {
                continue;
            };
            let plays = |side: Side, name: &Name| {
                session.players.names[side].as_ref().is_some_and(|own| own.is_same_as(name))
            };
            let Some(blacks_side) = Side::BOTH
                .into_iter()
                .find(|&side| plays(side, &names.black) && plays(!side, &names.white))
            else {
                continue;
            };
            // A game whose end was undone has a second file. The latest end is the one that counts.
            if session.match_id.is_none_or(|id| counted.insert((id, session.number()))) {
                score.add(match verdict {
                    Verdict::Win(side) if blacks_side == Side::White => Verdict::Win(!side),
                    same => same,
                });
            }
        }
        score
    }
}
