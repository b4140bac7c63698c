//! The cursor that goes from one choice to the next.

use super::{keys::Seat, *};
use checkers::model::{CursorMode, Language};

fn held(run: &Harness) -> Vec<u8> {
    run.board().entry.unwrap().held().iter().map(|square| square.number()).collect()
}

#[test]
fn every_legal_move_of_random_positions_is_played_by_arrows_and_enter() {
    let mut random = fastrand::Rng::with_seed(18);
    let mut long_jumps = 0;
    for round in 0..300 {
        let mut squares: Vec<u8> = (1..=32).collect();
        random.shuffle(&mut squares);
        let mut squares = squares.into_iter();
        let [white, black] = [(); 2].map(|()| {
            let count = random.usize(1..=12);
            let piece = |square| format!("{}{square}", if random.bool() { "K" } else { "" });
            squares.by_ref().take(count).map(piece).collect::<Vec<_>>().join(",")
        });
        let rules = if round % 3 == 0 { Rules::SingleJump } else { Rules::English };
        let game = game_at(rules, &format!("{}:W{white}:B{black}", ["B", "W"][round % 2]));
        let language = random.choice(Language::ALL).unwrap();
        let found =
            keys::shortest(&game, Seat { language, is_turned: random.bool(), ..Seat::default() });
        assert_eq!(found.len(), game.legal_moves().len(), "{}", game.position());
        assert!(found.iter().all(|(_, keys)| keys.len() >= 2));
        long_jumps += found.iter().filter(|(played, _)| played.captured().len() > 2).count();
    }
    assert!(long_jumps > 5, "{long_jumps}");
}

#[test]
fn a_turn_begins_on_the_piece_nearest_to_where_that_player_last_played() {
    assert_eq!(start().after("9-13 Enter").cursor(), 22);
    assert_eq!(start().after("9-13 Enter 24-20 Enter").cursor(), 13);
    assert_eq!(start().after("9-13 Enter 24-20 Enter 5-9 Enter").cursor(), 20);
    assert_eq!(start().after("11-15 Enter 22-18 Enter u u").cursor(), 11);
}

#[test]
fn an_arrow_goes_to_the_piece_that_it_points_at() {
    let run = at(Rules::SingleJump, "W:W31,32,K3:B13").clicking_square(31).after("Esc");
    assert_eq!(run.after("Left").cursor(), 32);
    let game = Game::new(Rules::SingleJump);
    let arrows: Vec<_> = checkers::model::sorted_moves(&game)
        .into_iter()
        .map(|legal| keys::arrows_towards(&game, legal))
        .collect();
    assert_eq!(arrows, [2, 2, 1, 1, 0, 0, 1]);
}

#[test]
fn the_arrows_reach_every_stop_from_every_other() {
    use checkers::{
        Square, Squares,
        app::move_entry::{Heading, next_stop},
    };
    let mut random = fastrand::Rng::with_seed(4);
    let arrows =
        [Key::Left, Key::Right, Key::Up, Key::Down].map(|key| Heading::of_key(key).unwrap());
    for _ in 0..40_000 {
        let stops: Squares =
            (0..random.usize(2..=12)).map(|_| Square::new(random.u8(1..=32)).unwrap()).collect();
        let (first, is_turned) =
            (stops.iter().nth(random.usize(..stops.len())).unwrap().cell(), random.bool());
        let mut reached = vec![first];
        let mut next = 0;
        while let Some(&at) = reached.get(next) {
            for to in arrows.map(|arrow| next_stop(at, stops, arrow, is_turned)) {
                if !reached.contains(&to) {
                    reached.push(to);
                }
            }
            next += 1;
        }
        assert_eq!(reached.len(), stops.len(), "{stops:?} from {first:?}");
    }
}

#[test]
fn up_and_down_go_to_the_nearest_piece_that_way_or_stay() {
    let after = |keys| at(Rules::SingleJump, "B:W32:B1,3,11,17,19").after(keys).cursor();
    assert_eq!(["Up", "Up Up", "Down", "t Up"].map(after), [19, 19, 3, 3]);
}

#[test]
fn the_arrows_choose_a_destination_as_the_eye_sees_it() {
    for (keys, played) in [
        ("Enter Right Enter", "11-15"),
        ("Enter Up Left Enter", "11-16"),
        ("Enter Left Up Enter", "11-16"),
        ("Enter Left Right Enter", "11-15"),
        ("Enter Down Right Enter", "11-15"),
        ("Enter Up Enter", "11-15"),
        ("t Enter Down Left Enter", "11-15"),
        ("F2 Right Enter Right Enter", "10-14"),
    ] {
        assert_eq!(start().after(keys).history(), played, "{keys}");
    }
    for (keys, played) in [
        ("Up Left", "15-19"),
        ("Right Down", "15-10"),
        ("Up Left Down", "15-11"),
        ("Up Down Left Right", "15-10"),
        ("Up", "15-18"),
    ] {
        let king = at(Rules::SingleJump, "B:W32:BK15");
        assert_eq!(king.after("Enter").after(keys).after("Enter").history(), played, "{keys}");
    }
}

#[test]
fn esc_puts_the_piece_back() {
    let run = start().after("Enter Right Esc");
    assert_eq!((run.cursor(), held(&run)), (11, vec![]));
}

#[test]
fn a_multiple_jump_asks_only_where_it_forks() {
    let picked = at(Rules::English, "B:W6,15,23,13,32:B1,4").after("Enter");
    assert!(picked.history().is_empty() && picked.said().ends_with("Enter jumps to 26."));
    let route = picked.board().entry.unwrap().route(picked.game(), CursorMode::Pieces);
    assert_eq!(route.iter().map(|square| square.number()).collect::<Vec<_>>(), [10, 19, 26]);
    assert_eq!(picked.after("Wait Enter").history(), "1x10x19x26");

    let fork = at(Rules::English, "B:W6,14,15,23:B1").after("Enter Wait Enter");
    assert_eq!((held(&fork), fork.history()), (vec![1, 10], String::new()));
    assert_eq!(fork.after("Left Enter").history(), "1x10x19x26");
}

#[test]
fn a_held_or_doubled_enter_never_plays_the_opponents_move() {
    let exchange = || start().after("11-15 Enter 22-18 Enter Wait Enter Wait Enter");
    let doubled = exchange().waiting(290).after("Enter");
    assert_eq!((doubled.history(), held(&doubled)), ("11-15 22-18 15x22".into(), vec![]));

    let mut run = at(Rules::SingleJump, "B:W29:B4").after("Enter Wait Enter").waiting(470);
    for _ in 0..100 {
        run = run.waiting(30).after("Enter");
    }
    assert_eq!(run.history(), "4-8");
    assert_eq!(run.waiting(250).after("Enter").history(), "4-8 29-25");
}

#[test]
fn a_held_enter_plays_one_move_at_most_at_any_rate_of_repeat() {
    for (first, then) in [250, 300, 301, 500, 700]
        .into_iter()
        .flat_map(|first| [25, 33, 90, 120].map(|then| (first, then)))
    {
        // The key goes down to pick the piece, or to play its move.
        for before in ["", "Enter Wait Wait Wait"] {
            let mut run =
                at(Rules::SingleJump, "B:W29:B4").after(before).after("Enter").waiting(first);
            for _ in 0..30 {
                run = run.after("Enter").waiting(then);
            }
            assert_eq!(run.history(), "4-8", "{first} and {then} ms");
        }
    }
}

#[test]
fn a_meant_enter_enter_plays() {
    for gap in [90, 120, 200, 600] {
        let twice = |run: Harness| run.waiting(1000).after("Enter").waiting(gap).after("Enter");
        assert_eq!(twice(twice(at(Rules::SingleJump, "B:W29:B4"))).history(), "4-8 29-25");
    }
}

#[test]
fn typed_moves_and_the_walk_by_squares_need_not_wait() {
    assert_eq!(start().after("11-15 Enter 22-18 Enter").history(), "11-15 22-18");
    assert_eq!(by_squares(Rules::SingleJump, "B:W29:B4").after("Enter Enter").history(), "4-8");
}

#[test]
fn by_squares_the_cursor_stays_where_it_was_left() {
    let run = by_squares(Rules::SingleJump, START).after("Enter Up Right Enter");
    assert_eq!((run.cursor(), run.history()), (15, "11-15".into()));
    let seat = Seat { cursor: CursorMode::Squares, ..Seat::default() };
    assert_eq!(keys::shortest(run.game(), seat).len(), 7);
}

#[test]
fn the_walk_is_chosen_in_the_settings_and_remembered() {
    let run = start().choosing(&Message::OpenSettings);
    let run = run.choosing(&Message::CursorChoice(CursorMode::Pieces)).restarted();
    assert_eq!(run.after("Up Up").cursor(), 19);
}

#[test]
fn a_click_or_a_number_says_why_a_piece_cannot_move() {
    for run in [start().clicking_square(4), start().after("4 Enter"), start().after("٤ Enter")] {
        assert!(run.said().starts_with("That piece is blocked"), "{}", run.said());
        assert!((9..=12).contains(&run.cursor()));
    }
    let due = at(Rules::SingleJump, "B:W15,32:B11,4");
    assert!(due.said().starts_with("A jump is compulsory."));
    assert!(due.after("4 Enter").said().contains("jump from 11"));
    assert_eq!(start().after("9 Enter Right Enter").history(), "9-13");
}

#[test]
fn the_third_lesson_does_not_give_its_answer_away() {
    let run = start().learning(Unit::Rules).after("n n");
    assert!(run.cursor() != 10 && !run.screen(80, 24).contains("()"));
    let run = run.after("Enter");
    assert!(run.said().starts_with("A jump is compulsory") && held(&run).is_empty());
    assert!(run.after("Right Enter Wait Enter").said().starts_with("Right."));
}
