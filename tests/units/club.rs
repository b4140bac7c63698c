//! Pairings, attendance and standings.

use std::collections::BTreeSet;

use checkers::{
    Rules, Side,
    model::{club::least_met, *},
    pdn::Verdict,
};

fn name(number: usize) -> Name {
    Name::new(&format!("P{number}")).unwrap()
}

fn evening(players: usize) -> Evening {
    begun(&Term::default(), 0..players, Schedule::AllPlayAll)
}

fn begun(term: &Term, players: impl IntoIterator<Item = usize>, schedule: Schedule) -> Evening {
    let names = players.into_iter().map(name).collect();
    let mut evening = Evening::new(names, Rules::English, None, schedule).unwrap();
    evening.number = u32::try_from(term.evenings.len()).unwrap() + 1;
    term.begin(&mut evening);
    evening
}

fn result(game: u32, verdict: Verdict) -> Change {
    Change::Result { game, old: None, new: Some(verdict) }
}

trait Running {
    fn change(&mut self, change: Change) -> Result<(), ClubFault>;
    fn draw_round(&mut self, round: u32);
}

impl Running for Evening {
    fn change(&mut self, change: Change) -> Result<(), ClubFault> {
        self.apply(change, &Term::default())
    }

    fn draw_round(&mut self, round: u32) {
        self.games
            .iter_mut()
            .filter(|game| game.round == round)
            .for_each(|game| game.result = Some(Verdict::Draw));
    }
}

/// All who are here meet once, and nobody has two games in a round.
fn is_all_play_all(evening: &Evening) -> bool {
    let pair = |game: &Pairing| {
        (game.players.black.min(game.players.white), game.players.black.max(game.players.white))
    };
    let pairs: BTreeSet<_> = evening.games.iter().map(pair).collect();
    let here: Vec<_> =
        (0..evening.members.len()).filter(|&place| !evening.members[place].has_left()).collect();
    let seats: BTreeSet<_> = evening
        .games
        .iter()
        .flat_map(|game| Side::BOTH.map(|side| (game.round, game.players[side])))
        .collect();
    let numbers: BTreeSet<_> = evening.games.iter().map(|game| game.number).collect();
    [pairs.len(), numbers.len(), seats.len() / 2] == [evening.games.len(); 3]
        && here
            .iter()
            .all(|&one| here.iter().all(|&other| one >= other || pairs.contains(&(one, other))))
}

fn has_even_colours(evening: &Evening) -> bool {
    let count =
        |player, side| evening.games.iter().filter(|game| game.players[side] == player).count();
    (0..evening.members.len())
        .all(|player| count(player, Side::Black).abs_diff(count(player, Side::White)) <= 1)
}

#[test]
fn every_size_is_fair_in_the_fewest_rounds() {
    for players in 2..=MOST_PLAYERS {
        let evening = evening(players);
        assert!(is_all_play_all(&evening) && has_even_colours(&evening), "{players}");
        assert_eq!(evening.rounds() as usize, players - 1 + players % 2);
        let rests: BTreeSet<_> = (1..=evening.rounds())
            .flat_map(|round| evening.resting(round))
            .map(|name| name.as_str().to_owned())
            .collect();
        assert_eq!(rests.len(), players * (players % 2));
    }
}

#[test]
fn a_latecomer_keeps_the_colours_even_and_the_evening_short() {
    for players in 2..=12 {
        let mut evening = evening(players);
        let first_round: Vec<_> = evening.round(1).copied().collect();
        evening.change(Change::Join(name(99))).unwrap();
        assert!(is_all_play_all(&evening) && has_even_colours(&evening), "{players}");
        assert!(first_round.iter().all(|game| evening.games.contains(game)));
        assert!(evening.rounds() as usize <= players + 2, "{players}: {}", evening.rounds());
    }
}

#[test]
fn no_coming_or_going_loses_a_result() {
    let mut random = fastrand::Rng::with_seed(13);
    for _ in 0..40 {
        let mut evening = evening(random.usize(2..9));
        for _ in 0..30 {
            let played = |evening: &Evening| -> Vec<_> {
                evening
                    .games
                    .iter()
                    .filter(|game| game.result.is_some())
                    .map(|game| (game.number, game.players, game.result))
                    .collect()
            };
            let before = played(&evening);
            let _ = evening.change(match random.u8(..6) {
                0 => Change::Join(name(random.usize(..12))),
                1 => Change::Leave(name(random.usize(..12))),
                _ => result(random.u32(1..30), Verdict::Draw),
            });
            assert!(
                is_all_play_all(&evening)
                    && before.iter().all(|game| played(&evening).contains(game))
            );
        }
    }
}

#[test]
fn equal_points_share_a_rank() {
    let mut evening = evening(4);
    evening.change(result(1, Verdict::Win(Side::Black))).unwrap();
    evening.change(result(2, Verdict::Draw)).unwrap();
    let table: Vec<_> =
        evening.standings().iter().map(|standing| (standing.rank, standing.points())).collect();
    assert_eq!((table, evening.winners()), (vec![(1, 2), (2, 1), (2, 1), (4, 0)], vec![]));
    evening.change(Change::Stop(true)).unwrap();
    assert_eq!(evening.winners(), [name(0)]);
}

#[test]
fn the_number_of_a_game_that_was_struck_out_is_not_used_again() {
    let name = |text| Name::new(text).unwrap();
    let names = ["Ann", "Bob", "Cy", "Di"].map(name).into();
    let mut evening = Evening::new(names, Rules::English, None, Schedule::AllPlayAll).unwrap();
    Term::default().begin(&mut evening);
    evening.change(Change::Leave(name("Bob"))).unwrap();
    evening.change(Change::Join(name("Eve"))).unwrap();
    let mut of_eve = evening.games.iter().filter(|game| game.side_of(4).is_some());
    assert!(of_eve.clone().count() == 3 && of_eve.all(|game| game.number > 6));
}

fn pairs(evening: &Evening) -> Vec<BTreeSet<String>> {
    let pair = |game| Side::BOTH.map(|side| evening.names(game)[side].as_str().to_owned()).into();
    evening.games.iter().map(pair).collect()
}

#[test]
fn nine_children_meet_nearly_everyone_in_three_evenings_and_each_rests_once() {
    for seed in 0..30 {
        let (mut term, mut order) = (Term::default(), (0..9).collect::<Vec<_>>());
        for _ in 0..3 {
            fastrand::Rng::with_seed(seed).shuffle(&mut order);
            let mut evening = begun(&term, order.clone(), Schedule::Rounds(3));
            (1..=3).filter(|_| seed % 2 == 0).for_each(|round| evening.draw_round(round));
            term.evenings.push(evening);
        }
        let met: BTreeSet<_> = term.evenings.iter().flat_map(pairs).collect();
        let rests = term
            .evenings
            .iter()
            .flat_map(|evening| (1..=3).flat_map(|round| evening.resting(round)));
        let rested: BTreeSet<_> = rests.map(|name| name.as_str().to_owned()).collect();
        assert!(met.len() >= 34 && rested.len() == 9, "{seed}: {} pairs", met.len());
    }
}

#[test]
fn no_pair_is_repeated_in_an_evening_while_another_is_possible() {
    for (players, rounds) in
        [(3, 3), (4, 3), (5, 5), (6, 5), (7, 7), (8, 7), (10, 9), (63, 6), (64, 6)]
    {
        let evening = begun(&Term::default(), 0..players, Schedule::Rounds(rounds));
        assert_eq!(
            BTreeSet::from_iter(pairs(&evening)).len(),
            players / 2 * rounds as usize,
            "{players}"
        );
        let blacks =
            |player| evening.games.iter().filter(|game| game.players.black == player).count();
        let whites =
            |player| evening.games.iter().filter(|game| game.players.white == player).count();
        assert!(
            (0..players).all(|player| blacks(player).abs_diff(whites(player)) <= 3),
            "{players}"
        );
    }
}

#[test]
fn the_matching_is_as_cheap_as_the_best_of_all() {
    fn best(free: &[usize], cost: &impl Fn(usize, usize) -> i32) -> i32 {
        let Some((&first, rest)) = free.split_first() else { return 0 };
        let without =
            |mate| rest.iter().copied().filter(|&other| other != mate).collect::<Vec<_>>();
        rest.iter().map(|&mate| cost(first, mate) + best(&without(mate), cost)).min().unwrap()
    }
    let mut random = fastrand::Rng::with_seed(2);
    for seats in [0, 2, 4, 6, 8, 10].repeat(40) {
        let scale = random.choice([1, 100, 9_000_000]).unwrap();
        let costs: Vec<_> = (0..100).map(|_| scale * random.i32(0..9) + random.i32(0..3)).collect();
        let cost = |one: usize, other: usize| costs[10 * one + other];
        let found = least_met::cheapest_matching(seats, cost);
        let total: i32 = found.iter().map(|&(one, other)| cost(one, other)).sum();
        assert_eq!((found.len(), total), (seats / 2, best(&(0..seats).collect::<Vec<_>>(), &cost)));
    }
}

#[test]
fn in_chosen_rounds_coming_and_going_moves_no_game_that_is_under_way() {
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..30 {
        let mut evening = begun(&Term::default(), 0..random.usize(2..10), Schedule::Rounds(3));
        for _ in 0..16 {
            let (round, child) = (evening.current_round(), name(random.usize(..11)));
            let place = evening.place_of(&child).unwrap_or(usize::MAX);
            let stays = |game: &&Pairing| {
                game.result.is_some() || (game.round == round && game.side_of(place).is_none())
            };
            let before: Vec<_> = evening.games.iter().filter(stays).copied().collect();
            let change = [Change::Join(child.clone()), Change::Leave(child), Change::AddRound];
            let _ = evening.change(random.choice(change).unwrap());
            assert!(before.iter().all(|game| evening.games.contains(game)));
            let seats = evening
                .games
                .iter()
                .flat_map(|game| Side::BOTH.map(|side| (game.round, game.players[side])));
            let boards: BTreeSet<_> =
                evening.games.iter().map(|game| (game.round, game.board)).collect();
            let numbers: BTreeSet<_> = evening.games.iter().map(|game| game.number).collect();
            assert_eq!(
                [seats.collect::<BTreeSet<_>>().len() / 2, boards.len(), numbers.len()],
                [evening.games.len(); 3]
            );
            assert!(evening.is_over() || evening.resting(evening.rounds()).len() < 2);
            if random.u8(..4) == 0 {
                evening.draw_round(round);
            }
        }
    }
}

#[test]
fn a_latecomer_was_absent_and_not_resting() {
    for schedule in [Schedule::AllPlayAll, Schedule::Rounds(3)] {
        let mut evening = begun(&Term::default(), 0..4, schedule);
        evening.draw_round(1);
        evening.change(Change::Join(name(9))).unwrap();
        assert_eq!([1, 2].map(|round| evening.resting(round)), [vec![], vec![name(9)]]);
    }
}

#[test]
fn two_spellings_are_merged_unless_both_played_at_once() {
    let mut term = Term::default();
    for players in [[0, 1], [2, 1]] {
        let mut evening = begun(&term, players, Schedule::Rounds(1));
        evening.draw_round(1);
        term.evenings.push(evening);
    }
    assert_eq!(
        term.clone().rename(&name(0), &name(1)),
        Err(ClubFault::TwoChildren(name(0), name(1)))
    );
    term.evenings[1].change(Change::Join(name(0))).unwrap();
    term.rename(&name(2), &name(0)).unwrap();
    let rows: Vec<_> =
        term.standings().iter().map(|row| (row.name.clone(), row.evenings, row.points())).collect();
    assert_eq!(rows, [(name(0), 2, 2), (name(1), 2, 2)]);
}

#[test]
fn spellings_resemble_each_other_by_case_accents_and_hamza() {
    let resemble = |one, other| Name::new(one).unwrap().resembles(&Name::new(other).unwrap());
    assert!(
        resemble("أحمد", "احمد")
            && resemble("Zoë", "zoe")
            && resemble("عبدالله", "عبد الله")
            && resemble("آية", "ايه")
    );
    assert!(!resemble("أحمد", "أمجد") && !resemble("Zoë", "Zoë"));
}
