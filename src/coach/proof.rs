//! What a move wins by force, proved by trying every answer.

use checkers::{Game, Move};

use super::{GameState, Reason, tactics::Payoff};

/// How far a child can be asked to look, counting both sides' moves.
pub const HORIZON: usize = 7;
/// The same for a race to the crown, counting one side's.
const LONGEST_RACE: usize = 3;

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

/// The fewest moves of both sides after which `first` has paid `least`, and goes on doing so.
pub fn quickest(state: GameState, first: Move, least: Payoff) -> Option<usize> {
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
    let (gives, takes) = given_and_taken(&line);
    let lasts = || {
        state.payoff(first, HORIZON) >= Payoff::Pieces(i32::try_from(takes - gives).unwrap_or(0))
    };
    let attacked = state.after(first).passed().attacked();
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
        // It is plain to see that more than one piece goes.
        _ if first.captured().len() > 1 => Reason::Takes(first.captured()),
        _ => Reason::WinsPiece { moves: own_moves(&line) },
    })
}

/// In pieces, by whoever makes the line's first move.
pub fn given_and_taken(line: &[Move]) -> (usize, usize) {
    let count = |start| line.iter().skip(start).step_by(2).map(|jump| jump.captured().len()).sum();
    (count(1), count(0))
}

fn own_moves(line: &[Move]) -> usize {
    line.len().div_ceil(2)
}

/// Whether `first` loses no piece within the horizon.
pub fn is_safe(state: GameState, first: Move) -> bool {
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

/// `first`, and the answer that wins a piece or the game, if there is one.
pub fn refutation(state: GameState, first: Move) -> Option<Vec<Move>> {
    let is_lost = |&plies: &usize| state.payoff(first, plies) < Payoff::EVEN;
    let plies = (2..HORIZON).step_by(2).rev().take_while(is_lost).last()?;
    Some(state.line(first, plies))
}
