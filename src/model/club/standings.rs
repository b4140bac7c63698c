//! Two points for a win, and one for a draw.

use std::{cmp::Reverse, collections::HashMap};

use checkers::{Side, pdn::Verdict};

use super::{Evening, Member, Pairing, Term};
use crate::model::Name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Equal points share one.
    pub rank: usize,
    pub name: Name,
    pub evenings: usize,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

impl Standing {
    pub fn points(&self) -> usize {
        2 * self.won + self.drawn
    }

    /// Played, won, drawn, lost and points.
    pub fn figures(&self) -> [usize; 5] {
        [self.won + self.drawn + self.lost, self.won, self.drawn, self.lost, self.points()]
    }
}

impl Pairing {
    /// This side's half of `1-0`, `0-1` or `½-½`.
    pub fn score(&self, side: Side) -> Option<&'static str> {
        self.points(side).map(|points| ["0", "½", "1"][points])
    }

    pub fn points(&self, side: Side) -> Option<usize> {
        Some(match self.result? {
            Verdict::Win(winner) => 2 * usize::from(winner == side),
            Verdict::Draw => 1,
        })
    }
}

/// The leaders first. Equals keep the order in which they first came.
fn standings(evenings: &[Evening]) -> Vec<Standing> {
    let mut table: Vec<Standing> = Vec::new();
    let mut rows = HashMap::new();
    for (place, evening) in evenings.iter().enumerate() {
        // One with no result may have been begun by mistake. Only the latest still lists its players.
        let counts = evening.results() > 0;
        if !counts && place + 1 < evenings.len() {
            continue;
        }
        for (member, Member { name, .. }) in evening.members.iter().enumerate() {
            let row = *rows.entry(name.key()).or_insert_with(|| {
                table.push(Standing {
                    rank: 0,
                    name: name.clone(),
                    evenings: 0,
                    won: 0,
                    drawn: 0,
                    lost: 0,
                });
                table.len() - 1
            });
            let standing = &mut table[row];
            standing.evenings += usize::from(counts && evening.place_of(name) == Some(member));
            for points in evening.games.iter().filter_map(|game| game.points(game.side_of(member)?))
            {
                match points {
                    0 => standing.lost += 1,
                    1 => standing.drawn += 1,
                    _ => standing.won += 1,
                }
            }
        }
    }
    table.sort_by_key(|standing| Reverse(standing.points()));
    let points: Vec<_> = table.iter().map(Standing::points).collect();
    for standing in &mut table {
        standing.rank = 1 + points.iter().filter(|&&other| other > standing.points()).count();
    }
    table
}

impl Term {
    pub fn standings(&self) -> Vec<Standing> {
        standings(&self.evenings)
    }
}

impl Evening {
    pub fn standings(&self) -> Vec<Standing> {
        standings(std::slice::from_ref(self))
    }

    /// Nobody, until it is over and a point has been scored.
    pub fn winners(&self) -> Vec<Name> {
        let leaders = self
            .standings()
            .into_iter()
            .filter(|standing| self.is_over() && standing.rank == 1 && standing.points() > 0);
        leaders.map(|standing| standing.name).collect()
    }
}
