//! Quiescence search: at the end of a line, threats and exchanges are played out before evaluating.

use super::{
    Node, Search,
    order::{self, Candidates},
};

/// How far a score is taken to fall, or to rise, once a threat has been met.
const THREAT_COST: i32 = 60;
const THREAT_COMFORT: i32 = 25;
/// How far a score is taken to rise by a shot.
const SHOT_GAIN: i32 = 85;

impl Search<'_> {
    /// The score of a position with no jump and no depth left.
    pub(super) fn quiesce(&mut self, node: Node, depth: i32, alpha: i32, beta: i32) -> i32 {
        let static_score = self.evaluator.evaluate(node.position);
        if !self.is_selective || depth < 0 {
            return static_score;
        }
        // A threat must be met, unless the score is too far out for the answer to matter.
        let is_close = static_score > alpha - THREAT_COMFORT && static_score < beta + THREAT_COST;
        if is_close && node.position.is_threatened() {
            self.search_steps(node, depth, alpha, beta)
        } else if static_score < beta && static_score > alpha - SHOT_GAIN {
            self.search_exchanges(node, static_score, alpha, beta)
        } else {
            static_score
        }
    }

    /// The better of `static_score` and the steps that force an exchange, which may be a shot.
    #[inline(never)]
    fn search_exchanges(&mut self, node: Node, static_score: i32, alpha: i32, beta: i32) -> i32 {
        let mut steps = Candidates::new();
        order::generate(node.position, self.rules, &mut steps);
        let mut best = static_score;
        for step in &steps {
            if !order::is_exchange(node.position.after(step.legal), self.rules) {
                continue;
            }
            let floor = alpha.max(best);
            let score = -self.search(node.after(step.legal), -1, -beta, -floor);
            best = best.max(score);
            if score >= beta {
                break;
            } else if score > floor {
                self.extend_line(node, step.legal);
            }
        }
        best
    }
}
