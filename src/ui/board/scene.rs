//! The board as data: what each of its 64 squares shows now.

use checkers::{Cell, Game, Move, Outcome, Piece, Position, Rank, Side, Square, Squares};

use crate::app::{
    App, Board, FINALE_FRAMES, Interruption, MoveEntry, Movement, Phase, Suggestion, place_of,
};
use crate::ui::face::{Arrow, Disc, Face, Ground, Number, Point, SIDE, Sign};

struct Scene {
    /// Row by row, from the top left of the screen.
    faces: Vec<Face>,
    is_turned: bool,
}

/// A position with no marks and no numbers.
pub fn bare(position: Position) -> Vec<Face> {
    let mut scene = Scene { faces: vec![Face::default(); 64], is_turned: false };
    scene.mark(!Squares::EMPTY, Ground::Dark, None);
    scene.put_all(position, Squares::EMPTY);
    scene.faces
}

/// The sign for a pause takes the place of the position, so that a pause is no time to think.
fn pause_sign() -> Vec<Face> {
    let is_on_a_bar = |place: usize| matches!((place % 8, place / 8), (2 | 5, 2..=5));
    let face = |place| Face {
        ground: if is_on_a_bar(place) { Ground::Light } else { Ground::Dark },
        ..Face::default()
    };
    (0..64).map(face).collect()
}

pub fn describe(app: &App, board: &Board) -> Vec<Face> {
    if let Some(Interruption::Pause) = board.interruption {
        return pause_sign();
    }
    let mut scene = Scene { faces: vec![Face::default(); 64], is_turned: board.is_turned };
    let motion = app.motion();
    let named = if motion.is_some() { Squares::EMPTY } else { app.named_squares() };
    for square in Square::all() {
        let is_named = named.contains(square);
        let face = scene.at(square);
        face.ground = Ground::Dark;
        face.number =
            (is_named || app.settings().shows_numbers).then_some(Number { square, is_named });
    }
    if let Some((phase, progress)) = motion {
        scene.show_motion(phase, progress);
        return scene.faces;
    }
    match board.entry.filter(|entry| !entry.held().is_empty()) {
        Some(entry) => scene.show_picked(board, entry),
        None => scene.show_position(board),
    }
    let route =
        board.entry.map(|entry| entry.route(board.game, app.settings().cursor)).unwrap_or_default();
    scene.mark(route.iter().copied().collect(), Ground::Chosen, Some(Sign::Destination));
    let landing = route.last().map(|square| square.cell());
    if let Some(cursor) = landing.or(board.entry.map(|entry| entry.cursor)).or(board.editing) {
        scene.show_cursor(cursor);
    }
    if let Some(frame) = board.finale {
        scene.show_the_end(board.game, frame);
    }
    scene.faces
}

impl Scene {
    fn middle(&self, cell: Cell) -> Point {
        let (column, row) = place_of(cell, self.is_turned);
        Point { x: i16::from(column) * SIDE, y: i16::from(row) * SIDE }
    }

    fn heading(&self, from: Square, to: Square) -> Point {
        let (from, to) = (self.middle(from.cell()), self.middle(to.cell()));
        Point { x: (to.x - from.x).signum(), y: (to.y - from.y).signum() }
    }

    fn at_cell(&mut self, cell: Cell) -> &mut Face {
        let (column, row) = place_of(cell, self.is_turned);
        &mut self.faces[usize::from(row * 8 + column)]
    }

    fn at(&mut self, square: Square) -> &mut Face {
        self.at_cell(square.cell())
    }

    /// Each face, with the middle of its square.
    fn all(&mut self) -> impl Iterator<Item = (Point, &mut Face)> {
        let middle = |place: i16| Point { x: place % 8 * SIDE, y: place / 8 * SIDE };
        (0..).map(middle).zip(&mut self.faces)
    }

    fn mark(&mut self, squares: Squares, ground: Ground, sign: Option<Sign>) {
        for square in squares.iter() {
            let face = self.at(square);
            face.ground = face.ground.max(ground);
            face.sign = sign.or(face.sign);
        }
    }

    fn put(&mut self, square: Square, piece: Piece, size: i16) {
        let discs = &mut self.at(square).discs;
        discs.clear();
        discs.push(Disc { piece, at: Point::default(), size });
    }

    fn put_all(&mut self, position: Position, except: Squares) {
        for square in (!except).iter() {
            if let Some(piece) = position.piece_at(square) {
                self.put(square, piece, 100);
            }
        }
    }

    fn follow(&mut self, played: Move, ground: Ground) {
        let path: Vec<_> = played.path().collect();
        self.mark(played.path().collect(), ground, None);
        for hop in path.windows(2) {
            self.at(hop[0]).exit = Some(self.heading(hop[0], hop[1]));
        }
    }

    fn show_position(&mut self, board: &Board) {
        let game = board.shown();
        self.put_all(game.position(), Squares::EMPTY);
        let shows_a_move =
            board.advice.iter().any(|advice| !matches!(advice, Suggestion::GoodPiece(_)));
        if let Some((_, last)) = game.last_move().filter(|_| !shows_a_move) {
            self.follow(last, Ground::Played);
        }
        for &advice in &board.advice {
            match advice {
                Suggestion::GoodPiece(square) => {
                    self.mark(square.into(), Ground::Chosen, Some(Sign::Star))
                }
                Suggestion::GoodMove(good) => self.point_out(good, true),
                Suggestion::BadMove(bad) => self.point_out(bad, false),
            }
        }
        if board.entry.is_some_and(|entry| !entry.is_a_quiz) && board.advice.is_empty() {
            self.mark(game.position().jumpers(), Ground::Warning, Some(Sign::MustJump));
            for legal in game.legal_moves().iter() {
                self.at(legal.from()).may_move = true;
            }
        }
    }

    fn point_out(&mut self, advised: Move, is_good: bool) {
        let (ground, sign) =
            if is_good { (Ground::Chosen, Sign::Star) } else { (Ground::Warning, Sign::Mistake) };
        self.follow(advised, ground);
        self.mark(advised.to().into(), ground, Some(sign));
        let path: Vec<_> = advised.path().map(|square| self.middle(square.cell())).collect();
        for (middle, face) in self.all() {
            let between =
                |one: i16, other: i16, at| (one.min(other)..=one.max(other)).contains(&at);
            let is_near = |hop: &[Point]| {
                between(hop[0].x, hop[1].x, middle.x) && between(hop[0].y, hop[1].y, middle.y)
            };
            if path.windows(2).any(is_near) {
                let path = path.iter().map(|at| Point { x: at.x - middle.x, y: at.y - middle.y });
                face.arrows.push(Arrow { path: path.collect(), is_good });
            }
        }
    }

    /// During a multiple jump, the piece is shown where it has got to.
    fn show_picked(&mut self, board: &Board, entry: &MoveEntry) {
        let (game, held) = (board.game, entry.held());
        let (Some(&from), Some(&at)) = (held.first(), held.last()) else { return };
        self.put_all(game.position(), from.into());
        if let Some(piece) = game.position().piece_at(from) {
            self.put(at, piece, 100);
        }
        self.mark(at.into(), Ground::Chosen, Some(Sign::Picked));
        self.mark(entry.choices(game), Ground::Chosen, Some(Sign::Destination));
        // Once the cursor is on a destination, only that way's victims are shown.
        let aim = entry.aim(game);
        for legal in entry.candidates(game) {
            if aim.is_none() || legal.path().nth(held.len()) == aim {
                self.mark(legal.captured(), Ground::Warning, Some(Sign::Victim));
            }
        }
    }

    /// A picked piece keeps its tint under the cursor, so that picking it is seen.
    fn show_cursor(&mut self, cursor: Cell) {
        let face = self.at_cell(cursor);
        face.has_cursor = true;
        if face.sign != Some(Sign::Picked) {
            face.ground = Ground::Cursor;
        }
    }

    /// The winner's pieces light up one after another, and stay lit. After a draw, both sides' do.
    fn show_the_end(&mut self, game: &Game, frame: u16) {
        let position = game.position();
        let (pieces, ground, sign) = match game.outcome().and_then(Outcome::winner) {
            Some(winner) => (position.pieces(winner), Ground::Chosen, Some(Sign::Star)),
            None => {
                (position.pieces(Side::Black) | position.pieces(Side::White), Ground::Played, None)
            }
        };
        let lit = (pieces.len() * usize::from(frame)).div_ceil(FINALE_FRAMES.into());
        self.mark(pieces.iter().take(lit).collect(), ground, sign);
    }

    fn show_motion(&mut self, Phase { before, played, movement }: Phase, progress: f32) {
        let Some(piece) = before.piece_at(played.from()) else { return };
        let gone = if movement == Movement::Crowning { played.captured() } else { Squares::EMPTY };
        self.put_all(before, gone | played.from().into());
        match movement {
            Movement::Sliding(from, to) => self.slide(piece, from, to, progress),
            Movement::Taking => {
                self.put(played.to(), piece, 100);
                for square in played.captured().iter() {
                    for disc in &mut self.at(square).discs {
                        disc.size = part_of(100, 1.0 - progress);
                    }
                }
            }
            Movement::Crowning => {
                self.put(played.to(), Piece { rank: Rank::King, ..piece }, 100);
                self.mark(played.to().into(), Ground::Chosen, Some(Sign::Star));
            }
        }
    }

    fn slide(&mut self, piece: Piece, from: Square, to: Square, progress: f32) {
        let (start, end) = (self.middle(from.cell()), self.middle(to.cell()));
        let eased = progress * progress * (3.0 - 2.0 * progress);
        let x = start.x + part_of(end.x - start.x, eased);
        let y = start.y + part_of(end.y - start.y, eased);
        for (middle, face) in self.all() {
            let at = Point { x: x - middle.x, y: y - middle.y };
            if at.x.abs().max(at.y.abs()) < SIDE {
                face.discs.push(Disc { piece, at, size: 100 });
            }
        }
    }
}

#[expect(clippy::cast_possible_truncation, reason = "a part of an `i16` is one too")]
fn part_of(whole: i16, part: f32) -> i16 {
    (f32::from(whole) * part) as i16
}
