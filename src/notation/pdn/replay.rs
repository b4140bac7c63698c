//! Finding the legal move that a written one means.

use super::lexer::Spelling;
use crate::{Illegal, Move, Position, Route, Rules};

pub struct Written {
    pub line: usize,
    pub route: Route,
    pub text: Spelling,
}

/// The move that `written` begins with, and how many of its entries that move takes up.
pub fn choose(
    position: Position,
    rules: Rules,
    written: &[Written],
) -> Result<(Move, usize), Illegal> {
    let (found, count) = join_hops(position, rules, written);
    let Err(Illegal::Ambiguous(..)) = found else { return Ok((found?, count)) };
    let mut paths = playable_paths(position, rules, written);
    match (paths.next(), paths.next()) {
        (Some(only), None) => Ok((only, 1)),
        (Some(one), Some(other)) => Err(Illegal::Ambiguous(one, other)),
        _ => Ok((found?, count)),
    }
}

/// Reads `11x18 18x25` as one jump.
fn join_hops(
    position: Position,
    rules: Rules,
    written: &[Written],
) -> (Result<Move, Illegal>, usize) {
    let (mut route, mut count) = (written[0].route.clone(), 1);
    loop {
        let found = position.find(rules, &route);
        let onward = match (found, written.get(count)) {
            (Err(Illegal::JumpMustGoOn(at)), Some(next)) if next.route[0] == at => &next.route[1..],
            _ => return (found, count),
        };
        if onward.iter().try_for_each(|&square| route.push(square)).is_err() {
            return (found, count);
        }
        count += 1;
    }
}

/// The paths that fit the first of `written`, and let the rest be played.
fn playable_paths(
    position: Position,
    rules: Rules,
    written: &[Written],
) -> impl Iterator<Item = Move> {
    let paths = position.legal_moves(rules).to_vec().into_iter();
    paths.filter(move |path| {
        path.fits(&written[0].route) && is_playable(position.after(*path), rules, &written[1..])
    })
}

/// It recurs once for each ambiguous jump, and those take two pieces or more of the 24.
fn is_playable(mut position: Position, rules: Rules, mut written: &[Written]) -> bool {
    while !written.is_empty() {
        match join_hops(position, rules, written) {
            (Ok(legal), count) => {
                position = position.after(legal);
                written = &written[count..];
            }
            (Err(Illegal::Ambiguous(..)), _) => {
                return playable_paths(position, rules, written).next().is_some();
            }
            (Err(_), _) => return false,
        }
    }
    true
}
