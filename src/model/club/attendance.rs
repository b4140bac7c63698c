//! Coming late and leaving early. Every result stays, and so do the others' games in the round under way.

use super::{
    ClubFault, Evening, MOST_PLAYERS, MOST_ROUNDS, Member, Schedule, Term, all_play_all, least_met,
};
use crate::model::Name;

impl Evening {
    /// The round under way or, once every game has a result, the one that would come next.
    pub(super) fn open_round(&self) -> u32 {
        let is_complete = self.games.iter().all(|game| game.result.is_some());
        self.current_round() + u32::from(is_complete && !self.games.is_empty())
    }

    /// Someone who has left may come back. An evening that was over goes on.
    pub(super) fn join(&mut self, name: Name, term: &Term) -> Result<(), ClubFault> {
        let (round, last_seated) = (self.open_round(), self.last_number);
        let place = match self.place_of(&name) {
            Some(place) if self.members[place].has_left() => place,
            Some(_) => return Err(ClubFault::NamedTwice(name)),
            None if self.members.len() == MOST_PLAYERS => {
                return Err(ClubFault::TooMany(MOST_PLAYERS + 1));
            }
            None => {
                self.members.push(Member { left_before: Some(1), ..Member::new(name) });
                self.members.len() - 1
            }
        };
        let member = &mut self.members[place];
        member.missed.extend(member.left_before.take().unwrap_or(round)..round);
        self.is_stopped = false;
        match self.schedule {
            Schedule::AllPlayAll => {
                let is_another = |&other: &usize| other != place && !self.members[other].has_left();
                let others: Vec<_> = (0..self.members.len()).filter(is_another).collect();
                all_play_all::add_games(
                    &mut self.games,
                    &mut self.last_number,
                    place,
                    &others,
                    round,
                );
            }
            Schedule::Rounds(count) => {
                let count = count.max(round).min(MOST_ROUNDS);
                self.schedule = Schedule::Rounds(count);
                least_met::pair(self, round..=count, term);
            }
        }
        self.give_out_boards(last_seated, round);
        Ok(())
    }

    pub(super) fn leave(&mut self, name: Name, term: &Term) -> Result<(), ClubFault> {
        let place = self.place_of(&name).ok_or(ClubFault::NoSuchPlayer(name))?;
        let round = self.open_round();
        self.members[place].left_before.get_or_insert(round);
        self.games.retain(|game| game.result.is_some() || game.side_of(place).is_none());
        self.fill_the_gaps(round, term);
        Ok(())
    }

    /// After games have been struck out, from `round` on.
    pub(super) fn fill_the_gaps(&mut self, round: u32, term: &Term) {
        let last_seated = self.last_number;
        match self.schedule {
            Schedule::AllPlayAll => all_play_all::close_up(&mut self.games, round),
            Schedule::Rounds(count) => least_met::pair(self, round..=count, term),
        }
        self.give_out_boards(last_seated, round);
    }
}
