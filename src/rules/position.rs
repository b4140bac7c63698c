use super::{Move, Piece, Rank, Rules, Side, Square, Squares};

/// Where the pieces stand, and whose turn it is.
///
/// It parses from, and displays as, a FEN: the side to move, White's pieces and Black's pieces,
/// with `K` for a king.
///
/// ```
/// use checkers::{Position, Rules, Side};
///
/// let position: Position = "B:W6,15:B1,4".parse()?;
/// assert_eq!(position.turn(), Side::Black);
/// assert_eq!(position.legal_moves(Rules::SingleJump)[0].to_string(), "1x10");
/// assert_eq!(position.legal_moves(Rules::English)[0].to_string(), "1x10x19");
/// # Ok::<(), checkers::FenError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) own: Squares,
    pub(crate) enemy: Squares,
    pub(crate) kings: Squares,
    pub(crate) turn: Side,
}

/// Why some pieces do not make a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// Two pieces share this square.
    #[error("square {0} is used twice")]
    SquareUsedTwice(Square),
    /// This side has so many pieces, which is more than twelve.
    #[error("{0} has {1} pieces, and 12 is the most")]
    TooManyPieces(Side, usize),
}

impl Position {
    /// The position that a game starts from.
    pub const START: Self = Self {
        own: Squares::numbered(1, 12, 1),
        enemy: Squares::numbered(21, 32, 1),
        kings: Squares::EMPTY,
        turn: Side::Black,
    };

    /// Sets up a position. A man placed on its crowning row is a king, as in printed problems.
    ///
    /// # Errors
    /// If a square is used twice, or a side has more than twelve pieces.
    pub fn new(
        turn: Side,
        pieces: impl IntoIterator<Item = (Square, Piece)>,
    ) -> Result<Self, SetupError> {
        let none = Squares::EMPTY;
        let mut position = Self { own: none, enemy: none, kings: none, turn };
        for (square, Piece { side, rank }) in pieces {
            if !position.empty().contains(square) {
                return Err(SetupError::SquareUsedTwice(square));
            }
            let army = if side == turn { &mut position.own } else { &mut position.enemy };
            *army = *army | square.into();
            if rank == Rank::King || Squares::crowning_row(side).contains(square) {
                position.kings = position.kings | square.into();
            }
        }
        match Side::BOTH.into_iter().find(|&side| position.pieces(side).len() > 12) {
            Some(side) => Err(SetupError::TooManyPieces(side, position.pieces(side).len())),
            None => Ok(position),
        }
    }

    /// The side to move.
    pub const fn turn(self) -> Side {
        self.turn
    }

    /// The squares of one side's men and kings.
    pub fn pieces(self, side: Side) -> Squares {
        if side == self.turn { self.own } else { self.enemy }
    }

    /// The squares of both sides' kings.
    pub const fn kings(self) -> Squares {
        self.kings
    }

    /// What stands on `square`.
    pub fn piece_at(self, square: Square) -> Option<Piece> {
        let side = Side::BOTH.into_iter().find(|&side| self.pieces(side).contains(square))?;
        let rank = if self.kings.contains(square) { Rank::King } else { Rank::Man };
        Some(Piece { side, rank })
    }

    /// Whether `played`, a move of this position, makes a king.
    pub const fn crowns(self, played: Move) -> bool {
        !self.kings.contains(played.from())
            && Squares::crowning_row(self.turn).contains(played.to())
    }

    /// Each legal move, with the position that it leads to.
    ///
    /// ```
    /// use checkers::{Position, Rules, Side};
    ///
    /// let next: Vec<_> = Position::START.successors(Rules::English).collect();
    /// assert_eq!((next.len(), next[0].1.turn()), (7, Side::White));
    /// ```
    pub fn successors(self, rules: Rules) -> impl Iterator<Item = (Move, Self)> {
        self.legal_moves(rules).0.into_iter().map(move |legal| (legal, self.after(legal)))
    }

    pub(crate) fn empty(self) -> Squares {
        !(self.own | self.enemy)
    }

    /// The position after `played`, which must be one of its legal moves.
    pub(crate) fn after(self, played: Move) -> Self {
        let (from, to) = (Squares::from(played.from()), Squares::from(played.to()));
        let was_king = self.kings.contains(played.from());
        let king = if was_king { to } else { to & Squares::crowning_row(self.turn) };
        Self {
            own: self.enemy - played.captured(),
            enemy: (self.own - from) | to,
            kings: (self.kings - from - played.captured()) | king,
            turn: !self.turn,
        }
    }

    /// The same game seen from the other end of the board, with the colours changed.
    pub(crate) fn turned_round(self) -> Self {
        let [own, enemy, kings] = [self.own, self.enemy, self.kings].map(Squares::turned_round);
        Self { own, enemy, kings, turn: !self.turn }
    }

    /// The same pieces, with the other side to move. The rules allow no pass, but it shows a threat.
    ///
    /// ```
    /// let position: checkers::Position = "B:W15:B1,11".parse()?;
    /// assert_eq!(position.passed().to_string(), "W:W15:B1,11");
    /// # Ok::<(), checkers::FenError>(())
    /// ```
    pub fn passed(self) -> Self {
        Self { own: self.enemy, enemy: self.own, kings: self.kings, turn: !self.turn }
    }

    /// Whether the other side could jump, were it their turn.
    #[inline]
    pub(crate) fn is_threatened(self) -> bool {
        !self.passed().jumpers().is_empty()
    }
}
