//! Numbering the positions that have the same pieces.

use crate::{Position, Side, Squares};

/// How many men and kings the mover has, and then the other side.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Material([usize; 4]);

impl Material {
    pub fn of(position: Position) -> Self {
        Self(groups(position).map(Squares::len))
    }

    /// After a move that neither takes nor crowns.
    pub const fn swapped(self) -> Self {
        let [men, kings, enemy_men, enemy_kings] = self.0;
        Self([enemy_men, enemy_kings, men, kings])
    }

    /// One more than the greatest index. Some are left unused, as pieces cannot share a square.
    pub fn size(self) -> usize {
        self.0.iter().map(|&count| choose(32, count)).product()
    }

    /// Each group's rank among the sets of its size is one digit of the index.
    pub fn index(self, position: Position) -> usize {
        let digits = self.0.into_iter().zip(groups(position));
        digits.fold(0, |index, (count, group)| index * choose(32, count) + rank(group))
    }

    /// All that have Black to move.
    pub fn positions(self) -> impl Iterator<Item = Position> {
        let [men, kings, enemy_men, enemy_kings] = self.0;
        let (own, enemy) =
            (armies(Side::Black, men, kings), armies(Side::White, enemy_men, enemy_kings));
        (0..own.len() * enemy.len()).filter_map(move |pair| {
            let (own, enemy) = (own[pair / enemy.len()], enemy[pair % enemy.len()]);
            let is_apart = (own.pieces & enemy.pieces).is_empty();
            is_apart.then(|| Position {
                own: own.pieces,
                enemy: enemy.pieces,
                kings: own.kings | enemy.kings,
                turn: Side::Black,
            })
        })
    }
}

fn groups(position: Position) -> [Squares; 4] {
    let Position { own, enemy, kings, .. } = position;
    [own - kings, own & kings, enemy - kings, enemy & kings]
}

/// The ways to choose up to three of up to 32 things, by Pascal's triangle.
const fn choose(from: usize, count: usize) -> usize {
    const WAYS: [[usize; 4]; 33] = {
        let mut ways = [[1, 0, 0, 0]; 33];
        let mut from = 1;
        while from < ways.len() {
            let [none, one, two, three] = ways[from - 1];
            ways[from] = [none, none + one, one + two, two + three];
            from += 1;
        }
        ways
    };
    WAYS[from][count]
}

/// In the combinatorial number system.
fn rank(group: Squares) -> usize {
    let places = group.unordered().enumerate();
    places.map(|(below, square)| choose(square.bit() as usize, below + 1)).sum()
}

#[derive(Clone, Copy)]
struct Army {
    pieces: Squares,
    kings: Squares,
}

/// Every way to place one side's pieces.
fn armies(side: Side, men: usize, kings: usize) -> Vec<Army> {
    let mut armies = Vec::new();
    for men in subsets(!Squares::crowning_row(side), men) {
        let crowned = subsets(!men, kings).into_iter();
        armies.extend(crowned.map(|kings| Army { pieces: men | kings, kings }));
    }
    armies
}

fn subsets(mut free: Squares, count: usize) -> Vec<Squares> {
    if count == 0 {
        return vec![Squares::EMPTY];
    }
    let mut all = Vec::new();
    for first in free.unordered() {
        free = free - first.into();
        all.extend(subsets(free, count - 1).into_iter().map(|rest| rest | first.into()));
    }
    all
}
