//! The game that is being played, with its players, their match and their clocks.

use std::{cmp::Ordering, time::Duration};

use checkers::{
    BySide, Game, Illegal, Move, Outcome, Rules, Side, WinReason,
    pdn::{Record, Verdict},
};

use super::{Clock, Fixture, MatchScore, Players, Terms, TimeControl};

/// An undo never takes a clock below this.
const LEAST_TIME: Duration = Duration::from_secs(1);
const LONGEST_THOUGHT: Duration = Duration::from_millis(700);

#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    /// The time left after each move is in its notes.
    pub record: Record,
    pub players: Players,
    /// The same in every game of one match. Games of early releases have none.
    pub match_id: Option<u64>,
    /// The match before this game.
    pub earlier: MatchScore,
    pub purpose: Purpose,
    pub terms: Terms,
    /// If it is one of a club's games.
    pub fixture: Option<Fixture>,
    /// Whether it was begun from Learn, and leads back there.
    pub is_on_the_path: bool,
    /// How many of this game's moves a hint has given whole.
    pub hinted_moves: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The game counts.
    Match(Option<Clock>),
    /// Another try at a position, with no clocks and no score. The match keeps its time control.
    Practice(Option<TimeControl>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assistance {
    Hint,
    Undo,
    /// A replay, a review or a set-up position, in which the engine can be asked.
    Analysis,
}

/// The legal moves, in the order of their squares.
pub fn sorted_moves(game: &Game) -> Vec<Move> {
    let mut moves = game.legal_moves().to_vec();
    moves.sort_by(|a, b| a.path().cmp(b.path()));
    moves
}

impl Session {
    /// The first game of a match.
    pub fn new(game: Game, players: Players, control: Option<TimeControl>) -> Self {
        Self {
            record: Record::new(game),
            players,
            match_id: Some(fastrand::u64(..)),
            earlier: MatchScore::default(),
            purpose: Purpose::Match(control.map(Clock::new)),
            terms: Terms::default(),
            fixture: None,
            is_on_the_path: false,
            hinted_moves: 0,
        }
    }

    /// The same, from the usual start less any men that are given up.
    pub fn on_terms(
        rules: Rules,
        players: Players,
        control: Option<TimeControl>,
        terms: Terms,
    ) -> Self {
        Self::new(terms.game(rules), players, control).with_terms(terms)
    }

    /// For a game that has not begun. Its position stays as it is.
    pub fn with_terms(mut self, terms: Terms) -> Self {
        self.terms = terms;
        if let Some(clock) = self.clock_mut() {
            clock.left = BySide::from_fn(|side| terms.control(clock.control, side).base);
        }
        self
    }

    /// A game between two people, with no names and no clocks.
    pub fn casual(game: Game) -> Self {
        Self::new(game, Players::default(), None)
    }

    pub fn game(&self) -> &Game {
        &self.record.game
    }

    /// Whether anything has happened that could be lost, even if it has been undone.
    pub fn has_begun(&self) -> bool {
        self.game().can_undo() || self.game().can_redo()
    }

    pub fn is_over(&self) -> bool {
        self.record.verdict().is_some()
    }

    /// A strict game allows no help. Practice does, whatever the terms of its match.
    pub fn allows(&self, help: Assistance) -> bool {
        let is_strict = self.terms.is_strict && !self.is_practice();
        !is_strict || (help == Assistance::Analysis && self.is_over())
    }

    pub fn is_practice(&self) -> bool {
        matches!(self.purpose, Purpose::Practice(_))
    }

    pub fn clock(&self) -> Option<&Clock> {
        match &self.purpose {
            Purpose::Match(clock) => clock.as_ref(),
            Purpose::Practice(_) => None,
        }
    }

    fn clock_mut(&mut self) -> Option<&mut Clock> {
        match &mut self.purpose {
            Purpose::Match(clock) => clock.as_mut(),
            Purpose::Practice(_) => None,
        }
    }

    pub fn control(&self) -> Option<TimeControl> {
        match self.purpose {
            Purpose::Match(clock) => clock.map(|clock| clock.control),
            Purpose::Practice(control) => control,
        }
    }

    /// The match, with this game if it is over and counts.
    pub fn score(&self) -> MatchScore {
        let mut score = self.earlier;
        if let Some(verdict) = self.record.verdict().filter(|_| !self.is_practice()) {
            score.add(verdict);
        }
        score
    }

    /// The result of the match, once it is decided.
    pub fn match_verdict(&self) -> Option<Verdict> {
        self.score().verdict(self.terms.games?)
    }

    /// Which game of its match this is, from 1.
    pub fn number(&self) -> usize {
        self.earlier.games() + 1
    }

    /// The next game of the match or, if that is decided, the first of another. Colours are swapped.
    pub fn rematch(&self) -> Self {
        let (players, terms) = (self.players.clone().swapped(), self.terms.swapped());
        let mut next = Self::on_terms(self.game().rules(), players, self.control(), terms);
        next.is_on_the_path = self.is_on_the_path;
        if self.match_verdict().is_none() {
            let score = self.score();
            next.earlier = MatchScore { wins: score.wins.swapped(), ..score };
            next.match_id = self.match_id.or(next.match_id);
        }
        next
    }

    /// Practice from a point of this game, while the match waits.
    pub fn retry(&self, game: Game) -> Self {
        Self {
            record: Record::new(game),
            players: self.players.clone(),
            match_id: self.match_id,
            earlier: self.score(),
            purpose: Purpose::Practice(self.control()),
            terms: self.terms,
            fixture: None,
            is_on_the_path: false,
            hinted_moves: 0,
        }
    }

    pub fn is_computers_turn(&self) -> bool {
        let turn = self.game().position().turn();
        self.game().outcome().is_none() && self.players.level_of(turn).is_some()
    }

    /// Whether there is anything to undo besides the computer's first move.
    pub fn can_undo(&self) -> bool {
        let game = self.game();
        let computer_opened = self.players.level_of(game.start().turn()).is_some();
        game.can_undo() && !(computer_opened && game.moves().len() == 1 && game.outcome().is_none())
    }

    /// Who would resign or offer a draw: the player to move, unless that is the computer.
    pub fn person_at_the_keys(&self) -> Side {
        self.players.computer.map_or(self.game().position().turn(), |computer| !computer.side)
    }

    /// A move that would bring a position round for the third time, on which its player may claim.
    pub fn repeating_move(&self) -> Option<Move> {
        let game = self.game();
        let now = game.position();
        let is_quiet = |legal: &Move| now.kings().contains(legal.from()) && !legal.is_jump();
        let repeats = |&legal: &Move| {
            let mut trial = Game::from_position(game.rules(), now);
            let reached = trial.play(legal).ok().map(|()| trial.position());
            game.positions().filter(|&earlier| Some(earlier) == reached).nth(1).is_some()
        };
        if self.is_computers_turn() {
            return None;
        }
        let moves = game.legal_moves();
        moves
            .iter()
            .copied()
            .filter(is_quiet)
            .filter(repeats)
            .min_by_key(|legal| (legal.from(), legal.to()))
    }

    pub fn play(&mut self, chosen: Move) -> Result<(), Illegal> {
        let mover = self.game().position().turn();
        self.record.play(chosen)?;
        let increment = self.increment(mover);
        if let Some(clock) = self.clock_mut() {
            clock.left[mover] = clock.left[mover].saturating_add(increment);
            clock.is_paused = false;
            let left = Duration::from_secs(clock.shown(mover));
            let count = self.game().moves().len();
            self.record.note_mut(count).clock = Some(left);
        }
        Ok(())
    }

    fn increment(&self, side: Side) -> Duration {
        self.clock()
            .map_or(Duration::ZERO, |clock| self.terms.control(clock.control, side).increment)
    }

    /// Undoes or redoes with `step`. With the computer, that is a whole turn: its move and the player's.
    pub fn travel(&mut self, step: fn(&mut Game) -> bool) {
        if self.allows(Assistance::Undo) && self.step(step) && self.is_computers_turn() {
            self.step(step);
        }
    }

    /// Time that has been spent stays spent, and only a move's increment comes and goes with it.
    /// Returns whether a move was undone or redone, and not only a result.
    fn step(&mut self, step: fn(&mut Game) -> bool) -> bool {
        let out_of_time = |game: &Game| match game.outcome() {
            Some(Outcome::Win { winner, reason: WinReason::OutOfTime }) => Some(!winner),
            _ => None,
        };
        let (length, turn, was_out) =
            (self.game().moves().len(), self.game().position().turn(), out_of_time(self.game()));
        step(&mut self.record.game);
        let change = self.game().moves().len().cmp(&length);
        let (is_out, increments) =
            (out_of_time(self.game()), BySide::from_fn(|side| self.increment(side)));
        if let (Some(earlier), Some(Clock { left, .. })) =
            (self.left_as_turn_began(), self.clock_mut())
        {
            match change {
                Ordering::Greater => left[turn] = left[turn].saturating_add(increments[turn]),
                Ordering::Less => {
                    left[!turn] = left[!turn]
                        .saturating_sub(increments[!turn])
                        .max(left[!turn].min(LEAST_TIME))
                }
                Ordering::Equal => {}
            }
            // To play on after a fallen flag, its player needs some time again.
            if let Some(side) = was_out {
                left[side] = earlier[side];
            }
            if let Some(side) = is_out {
                left[side] = Duration::ZERO;
            }
        }
        change != Ordering::Equal
    }

    fn left_as_turn_began(&self) -> Option<BySide<Duration>> {
        let usual = self.clock()?.control;
        let game = self.game();
        Some(BySide::from_fn(|side| {
            let moved = game.moves().len().checked_sub((side == game.position().turn()).into());
            moved
                .and_then(|moves| self.record.note(moves)?.clock)
                .unwrap_or(self.terms.control(usual, side).base)
        }))
    }

    /// For the computer's move. It stays the same while the clock runs.
    pub fn time_to_think(&self) -> Duration {
        let share = self.left_as_turn_began().map(|left| left[self.game().position().turn()] / 30);
        share.unwrap_or(Duration::MAX).min(LONGEST_THOUGHT)
    }

    pub fn is_paused(&self) -> bool {
        self.clock().is_some_and(|clock| clock.is_paused)
    }

    pub fn toggle_pause(&mut self) {
        if let Some(clock) = self.clock_mut() {
            clock.is_paused = !clock.is_paused;
        }
    }

    /// Whose clock is running. The clocks start with the first move. An undo does not stop them.
    pub fn running(&self) -> Option<Side> {
        let game = self.game();
        let is_under_way = self.has_begun() && game.outcome().is_none();
        (is_under_way && !self.clock()?.is_paused).then(|| game.position().turn())
    }

    /// Charges `elapsed` to the running clock. Returns whether that ended the game.
    pub fn charge(&mut self, elapsed: Duration) -> bool {
        let (Some(side), Some(clock)) = (self.running(), self.clock_mut()) else { return false };
        clock.left[side] = clock.left[side].saturating_sub(elapsed);
        clock.left[side].is_zero() && self.record.game.lose_on_time(side).is_ok()
    }
}
