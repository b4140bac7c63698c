//! Alpha-beta search.

mod order;
mod root;

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Instant,
};

use super::{
    Limit,
    level::Sight,
    network::Evaluator,
    table::{Bound, Entry, Table},
};
use crate::{Game, Move, Moves, Position, Rules, rules::QUIET_PLIES_FOR_A_CLAIM};
use order::{History, reduction};

/// A win on the spot. A later one is worth one less for each move until then.
const WIN: i32 = 30_000;
const MOST_PLIES: i32 = 127;
/// Scores beyond this are wins and losses.
const DECIDED: i32 = WIN - 1000;

pub struct Search<'a> {
    rules: Rules,
    sight: Sight,
    /// Whether it may pass over what looks unpromising.
    may_guess: bool,
    table: &'a mut Table,
    evaluator: Evaluator,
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
        table: &'a mut Table,
        evaluator: Evaluator,
    ) -> Self {
        table.begin_search();
        let mut path: Vec<_> = game.quiet_positions().take(QUIET_PLIES_FOR_A_CLAIM + 1).collect();
        path.reverse();
        // Players who have passed up a claim are playing on, so the count begins again.
        let quiet = (game.quiet_positions().count() - 1) % QUIET_PLIES_FOR_A_CLAIM;
        Self {
            rules: game.rules(),
            sight,
            may_guess: sight == Sight::FULL,
            table,
            evaluator,
            root: Node { position: game.position(), ply: 0, quiet },
            root_moves: game.legal_moves().to_vec(),
            path,
            lines: (0..=MOST_PLIES + 1).map(|_| Vec::new()).collect(),
            history: History::new(),
            nodes: 0,
            limit,
            started: Instant::now(),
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
        if ply >= MOST_PLIES || (depth <= 0 && !(is_jump && self.sight.sees_exchanges)) {
            return self.evaluator.evaluate(position);
        }
        if alpha >= WIN - ply - 1 {
            return WIN - ply - 1;
        } else if beta <= ply - WIN {
            return beta;
        }

        let key = self.table.key(position, self.may_guess);
        let known = if depth > 0 { self.table.get(key) } else { None };
        let is_scout = beta - alpha == 1;
        if let Some(score) =
            known.filter(|_| is_scout).and_then(|entry| settles(entry, ply, depth, beta))
        {
            return score;
        }
        let may_guess = self.may_guess && !is_jump && beta > -DECIDED && alpha < DECIDED;
        if may_guess
            && is_scout
            && let Some(score) = self.guess_cutoff(node, depth, beta)
        {
            return score;
        }

        let moves = position.legal_moves(self.rules);
        let (score, best) = self.search_moves(node, &moves, known, depth, (alpha, beta), may_guess);
        if depth > 0 && self.state != State::Stopped {
            let bound = if score >= beta {
                Bound::AtLeast
            } else if score > alpha {
                Bound::Exact
            } else {
                Bound::AtMost
            };
            let best = known.filter(|_| bound == Bound::AtMost).map_or(best, |entry| entry.best);
            let score = i16::try_from(from_ply(score, -ply)).unwrap_or(0);
            self.table
                .put(key, Entry { score, depth: u8::try_from(depth).unwrap_or(0), bound, best });
        }
        score
    }

    /// A position far above `beta`, at a glance or after a shallow search, will stay above it.
    fn guess_cutoff(&mut self, node: Node, depth: i32, beta: i32) -> Option<i32> {
        let glance = self.evaluator.evaluate(node.position);
        let is_threatened = !node.position.passed().jumpers().is_empty();
        if depth <= 3 && !is_threatened && glance >= beta + 10 + 15 * depth {
            return Some(beta.midpoint(glance));
        }
        let raised = beta + 16 + 2 * depth;
        if depth >= 4 && glance >= beta && raised < DECIDED {
            let score = self.search(node, depth * 2 / 5, raised - 1, raised);
            return (score >= raised).then_some(if score < DECIDED {
                score - (raised - beta)
            } else {
                score
            });
        }
        None
    }

    /// The best score, and the place in `moves` of the move that has it.
    fn search_moves(
        &mut self,
        node: Node,
        moves: &Moves,
        known: Option<Entry>,
        depth: i32,
        (mut alpha, beta): (i32, i32),
        may_reduce: bool,
    ) -> (i32, u8) {
        let mut order = self.history.order(node.position, moves, known.map(|entry| entry.best));
        // A jump with no alternative costs no depth.
        let is_forced = matches!(**moves, [only] if only.is_jump()) && self.sight.sees_exchanges;
        let is_scout = beta - alpha == 1;
        let mut best = (-WIN, 0);
        self.path.push(node.position);
        for tried in 0..moves.len() {
            let place = order.take(tried);
            let legal = moves[usize::from(place)];
            let reduction =
                if may_reduce && depth >= 2 { reduction(depth, tried, is_scout) } else { 0 };
            let score = self.search_move(
                node.after(legal),
                depth - i32::from(!is_forced),
                reduction,
                (alpha, beta),
                tried == 0,
            );
            best = if score > best.0 { (score, place) } else { best };
            if score > alpha && !is_scout {
                alpha = score;
                self.extend_line(node, legal);
            }
            if score >= beta {
                if !legal.is_jump() {
                    let failed = order.first(tried).map(|place| moves[usize::from(place)]);
                    self.history.learn(node.position, legal, failed, depth);
                }
                break;
            }
        }
        self.path.pop();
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
fn settles(entry: Entry, ply: i32, depth: i32, beta: i32) -> Option<i32> {
    let score = from_ply(entry.score.into(), ply);
    let is_enough = match entry.bound {
        Bound::Exact => true,
        Bound::AtLeast => score >= beta,
        Bound::AtMost => score < beta,
    };
    (is_enough && i32::from(entry.depth) >= depth).then_some(score)
}

/// The table counts the moves to a win from the position itself, and the search from its root.
fn from_ply(score: i32, ply: i32) -> i32 {
    if score.abs() >= DECIDED { score - score.signum() * ply } else { score }
}
