//! Which moves to try first, and which to spend less on.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use crate::{BySide, Move, Moves, Position};

/// By side, origin and destination: how often a step has refuted something.
pub struct History(Box<BySide<[i16; 1024]>>);

/// The promise of each move, and its place in the generator's order.
pub struct Order(ArrayVec<(i32, u8), { Moves::CAPACITY }>);

impl History {
    pub fn new() -> Self {
        Self(Box::new(BySide::from_fn(|_| [0; 1024])))
    }

    /// `known` is the place of the move that was best last time.
    pub fn order(&self, position: Position, moves: &Moves, known: Option<u8>) -> Order {
        let promise = |place, legal: Move| {
            if known == Some(place) {
                i32::MAX
            } else if legal.is_jump() {
                let taken = legal.captured();
                i32::try_from(taken.len() + (taken & position.kings()).len()).unwrap_or(0)
            } else {
                self.0[position.turn()][index(legal)].into()
            }
        };
        Order(
            (0..).zip(moves.iter()).map(|(place, &legal)| (promise(place, legal), place)).collect(),
        )
    }

    pub fn learn(
        &mut self,
        position: Position,
        refutation: Move,
        failed: impl Iterator<Item = Move>,
        depth: i32,
    ) {
        const MOST: i32 = 1 << 14;
        let bonus = (24 * depth * depth).min(MOST / 8);
        for (step, change) in failed.map(|step| (step, -bonus)).chain([(refutation, bonus)]) {
            let merit = &mut self.0[position.turn()][index(step)];
            let old = i32::from(*merit);
            *merit = i16::try_from(old + change - old * bonus / MOST).unwrap_or(0);
        }
    }
}

fn index(step: Move) -> usize {
    (32 * step.from().bit() + step.to().bit()) as usize % 1024
}

impl Order {
    /// The place of the most promising move after `tried` others. Most searches end at the first,
    /// so the rest are not sorted.
    pub fn take(&mut self, tried: usize) -> u8 {
        let next = (tried..self.0.len()).min_by_key(|&index| Reverse(self.0[index].0));
        self.0.swap(tried, next.unwrap_or(tried));
        self.0[tried].1
    }

    /// The places of the moves that were taken first.
    pub fn first(&self, count: usize) -> impl Iterator<Item = u8> {
        self.0[..count].iter().map(|&(_, place)| place)
    }
}

/// How much less deeply to look at a move that comes late in the order.
pub fn reduction(depth: i32, tried: usize, is_scout: bool) -> i32 {
    let steps = match tried + usize::from(is_scout) {
        ..=1 => 0,
        2..=3 => 1,
        _ => 2,
    };
    (steps + steps * depth / 10).min(depth - 1)
}
