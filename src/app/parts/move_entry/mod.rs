//! Making a move on any board: by cursor, by mouse, or by typing or pasting it.
//!
//! [`MoveEntry`] is the cursor and the move so far. A screen that has one implements [`TakesMoves`],
//! and the shell gives it every [`MoveInput`].

mod cursor;
mod input;
mod text;

use checkers::{Cell, Game, Illegal, Move, Position, Side, Square, Squares};

pub use cursor::{Heading, next_stop, one_square};
pub use input::{MoveInput, TakesMoves, bindings};

use crate::{
    app::{Key, Remark, Shared, text_field::TextField},
    model::CursorMode,
    text::Message,
};

/// After so many moves, the players know how to pick a piece.
const MOVES_TO_LEARN: usize = 6;
/// Room for the longest jump there is.
const LONGEST_TYPED_MOVE: usize = 29;

#[derive(Clone, Debug, PartialEq)]
pub struct MoveEntry {
    pub cursor: Cell,
    stage: Stage,
    /// Whether the player is to find the piece that may move. The cursor then stops on all their
    /// pieces, and the board does not mark it.
    pub is_a_quiz: bool,

    /// Where the mouse button went down on a piece.
    dragged_from: Option<Cell>,
    /// The turn that this entry belongs to.
    turn: Option<Turn>,
}

#[derive(Clone, Debug, PartialEq)]
enum Stage {
    Empty,
    /// A piece is picked: its square, then the hops that it has made of a multiple jump.
    Holding(Vec<Square>),
    Typing(TextField),
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Turn {
    position: Position,
    ply: usize,
    is_over: bool,
}

/// Where most games begin.
fn opening_square(side: Side) -> Cell {
    Square::new(if side == Side::Black { 11 } else { 22 }).map(Square::cell).unwrap_or_default()
}

impl MoveEntry {
    /// By squares, the cursor starts on 11 unless another piece has to move.
    pub fn new(game: &Game) -> Self {
        let starts = game.legal_moves().iter().map(|legal| legal.from()).collect::<Squares>();
        let nearest = starts.iter().min_by_key(|from| from.number().abs_diff(11));
        Self {
            cursor: nearest.map_or(opening_square(Side::Black), Square::cell),
            stage: Stage::Empty,
            is_a_quiz: false,

            dragged_from: None,
            turn: None,
        }
    }

    /// Keeps up with the game. The shell calls it after every input.
    pub fn follow(&mut self, game: &Game, mode: CursorMode) {
        let (position, ply) = (game.position(), game.moves().len());
        let turn = Turn { position, ply, is_over: game.outcome().is_some() };
        let previous = self.turn.replace(turn);
        if previous.is_some_and(|previous| previous != turn) {
            // A player may type their move while the other side makes its own.
            let has_gone_on = !turn.is_over && previous.is_some_and(|previous| previous.ply < ply);
            if !has_gone_on || self.typed().is_none() {
                self.clear();
            }
        }
        if mode == CursorMode::Squares || self.dragged_from.is_some() {
            return;
        }
        if previous != Some(turn) && self.held().is_empty() {
            self.cursor = self.first_stop(game).unwrap_or(self.cursor);
        }
        // A click may have taken the cursor anywhere.
        let stops = self.stops(game);
        if !self.cursor.square().is_ok_and(|square| stops.contains(square)) {
            let held = self.held().last().map(|held| held.cell());
            self.cursor = held.or(cursor::nearest(stops, self.cursor)).unwrap_or(self.cursor);
        }
    }

    /// The piece nearest to where this player last played, which says nothing about what is good.
    fn first_stop(&self, game: &Game) -> Option<Cell> {
        let last_played = game.moves().nth_back(1).map(|played| played.to().cell());
        let near = last_played.unwrap_or(opening_square(game.position().turn()));
        let decoys = self.stops(game) - self.choices(game);
        cursor::nearest(if decoys.is_empty() { self.choices(game) } else { decoys }, near)
    }

    /// The path of the picked piece so far, which is empty if there is none.
    pub fn held(&self) -> &[Square] {
        if let Stage::Holding(path) = &self.stage { path } else { &[] }
    }

    pub fn typed(&self) -> Option<&str> {
        if let Stage::Typing(field) = &self.stage { Some(field.text()) } else { None }
    }

    pub fn is_empty(&self) -> bool {
        self.stage == Stage::Empty
    }

    pub fn clear(&mut self) {
        self.stage = Stage::Empty;
        self.dragged_from = None;
    }

    fn put_back(&mut self, mode: CursorMode) {
        if let (Some(from), CursorMode::Pieces) = (self.held().first(), mode) {
            self.cursor = from.cell();
        }
        self.clear();
    }

    /// The legal moves that begin with the held path.
    pub fn candidates(&self, game: &Game) -> Vec<Move> {
        let held = self.held();
        let begins_so = |legal: &Move| legal.path().take(held.len()).eq(held.iter().copied());
        game.legal_moves().iter().copied().filter(begins_so).collect()
    }

    /// Where Enter does something: the pieces that can move or, with one picked, where it can go.
    pub fn choices(&self, game: &Game) -> Squares {
        let next = |legal: &Move| legal.path().nth(self.held().len());
        self.candidates(game).iter().filter_map(next).collect()
    }

    /// Where the cursor can be, when it goes from one choice to the next.
    fn stops(&self, game: &Game) -> Squares {
        let position = game.position();
        if self.is_a_quiz && self.held().is_empty() {
            position.pieces(position.turn())
        } else {
            self.choices(game)
        }
    }

    /// The choice that the cursor is on.
    pub fn aim(&self, game: &Game) -> Option<Square> {
        self.cursor.square().ok().filter(|&square| self.choices(game).contains(square))
    }

    fn is_on_the_picked_piece(&self) -> bool {
        self.held().last().is_some_and(|held| held.cell() == self.cursor)
    }

    fn only_move(&self, game: &Game) -> Option<Move> {
        if let [only] = self.candidates(game)[..] { Some(only) } else { None }
    }

    /// Returns whether a picked piece can go that way.
    fn press_arrow(
        &mut self,
        arrow: Heading,
        game: &Game,
        mode: CursorMode,
        is_turned: bool,
    ) -> bool {
        self.dragged_from = None;
        match (mode, self.held().last()) {
            (CursorMode::Squares, _) => self.cursor = one_square(self.cursor, arrow, is_turned),
            (CursorMode::Pieces, None) => {
                self.cursor = cursor::next_stop(self.cursor, self.stops(game), arrow, is_turned)
            }
            (CursorMode::Pieces, Some(at)) => {
                let Some(to) =
                    cursor::steer(at.cell(), self.cursor, self.choices(game), arrow, is_turned)
                else {
                    return false;
                };
                self.cursor = to;
            }
        }
        true
    }

    /// Takes the picked piece on to where its jump forks. If it has one move, aims at that.
    fn skip_what_is_forced(&mut self, game: &Game) {
        while let [next] = self.choices(game).iter().collect::<Vec<_>>()[..] {
            self.cursor = next.cell();
            if self.only_move(game).is_some() {
                return;
            }
            self.stage = Stage::Holding([self.held(), &[next]].concat());
        }
    }

    /// Whether `key` is part of a typed move. A digit begins one.
    fn is_edited_by(&self, key: Key) -> bool {
        match key {
            // A hyphen may be AZERTY's 6.
            Key::Char('-') => true,
            Key::Char('x') => self.typed().is_some(),
            Key::Char(c) => c.is_numeric(),
            _ => TextField::is_edited_by(key) && !self.is_empty(),
        }
    }

    fn type_key(&mut self, key: Key, mode: CursorMode) {
        let mut field = TextField::new(self.typed().unwrap_or_default(), LONGEST_TYPED_MOVE);
        field.press(key);
        self.put_back(mode);
        if !field.is_empty() {
            self.stage = Stage::Typing(field);
        }
    }

    /// Picks the piece under the cursor, or takes the picked one there. Returns a finished move.
    fn touch(&mut self, game: &Game) -> Result<Option<Move>, Message> {
        let position = game.position();
        let refusal = |why| Message::Illegal(why, position);
        let square = self.cursor.square().map_err(refusal)?;
        let path = [self.held(), &[square]].concat();
        if self.choices(game).contains(square) {
            let is_whole = |legal: &Move| legal.path().eq(path.iter().copied());
            let whole = self.candidates(game).into_iter().find(is_whole);
            self.stage = Stage::Holding(path);
            return Ok(whole);
        }
        if let [_, .., at] = *self.held() {
            return Err(refusal(Illegal::JumpMustGoOn(at)));
        }
        if self.held().is_empty() || position.pieces(position.turn()).contains(square) {
            game.check_start(square).map_err(refusal)?;
            self.stage = Stage::Holding(vec![square]);
            return Ok(None);
        }
        // All that the rules can accept, or find ambiguous, is the far end of a multiple jump.
        Err(match game.find(&path) {
            Ok(_) | Err(Illegal::Ambiguous(..)) => Message::HopByHop,
            Err(why) => refusal(why),
        })
    }

    /// What to do next on the screen. What is being typed is shown by [`typing`](Self::typing).
    pub fn prompt(&self, game: &Game, shared: &Shared) -> Option<Remark> {
        let choices = self.choices(game);
        let is_told =
            shared.notice.iter().any(|remark| remark.message == Message::ChooseAmong(choices));
        let is_jump = !game.position().jumpers().is_empty();
        let aim = self.aim(game);
        Some(Remark::plain(match (&self.stage, aim) {
            (Stage::Typing(_), _) => return None,
            (_, None) if is_told => return None,
            (Stage::Empty, _) if game.moves().len() >= MOVES_TO_LEARN => return None,
            (Stage::Empty, _) if shared.devices.has_clicked && is_jump => Message::ClickAJumper,
            (Stage::Empty, _) if shared.devices.has_clicked => Message::ClickAPiece,
            (Stage::Holding(_), None) if shared.devices.has_clicked => Message::ClickOn(choices),
            (Stage::Empty, Some(_)) if choices.len() == 1 => Message::PickTheOnlyPiece,
            (Stage::Empty, _) if is_jump => Message::PickAJumper,
            (Stage::Empty, _) => Message::PickAPiece,
            (Stage::Holding(_), Some(to)) if is_jump => {
                Message::EnterJumpsTo(self.route(game, shared.settings.cursor).pop().unwrap_or(to))
            }
            (Stage::Holding(_), Some(to)) => Message::EnterMovesTo(to),
            (Stage::Holding(_), None)
                if self.is_on_the_picked_piece() && self.only_move(game).is_some() =>
            {
                Message::OnlyWay(choices)
            }
            (Stage::Holding(path), None) if path.len() > 1 => Message::JumpOnTo(choices),
            (Stage::Holding(_), None) => Message::NowGoTo(choices),
        }))
    }

    /// The squares to which Enter would take the picked piece. The cursor is shown on the last.
    pub fn route(&self, game: &Game, mode: CursorMode) -> Vec<Square> {
        let Some(next) = self.aim(game).filter(|_| !self.held().is_empty()) else {
            return Vec::new();
        };
        let onward =
            Self { stage: Stage::Holding([self.held(), &[next]].concat()), ..self.clone() };
        match onward
            .only_move(game)
            .filter(|_| mode == CursorMode::Pieces && self.dragged_from.is_none())
        {
            Some(only) => only.path().skip(self.held().len()).collect(),
            None => vec![next],
        }
    }

    pub fn typing(&self) -> Option<Remark> {
        self.typed().map(|text| Remark::plain(Message::TypedMove(text.into())))
    }
}
