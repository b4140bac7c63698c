//! The score between two players.

use std::num::NonZeroU16;

use checkers::{BySide, Side, pdn::Verdict};

/// Games won by whoever now plays each side, and games drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MatchScore {
    pub wins: BySide<u16>,
    pub draws: u16,
}

impl MatchScore {
    pub fn add(&mut self, verdict: Verdict) {
        let count = match verdict {
            Verdict::Win(side) => &mut self.wins[side],
            Verdict::Draw => &mut self.draws,
        };
        *count = count.saturating_add(1);
    }

    pub fn games(self) -> usize {
        [self.wins.black, self.wins.white, self.draws].into_iter().map(usize::from).sum()
    }

    /// The result of a match of the best of `games`, once those that are left cannot change it.
    pub fn verdict(self, games: NonZeroU16) -> Option<Verdict> {
        let left = usize::from(games.get()).saturating_sub(self.games());
        let lead = |side: Side| usize::from(self.wins[side].saturating_sub(self.wins[!side]));
        let winner = Side::BOTH.into_iter().find(|&side| lead(side) > left);
        winner.map(Verdict::Win).or((left == 0).then_some(Verdict::Draw))
    }
}
