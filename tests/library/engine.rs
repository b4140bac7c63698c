//! The engine finds wins, finishes them, and stops when it is told to.

use std::sync::atomic::AtomicBool;

use checkers::{
    Game, Piece, Position, Rank, Rules, Side, Square,
    engine::{Analysis, Engine, Level, Limit, Score},
};

const BOTH_RULES: [Rules; 2] = [Rules::SingleJump, Rules::English];
static NEVER: AtomicBool = AtomicBool::new(false);

fn analyse(engine: &mut Engine, game: &Game, nodes: u64) -> Analysis {
    engine.analyse(game, Limit::Nodes(nodes), &NEVER).unwrap()
}

/// By trying everything: whether the mover wins or loses within `plies`, and how soon at best.
fn solve(game: &mut Game, plies: u16) -> Option<Score> {
    let moves = game.legal_moves();
    if moves.is_empty() || plies == 0 {
        return moves.is_empty().then_some(Score::Loss(0));
    }
    let (mut quickest, mut longest) = (None::<u16>, Some(0));
    for &legal in moves.iter() {
        game.play(legal).unwrap();
        match solve(game, plies - 1) {
            Some(Score::Loss(left)) => {
                quickest = Some(quickest.map_or(left, |least| least.min(left)))
            }
            Some(Score::Win(left)) => longest = longest.map(|most| most.max(left)),
            _ => longest = None,
        }
        game.undo();
    }
    quickest.map(|left| Score::Win(left + 1)).or(longest.map(|left| Score::Loss(left + 1)))
}

fn scattered(random: &mut fastrand::Rng, black: usize, white: usize, rank: Rank) -> Position {
    let mut squares: Vec<_> = Square::all().collect();
    random.shuffle(&mut squares);
    let sides = [vec![Side::Black; black], vec![Side::White; white]].concat();
    let pieces = squares.into_iter().zip(sides.into_iter().map(|side| Piece { side, rank }));
    Position::new(Side::Black, pieces).unwrap()
}

#[test]
fn a_search_that_is_cut_short_still_gives_a_line() {
    let (mut engine, mut random) = (Engine::new(), fastrand::Rng::with_seed(3));
    for _ in 0..10 {
        let mut game = Game::new(Rules::English);
        for _ in 0..20 {
            let Some(found) = engine.analyse(&game, Limit::Nodes(3000), &NEVER) else { break };
            assert!(found.line().len() > 1 || found.score() == Score::Win(1), "{found:?}");
            game.play(random.choice(game.legal_moves().to_vec()).unwrap()).unwrap();
        }
    }
}

#[test]
fn it_takes_the_quickest_win_and_the_longest_defence() {
    let (mut engine, mut random, mut solved) = (Engine::new(), fastrand::Rng::with_seed(1), 0);
    for (rules, (black, white)) in
        BOTH_RULES.repeat(150).into_iter().zip([(3, 1), (2, 2), (1, 3)].into_iter().cycle())
    {
        let mut game = Game::from_position(rules, scattered(&mut random, black, white, Rank::Man));
        if let Some(expected @ (Score::Win(3..) | Score::Loss(3..))) = solve(&mut game, 7) {
            assert_eq!(
                analyse(&mut engine, &game, 200_000).score(),
                expected,
                "{}",
                game.position()
            );
            solved += 1;
        }
    }
    assert!(solved > 30, "only {solved} positions were decided");
}

#[test]
fn a_short_win_is_never_hidden_by_a_long_one() {
    // 29-25 gives up a king, and wins in five. Most other moves win too, but slowly.
    let position = "B:WK22:B7,8,K20,21,K29".parse().unwrap();
    let game = Game::from_position(Rules::English, position);
    for nodes in [1, 300, 1000, 3000, 10_000, 100_000, 1_000_000] {
        let found = analyse(&mut Engine::new(), &game, nodes);
        if nodes >= 10_000 || matches!(found.score(), Score::Win(_)) {
            assert_eq!(found.score(), Score::Win(5), "{nodes} nodes");
            assert_eq!(found.best().to_string(), "29-25", "{nodes} nodes");
        }
    }
}

#[test]
fn a_short_end_is_reported_exactly_however_soon_the_search_stops() {
    let (mut engine, mut random, mut reported) = (Engine::new(), fastrand::Rng::with_seed(2), 0);
    for (rules, (black, white)) in
        BOTH_RULES.repeat(100).into_iter().zip([(4, 1), (3, 1), (1, 3)].into_iter().cycle())
    {
        let mut game = Game::from_position(rules, scattered(&mut random, black, white, Rank::King));
        let Some(expected @ (Score::Win(1..) | Score::Loss(1..))) = solve(&mut game, 5) else {
            continue;
        };
        for nodes in [1, 500, 5000] {
            let score = analyse(&mut engine, &game, nodes).score();
            if !matches!(score, Score::Lead(_)) {
                assert_eq!(score, expected, "{rules}: {}", game.position());
                reported += 1;
            }
        }
    }
    assert!(reported > 50, "only {reported} ends were reported");
}

#[test]
fn a_cleared_engine_answers_as_a_new_one() {
    let (mut engine, game) = (Engine::new(), Game::new(Rules::English));
    analyse(&mut engine, &game, 100_000);
    engine.clear();
    assert_eq!(analyse(&mut engine, &game, 20_000), analyse(&mut Engine::new(), &game, 20_000));
}

#[test]
fn it_finishes_two_kings_against_one_and_three_against_two() {
    let starts = [
        "B:WK32:BK1,K4",
        "W:WK1:BK29,K32",
        "B:WK1,K32:BK13,K15,K20",
        "W:WK28,K32:BK1,K2,K4",
        "B:WK5,K28:BK3,K4,K29",
    ];
    for (rules, fen) in BOTH_RULES.into_iter().flat_map(|rules| starts.map(|fen| (rules, fen))) {
        let (mut game, mut engines) =
            (Game::from_position(rules, fen.parse().unwrap()), [Engine::new(), Engine::new()]);
        while game.outcome().is_none() {
            assert_eq!(game.claim(), None, "{rules}: {fen}");
            let best = analyse(&mut engines[game.moves().len() % 2], &game, 60_000).best();
            game.play(best).unwrap();
        }
        assert_eq!(game.outcome().unwrap().winner(), Some(Side::Black), "{rules}: {fen}");
    }
}

#[test]
fn the_side_behind_goes_back_to_an_earlier_position() {
    let mut game = Game::from_position(Rules::English, "W:WK32:BK1,K2,K3".parse().unwrap());
    for text in ["32-28", "1-5", "28-32", "5-1"] {
        game.play(game.find(&text.parse::<checkers::Route>().unwrap()).unwrap()).unwrap();
    }
    let found = analyse(&mut Engine::new(), &game, 20_000);
    assert_eq!((found.best().to_string(), found.score()), ("32-28".into(), Score::Lead(0)));
}

#[test]
fn told_to_stop_it_still_gives_a_legal_move() {
    let game = Game::new(Rules::English);
    let found =
        Engine::new().analyse(&game, Limit::Nodes(u64::MAX), &AtomicBool::new(true)).unwrap();
    assert!(game.legal_moves().contains(&found.best()));
}

#[test]
fn a_beginner_sometimes_leaves_a_piece_to_be_taken_and_a_medium_player_never_does() {
    let mut engine = Engine::new();
    // 21-17 is taken at once.
    let game =
        Game::from_position(Rules::English, "W:W21,25,27,28,29:B1,4,5,9,13,14".parse().unwrap());
    let mut gifts = |level| {
        let choice =
            |seed| engine.choose(&game, level, Limit::Nodes(10_000), seed, &NEVER).unwrap();
        (0..100).map(choice).filter(|chosen| chosen.to_string() == "21-17").count()
    };
    assert!((2..30).contains(&gifts(Level::Beginner)) && gifts(Level::Medium) == 0);
}

#[test]
fn a_win_by_giving_pieces_away_in_an_ending_is_seen() {
    let game = Game::from_position(Rules::English, "W:W32,31,K2:B28,25,11".parse().unwrap());
    let found = analyse(&mut Engine::new(), &game, 1_000_000);
    assert!(
        found.best().to_string() == "2-7"
            && matches!(found.score(), Score::Lead(100..) | Score::Win(_))
    );
}

#[test]
fn a_careful_random_player_mostly_gets_ahead_of_the_beginner_and_sometimes_of_the_easy_level() {
    let (mut engine, mut random) = (Engine::new(), fastrand::Rng::with_seed(4));
    for rules in BOTH_RULES {
        let [beginner, easy] = [Level::Beginner, Level::Easy].map(|level| {
            let play = |_| {
                let mut game = Game::new(rules);
                while game.outcome().is_none() && game.moves().len() < 100 {
                    let mut moves: Vec<_> = game.position().successors(rules).collect();
                    random.shuffle(&mut moves);
                    let safe = moves
                        .iter()
                        .find(|(_, after)| after.jumpers().is_empty())
                        .unwrap_or(&moves[0])
                        .0;
                    let is_blacks = game.position().turn() == Side::Black;
                    let next = if is_blacks {
                        Some(safe)
                    } else {
                        engine.choose(&game, level, Limit::Nodes(2000), random.u64(..), &NEVER)
                    };
                    game.play(next.unwrap()).unwrap();
                }
                game.captures(Side::Black) > game.captures(Side::White)
            };
            (0..100).map(play).filter(|&is_ahead| is_ahead).count()
        });
        assert!(beginner >= 70 && (1..45).contains(&easy), "{rules}: {beginner}, {easy}");
    }
}
