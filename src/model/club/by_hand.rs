//! The leader's own changes to the pairings.

use checkers::{BySide, Side};

use super::{ClubFault, Evening, MOST_ROUNDS, Pairing, Schedule, Term};
use crate::model::Name;

impl Evening {
    fn places(&self, names: [Name; 2]) -> Result<[usize; 2], ClubFault> {
        let [one, other] =
            names.clone().map(|name| self.place_of(&name).ok_or(ClubFault::NoSuchPlayer(name)));
        let [first, _] = names;
        Some([one?, other?]).filter(|[one, other]| one != other).ok_or(ClubFault::NamedTwice(first))
    }

    fn next_number(&mut self) -> u32 {
        self.last_number = self.last_number.saturating_add(1);
        self.last_number
    }

    /// On its own board if that is free, and otherwise on the first that is.
    pub(super) fn seat(&mut self, game: Pairing) {
        let is_free = |board: &usize| self.round(game.round).all(|other| other.board != *board);
        let board = [game.board].into_iter().chain(0..=self.games.len()).find(is_free).unwrap_or(0);
        self.games.push(Pairing { board, ..game });
        self.games.sort_by_key(|game| (game.round, game.board));
    }

    /// A game that has a result always stays.
    pub(super) fn strike(&mut self, is_meant: impl Fn(&Pairing) -> bool) {
        self.struck
            .extend(self.games.extract_if(.., |game| game.result.is_none() && is_meant(game)));
    }

    pub(super) fn is_free(&self, place: usize, round: u32) -> bool {
        self.round(round).all(|game| game.side_of(place).is_none())
    }

    /// Whether a game that was struck out could come back.
    pub(super) fn has_room_for(&self, struck: &Pairing) -> bool {
        let BySide { black, white } = struck.players;
        let is_paired_again = self
            .games
            .iter()
            .any(|game| game.number > struck.number && game.is_between(black, white));
        self.is_free(black, struck.round) && self.is_free(white, struck.round) && !is_paired_again
    }

    pub(super) fn add_game(&mut self, round: u32, names: [Name; 2]) -> Result<(), ClubFault> {
        let [black, white] = self.places(names)?;
        let round = if self.is_free(black, round) && self.is_free(white, round) {
            round
        } else {
            self.rounds() + 1
        };
        if round > MOST_ROUNDS.max(self.rounds()) {
            return Err(ClubFault::TooManyRounds);
        }
        let number = self.next_number();
        self.seat(Pairing::new(number, round, BySide { black, white }));
        (self.is_stopped, self.shown) = (false, self.shown.max(round));
        Ok(())
    }

    /// A changed game gets a new number, so that no saved game is taken for it.
    pub(super) fn swap(&mut self, round: u32, names: [Name; 2]) -> Result<(), ClubFault> {
        let places = self.places(names)?;
        let has_played = |&place: &usize| {
            self.round(round).any(|game| game.result.is_some() && game.side_of(place).is_some())
        };
        if let Some(place) = places.into_iter().find(has_played) {
            return Err(ClubFault::HasPlayed(self.members[place].name.clone()));
        }
        for index in 0..self.games.len() {
            let game = self.games[index];
            let other = |place| {
                places.iter().position(|&one| one == place).map_or(place, |one| places[1 - one])
            };
            let players = BySide::from_fn(|side| other(game.players[side]));
            if game.round == round && players != game.players {
                self.games[index] = Pairing { number: self.next_number(), players, ..game };
            }
        }
        self.shown = self.shown.max(round);
        Ok(())
    }

    pub(super) fn pair_again(&mut self, round: u32, term: &Term) {
        let before = self.games.clone();
        self.games.retain(|game| {
            game.result.is_some() || game.round < round || self.schedule == Schedule::AllPlayAll
        });
        self.shown = round.saturating_sub(1);
        self.fill_the_gaps(round, self.shown, term);
        // A pair that stays may have a saved game, which bears its number.
        for game in &mut self.games {
            let same =
                before.iter().find(|old| (old.round, old.players) == (game.round, game.players));
            game.number = same.map_or(game.number, |same| same.number);
        }
    }

    pub(super) fn remove(&mut self, name: Name, term: &Term) -> Result<(), ClubFault> {
        let place = self.place_of(&name).ok_or(ClubFault::NoSuchPlayer(name))?;
        if self.members.len() <= 2 {
            return Err(ClubFault::TooFew(1));
        }
        let (round, fixed, was_over) = (self.open_round(), self.fixed_rounds(), self.is_over());
        self.games.retain(|game| game.side_of(place).is_none());
        self.drop_member(place, place);
        if !was_over {
            self.fill_the_gaps(round, fixed, term);
        }
        Ok(())
    }

    /// Any game that they still have goes to `heir`.
    pub(super) fn drop_member(&mut self, dropped: usize, heir: usize) {
        self.members.remove(dropped);
        self.struck.retain(|game| game.side_of(dropped).is_none());
        for game in self.games.iter_mut().chain(&mut self.struck) {
            for side in Side::BOTH {
                let place = if game.players[side] == dropped { heir } else { game.players[side] };
                game.players[side] = place - usize::from(place > dropped);
            }
        }
    }
}
