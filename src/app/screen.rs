//! What every screen is, and what it tells the shell and the drawing.

use std::time::Duration;

use checkers::{Cell, Game, Move, Side, Square};

use super::{
    Club, Demo, Ending, Exercise, Form, GameList, Gesture, Key, MoveEntry, Play, Remark, Replay,
    RollCall, Setup, Shared, TakesMoves, binding::Commands,
};
use crate::{
    coach::{Finding, Job},
    model::{Clock, Players, Status},
    text::{Message, Subject},
};

/// What is in front of the game being played. That waits behind it, with its clocks stopped.
pub enum Screen {
    Replay(Box<Replay>),
    Exercise(Box<Exercise>),
    Ending(Box<Ending>),
    Demo(Box<Demo>),
    Setup(Box<Setup>),
    Club(Box<Club>),
    RollCall(Box<Form<RollCall>>),
    GameList(Box<GameList>),
}

/// The screen in view.
#[derive(Clone, Copy)]
pub enum Shown<'a> {
    Play(&'a Play),
    Replay(&'a Replay),
    Exercise(&'a Exercise),
    Ending(&'a Ending),
    Demo(&'a Demo),
    Setup(&'a Setup),
    Club(&'a Club),
    RollCall(&'a Form<RollCall>),
    GameList(&'a GameList),
}

impl Screen {
    pub(super) fn shown(&self) -> Shown<'_> {
        match self {
            Self::Replay(replay) => Shown::Replay(replay),
            Self::Exercise(exercise) => Shown::Exercise(exercise),
            Self::Ending(ending) => Shown::Ending(ending),
            Self::Demo(demo) => Shown::Demo(demo),
            Self::Setup(setup) => Shown::Setup(setup),
            Self::Club(club) => Shown::Club(club),
            Self::RollCall(roll) => Shown::RollCall(roll),
            Self::GameList(list) => Shown::GameList(list),
        }
    }

    pub(super) fn controller_mut(&mut self) -> &mut dyn Controller {
        match self {
            Self::Replay(replay) => &mut **replay,
            Self::Exercise(exercise) => &mut **exercise,
            Self::Ending(ending) => &mut **ending,
            Self::Demo(demo) => &mut **demo,
            Self::Setup(setup) => &mut **setup,
            Self::Club(club) => &mut **club,
            Self::RollCall(roll) => &mut **roll,
            Self::GameList(list) => &mut **list,
        }
    }
}

impl<'a> Shown<'a> {
    pub(super) fn controller(self) -> &'a dyn Controller {
        match self {
            Self::Play(play) => play,
            Self::Replay(replay) => replay,
            Self::Exercise(exercise) => exercise,
            Self::Ending(ending) => ending,
            Self::Demo(demo) => demo,
            Self::Setup(setup) => setup,
            Self::Club(club) => club,
            Self::RollCall(roll) => roll,
            Self::GameList(list) => list,
        }
    }
}

/// What a screen or a dialog does besides its bindings.
#[expect(unused_variables, reason = "the names say what an implementation is given")]
pub trait Controller: Commands {
    /// Every screen has one, and no dialog.
    fn subject(&self) -> Option<Subject> {
        None
    }

    /// The screen itself, if moves are made on it.
    fn mover(&mut self) -> Option<&mut dyn TakesMoves> {
        None
    }

    fn board(&self, shared: &Shared) -> Option<Board<'_>> {
        None
    }

    /// What holds whatever was last done, and then what to do next.
    fn remarks(&self, shared: &Shared) -> Vec<Remark> {
        Vec::new()
    }

    /// Whether letters are text here, and not commands.
    fn takes_text(&self) -> bool {
        false
    }

    /// A key that has no binding.
    fn press(&mut self, key: Key, shared: &mut Shared) {}

    fn paste(&mut self, text: &str, shared: &mut Shared) {
        shared.warn(Message::PasteIgnored);
    }

    /// A line of `--plain` that is not one of its words.
    fn read(&mut self, line: &str, shared: &mut Shared) {}

    fn point(&mut self, gesture: Gesture, shared: &mut Shared) {}

    /// What should be thought about now, if anything.
    fn job(&self) -> Option<Job> {
        None
    }

    /// Takes a finding of the current [`job`](Self::job).
    fn take_finding(&mut self, finding: Finding, shared: &mut Shared) {}

    /// Whether a move is on its way that no player makes.
    fn awaits_reply(&self) -> bool {
        false
    }

    /// How long until the screen changes by itself, if it will.
    fn next_tick(&self) -> Option<Duration> {
        None
    }

    fn pass_time(&mut self, elapsed: Duration, shared: &mut Shared) {}
}

/// All that is drawn on a board, and the clocks that go with it.
pub struct Board<'a> {
    pub game: &'a Game,
    /// Whether White sits at the bottom.
    pub is_turned: bool,
    /// The move being made, while a player can make one.
    pub entry: Option<&'a MoveEntry>,
    pub players: Option<&'a Players>,
    pub advice: Vec<Pointer>,
    pub clocks: Option<Clocks>,
    pub interruption: Option<Interruption<'a>>,
    /// The frame of confetti, for a moment after a person has won.
    pub confetti: Option<u16>,
    /// What the position is, if it is a set task and not a game.
    pub title: Option<Message>,
    /// Whether that task is done, so that it is nobody's turn.
    pub is_solved: bool,
    /// The cursor, while the position is being set up.
    pub editing: Option<Cell>,
}

/// Something that the coach points at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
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
    pub(super) fn new(game: &'a Game, shared: &Shared) -> Self {
        let is_turned = shared.is_turned;
        Self {
            game,
            is_turned,
            entry: None,
            advice: Vec::new(),
            clocks: None,
            interruption: None,
            confetti: None,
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
