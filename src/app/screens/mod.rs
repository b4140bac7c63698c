//! The screens. Each owns its state, its keys and its job for the coach.

mod club;

pub mod demo;
mod ending;
mod exercise;
mod game_list;
mod learn;
pub mod menu;
mod opening;
mod play;
mod replay;
mod settings;
mod setup;

use checkers::Rules;

pub use club::{Club, RollCall, result_of};

pub use demo::Demo;
pub use ending::Ending;
pub use exercise::{Exercise, PuzzleSet};
pub use game_list::GameList;
pub use learn::Learn;
pub use opening::Opening;
pub use play::Play;
pub use replay::{Origin, Replay};
pub use setup::Setup;

use crate::{
    app::{Controller, Form, Shared},
    text::Subject,
};

/// What fills the window. A screen in front of the game being played stops that game's clocks.
pub trait Screen: Controller {
    fn subject(&self) -> Subject;

    fn shown(&self) -> Shown<'_>;

    /// The rules that its help explains.
    fn rules(&self, shared: &Shared) -> Option<Rules> {
        self.board(shared).map(|board| board.game.rules())
    }
}

/// How a screen is drawn. Only one that is drawn or told in its own way needs a variant.
pub enum Shown<'a> {
    /// Its board, with its remarks beside it.
    Board,
    Demo(&'a Demo),
    RollCall(&'a Form<RollCall>),
    Learn(&'a Learn),
    Play(&'a Play),
    Replay(&'a Replay),
    Club(&'a Club),
    GameList(&'a GameList),
}
