//! What a move does. A reason claims only what has been proved, or what is there to see.

use checkers::{Game, Move, Square, Squares, engine::Solution};

use super::{
    GameState, Ranking, principle,
    proof::{HORIZON, debt, given_and_taken, is_safe, tactic},
    tactics::{Payoff, first_victim},
    worth::{MAN, MISTAKE},
};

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
    /// It attacks all of these, and wins a piece.
    Fork(Squares),
    /// It attacks this one, and wins a piece.
    Trap(Square),
    WinsPiece {
        moves: usize,
    },
    Crowns,
    LeadsToKing {
        moves: usize,
    },
    Takes(Squares),
    /// The same, in an exchange that ends level.
    TakesEvenly(Squares),
    /// This step would then win a piece, unless the other side sees to it.
    Prepares(Move),
    /// It answers a capture by taking the piece on this square.
    TakesBack(Square),
    OnlyMove,
    /// This piece could have been jumped, and now none can.
    Saves(Square),
    /// This piece is lost unless the other side sees to it.
    Threatens(Square),
    /// The other side would have won a piece by this move.
    Parries(Move),
    /// This move of the other side was safe, and would now lose material.
    Forbids(Move),
    /// Every other move loses a piece.
    OnlySafeMove,
    /// The jumps that follow take so many, and give as many.
    Swaps(usize, SwapGain),
    /// The same, but it gives a king for a man.
    SwapsAKing,
    /// It lets a piece be taken, and does not end behind.
    WinsItBack,
    /// It stands behind the piece on this square, so that it cannot be jumped that way.
    BacksUp(Square),
    /// The piece on this square stands behind it.
    IsBackedBy(Square),
    TakesCentre,
    NearsCentre,
    KeepsTogether,
    KeepsBackRow,
    ReachesEdge,
    ReachesDoubleCorner,
    /// A king comes nearer to the piece on this square.
    Approaches(Square),
    /// A man has an open way to the crown, of so many rows.
    Advances {
        rows: usize,
    },
    StaysOutOfReach,
    /// The search has seen to the end of the game.
    KeepsTheWin,
    KeepsTheDraw,
    HoldsOut,
    /// The best move in a position that usually loses.
    Resists,
    /// Whatever either side does, the game ends.
    LosesAtOnce,
    /// Every move loses a piece.
    CannotSaveAll,
    /// The same, but it is left with no fewer than the other side.
    GivesBackItsLead,
    /// It does not allow what the move that was played allows.
    AvoidsThat,
    /// The search finds it better, for no reason that tells it from the move that was played.
    EndsBetter,
    /// It loses a piece within the horizon, but the search finds it worth as much as before.
    GetsValueLater,
    /// It loses a piece, and the search finds the other moves worse still.
    LesserEvil,
}

/// Why an even exchange helps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SwapGain {
    /// An extra piece counts for more among fewer.
    Lead,
    /// A piece that would have been lost is paid for.
    EndsAnAttack,
    /// It takes a guard from the other side's back row.
    OpensTheBackRow,
    /// It takes a piece of the other side out of the centre.
    ClearsTheCentre,
    /// The other side is left with fewer moves than its player, and had no fewer before.
    Room,
    /// The search prefers what is left.
    Position,
}

impl Reason {
    /// From 0, for what a child sees at once to be good.
    pub(super) fn vagueness(self) -> u8 {
        match self {
            Self::WinsGame { .. }
            | Self::Gains { .. }
            | Self::Fork(_)
            | Self::Trap(_)
            | Self::WinsPiece { .. } => 0,
            Self::Crowns
            | Self::LeadsToKing { .. }
            | Self::Takes(_)
            | Self::TakesEvenly(_)
            | Self::TakesBack(_)
            | Self::Saves(_)
            | Self::Threatens(_) => 1,
            Self::StaysOutOfReach
            | Self::Approaches(_)
            | Self::KeepsTogether
            | Self::NearsCentre
            | Self::KeepsBackRow
            | Self::ReachesEdge
            | Self::Resists
            | Self::Swaps(_, SwapGain::Position)
            | Self::WinsItBack => 3,

            Self::SwapsAKing
            | Self::CannotSaveAll
            | Self::GivesBackItsLead
            | Self::GetsValueLater
            | Self::LesserEvil => 4,
            _ => 2,
        }
    }

    /// Whether it does not by itself tell the move from the others.
    pub fn is_vague(self) -> bool {
        principle::is_a_habit(self)
            || matches!(
                self,
                Self::Resists
                    | Self::KeepsTheDraw
                    | Self::KeepsTheWin
                    | Self::Swaps(_, SwapGain::Room | SwapGain::Position)
            )
    }

    pub(super) fn makes_a_king(self) -> bool {
        matches!(self, Self::Crowns | Self::LeadsToKing { .. })
    }

    /// Whether the same could be said of `other`, so that it is no reason to prefer a move to that one.
    pub fn holds_for(self, game: &Game, other: Move) -> bool {
        let state = GameState::of(game);
        let after = state.after(other);
        match self {
            Self::Saves(square) => {
                !after.targets().contains(square)
                    && (other.from() != square || !after.targets().contains(other.to()))
            }
            Self::Threatens(square) => after.passed().targets().contains(square),
            Self::Parries(threat) => after.moves().all(|(answer, _)| answer != threat),
            Self::Forbids(wanted) => {
                after.moves().all(|(answer, _)| answer != wanted || !is_safe(after, answer))
            }
            Self::TakesBack(_) => other.is_jump(),
            Self::Takes(squares) => other.captured() == squares,
            Self::Crowns => state.position.crowns(other),
            Self::Swaps(..) => matches!(exchange(state, other), Some(Self::Swaps(..))),
            Self::StaysOutOfReach => after.targets().is_empty(),
            Self::CannotSaveAll | Self::GivesBackItsLead => true,
            _ => {
                principle::all_of(state, other).any(|habit| habit == self)
                    || effect_of(game, other) == Some(self)
            }
        }
    }

    pub(super) fn tells_what_is_given(self) -> bool {
        matches!(self, Self::Gains { .. } | Self::Swaps(..) | Self::SwapsAKing)
    }
}

pub(super) fn reason_for(game: &Game, ranking: &Ranking, played: Move) -> Reason {
    let state = GameState::of(game);
    if state.moves().all(|(_, after)| wins_whatever_it_does(after)) {
        return Reason::LosesAtOnce;
    }
    if ranking.is_lost() {
        let is_plain_fact = |reason: &Reason| {
            matches!(
                reason,
                Reason::Takes(_)
                    | Reason::TakesBack(_)
                    | Reason::Crowns
                    | Reason::OnlyMove
                    | Reason::Saves(_)
            )
        };
        let fact = effect_of(game, played).filter(is_plain_fact);
        return fact.or_else(|| forbidding(state, played)).unwrap_or(Reason::HoldsOut);
    }
    let certain = match ranking.solution_of(played) {
        Some(Solution::Draw) => Some(Reason::KeepsTheDraw),
        _ => ranking.is_won().then_some(Reason::KeepsTheWin),
    };
    let habit = || {
        // A king that cannot win gains nothing by coming closer.
        let is_idle = |habit: &Reason| {
            matches!((habit, certain), (Reason::Approaches(_), Some(Reason::KeepsTheDraw)))
        };
        let habit = principle::of(state, played, certain.is_some()).filter(|habit| !is_idle(habit));
        let habit = if ranking.is_bad() && habit.is_none_or(principle::is_a_habit) {
            Some(Reason::Resists)
        } else {
            habit
        };
        // What it does to the other side says more than a loose habit.
        let is_loose = habit.is_none_or(|habit| habit.vagueness() > 2);
        is_loose.then(|| forbidding(state, played)).flatten().or(habit)
    };
    let is_quiet = state.after(played).targets().is_empty() && is_safe(state, played);
    let reason = effect_of(game, played).or_else(|| {
        if is_quiet { defence(state, played).or_else(habit) } else { exchange(state, played) }
    });
    reason.or(certain).unwrap_or_else(|| {
        // The engine sees further than a proof does.
        if ranking.worth_of(played) > MAN * state.lead() - MISTAKE {
            Reason::GetsValueLater
        } else if state.moves().any(|(other, _)| is_safe(state, other)) {
            Reason::LesserEvil
        } else if state.payoff(played, HORIZON) >= Payoff::Pieces(-state.lead()) {
            Reason::GivesBackItsLead
        } else {
            Reason::CannotSaveAll
        }
    })
}

/// Whether each move of the side to move ends the game.
fn wins_whatever_it_does(state: GameState) -> bool {
    state.moves().next().is_some() && state.moves().all(|(_, after)| after.moves().next().is_none())
}

/// What `played` does that is worth telling, whatever the other moves do.
pub fn effect_of(game: &Game, played: Move) -> Option<Reason> {
    let state = GameState::of(game);
    if let Some(won) = tactic(state, played, debt(game)) {
        return Some(won);
    }
    if let Some(taken) = played.captured().iter().next() {
        let is_a_recapture = debt(game) > 0 && played.captured().len() == 1;
        let is_even = || {
            [1, HORIZON].iter().all(|&plies| state.payoff(played, plies) == Payoff::EVEN)
                && kings_gained(state, played) >= 0
        };
        return Some(if is_a_recapture {
            Reason::TakesBack(taken)
        } else if debt(game) == 0 && is_even() {
            Reason::TakesEvenly(played.captured())
        } else {
            Reason::Takes(played.captured())
        });
    }
    if state.moves().count() == 1 {
        return Some(Reason::OnlyMove);
    }
    let after = state.after(played);
    if !after.targets().is_empty() || !is_safe(state, played) {
        return state.position.crowns(played).then_some(Reason::Crowns);
    }
    // What the side that has just moved could win by a jump, if it moved again.
    let prey = |state: GameState| first_victim(threat(state, true)?);
    let escapes = Some(played.from()).filter(|&from| state.passed().attacked().contains(from));
    // A piece that could only be swapped needs no saving.
    prey(state)
        .map(|lost| Reason::Saves(escapes.unwrap_or(lost)))
        .or_else(|| prey(after).map(Reason::Threatens))
}

/// A jump, or a step, by which the side that is not to move would win a piece.
fn threat(state: GameState, is_a_jump: bool) -> Option<Move> {
    let passed = state.passed();
    let wins = |&first: &Move| {
        first.is_jump() == is_a_jump
            && [3, 5, HORIZON]
                .iter()
                .all(|&plies| matches!(passed.payoff(first, plies), Payoff::Pieces(1..)))
    };
    passed.moves().map(|(first, _)| first).find(wins)
}

/// For a move that loses nothing.
fn defence(state: GameState, played: Move) -> Option<Reason> {
    let is_the_only_one =
        || state.moves().all(|(other, _)| other == played || !is_safe(state, other));
    threat(state, false)
        .map(Reason::Parries)
        .or_else(|| is_the_only_one().then_some(Reason::OnlySafeMove))
        .or_else(|| threat(state.after(played), false).map(Reason::Prepares))
}

/// A step with which the other side could safely have attacked or crowned, and which would now lose a
/// piece at once and for good.
fn forbidding(state: GameState, played: Move) -> Option<Reason> {
    let (before, after) = (state.passed(), state.after(played));
    let was_safe = |step| {
        before.moves().any(|(other, then)| other == step && then.targets().is_empty())
            && is_safe(before, step)
    };
    let loses = |step| [1, 4, 6, 9].iter().all(|&plies| after.payoff(step, plies) < Payoff::EVEN);
    let mut steps = after.moves().map(|(answer, _)| answer).filter(|answer| !answer.is_jump());
    let was_wanted = |step: Move| {
        let attacks = !before.after(step).passed().targets().is_empty();
        attacks || before.position.crowns(step)
    };
    steps.find(|&step| was_wanted(step) && was_safe(step) && loses(step)).map(Reason::Forbids)
}

/// For a step that lets a piece be taken, and does not end a piece down.
fn exchange(state: GameState, played: Move) -> Option<Reason> {
    if state.payoff(played, HORIZON) < Payoff::EVEN || state.after(played).targets().is_empty() {
        return None;
    } else if state.payoff(played, 1) != Payoff::EVEN {
        return Some(Reason::WinsItBack);
    }
    Some(if kings_gained(state, played) < 0 {
        Reason::SwapsAKing
    } else {
        Reason::Swaps(given_and_taken(&state.line(played, 1)).0, swap_gain(state, played))
    })
}

fn swap_gain(state: GameState, played: Move) -> SwapGain {
    let side = state.position.turn();
    let end = state.line(played, 1).into_iter().fold(state, GameState::after);
    let guards = |at: GameState| principle::guards(at.position, !side).len();
    let in_the_centre = |at: GameState| {
        at.position
            .pieces(!side)
            .iter()
            .filter(|&square| principle::is_in_the_centre(square))
            .count()
    };
    let has_more_room = |at: GameState| {
        let own = if at.position.turn() == side { at } else { at.passed() };
        own.moves().count() > own.passed().moves().count()
    };
    if state.lead() > 0 {
        SwapGain::Lead
    } else if threat(state, true).is_some_and(|jump| state.passed().payoff(jump, 1) > Payoff::EVEN)
    {
        SwapGain::EndsAnAttack
    } else if guards(end) < guards(state) {
        SwapGain::OpensTheBackRow
    } else if in_the_centre(end) < in_the_centre(state) {
        SwapGain::ClearsTheCentre
    } else if has_more_room(end) && !has_more_room(state) {
        SwapGain::Room
    } else {
        SwapGain::Position
    }
}

/// The kings that `played` and the jumps after it take, less those that they give.
fn kings_gained(state: GameState, played: Move) -> isize {
    let (mut at, mut kings) = (state, 0);
    for (next, sign) in state.line(played, 1).into_iter().zip([1, -1].into_iter().cycle()) {
        kings += sign * (next.captured() & at.position.kings()).len().cast_signed();
        at = at.after(next);
    }
    kings
}
