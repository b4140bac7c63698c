//! Guesses that spare the search of a position, when all that is asked is whether it reaches `beta`.

use super::{DECIDED, Node, Search};
use crate::Position;

/// Whether a position is so far above `beta` at a glance that a short search would leave it there.
pub fn is_far_ahead(position: Position, depth: i32, glance: i32, beta: i32) -> bool {
    let spare = glance - beta - 20 - 15 * depth;
    depth <= 4 && spare >= 0 && (spare >= 55 || !position.is_threatened())
}

impl Search<'_> {
    /// A position well above or below `beta` after a search of half the depth will stay there.
    pub(super) fn guess_from_shallow_search(
        &mut self,
        node: Node,
        depth: i32,
        glance: i32,
        beta: i32,
    ) -> Option<i32> {
        let margin = if glance >= beta + 10 {
            12 + 2 * depth
        } else if glance < beta - 16 - 2 * depth {
            -16 - 2 * depth
        } else {
            return None;
        };
        let bar = beta + margin;
        if bar.abs() >= DECIDED - 1 {
            return None;
        }
        let score = self.search(node, depth / 2, bar - 1, bar);
        let is_borne_out = (score >= bar) == (margin > 0);
        is_borne_out.then_some(if score.abs() < DECIDED { score - margin } else { score })
    }
}
