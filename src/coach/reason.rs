//! Why a move is good. A reason says only what happens when the search's line is played out.

use checkers::{
    Game, Move, Position, Side, Square,
    engine::{Analysis, Score},
};

/// How many moves of each side a child can be asked to look ahead.
const HORIZON: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub best: Move,
    pub reason: Reason,
}

/// Moves are counted for the side that is advised, beginning with this one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    WinsGame {
        moves: usize,
    },
    OnlyMove,
    /// The game is lost, and this loses slowest.
    HoldsOut,
    /// The jumps that follow at once take more than they give.
    Gains {
        gives: usize,
        takes: usize,
    },
    Crowns,
    /// This piece could have been taken, and now none can.
    Saves(Square),
    WinsPiece {
        moves: usize,
    },
    LeadsToKing {
        moves: usize,
    },
    Swaps(usize),
    NothingSharp,
}

impl Advice {
    pub fn of(game: &Game, found: &Analysis) -> Self {
        let mut line = Game::from_position(game.rules(), game.position());
        found.line().iter().for_each(|&next| _ = line.play(next));
        Self { best: found.best(), reason: reason(&line, found.score()) }
    }
}

fn reason(line: &Game, score: Score) -> Reason {
    let (start, us) = (line.start(), line.start().turn());
    let steps: Vec<_> = line.positions().zip(line.moves()).collect();
    let lost = |side: Side, at: Position| start.pieces(side).len() - at.pieces(side).len();
    // Pieces are counted only where no jump is waiting.
    let settled: Vec<_> =
        line.positions().enumerate().skip(1).filter(|(_, at)| at.jumpers().is_empty()).collect();
    let exchange = settled.first().map(|&(_, at)| (lost(us, at), lost(!us, at)));
    let is_ahead = |&(_, at): &(usize, Position)| lost(!us, at) > lost(us, at);
    let ahead_from = settled
        .iter()
        .rev()
        .take_while(|at| is_ahead(at))
        .last()
        .map(|(plies, _)| plies.div_ceil(2));
    let first_crown = steps.iter().position(|&(before, played)| before.crowns(played));
    let never_behind = settled.iter().all(|&(_, at)| lost(us, at) <= lost(!us, at));

    let gains = exchange.filter(|&(gives, takes)| takes > gives && never_behind);
    let loses_none = exchange.is_some_and(|(gives, _)| gives == 0);
    let own_crown = first_crown.filter(|&ply| ply % 2 == 0 && never_behind).map(|ply| ply / 2 + 1);
    let is_won = matches!(score, Score::Win(_)) && line.outcome().is_some();

    // The first that holds is the one most worth telling.
    let reasons = [
        is_won.then(|| Reason::WinsGame { moves: steps.len().div_ceil(2) }),
        (start.legal_moves(line.rules()).len() == 1).then_some(Reason::OnlyMove),
        matches!(score, Score::Loss(_)).then_some(Reason::HoldsOut),
        gains.map(|(gives, takes)| Reason::Gains { gives, takes }),
        (first_crown == Some(0)).then_some(Reason::Crowns),
        threatened(line).filter(|_| loses_none).map(Reason::Saves),
        ahead_from.filter(|&moves| moves <= HORIZON).map(|moves| Reason::WinsPiece { moves }),
        own_crown.filter(|&moves| moves < HORIZON).map(|moves| Reason::LeadsToKing { moves }),
        exchange
            .filter(|&(gives, takes)| gives > 0 && gives == takes)
            .map(|(gives, _)| Reason::Swaps(gives)),
    ];
    reasons.into_iter().flatten().next().unwrap_or(Reason::NothingSharp)
}

/// A piece that the other side could take, if it were their turn at the start of the line.
fn threatened(line: &Game) -> Option<Square> {
    let start = line.start();
    let pieces = Square::all().filter_map(|square| Some((square, start.piece_at(square)?)));
    let threats = Position::new(!start.turn(), pieces).ok()?.legal_moves(line.rules());
    threats.iter().find_map(|threat| threat.captured().iter().next())
}

#[cfg(test)]
mod tests {
    use std::{collections::HashSet, mem, sync::atomic::AtomicBool};

    use checkers::{
        Rules,
        engine::{Engine, Limit},
    };

    use super::*;

    fn analyse(engine: &mut Engine, game: &Game) -> Option<Analysis> {
        engine.analyse(game, Limit::Nodes(3000), &AtomicBool::new(false))
    }

    #[test]
    fn a_shot_is_named() {
        let game =
            Game::from_position(Rules::English, "B:W21,23,25,28,29:B1,4,5,9,14".parse().unwrap());
        let advice = Advice::of(&game, &analyse(&mut Engine::new(), &game).unwrap());
        assert_eq!(
            (advice.best.to_string(), advice.reason),
            ("14-17".into(), Reason::Gains { gives: 1, takes: 2 })
        );
    }

    #[test]
    fn every_reason_comes_true_when_its_line_is_played_out() {
        let (mut engine, mut random) = (Engine::new(), fastrand::Rng::with_seed(4));
        let mut kinds = HashSet::new();
        for rules in [Rules::SingleJump, Rules::English].repeat(12) {
            let mut game = Game::new(rules);
            while let Some(found) = analyse(&mut engine, &game).filter(|_| game.moves().len() < 120)
            {
                let reason = Advice::of(&game, &found).reason;
                assert!(
                    comes_true(reason, &game, &found),
                    "{reason:?} in {}: {found:?}",
                    game.position()
                );
                kinds.insert(mem::discriminant(&reason));
                let careless =
                    random.choice(game.legal_moves().to_vec()).filter(|_| random.u8(..3) == 0);
                game.play(careless.unwrap_or(found.best())).unwrap();
            }
        }
        assert_eq!(kinds.len(), 10, "each kind of reason was met");
    }

    fn comes_true(reason: Reason, game: &Game, found: &Analysis) -> bool {
        let us = game.position().turn();
        let after = |plies: usize| {
            let mut line = Game::from_position(game.rules(), game.position());
            found.line().iter().take(plies).for_each(|&next| line.play(next).unwrap());
            line
        };
        let jumps = found.line()[1..].iter().take_while(|next| next.is_jump()).count();
        let exchange = [!us, us].map(|side| after(1 + jumps).captures(side));
        let crowns_on = |moves: usize| {
            after(2 * moves - 1).last_move().is_some_and(|(at, last)| at.crowns(last))
        };
        match reason {
            Reason::WinsGame { moves } => {
                after(2 * moves - 1).outcome().and_then(checkers::Outcome::winner) == Some(us)
            }
            Reason::OnlyMove => game.legal_moves().len() == 1,
            Reason::HoldsOut => matches!(found.score(), Score::Loss(_)),
            Reason::Gains { gives, takes } => exchange == [gives, takes] && takes > gives,
            Reason::Swaps(pieces) => exchange == [pieces; 2],
            Reason::Crowns => crowns_on(1),
            Reason::LeadsToKing { moves } => crowns_on(moves),
            Reason::Saves(piece) => game.position().pieces(us).contains(piece) && exchange[0] == 0,
            Reason::WinsPiece { moves } => {
                (1..=2 * moves).any(|plies| after(plies).captures(us) > after(plies).captures(!us))
            }
            // It claims nothing.
            Reason::NothingSharp => true,
        }
    }
}
