//! Choosing among the first moves, by searches that go one move deeper each time.

use std::mem;

use super::{DECIDED, Search, State, WIN, proof::Proof};
use crate::{
    Move,
    engine::{Analysis, Score},
};

const SHORT_LINE: i32 = 8;

impl Search<'_> {
    /// `noise` gives a small bonus for each first move.
    pub fn run(mut self, mut noise: impl FnMut(Move) -> i32) -> Option<Analysis> {
        let mut moves: Vec<_> =
            self.root_moves.iter().map(|&first| (first, noise(first))).collect();
        let mut score = -WIN;
        // The depth at which the best move was seen to beat the window, if no more is known of it.
        let mut unfinished = None;
        let mut proof = Proof::default();
        let mut exact = None;
        moves.first()?;
        for depth in 1..=self.sight.depth {
            // A narrow window round the last score is quicker, and is widened if it proves wrong.
            let mut margin = if depth > 4 { 20 } else { 2 * WIN };
            let (mut alpha, mut beta) = ((score - margin).max(-WIN), (score + margin).min(WIN));
            while self.state != State::Stopped {
                let found = self.search_root(&mut moves, depth, alpha, beta);
                score = found.unwrap_or(score);
                margin = if margin > 100 { 2 * WIN } else { 3 * margin };
                match found {
                    None => alpha = (alpha - margin).max(-WIN),
                    Some(high) if high >= beta => {
                        (beta, unfinished) = ((high + margin).min(WIN), Some(depth))
                    }
                    Some(_) => {
                        unfinished = None;
                        break;
                    }
                }
            }
            if self.state == State::Stopped {
                break;
            }
            self.state = State::MayStop;
            if score.abs() >= DECIDED {
                break;
            }
            exact = self.prove(&mut proof, &moves, score);
            if exact.is_some() {
                break;
            }
        }
        // Such a move has no line yet, and hints are explained by the line.
        if let Some(depth) = unfinished {
            self.state = State::MustGoOn;
            self.search_root(&mut moves[..1], depth.min(SHORT_LINE), -WIN, WIN);
            self.state = State::Stopped;
        }
        let score = exact.or_else(|| self.prove(&mut proof, &moves, score)).unwrap_or(score);
        let line = mem::take(&mut self.lines[0]);
        Some(Analysis { best: *line.first()?, line, score: Score::of(score) })
    }

    /// Brings the best move to the front, and returns its score if any is better than `alpha`.
    pub(super) fn search_root(
        &mut self,
        moves: &mut [(Move, i32)],
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let mut best = None;
        for index in 0..moves.len() {
            let (first, noise) = moves[index];
            // Noise must not put off a win, or hasten a loss.
            let less_noise = |bound: i32| if bound.abs() < DECIDED { bound - noise } else { bound };
            let window = (less_noise(alpha), less_noise(beta));
            let reduction = i32::from(self.is_selective && depth > 3 && index > 1);
            let child = self.root.after(first);
            let score = self.search_move(child, depth - 1, reduction, window, index == 0);
            if self.state == State::Stopped {
                break;
            }
            if score > window.0 {
                alpha = if score.abs() < DECIDED { score + noise } else { score };
                best = Some(alpha);
                self.extend_line(self.root, first);
                moves[..=index].rotate_right(1);
            }
            if alpha >= beta {
                break;
            }
        }
        best
    }
}

impl Score {
    fn of(score: i32) -> Self {
        let moves = u16::try_from(WIN - score.abs()).unwrap_or(0);
        match score {
            DECIDED.. => Self::Win(moves),
            _ if score <= -DECIDED => Self::Loss(moves),
            _ => Self::Lead(i16::try_from(score).unwrap_or(0)),
        }
    }
}
