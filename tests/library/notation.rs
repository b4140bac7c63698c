//! Moves and FENs as people write them.

use checkers::{Game, Position, Route, RouteError, Rules};

#[test]
fn a_fen_reads_in_its_ordinary_spellings() {
    for (text, expected) in [
        ("W:B1-3:W21-22.", "W:W21,22:B1,2,3"),
        (" b : w k5 , 21 : b 02 , 1 . ", "B:WK5,21:B1,2"),
        ("B:WK3:B", "B:WK3:B"),
        ("B:WK3", "B:WK3:B"),
        ("W:B1-3.", "W:W:B1,2,3"),
        ("B:WK9–10:Ba1,c3:H0:F1", "B:WK9,K10:B4,11"),
        ("B:W1:B32", "B:WK1:BK32"),
    ] {
        assert_eq!(text.parse::<Position>().unwrap().to_string(), expected);
    }
}

#[test]
fn a_bad_fen_names_its_fault() {
    for (text, cause) in [
        ("B:W33:B1", "\"33\" is not a square"),
        ("B:W0:B1", "\"0\" is not a square"),
        ("B:W21:B12-1", "\"12-1\" is not a square"),
        ("B:W2 1:B1", "\"2 1\" is not a square"),
        ("B:W5:B5", "square 5 is used twice"),
        ("B:W21:B1-13", "Black has 13 pieces"),
        ("W21:B1", "no side to move"),
        ("", "no side to move"),
        ("B", "one of Black's"),
        ("B:W21:W22:B1", "one of Black's"),
        ("B:W\x1b[2J:B1", "\"\u{fffd}[2J\""),
    ] {
        let error = text.parse::<Position>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_move_reads_in_its_ordinary_spellings() {
    for text in
        ["11x15", "11:15", "11–15", "11×15", " 11 - 15 ", "011X15", "c3-d4", "C3d4", "١١-١٥"]
    {
        assert_eq!(text.parse::<Route>(), "11-15".parse(), "{text}");
    }
}

#[test]
fn a_bad_move_names_its_fault() {
    for text in ["", "11", "11-", "-15", "11--15", "eleven-15", "a115"] {
        assert_eq!(text.parse::<Route>(), Err(RouteError::Malformed), "{text}");
    }
    for square in ["33", "0", "99999999999999999999", "a2"] {
        let error = RouteError::NoSuchSquare(square.into());
        assert_eq!(format!("1-{square}").parse::<Route>(), Err(error));
    }
    assert_eq!(["1"; 11].join("x").parse::<Route>(), Err(RouteError::TooLong));
}

#[test]
fn arbitrary_text_is_refused_or_reads_back() {
    let mut random = fastrand::Rng::with_seed(3);
    let parts = ["B:W", ":B", "K", ",", "-", "x", "1", "2", "9", "c3", "é", "٣", ".", " ", "\0"];
    let game = Game::new(Rules::English);
    for _ in 0..100_000 {
        let text: String = (0..random.usize(..9)).map(|_| random.choice(parts).unwrap()).collect();
        if let Ok(position) = text.parse::<Position>() {
            assert_eq!(position.to_string().parse(), Ok(position));
        }
        if let Ok(Ok(found)) = text.parse::<Route>().map(|route| game.find(&route)) {
            assert!(game.legal_moves().contains(&found));
        }
    }
}
