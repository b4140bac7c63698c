//! Choosing among the first moves, by searches that go one move deeper each time.

use std::mem;

use super::{DECIDED, Search, State, WIN};
use crate::{
    Move,
    engine::{Analysis, Score},
};

const SHORT_LINE: i32 = 8;

impl Search<'_> {
    /// `whim` gives a small bonus for each first move.
    pub fn run(mut self, mut whim: impl FnMut() -> i32) -> Option<Analysis> {
        let mut moves: Vec<_> = self.root_moves.iter().map(|&first| (first, whim())).collect();
        let mut score = -WIN;
        // The depth at which the best move was seen to beat the window, if no more is known of it.
        let mut unfinished = None;
        moves.first()?;
        for depth in 1..=self.sight.depth {
            // A narrow window round the last score is quicker, and is widened if it proves wrong.
            let mut margin = if depth > 4 { 12 } else { 2 * WIN };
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
        }
        // Such a move has no line yet, and hints are explained by the line.
        if let Some(depth) = unfinished {
            self.state = State::MustGoOn;
            self.search_root(&mut moves[..1], depth.min(SHORT_LINE), -WIN, WIN);
            self.state = State::Stopped;
        }
        let mut line = mem::take(&mut self.lines[0]);
        if score.abs() >= DECIDED
            && self.may_guess
            && let Some(exact) = self.prove(&mut moves, score)
        {
            (score, line) = (exact, mem::take(&mut self.lines[0]));
        }
        Some(Analysis { best: *line.first()?, line, score: Score::of(score) })
    }

    /// The guesses that found a win or a loss may have missed a quicker one. This searches again
    /// with none, and returns the exact score if there is time to reach it.
    fn prove(&mut self, moves: &mut [(Move, i32)], score: i32) -> Option<i32> {
        self.may_guess = false;
        let (alpha, beta) = if score > 0 { (DECIDED, WIN) } else { (-WIN, -DECIDED) };
        for depth in 1..=WIN - score.abs() {
            let found = self.search_root(moves, depth, alpha, beta);
            if self.state == State::Stopped {
                break;
            }
            if found.is_some_and(|found| found < beta && WIN - found.abs() <= depth) {
                return found;
            }
        }
        None
    }

    /// Brings the best move to the front, and returns its score if any is better than `alpha`.
    fn search_root(
        &mut self,
        moves: &mut [(Move, i32)],
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let mut best = None;
        for index in 0..moves.len() {
            let (first, whim) = moves[index];
            // A whim must not put off a win, or hasten a loss.
            let less_whim = |bound: i32| if bound.abs() < DECIDED { bound - whim } else { bound };
            let window = (less_whim(alpha), less_whim(beta));
            let score = self.search_move(self.root.after(first), depth - 1, 0, window, index == 0);
            if self.state == State::Stopped {
                break;
            }
            if score > window.0 {
                alpha = if score.abs() < DECIDED { score + whim } else { score };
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
