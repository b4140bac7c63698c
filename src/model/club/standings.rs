//! Two points for a win, and one for a draw.

use std::cmp::Reverse;

use checkers::{Side, pdn::Verdict};

use super::{Evening, Pairing};
use crate::model::Name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing<'a> {
    /// Equal points share one.
    pub rank: usize,
    /// The place in the list of members.
    pub member: usize,
    pub name: &'a Name,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

impl Standing<'_> {
    pub fn points(&self) -> usize {
        2 * self.won + self.drawn
    }

    /// Played, won, drawn, lost and points.
    pub fn figures(&self) -> [usize; 5] {
        [self.won + self.drawn + self.lost, self.won, self.drawn, self.lost, self.points()]
    }
}

impl Pairing {
    pub fn points(&self, side: Side) -> Option<usize> {
        Some(match self.result? {
            Verdict::Win(winner) => 2 * usize::from(winner == side),
            Verdict::Draw => 1,
        })
    }
}

impl Evening {
    /// The leaders first. Equals keep the order of the list.
    pub fn standings(&self) -> Vec<Standing<'_>> {
        let standing = |member: usize| {
            let points =
                || self.games.iter().filter_map(move |game| game.points(game.side_of(member)?));
            let [lost, drawn, won] =
                [0, 1, 2].map(|worth| points().filter(|&points| points == worth).count());
            Standing { rank: 0, member, name: &self.members[member].name, won, drawn, lost }
        };
        let mut table: Vec<_> = (0..self.members.len()).map(standing).collect();
        table.sort_by_key(|standing| Reverse(standing.points()));
        let points: Vec<_> = table.iter().map(Standing::points).collect();
        for standing in &mut table {
            standing.rank = 1 + points.iter().filter(|&&other| other > standing.points()).count();
        }
        table
    }

    /// Nobody, until it is over and a point has been scored.
    pub fn winners(&self) -> Vec<Name> {
        let leaders = self
            .standings()
            .into_iter()
            .filter(|standing| self.is_over() && standing.rank == 1 && standing.points() > 0);
        leaders.map(|standing| standing.name.clone()).collect()
    }
}
