//! Finding the move that a player means, or the reason why there is none.

use super::{Move, Position, Rank, Rules, Square, Squares};

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// The move starts on this empty square.
    #[error("there is no piece on {0}")]
    NoPiece(Square),
    /// The move starts on this square, which the opponent holds.
    #[error("the piece on {0} is the other side's")]
    OpponentsPiece(Square),
    /// The piece on this square has nowhere to go.
    #[error("the piece on {0} is blocked")]
    Blocked(Square),
    /// Only the dark squares are played on.
    #[error("pieces stay on the dark squares")]
    LightSquare,
    /// The squares are not on one diagonal.
    #[error("pieces move along a diagonal")]
    NotDiagonal,
    /// It is more than one step, and no jump.
    #[error("that is too far")]
    TooFar,
    /// A man moves or jumps toward its own side.
    #[error("only kings move backward")]
    Backward,
    /// The piece would land on this square, which is taken.
    #[error("square {0} is occupied")]
    Occupied(Square),
    /// The piece would jump one of its own side.
    #[error("a piece cannot jump its own side")]
    JumpsOwnPiece,
    /// A jump is open, and this is not one.
    #[error("a jump is compulsory")]
    JumpCompulsory,
    /// A second jump, in [`Rules::SingleJump`].
    #[error("one jump a turn")]
    OneJumpATurn,
    /// The jump stops on this square with more to take, in [`Rules::English`].
    #[error("the jump must go on from {0}")]
    JumpMustGoOn(Square),
    /// The jump goes on after the piece was crowned, in [`Rules::English`].
    #[error("crowning ends the turn")]
    CrowningEndsTurn,
    /// Only the ends of a jump were given, and at least these two paths, which take different pieces, join them.
    #[error("that could be {0} or {1}")]
    Ambiguous(Move, Move),
    /// No move follows the end of a game.
    #[error("the game is over")]
    GameOver,
    /// A draw was claimed with no ground for it.
    #[error("no draw can be claimed")]
    NoClaim,
}

impl Move {
    /// Whether `route` is this move's full path, or its two ends.
    pub(crate) fn fits(self, route: &[Square]) -> bool {
        let [from, between @ .., to] = route else { return false };
        (self.from(), self.to()) == (*from, *to)
            && (between.is_empty() || self.path().eq(route.iter().copied()))
    }
}

impl Position {
    /// The legal move along `route`, which is its full path or just its two ends.
    ///
    /// # Errors
    /// The first rule that the route breaks.
    pub fn find(self, rules: Rules, route: &[Square]) -> Result<Move, Illegal> {
        let mut found: Option<Result<Move, Illegal>> = None;
        self.each_move_from(
            route.first().map_or(Squares::EMPTY, |&from| from.into()),
            rules,
            |legal| {
                if legal.fits(route) {
                    found = Some(match found {
                        None => Ok(legal),
                        // Two ways round the same pieces end in the same position.
                        Some(Ok(first))
                            if (first.to(), first.captured()) == (legal.to(), legal.captured()) =>
                        {
                            Ok(first)
                        }
                        Some(Ok(first)) => Err(Illegal::Ambiguous(first, legal)),
                        Some(ambiguous) => ambiguous,
                    });
                }
            },
        );
        found.unwrap_or_else(|| Err(self.fault(rules, route)))
    }

    /// Checks that the piece on `from` is one that may move now.
    pub(super) fn check_start(self, rules: Rules, from: Square) -> Result<(), Illegal> {
        self.own_rank(from)?;
        if self.legal_moves(rules).iter().any(|legal| legal.from() == from) {
            Ok(())
        } else if self.jumpers().is_empty() {
            Err(Illegal::Blocked(from))
        } else {
            Err(Illegal::JumpCompulsory)
        }
    }

    fn own_rank(self, from: Square) -> Result<Rank, Illegal> {
        let piece = self.piece_at(from).ok_or(Illegal::NoPiece(from))?;
        if piece.side == self.turn() { Ok(piece.rank) } else { Err(Illegal::OpponentsPiece(from)) }
    }

    /// Why `route`, which fits no legal move, is none.
    fn fault(self, rules: Rules, route: &[Square]) -> Illegal {
        let [from, _, ..] = *route else { return Illegal::NotDiagonal };
        if rules == Rules::SingleJump && self.ends_a_double_jump(route) {
            return Illegal::OneJumpATurn;
        }
        match self.follow(rules, from, route) {
            Err(fault) => fault,
            Ok(jump) if jump.is_jump() => Illegal::JumpMustGoOn(jump.to()),
            Ok(_) if self.jumpers().is_empty() => Illegal::TooFar,
            Ok(_) => Illegal::JumpCompulsory,
        }
    }

    fn ends_a_double_jump(self, route: &[Square]) -> bool {
        let [from, to] = *route else { return false };
        let jumps = self.legal_moves(Rules::English);
        jumps.iter().any(|jump| jump.from() == from && jump.path().skip(2).any(|at| at == to))
    }

    /// Walks `route` as far as its first step, or through all its hops.
    fn follow(self, rules: Rules, from: Square, route: &[Square]) -> Result<Move, Illegal> {
        let rank = self.own_rank(from)?;
        let mut so_far = Move::step(from, from);
        for &to in &route[1..] {
            let at = so_far.to();
            if so_far.is_jump() && rules == Rules::SingleJump {
                return Err(Illegal::OneJumpATurn);
            }
            if self.crowns(so_far) {
                return Err(Illegal::CrowningEndsTurn);
            }
            let (direction, distance) = at.diagonal_to(to).ok_or(Illegal::NotDiagonal)?;
            let over = direction.walk(at, 1);
            if rank == Rank::Man && !direction.is_forward_for(self.turn()) {
                return Err(Illegal::Backward);
            }
            if distance <= 2 && !(self.empty() | Squares::from(from)).contains(to) {
                return Err(Illegal::Occupied(to));
            }
            match distance {
                1 if !so_far.is_jump() => return Ok(Move::step(from, to)),
                1 if self.is_unfinished(so_far) => return Ok(so_far),
                2 if (self.enemy - so_far.captured()).contains(over) => {
                    so_far = so_far.hop(direction);
                }
                2 if self.own.contains(over) => return Err(Illegal::JumpsOwnPiece),
                _ => return Err(Illegal::TooFar),
            }
        }
        Ok(so_far)
    }

    /// Whether `jump` is only the beginning of an English move.
    fn is_unfinished(self, jump: Move) -> bool {
        !self.legal_moves(Rules::English).contains(&jump)
    }
}
