//! What each dark square has to show.

use checkers::{Piece, Square, Squares};

use crate::app::{Board, MoveEntry, Pointer};

/// What a square means now. Each has a shape of its own, and some have a tint as well.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// A piece that may step these ways.
    Movable(Ways),
    /// A piece that must jump, if no other does.
    Jumper,
    Picked,
    Destination,
    /// A piece that the picked one would take.
    Victim,
    /// The last move left here, this way.
    Departure(Ways),
    Arrival,
    /// The last move took a piece here.
    Capture,
    Winner,
    /// Where a hint, or the better move of a review, begins or lands.
    Advised,
    /// Where the move that a review faults began or landed.
    Mistake,
}

/// Diagonals on the screen: up left, down left, down right, up right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Ways(pub [bool; 4]);

impl Ways {
    fn index(is_left: bool, is_up: bool) -> usize {
        match (is_left, is_up) {
            (true, true) => 0,
            (true, false) => 1,
            (false, false) => 2,
            (false, true) => 3,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Face {
    pub piece: Option<Piece>,
    pub mark: Option<Mark>,
}

/// The face of every square, in the order of their numbers.
pub struct Faces([Face; 32]);

impl Faces {
    pub fn of(board: &Board) -> Self {
        let (game, position) = (board.game, board.game.position());
        let mut faces = Self([Face { piece: None, mark: None }; 32]);
        Square::all().for_each(|square| faces.at(square).piece = position.piece_at(square));

        if let Some(winner) = game.outcome().and_then(checkers::Outcome::winner) {
            faces.mark(position.pieces(winner), Mark::Winner);
        }
        if let Some((_, last)) = game.last_move() {
            let way = ways(board, last.from(), last.path().skip(1).take(1));
            faces.mark(last.captured(), Mark::Capture);
            faces.mark(last.from().into(), Mark::Departure(way));
            faces.mark(last.to().into(), Mark::Arrival);
        }
        match board.entry.map(|entry| (entry, entry.held())) {
            Some((entry, &[from, ..])) => faces.mark_held(board, entry, from),
            Some((entry, [])) => {
                faces.mark_movable(board, entry);
                faces.mark_advice(board);
            }
            None => faces.mark_advice(board),
        }
        faces
    }

    pub fn get(&self, square: Square) -> Face {
        self.0[usize::from(square.number()) - 1]
    }

    fn mark_movable(&mut self, board: &Board, entry: &MoveEntry) {
        let moves = entry.candidates(board.game);
        for legal in &moves {
            let goals =
                moves.iter().filter(|other| other.from() == legal.from()).map(|other| other.to());
            let mark = if legal.is_jump() {
                Mark::Jumper
            } else {
                Mark::Movable(ways(board, legal.from(), goals))
            };
            self.mark(legal.from().into(), mark);
        }
    }

    fn mark_advice(&mut self, board: &Board) {
        for pointer in &board.advice {
            match *pointer {
                Pointer::GoodPiece(square) => self.mark(square.into(), Mark::Advised),
                Pointer::GoodMove(good) => self.mark(good.path().collect(), Mark::Advised),
                Pointer::BadMove(bad) => {
                    self.mark([bad.from(), bad.to()].into_iter().collect(), Mark::Mistake)
                }
            }
        }
    }

    /// During a multiple jump, the piece is shown where it has got to.
    fn mark_held(&mut self, board: &Board, entry: &MoveEntry, from: Square) {
        let at = *entry.held().last().unwrap_or(&from);
        let piece = self.at(from).piece.take();
        for hop in entry.held().windows(2) {
            self.mark(hop[0].into(), Mark::Departure(ways(board, hop[0], [hop[1]])));
        }
        *self.at(at) = Face { piece, mark: Some(Mark::Picked) };

        // Once the cursor is on a destination, only that move's victims are shown.
        let aim =
            entry.cursor.square().ok().filter(|&square| entry.choices(board.game).contains(square));
        for legal in entry.candidates(board.game) {
            if aim.is_none() || legal.path().nth(entry.held().len()) == aim {
                self.mark(legal.captured(), Mark::Victim);
            }
        }
        self.mark(entry.choices(board.game), Mark::Destination);
    }

    fn mark(&mut self, squares: Squares, mark: Mark) {
        squares.iter().for_each(|square| self.at(square).mark = Some(mark));
    }

    fn at(&mut self, square: Square) -> &mut Face {
        &mut self.0[usize::from(square.number()) - 1]
    }
}

fn ways(board: &Board, from: Square, goals: impl IntoIterator<Item = Square>) -> Ways {
    let (column, row) = board.place_of(from.cell());
    let mut ways = Ways::default();
    for (to_column, to_row) in goals.into_iter().map(|to| board.place_of(to.cell())) {
        ways.0[Ways::index(to_column < column, to_row < row)] = true;
    }
    ways
}

impl Mark {
    /// What is written on the square.
    pub fn label(self, square: Square) -> String {
        match self {
            Self::Movable(ways) | Self::Departure(ways) => arrows(ways),
            Self::Jumper => "!!".into(),
            Self::Picked => "[]".into(),
            Self::Destination => format!("({square:>2})"),
            Self::Victim => "><".into(),
            Self::Arrival => "()".into(),
            Self::Capture => "××".into(),
            Self::Mistake => "??".into(),
            Self::Winner | Self::Advised => "★★".into(),
        }
    }

    /// Three cells, of which a piece takes the middle one.
    pub fn narrow_label(self) -> String {
        match self {
            Self::Movable(Ways([up_left, down_left, down_right, up_right])) => {
                let left = arrows(Ways([up_left, down_left && !up_left, false, false]));
                let right = arrows(Ways([false, false, down_right && !up_right, up_right]));
                format!("{:1} {:1}", left.trim(), right.trim())
            }
            Self::Departure(ways) => format!(" {}", arrows(ways).trim()),
            Self::Jumper => "! !".into(),
            Self::Picked => "◆ ◆".into(),
            Self::Destination => "(*)".into(),
            Self::Victim => "> <".into(),
            Self::Arrival => "· ·".into(),
            Self::Capture => " × ".into(),
            Self::Mistake => "? ?".into(),
            Self::Winner | Self::Advised => "★ ★".into(),
        }
    }
}

/// Each arrow lies on the side that it points to.
fn arrows(Ways(ways): Ways) -> String {
    let half = |side: [(usize, char); 2]| -> String {
        side.into_iter().filter(|&(way, _)| ways[way]).map(|(_, arrow)| arrow).collect()
    };
    let (left, right) = (half([(0, '↖'), (1, '↙')]), half([(2, '↘'), (3, '↗')]));
    let width = left.chars().count().max(right.chars().count());
    format!("{left:>width$}{right:<width$}")
}
