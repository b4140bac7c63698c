//! Forward pruning in null-window nodes: reverse futility, and `ProbCut`.

use super::{DECIDED, Node, Search};
use crate::Position;

/// A side with so few may have no harmless move, and then its lead says little. Many sacrifices
/// in endings work that way.
const FEW_PIECES: usize = 3;

/// Whether the static score is so far above `beta` that a short search would leave it there.
pub fn is_futile(position: Position, depth: i32, static_score: i32, beta: i32) -> bool {
    let spare = static_score - beta - 20 - 15 * depth;
    depth <= 4
        && position.own.len() > FEW_PIECES
        && spare >= 0
        && (spare >= 55 || !position.is_threatened())
}

impl Search<'_> {
    /// A position well above or below `beta` after a search of half the depth will stay there.
    pub(super) fn probcut(
        &mut self,
        node: Node,
        depth: i32,
        static_score: i32,
        beta: i32,
    ) -> Option<i32> {
        let margin = if static_score >= beta + 10 {
            12 + 2 * depth
        } else if static_score < beta - 16 - 2 * depth {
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
