use std::iter;

use super::{
    Claim, DrawReason, Illegal, Move, Moves, Outcome, Position, Rules, Side, Square, WinReason,
};

/// Forty moves by each side.
pub(crate) const QUIET_PLIES_FOR_A_CLAIM: usize = 80;

/// A rule set, a first position and the moves since, with unlimited undo and redo.
///
/// ```
/// use checkers::{Game, Rules, Side};
///
/// let mut game = Game::new(Rules::English);
/// game.resign(Side::Black)?;
/// assert_eq!(game.outcome().and_then(|outcome| outcome.winner()), Some(Side::White));
/// game.undo();
/// assert_eq!(game.outcome(), None);
/// # Ok::<(), checkers::Illegal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    start: Position,
    /// Each move with the position that it leads to, so that nothing is ever replayed.
    line: Vec<(Move, Position)>,
    /// An end that the board does not show. It follows the line, and is undone like a move.
    declared: Option<Outcome>,
    /// How much of the line and the declared end stands. The rest can be redone.
    done: usize,
}

impl Game {
    /// A game from the usual start.
    pub const fn new(rules: Rules) -> Self {
        Self::from_position(rules, Position::START)
    }

    /// A game from a set-up position.
    pub const fn from_position(rules: Rules, start: Position) -> Self {
        Self { rules, start, line: Vec::new(), declared: None, done: 0 }
    }

    /// The rule set.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The first position.
    pub const fn start(&self) -> Position {
        self.start
    }

    /// The position now.
    pub fn position(&self) -> Position {
        self.played().last().map_or(self.start, |&(_, reached)| reached)
    }

    /// The moves played, less those undone.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator {
        self.played().iter().map(|&(played, _)| played)
    }

    /// The first position, then the position after each of [`moves`](Self::moves).
    pub fn positions(&self) -> impl DoubleEndedIterator<Item = Position> {
        iter::once(self.start).chain(self.played().iter().map(|&(_, reached)| reached))
    }

    /// The latest move, with the position that it was played in.
    pub fn last_move(&self) -> Option<(Position, Move)> {
        self.positions().nth_back(1).zip(self.moves().next_back())
    }

    /// How many pieces `side` has taken.
    pub fn captures(&self, side: Side) -> usize {
        self.start.pieces(!side).len() - self.position().pieces(!side).len()
    }

    /// The moves that may be played now: none once the game is over.
    pub fn legal_moves(&self) -> Moves {
        if self.is_declared() { Moves::default() } else { self.position().legal_moves(self.rules) }
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.is_declared() {
            return self.declared;
        }
        let position = self.position();
        let reason = if position.own.is_empty() { WinReason::NoPieces } else { WinReason::Blocked };
        let winner = !position.turn();
        (position.jumpers().is_empty() && !position.can_step())
            .then_some(Outcome::Win { winner, reason })
    }

    /// The ground on which a draw can be claimed now, if there is one.
    pub fn claim(&self) -> Option<Claim> {
        self.check_running().ok()?;
        let now = self.position();
        if self.quiet_positions().filter(|&earlier| earlier == now).count() >= 3 {
            Some(Claim::Repetition)
        } else {
            self.quiet_positions().nth(QUIET_PLIES_FOR_A_CLAIM).map(|_| Claim::FortyMoves)
        }
    }

    /// How many moves in a row, counting both sides', have taken nothing and moved no man.
    ///
    /// At 80, a draw can be claimed.
    pub fn quiet_moves(&self) -> usize {
        self.quiet_positions().count().saturating_sub(1)
    }

    /// Checks that a move can start on `from`.
    ///
    /// # Errors
    /// Why none can.
    pub fn check_start(&self, from: Square) -> Result<(), Illegal> {
        self.check_running()?;
        self.position().check_start(self.rules, from).map_err(|fault| self.in_context(fault))
    }

    /// The legal move along `route`, which is its full path or just its two ends.
    ///
    /// # Errors
    /// The first rule that the route breaks.
    pub fn find(&self, route: &[Square]) -> Result<Move, Illegal> {
        self.check_running()?;
        self.position().find(self.rules, route).map_err(|fault| self.in_context(fault))
    }

    /// Plays a move, and forgets what could have been redone.
    ///
    /// # Errors
    /// If the move is not legal here. The game is then unchanged.
    pub fn play(&mut self, chosen: Move) -> Result<(), Illegal> {
        let legal = self.find(&chosen.path().collect::<Vec<_>>())?;
        self.push(legal);
        Ok(())
    }

    /// Plays each move in turn.
    ///
    /// ```
    /// use checkers::{Game, Rules};
    ///
    /// let mut game = Game::new(Rules::English);
    /// game.play(game.legal_moves()[0])?;
    /// let mut copy = Game::new(Rules::English);
    /// copy.play_all(game.moves())?;
    /// assert_eq!(copy, game);
    /// # Ok::<(), checkers::Illegal>(())
    /// ```
    ///
    /// # Errors
    /// At the first move that is not legal. The moves before it stay played.
    pub fn play_all(&mut self, moves: impl IntoIterator<Item = Move>) -> Result<(), Illegal> {
        moves.into_iter().try_for_each(|next| self.play(next))
    }

    /// `loser` gives up.
    ///
    /// # Errors
    /// If the game is over.
    pub fn resign(&mut self, loser: Side) -> Result<(), Illegal> {
        self.declare(Outcome::Win { winner: !loser, reason: WinReason::Resigned })
    }

    /// `loser` has run out of time.
    ///
    /// # Errors
    /// If the game is over.
    pub fn lose_on_time(&mut self, loser: Side) -> Result<(), Illegal> {
        self.declare(Outcome::Win { winner: !loser, reason: WinReason::OutOfTime })
    }

    /// Both players agree to a draw.
    ///
    /// # Errors
    /// If the game is over.
    pub fn agree_draw(&mut self) -> Result<(), Illegal> {
        self.declare(Outcome::Draw(DrawReason::Agreed))
    }

    /// A player claims the draw that [`claim`](Self::claim) offers.
    ///
    /// # Errors
    /// If the game is over, or there is no ground for a claim.
    pub fn claim_draw(&mut self) -> Result<(), Illegal> {
        self.check_running()?;
        self.declare(Outcome::Draw(DrawReason::Claimed(self.claim().ok_or(Illegal::NoClaim)?)))
    }

    /// Whether there is a move, or an end such as a resignation, to take back.
    pub const fn can_undo(&self) -> bool {
        self.done > 0
    }

    /// Whether something was undone that has not been replaced.
    pub fn can_redo(&self) -> bool {
        self.done < self.line.len() + usize::from(self.declared.is_some())
    }

    /// Takes back the latest move, or an end such as a resignation. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let possible = self.can_undo();
        self.done -= usize::from(possible);
        possible
    }

    /// Restores what was last undone. Returns whether there was anything.
    pub fn redo(&mut self) -> bool {
        let possible = self.can_redo();
        self.done += usize::from(possible);
        possible
    }

    /// Undoes or redoes until so many moves stand. A count past the last move goes to the very
    /// end, with a resignation if there was one.
    pub fn go_to(&mut self, moves: usize) {
        self.done = moves.min(self.line.len() + usize::from(self.declared.is_some()));
    }

    /// The number that a score sheet gives the move at `index` of [`moves`](Self::moves). Black's
    /// move and White's answer share one.
    pub fn move_number(&self, index: usize) -> usize {
        index / 2 + 1 + usize::from(index % 2 == 1 && self.start.turn() == Side::White)
    }

    /// The positions since the last capture or move of a man, latest first.
    pub(crate) fn quiet_positions(&self) -> impl Iterator<Item = Position> {
        let fixed = |at: Position| (!at.empty() - at.kings(), at.kings().len());
        let now = fixed(self.position());
        self.positions().rev().take_while(move |&earlier| fixed(earlier) == now)
    }

    /// Plays a move that is known to be legal.
    pub(crate) fn push(&mut self, legal: Move) {
        let reached = self.position().after(legal);
        self.forget_undone();
        self.line.push((legal, reached));
        self.done += 1;
    }

    fn declare(&mut self, outcome: Outcome) -> Result<(), Illegal> {
        self.check_running()?;
        self.forget_undone();
        self.declared = Some(outcome);
        self.done += 1;
        Ok(())
    }

    fn forget_undone(&mut self) {
        self.line.truncate(self.done);
        self.declared = None;
    }

    fn played(&self) -> &[(Move, Position)] {
        self.line.get(..self.done).unwrap_or(&self.line)
    }

    fn is_declared(&self) -> bool {
        self.done > self.line.len()
    }

    fn check_running(&self) -> Result<(), Illegal> {
        self.outcome().map_or(Ok(()), |_| Err(Illegal::GameOver))
    }

    /// Whoever takes up a piece that has just jumped, and could jump again, is trying to go on.
    fn in_context(&self, fault: Illegal) -> Illegal {
        let (Illegal::OpponentsPiece(square), Some((_, last))) = (fault, self.last_move()) else {
            return fault;
        };
        let could_go_on = self.position().passed().jumpers().contains(square);
        if !(last.is_jump() && last.to() == square && could_go_on) {
            return fault;
        }
        match self.rules {
            Rules::SingleJump => Illegal::OneJumpATurn,
            Rules::English => Illegal::CrowningEndsTurn,
        }
    }
}
