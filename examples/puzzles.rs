//! Draws puzzles from the engine's own games. A seed always gives the same puzzles.
//!
//! ```text
//! cargo run --release --example puzzles -- single-jump 1 > src/coach/puzzles/single-jump.pdn
//! cargo run --release --example puzzles -- english 1 > src/coach/puzzles/english.pdn
//! ```
//!
//! Black solves every puzzle. `tests/library/puzzles.rs` says what makes one sound, and proves it.

use std::{
    cmp::Reverse,
    env,
    error::Error,
    io::{self, Write},
    sync::atomic::AtomicBool,
};

use checkers::{
    Game, Move, Piece, Position, Rules, Side, Square,
    engine::{Engine, Level, Limit, Score},
    pdn::Record,
};
use fastrand::Rng;

const GAMES: usize = 2500;
/// A longer game is mostly kings that wander.
const LONGEST_GAME: usize = 130;
const PLAYERS: [Level; 4] = [Level::Beginner, Level::Easy, Level::Medium, Level::Hard];
const PLAYER_LIMIT: Limit = Limit::Nodes(300);
const JUDGE_LIMIT: Limit = Limit::Nodes(5000);
const PER_LEVEL: usize = 48;
const PER_GAME: usize = 2;
const LONGEST_SOLUTION: usize = 7;
/// Positions that differ on fewer squares than this are nearly the same.
const LEAST_DIFFERENCE: usize = 5;

type Fallible<T> = Result<T, Box<dyn Error>>;

struct Puzzle {
    /// The solution, from the puzzle's position.
    game: Game,
    level: u8,
    theme: &'static str,
}

fn main() -> Fallible<()> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [rules, seed] = arguments.as_slice() else {
        return Err("usage: puzzles RULES SEED".into());
    };
    let rules = rules.parse()?;
    let mut random = Rng::with_seed(seed.parse()?);
    let mut engine = Engine::new();
    let mut pool = Vec::new();
    for _ in 0..GAMES {
        let game = play(rules, &mut engine, &mut random)?;
        gather(&game, &mut pool)?;
    }
    let records: Vec<_> = (1..=5).flat_map(|level| select(&pool, level)).map(written).collect();
    io::stdout().write_all(records.join("\n").as_bytes())?;
    Ok(())
}

/// A game between weak players, who make the mistakes that puzzles need.
fn play(rules: Rules, engine: &mut Engine, random: &mut Rng) -> Fallible<Game> {
    let stop = AtomicBool::new(false);
    let black = random.choice(PLAYERS).ok_or("no players")?;
    let white = random.choice(PLAYERS).ok_or("no players")?;
    let mut game = Game::new(rules);
    for level in [black, white].into_iter().cycle().take(LONGEST_GAME) {
        let seed = random.u64(..);
        let Some(chosen) = engine.choose(&game, level, PLAYER_LIMIT, seed, &stop) else { break };
        game.play(chosen)?;
        if game.claim().is_some() {
            break;
        }
    }
    Ok(game)
}

/// Adds the game's puzzles to the pool.
fn gather(game: &Game, pool: &mut Vec<Puzzle>) -> Fallible<()> {
    let full = pool.len() + PER_GAME;
    let mut turns = game.moves().zip(game.positions().skip(1));
    while let Some((last, reached)) = turns.next() {
        let Some(puzzle) = Puzzle::at(game.rules(), for_black(reached)?) else { continue };
        let starts_with_jump = !reached.jumpers().is_empty();
        let is_recapture = last.is_jump() && starts_with_jump && puzzle.level > 1;
        if is_recapture || !puzzle.adds_to(pool) || !puzzle.convinces_engine() {
            continue;
        }
        pool.push(puzzle);
        if pool.len() == full {
            break;
        }
        // The next positions would show the rest of the same combination.
        turns.nth(LONGEST_SOLUTION);
    }
    Ok(())
}

/// A level's puzzles, with the themes taking turns so that the rare ones all get in.
fn select(pool: &[Puzzle], level: u8) -> Vec<&Puzzle> {
    let mut ranked: Vec<(usize, &Puzzle)> = Vec::new();
    for puzzle in pool.iter().filter(|puzzle| puzzle.level == level) {
        let rank = ranked.iter().filter(|(_, earlier)| earlier.theme == puzzle.theme).count();
        ranked.push((rank, puzzle));
    }
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().take(PER_LEVEL).map(|(_, puzzle)| puzzle).collect()
}

fn written(puzzle: &Puzzle) -> String {
    let mut record = Record::new(puzzle.game.clone());
    record.set_tag("Level", &puzzle.level.to_string());
    record.set_tag("Theme", puzzle.theme);
    record.to_string()
}

impl Puzzle {
    fn at(rules: Rules, start: Position) -> Option<Self> {
        let choices = start.legal_moves(rules).len();
        // One piece more hardly matters in a game that is already decided.
        if choices < 2 || !(-1..=3).contains(&lead(start)) {
            return None;
        }
        let game = Search { rules, start }.solution()?;
        let theme = theme(&game)?;
        let level = match game.moves().len() {
            1 => 1,
            3 if choices <= 6 => 2,
            3 => 3,
            5 => 4,
            _ => 5,
        };
        Some(Self { game, level, theme })
    }

    /// Whether the pool has room for its kind, and nothing like it.
    fn adds_to(&self, pool: &[Self]) -> bool {
        let kin =
            pool.iter().filter(|other| (other.level, other.theme) == (self.level, self.theme));
        kin.count() < PER_LEVEL && !pool.iter().any(|other| self.is_like(other))
    }

    fn is_like(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.game.start(), other.game.start());
        let differences = Square::all().filter(|&at| ours.piece_at(at) != theirs.piece_at(at));
        let ends = |played: Move| (played.from(), played.to());
        self.game.moves().map(ends).eq(other.game.moves().map(ends))
            || differences.count() < LEAST_DIFFERENCE
    }

    /// Whether a deeper look also picks the first move, and finds Black no worse after it.
    fn convinces_engine(&self) -> bool {
        let game = Game::from_position(self.game.rules(), self.game.start());
        let stop = AtomicBool::new(false);
        let Some(found) = Engine::new().analyse(&game, JUDGE_LIMIT, &stop) else { return false };
        let stands_well = matches!(found.score(), Score::Win(_) | Score::Lead(0..));
        stands_well && self.game.moves().next() == Some(found.best())
    }
}

/// A full-width search for a gain over the start.
struct Search {
    rules: Rules,
    start: Position,
}

impl Search {
    /// The solution, if the start is a sound puzzle.
    fn solution(&self) -> Option<Game> {
        // Waiting jumps are followed, so this depth finds the longest solutions too.
        let depth = (1..=5).find(|&depth| self.works(self.start, depth))?;
        let mut working = self.next(self.start).filter(|&(_, next)| self.works(next, depth - 1));
        let (first, reached) = working.next()?;
        if working.next().is_some() {
            return None;
        }
        let left = self.plies_needed(reached, LONGEST_SOLUTION - 1)?;
        let has_rival = (0..=left + 1).any(|depth| {
            self.next(self.start).any(|(other, next)| other != first && self.works(next, depth))
        });
        if has_rival || !self.holds(reached, left) {
            return None;
        }
        let mut game = Game::from_position(self.rules, self.start);
        game.play(first).ok()?;
        self.play_out(&game, left)
    }

    /// Adds the last `left` plies to a game in which White is to move.
    fn play_out(&self, game: &Game, left: usize) -> Option<Game> {
        if left == 0 {
            return Some(game.clone());
        }
        let mut lines = Vec::new();
        for (defence, defended) in self.next(game.position()) {
            // A defence that loses sooner is not the most stubborn.
            if left > 2 && self.ends(defended, left - 3) {
                continue;
            }
            let answers = self.next(defended).filter(|&(_, next)| self.ends(next, left - 2));
            let answers = answers.filter(|&(_, next)| self.holds(next, left - 2));
            let (answer, _) = answers.min_by_key(|&(_, next)| Reverse(self.gain(next)))?;
            let mut line = game.clone();
            line.play(defence).ok()?;
            line.play(answer).ok()?;
            lines.push(self.play_out(&line, left - 2)?);
        }
        lines.into_iter().min_by_key(|line| self.gain(line.position()))
    }

    /// Whether Black has won or gained after `depth` plies and the jumps that then wait.
    fn works(&self, position: Position, depth: usize) -> bool {
        if depth == 0 && position.jumpers().is_empty() {
            let is_black = position.turn() == Side::Black;
            let has_gained = lead(position) > lead(self.start);
            // Having no move matters only to the side that the count favours.
            let is_upset = has_gained == is_black && position.legal_moves(self.rules).is_empty();
            return has_gained != is_upset;
        }
        let mut results =
            self.next(position).map(|(_, next)| self.works(next, depth.saturating_sub(1)));
        match position.turn() {
            Side::Black => results.any(|works| works),
            Side::White => results.all(|works| works),
        }
    }

    /// Whether it works one ply later too, so that the gain is not just about to be lost.
    fn holds(&self, position: Position, depth: usize) -> bool {
        self.works(position, depth) && self.works(position, depth + 1)
    }

    /// Whether Black can have the gain on the board, with no jump for White, within `plies`.
    fn ends(&self, position: Position, plies: usize) -> bool {
        if position.turn() == Side::Black {
            return self.next(position).any(|(_, next)| self.ends(next, plies - 1));
        }
        if position.jumpers().is_empty() && self.holds(position, 0) {
            return true;
        }
        plies > 0 && self.next(position).all(|(_, next)| self.ends(next, plies - 1))
    }

    fn plies_needed(&self, position: Position, most: usize) -> Option<usize> {
        (0..=most).step_by(2).find(|&plies| self.ends(position, plies))
    }

    /// What Black has gained, with White to move. A win is worth more than any pieces.
    fn gain(&self, position: Position) -> isize {
        if position.legal_moves(self.rules).is_empty() {
            return isize::MAX;
        }
        lead(position) - lead(self.start)
    }

    fn next(&self, position: Position) -> impl Iterator<Item = (Move, Position)> {
        position.successors(self.rules)
    }
}

/// The solution's theme, unless none is true of it.
fn theme(game: &Game) -> Option<&'static str> {
    let moves: Vec<_> = game.moves().collect();
    let positions: Vec<_> = game.positions().collect();
    if game.outcome().is_some() {
        return Some("finish");
    }
    if moves.first()?.is_jump() {
        return Some("capture");
    }
    let is_offer = |ply: usize| {
        let was_safe = passed(positions[ply]).is_some_and(|before| before.jumpers().is_empty());
        was_safe && !moves[ply].is_jump() && lead(positions[ply + 2]) < lead(game.start())
    };
    let last = moves.len().checked_sub(3)?;
    if (0..=last).step_by(2).any(is_offer) {
        return Some("sacrifice");
    }
    // A fork or a trap is the step that comes before the last defence and the last jump.
    let &[step, defence, jump] = moves.last_chunk()?;
    let set = positions[last + 1];
    if step.is_jump() || defence.is_jump() {
        return None;
    }
    if jump.from() == step.to() && attacks_two(game.rules(), passed(set)?, step.to()) {
        return Some("fork");
    }
    let origin = |square| if square == defence.to() { defence.from() } else { square };
    let mut victims = jump.captured().iter().map(origin);
    victims.any(|victim| cannot_escape(game.rules(), set, victim)).then_some("trap")
}

fn attacks_two(rules: Rules, position: Position, attacker: Square) -> bool {
    let moves = position.legal_moves(rules);
    let jumps = moves.iter().filter(|jump| jump.is_jump() && jump.from() == attacker);
    let landings: Vec<_> = jumps.filter_map(|jump| jump.path().nth(1)).collect();
    landings.windows(2).any(|pair| pair[0] != pair[1])
}

/// Whether the piece on `victim` can be taken whatever its side plays.
fn cannot_escape(rules: Rules, position: Position, victim: Square) -> bool {
    position.successors(rules).all(|(defence, next)| {
        let square = if defence.from() == victim { defence.to() } else { victim };
        next.legal_moves(rules).iter().any(|jump| jump.captured().contains(square))
    })
}

/// How many more pieces Black has than White.
fn lead(position: Position) -> isize {
    let count = |side| position.pieces(side).len().cast_signed();
    count(Side::Black) - count(Side::White)
}

fn pieces(position: Position) -> impl Iterator<Item = (Square, Piece)> {
    Square::all().filter_map(move |square| Some((square, position.piece_at(square)?)))
}

/// The same pieces with the other side to move, which shows what that side threatens.
fn passed(position: Position) -> Option<Position> {
    Position::new(!position.turn(), pieces(position)).ok()
}

/// The position, mirrored if White is to move.
fn for_black(position: Position) -> Fallible<Position> {
    if position.turn() == Side::Black {
        return Ok(position);
    }
    let mirrored = pieces(position).filter_map(|(square, piece)| {
        Some((Square::new(33 - square.number())?, Piece { side: !piece.side, ..piece }))
    });
    Ok(Position::new(Side::Black, mirrored)?)
}
