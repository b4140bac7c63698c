//! Good habits, for a move that has no sharper reason.

use checkers::{Move, Position, Side, Square, Squares};

use super::{
    Reason,
    tactics::{GameState, rows_to_go},
};

const CENTRE: [u8; 4] = [14, 15, 18, 19];
const DOUBLE_CORNERS: [u8; 4] = [1, 5, 28, 32];

const HABITS: [fn(GameState, Move) -> Option<Reason>; 8] =
    [double_corner, progress, backing_up, centre, backed, nearer_the_centre, together, shelter];

pub fn all_of(state: GameState, played: Move) -> impl Iterator<Item = Reason> {
    HABITS.iter().filter_map(move |habit| habit(state, played))
}

/// One that `played`, a safe step, really shows. In an ending whose result is known, only those
/// that bear on it.
pub fn of(state: GameState, played: Move, is_decided: bool) -> Option<Reason> {
    let shown = HABITS[..if is_decided { 2 } else { HABITS.len() }]
        .iter()
        .find_map(|habit| habit(state, played));
    shown.or((!is_decided).then_some(Reason::StaysOutOfReach))
}

pub fn is_a_habit(reason: Reason) -> bool {
    matches!(
        reason,
        Reason::BacksUp(_)
            | Reason::IsBackedBy(_)
            | Reason::TakesCentre
            | Reason::NearsCentre
            | Reason::KeepsTogether
            | Reason::KeepsBackRow
            | Reason::ReachesEdge
            | Reason::Approaches(_)
            | Reason::Advances { .. }
            | Reason::StaysOutOfReach
    )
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

pub fn is_in_the_centre(square: Square) -> bool {
    CENTRE.contains(&square.number())
}

/// The men of `side` that are still on its back row.
pub fn guards(position: Position, side: Side) -> Squares {
    let men = position.pieces(side) - position.kings();
    men.iter().filter(|&man| rows_to_go(man, !side) == 0).collect()
}

/// In an ending, other things matter more.
fn is_crowded(state: GameState) -> bool {
    Side::BOTH.iter().all(|&side| state.position.pieces(side).len() > 4)
}

fn centre(state: GameState, played: Move) -> Option<Reason> {
    (enters(played, CENTRE) && is_crowded(state)).then_some(Reason::TakesCentre)
}

fn is_on_the_edge(square: Square) -> bool {
    matches!(square.cell().column(), 0 | 7)
}

/// Whether, after `played`, an enemy could step up to `front`, and would jump it if `back` were empty.
fn shields(state: GameState, played: Move, front: Square, back: Square) -> bool {
    let (after, enemy) = (state.after(played), !state.position.turn());
    let is_forward = rows_to_go(back, enemy) < rows_to_go(front, enemy);
    let [front, back] = [front, back].map(Square::cell);
    after.moves().any(|(attack, then)| {
        let from = attack.to().cell();
        from.row() + back.row() == 2 * front.row()
            && from.column() + back.column() == 2 * front.column()
            && (is_forward || then.position.kings().contains(attack.to()))
    })
}

fn neighbours(state: GameState, played: Move) -> impl Iterator<Item = Square> {
    let friends = state.position.pieces(state.position.turn()) - played.from().into();
    friends.iter().filter(move |&friend| distance(friend, played.to()) == 1)
}

fn backing_up(state: GameState, played: Move) -> Option<Reason> {
    neighbours(state, played)
        .find(|&friend| shields(state, played, friend, played.to()))
        .map(Reason::BacksUp)
}

fn backed(state: GameState, played: Move) -> Option<Reason> {
    neighbours(state, played)
        .find(|&friend| shields(state, played, played.to(), friend))
        .map(Reason::IsBackedBy)
}

fn nearer_the_centre(state: GameState, played: Move) -> Option<Reason> {
    let off_centre = |line: u8| (2 * line).abs_diff(7);
    let [from, to] = [played.from(), played.to()].map(Square::cell);
    let is_nearer = off_centre(to.column()) < off_centre(from.column()).min(4)
        && off_centre(to.row()) <= off_centre(from.row());
    (is_nearer && is_crowded(state) && (!is_king(state, played) || state.lead() <= 0))
        .then_some(Reason::NearsCentre)
}

/// Men at home keep the other side's men from crowning, and nothing can jump a piece on the edge.
fn shelter(state: GameState, played: Move) -> Option<Reason> {
    let (position, side) = (state.position, state.position.turn());
    let guards = guards(position, side);
    let has_a_use = !(position.pieces(!side) - position.kings()).is_empty();
    if guards.len() >= 2 && has_a_use && !guards.contains(played.from()) {
        Some(Reason::KeepsBackRow)
    } else {
        (is_on_the_edge(played.to()) && !is_king(state, played)).then_some(Reason::ReachesEdge)
    }
}

/// Whether the man could step on to its crown untaken, if the other side stood still.
fn has_an_open_way(state: GameState, step: Move) -> bool {
    let after = state.after(step);
    let goes_on =
        |(next, _): (Move, _)| next.from() == step.to() && has_an_open_way(after.passed(), next);
    after.targets().is_empty()
        && (state.position.crowns(step) || after.passed().moves().any(goes_on))
}

fn together(state: GameState, played: Move) -> Option<Reason> {
    (!is_king(state, played) && neighbours(state, played).next().is_some())
        .then_some(Reason::KeepsTogether)
}

fn progress(state: GameState, best: Move) -> Option<Reason> {
    let side = state.position.turn();
    if !is_king(state, best) {
        let rows = usize::from(rows_to_go(best.to(), side));
        return ((1..=2).contains(&rows) && has_an_open_way(state, best))
            .then_some(Reason::Advances { rows });
    }
    // A piece on the rim cannot be jumped. Only a last few kings can be driven off it.
    let others = state.position.pieces(!side);
    let is_a_hunt = state.lead() > 0 && (others - state.position.kings()).is_empty();
    let is_on_the_rim =
        |other: Square| is_on_the_edge(other) || matches!(other.cell().row(), 0 | 7);
    let prey = others.iter().filter(|&other| is_a_hunt || !is_on_the_rim(other));
    let nearest = prey.min_by_key(|&other| distance(other, best.to()))?;
    let is_nearer = distance(nearest, best.to()) < distance(nearest, best.from());
    (is_nearer && state.lead() >= 0).then_some(Reason::Approaches(nearest))
}

/// In a king's steps.
fn distance(one: Square, other: Square) -> u8 {
    let (one, other) = (one.cell(), other.cell());
    one.row().abs_diff(other.row()).max(one.column().abs_diff(other.column()))
}
