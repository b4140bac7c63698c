//! Alpha-beta search, deepened one move at a time.

use std::{
    cmp::Reverse,
    mem,
    sync::atomic::{AtomicBool, Ordering},
    time::Instant,
};

use arrayvec::ArrayVec;

use super::{
    Analysis, Limit, Score,
    level::Sight,
    network::Evaluator,
    table::{Bound, Entry, Table},
};
use crate::{Game, Move, Moves, Position, Rules, rules::QUIET_PLIES_FOR_A_CLAIM};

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
    /// By side, origin and destination: how often a step has refuted something.
    history: Box<[[i16; 1024]; 2]>,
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
            history: Box::new([[0; 1024]; 2]),
            nodes: 0,
            limit,
            started: Instant::now(),
            stop,
            state: State::MustGoOn,
        }
    }

    /// `whim` gives a small bonus for each first move.
    pub fn run(mut self, mut whim: impl FnMut() -> i32) -> Option<Analysis> {
        let mut moves: Vec<_> = self.root_moves.iter().map(|&first| (first, whim())).collect();
        let mut score = -WIN;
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
                    Some(high) if high >= beta => beta = (high + margin).min(WIN),
                    Some(_) => break,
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
        let mut order: ArrayVec<(i32, u8), { Moves::CAPACITY }> = (0..)
            .zip(moves.iter())
            .map(|(place, &legal)| {
                let promise = match known {
                    Some(entry) if entry.best == place => i32::MAX,
                    _ if legal.is_jump() => i32::try_from(
                        legal.captured().len() + (legal.captured() & node.position.kings()).len(),
                    )
                    .unwrap_or(0),
                    _ => (*self.merit(node, legal)).into(),
                };
                (promise, place)
            })
            .collect();
        // A jump with no alternative costs no depth.
        let is_forced = matches!(**moves, [only] if only.is_jump()) && self.sight.sees_exchanges;
        let is_scout = beta - alpha == 1;
        let mut best = (-WIN, 0);
        self.path.push(node.position);
        for tried in 0..order.len() {
            let next =
                (tried..order.len()).min_by_key(|&index| Reverse(order[index].0)).unwrap_or(tried);
            order.swap(tried, next);
            let place = order[tried].1;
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
                    let failed = order[..tried].iter().map(|&(_, place)| moves[usize::from(place)]);
                    self.learn(node, legal, failed, depth);
                }
                break;
            }
        }
        self.path.pop();
        best
    }

    fn learn(
        &mut self,
        node: Node,
        refutation: Move,
        failed: impl Iterator<Item = Move>,
        depth: i32,
    ) {
        const MOST: i32 = 1 << 14;
        let bonus = (24 * depth * depth).min(MOST / 8);
        for (step, change) in failed.map(|step| (step, -bonus)).chain([(refutation, bonus)]) {
            let merit = self.merit(node, step);
            let old = i32::from(*merit);
            *merit = i16::try_from(old + change - old * bonus / MOST).unwrap_or(0);
        }
    }

    fn merit(&mut self, node: Node, step: Move) -> &mut i16 {
        &mut self.history[node.index() % 2]
            [(32 * step.from().bit() + step.to().bit()) as usize % 1024]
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

/// How much less deeply to look at a move that comes late in the order.
fn reduction(depth: i32, tried: usize, is_scout: bool) -> i32 {
    let steps = match tried + usize::from(is_scout) {
        ..=1 => 0,
        2..=3 => 1,
        _ => 2,
    };
    (steps + steps * depth / 10).min(depth - 1)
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
