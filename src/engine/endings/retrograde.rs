//! Solving one material by working back from the ends of its games.

use std::mem;

use super::{Distance, NEVER, material::Material, solution};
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
    /// By distance, the positions whose best capture or crowning leads so far from the end.
    exits: Vec<Vec<Position>>,
    /// The positions that were decided last, all at one distance.
    frontier: Vec<Position>,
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
    let exits = vec![Vec::new(); NEVER.into()];
    let mut solver = Solver { tables: tables.collect(), exits, frontier: Vec::new() };
    for (count, position) in materials.into_iter().flat_map(Material::positions).enumerate() {
        if count % STRIDE == 0 && must_stop() {
            return None;
        }
        solver.survey(rules, position, &mut known)?;
    }
    // Nearest the end first, so that a win is found by its quickest move and a loss by its slowest.
    for distance in 0..NEVER - 1 {
        for positions in mem::take(&mut solver.frontier).chunks(STRIDE) {
            if must_stop() {
                return None;
            }
            for &position in positions {
                let table = solver.table_of(Material::of(position).swapped());
                // Turned round, it was Black who moved last.
                position
                    .turned_round()
                    .each_step_back(|before| solver.learn(table, before, distance));
            }
        }
        for position in mem::take(&mut solver.exits[usize::from(distance)]) {
            solver.learn(solver.table_of(Material::of(position)), position, distance);
        }
    }
    Some(solver.tables.into_iter().map(|table| (table.material, table.distances)).collect())
}

impl Solver {
    fn table_of(&self, material: Material) -> usize {
        usize::from(material != self.tables[0].material)
    }

    /// Counts a position's moves. Of those that lead to other tables, only the best matters.
    fn survey(
        &mut self,
        rules: Rules,
        position: Position,
        known: &mut impl FnMut(Position) -> Option<Distance>,
    ) -> Option<()> {
        let (mut steps, mut exit, mut is_stopped) = (0, None, false);
        position.each_move(rules, |legal| {
            if !legal.is_jump() && !position.crowns(legal) {
                steps += 1;
                return;
            }
            let distance = known(position.after(legal));
            is_stopped |= distance.is_none();
            exit = exit.into_iter().chain(distance).min_by_key(|&distance| solution(distance));
        });
        if is_stopped {
            return None;
        }
        if let Some(distance) = exit.filter(|&distance| distance != NEVER) {
            self.exits[usize::from(distance)].push(position);
        }
        let place = self.table_of(Material::of(position));
        let table = &mut self.tables[place];
        let index = table.material.index(position);
        table.hopes[index] = steps + u8::from(exit.is_some());
        if table.hopes[index] == 0 {
            table.distances[index] = 0;
            self.frontier.push(position);
        }
        Some(())
    }

    /// One of the position's moves leaves the other side at `distance`.
    fn learn(&mut self, table: usize, position: Position, distance: Distance) {
        let table = &mut self.tables[table];
        let index = table.material.index(position);
        if table.distances[index] != NEVER {
            return;
        }
        table.hopes[index] -= 1;
        let is_won = distance.is_multiple_of(2);
        if is_won || table.hopes[index] == 0 {
            table.distances[index] = distance + 1;
            self.frontier.push(position);
        }
    }
}
