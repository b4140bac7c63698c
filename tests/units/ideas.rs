//! The positions that teach each idea.

use checkers::{Move, Side};

use crate::coach::{can_force, lead};
use checkers::{Game, Position, Rules, coach::Idea};

/// Whether `first` does what `idea` asks for, against any defence.
fn works(idea: Idea, start: Position, rules: Rules, (first, after): (Move, Position)) -> bool {
    let forces = |plies, holds: &dyn Fn(Position) -> bool| {
        can_force(after, rules, Side::Black, plies, holds)
    };
    let gain = |end| lead(end, Side::Black) - lead(start, Side::Black);
    let kings = |at: Position| (at.kings() & at.pieces(Side::Black)).len();
    let is_gone = |end: Position| end.pieces(Side::White).len() < start.pieces(Side::White).len();
    match idea {
        Idea::SafeStep | Idea::BackUp | Idea::Rescue => forces(6, &|end| gain(end) >= 0),
        Idea::Swap => forces(0, &|end| gain(end) >= 0 && is_gone(end)),
        Idea::Centre => {
            [14, 15, 18, 19].contains(&first.to().number()) && forces(6, &|end| gain(end) >= 0)
        }
        Idea::BackRow => {
            forces(3, &|end| (end.kings() & end.pieces(Side::White)).is_empty() && gain(end) >= 0)
        }
        Idea::TwoForOne | Idea::Fork | Idea::Trap | Idea::Squeeze => {
            forces(6, &|end| gain(end) > 0)
        }
        Idea::Race => {
            first.to().cell().row() == 6
                && forces(2, &|end| kings(end) > kings(start) && gain(end) >= 0)
        }
        Idea::Hunt => forces(2, &|_| false),
    }
}

fn shows(idea: Idea, game: &Game) -> bool {
    let (start, rules, first) = (game.start(), game.rules(), game.moves().next().unwrap());
    let after = game.positions().nth(1).unwrap();
    let (threats, attacks) = (start.passed().legal_moves(rules), after.passed().legal_moves(rules));
    let taken = Side::BOTH.map(|side| game.captures(side));
    match idea {
        Idea::Squeeze => taken == [1, 0] && !attacks[0].is_jump(),
        Idea::BackRow => after.pieces(Side::Black).iter().any(|guard| guard.cell().row() == 0),
        Idea::SafeStep | Idea::Centre => !threats[0].is_jump(),
        Idea::BackUp => threats[0].is_jump() && threats[0].to() == first.to(),
        Idea::Rescue => threats[0].captured().contains(first.from()),
        Idea::Swap => taken == [1, 1] && lead(start, Side::Black) > 0,
        Idea::TwoForOne => taken == [2, 1],
        Idea::Fork => taken == [1, 0] && attacks.len() == 2,
        Idea::Trap => taken == [1, 0] && attacks.len() == 1,
        Idea::Race => game.last_move().is_some_and(|(at, last)| at.crowns(last)),
        Idea::Hunt => game.outcome().is_some(),
    }
}

#[test]
fn each_position_shows_its_idea_and_has_one_first_move_that_works() {
    let mut unsound = Vec::new();
    for (idea, rules) in
        Idea::ALL.into_iter().flat_map(|idea| [(idea, Rules::SingleJump), (idea, Rules::English)])
    {
        assert!(idea.tasks(rules).len() == 3 && idea.practice(rules).count() >= 4, "{idea:?}");
        for game in idea.games(rules) {
            let start = game.start();
            let working = start.successors(rules).filter(|&next| works(idea, start, rules, next));
            let working: Vec<_> = working.map(|(first, _)| first).collect();
            if !game.moves().take(1).eq(working) || !shows(idea, &game) {
                unsound.push(format!("{rules} {} {start}", idea.name()));
            }
        }
    }
    assert!(unsound.is_empty(), "{unsound:#?}");
}
