//! What each dark square has to show.

use checkers::{Piece, Square, Squares};

use crate::app::{App, Hint, Mode};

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
pub struct Look {
    pub piece: Option<Piece>,
    pub mark: Option<Mark>,
}

/// The look of every square, in the order of their numbers.
pub struct Looks([Look; 32]);

impl Looks {
    pub fn of(app: &App) -> Self {
        let (game, position) = (app.game(), app.game().position());
        let mut looks = Self([Look { piece: None, mark: None }; 32]);
        Square::all().for_each(|square| looks.at(square).piece = position.piece_at(square));

        if let Some(winner) = game.outcome().and_then(checkers::Outcome::winner) {
            looks.mark(position.pieces(winner), Mark::Winner);
        }
        if let Some((_, last)) = game.last_move() {
            let way = ways(app, last.from(), last.path().skip(1).take(1));
            looks.mark(last.captured(), Mark::Capture);
            looks.mark(last.from().into(), Mark::Departure(way));
            looks.mark(last.to().into(), Mark::Arrival);
        }
        match *app.held() {
            [] => {
                looks.mark_movable(app);
                looks.mark_advice(app);
            }
            [from, ..] => looks.mark_held(app, from),
        }
        looks
    }

    pub fn get(&self, square: Square) -> Look {
        self.0[usize::from(square.number()) - 1]
    }

    fn mark_movable(&mut self, app: &App) {
        let moves = app.candidates();
        for legal in &moves {
            let goals =
                moves.iter().filter(|other| other.from() == legal.from()).map(|other| other.to());
            let mark = if legal.is_jump() {
                Mark::Jumper
            } else {
                Mark::Movable(ways(app, legal.from(), goals))
            };
            self.mark(legal.from().into(), mark);
        }
    }

    fn mark_advice(&mut self, app: &App) {
        match (&app.mode, &app.thought.hint) {
            (Mode::Play, Some(Hint { advice: Some(advice), shows_move })) => {
                self.mark(
                    advice.best.path().take(if *shows_move { usize::MAX } else { 1 }).collect(),
                    Mark::Advised,
                );
            }
            (Mode::Replay(replay), _) => {
                if let Some(point) = replay.turning_point() {
                    self.mark(
                        [point.played.from(), point.played.to()].into_iter().collect(),
                        Mark::Mistake,
                    );
                    self.mark(point.better.best.path().collect(), Mark::Advised);
                }
            }
            _ => {}
        }
    }

    /// During a multiple jump, the piece is shown where it has got to.
    fn mark_held(&mut self, app: &App, from: Square) {
        let at = *app.held().last().unwrap_or(&from);
        let piece = self.at(from).piece.take();
        for hop in app.held().windows(2) {
            self.mark(hop[0].into(), Mark::Departure(ways(app, hop[0], [hop[1]])));
        }
        *self.at(at) = Look { piece, mark: Some(Mark::Picked) };

        // Once the cursor is on a destination, only that move's victims are shown.
        let aim = app.cursor.square().ok().filter(|&square| app.choices().contains(square));
        for legal in app.candidates() {
            if aim.is_none() || legal.path().nth(app.held().len()) == aim {
                self.mark(legal.captured(), Mark::Victim);
            }
        }
        self.mark(app.choices(), Mark::Destination);
    }

    fn mark(&mut self, squares: Squares, mark: Mark) {
        squares.iter().for_each(|square| self.at(square).mark = Some(mark));
    }

    fn at(&mut self, square: Square) -> &mut Look {
        &mut self.0[usize::from(square.number()) - 1]
    }
}

fn ways(app: &App, from: Square, goals: impl IntoIterator<Item = Square>) -> Ways {
    let (column, row) = app.place_of(from.cell());
    let mut ways = Ways::default();
    for (to_column, to_row) in goals.into_iter().map(|to| app.place_of(to.cell())) {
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
