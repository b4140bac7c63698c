//! What can be forced within a few moves, by looking at every one. Only this is ever claimed.

use checkers::{Move, Position, Rules, Side, Square, Squares};

/// More than any count of pieces. A quicker win is worth more.
const WIN: i32 = 1000;

/// A position, with the rules that it is played by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameState {
    pub position: Position,
    pub rules: Rules,
}

/// What a move comes to against the best defence, for its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Payoff {
    Loss,
    /// The pieces that it takes, less those that it gives.
    Pieces(i32),
    Win,
}

impl Payoff {
    pub const EVEN: Self = Self::Pieces(0);
}

impl GameState {
    pub fn of(game: &checkers::Game) -> Self {
        Self { position: game.position(), rules: game.rules() }
    }

    pub fn moves(self) -> impl Iterator<Item = (Move, Self)> {
        self.position
            .successors(self.rules)
            .map(move |(legal, position)| (legal, Self { position, ..self }))
    }

    pub fn after(self, played: Move) -> Self {
        self.moves().find(|&(legal, _)| legal == played).map_or(self, |(_, after)| after)
    }

    /// The same pieces, with the other side to move.
    pub fn passed(self) -> Self {
        Self { position: self.position.passed(), ..self }
    }

    /// How many more pieces the side to move has.
    pub fn lead(self) -> i32 {
        let count = |side| i32::try_from(self.position.pieces(side).len()).unwrap_or(0);
        count(self.position.turn()) - count(!self.position.turn())
    }

    /// The pieces that the side to move can take.
    pub fn targets(self) -> Squares {
        self.moves().fold(Squares::EMPTY, |all, (legal, _)| all | legal.captured())
    }

    /// Those of them that it touches, and not those that a jump would reach later.
    pub fn attacked(self) -> Squares {
        self.moves().filter_map(|(legal, _)| first_victim(legal)).collect()
    }

    /// Of `first` within so many moves of both sides, and then any jumps that are waiting.
    pub fn payoff(self, first: Move, plies: usize) -> Payoff {
        match -self.after(first).search(plies.saturating_sub(1), 1, -WIN, WIN) {
            value if value > WIN / 2 => Payoff::Win,
            value if value < -WIN / 2 => Payoff::Loss,
            lead => Payoff::Pieces(lead - self.lead()),
        }
    }

    /// Of equal moves, the one that does best soonest.
    pub fn best_move(self, plies: usize) -> Option<Move> {
        let worth =
            |after: Self, plies: usize| -after.search(plies.saturating_sub(1), 1, -WIN, WIN);
        let moves = self
            .moves()
            .max_by_key(|&(_, after)| (worth(after, plies), worth(after, plies.saturating_sub(2))));
        moves.map(|(legal, _)| legal)
    }

    /// `first`, and the best play after it, for as long as [`payoff`](Self::payoff) looks.
    pub fn line(self, first: Move, plies: usize) -> Vec<Move> {
        let mut line = vec![first];
        let mut at = self.after(first);
        while line.len() < plies || !at.position.jumpers().is_empty() {
            let Some(next) = at.best_move(plies.saturating_sub(line.len())) else { break };
            line.push(next);
            at = at.after(next);
        }
        line
    }

    fn search(self, plies: usize, height: i32, mut alpha: i32, beta: i32) -> i32 {
        let moves = self.position.legal_moves(self.rules);
        let Some(first) = moves.first() else { return height - WIN };
        if plies == 0 && !first.is_jump() {
            return self.lead();
        }
        let mut best = -WIN;
        for (_, after) in self.moves() {
            best = best.max(-after.search(plies.saturating_sub(1), height + 1, -beta, -alpha));
            alpha = alpha.max(best);
            if alpha >= beta {
                break;
            }
        }
        best
    }

    /// Whether the man that `first` moves is crowned within so many of its side's moves, whatever the defence.
    pub fn forces_a_king(self, first: Move, moves: usize) -> bool {
        let can_go_on = |(_, at): (Move, Self)| {
            at.moves()
                .any(|(next, _)| next.from() == first.to() && at.forces_a_king(next, moves - 1))
        };
        self.position.crowns(first)
            || (moves > 1 && self.can_reach_the_far_row(moves) && {
                let mut answers = self.after(first).moves().peekable();
                answers.peek().is_some() && answers.all(can_go_on)
            })
    }

    /// A quick test that spares most of the search.
    fn can_reach_the_far_row(self, moves: usize) -> bool {
        let side = self.position.turn();
        let men = self.position.pieces(side) - self.position.kings();
        men.iter().any(|man| usize::from(rows_to_go(man, side)) <= moves + 1)
    }

    /// The line of [`forces_a_king`](Self::forces_a_king), with the defence that delays it most.
    pub fn line_to_a_king(self, first: Move, moves: usize) -> Vec<Move> {
        let quickest = |at: Self| {
            (1..moves).find_map(|left| {
                Some((
                    left,
                    at.moves()
                        .find(|&(next, _)| {
                            next.from() == first.to() && at.forces_a_king(next, left)
                        })?
                        .0,
                ))
            })
        };
        let answers = self.after(first).moves().filter(|_| !self.position.crowns(first));
        let longest = answers
            .filter_map(|(answer, at)| Some((quickest(at)?, answer, at)))
            .max_by_key(|&((left, _), ..)| left);
        match longest {
            Some(((left, next), answer, at)) => {
                [vec![first, answer], at.line_to_a_king(next, left)].concat()
            }
            None => vec![first],
        }
    }
}

pub fn first_victim(jump: Move) -> Option<Square> {
    let [from, to] = [jump.from(), jump.path().nth(1)?].map(Square::cell);
    let is_between = |taken: &Square| {
        2 * taken.cell().row() == from.row() + to.row()
            && 2 * taken.cell().column() == from.column() + to.column()
    };
    jump.captured().iter().find(is_between)
}

pub fn rows_to_go(man: Square, side: Side) -> u8 {
    if side == Side::Black { 7 - man.cell().row() } else { man.cell().row() }
}
