//! Endings to practise: a fresh position for each idea, and the most stubborn defence.

use std::{cmp::Reverse, sync::atomic::AtomicBool};

use checkers::{
    Game, Move, Piece, Position, Rank, Rules, Side, Square, Squares,
    engine::{Engine, Limit, Score, Solution},
};

use super::{
    GameState, Reason, analysis::perfect_line, principle::is_in_a_double_corner, reason::effect_of,
    tactics::Payoff,
};

/// For an ending that has too many pieces to be solved.
const SEARCH_NODES: u64 = 2_000_000;
/// A draw that has stood for so many of the player's moves has been held.
pub const MOVES_TO_HOLD: usize = 8;
const LONGEST_EXAMPLE: usize = 60;

/// The player always has Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drill {
    TwoKings,
    OutOfTheCorner,
    IntoTheCorner,
    HoldTheDraw,
    Race,
    ThreeKings,
}

/// How the player stands when it is their turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outlook {
    /// `None` if they have no move.
    pub best: Option<Move>,
    /// What that move does, if it is something to see.
    pub reason: Option<Reason>,
    /// `None` while the search cannot see to the end.
    pub solution: Option<Solution>,
}

impl Drill {
    pub const ALL: [Self; 6] = [
        Self::TwoKings,
        Self::OutOfTheCorner,
        Self::IntoTheCorner,
        Self::HoldTheDraw,
        Self::Race,
        Self::ThreeKings,
    ];

    pub const fn is_for_a_draw(self) -> bool {
        matches!(self, Self::IntoTheCorner | Self::HoldTheDraw)
    }

    /// Whether the aim can no longer be reached.
    pub fn is_lost(self, outlook: Outlook) -> bool {
        match outlook.solution {
            Some(Solution::Loss(_)) => true,
            Some(Solution::Draw) => !self.is_for_a_draw(),
            Some(Solution::Win(_)) | None => false,
        }
    }

    /// Whether a draw that still stands at the player's turn has been made safe.
    pub fn is_held(self, game: &Game) -> bool {
        let is_home = game.position().pieces(Side::Black).iter().all(is_in_a_double_corner);
        self.is_for_a_draw()
            && (game.moves().len() >= 2 * MOVES_TO_HOLD || (self == Self::IntoTheCorner && is_home))
    }

    /// Black's, and White's.
    const fn pieces(self) -> [&'static [Rank]; 2] {
        use Rank::{King, Man};
        match self {
            Self::TwoKings | Self::OutOfTheCorner => [&[King, King], &[King]],
            Self::IntoTheCorner => [&[King], &[King]],
            Self::HoldTheDraw => [&[King, Man], &[King, King]],
            Self::Race => [&[Man, Man], &[Man, Man]],
            Self::ThreeKings => [&[King, King, King], &[King, King]],
        }
    }

    /// Scatters its pieces until they show its idea. `None` if it is stopped.
    pub(super) fn set(
        self,
        rules: Rules,
        seed: u64,
        engine: &mut Engine,
        stop: &AtomicBool,
    ) -> Option<(Game, Outlook)> {
        let mut random = fastrand::Rng::with_seed(seed);
        loop {
            let Some(position) = self.scatter(&mut random) else { continue };
            let state = GameState { position, rules };
            let is_quiet = state.targets().is_empty() && state.passed().targets().is_empty();
            if is_quiet && self.shows_its_idea(state, engine, stop)? {
                let game = Game::from_position(rules, position);
                let outlook = Outlook::of(&game, engine, stop)?;
                return Some((game, outlook));
            }
        }
    }

    /// Always the same one, played to its aim.
    pub(super) fn example(
        self,
        rules: Rules,
        engine: &mut Engine,
        stop: &AtomicBool,
    ) -> Option<Game> {
        let (mut game, mut outlook) = self.set(rules, 1, engine, stop)?;
        while let Some(best) =
            outlook.best.filter(|_| !self.is_held(&game) && game.moves().len() < LONGEST_EXAMPLE)
        {
            game.play(best).ok()?;
            if game.outcome().is_some() {
                break;
            }
            let (reply, next) = defend(game.clone(), engine, stop)?;
            game.play(reply).ok()?;
            outlook = next;
        }
        Some(game)
    }

    /// `None` if a man falls on his crowning row.
    fn scatter(self, random: &mut fastrand::Rng) -> Option<Position> {
        let mut squares: Vec<_> = Square::all().collect();
        random.shuffle(&mut squares);
        let armies = Side::BOTH.into_iter().zip(self.pieces());
        let pieces =
            armies.flat_map(|(side, ranks)| ranks.iter().map(move |&rank| Piece { side, rank }));
        let placed: Vec<_> = squares.into_iter().zip(pieces).collect();
        let position = Position::new(Side::Black, placed.clone()).ok()?;
        placed
            .iter()
            .all(|&(square, piece)| position.piece_at(square) == Some(piece))
            .then_some(position)
    }

    fn shows_its_idea(
        self,
        state: GameState,
        engine: &mut Engine,
        stop: &AtomicBool,
    ) -> Option<bool> {
        let [own, enemy] = Side::BOTH.map(|side| state.position.pieces(side));
        let is_cornered = |pieces: Squares| pieces.iter().any(is_in_a_double_corner);
        if self == Self::ThreeKings {
            // The rare positions that are not won have a king held on the edge, or a shot in them.
            let is_free = |king: Square| {
                [king.cell().row(), king.cell().column()].iter().all(|at| (1..7).contains(at))
            };
            return Some(
                own.iter().all(is_free)
                    && state.best_move(8).is_some_and(|best| state.payoff(best, 8) == Payoff::EVEN),
            );
        }
        let solved = engine.solve_moves(state.rules, state.position, stop)?;
        let Some(&(_, best)) = solved.first() else { return Some(false) };
        let count = |fits: fn(Solution) -> bool| {
            solved.iter().filter(|(_, solution)| fits(*solution)).count()
        };
        let has_a_trap = count(|solution| matches!(solution, Solution::Loss(6..))) > 0;
        Some(match (self, best) {
            (Self::TwoKings, Solution::Win(9..=21)) => !is_cornered(enemy),
            (Self::OutOfTheCorner, Solution::Win(9..=21)) => is_cornered(enemy),
            (Self::IntoTheCorner, Solution::Draw) => has_a_trap && !is_cornered(own),
            (Self::HoldTheDraw, Solution::Draw) => {
                has_a_trap && 2 * count(|solution| solution == Solution::Draw) <= solved.len()
            }
            (Self::Race, Solution::Win(9..=19)) => {
                let line = perfect_line(state, 5, engine, stop)?;
                count(|solution| solution > Solution::Draw) < solved.len()
                    && crowns_first(state, &line)
            }
            _ => false,
        })
    }
}

fn crowns_first(mut state: GameState, line: &[Move]) -> bool {
    for &next in line {
        if state.position.crowns(next) || next.is_jump() {
            return state.position.turn() == Side::Black && !next.is_jump();
        }
        state = state.after(next);
    }
    false
}

impl Outlook {
    /// `None` if it is stopped.
    fn of(game: &Game, engine: &mut Engine, stop: &AtomicBool) -> Option<Self> {
        if let Some(solved) = engine.solve_moves(game.rules(), game.position(), stop) {
            let best = solved.first();
            let solution = best.map_or(Solution::Loss(0), |&(_, solution)| solution);
            let best = best.map(|&(best, _)| best);
            let reason = best.and_then(|best| effect_of(game, best));
            return Some(Self { best, reason, solution: Some(solution) });
        }
        let found = engine.analyse(game, Limit::Nodes(SEARCH_NODES), stop)?;
        let solution = match found.score() {
            Score::Win(moves) => Some(Solution::Win(moves)),
            Score::Lead(_) => None,
            Score::Loss(moves) => Some(Solution::Loss(moves)),
        };
        Some(Self { best: Some(found.best()), reason: effect_of(game, found.best()), solution })
    }
}

/// White's answer, and how the player then stands. `None` if it is stopped.
pub(super) fn defend(
    mut game: Game,
    engine: &mut Engine,
    stop: &AtomicBool,
) -> Option<(Move, Outlook)> {
    let state = GameState::of(&game);
    let reply = match engine.solve_moves(state.rules, state.position, stop) {
        // Of equal moves, the one that leaves the player the most ways to lose.
        Some(solved) => {
            solved
                .into_iter()
                .min_by_key(|&(reply, solution)| {
                    let answers =
                        engine.solve_moves(state.rules, state.after(reply).position, stop);
                    let losing = answers
                        .into_iter()
                        .flatten()
                        .filter(|&(_, answer)| answer < Solution::Draw);
                    Reverse((solution, losing.count()))
                })?
                .0
        }
        None => engine.analyse(&game, Limit::Nodes(SEARCH_NODES), stop)?.best(),
    };
    game.play(reply).ok()?;
    Some((reply, Outlook::of(&game, engine, stop)?))
}
