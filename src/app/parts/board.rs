//! What a screen shows on its board.

use checkers::{Cell, Game, Move, Side, Square};

use super::{MoveEntry, Shared};
use crate::{
    model::{Clock, Players, Status},
    text::Message,
};

pub const FINALE_FRAMES: u16 = 6;

/// All that is drawn on a board, and the clocks that go with it.
pub struct Board<'a> {
    pub game: &'a Game,
    /// Whether White sits at the bottom.
    pub is_turned: bool,
    /// The move being made, while a player can make one.
    pub entry: Option<&'a MoveEntry>,
    pub players: Option<&'a Players>,
    pub advice: Vec<Suggestion>,
    pub clocks: Option<Clocks>,
    pub interruption: Option<Interruption<'a>>,
    /// How far the end of the game has been marked on the board, from 0 to [`FINALE_FRAMES`].
    pub finale: Option<u16>,
    /// What the position is, if it is a set task and not a game.
    pub title: Option<Message>,
    /// Whether that task is done, so that it is nobody's turn.
    pub is_solved: bool,
    /// The cursor, while the position is being set up.
    pub editing: Option<Cell>,
}

/// Something that the coach points at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suggestion {
    GoodPiece(Square),
    GoodMove(Move),
    BadMove(Move),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clocks {
    pub clock: Clock,
    pub running: Option<Side>,
}

/// Why a game that is not over takes no move.
#[derive(Clone, Copy)]
pub enum Interruption<'a> {
    Pause,
    /// The game as it stood earlier.
    Past(&'a Game),
}

impl<'a> Board<'a> {
    pub fn new(game: &'a Game, shared: &Shared) -> Self {
        let is_turned = shared.is_turned;
        Self {
            game,
            is_turned,
            entry: None,
            advice: Vec::new(),
            clocks: None,
            interruption: None,
            finale: None,
            title: None,
            players: None,
            is_solved: false,
            editing: None,
        }
    }

    /// The game whose position is drawn.
    pub fn shown(&self) -> &'a Game {
        if let Some(Interruption::Past(past)) = self.interruption { past } else { self.game }
    }

    /// Nobody has won a position that is still being set up.
    pub fn status(&self) -> Status {
        if self.editing.is_some() {
            Status::ToMove(self.game.position().turn())
        } else {
            Status::of(self.game)
        }
    }

    /// Whose turn it is, or how things ended.
    pub fn headline(&self) -> Message {
        match self.status() {
            Status::ToMove(_) if self.is_solved => Message::Solved,
            status => Message::Status(status),
        }
    }
}

/// The column and row, from the top left of the screen, where `cell` is shown.
pub fn place_of(cell: Cell, is_turned: bool) -> (u8, u8) {
    if is_turned { (7 - cell.column(), cell.row()) } else { (cell.column(), 7 - cell.row()) }
}
