//! Rounds in which everyone meets everyone once.

use std::{cmp::Reverse, collections::BTreeSet};

use checkers::{BySide, Side};

use super::{MOST_PLAYERS, Pairing};

/// How many orders are tried when the rounds are made again.
const TRIES: u64 = 24;

/// The circle method: an odd number stand in a ring, and each round pairs them across it. Whoever
/// is left over rests, or plays the one who is not in the ring.
pub fn games(players: usize) -> Vec<Pairing> {
    let ring = players - 1 + players % 2;
    let mut pairs = Vec::new();
    for (round, odd_one) in (1..).zip(0..ring) {
        if players > ring {
            let [black, white] = if odd_one % 2 == 0 { [odd_one, ring] } else { [ring, odd_one] };
            pairs.push((round, BySide { black, white }));
        }
        for step in 1..=ring / 2 {
            let (ahead, behind) = ((odd_one + step) % ring, (odd_one + ring - step) % ring);
            let [black, white] = if step % 2 == 0 { [ahead, behind] } else { [behind, ahead] };
            pairs.push((round, BySide { black, white }));
        }
    }
    (1..)
        .zip(pairs)
        .map(|(number, (round, players))| Pairing::new(number, round, players))
        .collect()
}

/// Gives `newcomer` a game with each of `others` whom they have not met, from `round` on.
pub fn add_games(
    games: &mut Vec<Pairing>,
    last_number: &mut u32,
    newcomer: usize,
    others: &[usize],
    round: u32,
) {
    let surplus = |games: &[Pairing], player| -> i32 {
        games
            .iter()
            .filter_map(|game| game.side_of(player))
            .map(|side| if side == Side::Black { 1 } else { -1 })
            .sum()
    };
    let has_met = |other: usize| {
        games.iter().any(|game| game.side_of(newcomer).is_some() && game.side_of(other).is_some())
    };
    let mut others: Vec<_> = others.iter().copied().filter(|&other| !has_met(other)).collect();
    // Those who are owed a colour get it, and the rest even the newcomer's out.
    others.sort_by_key(|&other| surplus(games, other) == 0);
    let is_free = |games: &[Pairing], player| {
        games.iter().all(|game| game.round != round || game.side_of(player).is_none())
    };
    for other in others {
        let owed = Some(surplus(games, other))
            .filter(|&own| own != 0)
            .unwrap_or(-surplus(games, newcomer));
        let players = if owed > 0 {
            BySide { black: newcomer, white: other }
        } else {
            BySide { black: other, white: newcomer }
        };
        *last_number = last_number.saturating_add(1);
        let round =
            if is_free(games, newcomer) && is_free(games, other) { round } else { u32::MAX };
        games.push(Pairing::new(*last_number, round, players));
    }
    close_up(games, round);
}

/// Puts the games that are still to come after `round` into as few rounds as it can find.
pub fn close_up(games: &mut Vec<Pairing>, round: u32) {
    let (mut waiting, fixed): (Vec<_>, Vec<_>) =
        games.iter().partition(|game| game.round > round && game.result.is_none());
    let first = round + u32::from(fixed.iter().any(|game: &Pairing| game.round == round));
    waiting.sort_by_key(|game: &Pairing| game.round);
    let tries = (0..TRIES).map(|seed| {
        let mut order = waiting.clone();
        // The first try keeps to the rounds that were announced.
        if seed > 0 {
            fastrand::Rng::with_seed(seed).shuffle(&mut order);
        }
        in_rounds(order, &fixed, first, seed > 0)
    });
    let shortest =
        tries.min_by_key(|tried| tried.last().map(|game| game.round)).unwrap_or_default();
    *games = [fixed, shortest].concat();
    games.sort_by_key(|game| (game.round, game.number));
    // A round that has lost all its games is no round.
    let rounds: BTreeSet<_> = games.iter().map(|game| game.round).collect();
    for game in games {
        game.round = (1..)
            .zip(&rounds)
            .find(|&(_, &old)| old == game.round)
            .map_or(game.round, |(new, _)| new);
    }
}

fn in_rounds(
    mut waiting: Vec<Pairing>,
    fixed: &[Pairing],
    first: u32,
    puts_busiest_first: bool,
) -> Vec<Pairing> {
    let mut placed = Vec::new();
    for round in first.. {
        if waiting.is_empty() {
            break;
        }
        if puts_busiest_first {
            let mut left = [0_usize; MOST_PLAYERS];
            for player in waiting.iter().flat_map(|game| [game.players.black, game.players.white]) {
                left[player] += 1;
            }
            waiting
                .sort_by_key(|game| Reverse(left[game.players.black] + left[game.players.white]));
        }
        let mask = |game: &Pairing| 1_u64 << game.players.black | 1 << game.players.white;
        let mut busy =
            fixed.iter().filter(|game| game.round == round).fold(0, |busy, game| busy | mask(game));
        waiting.retain(|game| {
            let is_free = busy & mask(game) == 0;
            if is_free {
                busy |= mask(game);
                placed.push(Pairing { round, ..*game });
            }
            !is_free
        });
    }
    placed
}
