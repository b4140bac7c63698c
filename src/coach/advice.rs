//! A move to play, with its reason and whatever else must be said for that to be true.

use checkers::{Game, Move};

use super::{
    GameState, Payoff, Ranking, Reason,
    proof::{given_and_taken, is_safe, quickest, refutation},
    reason::reason_for,
    worth::MISTAKE,
};

/// Of the moves that are as good as the best, so many are tried for a clearer reason.
const MOST_CANDIDATES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub best: Move,
    pub reason: Reason,
    /// The answer to it, where the reason needs that and has not said it.
    pub answer: Option<Move>,
    /// Its player's next move after the best answer, unless the reason has said what follows.
    pub follow_up: Option<Move>,
    /// The pieces given and taken in all, where the jumps go on after that.
    pub tally: Option<(usize, usize)>,
    pub situation: Situation,
}

/// How things stand around the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Situation {
    /// The move is safe, and this other loses a piece or more to that answer.
    Pitfall {
        tempting: Move,
        answer: Move,
    },
    Ordinary,
    /// Even the best move leaves a position that usually loses.
    Bad,
    /// The same by several men, though the search has not seen the end.
    Hopeless,
    Lost,
}

impl Advice {
    /// With nothing said but the reason.
    pub fn plain(best: Move, reason: Reason) -> Self {
        Self {
            best,
            reason,
            answer: None,
            follow_up: None,
            tally: None,
            situation: Situation::Ordinary,
        }
    }

    /// With what `best` leaves to be taken, and what follows.
    pub fn in_full(state: GameState, best: Move, reason: Reason) -> Self {
        let plain = Self::plain(best, reason);
        let line = plain.line(state);
        let is_a_long_win = matches!(reason, Reason::WinsGame { .. } | Reason::WinsPiece { .. });
        let is_telling = |answer: &Move| {
            if answer.is_jump() { !reason.tells_what_is_given() } else { is_a_long_win }
        };
        let answer = line.get(1).copied().filter(is_telling);
        let (gives, takes) = given_and_taken(&line);
        let is_beside_the_point = match reason {
            Reason::HoldsOut | Reason::LosesAtOnce => true,
            // The piece is lost later, so these jumps would promise a swap.
            Reason::LesserEvil | Reason::CannotSaveAll | Reason::GivesBackItsLead => gives <= takes,
            _ => false,
        };
        if is_beside_the_point {
            return plain;
        }
        let follow_up = answer.and(line.get(2).copied());
        let are_jumps = |until| {
            line.get(1..until).is_some_and(|next: &[Move]| next.iter().all(|next| next.is_jump()))
        };
        let goes_on = are_jumps(4) || (are_jumps(3) && gives != takes);
        if goes_on && answer.is_some() && !is_a_long_win {
            let jumps = line[1..].iter().take_while(|next| next.is_jump()).count();
            return Self { answer, tally: Some(given_and_taken(&line[..=jumps])), ..plain };
        }
        Self { answer, follow_up, ..plain }
    }

    /// Of the best moves, the one that is easiest to explain.
    pub fn of(game: &Game, ranking: &Ranking) -> Self {
        let is_decided =
            ranking.is_won() || ranking.is_lost() || ranking.solution_of(ranking.best).is_some();
        let candidates =
            ranking.as_good().into_iter().take(if is_decided { 1 } else { MOST_CANDIDATES });
        let reasons = candidates.map(|candidate| (candidate, reason_for(game, ranking, candidate)));
        let (best, reason) = reasons
            .min_by_key(|(_, reason)| reason.vagueness())
            .unwrap_or((ranking.best, Reason::LesserEvil));

        let state = GameState::of(game);

        let needs_a_contrast =
            reason.is_vague() && (reason == Reason::Resists || !ranking.is_bad());
        let situation = match reason {
            Reason::HoldsOut => pitfall(state, ranking, best).unwrap_or(Situation::Ordinary),
            Reason::LosesAtOnce => Situation::Ordinary,
            _ if ranking.is_lost() => Situation::Lost,
            _ if ranking.is_hopeless() => Situation::Hopeless,
            _ => match needs_a_contrast.then(|| pitfall(state, ranking, best)).flatten() {
                Some(pitfall) => pitfall,
                None if ranking.is_bad() => Situation::Bad,
                None => Situation::Ordinary,
            },
        };
        Self { situation, ..Self::in_full(state, best, reason) }
    }

    /// The play that shows the reason, as far as its point and no further.
    pub fn line(self, state: GameState) -> Vec<Move> {
        let until = |least| state.line(self.best, quickest(state, self.best, least).unwrap_or(1));
        match self.reason {
            Reason::WinsGame { moves } => state.line(self.best, 2 * moves - 1),
            Reason::Gains { .. } | Reason::Fork(_) | Reason::Trap(_) | Reason::WinsPiece { .. } => {
                until(Payoff::Pieces(1))
            }
            Reason::WinsItBack => until(Payoff::EVEN),
            Reason::LeadsToKing { moves } => state.line_to_a_king(self.best, moves),
            _ => state.line(self.best, 1),
        }
    }
}

/// The other move of the same piece if that loses one, or else the move that does so soonest.
fn pitfall(state: GameState, ranking: &Ranking, best: Move) -> Option<Situation> {
    // In a lost game, the worths only count the moves that are left.
    let least = if ranking.is_lost() { 1 } else { MISTAKE };
    let is_plainly_worse =
        |&other: &Move| ranking.worth_of(best) - ranking.worth_of(other) >= least;
    let lines =
        ranking.worse().filter(is_plainly_worse).filter_map(|other| refutation(state, other));
    match lines.min_by_key(|line| (line[0].from() != best.from(), line.len()))?[..] {
        [tempting, answer, ..] if is_safe(state, best) => {
            Some(Situation::Pitfall { tempting, answer })
        }
        _ => None,
    }
}
