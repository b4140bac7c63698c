//! A club's evening: all play all, in rounds. The standings are derived from the results.

mod pairing;
mod standings;
#[cfg(test)]
mod tests;

use checkers::{BySide, Rules, Side, pdn::Verdict};

use super::{Name, TimeControl};
pub use standings::Standing;

pub const MOST_PLAYERS: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub struct Evening {
    /// Counts the evenings, from 1.
    pub number: u32,
    /// As PDN has it: `2026.12.25`.
    pub date: String,
    pub rules: Rules,
    pub control: Option<TimeControl>,
    pub members: Vec<Member>,
    /// In the order of their rounds.
    pub games: Vec<Pairing>,
    /// The highest number that a game has had. A saved game may still bear one that was struck out.
    pub last_number: u32,
    /// Whether it was stopped before every game had a result.
    pub is_stopped: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub name: Name,
    pub has_left: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pairing {
    /// It never changes.
    pub number: u32,
    pub round: u32,
    /// Places in the list of members.
    pub players: BySide<usize>,
    pub result: Option<Verdict>,
}

/// Which game of which evening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixture {
    pub evening: u32,
    pub game: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Result(u32, Option<Verdict>),
    Join(Name),
    Leave(Name),
    Stop(bool),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClubFault {
    NamedTwice(Name),
    TooFew(usize),
    TooMany(usize),
    NoSuchGame(u32),
    NoSuchPlayer(Name),
}

impl Pairing {
    pub fn side_of(&self, member: usize) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.players[side] == member)
    }
}

impl Evening {
    /// It gets its number and date when it is stored.
    pub fn new(
        names: Vec<Name>,
        rules: Rules,
        control: Option<TimeControl>,
    ) -> Result<Self, ClubFault> {
        match names.len() {
            count @ ..2 => return Err(ClubFault::TooFew(count)),
            count if count > MOST_PLAYERS => return Err(ClubFault::TooMany(count)),
            _ => {}
        }
        let is_repeated = |&(place, name): &(usize, &Name)| {
            names[..place].iter().any(|earlier| earlier.is_same_as(name))
        };
        if let Some((_, name)) = names.iter().enumerate().find(is_repeated) {
            return Err(ClubFault::NamedTwice(name.clone()));
        }
        let games = pairing::all_play_all(names.len());
        let members = names.into_iter().map(|name| Member { name, has_left: false }).collect();
        Ok(Self {
            number: 0,
            date: String::new(),
            rules,
            control,
            members,
            last_number: games.last().map_or(0, |game| game.number),
            games,
            is_stopped: false,
        })
    }

    pub fn names(&self, game: &Pairing) -> BySide<&Name> {
        BySide::from_fn(|side| &self.members[game.players[side]].name)
    }

    pub fn game(&self, number: u32) -> Option<&Pairing> {
        self.games.iter().find(|game| game.number == number)
    }

    pub fn rounds(&self) -> u32 {
        self.games.iter().map(|game| game.round).max().unwrap_or(1)
    }

    pub fn round(&self, round: u32) -> impl Iterator<Item = &Pairing> {
        self.games.iter().filter(move |game| game.round == round)
    }

    /// The first with a game still to be played, or else the last.
    pub fn current_round(&self) -> u32 {
        self.games
            .iter()
            .find(|game| game.result.is_none())
            .map_or(self.rounds(), |game| game.round)
    }

    /// Who is here, and has no game in `round`.
    pub fn resting(&self, round: u32) -> Vec<&Name> {
        let is_resting = |&(place, member): &(usize, &Member)| {
            !member.has_left && self.round(round).all(|game| game.side_of(place).is_none())
        };
        self.members.iter().enumerate().filter(is_resting).map(|(_, member)| &member.name).collect()
    }

    pub fn is_over(&self) -> bool {
        self.is_stopped || self.games.iter().all(|game| game.result.is_some())
    }

    pub fn apply(&mut self, change: Change) -> Result<(), ClubFault> {
        match change {
            Change::Result(number, result) => {
                let game = self.games.iter_mut().find(|game| game.number == number);
                game.ok_or(ClubFault::NoSuchGame(number))?.result = result;
            }
            Change::Join(name) => self.join(name)?,
            Change::Leave(name) => {
                let place = self.place_of(&name).ok_or(ClubFault::NoSuchPlayer(name))?;
                let round = self.current_round();
                self.members[place].has_left = true;
                self.games.retain(|game| game.result.is_some() || game.side_of(place).is_none());
                pairing::close_up(&mut self.games, round);
            }
            Change::Stop(is_stopped) => self.is_stopped = is_stopped,
        }
        Ok(())
    }

    fn place_of(&self, name: &Name) -> Option<usize> {
        self.members.iter().position(|member| member.name.is_same_as(name))
    }

    /// Someone who has left may come back.
    fn join(&mut self, name: Name) -> Result<(), ClubFault> {
        let place = match self.place_of(&name) {
            Some(place) if self.members[place].has_left => place,
            Some(_) => return Err(ClubFault::NamedTwice(name)),
            None if self.members.len() == MOST_PLAYERS => {
                return Err(ClubFault::TooMany(MOST_PLAYERS + 1));
            }
            None => {
                self.members.push(Member { name, has_left: false });
                self.members.len() - 1
            }
        };
        self.members[place].has_left = false;
        self.is_stopped = false;
        let is_complete = self.games.iter().all(|game| game.result.is_some());
        let round = self.current_round() + u32::from(is_complete && !self.games.is_empty());
        let present = (0..self.members.len())
            .filter(|&other| other != place && !self.members[other].has_left);
        pairing::add_games(
            &mut self.games,
            &mut self.last_number,
            place,
            &present.collect::<Vec<_>>(),
            round,
        );
        Ok(())
    }
}
