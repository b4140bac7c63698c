//! Endings of up to four pieces, solved when they are first asked about.

mod material;
mod retrograde;

use std::{cmp::Ordering, collections::BTreeMap, fmt};

use crate::{Move, Position, Rules, Side};
use material::Material;

/// What comes of a position with best play, for the side to move, if no draw is claimed.
///
/// It displays as `win:7`, `draw` or `loss:8`. The greater of two is the one to prefer: a quicker
/// win, or a slower loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Solution {
    /// It wins in this many moves, counting both sides'.
    Win(u16),
    /// Neither side can force a win.
    Draw,
    /// It loses in this many moves, counting both sides'.
    Loss(u16),
}

impl Solution {
    /// The most pieces that a solved position has, counting both sides'.
    pub const MOST_PIECES: usize = 4;

    /// For the side that has just moved, counting its move.
    const fn a_move_earlier(self) -> Self {
        match self {
            Self::Win(moves) => Self::Loss(moves + 1),
            Self::Draw => Self::Draw,
            Self::Loss(moves) => Self::Win(moves + 1),
        }
    }
}

impl Ord for Solution {
    fn cmp(&self, other: &Self) -> Ordering {
        let rank = |solution| match solution {
            Self::Win(moves) => (1, -i32::from(moves)),
            Self::Draw => (0, 0),
            Self::Loss(moves) => (-1, i32::from(moves)),
        };
        rank(*self).cmp(&rank(*other))
    }
}

impl PartialOrd for Solution {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(moves) => write!(f, "win:{moves}"),
            Self::Draw => f.write_str("draw"),
            Self::Loss(moves) => write!(f, "loss:{moves}"),
        }
    }
}

/// The moves to the end. The mover wins if that is odd, since the loser is the one left to move.
type Distance = u8;
const NEVER: Distance = Distance::MAX;

fn solution(distance: Distance) -> Solution {
    match distance {
        NEVER => Solution::Draw,
        moves if moves % 2 == 1 => Solution::Win(moves.into()),
        moves => Solution::Loss(moves.into()),
    }
}

/// A table for each material that has been met, under one rule set at a time.
#[derive(Default)]
pub struct Endings {
    rules: Rules,
    tables: BTreeMap<Material, Vec<Distance>>,
}

impl Endings {
    /// `None` if there are too many pieces, or `must_stop` says so before it is known.
    pub fn solve(
        &mut self,
        rules: Rules,
        position: Position,
        must_stop: &dyn Fn() -> bool,
    ) -> Option<Solution> {
        if position.own.len() + position.enemy.len() > Solution::MOST_PIECES {
            return None;
        }
        if position.legal_moves(rules).is_empty() {
            return Some(Solution::Loss(0));
        }
        if position.enemy.is_empty() {
            return Some(Solution::Win(1));
        }
        if rules != self.rules {
            *self = Self { rules, tables: BTreeMap::new() };
        }
        self.distance(position, must_stop).map(solution)
    }

    /// The best first.
    pub fn solve_moves(
        &mut self,
        rules: Rules,
        position: Position,
        must_stop: &dyn Fn() -> bool,
    ) -> Option<Vec<(Move, Solution)>> {
        let mut solved = Vec::new();
        for (legal, after) in position.successors(rules) {
            solved.push((legal, self.solve(rules, after, must_stop)?.a_move_earlier()));
        }
        solved.sort_by(|(_, one), (_, other)| other.cmp(one));
        Some(solved)
    }

    /// Builds the position's table if need be, and so those that it leads to.
    fn distance(&mut self, position: Position, must_stop: &dyn Fn() -> bool) -> Option<Distance> {
        if position.own.is_empty() {
            return Some(0);
        }
        let position = with_black_to_move(position);
        let material = Material::of(position);
        if let Some(table) = self.tables.get(&material) {
            return Some(table[material.index(position)]);
        }
        let rules = self.rules;
        let tables =
            retrograde::solve(rules, material, must_stop, |after| self.distance(after, must_stop))?;
        self.tables.extend(tables);
        self.distance(position, must_stop)
    }
}

/// White's game is Black's with the board turned round, so the tables hold only Black's.
fn with_black_to_move(position: Position) -> Position {
    if position.turn() == Side::Black { position } else { position.turned_round() }
}
