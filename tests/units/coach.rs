//! Every claim is played out against the best defence, by a search that shares nothing with the coach's.

use std::{collections::BTreeMap, sync::atomic::AtomicBool};

use checkers::{Move, Outcome, Position, Route, Rules, Square};

use checkers::{
    Game, Side,
    coach::{ranking::Ranking, *},
    engine::{Engine, Level, Limit, Solution},
};

const STOP: fn() -> AtomicBool = || AtomicBool::new(false);

/// Whether `side` can make `holds` true within `plies`, and then any jumps that are waiting.
pub fn can_force(
    at: Position,
    rules: Rules,
    side: Side,
    plies: usize,
    holds: &dyn Fn(Position) -> bool,
) -> bool {
    let mut next = at.successors(rules).peekable();
    let Some((first, _)) = next.peek() else { return at.turn() != side };
    if plies == 0 && !first.is_jump() {
        return holds(at);
    }
    let goes_on = |(_, after)| can_force(after, rules, side, plies.saturating_sub(1), holds);
    if at.turn() == side { next.any(goes_on) } else { next.all(goes_on) }
}

pub fn lead(at: Position, side: Side) -> i32 {
    i32::try_from(at.pieces(side).len()).unwrap() - i32::try_from(at.pieces(!side).len()).unwrap()
}

fn loses_a_piece(at: Position, rules: Rules, first: Move) -> bool {
    let (mover, (_, after)) =
        (at.turn(), at.successors(rules).find(|&(next, _)| next == first).unwrap());
    can_force(after, rules, !mover, 5, &|end| lead(end, mover) < lead(at, mover))
}

/// As the side to move sees it, which can jump backward only with a king.
fn is_behind(back: Square, front: Square, at: Position) -> bool {
    let [back_rows, front_rows] = [back, front].map(|square| rows_to_go(square, at.turn()));
    let may_have_a_king = at
        .successors(Rules::English)
        .any(|(_, next)| !(next.kings() & next.pieces(at.turn())).is_empty());
    at.pieces(!at.turn()).contains(back)
        && back_rows.abs_diff(front_rows) == 1
        && (back_rows < front_rows || may_have_a_king)
}

fn comes_true(advice: Advice, game: &Game) -> bool {
    let loses = |first| loses_a_piece(game.position(), game.rules(), first);
    let is_a_true_warning = match advice.situation {
        Situation::Pitfall { tempting, .. } => loses(tempting) && !loses(advice.best),
        _ => true,
    };
    is_a_true_warning && reason_comes_true(advice, game)
}

fn reason_comes_true(advice: Advice, game: &Game) -> bool {
    let Advice { best, reason, .. } = advice;
    let (at, rules, us) = (game.position(), game.rules(), game.position().turn());
    let after = |first| at.successors(rules).find(|&(legal, _)| legal == first).unwrap().1;
    let gains = |first, least: i32, plies| {
        can_force(after(first), rules, us, plies, &|end| lead(end, us) - lead(at, us) >= least)
    };
    let attacked = GameState { position: after(best), rules }.passed().attacked();
    let solution_after = |first| Engine::new().solve(rules, after(first), &STOP()).unwrap();
    let search_after = |first| {
        let game = Game::from_position(rules, after(first));
        -ranking::worth(&game, 100_000, &mut Engine::new(), &STOP()).unwrap()
    };
    let exposed = GameState { position: after(best), rules }.targets();
    let mut shown = game.clone();
    shown.play_all(advice.line(GameState::of(game))).unwrap();
    let shown_gain = lead(shown.position(), us) - lead(at, us);
    let winner = shown.outcome().and_then(Outcome::winner);
    let is_safe = exposed.is_empty() && gains(best, 0, 5);

    match reason {
        Reason::WinsGame { moves } => {
            can_force(after(best), rules, us, 2 * moves - 2, &|_| false) && winner == Some(us)
        }
        Reason::Gains { gives, takes } => {
            let net = i32::try_from(takes - gives).unwrap();
            gains(best, net, 6) && shown_gain > 0 && proof::debt(game) == 0
        }
        Reason::Fork(squares) => {
            squares.len() > 1 && squares == attacked && gains(best, 1, 6) && shown_gain > 0
        }
        Reason::Trap(square) => attacked.contains(square) && gains(best, 1, 6) && shown_gain > 0,
        Reason::WinsPiece { .. } => gains(best, 1, 6) && (shown_gain > 0 || winner == Some(us)),
        Reason::Crowns => at.crowns(best),
        Reason::LeadsToKing { moves } => {
            let (before, last) = shown.last_move().unwrap();
            before.crowns(last)
                && shown
                    .moves()
                    .nth(game.moves().len() + 2)
                    .is_some_and(|second| second.from() == best.to())
                && shown.moves().len() - game.moves().len() < 2 * moves
                && gains(best, 0, 5)
        }
        Reason::TakesBack(square) => {
            best.captured().contains(square) && game.last_move().unwrap().1.is_jump()
        }
        Reason::OnlyMove => game.legal_moves().len() == 1,
        Reason::Saves(square) => {
            GameState::of(game).passed().targets().contains(square) && gains(best, 0, 5)
        }
        Reason::Threatens(square) => attacked.contains(square) && gains(best, 0, 5),
        Reason::Forbids(step) => {
            [after(best), at.passed()].map(|at| loses_a_piece(at, rules, step)) == [true, false]
        }
        Reason::Swaps(count, gain) => {
            shown_gain == 0
                && shown.captures(us) == game.captures(us) + count
                && (gain == SwapGain::Lead) == (lead(at, us) > 0)
        }
        Reason::Takes(squares) => squares == best.captured(),
        Reason::TakesEvenly(squares) => squares == best.captured() && gains(best, 0, 6),
        Reason::Prepares(threat) => {
            is_safe && after(best).passed().legal_moves(rules).contains(&threat)
        }
        Reason::SwapsAKing => {
            shown_gain == 0 && !(exposed & after(best).kings()).is_empty()
                || shown.moves().len() > game.moves().len() + 3
        }
        Reason::WinsItBack => !exposed.is_empty() && gains(best, 0, 6),
        Reason::Parries(threat) => is_safe && at.passed().legal_moves(rules).contains(&threat),
        Reason::OnlySafeMove => {
            is_safe && game.legal_moves().iter().all(|&other| other == best || !gains(other, 0, 5))
        }
        Reason::KeepsTogether
        | Reason::NearsCentre
        | Reason::KeepsBackRow
        | Reason::StaysOutOfReach => is_safe,
        Reason::ReachesEdge => is_safe && matches!(best.to().number() % 8, 4 | 5),
        Reason::IsBackedBy(square) => is_behind(square, best.to(), after(best)),
        Reason::BacksUp(square) => is_behind(best.to(), square, after(best)),
        Reason::TakesCentre => [14, 15, 18, 19].contains(&best.to().number()),
        Reason::ReachesDoubleCorner => [1, 5, 28, 32].contains(&best.to().number()),
        Reason::Approaches(square) => {
            at.kings().contains(best.from()) && at.pieces(!us).contains(square)
        }
        Reason::Advances { rows } => [rows, 7 - rows].contains(&best.to().cell().row().into()),
        Reason::Resists => is_safe && search_after(best) < 0,
        Reason::LosesAtOnce => {
            at.successors(rules).all(|(_, next)| can_force(next, rules, !us, 1, &|_| false))
        }
        Reason::GivesBackItsLead => !gains(best, 0, 5) && gains(best, -lead(at, us), 6),
        // These compare two moves, which `checked` does.
        Reason::AvoidsThat | Reason::EndsBetter => true,
        Reason::KeepsTheWin => search_after(best) > 0,
        Reason::HoldsOut => search_after(best) < 0,
        Reason::KeepsTheDraw => solution_after(best) == Solution::Draw,
        Reason::CannotSaveAll => game.legal_moves().iter().all(|&legal| !gains(legal, 0, 5)),
        Reason::LesserEvil | Reason::GetsValueLater => !gains(best, 0, 5) || !gains(best, 0, 6),
    }
}

fn beginners_game(rules: Rules, seed: u64, engine: &mut Engine) -> Game {
    let mut game = Game::new(rules);
    for ply in 0..90 {
        let Some(next) =
            engine.choose(&game, Level::Beginner, Limit::Nodes(1000), seed * 1000 + ply, &STOP())
        else {
            break;
        };
        game.play(next).unwrap();
    }
    game
}

fn kind(reason: Reason) -> String {
    format!("{reason:?}").chars().take_while(|c| c.is_alphabetic()).collect()
}

/// `--nocapture` prints the count of each kind.
#[test]
fn nine_hints_in_ten_name_something_to_see_and_all_come_true() {
    let mut engine = Engine::new();
    for rules in [Rules::SingleJump, Rules::English] {
        let mut counts = BTreeMap::<_, usize>::new();
        for seed in 0..8 {
            let mut game = beginners_game(rules, seed, &mut engine);
            let length = game.moves().len();
            for ply in (0..length).step_by(3) {
                game.go_to(ply);
                let advice =
                    Advice::of(&game, &Ranking::of(&game, 8000, &mut engine, &STOP()).unwrap());
                assert!(comes_true(advice, &game), "{advice:?} in {rules} {}", game.position());
                let can_be_taken = GameState::of(&game).after(advice.best).targets();
                let is_told = matches!(
                    advice.reason,
                    Reason::Gains { gives: 1.., .. }
                        | Reason::Swaps(..)
                        | Reason::SwapsAKing
                        | Reason::LesserEvil
                        | Reason::CannotSaveAll
                        | Reason::GivesBackItsLead
                        | Reason::HoldsOut
                        | Reason::LosesAtOnce
                );
                assert!(
                    is_told || advice.answer.is_some_and(Move::is_jump) != can_be_taken.is_empty(),
                    "{advice:?} in {}",
                    game.position()
                );
                let is_lost = matches!(
                    advice.situation,
                    Situation::Bad | Situation::Hopeless | Situation::Lost
                );
                assert!(
                    !is_lost
                        || !matches!(
                            advice.reason,
                            Reason::KeepsTogether
                                | Reason::NearsCentre
                                | Reason::TakesCentre
                                | Reason::KeepsBackRow
                                | Reason::ReachesEdge
                                | Reason::StaysOutOfReach
                        ),
                    "{advice:?}"
                );
                let jumps = GameState::of(&game).line(advice.best, 1).len();
                assert!(
                    advice.answer.is_none()
                        || jumps <= 3
                        || matches!(
                            advice.reason,
                            Reason::WinsGame { .. } | Reason::WinsPiece { .. }
                        )
                        || advice.follow_up.is_none()
                        || advice.line(GameState::of(&game)).len() <= 3,
                    "{advice:?}"
                );
                *counts.entry(kind(advice.reason)).or_default() += 1;
            }
        }
        let total: usize = counts.values().sum();
        let empty: usize = ["StaysOutOfReach", "LesserEvil", "KeepsTheDraw"]
            .iter()
            .filter_map(|kind| counts.get(*kind))
            .sum();
        println!("{rules}: {total} hints, {counts:?}");
        assert!(total >= 100 && empty * 10 <= total, "{counts:?}");
    }
}

fn reviewed(game: &Game, computer: Option<Side>, engine: &mut Engine) -> Vec<TurningPoint> {
    review::run(game.clone(), computer, engine, &STOP(), &mut |_| {}).unwrap()
}

/// `--ignored --nocapture` prints the count of each kind.
#[test]
#[ignore = "it takes a minute in a release build"]
fn every_review_note_names_something_to_see_and_comes_true() {
    let mut engine = Engine::new();
    for rules in [Rules::SingleJump, Rules::English] {
        let mut counts = BTreeMap::<_, usize>::new();
        for seed in 0..15 {
            let mut game = beginners_game(rules, seed, &mut engine);
            for point in reviewed(&game, None, &mut engine) {
                *counts.entry(checked(&point, &mut game)).or_default() += 1;
            }
        }
        println!("{rules}: {} notes, {counts:?}", counts.values().sum::<usize>());
    }
}

/// Returns its kind.
fn checked(point: &TurningPoint, game: &mut Game) -> String {
    let (ply, name, advice) = match &point.judgement {
        Judgement::Fine(advice) => (point.ply, "Fine", *advice),
        Judgement::Mistake(Mistake { fault: Fault::Allows(answer), .. }) => {
            (point.ply + 1, "Allows", *answer)
        }
        Judgement::Mistake(Mistake { fault: Fault::Slip(..), better, .. }) => {
            (point.ply, "Slips", *better)
        }
        Judgement::Mistake(Mistake { fault: Fault::TooDeep, better, .. }) => {
            (point.ply, "TooDeep", *better)
        }
        Judgement::Mistake(Mistake { better, .. }) => (point.ply, "Misses", *better),
    };
    game.go_to(ply);
    let is_true = matches!(advice.reason, Reason::Gains { .. }) && name == "Allows"
        || comes_true(advice, game);
    assert!(is_true, "{point:?} in {}", game.position());
    game.go_to(point.ply);
    assert!(point.mistake().is_none_or(|mistake| comes_true(mistake.better, game)), "{point:?}");
    assert!(
        point.mistake().is_none_or(|mistake| !mistake.better.reason.holds_for(game, point.played)),
        "{point:?}"
    );
    format!("{name}{}", kind(advice.reason))
}

#[test]
fn a_review_is_about_the_person_and_is_always_the_same() {
    let mut engine = Engine::new();
    let mut game = beginners_game(Rules::SingleJump, 2, &mut engine);
    game.go_to(30);
    let points = reviewed(&game, Some(Side::White), &mut engine);
    assert_eq!(points, reviewed(&game, Some(Side::White), &mut engine));
    assert!(
        (1..=4).contains(&points.len()) && points.iter().all(|point| point.mover == Side::Black),
        "{points:?}"
    );
    for point in &points {
        checked(point, &mut game);
    }
}

fn reason_for(rules: Rules, fen: &str, moves: &str) -> Reason {
    let mut game = Game::from_position(rules, fen.parse().unwrap());
    let mut moves: Vec<_> = moves.split(' ').collect();
    let last = moves.pop().unwrap();
    let find = |game: &Game, text: &str| game.find(&text.parse::<Route>().unwrap()).unwrap();
    for text in moves {
        game.play(find(&game, text)).unwrap();
    }
    reason::effect_of(&game, find(&game, last)).unwrap_or(Reason::LesserEvil)
}

#[test]
fn a_shot_is_named_and_a_recapture_or_a_short_respite_is_not_overrated() {
    let shot = reason_for(Rules::English, "B:W21,23,25,28,29:B1,4,5,9,14", "14-17");
    assert_eq!(shot, Reason::Gains { gives: 1, takes: 2 });
    let recapture = reason_for(Rules::SingleJump, "B:W21-32:B1-12", "11-15 22-18 15x22 25x18");
    assert!(matches!(recapture, Reason::TakesBack(_)));
    let guarded = "B:W13,22,25,26,28,29,30,31,32:B1,2,3,4,5,7,8,9,19";
    assert!(!matches!(reason_for(Rules::SingleJump, guarded, "9-14"), Reason::Saves(_)));
    let doomed = "B:W12,21,22,24,25,28,29,30,31,32:B1,2,3,4,5,6,8,9,19";
    assert!(!matches!(reason_for(Rules::English, doomed, "19-23"), Reason::Saves(_)));
}

fn hint(rules: Rules, fen: &str) -> Advice {
    let game = Game::from_position(rules, fen.parse().unwrap());
    Advice::of(&game, &Ranking::of(&game, HINT_NODES, &mut Engine::new(), &STOP()).unwrap())
}

#[test]
fn a_hint_owns_up_to_a_lost_game_and_to_a_piece_that_is_taken() {
    for lost in ["B:WK3,K7,K8,10,18,28:B16,27", "B:WK6,9,K10,14,22:BK27", "B:WK1,K6,10,K11,18:BK27"]
    {
        let advice = hint(Rules::SingleJump, lost);
        assert!(
            matches!(advice.reason, Reason::HoldsOut | Reason::LosesAtOnce)
                || matches!(advice.situation, Situation::Hopeless | Situation::Lost),
            "{lost}"
        );
    }
    let advice =
        hint(Rules::English, "B:W13,15,17,18,24,25,26,27,28,29,32:B1,4,5,6,8,9,10,11,19,20");
    assert!(
        advice.answer.is_some()
            || matches!(advice.reason, Reason::Gains { gives: 1.., .. } | Reason::Swaps(..)),
        "{advice:?}"
    );
}

#[test]
fn no_next_move_is_promised_that_depends_on_an_unnamed_reply() {
    let advice = hint(Rules::English, "B:W15,17,21,23,28,29,31:B1,3,4,5,6,7,16");
    assert!(matches!(advice.reason, Reason::WinsPiece { .. }), "{advice:?}");
    assert!(advice.follow_up.is_some() && advice.answer.is_some());
}

#[test]
fn a_race_to_the_crown_is_run_by_the_piece_that_moves() {
    assert!(!matches!(
        reason_for(Rules::SingleJump, "B:WK3:B16,27", "16-19"),
        Reason::LeadsToKing { .. }
    ));
}

fn game_of(rules: Rules, fen: &str, moves: &str) -> Game {
    let mut game = Game::from_position(rules, fen.parse().unwrap());
    for text in moves.split(' ') {
        game.play(game.find(&text.parse::<Route>().unwrap()).unwrap()).unwrap();
    }
    game
}

#[test]
fn the_move_that_lost_a_level_game_is_marked_with_its_proof_and_none_after_it() {
    let moves = "11-15 21-17 8-11 23-19 9-13 27-23 6-9 25-21 9-14 31-27 5-9 22-18 13x31 24-20 15x24 28x19 31x24x15x22 30-26";
    let mut game = game_of(Rules::English, "B:W21-32:B1-12", moves);
    let points = reviewed(&game, Some(Side::Black), &mut Engine::new());
    let last = points.last().unwrap();
    assert!(
        last.played.to_string() == "31-27" && last.mistake().unwrap().loses_the_game,
        "{last:?}"
    );
    game.go_to(last.ply);
    game.play_all(last.line.iter().copied()).unwrap();
    assert!(lead(game.position(), Side::White) < 0);
}

#[test]
fn a_better_moves_reason_is_false_of_the_move_played_and_a_lost_game_has_no_mistake() {
    let game = game_of(Rules::English, "B:WK1,K2,21,22,27,32:B7,8,9,14,16,19", "8-11");
    for point in reviewed(&game, None, &mut Engine::new()) {
        assert!(
            point
                .mistake()
                .is_none_or(|mistake| !matches!(mistake.better.reason, Reason::Saves(_)))
        );
    }
    let game = game_of(Rules::SingleJump, "W:WK3,K12,21:BK11,14,24,K25", "21-17");
    assert_eq!(reviewed(&game, None, &mut Engine::new()), []);
}

#[test]
fn a_hint_counts_to_the_end_of_an_exchange_and_raises_no_false_hope_or_fear() {
    let advice = hint(Rules::English, "B:W8,21,24,27,28,31:B5,12,19,20");
    assert!(advice.follow_up.is_none() && advice.tally.is_some(), "{advice:?}");
    let ahead = "W:W11,21,23,25,26,27,28,29,30,31,32:B1,2,4,5,6,7,8,12,14,15";
    assert_eq!(hint(Rules::SingleJump, ahead).reason, Reason::GivesBackItsLead);
    assert_eq!(hint(Rules::SingleJump, "W:WK2:BK10,K11").reason, Reason::LosesAtOnce);
}

#[test]
fn a_threat_names_the_piece_that_is_touched() {
    let fen = "W:W18,21,22,23,24,26,27,28,30,31,32:B1,2,3,5,6,7,8,9,10,12,16";
    assert!(
        matches!(reason_for(Rules::English, fen, "24-20"), Reason::Threatens(square) if square.number() == 16)
    );
}

#[test]
fn an_exchange_is_counted_in_full() {
    let swap = hint(Rules::SingleJump, "W:W18,21,23,28:B4,9,10,13");
    assert!(matches!(swap.reason, Reason::Swaps(2, _)), "{swap:?}");
    let game = game_of(Rules::English, "W:WK1,21,27,32:B3,14,18,19,26", "27-23");
    let (position, shot) = game.last_move().unwrap();
    let advice =
        Advice::in_full(GameState { position, rules: game.rules() }, shot, Reason::WinsItBack);
    assert_eq!(advice.tally, Some((1, 2)));
}

#[test]
fn a_short_count_of_pieces_is_not_trusted_against_the_search() {
    let kept =
        hint(Rules::English, "B:W17,19,21,22,23,25,27,28,29,31,32:B1,2,3,5,6,8,9,10,12,14,18,20");
    assert_ne!(kept.reason, Reason::GivesBackItsLead);
    for fen in [
        "B:W10,12,15,18,23,25,27,32:B1,3,8,9,11,16,20",
        "B:W20,21,23,25,28,30,31,32:B2,3,5,8,10,11,13,16",
    ] {
        let is_untrue = |step: Move| ["32-28", "23-19"].contains(&&*step.to_string());
        assert!(
            !matches!(hint(Rules::English, fen).reason, Reason::Forbids(step) if is_untrue(step)),
            "{fen}"
        );
    }
}

#[test]
fn a_slower_win_and_a_king_that_nothing_could_stop_are_not_blamed() {
    let game = game_of(Rules::SingleJump, "B:WK5:BK9,13,17,27", "9-14");
    assert_eq!(reviewed(&game, None, &mut Engine::new()), []);
    let game = game_of(Rules::SingleJump, "B:W5,21,22,24,28:B2,3,7,12,16,K30", "2-6");
    for point in reviewed(&game, None, &mut Engine::new()) {
        let allowed = point.mistake().and_then(Mistake::punishment);
        assert!(allowed.is_none_or(|answer| answer.reason != Reason::Crowns), "{point:?}");
    }
}

#[test]
fn a_piece_that_is_won_back_is_neither_feared_for_nor_praised() {
    let fen = "B:W13,20,21,22,23,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,10,12,14,15,16";
    assert!(!matches!(hint(Rules::English, fen).reason, Reason::Swaps(_, SwapGain::EndsAnAttack)));
    let fen = "B:W15,19,21,22,23,26,29,30,31:B2,5,6,7,8,9,10,12,13";
    let points = reviewed(&game_of(Rules::English, fen, "7-11"), None, &mut Engine::new());
    assert!(points.iter().all(|point| point.mistake().is_some()), "{points:?}");
}
