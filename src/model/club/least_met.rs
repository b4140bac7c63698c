//! Rounds that pair those who have met least, and share out the rests and the colours.
//!
//! Each round is a matching of least cost. The best choice for one round can leave none that is
//! good for a later one, so several whole schedules are tried.

use std::ops::RangeInclusive;

use checkers::{BySide, Side};
use mwmatching::Matching;

use super::{Evening, Pairing, Term};

// The costs, most important first. Each outweighs what the later ones usually add up to.
const REST_TONIGHT: i32 = 8_000_000;
const SECOND_REST_OF_THE_TERM: i32 = 2_000_000;
const MEETING_TONIGHT: i32 = 100_000;
const REST_THIS_TERM: i32 = 10_000;
const MEETING_THIS_TERM: i32 = 100;
const SAME_COLOUR_DUE: i32 = 1;
/// Counts are cut off here, so that no cost overflows.
const HIGHEST_COUNT: i32 = 8;

/// A small club gets the most tries, and the largest gets one.
const MOST_TRIES: usize = 60;
const SEATS_TRIED: usize = 8000;

/// What each of the evening's members has had, by their places.
#[derive(Clone)]
struct Tally {
    meetings: Vec<Vec<i32>>,
    rests: Vec<i32>,
    /// Games as Black, less games as White.
    blacks: Vec<i32>,
}

impl Tally {
    fn new(members: usize) -> Self {
        Self {
            meetings: vec![vec![0; members]; members],
            rests: vec![0; members],
            blacks: vec![0; members],
        }
    }

    /// A player who is not here tonight is `None`.
    fn add_game(&mut self, players: BySide<Option<usize>>) {
        for (side, change) in [(Side::Black, 1), (Side::White, -1)] {
            let Some(player) = players[side] else { continue };
            self.blacks[player] += change;
            if let Some(opponent) = players[!side] {
                self.meetings[player][opponent] += 1;
            }
        }
    }

    /// Of the term's other evenings.
    fn of_term(term: &Term, tonight: &Evening) -> Self {
        let mut tally = Self::new(tonight.members.len());
        for evening in term.evenings.iter().filter(|other| other.number != tonight.number) {
            let places: Vec<_> =
                evening.members.iter().map(|member| tonight.place_of(&member.name)).collect();
            let games = evening.games_that_count();
            for game in &games {
                tally.add_game(BySide::from_fn(|side| places[game.players[side]]));
            }
            for round in
                (1..=evening.rounds()).filter(|&round| games.iter().any(|game| game.round == round))
            {
                for place in
                    evening.without_a_game(round).into_iter().filter_map(|place| places[place])
                {
                    tally.rests[place] += 1;
                }
            }
        }
        tally
    }

    /// Of tonight's games, and of the rests before `round`.
    fn of_tonight(evening: &Evening, round: u32) -> Self {
        let mut tally = Self::new(evening.members.len());
        for game in &evening.games {
            tally.add_game(BySide::from_fn(|side| Some(game.players[side])));
        }
        for place in (1..round).flat_map(|earlier| evening.without_a_game(earlier)) {
            tally.rests[place] += 1;
        }
        tally
    }
}

#[derive(Clone)]
struct Planner<'a> {
    earlier: &'a Tally,
    tonight: Tally,
    games: Vec<(u32, BySide<usize>)>,
    cost: i64,
}

/// Pairs those who have no game in each of `rounds`. Those after `fixed` are made again, unless they
/// have a result.
pub fn pair(evening: &mut Evening, rounds: RangeInclusive<u32>, fixed: u32, term: &Term) {
    let first = *rounds.start();
    let begun: Vec<_> =
        evening.games.iter().filter(|game| game.result.is_some()).map(|game| game.round).collect();
    let is_kept = |game: &Pairing| game.round <= fixed || begun.contains(&game.round);
    let (kept, mut struck): (Vec<Pairing>, Vec<Pairing>) =
        evening.games.iter().partition(|game| is_kept(game));
    evening.games = kept;

    let free: Vec<_> = rounds.map(|round| (round, evening.without_a_game(round))).collect();
    let earlier = Tally::of_term(term, evening);
    let start = Planner {
        earlier: &earlier,
        tonight: Tally::of_tonight(evening, first),
        games: Vec::new(),
        cost: 0,
    };
    let seats: usize = free.iter().map(|(_, players)| players.len()).sum();
    let mut random = fastrand::Rng::with_seed(evening.number.into());
    let plans = (0..(SEATS_TRIED / seats.max(1)).clamp(1, MOST_TRIES)).map(|_| {
        let mut plan = start.clone();
        for (round, players) in &free {
            let mut players = players.clone();
            random.shuffle(&mut players);
            plan.add_round(*round, &players);
        }
        plan
    });
    for (round, players) in
        plans.min_by_key(|plan| plan.cost).map(|plan| plan.games).unwrap_or_default()
    {
        // A game that is made again for a later round keeps its number.
        let same = struck.iter().position(|old| old.players == players && round > fixed);
        let number = same.map_or_else(
            || {
                evening.last_number = evening.last_number.saturating_add(1);
                evening.last_number
            },
            |place| struck.remove(place).number,
        );
        evening.games.push(Pairing::new(number, round, players));
    }
}

impl Planner<'_> {
    /// Positive for whoever is due to have White. Tonight's colours count for more than the term's.
    fn white_due(&self, player: usize) -> i32 {
        3 * self.tonight.blacks[player] + self.earlier.blacks[player].signum()
    }

    fn cost_of_game(&self, one: usize, other: usize) -> i32 {
        let tonight = self.tonight.meetings[one][other].min(HIGHEST_COUNT);
        let this_term = self.earlier.meetings[one][other].min(10 * HIGHEST_COUNT);
        let (due, others_due) = (self.white_due(one), self.white_due(other));
        let clash = if due * others_due > 0 { due.abs().min(others_due.abs()) } else { 0 };
        MEETING_TONIGHT * tonight + MEETING_THIS_TERM * this_term + SAME_COLOUR_DUE * clash
    }

    fn cost_of_rest(&self, player: usize, players: &[usize]) -> i32 {
        let tonight = |player: usize| self.tonight.rests[player];
        let this_term = |player: usize| tonight(player) + self.earlier.rests[player];
        let excess = |rests: &dyn Fn(usize) -> i32| {
            let fewest = players.iter().map(|&other| rests(other)).min().unwrap_or(0);
            (rests(player) - fewest).min(HIGHEST_COUNT)
        };
        REST_TONIGHT * excess(&tonight)
            + SECOND_REST_OF_THE_TERM * this_term(player).min(1)
            + REST_THIS_TERM * excess(&this_term)
    }

    fn add_round(&mut self, round: u32, players: &[usize]) {
        // With an odd number, whoever is matched with the extra seat rests.
        let seats = players.len().next_multiple_of(2);
        let cost = |one: usize, other: usize| match players.get(other) {
            Some(&other) => self.cost_of_game(players[one], other),
            None => self.cost_of_rest(players[one], players),
        };
        let pairs = cheapest_matching(seats, cost);
        self.cost += pairs.iter().map(|&(one, other)| i64::from(cost(one, other))).sum::<i64>();
        for (one, other) in pairs {
            let one = players[one];
            let Some(&other) = players.get(other) else {
                self.tonight.rests[one] += 1;
                continue;
            };
            let (black, white) = if self.white_due(one) > self.white_due(other) {
                (other, one)
            } else {
                (one, other)
            };
            self.tonight.add_game(BySide { black: Some(black), white: Some(white) });
            self.games.push((round, BySide { black, white }));
        }
    }
}

/// Pairs an even number of seats, by Edmonds' blossom algorithm. The lower seat of each comes first.
pub fn cheapest_matching(seats: usize, cost: impl Fn(usize, usize) -> i32) -> Vec<(usize, usize)> {
    let pairs = (0..seats).flat_map(|other| (0..other).map(move |one| (one, other)));
    let edges = pairs.map(|(one, other)| (one, other, -cost(one, other))).collect();
    let mates = Matching::new(edges).max_cardinality().solve();
    mates.into_iter().enumerate().filter(|&(one, other)| one < other && other < seats).collect()
}
