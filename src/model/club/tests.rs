use std::collections::BTreeSet;

use super::*;

fn name(number: usize) -> Name {
    Name::new(&format!("P{number}")).unwrap()
}

fn evening(players: usize) -> Evening {
    Evening::new((0..players).map(name).collect(), Rules::English, None).unwrap()
}

/// All who are here meet once, and nobody has two games in a round.
fn is_all_play_all(evening: &Evening) -> bool {
    let pair = |game: &Pairing| {
        (game.players.black.min(game.players.white), game.players.black.max(game.players.white))
    };
    let pairs: BTreeSet<_> = evening.games.iter().map(pair).collect();
    let here: Vec<_> =
        (0..evening.members.len()).filter(|&place| !evening.members[place].has_left).collect();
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
            .map(Name::as_str)
            .collect();
        assert_eq!(rests.len(), players * (players % 2));
    }
}

#[test]
fn a_latecomer_keeps_the_colours_even_and_the_evening_short() {
    for players in 2..=12 {
        let mut evening = evening(players);
        let first_round: Vec<_> = evening.round(1).copied().collect();
        evening.apply(Change::Join(name(99))).unwrap();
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
            let _ = evening.apply(match random.u8(..6) {
                0 => Change::Join(name(random.usize(..12))),
                1 => Change::Leave(name(random.usize(..12))),
                _ => Change::Result(random.u32(1..30), Some(Verdict::Draw)),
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
    evening.apply(Change::Result(1, Some(Verdict::Win(Side::Black)))).unwrap();
    evening.apply(Change::Result(2, Some(Verdict::Draw))).unwrap();
    let table: Vec<_> =
        evening.standings().iter().map(|standing| (standing.rank, standing.points())).collect();
    assert_eq!((table, evening.winners()), (vec![(1, 2), (2, 1), (2, 1), (4, 0)], vec![]));
    evening.apply(Change::Stop(true)).unwrap();
    assert_eq!(evening.winners(), [name(0)]);
}

#[test]
fn the_number_of_a_game_that_was_struck_out_is_not_used_again() {
    let name = |text| Name::new(text).unwrap();
    let names = ["Ann", "Bob", "Cy", "Di"].map(name).into();
    let mut evening = Evening::new(names, Rules::English, None).unwrap();
    evening.apply(Change::Leave(name("Bob"))).unwrap();
    evening.apply(Change::Join(name("Eve"))).unwrap();
    let mut of_eve = evening.games.iter().filter(|game| game.side_of(4).is_some());
    assert!(of_eve.clone().count() == 3 && of_eve.all(|game| game.number > 6));
}
