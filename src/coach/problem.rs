//! A problem from a leader's own book, set as its author meant.
//!
//! The author's moves are followed as far as they go. Beyond them, the engine judges and defends.

use std::sync::{Arc, atomic::AtomicBool};

use checkers::{
    Game, Move, Position, Side,
    engine::{Engine, Solution},
    pdn::{NodeId, Tree, Verdict},
};

use super::{
    GameState, MOVES_TO_HOLD, Ranking, Refutation, Slip, TaskState, ranking::worth, worth::WINNING,
};

const NODES: u64 = 800_000;
/// How far below the best a move may be and still hold a draw, or stand as the author's side line.
const LEEWAY: i32 = 45;

#[derive(Clone, Debug)]
pub struct Problem {
    tree: Arc<Tree>,
    /// `None` until the coach has worked it out.
    pub brief: Option<Brief>,
}

impl PartialEq for Problem {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.tree, &other.tree) && self.brief == other.brief
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brief {
    /// It need not be the side that moves first.
    pub solver: Side,
    pub aim: Aim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Win,
    Draw,
    /// The book gives no result, and the engine sees none.
    Best,
}

impl Problem {
    pub fn new(tree: Tree) -> Self {
        Self { tree: Arc::new(tree), brief: None }
    }

    pub fn title(&self) -> Option<&str> {
        self.tree.tag("Event").filter(|title| !matches!(*title, "" | "?"))
    }

    /// The author's note on the position, and then on each of the solver's moves.
    pub fn note(&self, game: &Game) -> Option<String> {
        let root = self.tree.root();
        let first = self
            .tree
            .children(root)
            .first()
            .map_or("", |&first| self.tree.annotation(first).preface());
        let opening = format!("{} {first}", self.tree.annotation(root).text());
        let path: Vec<_> =
            (1..=game.moves().len()).map(|ply| self.node_after(game.moves().take(ply))).collect();
        let latest = path
            .iter()
            .rev()
            .take(2)
            .flatten()
            .map(|&node| self.tree.annotation(node).text())
            .find(|text| !text.is_empty());
        let note = latest.or(Some(opening.trim()).filter(|_| path.len() < 2));
        note.map(checkers::pdn::sentence).filter(|note| !note.is_empty())
    }

    fn node_after(&self, moves: impl IntoIterator<Item = Move>) -> Option<NodeId> {
        moves.into_iter().try_fold(self.tree.root(), |node, next| self.tree.child(node, next))
    }

    fn written_move(&self, node: NodeId) -> Option<Move> {
        Some(self.tree.parent(*self.tree.children(node).first()?)?.1)
    }

    pub(super) fn state_as_written(&self, game: &Game) -> Option<TaskState> {
        let solver = self.brief?.solver;
        let node =
            self.node_after(game.moves()).filter(|&node| self.tree.branch_of(node).is_none())?;
        let has_solver_moved = game.moves().len() > usize::from(game.start().turn() != solver);
        self.written_move(node)
            .map(TaskState::Expects)
            .or(has_solver_moved.then_some(TaskState::Solved))
    }

    /// `None` if it is stopped.
    pub(super) fn state(
        &self,
        game: &Game,
        engine: &mut Engine,
        stop: &AtomicBool,
    ) -> Option<TaskState> {
        // The same position then gets the same ranking, so the move that is hinted is accepted.
        let mut rank = |game: &Game| {
            engine.clear();
            Ranking::of(game, NODES, engine, stop)
        };
        let Some(brief) = self.brief else {
            return self.work_out_the_brief(game, engine, stop).map(TaskState::Briefed);
        };
        let slip = match brief.aim {
            Aim::Win => Some(Slip::Win),
            Aim::Draw => Some(Slip::Draw),
            Aim::Best => None,
        };
        let refutation =
            |ply, line| Refutation { ply, line, punishment: None, slip, is_in_doubt: false };
        let refuted = |ply, line| Some(TaskState::Refuted(refutation(ply, line)));
        if let Some(outcome) = game.outcome() {
            return if outcome.winner() == Some(brief.solver) {
                Some(TaskState::Solved)
            } else {
                refuted(0, Vec::new())
            };
        }

        let ranking = rank(game)?;
        if let Some(tried) = game.moves().last().filter(|_| game.position().turn() != brief.solver)
        {
            let mut before = game.clone();
            before.undo();
            let choices = rank(&before)?;
            if !self.accepts(&before, tried, &choices, brief.aim) {
                let is_in_doubt = !is_plainly_wrong(tried, &choices, brief.aim);
                let line = if is_in_doubt { Vec::new() } else { vec![ranking.best] };
                return Some(TaskState::Refuted(Refutation {
                    is_in_doubt,
                    ..refutation(before.moves().len(), line)
                }));
            } else if self.has_made_its_point(game, brief, choices.worth_of(tried)) {
                return Some(TaskState::Solved);
            } else if has_failed(game, brief.aim, choices.solution_of(tried)) {
                // It slipped earlier, further back than the search could see.
                return refuted(0, Vec::new());
            }
        }
        let written = self.node_after(game.moves()).and_then(|node| self.written_move(node));
        Some(TaskState::Expects(written.unwrap_or(ranking.best)))
    }

    fn accepts(&self, before: &Game, tried: Move, choices: &Ranking, aim: Aim) -> bool {
        let node = self.node_after(before.moves());
        let written = node.and_then(|node| self.written_move(node));
        let taken = |first| GameState::of(before).payoff(first, 1);
        if written == Some(tried) {
            return true;
        } else if aim == Aim::Best && written.is_some_and(|written| taken(tried) < taken(written)) {
            return false;
        }
        if let Some((solution, best)) =
            choices.solution_of(tried).zip(choices.solution_of(choices.best))
        {
            return solution.cmp(&Solution::Draw) == best.cmp(&Solution::Draw);
        }
        // Authors also give the tries that fail, so a side line is not taken on trust alone.
        let side_line = node.and_then(|node| self.tree.child(node, tried));
        let is_the_authors =
            side_line.is_some_and(|node| !self.tree.annotation(node).full_mark().starts_with('?'));
        let (worth, best) = (choices.worth_of(tried), choices.worth_of(choices.best));
        choices.as_good().contains(&tried)
            || (aim == Aim::Win && worth >= WINNING)
            || (aim == Aim::Draw && worth >= best.min(0) - LEEWAY / 2)
            || (is_the_authors && worth >= best.min(WINNING) - LEEWAY)
    }

    /// After a move of the solver's, which is worth `worth` to them.
    fn has_made_its_point(&self, game: &Game, brief: Brief, worth: i32) -> bool {
        let lead = |position: Position| {
            position.pieces(brief.solver).len().cast_signed()
                - position.pieces(!brief.solver).len().cast_signed()
        };
        let (now, gain) = (lead(game.position()), lead(game.position()) - lead(game.start()));
        let has_held = game.moves().len().div_ceil(2) >= MOVES_TO_HOLD || game.claim().is_some();
        let written = self.tree.main_line().len() - 1;
        game.position().jumpers().is_empty()
            && match brief.aim {
                Aim::Win => now > 0 && gain > 0 && worth >= WINNING / 2,
                Aim::Draw => worth > -WINNING && (has_held || (now >= 0 && gain > 0)),
                Aim::Best => has_held || gain > 0 || (1..=game.moves().len()).contains(&written),
            }
    }

    /// The book's result decides, unless the ending is solved and says otherwise.
    fn work_out_the_brief(
        &self,
        start: &Game,
        engine: &mut Engine,
        stop: &AtomicBool,
    ) -> Option<Brief> {
        let (record, mover) = (self.tree.main_record(), start.position().turn());
        // Whatever the book says, the other side would never get a move.
        if GameState::of(start).moves().any(|(_, after)| after.moves().next().is_none()) {
            return Some(Brief { solver: mover, aim: Aim::Win });
        }
        // With no result, the solver is whoever begins or ends the solution and comes out ahead.
        if let (None, Some((before, _))) = (record.verdict(), record.game.last_move()) {
            let lead = -worth(&record.game, NODES, engine, stop)?;
            let leader = if lead > 0 { before.turn() } else { !before.turn() };
            let wins = lead.abs() >= WINNING / 2 && [before.turn(), mover].contains(&leader);
            return Some(if wins {
                Brief { solver: leader, aim: Aim::Win }
            } else {
                Brief { solver: mover, aim: Aim::Best }
            });
        }
        let proven =
            engine.solve(start.rules(), start.position(), stop).map(|solution| match solution {
                Solution::Win(_) => Verdict::Win(mover),
                Solution::Draw => Verdict::Draw,
                Solution::Loss(_) => Verdict::Win(!mover),
            });
        let verdict = match proven.or(record.verdict()) {
            None => {
                let worth = worth(start, NODES, engine, stop)?;
                let leader = if worth > 0 { mover } else { !mover };
                (worth.abs() >= WINNING / 2).then_some(Verdict::Win(leader))
            }
            given => given,
        };
        Some(match verdict {
            Some(Verdict::Win(solver)) => Brief { solver, aim: Aim::Win },
            Some(Verdict::Draw) => Brief { solver: defender(start, engine, stop)?, aim: Aim::Draw },
            None if GameState::of(start).lead() < 0 => Brief { solver: mover, aim: Aim::Draw },
            None => Brief { solver: mover, aim: Aim::Best },
        })
    }
}

/// A search that sees no win, or no loss, cannot say that a move has thrown one away.
fn is_plainly_wrong(tried: Move, choices: &Ranking, aim: Aim) -> bool {
    let (worth, best) = (choices.worth_of(tried), choices.worth_of(choices.best));
    choices.solution_of(tried).is_some()
        || match aim {
            Aim::Win => worth <= -WINNING / 2 || (best >= WINNING / 2 && worth < WINNING / 2),
            Aim::Draw => worth <= -WINNING && best - worth >= LEEWAY,
            Aim::Best => best - worth >= LEEWAY,
        }
}

fn has_failed(game: &Game, aim: Aim, solution: Option<Solution>) -> bool {
    match (aim, solution) {
        (Aim::Win, Some(solution)) => solution <= Solution::Draw,
        (Aim::Win, None) => game.claim().is_some(),
        (Aim::Draw, Some(solution)) => solution < Solution::Draw,
        (Aim::Draw | Aim::Best, _) => false,
    }
}

/// The side that has to save a drawn position: the one with fewer pieces, or with more ways to lose.
fn defender(start: &Game, engine: &mut Engine, stop: &AtomicBool) -> Option<Side> {
    let (mover, lead) = (start.position().turn(), GameState::of(start).lead());
    if lead < 0 {
        return Some(mover);
    }
    let mut game = start.clone();
    let mut is_in_peril = [false; 2];
    for peril in &mut is_in_peril {
        let Some(ranking) = Ranking::of(&game, NODES / 4, engine, stop) else { break };
        let choices = game.legal_moves();
        let losing = choices.iter().filter(|&&legal| ranking.worth_of(legal) <= -WINNING).count();
        *peril = 2 * losing >= choices.len();
        game.play(ranking.best).ok()?;
    }
    let [mover_in_peril, other_in_peril] = is_in_peril;
    Some(if !mover_in_peril && (other_in_peril || lead > 0) { !mover } else { mover })
}
