//! Searches with no pruning, for the quickest win or the longest defence.
//!
//! Pruning can pass over a sacrifice that wins at once, and find a long win instead.

use std::mem;

use super::{DECIDED, Search, State, WIN};
use crate::Move;

/// A lead at which the end of the game may be near.
const LARGE_LEAD: i32 = 250;
/// Until a win is seen, the proof waits while it has had more than one node in so many.
const SHARE: u64 = 16;
/// No win or loss is reported without ruling out one this short, whatever the limit.
const SHORT_WIN: i32 = 7;

/// How far the search for an end has gone.
#[derive(Default)]
pub struct Proof {
    /// Whether it is looking for a win, rather than a loss.
    is_for_win: bool,
    /// There is none in so many moves.
    depth: i32,
    nodes: u64,
}

impl Search<'_> {
    /// Carries the proof on, as far as the selective search's `score` warrants. If it reaches the end of the
    /// game, it returns the exact score and leaves its line as the best.
    pub(super) fn prove(
        &mut self,
        proof: &mut Proof,
        moves: &[(Move, i32)],
        score: i32,
    ) -> Option<i32> {
        if !self.is_selective || score.abs() < LARGE_LEAD {
            return None;
        }
        if proof.is_for_win != (score > 0) {
            proof.is_for_win = score > 0;
            proof.depth = 0;
        }
        let is_decided = score.abs() >= DECIDED;
        let selective_line = mem::take(&mut self.lines[0]);
        let mut moves = moves.to_vec();
        let mut exact = None;
        self.is_selective = false;
        while exact.is_none() && proof.depth < (WIN - score.abs()).min(self.sight.depth) {
            let state = self.state;
            let is_owed = is_decided && proof.depth < SHORT_WIN;
            let has_had_its_share = !is_decided && proof.nodes * SHARE > self.nodes;
            if is_owed {
                self.state = State::MustGoOn;
            } else if state == State::Stopped || has_had_its_share {
                break;
            }
            exact = self.deepen_proof(proof, &mut moves);
            if is_owed {
                self.state = state;
            }
        }
        self.is_selective = true;
        if exact.is_none() {
            self.lines[0] = selective_line;
        }
        exact
    }

    fn deepen_proof(&mut self, proof: &mut Proof, moves: &mut [(Move, i32)]) -> Option<i32> {
        let depth = proof.depth + 1;
        let too_slow = WIN - depth - 1;
        let (alpha, beta) = if proof.is_for_win { (too_slow, WIN) } else { (-WIN, -too_slow) };
        let nodes_before = self.nodes;
        let found = self.search_root(moves, depth, alpha, beta);
        proof.nodes += self.nodes - nodes_before;
        if self.state == State::Stopped {
            return None;
        }
        proof.depth = depth;
        found.filter(|&found| found < beta)
    }
}
