//! A club's evening: who is here, and their games in rounds. The standings are derived from the results.

mod all_play_all;
mod attendance;
mod by_hand;
mod copies;
mod deed;
pub mod least_met;
mod standings;
mod term;

use checkers::{BySide, Rules, Side, pdn::Verdict};

use super::{Name, TimeControl};
pub use deed::{Deed, DeedKind};
pub use standings::Standing;
pub use term::Term;

pub const MOST_PLAYERS: usize = 64;
pub const MOST_ROUNDS: u32 = 99;

#[derive(Clone, Debug, PartialEq)]
pub struct Evening {
    /// It stays the same in every data folder, whatever its number there.
    pub id: u64,
    /// Counts its changes, to tell the later of two copies.
    pub revision: u32,
    /// Counts the evenings, from 1.
    pub number: u32,
    /// Counts the terms, from 1.
    pub term: u32,
    /// As PDN has it: `2026.12.25`.
    pub date: String,
    pub rules: Rules,
    pub control: Option<TimeControl>,
    pub schedule: Schedule,
    pub members: Vec<Member>,
    /// In the order of their rounds.
    pub games: Vec<Pairing>,
    /// The highest number that a game has had. A saved game may still bear one that was struck out.
    pub last_number: u32,
    /// Whether it was stopped before every game had a result.
    pub is_stopped: bool,
    /// Whether it is set aside, and counts for nothing.
    pub is_cancelled: bool,
    /// Whether it came from another data folder, so that its number says nothing of its date.
    pub is_imported: bool,
    /// The games that leavers would have played. Each can come back, or still get its result.
    pub struck: Vec<Pairing>,
    /// The latest round that the children may have seen.
    pub shown: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Schedule {
    AllPlayAll,
    /// So many rounds, which pair those who have met least this term.
    Rounds(u32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub name: Name,
    /// The rounds that they missed before they came, or came back.
    pub missed: Vec<u32>,
    /// The first round that they have missed since they left.
    pub left_before: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pairing {
    /// It never changes.
    pub number: u32,
    pub round: u32,
    /// The real board that it is played on, counted from 0.
    pub board: usize,
    /// Places in the list of members.
    pub players: BySide<usize>,
    pub result: Option<Verdict>,
}

/// Which game of which evening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixture {
    pub evening: u32,
    /// The evening's. Games of early releases have only its number.
    pub id: Option<u64>,
    pub game: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// It is refused unless the game's result is still `old`, or is already `new`.
    Result {
        game: u32,
        old: Option<Verdict>,
        new: Option<Verdict>,
    },
    Join(Name),
    Leave(Name),
    AddRound,
    Stop(bool),
    Cancel(bool),
    /// A name that should never have been there, with its games.
    Remove(Name),
    /// In this round if both are free, and otherwise in a new last round.
    AddGame(u32, Name, Name),
    /// The two change places in this round.
    Swap(u32, Name, Name),
    /// Strikes out a game that has no result.
    Strike(u32),
    /// Pairs this round and the later ones afresh, though they have been shown.
    PairAgain(u32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClubFault {
    NamedTwice(Name),
    TooFew(usize),
    TooMany(usize),
    TooManyRounds,
    NoSuchGame(u32),
    NoSuchPlayer(Name),
    /// This game has a result that the change did not expect.
    OtherResult(u32),
    /// These two have played at the same time, so they are not one child.
    TwoChildren(Name, Name),
    /// This child's game of that round has its result.
    HasPlayed(Name),
    NothingToUndo,
}

impl Member {
    pub fn new(name: Name) -> Self {
        Self { name, missed: Vec::new(), left_before: None }
    }

    pub fn has_left(&self) -> bool {
        self.left_before.is_some()
    }

    pub fn is_here_for(&self, round: u32) -> bool {
        !self.missed.contains(&round) && self.left_before.is_none_or(|first| round < first)
    }
}

impl Pairing {
    /// It gets its board from [`Evening::give_out_boards`].
    pub fn new(number: u32, round: u32, players: BySide<usize>) -> Self {
        Self { number, round, board: 0, players, result: None }
    }

    pub fn side_of(&self, member: usize) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.players[side] == member)
    }

    pub fn is_between(&self, one: usize, other: usize) -> bool {
        self.side_of(one).is_some() && self.side_of(other).is_some()
    }

    /// `A` to `Z`, and then `AA`. A digit could be taken for a result, or for the game's number.
    pub fn board_label(&self) -> String {
        let letter = |place| ('A'..='Z').nth(place);
        let first = (self.board / 26).checked_sub(1).and_then(letter);
        first.into_iter().chain(letter(self.board % 26)).collect()
    }
}

impl Evening {
    /// It has no games until [`Term::begin`] pairs them.
    pub fn new(
        names: Vec<Name>,
        rules: Rules,
        control: Option<TimeControl>,
        schedule: Schedule,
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
        Ok(Self {
            id: fastrand::u64(..),
            revision: 0,
            is_cancelled: false,
            is_imported: false,
            struck: Vec::new(),
            shown: 0,
            number: 0,
            term: 1,
            date: String::new(),
            rules,
            control,
            schedule,
            members: names.into_iter().map(Member::new).collect(),
            games: Vec::new(),
            last_number: 0,
            is_stopped: false,
        })
    }

    pub fn names(&self, game: &Pairing) -> BySide<&Name> {
        BySide::from_fn(|side| &self.members[game.players[side]].name)
    }

    pub fn place_of(&self, name: &Name) -> Option<usize> {
        self.members.iter().position(|member| member.name.is_same_as(name))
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
        let waiting = self.games.iter().find(|game| game.result.is_none());
        waiting.map_or(self.rounds(), |game| game.round)
    }

    /// The places of those who are here for `round`, and have no game in it.
    fn without_a_game(&self, round: u32) -> Vec<usize> {
        let is_free = |&place: &usize| {
            self.members[place].is_here_for(round)
                && self.round(round).all(|game| game.side_of(place).is_none())
        };
        (0..self.members.len()).filter(is_free).collect()
    }

    pub fn resting(&self, round: u32) -> Vec<Name> {
        self.without_a_game(round)
            .into_iter()
            .map(|place| self.members[place].name.clone())
            .collect()
    }

    pub fn results(&self) -> usize {
        self.games.iter().filter(|game| game.result.is_some()).count()
    }

    pub fn is_over(&self) -> bool {
        self.is_stopped || self.games.iter().all(|game| game.result.is_some())
    }

    /// New games are paired by what `term` has had so far.
    pub fn apply(&mut self, change: Change, term: &Term) -> Result<(), ClubFault> {
        match change {
            Change::Result { game: number, old, new } => {
                // It may have been played before it was struck out.
                let struck = self.struck.iter().position(|game| {
                    game.number == number && new.is_some() && self.has_room_for(game)
                });
                if let Some(game) = struck.map(|place| self.struck.remove(place)) {
                    self.seat(game);
                }
                let game = self.games.iter_mut().find(|game| game.number == number);
                let game = game.ok_or(ClubFault::NoSuchGame(number))?;
                if ![old, new].contains(&game.result) {
                    return Err(ClubFault::OtherResult(number));
                }
                game.result = new;
            }
            Change::Join(name) => self.join(name, term)?,
            Change::Leave(name) => self.leave(name, term)?,
            Change::AddRound => self.add_round(term)?,
            Change::Stop(is_stopped) => self.is_stopped = is_stopped,
            Change::Cancel(is_cancelled) => self.is_cancelled = is_cancelled,
            Change::Remove(name) => self.remove(name, term)?,
            Change::AddGame(round, one, other) => self.add_game(round, [one, other])?,
            Change::Swap(round, one, other) => self.swap(round, [one, other])?,
            Change::Strike(number) => self.strike(|game| game.number == number),
            Change::PairAgain(round) => self.pair_again(round, term),
        }
        Ok(())
    }

    fn add_round(&mut self, term: &Term) -> Result<(), ClubFault> {
        let here = self.members.iter().filter(|member| !member.has_left()).count();
        let round = self.games.last().map_or(1, |game| game.round + 1);
        if here < 2 {
            return Err(ClubFault::TooFew(here));
        } else if round > MOST_ROUNDS {
            return Err(ClubFault::TooManyRounds);
        }
        self.is_stopped = false;
        self.schedule = Schedule::Rounds(round);
        let last_seated = self.last_number;
        least_met::pair(self, round..=round, round, term);
        self.give_out_boards(last_seated, round);
        Ok(())
    }

    /// Gives a free board to each game that is numbered above `last_seated`, or that waits in a
    /// round after `round`. The others stay where they are.
    pub fn give_out_boards(&mut self, last_seated: u32, round: u32) {
        let is_new = |game: &Pairing| {
            game.number > last_seated || (game.round > round && game.result.is_none())
        };
        let (new, mut seated): (Vec<Pairing>, Vec<Pairing>) =
            self.games.iter().partition(|game| is_new(game));
        for game in new {
            let taken: Vec<_> = seated
                .iter()
                .filter(|other| other.round == game.round)
                .map(|other| other.board)
                .collect();
            let board = (0..=taken.len()).find(|board| !taken.contains(board)).unwrap_or(0);
            seated.push(Pairing { board, ..game });
        }
        seated.sort_by_key(|game| (game.round, game.board));
        self.games = seated;
    }
}
