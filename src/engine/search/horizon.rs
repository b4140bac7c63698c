//! The end of a line, where a position is judged unless a fight is about to break out.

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
    pub(super) fn settle(&mut self, node: Node, depth: i32, alpha: i32, beta: i32) -> i32 {
        let glance = self.evaluator.evaluate(node.position);
        if !self.may_guess || depth < 0 {
            return glance;
        }
        // A threat must be met, unless the score is too far out for the answer to matter.
        let is_close = glance > alpha - THREAT_COMFORT && glance < beta + THREAT_COST;
        if is_close && node.position.is_threatened() {
            self.search_steps(node, depth, alpha, beta)
        } else if glance < beta && glance > alpha - SHOT_GAIN {
            self.search_exchanges(node, glance, alpha, beta)
        } else {
            glance
        }
    }

    /// The better of `glance` and the steps that force an exchange, which may be a shot.
    #[inline(never)]
    fn search_exchanges(&mut self, node: Node, glance: i32, alpha: i32, beta: i32) -> i32 {
        let mut steps = Candidates::new();
        order::generate(node.position, self.rules, &mut steps);
        let mut best = glance;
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
