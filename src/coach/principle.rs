//! Good habits, for a move that has no sharper reason.

use checkers::{Move, Square};

use super::{
    Harm, Ranking, Reason,
    tactics::{GameState, rows_to_go},
};

const CENTRE: [u8; 4] = [14, 15, 18, 19];
const DOUBLE_CORNERS: [u8; 4] = [1, 5, 28, 32];

pub fn of(state: GameState, ranking: &Ranking) -> Option<Reason> {
    let best = ranking.best;
    // A habit explains a move only if no other keeps it too.
    let habits: [fn(GameState, Move) -> Option<Reason>; 3] = [double_corner, backing_up, centre];
    let is_alone = |habit: &fn(GameState, Move) -> Option<Reason>| {
        state.moves().all(|(rival, _)| rival == best || habit(state, rival).is_none())
    };
    let own = habits.into_iter().filter(is_alone).find_map(|habit| habit(state, best));
    own.or_else(|| bad_habit(state, ranking)).or_else(|| progress(state, best))
}

fn is_king(state: GameState, played: Move) -> bool {
    state.position.kings().contains(played.from())
}

fn enters(played: Move, squares: [u8; 4]) -> bool {
    squares.contains(&played.to().number()) && !squares.contains(&played.from().number())
}

fn double_corner(state: GameState, played: Move) -> Option<Reason> {
    (is_king(state, played) && state.lead() < 0 && enters(played, DOUBLE_CORNERS))
        .then_some(Reason::ReachesDoubleCorner)
}

pub fn is_in_a_double_corner(square: Square) -> bool {
    DOUBLE_CORNERS.contains(&square.number())
}

fn centre(_: GameState, played: Move) -> Option<Reason> {
    enters(played, CENTRE).then_some(Reason::TakesCentre)
}

fn is_on_the_edge(square: Square) -> bool {
    matches!(square.cell().column(), 0 | 7)
}

/// The piece must be in the other half of the board or next to it, where it can be attacked.
fn backing_up(state: GameState, played: Move) -> Option<Reason> {
    let side = state.position.turn();
    let is_backed = |&friend: &Square| {
        let is_just_ahead = rows_to_go(friend, side) + 1 == rows_to_go(played.to(), side)
            && distance(friend, played.to()) == 1;
        is_just_ahead
            && friend != played.from()
            && !is_on_the_edge(friend)
            && (1..=4).contains(&rows_to_go(friend, side))
    };
    state.position.pieces(side).iter().find(is_backed).map(Reason::BacksUp)
}

/// The worst rival that does what the best move does not.
fn bad_habit(state: GameState, ranking: &Ranking) -> Option<Reason> {
    let side = state.position.turn();
    let other_men = state.position.pieces(!side) - state.position.kings();
    let harm = |played: Move| {
        if !is_king(state, played) && rows_to_go(played.from(), side) == 7 && !other_men.is_empty()
        {
            Some(Harm::LeavesBackRow)
        } else {
            is_on_the_edge(played.to()).then_some(Harm::GoesToEdge)
        }
    };
    let own = harm(ranking.best);
    let (rival, harm) = ranking
        .worse()
        .find_map(|rival| Some((rival, harm(rival).filter(|&harm| Some(harm) != own)?)))?;
    Some(Reason::Avoids { rival, harm, has_equals: ranking.as_good().len() > 1 })
}

fn progress(state: GameState, best: Move) -> Option<Reason> {
    let side = state.position.turn();
    if !is_king(state, best) {
        let rows = usize::from(rows_to_go(best.to(), side));
        return (1..=3).contains(&rows).then_some(Reason::Advances { rows });
    }
    let nearest = state
        .after(best)
        .position
        .pieces(!side)
        .iter()
        .min_by_key(|&other| distance(other, best.to()))?;
    let is_nearer = distance(nearest, best.to()) < distance(nearest, best.from());
    (is_nearer && state.lead() >= 0).then_some(Reason::Approaches(nearest))
}

/// In a king's steps.
fn distance(one: Square, other: Square) -> u8 {
    let (one, other) = (one.cell(), other.cell());
    one.row().abs_diff(other.row()).max(one.column().abs_diff(other.column()))
}
