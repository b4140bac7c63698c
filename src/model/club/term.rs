//! A term: the evenings over which meetings and points are counted.

use super::{ClubFault, Evening, Pairing, Schedule, all_play_all, least_met};
use crate::model::Name;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Term {
    /// The oldest first.
    pub evenings: Vec<Evening>,
}

impl Term {
    /// Gives a new evening of this term its games.
    pub fn begin(&self, evening: &mut Evening) {
        match evening.schedule {
            Schedule::AllPlayAll => {
                evening.games = all_play_all::games(evening.members.len());
                evening.last_number = evening.games.last().map_or(0, |game| game.number);
            }
            Schedule::Rounds(count) => least_met::pair(evening, 1..=count, 0, self),
        }
        evening.give_out_boards(0, 0);
    }

    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.evenings.iter().flat_map(|evening| &evening.members).map(|member| &member.name)
    }

    /// Where `new` is already a child's name, the two become one.
    pub fn rename(&mut self, old: &Name, new: &Name) -> Result<(), ClubFault> {
        let before = self.clone();
        self.evenings.iter_mut().try_for_each(|evening| evening.rename(old, new, &before))
    }
}

impl Evening {
    /// The games that later pairings take to have been played. Where a number of rounds was chosen
    /// and no result is entered, the results may still be on paper, so all count.
    pub(super) fn games_that_count(&self) -> Vec<&Pairing> {
        let played: Vec<_> = self.games.iter().filter(|game| game.result.is_some()).collect();
        let is_on_paper =
            played.is_empty() && self.schedule != Schedule::AllPlayAll && !self.is_stopped;
        if is_on_paper { self.games.iter().collect() } else { played }
    }

    fn rename(&mut self, old: &Name, new: &Name, term: &Term) -> Result<(), ClubFault> {
        if let (Some(one), Some(other)) = (self.place_of(old), self.place_of(new))
            && one != other
        {
            let (round, fixed, was_over) = (self.open_round(), self.fixed_rounds(), self.is_over());
            self.merge(one, other)?;
            if !was_over {
                self.fill_the_gaps(round, fixed, term);
            }
        }
        if let Some(place) = self.place_of(old).or(self.place_of(new)) {
            self.members[place].name = new.clone();
        }
        Ok(())
    }

    fn rounds_played(&self, member: usize) -> Vec<u32> {
        let played = self
            .games
            .iter()
            .filter(|game| game.result.is_some() && game.side_of(member).is_some());
        played.map(|game| game.round).collect()
    }

    /// Every result stays. Of the games to come, those of whichever is more present stay.
    fn merge(&mut self, one: usize, other: usize) -> Result<(), ClubFault> {
        let mut both = [one, other];
        both.sort_by_key(|&place| {
            (!self.members[place].has_left(), self.rounds_played(place).len())
        });
        let [dropped, kept] = both;
        let taken = self.rounds_played(dropped);
        if self.rounds_played(kept).iter().any(|round| taken.contains(round)) {
            let [one, other] = [one, other].map(|place| self.members[place].name.clone());
            return Err(ClubFault::TwoChildren(one, other));
        }
        self.games.retain(|game| {
            let clashes = game.side_of(kept).is_some() && taken.contains(&game.round);
            game.result.is_some() || !(clashes || game.side_of(dropped).is_some())
        });
        self.drop_member(dropped, kept);
        Ok(())
    }
}
