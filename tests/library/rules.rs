//! A case for each rule, and the tables of an independent referee.

use std::ops::RangeInclusive;

use checkers::{
    Cell, Claim, DrawReason, Game, Illegal, Outcome, Position, Route, Rules, Side, Square,
    WinReason,
};

const START: &str = "B:W21-32:B1-12";
const BOTH_RULES: [Rules; 2] = [Rules::SingleJump, Rules::English];

fn square(number: u8) -> Square {
    Square::new(number).unwrap()
}

fn game(rules: Rules, fen: &str, moves: &str) -> Game {
    let mut game = Game::from_position(rules, fen.parse().unwrap());
    for text in moves.split_whitespace() {
        game.play(game.find(&text.parse::<Route>().unwrap()).unwrap()).unwrap();
    }
    game
}

fn refusal(game: &Game, text: &str) -> Illegal {
    game.find(&text.parse::<Route>().unwrap()).unwrap_err()
}

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

#[test]
fn legal_moves_match_the_referee() {
    for row in rows(include_str!("../data/moves.tsv")) {
        for (rules, expected) in BOTH_RULES.into_iter().zip(&row[2..]) {
            let moves = game(rules, row[1], "").legal_moves();
            let mut found: Vec<_> = moves.iter().map(ToString::to_string).collect();
            found.sort();
            let found = if found.is_empty() { "none".into() } else { found.join(" ") };
            assert_eq!(found, *expected, "{rules}: {}", row[0]);
        }
    }
}

fn check_perft(depths: RangeInclusive<u8>) {
    for row in rows(include_str!("../data/perft.tsv")) {
        let (position, depth): (Position, u8) = (row[0].parse().unwrap(), row[1].parse().unwrap());
        if !depths.contains(&depth) {
            continue;
        }
        for (rules, expected) in BOTH_RULES.into_iter().zip(&row[2..]) {
            assert_eq!(position.perft(rules, depth).to_string(), *expected, "{rules}: {row:?}");
        }
    }
}

#[test]
fn perft_matches_the_referee() {
    check_perft(0..=9);
}

#[test]
#[ignore = "it needs a release build"]
fn deep_perft_matches_the_referee() {
    check_perft(10..=u8::MAX);
}

#[test]
fn a_jump_ends_the_turn() {
    let game = game(Rules::SingleJump, "B:W6,15:B1,4", "1x10");
    assert_eq!(game.position().to_string(), "W:W15:B4,10");
    assert_eq!(refusal(&game, "10x19"), Illegal::OneJumpATurn);
    assert_eq!(game.check_start(square(10)), Err(Illegal::OneJumpATurn));
    assert_eq!(game.check_start(square(4)), Err(Illegal::OpponentsPiece(square(4))));
}

#[test]
fn the_far_row_crowns_and_ends_the_turn() {
    let before = game(Rules::English, "B:W26,27:B22", "");
    assert_eq!(refusal(&before, "22x31x24"), Illegal::CrowningEndsTurn);
    let after = game(Rules::English, "B:W26,27:B22", "22x31");
    assert_eq!(after.position().to_string(), "W:W27:BK31");
    assert_eq!(refusal(&after, "31x24"), Illegal::CrowningEndsTurn);
}

#[test]
fn a_man_may_take_a_king() {
    let game = game(Rules::SingleJump, "B:WK15,32:B11", "11x18");
    assert_eq!(game.position().to_string(), "W:W32:B18");
    assert_eq!([game.captures(Side::Black), game.captures(Side::White)], [1, 0]);
}

#[test]
fn each_refusal_says_why() {
    for (fen, text, why) in [
        (START, "15-19", Illegal::NoPiece(square(15))),
        (START, "22-18", Illegal::OpponentsPiece(square(22))),
        (START, "11-19", Illegal::NotDiagonal),
        (START, "11-11", Illegal::NotDiagonal),
        (START, "11-18", Illegal::TooFar),
        (START, "11-15-18", Illegal::TooFar),
        (START, "7-11", Illegal::Occupied(square(11))),
        (START, "7-16", Illegal::JumpsOwnPiece),
        ("B:W32:BK1", "1-19", Illegal::TooFar),
        ("B:W32:B15", "15-11", Illegal::Backward),
        ("B:W14:B18", "18x9", Illegal::Backward),
        ("B:W15,18:B11", "11x18", Illegal::Occupied(square(18))),
        ("B:W15:B1,11", "1-5", Illegal::JumpCompulsory),
        ("B:W15:B1,11", "11-16", Illegal::JumpCompulsory),
        ("W:W5:B1", "5-1", Illegal::GameOver),
    ] {
        for rules in BOTH_RULES {
            assert_eq!(refusal(&game(rules, fen, ""), text), why, "{rules}: {text} in {fen}");
        }
    }
    assert_eq!(Cell::new(1, 0).unwrap().square(), Err(Illegal::LightSquare));
    let blocked = Game::new(Rules::English).check_start(square(1));
    assert_eq!(blocked, Err(Illegal::Blocked(square(1))));
}

#[test]
fn the_rule_sets_refuse_each_others_jumps() {
    let [single, english] = BOTH_RULES.map(|rules| game(rules, "B:W6,15:B1,4", ""));
    assert_eq!(refusal(&single, "1x10x19"), Illegal::OneJumpATurn);
    assert_eq!(refusal(&single, "1x19"), Illegal::OneJumpATurn);
    assert_eq!(refusal(&english, "1x10"), Illegal::JumpMustGoOn(square(10)));
    assert_eq!(refusal(&english, "1x10-14"), Illegal::JumpMustGoOn(square(10)));
    assert_eq!(single.clone().play(english.legal_moves()[0]), Err(Illegal::OneJumpATurn));
}

#[test]
fn ends_that_two_paths_share_are_ambiguous() {
    let why = refusal(&game(Rules::English, "B:W6,7,14,15:B2", ""), "2x18");
    assert_eq!(why.to_string(), "that could be 2x11x18 or 2x9x18");
}

#[test]
fn whoever_cannot_move_loses() {
    let win = |reason| Some(Outcome::Win { winner: Side::Black, reason });
    assert_eq!(game(Rules::SingleJump, "B:W15:B11", "11x18").outcome(), win(WinReason::NoPieces));
    assert_eq!(game(Rules::SingleJump, "B:W5:B1,2", "2-7").outcome(), win(WinReason::Blocked));
}

#[test]
fn an_end_is_undone_and_redone_like_a_move() {
    let mut game = game(Rules::SingleJump, START, "11-15");
    game.resign(Side::White).unwrap();
    let ended = game.clone();
    assert!(game.legal_moves().is_empty());
    assert_eq!(game.agree_draw(), Err(Illegal::GameOver));
    assert!(game.undo());
    assert_eq!((game.outcome(), game.moves().len()), (None, 1));
    assert!(game.undo() && !game.undo());
    assert!(game.redo() && game.redo() && !game.redo());
    assert_eq!(game, ended);
}

#[test]
fn a_new_move_forgets_what_was_undone() {
    let mut undone = game(Rules::SingleJump, START, "11-15 22-18");
    undone.agree_draw().unwrap();
    while undone.undo() {}
    undone.play(undone.find(&[square(9), square(13)]).unwrap()).unwrap();
    assert_eq!(undone, game(Rules::SingleJump, START, "9-13"));
}

#[test]
fn a_third_repetition_may_be_claimed_and_is_not_imposed() {
    let twice = "1-5 32-28 5-1 28-32 1-5 32-28 5-1";
    assert_eq!(game(Rules::English, "B:WK32:BK1", twice).claim_draw(), Err(Illegal::NoClaim));
    let mut game = game(Rules::English, "B:WK32:BK1", &format!("{twice} 28-32"));
    assert_eq!((game.claim(), game.outcome()), (Some(Claim::Repetition), None));
    game.claim_draw().unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Draw(DrawReason::Claimed(Claim::Repetition))));
}

#[test]
fn forty_quiet_moves_each_may_be_claimed() {
    /// Moves kings, with no jump and no repetition, until `plies` have been played.
    fn wander(game: &mut Game, plies: usize) -> bool {
        let now = game.position();
        if !now.jumpers().is_empty() || game.positions().filter(|&seen| seen == now).count() > 1 {
            return false;
        }
        game.moves().len() == plies
            || game.legal_moves().iter().filter(|m| now.kings().contains(m.from())).any(|&next| {
                game.play(next).unwrap();
                wander(game, plies) || !game.undo()
            })
    }
    let mut game = game(Rules::English, "B:WK32,K29:BK1,K3,4", "4-8");
    assert!(wander(&mut game, 81));
    assert_eq!(game.claim(), Some(Claim::FortyMoves));
    game.undo();
    assert_eq!(game.claim(), None);
}

/// Jumps keep a piece on one of four lattices, each of eight squares joined over nine others.
/// The lattices mirror one another, so four times the worst of one bounds any position.
#[test]
fn no_position_overflows_the_move_list() {
    let jumpers = [1, 3, 10, 12, 17, 19, 26, 28].map(|number| (number, Side::Black));
    let prey = [6, 7, 8, 14, 15, 16, 22, 23, 24].map(|number| (number, Side::White));
    let counts = (0..1 << 17).map(|chosen: u32| {
        let all = jumpers.iter().chain(&prey).enumerate();
        let pieces = all.filter(|(i, _)| chosen >> i & 1 == 1).map(|(_, &(number, side))| {
            (Square::new(number).unwrap(), checkers::Piece { side, rank: checkers::Rank::King })
        });
        Position::new(Side::Black, pieces).unwrap().perft(Rules::English, 1)
    });
    let worst = counts.max().unwrap();
    assert!(4 * worst <= checkers::Moves::CAPACITY as u64, "{worst} moves on one lattice");
}
