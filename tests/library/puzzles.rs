//! Proves the puzzles sound, by a search that shares nothing with the engine or their generator.

use std::collections::HashSet;

use checkers::{
    Game, Move, Position, Rules, Side, Square, Squares,
    pdn::{Reader, Record},
};

const FILES: [(Rules, &str); 2] = [
    (Rules::SingleJump, include_str!("../../src/coach/puzzles/single-jump.pdn")),
    (Rules::English, include_str!("../../src/coach/puzzles/english.pdn")),
];
const THEMES: [&str; 5] = ["capture", "fork", "trap", "sacrifice", "finish"];

fn read(text: &str) -> Vec<Record> {
    Reader::new(text.as_bytes()).unwrap().map(Result::unwrap).collect()
}

fn all_puzzles() -> impl Iterator<Item = Record> {
    FILES.into_iter().flat_map(|(_, text)| read(text))
}

fn level(puzzle: &Record) -> usize {
    puzzle.tag("Level").unwrap().parse().unwrap()
}

fn lead(position: Position) -> isize {
    let count = |side| position.pieces(side).len().cast_signed();
    count(Side::Black) - count(Side::White)
}

/// Whether, against any defence, Black has won or added to its lead at the game's start, after
/// `depth` plies from `position` and any jumps that are then waiting.
fn works(game: &Game, position: Position, depth: usize) -> bool {
    let rules = game.rules();
    if depth == 0 && position.jumpers().is_empty() && !position.legal_moves(rules).is_empty() {
        return lead(position) > lead(game.start());
    }
    // With no move, `any` is false and `all` is true: the side to move has lost.
    let mut successors = position.successors(rules);
    let goes_on_working = |(_, next)| works(game, next, depth.saturating_sub(1));
    match position.turn() {
        Side::Black => successors.any(goes_on_working),
        Side::White => successors.all(goes_on_working),
    }
}

#[test]
fn no_other_first_move_works() {
    for puzzle in all_puzzles() {
        let game = &puzzle.game;
        let first = game.moves().next().unwrap();
        assert!(game.start().legal_moves(game.rules()).len() > 1, "no choice in\n{puzzle}");
        let others = game.start().successors(game.rules()).filter(|&(other, _)| other != first);
        for (other, next) in others {
            for depth in 1..=game.moves().len() + 1 {
                assert!(!works(game, next, depth - 1), "{other} works at {depth} in\n{puzzle}");
            }
        }
    }
}

#[test]
fn every_move_of_the_solver_works() {
    for puzzle in all_puzzles() {
        let game = &puzzle.game;
        for (played, position) in game.positions().enumerate().skip(1).step_by(2) {
            let left = game.moves().len() - played;
            assert!(works(game, position, left), "ply {played} fails in\n{puzzle}");
            assert!(works(game, position, left + 1), "ply {played} does not last in\n{puzzle}");
        }
    }
}

#[test]
fn solutions_end_with_the_gain_on_the_board() {
    for puzzle in all_puzzles() {
        let game = &puzzle.game;
        let end = game.position();
        assert_eq!(game.start().turn(), Side::Black, "{puzzle}");
        assert_eq!(end.turn(), Side::White, "{puzzle}");
        assert!(end.jumpers().is_empty(), "{puzzle}");
        assert!(game.legal_moves().is_empty() || lead(end) > lead(game.start()), "{puzzle}");
    }
}

#[test]
fn files_are_as_the_writer_gives_them() {
    for (rules, text) in FILES {
        let puzzles = read(text);
        let written: Vec<_> = puzzles.iter().map(Record::to_string).collect();
        assert!(
            written.iter().flat_map(|one| one.lines().chain([""])).eq(text.lines().chain([""]))
        );
        assert!(puzzles.iter().all(|puzzle| puzzle.game.rules() == rules));
    }
}

#[test]
fn levels_are_full_and_rise_in_length() {
    for (rules, text) in FILES {
        let puzzles = read(text);
        assert!((200..=250).contains(&puzzles.len()), "{rules}");
        assert!(puzzles.is_sorted_by_key(level), "{rules}");
        for wanted in 1..=5 {
            let count = puzzles.iter().filter(|puzzle| level(puzzle) == wanted).count();
            assert!(count >= 40, "{rules} has {count} at level {wanted}");
        }
        for puzzle in &puzzles {
            assert_eq!(puzzle.game.moves().len(), [1, 3, 3, 5, 7][level(puzzle) - 1], "{puzzle}");
        }
    }
}

#[test]
fn no_two_puzzles_are_alike() {
    for (_, text) in FILES {
        let puzzles = read(text);
        let mut solutions = HashSet::new();
        for (index, puzzle) in puzzles.iter().enumerate() {
            let solution: Vec<_> = puzzle.game.moves().collect();
            assert!(solutions.insert(solution), "a repeated solution in\n{puzzle}");
            for other in &puzzles[..index] {
                let (ours, theirs) = (puzzle.game.start(), other.game.start());
                let differing =
                    Square::all().filter(|&at| ours.piece_at(at) != theirs.piece_at(at));
                assert!(differing.count() >= 5, "{puzzle}\nis like\n{other}");
            }
        }
    }
}

#[test]
fn every_theme_is_used() {
    for (rules, text) in FILES {
        let puzzles = read(text);
        let used: HashSet<_> = puzzles.iter().map(|puzzle| puzzle.tag("Theme").unwrap()).collect();
        assert_eq!(used, HashSet::from(THEMES), "{rules}");
    }
}

#[test]
fn themes_are_true() {
    for puzzle in all_puzzles() {
        let game = &puzzle.game;
        let is_true = match puzzle.tag("Theme").unwrap() {
            "capture" => game.moves().next().is_some_and(Move::is_jump),
            "fork" => is_fork(game),
            "trap" => is_trap(game),
            "sacrifice" => game.positions().any(|position| lead(position) < lead(game.start())),
            "finish" => game.legal_moves().is_empty(),
            _ => false,
        };
        assert!(is_true, "{puzzle}");
    }
}

/// Whether the piece that jumps last had two ways to jump before White's last move.
fn is_fork(game: &Game) -> bool {
    let set = game.positions().nth_back(2).unwrap();
    let attacker = game.moves().next_back().unwrap().from();
    let pieces = Square::all().filter_map(|square| Some((square, set.piece_at(square)?)));
    let threats = Position::new(Side::Black, pieces).unwrap().legal_moves(game.rules());
    let jumps = threats.iter().filter(|threat| threat.is_jump() && threat.from() == attacker);
    let landings: Squares = jumps.filter_map(|jump| jump.path().nth(1)).collect();
    landings.len() >= 2
}

/// Whether one piece can be taken whatever White's last move is.
fn is_trap(game: &Game) -> bool {
    let set = game.positions().nth_back(2).unwrap();
    set.pieces(Side::White).iter().any(|victim| {
        set.successors(game.rules()).all(|(defence, next)| {
            let square = if defence.from() == victim { defence.to() } else { victim };
            next.legal_moves(game.rules()).iter().any(|jump| jump.captured().contains(square))
        })
    })
}
