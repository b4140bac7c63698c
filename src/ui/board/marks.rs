//! What the board has to show now, whatever the terminal. At most three kinds of mark are in use.

use checkers::{Cell, Move, Piece, Position, Rank, Square, Squares};

use crate::app::{Board, MoveEntry, Phase, Pointer, Stage};

#[derive(Default)]
pub struct Marks {
    pub pieces: Vec<(Square, Piece)>,
    pub cursor: Option<Cell>,
    /// Each piece that may move, with the first square of each of its moves.
    pub ways: Vec<(Square, Square)>,
    pub jumpers: Squares,
    pub picked: Option<Square>,
    pub destinations: Squares,
    pub victims: Squares,
    pub trails: Vec<Trail>,
    /// The piece of a hint.
    pub advised: Option<Square>,
    pub flight: Option<Flight>,
    /// Pieces that are leaving the board, and how much of them is left, from 1 to 0.
    pub leaving: (Squares, f32),
    pub crowned: Option<Square>,
    /// Its frame.
    pub confetti: Option<u16>,
}

pub struct Trail {
    pub path: Vec<Square>,
    pub kind: TrailKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TrailKind {
    Played,
    Good,
    Bad,
}

/// A piece between two squares.
#[derive(Clone, Copy)]
pub struct Flight {
    pub piece: Piece,
    pub from: Square,
    pub to: Square,
    /// From 0 to 1.
    pub progress: f32,
}

impl Marks {
    pub fn of(board: &Board, motion: Option<(Phase, f32)>) -> Self {
        let cursor = board.entry.map(|entry| entry.cursor).or(board.editing);
        if let Some((phase, progress)) = motion {
            return Self { cursor, ..Self::moving(phase, progress) };
        }
        let (game, confetti) = (board.shown(), board.confetti);
        let mut marks =
            Self { pieces: pieces(game.position()), cursor, confetti, ..Self::default() };
        if let Some(entry) = board.entry.filter(|entry| !entry.held().is_empty()) {
            marks.hold(board, entry);
            return marks;
        }
        for pointer in &board.advice {
            match *pointer {
                Pointer::GoodPiece(square) => marks.advised = Some(square),
                Pointer::GoodMove(good) => marks.follow(good, TrailKind::Good),
                Pointer::BadMove(bad) => marks.follow(bad, TrailKind::Bad),
            }
        }
        if let Some((_, last)) = game.last_move().filter(|_| marks.trails.is_empty()) {
            marks.trails.push(Trail { path: last.path().collect(), kind: TrailKind::Played });
        }
        if board.entry.is_some_and(|entry| !entry.is_a_quiz) && board.advice.is_empty() {
            let first_hop = |legal: &Move| Some((legal.from(), legal.path().nth(1)?));
            marks.ways = game.legal_moves().iter().filter_map(first_hop).collect();
            marks.jumpers = game.position().jumpers();
        }
        marks
    }

    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.pieces.iter().find(|&&(at, _)| at == square).map(|&(_, piece)| piece)
    }

    fn follow(&mut self, advised: Move, kind: TrailKind) {
        self.trails.push(Trail { path: advised.path().collect(), kind });
        if kind == TrailKind::Good {
            self.victims = advised.captured();
        }
    }

    /// During a multiple jump, the piece is shown where it has got to.
    fn hold(&mut self, board: &Board, entry: &MoveEntry) {
        let held = entry.held();
        let (Some(&from), Some(&at)) = (held.first(), held.last()) else { return };
        self.shift(from, at);
        self.picked = Some(at);
        self.destinations = entry.choices(board.game);
        // Once the cursor is on a destination, only that move's victims are shown.
        let aim = entry.aim(board.game);
        for legal in entry.candidates(board.game) {
            if aim.is_none() || legal.path().nth(held.len()) == aim {
                self.victims = self.victims | legal.captured();
            }
        }
    }

    fn moving(Phase { before, played, stage }: Phase, progress: f32) -> Self {
        let mut marks = Self { pieces: pieces(before), ..Self::default() };
        let mover = before.piece_at(played.from());
        marks.pieces.retain(|&(square, _)| square != played.from());
        match stage {
            Stage::Sliding(from, to) => {
                marks.flight = mover.map(|piece| Flight { piece, from, to, progress });
            }
            Stage::Taking => {
                marks.pieces.extend(mover.map(|piece| (played.to(), piece)));
                marks.leaving = (played.captured(), 1.0 - progress);
            }
            Stage::Crowning => {
                marks.pieces.retain(|&(square, _)| !played.captured().contains(square));
                marks
                    .pieces
                    .extend(mover.map(|piece| (played.to(), Piece { rank: Rank::King, ..piece })));
                marks.crowned = Some(played.to());
            }
        }
        marks
    }

    fn shift(&mut self, from: Square, to: Square) {
        if let Some((square, _)) = self.pieces.iter_mut().find(|(square, _)| *square == from) {
            *square = to;
        }
    }
}

fn pieces(position: Position) -> Vec<(Square, Piece)> {
    Square::all().filter_map(|square| Some((square, position.piece_at(square)?))).collect()
}
