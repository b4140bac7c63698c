//! Coming late and leaving early. Every result stays, and so do the others' games in every round that has been shown.

use checkers::Side;

use super::{
    ClubFault, Evening, MOST_PLAYERS, MOST_ROUNDS, Member, Pairing, Schedule, Term, all_play_all,
    least_met,
};
use crate::model::Name;

impl Evening {
    /// The round under way or, once every game has a result, the one that would come next.
    pub(super) fn open_round(&self) -> u32 {
        let is_complete = self.games.iter().all(|game| game.result.is_some());
        self.current_round() + u32::from(is_complete && !self.games.is_empty())
    }

    /// The rounds up to this one may be on the boards already.
    pub(super) fn fixed_rounds(&self) -> u32 {
        self.open_round().max(self.shown)
    }

    /// The first round that someone who left now would miss. One that has a result has been begun,
    /// so their game in it may well have been played.
    fn next_to_begin(&self) -> u32 {
        let begun =
            self.games.iter().filter(|game| game.result.is_some()).map(|game| game.round).max();
        self.fixed_rounds().max(begun.map_or(1, |round| round + 1))
    }

    /// The games that would be struck out if this member left.
    pub fn lost_by_leaving(&self, place: usize) -> impl Iterator<Item = &Pairing> {
        let first = self.next_to_begin();
        self.games.iter().filter(move |game| game.round >= first && game.side_of(place).is_some())
    }

    /// Someone who has left may come back. An evening that was over goes on.
    pub(super) fn join(&mut self, name: Name, term: &Term) -> Result<(), ClubFault> {
        let (round, fixed, last_seated) =
            (self.open_round(), self.fixed_rounds(), self.last_number);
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
        for game in self.struck.clone() {
            let are_here = Side::BOTH
                .iter()
                .all(|&side| self.members[game.players[side]].is_here_for(game.round));
            if game.side_of(place).is_some() && are_here && self.has_room_for(&game) {
                self.struck.retain(|other| *other != game);
                self.seat(game);
            }
        }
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
                    fixed,
                );
            }
            Schedule::Rounds(count) => {
                let count = count.max(round).min(MOST_ROUNDS);
                self.schedule = Schedule::Rounds(count);
                least_met::pair(self, round..=count, fixed, term);
            }
        }
        self.give_out_boards(last_seated, fixed);
        Ok(())
    }

    pub(super) fn leave(&mut self, name: Name, term: &Term) -> Result<(), ClubFault> {
        let place = self.place_of(&name).ok_or(ClubFault::NoSuchPlayer(name))?;
        let (round, fixed, first) = (self.open_round(), self.fixed_rounds(), self.next_to_begin());
        self.members[place].left_before.get_or_insert(first);
        self.strike(|game| game.round >= first && game.side_of(place).is_some());
        self.fill_the_gaps(round, fixed, term);
        Ok(())
    }

    /// After games have been struck out, from `round` on. The others stay as they are up to `fixed`.
    pub(super) fn fill_the_gaps(&mut self, round: u32, fixed: u32, term: &Term) {
        let last_seated = self.last_number;
        match self.schedule {
            Schedule::AllPlayAll => all_play_all::close_up(&mut self.games, fixed),
            Schedule::Rounds(count) => least_met::pair(self, round..=count, fixed, term),
        }
        self.give_out_boards(last_seated, fixed);
    }
}
