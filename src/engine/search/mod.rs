//! Alpha-beta search.

mod order;
mod proof;
mod pruning;
mod quiescence;
mod root;

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Instant,
};

use super::{
    Limit,
    evaluator::Evaluator,
    level::Sight,
    transposition::{Bound, Entry, Key, TranspositionTable},
};
use crate::{Game, Move, Position, Rules, rules::QUIET_PLIES_FOR_A_CLAIM};
use order::{Candidate, Candidates, History};

/// A win on the spot. A later one is worth one less for each move until then.
const WIN: i32 = 30_000;
const MOST_PLIES: i32 = 127;
/// Scores beyond this are wins and losses.
const DECIDED: i32 = WIN - 1000;

pub struct Search<'a> {
    rules: Rules,
    sight: Sight,
    /// Whether it may pass over what looks unpromising.
    is_selective: bool,
    table: &'a mut TranspositionTable,
    evaluator: Evaluator<'a>,
    root: Node,
    root_moves: Vec<Move>,
    /// The positions before the current one, back to the game's last capture or move of a man.
    path: Vec<Position>,
    /// By ply, the best line found from there.
    lines: Vec<Vec<Move>>,
    history: History,
    nodes: u64,
    limit: Limit,
    started: Instant,
    stop: &'a AtomicBool,
    state: State,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// There is no move to give yet.
    MustGoOn,
    MayStop,
    Stopped,
}

#[derive(Clone, Copy)]
struct Node {
    position: Position,
    ply: i32,
    /// Moves since the last capture or move of a man.
    quiet: usize,
}

impl Node {
    fn after(self, played: Move) -> Self {
        let is_quiet = !played.is_jump() && self.position.kings().contains(played.from());
        Self {
            position: self.position.after(played),
            ply: self.ply + 1,
            quiet: if is_quiet { self.quiet + 1 } else { 0 },
        }
    }

    fn index(self) -> usize {
        self.ply.unsigned_abs() as usize
    }
}

impl<'a> Search<'a> {
    pub fn new(
        game: &Game,
        sight: Sight,
        limit: Limit,
        stop: &'a AtomicBool,
        table: &'a mut TranspositionTable,
        evaluator: Evaluator<'a>,
    ) -> Self {
        let started = Instant::now();
        table.begin_search(limit);
        let mut path: Vec<_> = game.quiet_positions().take(QUIET_PLIES_FOR_A_CLAIM + 1).collect();
        path.reverse();
        // Players who have passed up a claim are playing on, so the count begins again.
        let quiet = (game.quiet_positions().count() - 1) % QUIET_PLIES_FOR_A_CLAIM;
        Self {
            rules: game.rules(),
            sight,
            is_selective: sight == Sight::FULL,
            table,
            evaluator,
            root: Node { position: game.position(), ply: 0, quiet },
            root_moves: game.legal_moves().to_vec(),
            path,
            lines: (0..=MOST_PLIES + 1).map(|_| Vec::new()).collect(),
            history: History::new(),
            nodes: 0,
            limit,
            started,
            stop,
            state: State::MustGoOn,
        }
    }

    /// The score of the move that led to `child`. All but the first are expected to be no better
    /// than `alpha`, which is quicker to prove, and quicker still at less depth.
    fn search_move(
        &mut self,
        child: Node,
        depth: i32,
        reduction: i32,
        (alpha, beta): (i32, i32),
        is_first: bool,
    ) -> i32 {
        if !is_first {
            let mut score = -self.search(child, depth - reduction, -alpha - 1, -alpha);
            if score > alpha && reduction > 0 {
                score = -self.search(child, depth, -alpha - 1, -alpha);
            }
            if score <= alpha || score >= beta {
                return score;
            }
        }
        -self.search(child, depth, -beta, -alpha)
    }

    fn search(&mut self, node: Node, depth: i32, alpha: i32, beta: i32) -> i32 {
        let Node { position, ply, .. } = node;
        self.lines[node.index()].clear();

        let is_jump = !position.jumpers().is_empty();
        if !is_jump && !position.can_step() {
            return ply - WIN;
        }
        if self.must_stop() || self.is_drawn(node) {
            return 0;
        }
        if alpha >= WIN - ply - 1 {
            return WIN - ply - 1;
        } else if beta <= ply + 2 - WIN {
            return ply + 2 - WIN;
        }
        if ply >= MOST_PLIES || (depth <= 0 && !self.sight.sees_exchanges) {
            self.evaluator.evaluate(position)
        } else if is_jump {
            self.search_jumps(node, depth, alpha, beta)
        } else if depth <= 0 {
            self.quiesce(node, depth, alpha, beta)
        } else {
            self.search_steps(node, depth, alpha, beta)
        }
    }

    #[inline(never)]
    fn search_jumps(&mut self, node: Node, depth: i32, alpha: i32, beta: i32) -> i32 {
        let mut jumps = Candidates::new();
        order::generate(node.position, self.rules, &mut jumps);
        let is_scout = beta - alpha == 1;
        // A jump with no alternative costs no depth, and is not worth a place in the table.
        if let [only] = *jumps
            && self.sight.sees_exchanges
        {
            let score = -self.search(node.after(only.legal), depth, -beta, -alpha);
            if score > alpha && !is_scout {
                self.extend_line(node, only.legal);
            }
            return score;
        }
        let key = self.table.key(node.position, self.is_selective);
        let known = if depth > 0 { self.table.get(key) } else { None };
        if let Some(score) = known.and_then(|entry| settles(entry, node.ply, depth, alpha, beta)) {
            return score;
        }
        self.search_moves(node, &mut jumps, (key, known), depth, (alpha, beta), false)
    }

    #[inline(never)]
    fn search_steps(&mut self, node: Node, mut depth: i32, alpha: i32, beta: i32) -> i32 {
        let key = self.table.key(node.position, self.is_selective);
        let is_selective = self.is_selective && depth > 0 && beta > -DECIDED && alpha < DECIDED;
        // The table is slow to reach, so the position is judged while the answer comes.
        let mut known = if depth > 0 { self.table.get(key) } else { None };
        let is_scout = beta - alpha == 1;
        let static_score =
            (is_selective && is_scout).then(|| self.evaluator.evaluate(node.position));
        if let Some(static_score) = static_score
            && pruning::is_futile(node.position, depth, static_score, beta)
        {
            return beta.midpoint(static_score);
        }
        if let Some(score) = known.and_then(|entry| settles(entry, node.ply, depth, alpha, beta)) {
            return score;
        }
        if let Some(static_score) = static_score
            && depth >= 3
        {
            if let Some(score) = self.probcut(node, depth, static_score, beta) {
                return score;
            }
            known = known.or_else(|| self.table.get(key));
        }
        // A position that no earlier search came to is unlikely to matter.
        if is_selective && known.is_none() && depth >= 4 {
            depth -= 1;
        }
        let mut steps = Candidates::new();
        order::generate(node.position, self.rules, &mut steps);
        self.search_moves(node, &mut steps, (key, known), depth, (alpha, beta), is_selective)
    }

    /// The best score of `moves`, which it also puts in the table.
    fn search_moves(
        &mut self,
        node: Node,
        moves: &mut [Candidate],
        (key, known): (Key, Option<Entry>),
        depth: i32,
        (mut alpha, beta): (i32, i32),
        may_reduce: bool,
    ) -> i32 {
        let is_scout = beta - alpha == 1;
        let mut entry =
            Entry { best: known.map_or(Entry::NO_MOVE, |known| known.best), ..Entry::default() };
        // The move that was best last time often ends the search, and spares rating the others.
        let has_favourite = usize::from(entry.best) < moves.len();
        if has_favourite {
            moves.swap(0, entry.best.into());
        }
        let mut best = -WIN;
        self.path.push(node.position);
        for tried in 0..moves.len() {
            if tried == 0 && has_favourite {
                self.history.rate(node.position, self.rules, &mut moves[..1]);
            } else {
                if tried == usize::from(has_favourite) {
                    self.history.rate(node.position, self.rules, &mut moves[tried..]);
                }
                order::bring_best_forward(&mut moves[tried..]);
            }
            let candidate = moves[tried];
            let reduction =
                if may_reduce { order::reduction(candidate, depth, tried, is_scout) } else { 0 };
            let child = node.after(candidate.legal);
            // Past the horizon, a choice of jumps is as free as a forced one.
            let left = depth - i32::from(depth > 0 || !candidate.legal.is_jump());
            let score = self.search_move(child, left, reduction, (alpha, beta), tried == 0);
            best = best.max(score);
            if score <= alpha {
                continue;
            }
            alpha = score;
            entry.best = candidate.place;
            entry.bound = if score >= beta { Bound::AtLeast } else { Bound::Exact };
            if !is_scout {
                self.extend_line(node, candidate.legal);
            }
            if score >= beta {
                if depth > 0 && !candidate.legal.is_jump() {
                    self.history.learn(node.position.turn(), &moves[..=tried], depth);
                }
                break;
            }
        }
        self.path.pop();
        if depth > 0 && self.state != State::Stopped {
            entry.score = i16::try_from(from_ply(best, -node.ply)).unwrap_or(0);
            entry.depth = u8::try_from(depth).unwrap_or(0);
            self.table.put(key, entry);
        }
        best
    }

    fn extend_line(&mut self, node: Node, first: Move) {
        if let [line, rest, ..] = &mut self.lines[node.index()..] {
            line.clear();
            line.push(first);
            line.extend_from_slice(rest);
        }
    }

    /// One repetition is as good as three: whoever allowed it can be made to allow it again.
    fn is_drawn(&self, node: Node) -> bool {
        let mut earlier = self.path.iter().rev().take(node.quiet).skip(3).step_by(2);
        node.quiet >= QUIET_PLIES_FOR_A_CLAIM
            || (node.quiet >= 4 && earlier.any(|&seen| seen == node.position))
    }

    fn must_stop(&mut self) -> bool {
        self.nodes += 1;
        if self.nodes.is_multiple_of(256) && self.state == State::MayStop {
            let is_spent = match self.limit {
                Limit::Time(time) => self.started.elapsed() >= time,
                Limit::Nodes(nodes) => self.nodes >= nodes,
            };
            if is_spent || self.stop.load(Ordering::Relaxed) {
                self.state = State::Stopped;
            }
        }
        self.state == State::Stopped
    }
}

/// The entry's score, if it answers a scout search.
fn settles(entry: Entry, ply: i32, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
    let score = from_ply(entry.score.into(), ply);
    let is_enough = match entry.bound {
        Bound::Exact => true,
        Bound::AtLeast => score >= beta,
        Bound::AtMost => score < beta,
    };
    (beta - alpha == 1 && is_enough && i32::from(entry.depth) >= depth).then_some(score)
}

/// The table counts the moves to a win from the position itself, and the search from its root.
fn from_ply(score: i32, ply: i32) -> i32 {
    if score.abs() >= DECIDED { score - score.signum() * ply } else { score }
}
