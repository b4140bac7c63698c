//! Solving one material by working back from the ends of its games.

use std::mem;

use super::{Distance, NEVER, material::Material, with_black_to_move};
use crate::{Position, Rules};

/// The positions between two looks at whether to stop.
const STRIDE: usize = 4096;

struct Table {
    material: Material,
    distances: Vec<Distance>,
    /// For each position, the moves that are not yet known to lose.
    hopes: Vec<u8>,
}

struct Solver {
    /// The material with each side to move: one table if the sides have the same.
    tables: Vec<Table>,
    /// By distance, the positions with a move to one that is so far from the end.
    news: Vec<Vec<Position>>,
}

/// The tables of `material` and of its swap, unless it is stopped. `known` gives the distance after a
/// move that takes or crowns.
pub fn solve(
    rules: Rules,
    material: Material,
    must_stop: &dyn Fn() -> bool,
    mut known: impl FnMut(Position) -> Option<Distance>,
) -> Option<Vec<(Material, Vec<Distance>)>> {
    let mut materials = vec![material, material.swapped()];
    materials.dedup();
    let tables = materials.iter().map(|&material| Table {
        material,
        distances: vec![NEVER; material.size()],
        hopes: vec![0; material.size()],
    });
    let mut solver = Solver { tables: tables.collect(), news: vec![Vec::new(); NEVER.into()] };
    for (count, position) in materials.into_iter().flat_map(Material::positions).enumerate() {
        if count % STRIDE == 0 && must_stop() {
            return None;
        }
        solver.survey(rules, position, &mut known)?;
    }
    // Nearest the end first, so that a win is found by its quickest move and a loss by its slowest.
    for distance in 0..NEVER - 1 {
        let news = mem::take(&mut solver.news[usize::from(distance)]);
        for positions in news.chunks(STRIDE) {
            if must_stop() {
                return None;
            }
            for &position in positions {
                solver.learn(position, distance);
            }
        }
    }
    Some(solver.tables.into_iter().map(|table| (table.material, table.distances)).collect())
}

impl Solver {
    fn place(&mut self, position: Position) -> (&mut Table, usize) {
        let is_second = Material::of(position) != self.tables[0].material;
        let table = &mut self.tables[usize::from(is_second)];
        let index = table.material.index(position);
        (table, index)
    }

    /// Counts a position's moves, and looks up those that lead to other tables.
    fn survey(
        &mut self,
        rules: Rules,
        position: Position,
        known: &mut impl FnMut(Position) -> Option<Distance>,
    ) -> Option<()> {
        let moves = position.legal_moves(rules);
        for &legal in moves.iter().filter(|&&legal| legal.is_jump() || position.crowns(legal)) {
            let distance = known(position.after(legal))?;
            if distance != NEVER {
                self.news[usize::from(distance)].push(position);
            }
        }
        let (table, index) = self.place(position);
        table.hopes[index] = u8::try_from(moves.len()).unwrap_or(u8::MAX);
        if moves.is_empty() {
            table.distances[index] = 0;
            self.announce(position, 0);
        }
        Some(())
    }

    /// One of the position's moves leaves the other side at `distance`.
    fn learn(&mut self, position: Position, distance: Distance) {
        let (table, index) = self.place(position);
        if table.distances[index] != NEVER {
            return;
        }
        table.hopes[index] -= 1;
        let is_won = distance.is_multiple_of(2);
        if is_won || table.hopes[index] == 0 {
            table.distances[index] = distance + 1;
            self.announce(position, distance + 1);
        }
    }

    fn announce(&mut self, position: Position, distance: Distance) {
        let news = &mut self.news[usize::from(distance)];
        position.each_step_back(|before| news.push(with_black_to_move(before)));
    }
}
