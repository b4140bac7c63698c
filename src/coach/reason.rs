//! Why a move is good. A reason claims only what `tactics` has proved, or what is there to see.

use checkers::{Game, Move, Square, Squares, engine::Solution};

use super::{
    Ranking, principle,
    tactics::{GameState, Payoff},
};

/// How far a child can be asked to look, counting both sides' moves.
pub const HORIZON: usize = 7;
/// The same for a race to the crown, counting one side's.
const LONGEST_RACE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub best: Move,
    pub reason: Reason,
}

/// Moves are counted for the side that is advised, beginning with this one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    WinsGame {
        moves: usize,
    },
    /// The jumps that follow take more than they give.
    Gains {
        gives: usize,
        takes: usize,
    },
    /// It attacks all of these, and a piece is lost.
    Fork(Squares),
    /// It attacks this one, and a piece is lost.
    Trap(Square),
    WinsPiece {
        moves: usize,
    },
    Crowns,
    LeadsToKing {
        moves: usize,
    },
    /// It answers a capture by taking the piece on this square.
    TakesBack(Square),
    OnlyMove,
    /// This piece would have been lost, and now none is.
    Saves(Square),
    /// This piece is lost unless the other side sees to it.
    Threatens(Square),
    Swaps {
        is_ahead: bool,
    },
    /// Other moves are as good as this one, or not; but `rival` does harm.
    Avoids {
        rival: Move,
        harm: Harm,
        has_equals: bool,
    },
    /// It stands behind the piece on this square, so that it cannot be jumped that way.
    BacksUp(Square),
    TakesCentre,
    ReachesDoubleCorner,
    /// A king comes nearer to the piece on this square.
    Approaches(Square),
    /// A man comes within so many rows of a crown.
    Advances {
        rows: usize,
    },
    /// In a solved ending.
    KeepsTheWin,
    KeepsTheDraw,
    LosesNothing,
    /// Every move loses a piece.
    CannotSaveAll,
    Unclear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Harm {
    /// The piece that moves is taken, and a piece is lost.
    Taken,
    /// To this answer.
    LosesPiece(Move),
    LosesGame(Move),
    LeavesBackRow,
    GoesToEdge,
}

impl Advice {
    pub fn of(game: &Game, ranking: &Ranking) -> Self {
        let (state, best) = (GameState::of(game), ranking.best);
        let reason = effect_of(game, best)
            .or_else(|| swap(state, best))
            .or_else(|| danger_avoided(state, ranking))
            .or_else(|| principle::of(state, ranking).filter(|_| is_safe(state, best)));
        Self { best, reason: reason.unwrap_or_else(|| last_resort(state, ranking)) }
    }

    /// The same, for where the other moves are beside the point.
    pub fn on_its_own(game: &Game, ranking: &Ranking) -> Self {
        let advice = Self::of(game, ranking);
        match advice.reason {
            Reason::Avoids { .. } => {
                Self { reason: last_resort(GameState::of(game), ranking), ..advice }
            }
            _ => advice,
        }
    }

    /// The play that shows the reason, as far as its point and no further.
    pub fn line(self, state: GameState) -> Vec<Move> {
        match self.reason {
            Reason::WinsGame { moves } => state.line(self.best, 2 * moves - 1),
            Reason::Gains { .. } | Reason::Fork(_) | Reason::Trap(_) | Reason::WinsPiece { .. } => {
                state.line(self.best, quickest(state, self.best, Payoff::Pieces(1)).unwrap_or(1))
            }
            Reason::LeadsToKing { moves } => state.line_to_a_king(self.best, moves),
            Reason::Swaps { .. } | Reason::TakesBack(_) => state.line(self.best, 1),
            Reason::Avoids {
                rival,
                harm: Harm::Taken | Harm::LosesPiece(_) | Harm::LosesGame(_),
                ..
            } => refutation(state, rival).unwrap_or_else(|| vec![rival]),
            _ => vec![self.best],
        }
    }
}

/// What `played` does that is worth telling, whatever the other moves do.
pub fn effect_of(game: &Game, played: Move) -> Option<Reason> {
    tactic(GameState::of(game), played, debt(game)).or_else(|| plain_reason(game, played))
}

/// The quickest way to win the game by force, or else a piece.
pub fn winning_line(state: GameState) -> Option<Vec<Move>> {
    let quickest_to = |least| {
        state
            .moves()
            .filter_map(|(first, _)| Some((quickest(state, first, least)?, first)))
            .min_by_key(|&(plies, _)| plies)
    };
    let (plies, first) = quickest_to(Payoff::Win).or_else(|| quickest_to(Payoff::Pieces(1)))?;
    Some(state.line(first, plies))
}

/// How many pieces the side to move is behind in the exchange that is under way.
pub fn debt(game: &Game) -> i32 {
    let jumps = game.moves().rev().take_while(|played| played.is_jump());
    let taken = jumps.map(|jump| i32::try_from(jump.captured().len()).unwrap_or(0));
    taken.zip([1, -1].into_iter().cycle()).map(|(count, sign)| count * sign).sum::<i32>().max(0)
}

/// The fewest moves of both sides after which `first` has yielded `least`, and goes on doing so.
fn quickest(state: GameState, first: Move, least: Payoff) -> Option<usize> {
    (1..=HORIZON).rev().step_by(2).take_while(|&plies| state.payoff(first, plies) >= least).last()
}

/// What `first` wins by force, beyond paying off `debt`.
pub fn tactic(state: GameState, first: Move, debt: i32) -> Option<Reason> {
    let plies = quickest(state, first, Payoff::Pieces(debt + 1));
    if let Some(plies) = plies.and_then(|_| quickest(state, first, Payoff::Win)) {
        return Some(Reason::WinsGame { moves: own_moves(&state.line(first, plies)) });
    }
    let Some(plies) = plies else { return race(state, first) };
    let line = state.line(first, plies);
    let count =
        |start| line.iter().skip(start).step_by(2).map(|jump| jump.captured().len()).sum::<usize>();
    let (gives, takes) = (count(1), count(0));
    let lasts = || {
        state.payoff(first, HORIZON) >= Payoff::Pieces(i32::try_from(takes - gives).unwrap_or(0))
    };
    let attacked = state.after(first).passed().targets();
    let is_quiet = !first.is_jump() && state.after(first).targets().is_empty();
    Some(match (attacked.iter().next(), attacked.len()) {
        _ if debt == 0
            && line[1..].iter().all(|next| next.is_jump())
            && takes > gives
            && lasts() =>
        {
            Reason::Gains { gives, takes }
        }
        (Some(_), 2..) if is_quiet => Reason::Fork(attacked),
        (Some(square), _) if is_quiet => Reason::Trap(square),
        _ => Reason::WinsPiece { moves: own_moves(&line) },
    })
}

fn own_moves(line: &[Move]) -> usize {
    line.len().div_ceil(2)
}

fn is_safe(state: GameState, first: Move) -> bool {
    state.payoff(first, HORIZON - 1) >= Payoff::EVEN
}

fn race(state: GameState, first: Move) -> Option<Reason> {
    let moves = (1..=LONGEST_RACE).find(|&moves| state.forces_a_king(first, moves))?;
    // A race that runs through an exchange is not what a child would call one.
    let is_clear = state
        .line_to_a_king(first, moves)
        .iter()
        .skip(1)
        .step_by(2)
        .all(|answer| !answer.is_jump());
    (is_clear && is_safe(state, first)).then_some(if moves == 1 {
        Reason::Crowns
    } else {
        Reason::LeadsToKing { moves }
    })
}

fn plain_reason(game: &Game, best: Move) -> Option<Reason> {
    let state = GameState::of(game);
    if let Some(taken) = best.captured().iter().next().filter(|_| debt(game) > 0) {
        return Some(Reason::TakesBack(taken));
    }
    if state.moves().count() == 1 {
        return Some(Reason::OnlyMove);
    }
    if !is_safe(state, best) {
        return None;
    }
    // What the side that has just moved could win, if it moved again.
    let prey = |state: GameState| {
        let state = state.passed();
        let winning =
            state.moves().find(|&(jump, _)| jump.is_jump() && state.payoff(jump, 3) > Payoff::EVEN);
        winning?.0.captured().iter().next()
    };
    let after = state.after(best);
    if !after.targets().is_empty() {
        return swap(state, best).filter(|_| state.lead() > 0);
    }
    prey(state).map(Reason::Saves).or_else(|| prey(after).map(Reason::Threatens))
}

fn swap(state: GameState, best: Move) -> Option<Reason> {
    let is_even = state.line(best, 1).len() > 1 && state.payoff(best, 1) == Payoff::EVEN;
    (is_even && is_safe(state, best)).then_some(Reason::Swaps { is_ahead: state.lead() > 0 })
}

/// `first`, and the answer that wins a piece or the game, if there is one.
pub fn refutation(state: GameState, first: Move) -> Option<Vec<Move>> {
    let is_lost = |&plies: &usize| state.payoff(first, plies) < Payoff::EVEN;
    let plies = (2..HORIZON).step_by(2).rev().take_while(is_lost).last()?;
    Some(state.line(first, plies))
}

/// The rival whose punishment is quickest to see.
fn danger_avoided(state: GameState, ranking: &Ranking) -> Option<Reason> {
    let kept = state.payoff(ranking.best, HORIZON - 1);
    let worse = ranking.worse().filter(|&rival| state.payoff(rival, HORIZON - 1) < kept);
    let line = worse.filter_map(|rival| refutation(state, rival)).min_by_key(Vec::len)?;
    let [rival, answer, ..] = line[..] else { return None };
    let harm = if state.payoff(rival, line.len()) == Payoff::Loss {
        Harm::LosesGame(answer)
    } else if line.len() == 2 && answer.captured() == rival.to().into() {
        Harm::Taken
    } else {
        Harm::LosesPiece(answer)
    };
    Some(Reason::Avoids { rival, harm, has_equals: ranking.as_good().len() > 1 })
}

fn last_resort(state: GameState, ranking: &Ranking) -> Reason {
    match ranking.solution_of(ranking.best) {
        Some(Solution::Win(_)) => Reason::KeepsTheWin,
        Some(Solution::Draw) => Reason::KeepsTheDraw,
        _ if is_safe(state, ranking.best) => Reason::LosesNothing,
        _ if state.moves().all(|(legal, _)| !is_safe(state, legal)) => Reason::CannotSaveAll,
        _ => Reason::Unclear,
    }
}
