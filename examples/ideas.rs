//! Prints positions for each idea, as lines of `src/coach/puzzles/ideas.tsv`. They are scattered at
//! random from a fixed seed, and kept if exactly one first move does what the idea asks.
//! The tests prove them by a stricter search, which refuses a few.

use std::collections::HashSet;

use checkers::{
    Move, Position, Rules, Side, Square,
    coach::{
        GameState, Idea, Payoff,
        principle::{guards, is_in_the_centre},
        proof::quickest,
        rows_to_go,
    },
};

const EACH: usize = 14;

fn scatter(idea: Idea, random: &mut fastrand::Rng) -> Option<Position> {
    let mut squares: Vec<_> = Square::all().collect();
    random.shuffle(&mut squares);
    let (black, white) = match idea {
        Idea::Hunt => (2, 1),
        Idea::Swap => (random.usize(3..=4), 2),
        Idea::TwoForOne => (random.usize(3..=4), random.usize(3..=4)),
        Idea::Fork => (2, random.usize(2..=3)),
        _ => (random.usize(2..=3), random.usize(2..=3)),
    };
    let mut list = |count, kings| {
        let piece = |(place, square)| format!("{}{square}", if place < kings { "K" } else { "" });
        squares.drain(..count).enumerate().map(piece).collect::<Vec<_>>().join(",")
    };
    let kings = match idea {
        Idea::Hunt => (2, 1),
        Idea::Fork => (1, 0),
        Idea::Race => (0, 1),
        _ => (0, 0),
    };
    let position: Position =
        format!("B:W{}:B{}", list(white, kings.1), list(black, kings.0)).parse().ok()?;
    // A man that falls on his crowning row is read as a king.
    (position.kings().len() == kings.0 + kings.1).then_some(position)
}

fn allows_a_king(state: GameState, first: Move) -> bool {
    let after = state.after(first);
    after.moves().any(|(answer, _)| (1..=2).any(|moves| after.forces_a_king(answer, moves)))
}

/// Whether `first` does what the idea asks for, against any defence.
fn works(idea: Idea, state: GameState, first: Move) -> bool {
    let is_safe = || state.payoff(first, 7) >= Payoff::EVEN;
    match idea {
        Idea::SafeStep | Idea::BackUp | Idea::Rescue => is_safe(),
        Idea::Centre => is_in_the_centre(first.to()) && is_safe(),
        Idea::BackRow => !allows_a_king(state, first) && is_safe(),
        Idea::Swap => {
            !state.after(first).targets().is_empty() && state.payoff(first, 1) >= Payoff::EVEN
        }
        Idea::TwoForOne | Idea::Fork | Idea::Trap | Idea::Squeeze => {
            state.payoff(first, 7) > Payoff::EVEN
        }
        Idea::Race => state.forces_a_king(first, 2),
        Idea::Hunt => state.payoff(first, 3) == Payoff::Win,
    }
}

/// The solution, if the position shows the idea plainly.
fn solution(idea: Idea, state: GameState) -> Option<Vec<Move>> {
    let moves: Vec<_> = state.moves().map(|(first, _)| first).collect();
    let threat = state.passed().moves().next()?.0;
    let needs_a_threat = matches!(idea, Idea::BackUp | Idea::Rescue);
    if moves.len() < 3 || moves[0].is_jump() || threat.is_jump() != needs_a_threat {
        return None;
    }
    // A quick look spares most of the searches.
    let attacks_after =
        |first| state.after(first).passed().moves().filter(|(next, _)| next.is_jump()).count();
    let is_promising = |&first: &Move| match idea {
        Idea::Fork => attacks_after(first) == 2 && state.payoff(first, 3) > Payoff::EVEN,
        Idea::Trap | Idea::Squeeze | Idea::Hunt => state.payoff(first, 3) > Payoff::EVEN,
        Idea::TwoForOne => {
            !state.after(first).targets().is_empty() && state.payoff(first, 5) > Payoff::EVEN
        }
        Idea::Race => state.forces_a_king(first, 2),
        Idea::BackRow => {
            guards(state.position, Side::Black).contains(first.from())
                && allows_a_king(state, first)
        }
        _ => true,
    };
    if !moves.iter().any(is_promising) {
        return None;
    }
    let mut working = moves.iter().copied().filter(|&first| works(idea, state, first));
    let first = working.next().filter(|_| working.next().is_none())?;
    let after = state.after(first);
    let line = match idea {
        Idea::Race => state.line_to_a_king(first, 2),
        Idea::Hunt => state.line(first, 3),
        Idea::Swap => state.line(first, 1),
        Idea::TwoForOne | Idea::Fork | Idea::Trap | Idea::Squeeze => {
            state.line(first, quickest(state, first, Payoff::Pieces(1))?)
        }
        _ => vec![first],
    };
    let taken = [0, 1].map(|start| {
        line.iter().skip(start).step_by(2).map(|next| next.captured().len()).sum::<usize>()
    });
    let attacks = after.passed().moves().filter(|(next, _)| next.is_jump()).count();
    let is_quiet = after.targets().is_empty();
    let is_short = line.len() == 3 && taken == [1, 0];
    let shows = match idea {
        Idea::SafeStep => {
            is_quiet
                && moves
                    .iter()
                    .all(|&other| other == first || !state.after(other).targets().is_empty())
        }
        Idea::BackUp => is_quiet && threat.to() == first.to(),
        Idea::Rescue => is_quiet && threat.captured().contains(first.from()),
        Idea::Centre => {
            is_quiet
                && !is_in_the_centre(first.from())
                && moves.iter().any(|&other| {
                    is_in_the_centre(other.to()) && !state.after(other).targets().is_empty()
                })
        }
        Idea::BackRow => {
            is_quiet
                && moves.iter().all(|&other| {
                    other == first
                        || (guards(state.position, Side::Black).contains(other.from())
                            && allows_a_king(state, other))
                })
        }
        Idea::Swap => line.len() == 3 && taken == [1, 1],
        // The second piece must be attacked, and not only left with no safe move.
        Idea::TwoForOne => {
            !is_quiet
                && taken == [2, 1]
                && (line.len() == 3
                    || (line.len() == 5
                        && line[..3]
                            .iter()
                            .fold(state, |at, &next| at.after(next))
                            .passed()
                            .targets()
                            .contains(line[4].captured().iter().next()?)))
        }
        Idea::Fork => is_short && attacks == 2,
        Idea::Trap => is_short && attacks == 1,
        Idea::Squeeze => is_short && attacks == 0 && after.moves().count() > 1,
        Idea::Race => {
            line.len() == 3
                && taken == [0, 0]
                && is_quiet
                && state.payoff(first, 3) >= Payoff::EVEN
                && moves.iter().filter(|other| rows_to_go(other.to(), Side::Black) == 1).count() > 1
        }
        Idea::Hunt => line.len() == 3,
    };
    shows.then_some(line)
}

fn main() {
    for rules in [Rules::SingleJump, Rules::English] {
        for idea in Idea::ALL {
            let (mut random, mut seen) = (fastrand::Rng::with_seed(1), HashSet::new());
            let positions = (0..20_000_000).filter_map(|_| scatter(idea, &mut random));
            let solved = positions.filter_map(|position| {
                Some((position, solution(idea, GameState { position, rules })?))
            });
            for (position, line) in solved.filter(|&(position, _)| seen.insert(position)).take(EACH)
            {
                let line: Vec<_> = line.iter().map(ToString::to_string).collect();
                println!("{rules}\t{}\t{position}\t{}", idea.name(), line.join(" "));
            }
        }
    }
}
