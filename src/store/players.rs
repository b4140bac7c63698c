//! The names that are known here.

use super::{Store, club::MOST_RECALLED, read};
use crate::model::Name;

impl Store {
    /// Those who have played lately, each once.
    pub fn known_players(&self) -> Vec<Name> {
        let members = self
            .recent_evenings()
            .into_iter()
            .flat_map(|evening| evening.members)
            .map(|member| member.name);
        let saved = self.files().take(MOST_RECALLED).filter_map(|path| read(&path).ok());
        let players =
            saved.flat_map(|session| [session.players.names.black, session.players.names.white]);
        let solvers = self.attempts().0.into_iter().rev().map(|attempt| attempt.player);
        let has_no_groups = self.group.is_none() && self.groups().is_empty();
        let mut known: Vec<Name> = Vec::new();
        // A group has its own children.
        let others = players.chain(solvers).flatten().filter(|_| has_no_groups);
        for name in members.chain(others) {
            if !known.iter().any(|earlier| earlier.is_same_as(&name)) {
                known.push(name);
            }
        }
        known
    }
}
