//! Solved endings agree with an independent count, and the levels finish what they have won.

use std::sync::atomic::AtomicBool;

use checkers::{
    Game, Outcome, Piece, Position, Rank, Rules, Side, Square,
    engine::{Engine, Level, Limit, Solution},
};

const BOTH_RULES: [Rules; 2] = [Rules::SingleJump, Rules::English];
const KINDS: [Piece; 4] = [
    Piece { side: Side::Black, rank: Rank::Man },
    Piece { side: Side::Black, rank: Rank::King },
    Piece { side: Side::White, rank: Rank::Man },
    Piece { side: Side::White, rank: Rank::King },
];
static NEVER: AtomicBool = AtomicBool::new(false);

/// Like pieces are placed in the order of their squares, so that no position comes twice.
fn each_placing(
    pieces: &[Piece],
    placed: &mut Vec<(Square, Piece)>,
    visit: &mut impl FnMut(Position),
) {
    let Some((&piece, rest)) = pieces.split_first() else {
        return Position::new(Side::Black, placed.iter().copied()).into_iter().for_each(visit);
    };
    let twin = placed.last().filter(|&&(_, last)| last == piece).map(|&(square, _)| square);
    let far_row = if piece.side == Side::Black { 7 } else { 0 };
    for square in Square::all().filter(|&square| Some(square) > twin) {
        if piece.rank == Rank::King || square.cell().row() != far_row {
            placed.push((square, piece));
            each_placing(rest, placed, visit);
            placed.pop();
        }
    }
}

/// Returns how many rows have that many pieces.
fn check_the_rows_of(size: usize) -> usize {
    let (mut engine, mut checked) = (Engine::new(), 0);
    for row in include_str!("../data/endings.tsv").lines().skip(1) {
        let fields: Vec<_> = row.split('\t').collect();
        let rules = fields[0].parse().unwrap();
        let numbers: Vec<usize> = fields[1..9].iter().map(|field| field.parse().unwrap()).collect();
        let pieces: Vec<_> =
            KINDS.iter().zip(&numbers).flat_map(|(&kind, &count)| vec![kind; count]).collect();
        if pieces.len() != size {
            continue;
        }
        let mut solve = |position| engine.solve(rules, position, &NEVER).unwrap();
        let [mut wins, mut draws, mut losses, mut longest] = [0; 4];
        each_placing(&pieces, &mut Vec::new(), &mut |position| match solve(position) {
            Solution::Win(moves) => (wins, longest) = (wins + 1, longest.max(moves.into())),
            Solution::Draw => draws += 1,
            Solution::Loss(_) => losses += 1,
        });
        assert_eq!([wins, draws, losses, longest], numbers[4..], "{row}");
        if wins > 0 {
            assert_eq!(solve(fields[9].parse().unwrap()).to_string(), format!("win:{longest}"));
        }
        checked += 1;
    }
    checked
}

#[test]
fn endings_of_two_and_three_pieces_match_the_count() {
    assert_eq!((check_the_rows_of(2), check_the_rows_of(3)), (8, 24));
}

#[test]
#[ignore = "it needs a release build"]
fn endings_of_four_pieces_match_the_count() {
    assert_eq!(check_the_rows_of(4), 50);
}

#[test]
fn it_has_no_answer_for_five_pieces_or_when_it_is_stopped() {
    let (mut engine, rules) = (Engine::new(), Rules::English);
    let mut solve =
        |fen: &str, stop| engine.solve(rules, fen.parse().unwrap(), &AtomicBool::new(stop));
    assert_eq!(solve("B:WK28,K32:BK1,K2,K4", false), None);
    assert_eq!(solve("W:WK31,K32:BK19", true), None);
    assert_eq!(solve("W:WK31,K32:BK19", false), Some(Solution::Win(33)));
    assert_eq!(solve("B:W:BK1,K2,K3,K4", false), Some(Solution::Win(1)));
    assert_eq!(solve("W:W:BK1,K2,K3,K4", false), Some(Solution::Loss(0)));
}

/// Black has so many kings, and White one fewer. Neither can take at once.
fn kings(random: &mut fastrand::Rng, count: usize) -> Position {
    loop {
        let mut squares: Vec<_> = Square::all().collect();
        random.shuffle(&mut squares);
        let pieces = [vec![KINDS[1]; count], vec![KINDS[3]; count - 1]].concat();
        let with = |turn| Position::new(turn, squares.iter().copied().zip(pieces.clone())).unwrap();
        if Side::BOTH.into_iter().all(|turn| with(turn).jumpers().is_empty()) {
            return with(Side::Black);
        }
    }
}

/// Against `master`, who claims a draw as soon as it can.
fn black_wins(level: Level, mut game: Game, nodes: u64, engines: &mut [Engine; 2]) -> bool {
    while game.outcome().is_none() && game.claim().is_none() {
        let player = usize::from(game.position().turn() == Side::White);
        let (level, seed) = ([level, Level::Master][player], game.moves().len() as u64);
        let chosen = engines[player].choose(&game, level, Limit::Nodes(nodes), seed, &NEVER);
        game.play(chosen.unwrap()).unwrap();
    }
    game.outcome().and_then(Outcome::winner) == Some(Side::Black)
}

fn check_that_it_finishes(level: Level, count: usize, games: usize, nodes: u64) {
    let (mut engines, mut random) = ([Engine::new(), Engine::new()], fastrand::Rng::with_seed(1));
    for rules in BOTH_RULES {
        for _ in 0..games {
            let game = Game::from_position(rules, kings(&mut random, count));
            assert!(
                black_wins(level, game.clone(), nodes, &mut engines),
                "{rules} {}",
                game.position()
            );
        }
    }
}

#[test]
fn medium_finishes_two_kings_against_one() {
    check_that_it_finishes(Level::Medium, 2, 20, 1000);
}

#[test]
#[ignore = "it needs a release build"]
fn hard_finishes_three_kings_against_two() {
    check_that_it_finishes(Level::Hard, 3, 5, 300_000);
}
